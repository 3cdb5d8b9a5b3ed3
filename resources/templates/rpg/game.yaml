schema_version: 5
# Saves are kept under the id, so give your game its own before anyone plays it.
id: toad_in_the_well
title: Toad in the Well
subtitle: A small adventure
language: en
screen: {width: 1280, height: 720}

title_background: places/meadow.jpg
# Places and sizes are fractions of the screen. Later figures stand in front.
title_figures:
  - {file: faces/rook/normal.png, x: 0.87, height: 0.8}
  - {file: faces/tamsin/glad.png, x: 0.14, height: 0.8}
title_text: {size: 76, tracking: 0.04, color: "#fffaf0", edge: "#2f4a5f"}
title_music: ramble

start:
  location: inn
  event: opening
  party: [tamsin]
  gold: 30
  items: {tonic: 2}

terms:
  currency: pence

ui:
  profiles: true

meters:
  - label: Water
    value: var.water
    max: 10
    color: "#5fbfd6"
    full: Brimming
    when: location == 'inn'

# Flags and variables need no declaring, unless one should start at something other than 0.
state:
  names:
    var.water: {type: number, initial: 2}

game_over:
  event: carried_home

battle:
  critical: a.luk / 100
  music: ramble
  # What a member does on Auto, as rows that the player can change. See data/tactics.yaml.
  auto_tactics:
    fighter:
      - {enabled: true, condition: always, action: millstone}
      - {enabled: true, condition: always, action: attack}
    mender:
      - {enabled: true, condition: friend_hurt, percent: 50, action: mend}
      - {enabled: true, condition: always, action: spark}
      - {enabled: true, condition: always, action: attack}
  tactic_presets:
    thrifty:
      name: Thrifty
      description: Spend MP on nothing but mending.
      rows:
        fighter:
          - {enabled: true, condition: always, action: attack}
        mender:
          - {enabled: true, condition: friend_hurt, percent: 40, action: mend}
          - {enabled: true, condition: always, action: attack}
