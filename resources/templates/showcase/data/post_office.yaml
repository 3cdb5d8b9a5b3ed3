locations:
  post_office:
    name: The Post Office
    desc: It smells of string, ink and wet wool.
    background: places/post_office.jpg
    music: february
    safe: true
    people:
      - name: Mrs Franking
        image: faces/franking/normal.png
        mark: flag.has_letter && !flag.franking_wrote
        talk: [{call: franking_talks}]
    actions:
      - label: Warm up by the fire
        do:
          - effect: fade
          - heal: all
          - say: Feeling returns to your toes, one at a time.
    exits:
      - {to: dead_letters, label: Down to the Dead Letter Office, when: flag.moss_joined}
      - {to: square, label: Out to the square, at: post_office_door}

events:
  opening:
    do:
      - say: In Little Hasp, nobody turns the calendar to March until the snow has gone. Today is the ninety-fourth of February.
      - sfx: counter_bell
      - say: {who: franking, text: "Pip. Every year, Spring writes to say that she is on her way. We take it up the mountain, and Winter packs her bags."}
      - say: {who: pip, face: surprised, text: "And this year she didn't write?"}
      - say: {who: franking, face: cross, text: "She wrote. It is in the book. It went out, it came back, and somebody filed it... downstairs."}
      - say: {who: pip, face: sad, text: "The Dead Letter Office? Things rustle down there."}
      - say: {who: franking, text: "Which is why Regulation Nine requires a large friend. Try Moss, at the glasshouse."}

  # She always knows what to do next.
  franking_talks:
    do:
      - if: flag.has_letter && !flag.franking_wrote
        then:
          - say: {who: franking, face: cross, text: '"Not known at this address." In frost. She has sent it back herself.'}
          - say: {who: franking, text: "One letter a year, and it tells her to go. I never thought of it like that. Wait there."}
          - say: She writes for some time, and blots it twice.
          - set: {flag.franking_wrote: true}
          - call: collect_letter
          - say: {who: franking, face: glad, text: "Others in the square may have something to say. Then take the lot up, by School Hill."}
          - end: true
      - if: "!flag.moss_joined"
        then:
          - say: {who: franking, text: "The glasshouse, Pip. Across the square and up the lane."}
          - end: true
      - if: "!flag.has_letter"
        then:
          - say: {who: franking, text: "Down you go. If anything asks you to fill in a form, don't."}
          - end: true
      - say: {who: franking, text: "Over School Hill, through the caves, and knock. We do not leave things with a neighbour."}

  collect_letter:
    do:
      - sfx: found
      - give: {item: kind_letter}
      - notice: "Letters for Winter: {item.kind_letter} of 3."

  returned_to_sender:
    do:
      - move: post_office
      - say: 'You wake by the post office fire. Somebody has tied a label to you: "Damaged in transit."'
