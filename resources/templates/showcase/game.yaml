schema_version: 5
# Saves are kept under the id, so give your game its own before anyone plays it.
id: spring_is_late
title: Spring Is Late
subtitle: A special delivery
screen: {width: 1280, height: 720}
language: en
languages: [en, ja]

title_background: places/slope.jpg
title_figures:
  - {file: faces/moss/normal.png, x: 0.9, height: 0.8}
  - {file: faces/tuppence/glad.png, x: 0.77, height: 0.74}
  - {file: faces/pip/glad.png, x: 0.14, height: 0.82}
title_text: {size: 88, tracking: 0.04, color: "#fffaf0", edge: "#44508f"}
title_music: february

start:
  location: post_office
  event: opening
  party: [pip]
  gold: 20
  items: {bun: 2}

terms:
  # Terms are not translated, so this one is a sign.
  currency: p

ui:
  message: novel
  profiles: true
  window: "#262a55e6"
  border: "#c9d6f7"
  accent: "#f2b544"

meters:
  - label: Letters for Winter
    value: item.kind_letter
    max: 3
    color: "#e58a9c"
    when: flag.has_letter && (location == 'post_office' || location == 'square' || location == 'summit')

# Nobody loses this game. A beaten party wakes up at the post office.
game_over:
  event: returned_to_sender

battle:
  critical: a.luk / 100
  escape: 0.7
  retry: true
  music: rounds/battle

gallery:
  cgs:
    - {title: The first of March, file: pictures/thaw.jpg}
    - {title: Snow on blossom, file: pictures/sisters.jpg}
    - {title: Wish you were here, file: pictures/postcard.jpg}
  scenes:
    - {id: confession, title: Tea with Winter, event: confession, flag: had_tea, background: places/parlour.jpg, picture: places/parlour.jpg, music: tea}

campaign:
  location: hill
  player: lower_school
  actions: 2
  # Winning or losing a campaign ends the game, and this war is only one chapter: the event
  # `armistice` ends it. `win` holds only for `sim campaign`, which does not play the story.
  win: region.fort.owner == 'lower_school' && !flag.at_war
  lose: false
  on_turn: new_turn
  generals:
    pip: {troops: 40, might: 2, skills: [second_post], army: red}
    moss: {troops: 36, might: 1, skills: [cocoa_round], army: purple}
    tuppence: {troops: 50, might: 5, skills: [down_the_neck], army: purple}
  orders:
    charge:
      label: Charge
      general: ready
      generals: 3
      target: border
      march: true
      fight: clash_view
      on_win:
        - say: {who: tuppence, face: glad, text: Ours! No take-backs!}
      on_lose:
        - say: {who: moss, face: sad, text: Everyone's gone in to change their socks. We'd best call for more.}
      on_draw:
        - say: {who: tuppence, face: cross, text: They're wobbling. Once more!}
    recruit:
      label: Knock on doors
      general: any
      do:
        - set: {general.troops: general.troops + 10 + faction.lower_school.regions * 4}
        - notice: More are allowed out to play. That makes {general.troops}.
    stockpile:
      label: Roll snowballs
      when: var.snowballs < 3
      do:
        - set: {var.snowballs: var.snowballs + 1}
        - notice: The heap grows. Everyone throws harder.
  clash:
    rounds: 6
    per_soldier: 6
    garrison: 0.1
    capture: 0
    hit: "a.troops * (0.16 + a.might / 100 + (a.player ? var.snowballs * 0.02 : 0)) * (0.8 + rand() * 0.4)"
    skills:
      second_post: {label: Second Post, charge: 3, power: a.troops * 0.25, all: true, cutin: true}
      cocoa_round: {label: Cocoa All Round, charge: 2, heal: a.max * 0.15, power: a.troops * 0.15}
      down_the_neck: {label: Down the Neck, charge: 3, power: a.troops * 0.45, cutin: true}
      descant: {label: Descant, charge: 3, power: a.troops * 0.2, all: true, foes: [enid]}
      taking_names: {label: Taking Names, charge: 3, power: a.troops * 0.3, foes: [aubrey]}
    backgrounds: {slope: places/slope.jpg, fort: places/fort.jpg}
    armies:
      red: [soldiers/red.png]
      purple: [soldiers/purple.png]
      green: [soldiers/green.png]
      orange: [soldiers/orange.png]
    soldiers: {player: soldiers/purple.png, foe: soldiers/green.png}
