# lorewright play . --script playtests/opening.yaml
version: 1
family: abilities
steps:
  - tap: Mouse.LeftButton
  - advance: 600
  - expect: target.Health == 185
  - tap: Key.Q
  - advance: 4400
  - expect: target.Health == 161
  - expect: refusal("GA_Flare") == "cooldown"
