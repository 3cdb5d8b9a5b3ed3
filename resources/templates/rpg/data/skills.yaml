# In a formula, `a` is whoever acts and `b` is the target.
skills:
  attack: {name: Attack, anim: slash, effects: [{damage: a.atk * 1.5 - b.def}]}
  guard: {name: Guard, scope: self}
  millstone:
    name: Millstone
    desc: One slow, enormous swing.
    mp: 3
    anim: slash
    # Shows the actor's `cutin` picture across the screen.
    cutin: true
    effects: [{damage: a.atk * 2.4 - b.def}]
  sweep:
    name: Clean Sweep
    desc: Strikes every foe.
    mp: 3
    scope: all_enemies
    anim: slash
    effects: [{damage: a.atk * 1.4 - b.def}]
  spark:
    name: Spark
    desc: Meant for lighting stoves.
    mp: 2
    fx: fire
    effects: [{damage: a.mat * 1.6 - b.mdf, element: fire}]
  mend:
    name: Mend
    desc: Restores HP, and dries a friend off.
    mp: 3
    scope: one_ally
    where: [battle, menu]
    anim: heal
    effects: [{heal: 12 + a.mat}, {remove_state: soggy}]
  splash:
    name: Splash
    fx: ice
    effects: [{damage: a.mat * 1.5 - b.mdf}, {add_state: soggy, chance: 0.5}]
  belly_flop:
    name: Royal Belly Flop
    scope: all_enemies
    fx: strike
    effects: [{damage: a.atk * 1.3 - b.def}]

states:
  soggy:
    name: Soggy
    desc: Slower and weaker, with wet socks.
    color: "#5fbfd6"
    bad: true
    turns: 3
    stats: {atk: 0.8, agi: 0.6}
    messages: {add: "{target} is soaked through.", remove: "{target} has dried out."}

elements:
  fire: Fire
