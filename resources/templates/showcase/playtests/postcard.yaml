# Meets Winter empty-handed, goes back for the town's letters, and returns with them.
version: 1
family: story
seed: 1
from: location:summit
state:
  party: [pip, moss, tuppence]
  item.letter: 1
  flag.moss_joined: true
  flag.has_letter: true
  flag.at_war: true
  flag.peace: true
steps:
  - pick: Knock
  - force: {battle: win}
  - choose: It has to be signed for.
  - choose: Ask why she sent the letter back.
  - choose: Say that you'll be back.
  - pick: Sledge down to town
  - pick: The Square
  - pick: "Talk: Mr Crumb"
  - pick: "Talk: Miss Thimble"
  - pick: Into the post office
  - pick: "Talk: Mrs Franking"
  - expect: item.kind_letter == 3
  - pick: Out to the square
  - pick: Around the town
  - pick: The Top of the Mountain
  - pick: Knock
  - choose: Give her the town's three letters.
  - expect: cleared && ran.ending_postcard.count == 1 && ran.confession.count == 1
