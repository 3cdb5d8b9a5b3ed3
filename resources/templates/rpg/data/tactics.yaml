# How each class fights on Auto. `auto_tactics` in game.yaml offers the same as rows to edit.
ai:
  fighter:
    - {use: millstone, priority: 1}
    - {use: attack}
  mender:
    - {use: mend, when: allies.min_hp_rate < 0.5, target: ally_lowest_hp_rate, priority: 2}
    - {use: spark, priority: 1}
    - {use: attack}

# The pieces that those rows are made of.
tactic_conditions:
  always: {name: Always, kind: always}
  friend_hurt: {name: A friend's HP is low, kind: hp_below, subject: allies}

tactic_targets:
  weakest_foe: {name: The weakest foe, scope: one_enemy, selector: lowest_hp}
  weakest_friend: {name: The most hurt friend, scope: one_ally, selector: ally_lowest_hp_rate}

tactic_actions:
  attack: {name: Attack, use: attack, target: weakest_foe}
  millstone: {name: Millstone, use: millstone, target: weakest_foe}
  spark: {name: Spark, use: spark, target: weakest_foe}
  mend: {name: Mend, use: mend, target: weakest_friend}
