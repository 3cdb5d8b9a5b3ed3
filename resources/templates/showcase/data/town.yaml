locations:
  town:
    name: Little Hasp
    music: february
    battle_background: places/slope.jpg
    map:
      picture: places/town.jpg
      unknown: named
      points:
        square: {at: [400, 450], to: square, start: true}
        glasshouse: {at: [200, 250], to: glasshouse}
        pond:
          at: [640, 590]
          label: The Pond
          once: true
          do:
            - say: The ducks have been standing on it since November. One of them is keeping something warm.
            - sfx: found
            - give: {item: bottle}
            - notice: Found a Hot-Water Bottle.
        hill:
          at: [790, 400]
          label: School Hill
          when: flag.has_letter
          locked: There is a war on up there, and you have nothing to deliver yet.
          do:
            - if: flag.peace
              then:
                - say: Both armies are building one enormous snowman. It looks like the headmaster.
              else:
                - move: hill
        caves:
          at: [1010, 300]
          to: caves
          when: flag.peace
          locked: The only path goes over School Hill.
        summit: {at: [1080, 136], to: summit, when: flag.reached_summit}
      roads:
        - {between: [square, glasshouse], via: [[312, 395], [250, 330], [212, 272]]}
        - {between: [square, pond], via: [[510, 540]]}
        - {between: [square, hill], via: [[598, 452]]}
        - {between: [hill, caves], via: [[930, 375]]}
        - {between: [caves, summit], via: [[1095, 258], [1110, 210]]}

  square:
    name: The Square
    background: places/square.jpg
    music: february
    people:
      - id: crumb
        name: Mr Crumb
        image: faces/crumb/normal.png
        mark: flag.has_letter && !flag.crumb_wrote
        bubbles: [Hot buns!, Fairly hot buns!]
        talk:
          - if: flag.has_letter && !flag.crumb_wrote
            then:
              - say: {who: crumb, text: "Write to Winter? Well, nobody ever ran across a square for a bun in July."}
              - say: {who: crumb, face: glad, text: She makes my windows look like the best place in the world. I'll put that.}
              - set: {flag.crumb_wrote: true}
              - call: collect_letter
          - shop: bakery
      - id: thimble
        name: Miss Thimble
        image: faces/thimble/normal.png
        mark: flag.has_letter && !flag.thimble_wrote
        bubbles:
          - Knit one, purl one...
          - {text: "Mind my letter, dear.", when: flag.thimble_wrote}
        talk:
          - if: flag.has_letter && !flag.thimble_wrote
            then:
              - say: {who: thimble, text: "Sixty years ago I slipped on her ice, just there, and was caught by a girl called Edith."}
              - say: {who: thimble, face: glad, text: "She's at home now, doing the crossword. I have always meant to say thank you."}
              - set: {flag.thimble_wrote: true}
              - call: collect_letter
            else:
              - say: {who: thimble, text: I have knitted something for everyone in town. On Monday I start on the lamp post.}
    exits:
      - {to: post_office, label: Into the post office}
      - {to: town, label: Around the town}
    stage:
      # Light is near. Whatever is lighter than the ground at a person's feet hides them.
      depth: places/square_depth.png
      depth_bias: 0.01
      scale:
        - {at: [640, 420], height: 104}
        - {at: [640, 700], height: 165}
      walk:
        - [[100, 410], [1180, 410], [1180, 620], [1120, 720], [170, 720], [100, 600]]
      blocks:
        - [[448, 436], [552, 436], [552, 458], [448, 458]]
        - [[636, 492], [726, 492], [726, 522], [636, 522]]
        - [[264, 534], [336, 534], [336, 558], [264, 558]]
        - [[1070, 538], [1110, 538], [1110, 558], [1070, 558]]
        - [[856, 604], [944, 604], [944, 638], [856, 638]]
      spots:
        post_office_door: {at: [190, 470], facing: east}
        lane: {at: [660, 650], facing: north, start: true}
      exits:
        - {to: post_office, area: [[104, 398], [174, 398], [174, 428], [104, 428]]}
        - {to: town, area: [[480, 698], [820, 698], [830, 720], [470, 720]]}
      people:
        - id: crumb
          at: [960, 440]
          facing: south
          doll: {hair: short, parts: [{kind: coat, color: "#d9a04a"}, {kind: apron, color: "#fbf1de"}]}
        - id: thimble
          path: [[430, 560], [580, 474], [800, 474], [820, 570]]
          speed: 0.6
          doll: {hair: short, parts: [{kind: dress, color: "#8f6aa8"}, {kind: shawl, color: "#e58a9c"}, {kind: hat, color: "#e58a9c"}]}
      things:
        - id: calendar
          name: The town calendar
          area: [[446, 340], [554, 340], [554, 470], [446, 470]]
          do:
            - say: 'February 94th. Underneath, in crayon: "HURRY UP. Signed, Tuppence."'
        - id: pillar_box
          name: The pillar box
          area: [[262, 430], [338, 430], [338, 570], [262, 570]]
          once: true
          do:
            - say: 'No letters, but somebody has posted 15p with a note: "For the postie, poor frozen thing."'
            - sfx: found
            - gold: 15

  glasshouse:
    name: The Glasshouse
    background: places/glasshouse.jpg
    music: february
    safe: true
    people:
      - id: moss
        name: Moss
        image: faces/moss/normal.png
        when: "!flag.moss_joined"
        mark: true
        bubbles: ["Not yet, my dears."]
        talk:
          - say: {who: moss, face: sad, text: "Four hundred seedlings, Pip, all dressed up and nowhere to go. I've coal for three more nights."}
          - say: {who: pip, text: Spring's letter is stuck in our cellar. I need somebody large.}
          - say: {who: moss, face: glad, text: I've been large for years. Nice to have it come in useful.}
          - join: moss
          - set: {flag.moss_joined: true}
    exits:
      - {to: town, label: Back into the cold}
    stage:
      scale:
        - {at: [640, 440], height: 140}
        - {at: [640, 700], height: 200}
      walk:
        - [[150, 440], [1130, 440], [1080, 600], [960, 720], [320, 720], [200, 600]]
      blocks:
        - [[446, 530], [754, 530], [754, 570], [446, 570]]
      # With no depth picture, outlines say what hides a person: here, the bench and its pots.
      fronts:
        - area: [[448, 482], [468, 482], [464, 444], [490, 420], [516, 444], [512, 482], [528, 482], [524, 444], [550, 420], [576, 444], [572, 482], [588, 482], [584, 444], [610, 420], [636, 444], [632, 482], [670, 482], [674, 438], [714, 438], [718, 482], [752, 482], [752, 498], [448, 498]]
          base: 560
      spots:
        door: {at: [640, 660], facing: north, start: true}
      exits:
        - {to: town, area: [[480, 698], [800, 698], [810, 720], [470, 720]]}
      people:
        - id: moss
          at: [840, 500]
          facing: west
          doll: {hair: short, parts: [{kind: coat, color: "#5f8f58"}, {kind: apron, color: "#fbf1de"}, {kind: hat, color: "#c98a4a"}]}
      things:
        - id: cold_frame
          name: The cold frame
          area: [[386, 330], [534, 330], [534, 456], [386, 456]]
          do:
            - if: "!flag.moss_joined"
              then:
                - say: Snowdrops, in a box of snow. You would have to ask the gardener.
                - end: true
            - say: {who: moss, text: Snowdrops. They need the last of the frost and the first of the sun. It takes both sisters to make one.}
            - if: item.snowdrop == 0
              then:
                - say: {who: moss, face: glad, text: Take one. You never know who needs telling.}
                - sfx: found
                - give: {item: snowdrop}
                - notice: Found a Snowdrop.
