# The ending on the train. Play it after a change, to see that it can still be reached.
version: 1
family: story
seed: 1
steps:
  - choose: I don't want to put it down.
  - pick: "Talk: Mr Abel"
  - pick: Wait with Noor
  - choose: What's in your pocket, Noor?
  - expect: cleared && ran.ending_together.count == 1
