enemies:
  puddle:
    name: Cross Puddle
    image: enemies/puddle.png
    scale: 0.7
    stats: {mhp: 22, mmp: 0, atk: 6, def: 2, mat: 6, mdf: 2, agi: 4, luk: 0}
    exp: 6
    gold: 4
    drops: [{item: mint, chance: 0.3}]
    ai: [{use: attack, weight: 2}, {use: splash}]
  bat:
    name: Damp Bat
    image: enemies/bat.png
    scale: 0.8
    stats: {mhp: 26, mmp: 0, atk: 8, def: 3, mat: 2, mdf: 2, agi: 13, luk: 5}
    # Above 1 is a weakness.
    resist: {fire: 1.5}
    exp: 10
    gold: 6
  king:
    name: King Bufo
    title: Stopper of Springs
    image: enemies/toad.png
    scale: 1.2
    boss: true
    level: 4
    stats: {mhp: 125, mmp: 0, atk: 11, def: 5, mat: 10, mdf: 4, agi: 5, luk: 0}
    exp: 60
    gold: 50
    # Of the rules that hold, those of the highest priority are drawn from by weight.
    ai:
      - {use: belly_flop, when: turn % 3 == 0, priority: 1, say: Make way for Us!}
      - {use: attack, weight: 2}
      - {use: splash}

# A troop is who turns up to one battle.
troops:
  puddles: {name: Two puddles, members: [puddle, puddle]}
  bat_and_puddle: {name: A bat and a puddle, members: [bat, puddle]}
  king:
    name: King Bufo
    members: [king]
    can_escape: false
    events:
      - when: boss.hp_rate < 0.5
        do:
          - say: {who: rook, text: He's working loose! Keep going!}
