events:
  the_will:
    do:
      - say: The old Duke's will is one line long. "I leave the island to whoever has got most of it by harvest."
      - say: {who: ida, text: He might have just picked one of us.}
      - say: {who: Baron Crake, face: enemies/crake.png, text: "I have the great seal, cousin, and I am sitting on it. Come and ask nicely."}
      - say: {who: bram, text: "Ten turns to harvest, my lady. We need four regions, and Crakehall must be one."}
      - say: {who: bram, face: glad, text: "March together, draft when we run thin, and never fight before lunch."}

  # game.yaml runs this at the start of every turn but the first.
  taxes:
    do:
      - gold: faction.heron.sum_wealth
      - notice: "Turn {campaign.turn}. The land pays {faction.heron.sum_wealth} crowns."

  # An auto event runs by itself as soon as its condition holds.
  vesper_yields:
    trigger: auto
    when: region.owl_tower.owner == 'heron'
    once: true
    do:
      - say: {who: Lady Vesper, face: enemies/vesper.png, text: "Keep the island. I only wanted the library. Take my archers, they talk while I'm reading."}
      - set: {generals.ida.troops: generals.ida.troops + 150}

  victory:
    do:
      - image: places/castle.jpg
      - say: The Baron is lifted off the great seal. Under it is a note, in the old Duke's hand.
      - say: '"Well done, Ida. The roof leaks."'
      - image: ""
      - say: {who: ida, face: glad, text: Bram? Draft me a ladder.}

  defeat:
    do:
      - say: {who: Baron Crake, face: enemies/crake.png, text: "Mine, all mine! You may stay on, cousin. Somebody has to feed the herons."}
