#include "story/sim/field/Music.h"

#include "story/sim/dungeon/Floor.h"

namespace lw::story::sim {
namespace {

void playFirstOf(Machine &machine, std::initializer_list<NodeRef> cues)
{
    if (const auto *cue = std::ranges::find_if(cues, &NodeRef::isSet); cue != cues.end())
        playCue(machine, *cue);
}

std::uint64_t endOfModule(const Machine &machine)
{
    const Model &model = machine.model;
    const Playing &music = machine.state.music;
    const Id song = model.songs.find(music.song);
    const double beats = std::max(model.music["bars"].integer(8), 1) *
                         static_cast<double>(std::max(model.music["beats_per_bar"].integer(4), 1));
    const int pace = song == none ? 0 : model.songs[song].definition["bpm"].integer();
    if (pace <= 0)
        return machine.state.tick;
    const auto length =
        static_cast<std::uint64_t>(std::clamp(beats * 60 * ticksPerSecond / pace, 1.0, 1e12));
    return music.since + (machine.state.tick - music.since + length - 1) / length * length;
}

void wantMood(Machine &machine, std::string_view mood, bool isUrgent)
{
    Playing &music = machine.state.music;
    if (mood.empty() || mood == music.mood || music.song.empty()) {
        music.nextMood = {};
        return;
    }
    if (std::exchange(music.nextMood, mood) != mood)
        music.nextAt = endOfModule(machine);
    if (isUrgent || machine.state.tick >= music.nextAt)
        playSong(machine, music.song, mood);
}

} // namespace

void playSong(Machine &machine, std::string_view song, std::string_view mood, double fade)
{
    Playing &music = machine.state.music;
    if (machine.manner.isQuiet || (song == music.song && (mood.empty() || mood == music.mood)))
        return;
    if (std::exchange(music.song, song) != song)
        music.since = machine.state.tick;
    music.mood = mood;
    music.nextMood = {};
    Value details = Value::map({{"song", song}, {"mood", mood}});
    if (fade > 0)
        details.set("fade", fade);
    machine.emit("music", std::move(details));
}

void playCue(Machine &machine, NodeRef cue)
{
    const std::string_view name = mainField(cue, "song").text();
    const std::size_t slash = std::min(name.find('/'), name.size());
    playSong(machine, name.substr(0, slash),
             cue["mood"].textOr(name.substr(std::min(slash + 1, name.size()))),
             cue["fade"].number());
}

void playFieldMusic(Machine &machine)
{
    playFirstOf(machine, {lookOf(machine)["music"], machine.here().definition["music"]});
}

void startBattleMusic(Machine &machine)
{
    Playing &music = machine.state.music;
    music.fieldSong = music.song;
    music.fieldMood = music.mood;
    const std::initializer_list<NodeRef> cues{
        machine.model.troops[machine.state.battle.encounter.troop].definition["music"],
        lookOf(machine)["battle_music"], machine.here().definition["battle_music"],
        machine.model.game["battle"]["music"]};
    if (std::ranges::none_of(cues, &NodeRef::isSet) && machine.model.songs.find("battle") != none)
        playSong(machine, "battle", {});
    playFirstOf(machine, cues);
}

void playVictoryMusic(Machine &machine)
{
    Battle &battle = machine.state.battle;
    const bool hadBoss = std::ranges::any_of(
        battle.side(true), [](const Fighter &each) { return each[Fighter::Boss] != 0; });
    if (battle.verdict == Verdict::Win)
        playFirstOf(machine,
                    {machine.model.troops[battle.encounter.troop].definition["win_music"],
                     hadBoss ? machine.model.game["battle"]["boss_win_music"] : NodeRef()});
}

void resumeFieldMusic(Machine &machine)
{
    playSong(machine, machine.state.music.fieldSong, machine.state.music.fieldMood);
}

void followMusicRules(Machine &machine)
{
    if (machine.manner.isQuiet)
        return;
    const Playing &music = machine.state.music;
    if (!music.forcedMood.empty())
        return wantMood(machine, music.forcedMood, false);
    const Peek peek(machine);
    for (const auto &[rule, when] :
         machine.model.moodRules.at(machine.state.battle.isOn() ? 1 : 0)) {
        if (rule["song"].textOr(music.song) != music.song || !machine.holds(when))
            continue;
        if (rule["play"].textOr(music.song) != music.song)
            return playSong(machine, rule["play"].text(), rule["mood"].text());
        return wantMood(machine, rule["mood"].text(), rule["now"].isTrue());
    }
}

} // namespace lw::story::sim
