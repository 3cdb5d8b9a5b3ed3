version: 1
family: story
steps:
  - pick: March
  - pick: Rowan
  - pick: Bridge
  - expect: region.bridge.owner == 'blue'
  - end_turn
  - order: {id: attack, general: hero, target: hill}
  - expect: cleared && faction.blue.regions == 3
