version: 1
family: story
steps:
  - pick: Browse the smith
  - pick: Buy Blade
  - equip: {actor: scout, item: blade}
  - pick: Descend
  - walk: T
  - expect: gold >= 280
  - walk: ">"
  # The long way round the second floor, to be strong enough for the warden.
  - walk: T
  - walk: S
  - pick: Explore
  - pick: Explore
  - pick: Explore
  - walk: ">"
  - expect: var.floor == 3
  - walk: B
  - choose: Examine
  - expect: cleared && var.kill_warden == 1
