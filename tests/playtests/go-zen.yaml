# From the opening through the first two floors, to the boss that guards the valve.
version: 1
family: story
seed: 5
steps:
  - pick: town
  - pick: well
  - pick: "Talk: Tilly"
  - pick: town
  - pick: plaza
  - pick: "Talk: Ox"
  - choose: "No."
  - pick: town
  - pick: gate
  - pick: Try Hobb's key
  - expect: location == 'b1' && members == 3
  - walk: L
  - walk: Q
  - expect: flag.kes_joined
  - walk: ">"
  - pick: Rest
  - pick: b2
  - walk: k
  - walk: G
  - walk: k
  - walk: M
  - walk: k
  - walk: N
  - walk: Z
  - equip: ox
  - walk: h
  - walk: W
  - expect: flag.warden_down && var.kill_brass_warden == 1
