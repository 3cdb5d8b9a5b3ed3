# The whole game, played fairly, to the ending in which the sisters meet. Battles are fought on Auto.
version: 1
family: story
seed: 1
steps:
  - pick: Out to the square
  - pick: Around the town
  - pick: The Glasshouse
  - pick: "Talk: Moss"
  - pick: The cold frame
  - pick: Back into the cold
  - pick: The Square
  - pick: Into the post office
  - pick: Down to the Dead Letter Office
  - walk: R
  - walk: X
  - walk: B
  - walk: T
  - choose: Cut through it.
  - expect: flag.has_letter && location == 'post_office'
  - pick: Warm up by the fire
  - pick: Out to the square
  - buy: {shop: bakery, item: baguette}
  - equip: {actor: pip, item: baguette}
  - pick: Around the town
  - pick: School Hill
  - order: stockpile
  - order: {id: charge, general: tuppence, with: [pip, moss], target: run}
  - end_turn: true
  - order: {id: recruit, general: tuppence}
  - order: {id: recruit, general: pip}
  - end_turn: true
  - order: {id: recruit, general: tuppence}
  - order: {id: charge, general: tuppence, with: [pip, moss], target: fort}
  - choose: The post goes to the city too.
  - expect: flag.peace && members == 3
  - pick: The Ice Caves
  - walk: ">"
  - choose: Climb
  - walk: ">"
  - choose: Climb
  - pick: Stop for tea
  - pick: Knock
  - choose: It has to be signed for.
  - choose: Lick it politely.
  - choose: Show her the snowdrop.
  - expect: cleared && ran.ending_sisters.count == 1
