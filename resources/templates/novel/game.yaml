schema_version: 5
# Saves are kept under the id, so give your game its own before anyone plays it.
id: the_nine_forty
title: The Nine-Forty
subtitle: Half an hour on a platform
screen: {width: 1280, height: 720}

# The game is written in English. lang/ja.yaml translates it, line by line.
language: en
languages: [en, ja]

title_background: pictures/viaduct.jpg
title_text: {size: 80, color: "#fff5d6", edge: "#161a3c"}
title_music: waltz

start:
  location: platform
  event: arrival
  party: [you]

ui:
  # Lines appear in a band, with standing pictures above it.
  message: novel
  profiles: true

# What the player can see again from the title screen, once it has been seen in the story.
gallery:
  cgs:
    - {title: The viaduct, file: pictures/viaduct.jpg}
  scenes:
    - {id: two_tickets, title: Two tickets, event: two_tickets, flag: saw_tickets, background: places/dusk.jpg, picture: places/dusk.jpg}
