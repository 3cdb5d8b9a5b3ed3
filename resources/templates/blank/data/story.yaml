# Every file in this folder is read, so split your game into as many as you like.
locations:
  meadow:
    name: The Meadow
    # Pictures are named from the assets folder.
    background: places/meadow.jpg
    actions:
      - label: Follow the road
        do:
          # This ends the game as won.
          - clear: true

events:
  opening:
    do:
      - say: It is a fine morning, and nothing has happened yet.
