locations:
  quay:
    name: The Quay
    desc: Wet stone, empty moorings, and a tower with no light in it.
    background: places/quay.png
    people:
      - name: Maris
        talk:
          - if: item.lamp_oil > 0
            then:
              - say: {who: maris, face: glad, text: You have the oil. Now run!}
            else:
              - call: oil_for_sale
    exits:
      - {to: inn, label: Into the Drowned Bell}
      - {to: causeway, label: Out along the causeway}

  inn:
    name: The Drowned Bell
    desc: The fire is low. The keeper of the lamp sits beside it, one foot on a stool.
    background: places/inn.png
    people:
      - name: Odo
        talk:
          - if: flag.has_promised
            then:
              - say: {who: odo, face: glad, text: A hundred and twelve steps. Mind the ninth.}
              - end: true
          - say: {who: odo, text: "Forty years I never missed a night, and then I step on a crab."}
          - choice:
              - label: I'll light it for you.
                do:
                  - say: {who: odo, face: glad, text: Then take the key. Maris will have oil.}
                  - give: {item: tower_key}
                  - set: {flag.has_promised: true}
              - label: Is the crab all right?
                do:
                  - say: {who: odo, text: The crab is thriving.}
    exits:
      - {to: quay, label: Back to the quay}

  causeway:
    name: The Causeway
    desc: The tide is coming in on both sides.
    background: places/causeway.png
    actions:
      - label: Try the tower door
        when: item.tower_key == 0
        do:
          - say: {who: wren, text: Locked. Odo keeps the key on him.}
    exits:
      # The locked exit: it is offered only to someone who holds the key.
      - {to: lamp_room, label: Unlock the tower, when: item.tower_key > 0}
      - {to: quay, label: Back to the quay}

  lamp_room:
    name: The Lamp Room
    desc: Glass on every side, and beyond it the dark.
    background: places/lamp_room.png
    actions:
      - label: Light the lamp
        do:
          - if: item.lamp_oil > 0
            then:
              - take: {item: lamp_oil}
              - call: boats_come_home
            else:
              - say: {who: wren, text: The wick is dry. I need oil.}
    exits:
      - {to: causeway, label: Down the stairs}

events:
  dusk:
    do:
      - say: Dusk. Nine boats are still out, and the harbour lamp has not been lit.
      - say: {who: wren, text: Father's is one of them. Where is Odo?}

  oil_for_sale:
    do:
      - say: {who: maris, text: "Oil is five pence a flask. You have {gold}."}
      - choice:
          - label: Pay her.
            when: gold >= 5
            do:
              - gold: -5
              - give: {item: lamp_oil}
          - label: It's for the harbour lamp.
            when: flag.has_promised
            do:
              - say: {who: maris, face: glad, text: Put your money away. My sister is out there too.}
              - give: {item: lamp_oil}
          - label: Not now.

  boats_come_home:
    do:
      - image: places/lamp_lit.png
      - say: The flame stands up. Far out, one sail turns toward it, and then another.
      - say: {who: wren, face: glad, text: "Seven, eight... nine."}
      - clear: true
