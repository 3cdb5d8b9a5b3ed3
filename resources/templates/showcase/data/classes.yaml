classes:
  postie:
    name: Postie
    stats: {mhp: 36 + level * 8, mmp: 7 + level * 2, atk: 6 + level * 2, def: 4 + level, mat: 3, mdf: 3 + level, agi: 8 + level, luk: 8}
    exp_for: &curve (level - 1) * level * 10
    equip: [umbrella, woollen, charm]
    skills: [{skill: first_class}, {level: 4, skill: circular}]
    start_sp: 1
    # A node takes its name from its skill, and adds its stats at each level.
    tree:
      - {skill: first_class, stats: {atk: 1}, max: 4, col: 0, row: 0}
      - {skill: second_wind, stats: {mhp: 5, agi: 1}, max: 4, col: 1, row: 0}
      - {skill: good_dog, stats: {def: 2}, max: 2, requires: [{node: second_wind, level: 2}], col: 1, row: 1}
    ai:
      - {use: circular, when: foes.alive >= 2, priority: 2}
      - {use: first_class, when: boss.boss || self.mp_rate > 0.5, target: lowest_hp, priority: 1}
      - {use: attack, target: lowest_hp}
  gardener:
    name: Gardener
    stats: {mhp: 42 + level * 9, mmp: 12 + level * 3, atk: 6 + level * 1.5, def: 5 + level, mat: 6 + level * 2, mdf: 5 + level, agi: 4 + level, luk: 4}
    exp_for: *curve
    equip: [woollen, charm]
    sp: 0
    skills: [{skill: flask}, {level: 2, skill: bonfire}]
    ai:
      - {use: flask, when: allies.min_hp_rate < 0.5, target: ally_lowest_hp_rate, priority: 2}
      - {use: bonfire, when: self.mp_rate > 0.5, priority: 1}
      - {use: attack, target: lowest_hp}
  general:
    name: General
    stats: {mhp: 24 + level * 6, mmp: 8 + level * 2, atk: 5 + level * 2, def: 3 + level, mat: 4, mdf: 4 + level, agi: 12 + level, luk: 15}
    exp_for: *curve
    equip: [woollen, charm]
    sp: 0
    skills: [{skill: volley}, {skill: pep_talk}]
    ai:
      - {use: pep_talk, when: boss.boss && allies.with_bold == 0, priority: 2}
      - {use: volley, when: boss.boss || self.mp_rate > 0.5, priority: 1}
      - {use: attack, target: lowest_hp}
  neighbour:
    name: Neighbour
    stats: {mhp: 1, mmp: 0, atk: 0, def: 0, mat: 0, mdf: 0, agi: 0, luk: 0}
    exp_for: *curve
