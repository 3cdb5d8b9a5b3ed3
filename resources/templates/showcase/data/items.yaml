items:
  bun:
    name: Hot Bun
    desc: Restores 35 HP. Doubles as a hand warmer.
    price: 8
    use: {anim: heal, effects: [{heal: 35}]}
  cocoa:
    name: Cocoa
    desc: Restores 12 MP.
    price: 10
    use: {anim: heal, effects: [{heal: 12, stat: mp}]}
  peppermint:
    name: Peppermint
    desc: Strong enough to wake a fallen friend.
    price: 14
    use: {scope: dead_ally, anim: heal, effects: [{revive: b.mhp / 2}]}
  elevenses:
    name: Elevenses
    desc: Restores 50 HP to everyone.
    price: 30
    use: {scope: all_allies, anim: heal, effects: [{heal: 50}]}

  umbrella: {name: Umbrella, desc: Post Office issue., kind: umbrella, slot: weapon, price: 10, stats: {atk: 2}}
  baguette: {name: January Baguette, desc: No longer food., kind: umbrella, slot: weapon, price: 40, stats: {atk: 6}}
  jumper: {name: Thick Jumper, desc: Itches in a reassuring way., kind: woollen, slot: armor, price: 24, stats: {def: 2, mdf: 2}}
  bottle: {name: Hot-Water Bottle, desc: Keeps off the sniffles., kind: charm, slot: accessory, price: 20, stats: {mdf: 2}, state_resist: {sniffles: 0}}

  # A key item cannot be sold or used up, so the story cannot be lost in a shop.
  stamp: {name: Rubber Stamp, desc: It says APPROVED., kind: key}
  letter: {name: Spring's Letter, desc: Warm to the touch., kind: key}
  kind_letter: {name: Kind Letter, desc: "For Winter, from somebody in town.", kind: key}
  snowdrop: {name: Snowdrop, desc: It flowers where one season meets the next., kind: key}

fusions:
  - {from: [bun, cocoa], to: elevenses, price: 0}

shops:
  bakery:
    name: Crumb's
    keeper: faces/crumb/glad.png
    greeting: If it's warm, I sell it.
    goods: [bun, cocoa, peppermint, baguette, jumper, bottle]
