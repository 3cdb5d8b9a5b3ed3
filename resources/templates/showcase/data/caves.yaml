locations:
  # A generated dungeon: each new game has floors of its own, which then stay the same.
  caves:
    name: The Ice Caves
    area: Level {var.floor}
    music: rounds/calm
    battle_background: places/caves.jpg
    encounters:
      rate: 0.06
      gauge: 0.15
      troops: [{troop: slush}, {troop: bats}]
    dungeon:
      wall: caves/wall.png
      door: caves/door.png
      floor_texture: caves/floor.png
      ceiling_texture: caves/ceiling.png
      darkness: 0.45
      generate:
        width: 11
        height: 11
        rooms: 2
        loops: 0.15
        start: S
        place:
          - {char: ">", far: true}
          - {char: "<", steps: 2}
          - {char: C}
          - {char: B, count: floor - 1}
      tiles:
        S: {start: true}
        ">":
          name: Steps up
          picture: props/steps.png
          size: 0.95
          mark: "#8fe6e0"
          trigger: look
          ask: Climb
          do:
            - if: var.floor < 2
              then:
                - dive: caves
                  floor: var.floor + 1
              else:
                - move: summit
        "<":
          name: Way out
          picture: props/ladder.png
          size: 1
          mark: "#fbf1de"
          trigger: look
          ask: Back to town
          do: [{move: town, at: caves}]
        C:
          name: Frozen hamper
          picture: props/chest.png
          solid: true
          mark: "#f0c060"
          once: true
          after: "."
          do:
            - sfx: found
            - give: {item: cocoa}
            - give: {item: peppermint}
            - notice: Found Cocoa and a Peppermint.
        B:
          name: Brazier
          picture: props/brazier.png
          solid: true
          mark: "#f2803c"
          do: [{call: tea_break}]
      # Roamers can be seen coming. They move when the party does.
      roamers:
        - name: Disagreeable Snowman
          picture: enemies/snowman.png
          mark: "#d9485a"
          move: chase
          every: 2
          troops: [{troop: snowman}]
        - name: Penguin
          picture: enemies/penguin.png
          size: 0.5
          mark: "#e58a9c"
          move: wander
          meet:
            - say: {who: Penguin, face: enemies/penguin.png, text: "If you see Madam, would you mention that we were expecting her down south in April? It's getting awfully mild."}
            - give: {item: bun}
            - notice: The penguin tips you a Hot Bun.

events:
  into_the_caves:
    trigger: enter
    location: caves
    once: true
    do:
      - say: {who: moss, text: "Look at that. She's done a fern on every wall, and no two alike. All the way up here, where nobody comes."}
      - say: {who: tuppence, text: Somebody's got too much time on her hands.}
      - say: {who: pip, face: sad, text: Yes. I think she has.}
