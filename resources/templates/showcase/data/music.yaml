music:
  bars: 8
  songs:
    february: {name: The Ninety-Fourth of February, file: music/february.ogg}
    # A modular song: one file for each mood, all of one length, so that it changes on the beat.
    rounds:
      name: Doing the Rounds
      dir: music/rounds
      bpm: 120
      moods: {calm: calm, wary: wary, battle: battle}
    polka: {name: Snowball Polka, file: music/polka.ogg}
    tea: {name: Iced Tea, file: music/tea.ogg}
    thaw: {name: The First of March, file: music/thaw.ogg}
  # The first rule that holds picks the mood.
  rules:
    field:
      - {song: rounds, when: party.hp_rate < 0.5, mood: wary}
      - {song: rounds, when: location == 'caves' && var.floor >= 2, mood: wary}
      - {song: rounds, when: location == 'dead_letters' && item.stamp > 0 && !flag.has_letter, mood: wary}
      - {song: rounds, mood: calm}
    battle:
      - {song: rounds, mood: battle, now: true}
