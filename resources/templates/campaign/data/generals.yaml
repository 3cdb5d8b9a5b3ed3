actors:
  ida:
    name: Ida
    class: general
    color: "#3f6fb8"
    faces: faces/ida
    # Where the face is: its centre across and down, and its size, as fractions of the picture.
    face_box: [0.5, 0.27, 0.52]
    cutin: faces/ida/normal.png
    cutin_box: [0.5, 0.27, 0.52]
  bram:
    name: Bram
    class: general
    color: "#d9ab58"
    faces: faces/bram
    face_box: [0.5, 0.27, 0.52]

# The other side's generals are enemies.
enemies:
  crake:
    name: Baron Crake
    image: enemies/crake.png
    army: red
    stats: {mhp: 40, mmp: 0, atk: 9, def: 6, mat: 2, mdf: 2, agi: 4, luk: 2}
  vesper:
    name: Lady Vesper
    image: enemies/vesper.png
    army: green
    stats: {mhp: 30, mmp: 0, atk: 7, def: 5, mat: 9, mdf: 8, agi: 7, luk: 6}

# A region's `defend` names one of these, whose members lead its garrison.
troops:
  crakes_guard: {name: The Baron's guard, members: [crake]}
  vespers_watch: {name: The Owl Watch, members: [vesper]}

# Every game needs a class and these two skills, even one that is all clashes.
classes:
  general:
    name: General
    stats: {mhp: 30 + level * 5, mmp: 0, atk: 8, def: 6, mat: 2, mdf: 4, agi: 6, luk: 5}
    exp_for: level * level * 10

skills:
  attack: {name: Attack, effects: [{damage: a.atk * 2 - b.def}]}
  guard: {name: Guard, scope: self}
