#pragma once

// Which song plays, and in which mood. Nothing here changes the game, so a quiet one skips it.

#include "story/sim/engine/Machine.h"

namespace lw::story::sim {

/// `fade` is in seconds.
void playSong(Machine &machine, std::string_view song, std::string_view mood, double fade = 0);

/// `song`, `song/mood` or a map. Empty for silence.
void playCue(Machine &machine, NodeRef cue);

void playFieldMusic(Machine &machine);
void startBattleMusic(Machine &machine);
void playVictoryMusic(Machine &machine);
void resumeFieldMusic(Machine &machine);

/// Applies the first rule that matches, and a change of mood whose module has ended.
void followMusicRules(Machine &machine);

} // namespace lw::story::sim
