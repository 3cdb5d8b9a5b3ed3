skills:
  attack: {name: Attack, anim: slash, fx: strike, effects: [{damage: "max(1, a.atk * 1.5 - b.def)"}]}
  guard: {name: Guard, scope: self}
  first_class:
    name: First Class
    desc: One blow, delivered promptly.
    mp: 3
    anim: slash
    cutin: true
    speed: 10
    effects: [{damage: a.atk * 2.3 - b.def}]
  circular:
    name: Circular
    desc: One for every foe, wanted or not.
    mp: 4
    scope: all_enemies
    anim: slash
    effects: [{damage: a.atk * 1.4 - b.def}]
  second_wind:
    name: Second Wind
    desc: Pip gets her breath back, and some HP with it.
    mp: 2
    scope: self
    anim: heal
    effects: [{heal: 14 + a.lv * 6}]
  good_dog:
    name: Good Dog
    desc: Learnt at number twelve. One foe hits more softly.
    mp: 3
    anim: debuff
    effects: [{add_state: soothed}]
  flask:
    name: Flask of Tea
    desc: Restores HP, and cures whatever tea can.
    mp: 3
    scope: one_ally
    where: [battle, menu]
    anim: heal
    effects: [{heal: 16 + a.mat * 1.2}, {remove_state: bad}]
  bonfire:
    name: Bonfire
    desc: Bad for paper, and worse for snow.
    mp: 3
    fx: fire
    effects: [{damage: a.mat * 1.5 - b.mdf, element: warmth}]
  volley:
    name: Volley
    desc: Three snowballs, roughly aimed.
    mp: 3
    scope: random_enemy
    hits: 3
    fx: ice
    cutin: true
    effects: [{damage: "max(1, a.atk - b.def * 0.7)"}]
  pep_talk:
    name: Pep Talk
    desc: Everyone hits harder for a while.
    mp: 4
    scope: all_allies
    anim: buff
    effects: [{add_state: bold}]

  paper_cut: {name: Paper Cut, anim: slash, effects: [{damage: a.atk * 1.8 - b.def}]}
  triplicate:
    name: In Triplicate
    scope: random_enemy
    hits: 3
    fx: strike
    effects: [{damage: "max(1, a.atk - b.def)"}]
  tie_up: {name: Pending Review, anim: debuff, effects: [{add_state: tied_up}]}
  cold_hands:
    name: Cold Hands
    fx: ice
    effects: [{damage: a.mat * 1.5 - b.mdf}, {add_state: sniffles, chance: 0.4}]
  deep_breath: {name: Deep Breath, scope: self, anim: buff}
  good_day:
    name: Good Day to You
    scope: all_enemies
    fx: ice
    effects: [{damage: a.mat * 1.8 - b.mdf}, {add_state: sniffles, chance: 0.3}]

states:
  bold:
    name: Bold
    desc: Hits harder.
    color: "#f2b544"
    turns: 4
    stats: {atk: 1.25}
    messages:
      add: "{target} stands up straighter."
      remove: "{target} calms down."
  soothed:
    name: Soothed
    desc: Hits more softly.
    color: "#e58a9c"
    turns: 4
    stats: {atk: 0.75}
    messages:
      add: "{target} feels like a good dog."
      remove: "{target} remembers itself."
  tied_up:
    name: Tied Up
    desc: Cannot act.
    color: "#c9463f"
    bad: true
    turns: 2
    restrict: skip
    messages:
      add: "{target} is tied up in red tape."
      stay: "{target} is awaiting review."
      remove: "{target} wriggles free."
  sniffles:
    name: Sniffles
    desc: Loses a little HP each turn.
    color: "#8fb8e8"
    bad: true
    turns: 3
    on_turn_end: [{damage: 3}]
    messages:
      add: "{target} has caught the sniffles."
      remove: "{target} can breathe again."

elements:
  warmth: Warmth
