locations:
  summit:
    name: The Top of the Mountain
    desc: One cottage, one light, and no footprints but yours.
    background: places/summit.jpg
    music: tea
    safe: true
    on_enter: [{set: {flag.reached_summit: true}}]
    actions:
      - label: Knock
        mark: true
        do:
          - sfx: knock
          - if: flag.doorman_beaten
            then: [{move: parlour}]
            else: [{call: doorman}]
      - label: Stop for tea
        do: [{call: tea_break}]
    exits:
      - {to: town, label: Sledge down to town, at: square}

  parlour:
    name: Winter's Parlour
    background: places/parlour.jpg
    music: tea
    on_enter:
      - if: "!flag.had_tea"
        then: [{call: confession}]
      - call: delivery

events:
  doorman:
    do:
      - say: {who: The Doorman, face: enemies/doorman.png, text: Madam is not at home. She has just told me so herself.}
      - choice:
          - label: It has to be signed for.
            do:
              - battle: doorman
                on_win:
                  - set: {flag.doorman_beaten: true}
                  - say: {who: The Doorman, face: enemies/doorman.png, text: Thank goodness. Do go in. She has laid a second cup every day for nine hundred years.}
                  - move: parlour
          - label: Come back later.

  confession:
    do:
      - stand: {who: winter, face: cross, at: right, enter: fade}
      - stand: {who: pip, at: left, enter: slide}
      - say: {who: winter, face: cross, text: You have dented my bear. I suppose you had better have some tea.}
      - say: She pours. It lands in the cup with a clink.
      - id: tea
        choice:
          - id: drank
            label: Lick it politely.
            do:
              - effect: {name: freeze, who: pip}
              - say: {who: pip, face: glad, text: It'th lovely.}
              - say: {who: winter, face: surprised, text: "Is it? Nobody has ever tried it."}
          - id: asked
            label: Ask why she sent the letter back.
            do:
              - effect: {name: tilt, who: winter}
              - say: {who: winter, face: cross, text: Straight to business. How like the Post Office.}
      - say: {who: winter, text: 'I know what it says. They are all on the mantelpiece. "Dear Winter, nearly there, you can go now."'}
      - say: {who: winter, face: sad, text: "So I go. And as I go down the far side of the mountain, I can hear you all cheering."}
      - effect: {name: shrink, who: winter}
      - say: {who: winter, face: sad, text: "She is my own sister, and I have never seen her face. I thought that, just once, I would not be told."}
      - set: {flag.had_tea: true}

  # Nothing is lost by leaving: the player may go back for what opens the other endings.
  delivery:
    do:
      - stand: {who: winter, face: sad, at: right}
      - stand: {who: pip, at: left}
      - prompt: Winter looks at your postbag.
        choice:
          - label: Give her the town's three letters.
            when: item.kind_letter >= 3
            do: [{call: ending_postcard}]
          - label: Show her the snowdrop.
            when: item.snowdrop > 0
            do: [{call: ending_sisters}]
          - label: Ask her to sign for the letter.
            do: [{call: ending_signed}]
          - label: Say that you'll be back.
            do:
              - say: {who: winter, face: surprised, text: "Back? People don't, as a rule."}
              - stand: none
              - move: summit
              - if: item.kind_letter < 3
                then:
                  - say: {who: tuppence, text: "One letter a year is rubbish. Doesn't anybody in town like her? We should ask."}
              - if: item.snowdrop == 0
                then:
                  - say: {who: moss, text: There's something in my cold frame that she ought to see.}
