# The ending that needs nothing but the letter.
version: 1
family: story
seed: 1
from: location:parlour
state: {party: [pip, moss, tuppence], item.letter: 1}
steps:
  - choose: Lick it politely.
  - choose: Ask her to sign for the letter.
  - expect: cleared && ran.ending_signed.count == 1
