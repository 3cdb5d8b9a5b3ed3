# One way to win. Play it after a change, to see that the game can still be won.
version: 1
family: story
seed: 1
steps:
  - pick: March
  - choose: Ida (420)
  - choose: With Bram (320)
  - choose: Set out
  - choose: Hushwood (160)
  - expect: region.hushwood.owner == 'heron'
  - pick: Develop
  - choose: Hushwood (142)
  - pick: End turn
  - pick: Draft (20 crowns)
  - choose: Ida (337)
  - pick: Draft (20 crowns)
  - choose: Bram (234)
  - pick: End turn
  - pick: Draft (20 crowns)
  - choose: Ida (497)
  - pick: March
  - choose: Ida (657)
  - choose: With Bram (394)
  - choose: Set out
  - choose: High Pass (330)
  - pick: End turn
  - pick: Draft (20 crowns)
  - choose: Bram (273)
  - pick: March
  - choose: Ida (504)
  - choose: With Bram (433)
  - choose: Set out
  - choose: Crakehall (635)
  - expect: cleared
