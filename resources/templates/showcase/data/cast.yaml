actors:
  pip:
    name: Pip
    class: postie
    equip: {weapon: umbrella}
    color: "#e2614f"
    faces: faces/pip
    face_box: &grown [0.5, 0.27, 0.52]
    face_rules: [{when: self.hp_rate < 0.3, face: sad}]
    reactions: {act: cross, hit: surprised, win: glad}
    cutin: faces/pip/cross.png
    cutin_box: *grown
    cutin_lines: [Sign here!]
    doll: {hair: short, parts: [{kind: coat, color: "#c9463f"}, {kind: hat, color: "#c9463f"}, {kind: muffler, color: "#f2b544"}, {kind: bag, color: "#b57d52"}]}
  moss:
    name: Moss
    class: gardener
    color: "#6fb864"
    faces: faces/moss
    face_box: *grown
    reactions: {hit: sad, heal: glad, win: glad}
    doll: {hair: short, parts: [{kind: coat, color: "#5f8f58"}, {kind: apron, color: "#fbf1de"}, {kind: hat, color: "#c98a4a"}]}
  tuppence:
    name: Tuppence
    class: general
    level: 3
    back: true
    color: "#a88ce0"
    faces: faces/tuppence
    face_box: &small [0.5, 0.4, 0.52]
    reactions: {act: cross, hit: sad, win: glad}
    cutin: faces/tuppence/cross.png
    cutin_box: *small
    cutin_lines: [No mercy!]
    doll: {hair: short, parts: [{kind: coat, color: "#7a5cb0"}, {kind: hat, color: "#4fb0a5"}, {kind: muffler, color: "#4fb0a5"}]}

  # These never join the party. They are actors so that their lines can pick a face.
  franking: {name: Mrs Franking, class: neighbour, faces: faces/franking, face_box: *grown}
  crumb: {name: Mr Crumb, class: neighbour, faces: faces/crumb, face_box: *grown}
  thimble: {name: Miss Thimble, class: neighbour, faces: faces/thimble, face_box: *grown}
  aubrey: {name: Aubrey, class: neighbour, faces: faces/aubrey, face_box: *small}
  enid: {name: Enid, class: neighbour, faces: faces/enid, face_box: *small}
  winter: {name: Winter, class: neighbour, color: "#a8c8f5", faces: faces/winter, face_box: *grown}
  spring: {name: Spring, class: neighbour, color: "#9fcf6f", faces: faces/spring, face_box: *grown}

profiles:
  pip:
    title: Junior Postie
    affiliation: Little Hasp
    text: Has never failed to deliver anything, including, once, a wasp.
    faces: [normal, glad, cross, sad, surprised]
    fields: [{label: Likes, value: Clear handwriting}]
    relations: [{who: franking, kind: friend, text: Hopes to be that frightening one day.}]
  franking:
    title: Postmistress
    affiliation: Little Hasp
    text: Knows every regulation, and exactly how far each will bend.
    fields: [{label: Likes, value: String}]
  moss:
    title: Gardener
    affiliation: Little Hasp
    when: flag.moss_joined
    text: Reads to his seedlings at night, leaving out the parts with salad.
    faces: [normal, glad, sad]
    fields: [{label: Likes, value: Mud}]
    relations: [{who: tuppence, kind: friend, text: Carries her spare mittens.}]
  tuppence:
    title: General, aged nine
    affiliation: Little Hasp
    when: flag.at_war
    text: Her birthday is the second of March. She has been nearly ten for a very long time.
    faces: [normal, glad, cross, sad]
    fields: [{label: Likes, value: Winning}]
    relations: [{who: pip, kind: friend, text: Promising. Could make sergeant.}]
  winter:
    title: The addressee
    affiliation: The Seasons
    when: flag.had_tea
    text: Makes every snowflake different, in case anybody looks.
    faces: [normal, glad, cross, sad, surprised]
    relations: [{who: spring, kind: family, text: Knows her only by her handwriting.}]
  spring:
    title: The sender
    affiliation: The Seasons
    when: flag.had_tea
    text: Always in a hurry, and always late.
