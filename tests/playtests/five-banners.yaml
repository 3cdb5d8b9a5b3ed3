version: 1
family: story
seed: 1
steps:
  - order: {id: develop, target: vale}
  - order: {id: draft, general: corin}
  - order: {id: attack, general: corin, with: [hilde], target: ford}
  - end_turn
  - order: {id: develop, target: vale}
  - order: {id: draft, general: corin}
  - end_turn
  - choose: Take her in
  - order: {id: develop, target: vale}
  - order: {id: draft, general: corin}
  - order: {id: draft, general: corin}
  - order: {id: attack, general: corin, with: [hilde, sable], target: cross}
  - end_turn
  - order: {id: develop, target: vale}
  - order: {id: draft, general: corin}
  - order: {id: draft, general: corin}
  - order: {id: attack, general: corin, with: [hilde, sable, vessa], target: cross}
  - end_turn
  - order: {id: develop, target: vale}
  - order: {id: draft, general: corin}
  - order: {id: draft, general: corin}
  - order: {id: attack, general: corin, with: [hilde, sable, vessa], target: hill}
  - end_turn
  - choose: Accept the truce
  - order: {id: develop, target: vale}
  - order: {id: draft, general: corin}
  - order: {id: draft, general: corin}
  - order: {id: attack, general: corin, with: [hilde, sable, vessa], target: well}
  - expect: cleared && faction.crown.regions == 5
