schema_version: 5
# Saves are kept under the id, so give your game its own before anyone plays it.
id: the_dukes_will
title: The Duke's Will
subtitle: One island, three heirs
language: en
screen: {width: 1280, height: 720}

title_background: places/castle.jpg
title_figures:
  - {file: faces/bram/normal.png, x: 0.87, height: 0.78}
  - {file: faces/ida/normal.png, x: 0.14, height: 0.8}
title_text: {size: 80, tracking: 0.04, color: "#fffaf0", edge: "#2f4a5f"}
title_music: march

start:
  location: isle
  event: the_will
  # Generals are actors. Only those in the party can be given orders.
  party: [ida, bram]
  gold: 40

terms:
  currency: crowns

campaign:
  location: isle
  player: heron
  turns: 10
  # How many orders the player can give in a turn.
  actions: 2
  win: faction.heron.regions >= 4 && region.crakehall.owner == 'heron'
  won: victory
  lost: defeat
  on_turn: taxes
  defeat: {out: 1}
  generals:
    ida: {troops: 420, might: 4, skills: [charge], army: blue}
    bram: {troops: 320, might: 2, skills: [second_helpings], army: blue}

  # In an order, `general` and `target` are the ones that the player picked.
  orders:
    march:
      label: March
      general: ready
      generals: 2
      target: border
      march: true
      # Shows the clash on a screen of its own.
      fight: clash_view
      on_win:
        - say: {who: ida, face: glad, text: "{target.name} is ours. Wipe your feet, everyone."}
      on_lose:
        - say: {who: bram, text: We'll call that a scouting trip.}
      on_draw:
        - say: {who: bram, text: "They held, but there are fewer of them to do it next time."}
    draft:
      label: Draft (20 crowns)
      when: gold >= 20
      general: any
      do:
        - gold: -20
        - set: {general.troops: general.troops + 160}
        - notice: "{general.name} now leads {general.troops}."
    develop:
      label: Develop
      target: own
      do:
        - set: {target.wealth: target.wealth + 6}
        - notice: "{target.name} now pays {target.wealth} crowns a turn."

  clash:
    rounds: 6
    # One strike of unit `a` on unit `b`.
    hit: a.troops * (0.16 + a.might / 100) * (0.8 + rand() * 0.4)
    garrison: 0.2
    # A skill is used once a unit has waited `charge` rounds.
    skills:
      charge: {label: Heron's Dive, charge: 3, power: a.troops * 0.3, all: true, cutin: true}
      second_helpings: {label: Second Helpings, charge: 3, heal: a.max * 0.2, power: a.troops * 0.15}
      tantrum: {label: Tantrum, charge: 3, power: a.troops * 0.3, foes: [crake]}
    # A region's `terrain` picks the background, and a leader's `army` the soldiers.
    backgrounds: {field: places/field.jpg, forest: places/forest.jpg, castle: places/castle.jpg}
    armies:
      blue: [soldiers/blue.png]
      red: [soldiers/red.png]
      green: [soldiers/green.png]
    soldiers: {player: soldiers/blue.png, foe: soldiers/brown.png}
