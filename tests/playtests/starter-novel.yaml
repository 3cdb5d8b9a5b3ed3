version: 1
family: story
steps:
  - choose: Take the train
  - expect: cleared
