version: 1
family: terrain
state:
  legend:
    "+": {terrain: door}
    X: {terrain: doorLocked}
    s: {terrain: straw}
    w: {terrain: cistern}
    i: {terrain: ivy}
    k: {terrain: casks}
    o: {hazard: oil}
    "*": {hazard: rime}
    r: {creature: rat}
    m: {creature: mould}
  map: |
    #####################
    #kk.....#...www...kk#
    #k..ss..#...www....k#
    #...ss..#....w...r..#
    #..@....+...........#
    #.......#..**...oo..#
    #.......#...*...oo..#
    ####i#########X######
    #.......#...........#
    #.ss..m.#..kk...kk..#
    #####################
steps:
  - walk: [7, 4]
  - interact: [8, 4]
  - expect: terrain(8, 4) == 'doorOpen' && sees(9, 4)
  - cast: {at: [5, 3], elements: [fire]}
  - expect: terrain(5, 3) == 'floor' && holds(5, 3, 'smoke')
