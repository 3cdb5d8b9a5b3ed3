factions:
  lower_school: {name: The Lower School, color: "#7a5cb0", capital: yard}
  prefects:
    name: The Prefects
    color: "#2f8f80"
    capital: fort
    generals: [aubrey]
    # They stop growing, and never take the yard, so that the war can always still be won.
    ai:
      - {draft: 4, when: campaign.turn <= 6}
      - {march: true, when: campaign.turn % 4 == 0, keep: 60, send: 0.4, where: t.owner == 'lower_school' && t.id != 'yard', pick: min, by: t.troops}
  choir:
    name: The Choir
    color: "#d9853c"
    capital: chapel
    generals: [enid]
    ai:
      - {draft: 3, when: campaign.turn <= 6}

regions:
  yard:
    name: The Yard
    owner: lower_school
    troops: 20
    terrain: slope
    next: [run, orchard]
    area: [[110, 520], [122, 432], [186, 356], [300, 280], [450, 430], [420, 640], [280, 626], [160, 588]]
  run:
    name: The Sledge Run
    owner: prefects
    troops: 50
    terrain: slope
    next: [yard, orchard, fort]
    area: [[300, 280], [440, 182], [540, 132], [640, 110], [780, 92], [790, 340], [450, 430]]
  orchard:
    name: The Orchard
    owner: choir
    troops: 34
    terrain: slope
    next: [yard, run, chapel]
    area: [[450, 430], [790, 340], [760, 644], [580, 652], [420, 640]]
  chapel:
    name: The Chapel
    owner: choir
    troops: 70
    terrain: slope
    defend: choir
    next: [orchard, fort]
    area: [[790, 340], [1156, 370], [1140, 450], [1070, 540], [930, 612], [760, 644]]
  fort:
    name: Fort Forever
    owner: prefects
    troops: 110
    terrain: fort
    defend: prefects
    next: [run, chapel]
    area: [[780, 92], [920, 82], [1030, 94], [1090, 120], [1146, 220], [1156, 370], [790, 340]]

locations:
  hill:
    name: School Hill
    music: polka
    safe: true
    on_enter:
      - if: "!flag.at_war"
        then: [{call: enlisting}]
    exits:
      - {to: town, label: Back to town, at: square}
    map:
      picture: places/hill.jpg
      unknown: named
      points:
        yard: {at: [270, 500], start: true}
        run: {at: [500, 290]}
        orchard: {at: [600, 540]}
        chapel: {at: [900, 490]}
        fort: {at: [970, 250]}
      roads:
        - {between: [yard, run]}
        - {between: [yard, orchard]}
        - {between: [run, orchard]}
        - {between: [run, fort]}
        - {between: [orchard, chapel]}
        - {between: [chapel, fort]}

events:
  enlisting:
    do:
      - sfx: bugle
      - say: {who: aubrey, face: cross, text: "Halt! No spring, no school. By order of the Prefects, that letter shall not pass!"}
      - effect: shake
      - say: A snowball takes your cap off. A small hand pulls you down behind a wall.
      - say: {who: tuppence, face: cross, text: "General Tuppence, Lower School. My birthday's the second of March. I have been nine for FOURTEEN MONTHS."}
      - say: {who: tuppence, text: "We take the fort, you get your road. Knock on doors for more troops, and charge all together."}
      - join: tuppence
      - set: {flag.at_war: true}

  new_turn:
    do:
      - if: campaign.turn == 3
        then:
          - say: {who: moss, text: There's a truce for lunch. I've never known a better-run war.}

  choir_changes_sides:
    trigger: auto
    when: region.chapel.owner == 'lower_school'
    once: true
    do:
      - say: {who: enid, text: "We surrender. We've been singing carols since December, and we would like a different song."}
      - set: {generals.moss.troops: generals.moss.troops + 30}
      - notice: Thirty choristers join Moss.

  armistice:
    trigger: auto
    when: region.fort.owner == 'lower_school' && flag.at_war
    once: true
    do:
      - sfx: bugle
      - say: {who: aubrey, face: sad, text: "It isn't school, really. In September I go to the big one, in the city. I just wanted it to stay now."}
      - choice:
          - label: The post goes to the city too.
            do:
              - say: {who: tuppence, text: I'll send you a declaration of war every week.}
              - say: {who: aubrey, text: "Would you? Promise?"}
          - label: The moon will follow you there.
            when: flag.knows_about_moon
            do:
              - say: {who: aubrey, text: "I KNEW it. Here, take my rations. And never speak of this."}
              - give: {item: elevenses}
              - notice: Found Elevenses.
      - say: {who: tuppence, face: glad, text: Right. I'm coming up the mountain. I want to see her sign for it.}
      - exp: 60
      - set: {flag.peace: true}
      - move: town
        at: hill
