factions:
  heron: {name: House Heron, color: "#3f6fb8", capital: heronry}
  crake:
    name: Baron Crake
    color: "#b8434f"
    capital: crakehall
    generals: [crake]
    # At the end of each turn a faction follows every rule that holds.
    ai:
      - draft: 25
      # `s` is the region marched from, and `t` the one marched on.
      - {march: true, when: campaign.turn >= 5, keep: 300, send: 0.5, where: s.troops > t.troops * 3, pick: min, by: t.troops}
  vesper:
    name: Lady Vesper
    color: "#4f8f5f"
    capital: owl_tower
    generals: [vesper]
    ai:
      - draft: 20

# `next` lists the neighbours, on both sides. `area` is the outline on the map, in its pixels.
regions:
  heronry:
    name: The Heronry
    owner: heron
    troops: 300
    terrain: castle
    values: {wealth: 12}
    next: [hushwood, barley]
    area: [[130, 400], [128, 356], [186, 296], [190, 250], [232, 190], [300, 172], [370, 330], [450, 440], [400, 614], [330, 620], [226, 606], [180, 540], [172, 470]]
  hushwood:
    name: Hushwood
    troops: 160
    terrain: forest
    values: {wealth: 6}
    next: [heronry, barley, high_pass]
    area: [[300, 172], [402, 175], [480, 150], [540, 100], [600, 90], [620, 240], [690, 370], [450, 440], [370, 330]]
  barley:
    name: Barley Bottom
    troops: 200
    terrain: field
    values: {wealth: 12}
    next: [heronry, hushwood, owl_tower]
    area: [[450, 440], [690, 370], [780, 470], [770, 590], [680, 600], [604, 642], [520, 650], [400, 614]]
  high_pass:
    name: High Pass
    owner: crake
    troops: 280
    terrain: forest
    values: {wealth: 4}
    next: [hushwood, crakehall, owl_tower]
    area: [[600, 90], [710, 85], [800, 110], [870, 116], [870, 340], [780, 470], [690, 370], [620, 240]]
  owl_tower:
    name: Owl Tower
    owner: vesper
    troops: 380
    terrain: forest
    values: {wealth: 10}
    defend: vespers_watch
    next: [barley, high_pass, crakehall]
    area: [[870, 340], [1166, 380], [1130, 450], [1112, 530], [1040, 570], [955, 617], [860, 620], [770, 590], [780, 470]]
  crakehall:
    name: Crakehall
    owner: crake
    troops: 560
    terrain: castle
    values: {wealth: 16}
    defend: crakes_guard
    next: [high_pass, owl_tower]
    area: [[870, 116], [930, 100], [1030, 108], [1090, 170], [1108, 230], [1160, 310], [1166, 380], [870, 340]]

locations:
  # The campaign is played on this map. Each point is named after a region.
  isle:
    name: The Isle of Much
    music: march
    safe: true
    map:
      picture: places/isle.jpg
      unknown: named
      points:
        heronry: {at: [270, 430], start: true}
        hushwood: {at: [480, 270]}
        barley: {at: [590, 520]}
        high_pass: {at: [700, 210]}
        owl_tower: {at: [950, 490]}
        crakehall: {at: [980, 280]}
      roads:
        - {between: [heronry, hushwood], via: [[358, 330]]}
        - {between: [heronry, barley], via: [[415, 498]]}
        - {between: [hushwood, barley], via: [[552, 392]]}
        - {between: [hushwood, high_pass]}
        - {between: [barley, owl_tower], via: [[765, 478]]}
        - {between: [high_pass, owl_tower], via: [[852, 340]]}
        - {between: [high_pass, crakehall], via: [[825, 212]]}
        - {between: [owl_tower, crakehall], via: [[992, 392]]}

music:
  songs:
    march: {name: The Heron's March, file: music/march.ogg}
