#include "story/sim/screens/Gallery.h"

#include "story/sim/field/Field.h"
#include "story/sim/field/Music.h"
#include "story/sim/novel/Phrases.h"
#include "story/sim/novel/Reader.h"
#include "story/sim/saves/Saves.h"
#include "story/sim/screens/Screens.h"
#include "story/sim/screens/Title.h"

namespace lw::story::sim {
namespace {

bool isUnlocked(const Machine &machine, std::string_view kind, std::string_view name)
{
    return machine.manner.shelf &&
           machine.manner.shelf->unlocked.contains(fmt::format("{}:{}", kind, name));
}

std::string_view keyOf(NodeRef scene) { return scene["id"].textOr(scene["title"].text()); }

std::string titleOf(const Machine &machine, NodeRef entry)
{
    return std::string(machine.model.translated(entry["title"].text()));
}

/// Shows pictures one after another, each until the player goes on.
void leafThrough(Machine &machine, Names files)
{
    machine.state.staging.picture = files.empty() ? "" : files.front();
    if (files.empty())
        return;
    files.erase(files.begin());
    machine.pushTask([files](Machine &self) { leafThrough(self, files); });
    machine.ask({Prompt::Kind::Line});
}

Prompt picturesScreen(Machine &machine)
{
    Prompt prompt{.speaker = machine.words(phrase::pictures), .about = {"album"}};
    for (Id id = 0; const NodeRef entry : machine.model.game["gallery"]["cgs"]) {
        Names files = picturesOf(machine.model, entry);
        if (!isUnlocked(machine, "flag", entry["flag"].text()))
            std::erase_if(files,
                          [&](const auto &file) { return !isUnlocked(machine, "cg", file); });
        if (files.empty())
            prompt.list({"locked"});
        else
            prompt.offer({"cg", id}, {titleOf(machine, entry),
                                      [files](Machine &self) { leafThrough(self, files); }});
        ++id;
    }
    return prompt;
}

void recollect(Machine &machine, Id id, NodeRef page)
{
    const Model &model = machine.model;
    const NodeRef scene = model.game["gallery"]["scenes"].at(id);
    startAfresh(machine);
    setUpParty(machine);
    machine.state.isAtTitle = true;
    machine.state.recollection = scene;
    if (scene["flag"].isSet())
        machine.write(fmt::format("flag.{}", scene["flag"].text()), true);
    const Id location = model.locations.find(scene["location"].text());
    place(machine, {location == none ? machine.state.location : location});
    model.galleryStates[id](machine);
    if (scene["music"].isSet())
        playCue(machine, scene["music"]);
    const Value cursor = Value::map({{"event", scene["event"].text()},
                                     {"line", page["line"].integer(1)},
                                     {"answers", Value(page["answers"])}});
    if (page && resumeScene(machine, cursor))
        retell(machine);
    else
        machine.call(model.events.find(scene["event"].text()));
}

Prompt scenesScreen(Machine &machine)
{
    Prompt prompt{.speaker = machine.words(phrase::scenes), .about = {"album"}};
    const NodeRef scenes = machine.model.game["gallery"]["scenes"];
    for (Id id = 0; id < scenes.size(); ++id) {
        const NodeRef scene = scenes.at(id);
        const auto wasUnlocked = [&machine](NodeRef key) {
            return machine.manner.shelf && machine.manner.shelf->unlocked.contains(key.string());
        };
        if (!isUnlocked(machine, "scene", keyOf(scene)) &&
            std::ranges::none_of(scene["legacy_keys"], wasUnlocked)) {
            prompt.list({"locked"});
            continue;
        }
        prompt.offer({"scene", id},
                     {titleOf(machine, scene), [id](Machine &self) { recollect(self, id, {}); }});
        for (const NodeRef page : scene["pages"])
            prompt.offer({"scene", id, scene["pages"].indexOf(page)},
                         {fmt::format("{}: {}", titleOf(machine, scene), titleOf(machine, page)),
                          [id, page](Machine &self) { recollect(self, id, page); }});
    }
    return prompt;
}

Prompt songsScreen(Machine &machine)
{
    const Model &model = machine.model;
    Prompt prompt{.speaker = machine.words(phrase::music), .about = {"songs"}};
    for (Id id = 0; id < model.songs.size(); ++id) {
        const Named &song = model.songs[id];
        prompt.offer({"song", id}, {std::string(song.name),
                                    [&song](Machine &self) { playSong(self, song.id, {}); }});
        for (const NodeRef mood : song.definition["moods"])
            prompt.offer({"song", id},
                         {fmt::format("{}: {}", song.name,
                                      model.music["mood_names"][mood.key()].textOr(mood.key())),
                          [&song, mood](Machine &self) { playSong(self, song.id, mood.key()); }});
    }
    return prompt;
}

Prompt pageOf(Machine &machine, Id id)
{
    const Profile &profile = machine.model.profiles[id];
    Names lines;
    for (const auto &[label, text] : profile.lines) {
        if (text)
            lines.push_back(
                fmt::format("{}{}{}", label, label.empty() ? "" : ": ", machine.fill(text)));
    }
    return {.speaker = std::string(profile.name),
            .text = joined(lines, "\n"),
            .about = {"profile", id}};
}

bool isEarned(Machine &machine, NodeRef scene)
{
    const auto isSeen = [&](const std::string &name) {
        return name.starts_with("cg:") && matchesPattern(scene["seen"].text(), name.substr(3));
    };
    return (!scene["flag"].isSet() ||
            machine.read(fmt::format("flag.{}", scene["flag"].text())).isTruthy()) &&
           (!scene["seen"].isSet() ||
            std::ranges::any_of(machine.manner.shelf->unlocked, isSeen)) &&
           machine.seemsTrue(scene["when"]);
}

} // namespace

Names picturesOf(const Model &model, NodeRef entry)
{
    Names pages;
    for (const NodeRef file : entry["files"]) {
        const bool isGlob = file.text().find_first_of("*?[") != std::string_view::npos;
        std::ranges::copy(isGlob ? model.assetsMatching(file.string()) : Names{file.string()},
                          std::back_inserter(pages));
    }
    return entry["files"].isSet() ? pages : Names{mainField(entry, "file").string()};
}

Prompt galleryScreen(Machine &machine)
{
    const NodeRef gallery = machine.model.game["gallery"];
    if (gallery["music"].isSet())
        playCue(machine, gallery["music"]);
    Prompt prompt;
    if (gallery["cgs"].isSet())
        prompt.offers.push_back(leadingTo(machine.words(phrase::pictures), picturesScreen));
    if (gallery["scenes"].isSet())
        prompt.offers.push_back(leadingTo(machine.words(phrase::scenes), scenesScreen));
    if (!machine.model.songs.empty())
        prompt.offers.push_back(leadingTo(machine.words(phrase::music), songsScreen));
    return prompt;
}

bool hasBook(const Machine &machine)
{
    return machine.model.game["ui"]["profiles"].isTrue() ||
           (!machine.model.profiles.empty() &&
            (machine.manner.isDevelopment || machine.manner.audience));
}

Prompt profilesScreen(Machine &machine)
{
    const bool isForMakers = hasBook(machine) && !machine.model.game["ui"]["profiles"].isTrue();
    Prompt prompt;
    for (Id id = 0; id < machine.model.profiles.size(); ++id) {
        const Profile &profile = machine.model.profiles[id];
        if (isForMakers || isUnlocked(machine, "profile", profile.id) ||
            machine.holds(profile.when))
            prompt.offer({"profile", id},
                         leadingTo(
                             std::string(profile.name),
                             [id](Machine &self) { return pageOf(self, id); }, profile.id));
        else
            prompt.list({"locked"});
    }
    return prompt;
}

void noteUnlocks(Machine &machine)
{
    if (machine.state.isAtTitle)
        return;
    const NodeRef gallery = machine.model.game["gallery"];
    const auto unlock = [&machine](std::string_view kind, std::string_view name) {
        machine.manner.shelf->unlocked.insert(fmt::format("{}:{}", kind, name));
    };
    for (const NodeRef entry : gallery["cgs"]) {
        if (machine.read(fmt::format("flag.{}", entry["flag"].text())).isTruthy())
            unlock("flag", entry["flag"].text());
    }
    for (const NodeRef scene : gallery["scenes"]) {
        if (isEarned(machine, scene))
            unlock("scene", keyOf(scene));
    }
    for (const Profile &profile : machine.model.profiles) {
        if (profile.when && machine.seemsTrue(profile.definition["when"]))
            unlock("profile", profile.id);
    }
}

} // namespace lw::story::sim
