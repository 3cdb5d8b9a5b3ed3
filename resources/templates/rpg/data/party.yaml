actors:
  tamsin:
    name: Tamsin
    class: fighter
    equip: {weapon: poker}
    color: "#3f8f8c"
    # A folder of pictures. A line's `face: glad` shows glad.png.
    faces: faces/tamsin
    # Where the face is: its centre across and down, and its size, as fractions of the picture.
    face_box: [0.5, 0.27, 0.52]
    reactions: {act: cross, win: glad}
    cutin: faces/tamsin/cross.png
    cutin_box: [0.5, 0.27, 0.52]
    cutin_lines: [Mind your heads!]
    doll: {hair: short, parts: [{kind: ponytail, color: "#c4552f"}, {kind: coat, color: "#3f8f8c"}, {kind: muffler, color: "#f2b544"}]}
  rook:
    name: Rook
    class: mender
    back: true
    color: "#5a56a6"
    faces: faces/rook
    face_box: [0.5, 0.27, 0.52]
    reactions: {hit: sad, win: glad}
    doll: {hair: short, parts: [{kind: robe, color: "#5a56a6"}, {kind: hat, color: "#5a56a6"}, {kind: staff, color: "#80574a"}]}

classes:
  fighter:
    name: Odd-Jobber
    # Each stat is a formula of the level.
    stats: {mhp: 34 + level * 8, mmp: 5 + level, atk: 6 + level * 2, def: 4 + level, mat: 2, mdf: 3 + level, agi: 7 + level, luk: 8}
    exp_for: (level - 1) * level * 8
    equip: [blade, coat, charm]
    ai: fighter
    skills: [{skill: millstone}]
    # The player spends one point a level here. `col` and `row` lay the tree out.
    start_sp: 1
    tree:
      - {id: muscle, name: Muscle, desc: Comes of carrying buckets., stats: {atk: 1}, max: 3, col: 0, row: 0}
      - {id: grit, name: Grit, desc: Comes of dropping them., stats: {mhp: 6}, max: 3, col: 1, row: 0}
      - {id: sweep, skill: sweep, max: 1, requires: [{node: muscle, level: 2}], col: 0, row: 1}
  mender:
    name: Hedge Wizard
    stats: {mhp: 26 + level * 6, mmp: 14 + level * 4, atk: 4 + level, def: 3 + level, mat: 7 + level * 2, mdf: 6 + level, agi: 6 + level, luk: 5}
    exp_for: (level - 1) * level * 8
    equip: [coat, charm]
    ai: mender
    sp: 0
    skills: [{skill: spark}, {skill: mend}]

# The pages of the character book. One named after an actor takes that actor's pictures.
profiles:
  tamsin:
    title: Does what needs doing
    affiliation: Nether Dabble
    text: Has mended every roof in the village, and fallen off most of them.
    faces: [normal, glad, cross]
    fields: [{label: Likes, value: Strong tea}]
    relations: [{who: rook, kind: friend, text: Useful once he has been pointed the right way.}]
  rook:
    title: Widely read
    affiliation: Nether Dabble
    when: flag.rook_joined
    text: Came for one night, three years ago, and has nearly finished his chapter.
    faces: [normal, glad, sad]
    fields: [{label: Fears, value: Geese}]
    relations: [{who: tamsin, kind: like, text: Plans to tell her as soon as he finds a book on how.}]
