# The ending on the platform.
version: 1
family: story
seed: 1
steps:
  - choose: What's in it, the telescope?
  - pick: Wait with Noor
  - choose: I'll write every week.
  - expect: cleared && ran.ending_letters.count == 1
