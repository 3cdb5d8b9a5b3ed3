# The shortest way to win. Play it after a change, to see that the game can still be won.
version: 1
family: story
seed: 1
steps:
  - pick: Follow the road
  - expect: cleared
