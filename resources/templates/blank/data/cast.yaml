actors:
  hero: {name: Hero, class: traveller}

# Every game needs a class and these two skills, even one in which nobody fights.
classes:
  traveller:
    name: Traveller
    stats: {mhp: 20 + level * 5, mmp: 5, atk: 5 + level, def: 4, mat: 4, mdf: 4, agi: 5, luk: 5}
    exp_for: level * level * 10

skills:
  attack: {name: Attack, effects: [{damage: a.atk * 2 - b.def}]}
  guard: {name: Guard, scope: self}
