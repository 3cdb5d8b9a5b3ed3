items:
  tonic:
    name: Tonic
    desc: Restores 25 HP. Tastes as though it should.
    price: 8
    use: {anim: heal, effects: [{heal: 25}]}
  mint:
    name: Mint
    desc: Restores 8 MP.
    price: 6
    use: {anim: heal, effects: [{heal: 8, stat: mp}]}
  cordial:
    name: Mint Cordial
    desc: Restores 40 HP to everyone.
    price: 24
    use: {scope: all_allies, anim: heal, effects: [{heal: 40}]}
  cistern_key: {name: Cistern Key, desc: The label says "Shed"., kind: key}

  # A `slot` makes an item equipment. Each class lists the kinds that it can wear.
  poker: {name: Poker, desc: Borrowed from the inn., kind: blade, slot: weapon, price: 6, stats: {atk: 2}}
  sword: {name: Second-Best Sword, desc: Nobody knows who has the best., kind: blade, slot: weapon, price: 28, stats: {atk: 5}}
  oilskin: {name: Oilskin, desc: Its wearer never gets soggy., kind: coat, slot: armor, price: 24, stats: {def: 3}, state_resist: {soggy: 0}}
  horseshoe: {name: Horseshoe, desc: Lucky for all but the horse., kind: charm, slot: accessory, price: 14, stats: {luk: 12}}

fusions:
  - {from: [tonic, mint], to: cordial, price: 2}
