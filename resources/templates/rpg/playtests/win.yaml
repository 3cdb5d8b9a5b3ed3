# One way to win. Play it after a change, to see that the game can still be won.
# Battles are fought on Auto.
version: 1
family: story
seed: 1
steps:
  - pick: "Talk: Hester !"
  - choose: I'll go.
  - pick: "Talk: Rook !"
  - pick: → Out to the green
  - pick: The well
  - pick: → Out of the village
  - pick: → The Old Cistern
  - expect: location == 'cistern' && members == 2
  - pick: Forward
  - pick: Turn right
  - pick: Forward
  - pick: Forward
  - pick: Forward
  - pick: Turn right
  - pick: Forward
  - pick: Forward
  - pick: Turn around
  - pick: Forward
  - pick: Forward
  - pick: Forward
  - pick: Forward
  - pick: Forward
  - choose: Then we'll have to move you.
  - expect: cleared
