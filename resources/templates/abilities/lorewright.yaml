version: 1
families:
  abilities:
    player: Warden
    # The game's animations raise events. Here they come by themselves, after this many seconds.
    event_delay: 0.25
    # Formulas that stand in for the game's code.
    calculators:
      ExecCalc_Armoured:
        Health: -max(1, source.Might - target.Armour)
