locations:
  dead_letters:
    name: The Dead Letter Office
    music: rounds/calm
    battle_background: places/cellar.jpg
    encounters:
      # With a gauge, the chance grows with each step since the last battle.
      rate: 0.08
      gauge: 0.2
      troops:
        - {troop: demands, weight: 2}
        - {troop: parcel}
        - {troop: mixed_post, when: actor.pip.level >= 2}
    dungeon:
      wall: cellar/wall.png
      door: cellar/door.png
      floor_texture: cellar/floor.png
      ceiling_texture: cellar/ceiling.png
      darkness: 0.6
      map: |
        ###########
        #US..#a#.R#
        ####.#...##
        #b...D.#.c#
        ##.###.####
        #C.###X####
        #####B..###
        #######T###
        ###########
      tiles:
        S: {start: true, facing: east}
        U:
          name: Ladder
          picture: props/ladder.png
          size: 1
          solid: true
          mark: "#fbf1de"
          do: [{move: post_office}]
        a:
          <<: &sack {name: Mailbag, picture: props/sack.png, solid: true, mark: "#c9a878"}
          do:
            - say: '"To the man with the dog. You know why." There is no address.'
        b:
          <<: *sack
          do:
            - say: '"Dear Moon, are you following me? Love, Aubrey (4)."'
            - set: {flag.knows_about_moon: true}
        c:
          <<: *sack
          do:
            - say: Eleven letters of complaint about letters going missing.
        C:
          name: Lost property
          picture: props/chest.png
          solid: true
          mark: "#f0c060"
          once: true
          after: "."
          do:
            - sfx: found
            - give: {item: jumper}
            - say: A thick jumper, posted to someone who has since grown. Put it on from the menu.
        R:
          name: Clerk's desk
          picture: props/desk.png
          solid: true
          mark: "#f0c060"
          # Not `once`, which is spent even if the battle is lost, and the stamp with it.
          when: item.stamp == 0
          do:
            - say: You reach for the rubber stamp. The in-tray growls.
            - battle: mixed_post
              on_win:
                - sfx: found
                - give: {item: stamp}
                - say: {who: pip, face: surprised, text: The APPROVED stamp! It's never been used.}
        # This door is a tile of its own until the flag is set, and then a plain door.
        X:
          name: Taped door
          look: door
          picture: cellar/taped_door.png
          size: 1
          solid: true
          when: "!flag.approved"
          else: D
          mark: "#c9463f"
          do:
            - if: item.stamp > 0
              then:
                - effect: shake
                - say: You stamp the door. It has waited a long time to hear that, and swings open.
                - set: {flag.approved: true}
              else:
                - say: 'A notice: "This door may not be opened until approved."'
        B:
          name: Brazier
          picture: props/brazier.png
          solid: true
          mark: "#f2803c"
          do: [{call: tea_break}]
        T:
          name: Red Tape
          picture: enemies/tape.png
          size: 0.85
          solid: true
          when: "!flag.has_letter"
          mark: "#d9485a"
          do: [{call: red_tape}]

events:
  tea_break:
    do:
      - heal: all
      - say: Moss has the kettle on before you can ask. Everyone feels better.

  red_tape:
    do:
      - say: Something has wound itself around a small green envelope, several thousand times.
      - say: {who: Red Tape, face: enemies/tape.png, text: "To release an item, submit Form 12. To obtain Form 12, submit Form 12."}
      - choice:
          - label: Cut through it.
            do:
              - battle: tape
                on_win: [{call: letter_found}]
          - label: Come back later.

  letter_found:
    do:
      - sfx: found
      - give: {item: letter}
      - set: {flag.has_letter: true}
      - say: The envelope is warm, and smells of rain. It says, "Winter, The Top of the Mountain."
      - say: {who: moss, text: Something's written across it. Looks like frost.}
      - say: {who: pip, text: Mrs Franking had better see this.}
      - move: post_office
