# Losing the fight for the rubber stamp must not lose the stamp.
version: 1
family: story
seed: 1
from: location:dead_letters
state: {party: [pip, moss], flag.moss_joined: true, calm: true}
steps:
  - force: {battle: lose}
  - walk: R
  - pick: Give up
  - expect: location == 'post_office' && item.stamp == 0
  - pick: Down to the Dead Letter Office
  - walk: R
  - expect: item.stamp == 1
