schema_version: 5
# Saves are kept under the id, so give your game its own before anyone plays it.
id: my_game
title: My Game
language: en
screen: {width: 1280, height: 720}
title_background: places/meadow.jpg

start:
  location: meadow
  event: opening
  party: [hero]
