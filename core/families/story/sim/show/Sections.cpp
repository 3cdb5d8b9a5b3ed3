#include "story/sim/show/Sections.h"

#include "story/sim/dungeon/Floor.h"
#include "story/sim/novel/Phrases.h"

namespace lw::story::sim {
namespace {

std::string_view kindOfScene(const Machine &machine, const Moment &moment)
{
    const State &state = machine.state;
    const NodeRef here = machine.here().definition;
    if ((state.isAtTitle && !state.recollection) || state.prompt.about.role == "title")
        return "title";
    if (moment.armies.isCollection())
        return "clash";
    if (showsBattle(state))
        return "battle";
    if (state.recollection)
        return "place";
    return state.crawl.cells       ? "dungeon"
           : here["map"].isMap()   ? "map"
           : here["stage"].isMap() ? "stage"
                                   : "place";
}

NodeRef backgroundOf(Machine &machine, std::string_view scene, const Moment &moment)
{
    const Model &model = machine.model;
    const NodeRef here = machine.here().definition;
    std::vector<NodeRef> pictures{machine.state.recollection["background"]};
    if (scene == "title")
        return model.game["title_background"];
    if (scene == "map")
        return here["map"]["picture"];
    if (const Id region = model.realm.regions.find(moment.march["to"].text());
        scene == "clash" && region != none)
        return model.realm.definition["clash"]["backgrounds"]
                                     [model.realm.regions[region].definition["terrain"].text()];
    if (scene == "battle")
        pictures = {model.troops[machine.state.battle.encounter.troop].definition["background"],
                    lookOf(machine)["battle_background"], here["battle_background"]};
    pictures.push_back(here["background"]);
    const auto first = std::ranges::find_if(pictures, &NodeRef::isSet);
    return first == pictures.end() ? NodeRef() : *first;
}

Value sceneOf(Machine &machine, std::string_view kind, const Moment &moment)
{
    const State &state = machine.state;
    const Location &here = machine.here();
    Value background = pictureOf(backgroundOf(machine, kind, moment));
    // A place with no picture still gets scenery, which its name decides.
    if (!background.isCollection())
        background = Value::map({{"hint", kind == "title"   ? machine.model.game["id"].text()
                                          : here.dungeon    ? "dungeon"
                                          : kind == "clash" ? "field"
                                                            : here.id}});
    std::string name(here.name);
    if (here.dungeon && !here.dungeon->drawn)
        name += fmt::format(" B{}", machine.amount("var.floor"));
    return Value::map(
        {{"kind", kind},
         {"arrival", moment.arrival},
         {"subject", kind == "title" ? "game:game" : subjectOf("location", here)},
         {"name", name},
         {"area", lookOf(machine)["area"].textOr(state.staging.area)},
         {"description", state.prompt.kind == Prompt::Kind::Menu ? state.staging.description : ""},
         {"background", std::move(background)},
         {"purse", machine.model.game["ui"]["hide_gold"].isTrue()
                       ? ""
                       : fmt::format("{} {}", state.gold, machine.model.term("currency"))},
         {"caption", moment.caption}});
}

Value talkOf(const Machine &machine, const Moment &moment)
{
    const Prompt &prompt = machine.state.prompt;
    if (prompt.kind != Prompt::Kind::Line)
        return {};
    const Id actor = prompt.about.id;
    return Value::map(
        {{"number", moment.line},
         {"speaker", prompt.speaker},
         {"text", prompt.text},
         {"face", portraitOf(machine.model, actor, prompt.face)},
         {"isOnLeft", prompt.isFaceOnLeft},
         {"subject", actor == none ? "" : subjectOf("actor", machine.model.actors[actor])}});
}

/// The novel's band has everyone who is on stage above it, and a box only the speaker.
Value portraitsOf(const Machine &machine, std::string_view scene)
{
    const Model &model = machine.model;
    const Staging &staging = machine.state.staging;
    const Prompt &prompt = machine.state.prompt;
    const bool isNovel = model.game["ui"]["message"].text() == "novel";
    const NodeRef own = model.game["ui"]["talk_portrait"];
    Value portraits = Value::list();
    if ((!staging.picture.empty() && !staging.keepsFaces) || prompt.kind == Prompt::Kind::Screen ||
        isOneOf(scene, {"battle", "clash"}))
        return portraits;
    for (const auto &[who, face, at, actor] : staging.portraits) {
        const bool speaks = (face == prompt.face || prompt.kind == Prompt::Kind::Choice) &&
                            who == staging.portraits.back().who;
        if ((!isNovel && !speaks && !staging.isPlacedByHand) ||
            (actor != none && model.actors[actor].definition["no_standing"].isTrue()))
            continue;
        const auto placed = [&](std::string_view key, double usual) {
            return !isNovel && own[key].number() > 0 ? own[key].number() : usual;
        };
        portraits.append(Value::map(
            {{"who", who},
             {"picture", portraitOf(model, actor, face)},
             {"at", placed("x", at)},
             {"bottom", placed("bottom", 1.02) + model.game["ui"]["stage_drop"][face].number()},
             {"height", placed("height", 0.92) * model.game["ui"]["stage_scale"][face].number(1)},
             {"isDimmed", !speaks && !prompt.face.empty()},
             {"subject", actor == none ? "" : subjectOf("actor", model.actors[actor])}}));
    }
    return portraits;
}

Value fullPictureOf(const Staging &staging)
{
    if (staging.picture.empty())
        return {};
    const NodeRef cue = staging.cue;
    const bool isDream = cue["look"].text() == "dream";
    Value picture = cue.isMap() ? pictureOf(cue) : Value::map();
    picture.set("file", staging.picture);
    if (isDream)
        picture.set("haze", colourOf(cue["haze"].text(), "#ffffff"));
    return Value::map({{"picture", std::move(picture)},
                       {"covers", cue["fit"].text() == "cover"},
                       {"fade", cue["fade"].number(0.25)},
                       {"over", pictureOf(cue["over"])},
                       {"overSize", cue["over_size"].number(0.55)}});
}

Value songOf(const Machine &machine)
{
    const Model &model = machine.model;
    const Playing &playing = machine.state.music;
    const Id id = model.songs.find(playing.song);
    const NodeRef song = id == none ? NodeRef() : model.songs[id].definition;
    const NodeRef stem =
        song["moods"][playing.mood] ? song["moods"][playing.mood] : song["moods"].at(0);
    const std::string file =
        stem ? (fs::path(song["dir"].text()) / (stem.string() + ".ogg")).string()
             : song["file"].string();
    return Value::map({{"file", model.hasAsset(file) ? file : ""},
                       {"volume", model.music["volume"].number(0.7)},
                       {"loopStart", song["loop_start"].number()},
                       {"loops", !contains(model.music["one_shot"].texts(), stem.key())},
                       {"keepsTime", static_cast<bool>(stem)}});
}

Value endingOf(const Machine &machine)
{
    const NodeRef loss = machine.model.game["game_over"];
    if (machine.state.outcome == Outcome::Playing)
        return {};
    const bool isWon = machine.state.outcome == Outcome::Cleared;
    return Value::map(
        {{"text", isWon ? machine.words(phrase::theEnd)
                        : std::string(machine.model.translated(loss["text"].textOr("GAME OVER")))},
         {"isWon", isWon},
         {"background", isWon ? Value() : pictureOf(loss["background"])}});
}

} // namespace

Value sectionsOf(Machine &machine, const Moment &moment)
{
    const std::string_view kind = kindOfScene(machine, moment);
    return Value::map({{"scene", sceneOf(machine, kind, moment)},
                       {"people", kind == "place" ? peopleOf(machine) : Value::list()},
                       {"map", kind == "map" ? mapOf(machine, moment) : Value()},
                       {"stage", kind == "stage" ? stageOf(machine) : Value()},
                       {"dungeon", kind == "dungeon" ? dungeonOf(machine) : Value()},
                       {"battle", kind == "battle" ? battleOf(machine, moment) : Value()},
                       {"clash", kind == "clash" ? clashOf(machine, moment) : Value()},
                       {"party", partyOf(machine, moment)},
                       {"meters", metersOf(machine, none)},
                       {"picture", fullPictureOf(machine.state.staging)},
                       {"portraits", portraitsOf(machine, kind)},
                       {"talk", talkOf(machine, moment)},
                       {"menu", listOf(machine)},
                       {"song", songOf(machine)},
                       {"ending", endingOf(machine)}});
}

} // namespace lw::story::sim
