# A small game to try things on: four places, a choice and a locked door.
schema_version: 3
id: lamplight
title: Lamplight
title_background: places/causeway.png
language: en
screen: {width: 960, height: 540}

start:
  location: quay
  event: dusk
  party: [wren]
  gold: 6

terms:
  currency: pence
