locations:
  # A map: the party travels along roads, from point to point.
  vale:
    name: The Vale
    music: ramble
    battle_background: places/meadow.jpg
    map:
      picture: places/vale.jpg
      unknown: named
      points:
        village: {at: [280, 470], to: green, start: true}
        mill:
          at: [380, 230]
          label: The Mill
          once: true
          do:
            - say: The miller has put by one bucket of rain. You carry it home without spilling much.
            - set: {var.water: var.water + 3}
            - sfx: found
            - notice: The inn has a little more water.
        bridge: {at: [650, 400], label: The Bridge}
        # While `when` is false the point is closed, and choosing it says the `locked` line.
        cistern:
          at: [1040, 250]
          to: cistern
          when: item.cistern_key > 0 && flag.rook_joined
          locked: You'll need Hester's key, and somebody to hold the light.
      roads:
        # `via` bends a road so that it follows the painted path.
        - {between: [village, mill], via: [[275, 390], [330, 320], [385, 265]]}
        - {between: [village, bridge], via: [[375, 480], [460, 450], [548, 412]]}
        - between: [bridge, cistern]
          via: [[755, 420], [860, 440], [960, 415], [1000, 360], [1015, 298]]
          steps: 2
          encounters: {rate: 0.4, troops: [{troop: puddles}]}

music:
  songs:
    ramble: {name: A Ramble, file: music/ramble.ogg}
