actors:
  you: {name: You, class: person}
  noor:
    name: Noor
    class: person
    color: "#e6a23c"
    # A folder of pictures. A line's `face: glad` shows glad.png.
    faces: faces/noor
    # Where the face is: its centre across and down, and its size, as fractions of the picture.
    face_box: [0.5, 0.27, 0.52]
  abel:
    name: Mr Abel
    class: person
    color: "#7f9ad6"
    faces: faces/abel
    face_box: [0.5, 0.27, 0.52]

# The pages of the character book. One named after an actor takes that actor's pictures.
profiles:
  noor:
    title: Leaving tonight
    text: Has a place at the observatory on the coast, and has packed mostly books.
    faces: [normal, glad, sad, surprised]
    fields: [{label: Bad at, value: Goodbyes}]
    relations: [{who: you, kind: love, text: Has been about to say so since April.}]
  abel:
    title: Stationmaster
    text: Has waved off eleven thousand trains and never been on one.
    faces: [normal, glad, cross]
    fields: [{label: Proud of, value: The clock}]
    relations: [{who: noor, kind: friend, text: Taught her to tell the time.}]

# Every game needs a class and these two skills, even one in which nobody fights.
classes:
  person:
    name: Person
    stats: {mhp: 1, mmp: 0, atk: 0, def: 0, mat: 0, mdf: 0, agi: 0, luk: 0}
    exp_for: level * 10

skills:
  attack: {name: Attack, effects: [{damage: 1}]}
  guard: {name: Guard, scope: self}
