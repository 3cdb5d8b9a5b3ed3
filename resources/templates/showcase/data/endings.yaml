events:
  ending_signed:
    do:
      - say: {who: pip, face: sad, text: "I'm sorry. There are four hundred seedlings, and a girl who needs to be ten."}
      - say: {who: winter, text: "Yes. Of course there are. Where do I sign?"}
      - if: chose.tea == 'drank'
        then:
          - say: {who: winter, face: glad, text: Come earlier next year. I shall try making it warm.}
      - stand: {who: winter, leave: fade}
      - call: thaw
      - say: Everybody cheers, except Pip, who is looking at the receipt. The signature is the loveliest fern, and it is melting.
      - say: That night she starts a letter. It begins, "Dear Winter, it is only eight months now."
      - clear: true

  ending_postcard:
    do:
      - say: {who: pip, face: glad, text: "Actually, there are four today."}
      - effect: {name: hop, who: winter}
      - say: {who: winter, face: surprised, text: "Four? Are they complaints?"}
      - say: She reads about the bakery window, and about Edith. Mrs Franking's says, "I like the quiet. I can hear the letters drop."
      - say: Something drips on the tablecloth.
      - say: {who: winter, face: glad, text: "It is only the thaw. Give me that pen. One cannot be missed, I suppose, unless one goes away."}
      - call: thaw
      - image: {file: pictures/postcard.jpg, fit: cover, fade: 1}
      - say: In June a postcard comes, cold to the touch. "Penguins well. Bear sunburnt. Back in November. Do write."
      - say: They do. Pip has to ask for a bigger bag.
      - clear: true

  ending_sisters:
    do:
      - say: {who: pip, text: "It takes the last of the frost and the first of the sun. You and she make them together, every year."}
      - say: {who: winter, face: surprised, text: "I made this? But I have always gone by then."}
      - say: {who: pip, text: "It says you can go. It doesn't say you must. Have you ever turned one over?"}
      - say: She opens the letter and turns it over. "P.S. Or wait for me?" She takes down another, and another. It is on all nine hundred.
      - effect: {name: fade, color: "#ffffff", hold: 0.6}
      - music: {song: thaw, fade: 2}
      - sfx: knock
      - stand: {who: pip, leave: fade}
      - stand: {who: spring, at: left, enter: slide}
      - say: {who: spring, face: glad, text: "Sorry, sorry, there were lambs. Oh! You waited! You're so TALL!"}
      - say: {who: winter, face: glad, text: You are sixty-six days late. Sit down. There is a cup for you.}
      - stand: none
      - image: {file: pictures/sisters.jpg, fit: cover, fade: 1.5}
      - say: Tuppence turns ten. The seedlings go out. And every year since, for one afternoon, it snows on the cherry blossom.
      - say: Nobody in Little Hasp complains. They know that it is only two sisters, catching up.
      - clear: true

  thaw:
    do:
      - stand: none
      - music: {song: thaw, fade: 2}
      - image: {file: pictures/thaw.jpg, fit: cover, fade: 1.5}
      - say: By morning every gutter in Little Hasp is singing. It is the first of March, and tomorrow somebody will be ten.
