events:
  arrival:
    do:
      - say: Ten past nine, on the longest day of the year. You have carried her suitcase all the way from the village.
      # `stand` places a picture. Without it, pictures come and go with the speakers.
      - stand: {who: noor, at: center, enter: fade}
      - say: {who: noor, text: "You can put it down now. It won't leave without me."}
      # A choice with an id is remembered: see `chose.suitcase` below.
      - id: suitcase
        choice:
          - id: joke
            label: What's in it, the telescope?
            do:
              - effect: {name: hop, who: noor}
              - say: {who: noor, face: glad, text: "Only the manuals. And one sock, for emergencies."}
          - id: truth
            label: I don't want to put it down.
            do:
              - say: {who: noor, face: surprised, text: Oh.}
              - effect: {name: shrink, who: noor}
              - say: {who: noor, face: sad, text: "Well. Hold on to it a bit longer, then."}
      - stand: none

  two_tickets:
    do:
      - stand: {who: abel, at: right, enter: slide}
      - say: {who: abel, face: cross, text: The railway does not discuss its passengers.}
      - say: {who: abel, text: It certainly would not mention that a young lady bought two tickets this morning.}
      - effect: {name: nod, who: abel}
      - say: {who: abel, face: glad, text: Or that she has been holding one of them in her pocket ever since.}
      - set: {flag.saw_tickets: true}
      - stand: none

  departure:
    do:
      - say: You talk about nothing much until the stars are out. Then the rails begin to hum.
      # This plays assets/sfx/chime.ogg.
      - sfx: chime
      - effect: shake
      - stand: {who: noor, at: left, enter: fade}
      - stand: {who: abel, at: right, enter: slide}
      - say: {who: abel, text: "The nine-forty, for the coast! One minute only!"}
      - if: chose.suitcase == 'truth'
        then:
          - say: {who: noor, face: sad, text: You still haven't put it down.}
        else:
          - say: {who: noor, face: sad, text: Go on. Say something funny. Quickly.}
      - prompt: The door is open.
        choice:
          # Only a player who talked to Mr Abel is offered this.
          - label: What's in your pocket, Noor?
            when: flag.saw_tickets
            do: [{call: ending_together}]
          - label: I'll write every week.
            do: [{call: ending_letters}]

  ending_together:
    do:
      - effect: {name: hop, who: noor}
      - say: {who: noor, face: surprised, text: Mr Abel!}
      - say: {who: abel, face: glad, text: The railway regrets nothing.}
      - say: {who: noor, face: glad, text: "It's a return. In case you hate the sea. You won't hate the sea."}
      - stand: none
      - effect: flash
      # A full-screen picture. Showing it opens it in the gallery.
      - image: {file: pictures/viaduct.jpg, fit: cover, fade: 1}
      - say: The nine-forty leaves at nine forty-two, for the first time in thirty years. You have no luggage at all.
      - say: She names the stars for you, all the way to the coast.
      - clear: true

  ending_letters:
    do:
      - say: {who: noor, face: glad, text: You'll write twice and then send a drawing of a cow.}
      - stand: {who: noor, leave: slide}
      - say: {who: abel, text: You can see it cross the viaduct from the end of the platform. I generally do.}
      - stand: none
      - image: {file: pictures/viaduct.jpg, fit: cover, fade: 1}
      - say: Three lit carriages, very small. In the last one, somebody is waving a scarf.
      - say: You write that night. It takes four pages, and there is only one cow.
      - clear: true
