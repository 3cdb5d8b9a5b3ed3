classes:
  villager:
    name: Villager
    stats: {mhp: 20 + level * 4, mmp: 0, atk: 4, def: 3, mat: 1, mdf: 2, agi: 6, luk: 5}
    exp_for: level * level * 10

actors:
  wren: {name: Wren, class: villager, faces: faces/wren, no_standing: true}
  odo: {name: Odo, class: villager, faces: faces/odo, no_standing: true}
  maris: {name: Maris, class: villager, faces: faces/maris, no_standing: true}

items:
  tower_key:
    name: Tower key
    desc: As long as a hand, and green with salt.
    kind: key
  lamp_oil:
    name: Lamp oil
    desc: Enough for one night.
    kind: key

# Nobody fights in this game, but the format asks for these two.
skills:
  attack: {name: Shove, effects: [{damage: 1}]}
  guard: {name: Brace, scope: self}
