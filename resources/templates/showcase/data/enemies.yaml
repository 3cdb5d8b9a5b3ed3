enemies:
  demand:
    name: Final Demand
    image: enemies/demand.png
    scale: 0.75
    stats: {mhp: 20, mmp: 0, atk: 8, def: 2, mat: 2, mdf: 2, agi: 11, luk: 0}
    resist: {warmth: 1.3}
    exp: 7
    gold: 6
    ai: [{use: attack, weight: 2}, {use: paper_cut}]
  parcel:
    name: Unclaimed Parcel
    image: enemies/parcel.png
    scale: 0.85
    stats: {mhp: 36, mmp: 0, atk: 9, def: 4, mat: 2, mdf: 2, agi: 3, luk: 0}
    resist: {warmth: 1.3}
    exp: 13
    gold: 10
    drops: [{item: bun, chance: 0.5}]
  tape:
    name: Red Tape
    title: Head of Department
    image: enemies/tape.png
    scale: 1.1
    boss: true
    level: 3
    stats: {mhp: 145, mmp: 0, atk: 12, def: 4, mat: 6, mdf: 4, agi: 6, luk: 0}
    exp: 40
    gold: 35
    ai:
      - {use: tie_up, when: turn % 4 == 2, priority: 1}
      - {use: triplicate}
      - {use: paper_cut}
  slush:
    name: Slush
    image: enemies/slush.png
    scale: 0.7
    level: 3
    stats: {mhp: 50, mmp: 0, atk: 14, def: 5, mat: 13, mdf: 3, agi: 5, luk: 0}
    resist: {warmth: 1.5}
    exp: 10
    gold: 6
    ai: [{use: attack}, {use: cold_hands}]
  bat:
    name: Brrr Bat
    image: enemies/bat.png
    scale: 0.75
    level: 3
    stats: {mhp: 38, mmp: 0, atk: 14, def: 4, mat: 4, mdf: 4, agi: 18, luk: 5}
    exp: 11
    gold: 6
    drops: [{item: cocoa, chance: 0.25}]
  snowman:
    name: Disagreeable Snowman
    image: enemies/snowman.png
    level: 4
    stats: {mhp: 150, mmp: 0, atk: 20, def: 6, mat: 17, mdf: 4, agi: 7, luk: 0}
    resist: {warmth: 1.5}
    exp: 34
    gold: 20
    ai: [{use: attack, weight: 2}, {use: cold_hands}]
  doorman:
    name: The Doorman
    title: Madam Is Not at Home
    image: enemies/doorman.png
    scale: 1.25
    boss: true
    level: 6
    stats: {mhp: 500, mmp: 0, atk: 23, def: 8, mat: 19, mdf: 8, agi: 8, luk: 0}
    exp: 100
    gold: 60
    # He always draws breath before he roars, so the player can see it coming and guard.
    ai:
      - {use: deep_breath, when: turn % 4 == 2, priority: 1}
      - {use: good_day, when: turn % 4 == 3, priority: 1}
      - {use: attack}

  # The generals of the snowball war.
  aubrey:
    name: Aubrey
    image: faces/aubrey/cross.png
    army: green
    stats: &child {mhp: 20, mmp: 0, atk: 5, def: 3, mat: 1, mdf: 3, agi: 8, luk: 5}
  enid:
    name: Enid
    image: faces/enid/cross.png
    army: orange
    stats: *child

troops:
  demands: {members: [demand, demand]}
  parcel: {members: [parcel]}
  mixed_post: {members: [demand, parcel]}
  tape: {members: [tape], can_escape: false}
  slush: {members: [slush, slush]}
  bats: {members: [bat, slush, bat]}
  snowman: {members: [snowman]}
  doorman:
    members: [doorman]
    can_escape: false
    events:
      - when: turn == 3
        do:
          - say: {who: tuppence, face: cross, text: He's going to shout! Everybody guard!, instead: [{who: pip, text: He's going to shout! Everybody guard!}]}
      - when: boss.hp_rate < 0.35
        do:
          - say: {who: The Doorman, text: "Madam may, on reflection, be very slightly at home."}
  prefects: {members: [aubrey]}
  choir: {members: [enid]}
