locations:
  # A dungeon, seen through the party's eyes.
  cistern:
    name: The Old Cistern
    battle_background: places/cavern.jpg
    encounters:
      # The chance of a battle on each step.
      rate: 0.1
      troops:
        - {troop: puddles, weight: 2}
        - {troop: bat_and_puddle}
    dungeon:
      wall: dungeon/wall.png
      door: dungeon/door.png
      floor_texture: dungeon/floor.png
      ceiling_texture: dungeon/ceiling.png
      # "#" is wall, "." floor and "D" a door. Every other letter is one of the tiles below.
      map: |
        #########
        #US...#C#
        ###.#.#.#
        ###.#...#
        ###D#####
        #B.....K#
        #########
      tiles:
        S: {start: true, facing: east}
        U:
          name: Ladder
          picture: dungeon/ladder.png
          size: 1
          solid: true
          mark: "#fbf1de"
          do: [{move: vale}]
        C:
          name: Chest
          picture: dungeon/chest.png
          solid: true
          mark: "#f0c060"
          once: true
          after: "."
          do:
            - sfx: found
            - give: {item: oilskin}
            - say: An oilskin, hardly worn. Put it on from the menu.
        B:
          name: Brazier
          picture: dungeon/brazier.png
          solid: true
          mark: "#f2803c"
          do:
            - heal: all
            - say: You dry your socks, and feel ready for anything.
        K:
          name: Something large
          picture: enemies/toad.png
          size: 0.9
          solid: true
          mark: "#d9485a"
          do: [{call: audience}]

events:
  audience:
    do:
      - say: A toad the size of a haystack is sitting in the mouth of the pipe. It fits him exactly.
      - say: {who: tamsin, face: cross, text: You're sitting on our water.}
      - say: {who: King Bufo, face: enemies/toad.png, text: We are sitting on our throne. It has a delightful bubbling action.}
      - choice:
          - label: Then we'll have to move you.
            do:
              - battle: king
                on_win: [{call: ending}]
          - label: We'll come back later.

  ending:
    do:
      - effect: shake
      - say: The king comes out of the pipe like a cork. Far below, something says "glup".
      - set: {var.water: 10}
      - image: places/green.jpg
      - say: By evening every kettle in Nether Dabble is singing. The king is given the duck pond, and calls it his summer palace.
      - image: ""
      - say: {who: rook, face: glad, text: None of the books mentioned that.}
      - say: {who: tamsin, face: glad, text: Write a twelfth. After tea.}
      - clear: true
