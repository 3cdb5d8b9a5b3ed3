locations:
  # A plain place: a picture, and a menu of its people, actions and exits.
  inn:
    name: The Dry Duck
    desc: It was The Duck until last Tuesday.
    background: places/inn.jpg
    music: ramble
    # The player may save here.
    safe: true
    people:
      - name: Hester
        image: people/hester.png
        mark: "!flag.asked"
        talk:
          - if: flag.asked
            then:
              - say: {who: Hester, face: people/hester.png, text: "Over the bridge and up the hill, dear. I'm making soup with the flower water."}
            else:
              - call: hester_asks
      - name: Rook
        image: faces/rook/normal.png
        when: flag.asked && !flag.rook_joined
        mark: true
        talk:
          - say: {who: rook, text: I couldn't help hearing. I have read eleven books about caves.}
          - say: {who: tamsin, text: Have you been in one?}
          - say: {who: rook, face: sad, text: I was saving it.}
          - join: rook
          - set: {flag.rook_joined: true}
    actions:
      - label: Rest by the fire
        do:
          - effect: fade
          - heal: all
          - say: You wake warm, rested and slightly smoked.
    exits:
      - {to: green, label: Out to the green, at: inn_door}

  # A stage: the same kind of place, but the party walks about in its picture.
  green:
    name: Nether Dabble
    desc: Two houses, one well, and an echo where the water used to be.
    background: places/green.jpg
    music: ramble
    people:
      - id: barnaby
        name: Barnaby
        image: people/barnaby.png
        bubbles: [Tonics! Ironmongery!, Buckets half price!]
        talk:
          - choice:
              - label: What are you selling?
                do: [{shop: stall}]
              - label: Can you mix tonics?
                do: [{open: fusion}]
              - label: Just passing.
            prompt: Barnaby pats his bag hopefully.
      - id: hester
        name: Hester
        image: people/hester.png
        bubbles:
          - Not a drop.
          - {text: "Mind how you go, you two!", when: flag.rook_joined}
        talk:
          - say: {who: Hester, face: people/hester.png, text: "I come out to look at it every few minutes, in case it's only sulking."}
    exits:
      - {to: inn, label: Into the inn}
      - {to: vale, label: Out of the village}
    # Every point is [x, y] in the picture's pixels. The canvas lets you drag them.
    stage:
      # How tall a person is, far away and close by.
      scale:
        - {at: [640, 420], height: 104}
        - {at: [640, 700], height: 170}
      walk:
        - [[140, 408], [300, 430], [520, 424], [860, 412], [950, 398], [1120, 440], [1120, 600], [900, 720], [400, 720], [170, 580]]
      blocks:
        - [[574, 476], [726, 476], [726, 526], [650, 538], [574, 526]]
      # The well hides whoever stands behind it.
      fronts:
        - area: [[598, 324], [702, 324], [728, 372], [704, 372], [704, 446], [712, 456], [712, 502], [690, 516], [650, 521], [610, 516], [588, 502], [588, 456], [596, 446], [596, 372], [572, 372]]
          base: 510
      spots:
        inn_door: {at: [230, 470], facing: east, start: true}
        road: {at: [660, 650], facing: north}
      exits:
        - {to: inn, area: [[144, 396], [216, 396], [216, 430], [144, 430]]}
        - {to: vale, area: [[470, 696], [850, 696], [860, 720], [460, 720]]}
      people:
        - id: barnaby
          at: [860, 450]
          facing: south
          doll: {hair: short, parts: [{kind: coat, color: "#6f9450"}, {kind: bag, color: "#b57d52"}]}
        - id: hester
          path: [[400, 500], [500, 590], [800, 590]]
          speed: 0.7
          doll: {hair: bun, parts: [{kind: dress, color: "#b8504f"}, {kind: apron, color: "#fbf1de"}]}
      things:
        - id: well
          name: The well
          ask: Look down
          area: [[580, 440], [720, 440], [730, 545], [570, 545]]
          once: true
          do:
            - say: At the bottom lie forty years of wishes. You borrow the nearest.
            - sfx: found
            - gold: 12
            - notice: Found 12 pence.

shops:
  stall:
    name: Barnaby's Bag
    keeper: people/barnaby.png
    greeting: Everything's dry, I can promise you that.
    goods: [tonic, mint, sword, oilskin, horseshoe]

events:
  opening:
    do:
      - say: On Tuesday the well at Nether Dabble said "glup", and it has said nothing since.
      - say: {who: tamsin, face: cross, text: Three days without tea. Somebody ought to do something.}
      - say: Everyone in the inn turns to look at Tamsin.

  hester_asks:
    do:
      - say: {who: Hester, face: people/hester.png, text: "Our water comes from the old cistern, up the hill. Something is stopping it. Will you look?"}
      - choice:
          - label: I'll go.
            do:
              - say: {who: Hester, face: people/hester.png, text: "Bless you. Here's the key. And take Rook: he needs airing."}
              - give: {item: cistern_key}
              - set: {flag.asked: true}
          - label: After a little sit.

  # game.yaml runs this when the party loses a battle, so a defeat is never the end.
  carried_home:
    do:
      - move: inn
      - say: You come home in Barnaby's wheelbarrow. Nobody mentions it.
