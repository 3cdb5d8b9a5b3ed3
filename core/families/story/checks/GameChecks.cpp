// game.yaml, its gallery, and the music.

#include "story/checks/Check.h"

namespace lw::story {
namespace {

bool isWindowsDevice(std::string_view id)
{
    const std::string name = lowered(id);
    return isOneOf(name, {"con", "prn", "aux", "nul"}) ||
           (name.size() == 4 && isOneOf(name.substr(0, 3), {"com", "lpt"}) && name[3] >= '1' &&
            name[3] <= '9');
}

void checkOwnNames(Check &check)
{
    const Schema &command =
        check.site.shape->member("campaign").member("orders").member("").member("do").element(0);
    for (const NodeRef verb : check["verbs"].isList() ? check["verbs"] : NodeRef()) {
        if (command.property(verb.text()))
            check.record.refuse(verb, "{} is a word of the built-in commands. Choose another name.",
                                inQuotes(verb.text()));
    }
    for (const NodeRef screen : check["screens"].isList() ? check["screens"] : NodeRef()) {
        if (contains(builtInIds("screen", check.record), screen.text()))
            check.record.refuse(screen, "{} is a built-in screen. Choose another name.",
                                inQuotes(screen.text()));
    }
}

void file(Check &check)
{
    if (!check.site.declared->notes.record)
        return;
    checkOwnNames(check);
    if (isWindowsDevice(check["id"].text()))
        check.record.refuse(
            check["id"],
            "Windows allows no folder called {}, and saves go in a folder named by the ID.",
            inQuotes(check["id"].text()));
}

void useFlag(Check &check)
{
    if (const NodeRef flag = check["flag"]; flag.isSet())
        check.record.use("flag", flag.string(),
                         check.record.spanOf(check.site.child(flag), {0, flag.text().size()}));
}

void galleryPicture(Check &check)
{
    check.exactlyOne({"file", "files"});
    requireMatches(check, check["files"]);
    useFlag(check);
}

void galleryScene(Check &check)
{
    check.atLeastOne({"flag", "when", "seen"});
    check.needs({"legacy_keys"}, "id");
    useFlag(check);
}

void gallery(Check &check)
{
    std::unordered_set<std::string_view> keys;
    for (const NodeRef scene : check["scenes"]) {
        for (const NodeRef key : scene["legacy_keys"]) {
            if (!keys.insert(key.text()).second)
                check.record.report(
                    key, "duplicate-id",
                    fmt::format("Another scene already has the key {}.", inQuotes(key.text())));
        }
    }
}

void reviewTags(Check &check)
{
    check.uniqueBy(check.value, "id", "tag");
    if (std::ranges::count_if(check.value, [](NodeRef tag) { return tag["ok"].isTrue(); }) != 1 &&
        check.value.isSet())
        check.record.refuse(check.value, "Exactly one of the tags must have \"ok: true\".");
}

void aside(Check &check)
{
    check.atLeastOne({"actor", "face", "name"});
    std::vector<NodeRef> globs(check["skip"].begin(), check["skip"].end());
    globs.push_back(check["face"]);
    for (const NodeRef glob : globs) {
        if (!isValidGlob(glob.text()))
            check.record.refuse(glob, "{} is not a valid pattern.", inQuotes(glob.text()));
    }
}

void song(Check &check)
{
    check.exactlyOne({"file", "dir"});
    if (!check.has("dir")) {
        check.needs({"moods"}, "dir");
        return;
    }
    check.atLeastOne({"bpm"});
    check.needs({"loop_start"}, "file");
    for (const NodeRef stem : check["moods"])
        check.record.requireAsset(stem, fmt::format("{}/{}.ogg", check["dir"].text(), stem.text()));
}

void moodRule(Check &check)
{
    check.atLeastOne({"mood", "play"});
    const std::string_view song = check["play"].textOr(check["song"].text());
    if (check["mood"].isSet() && check.record.exists("song", song))
        check.record.requireId(check.site.child("mood"), {0, check["mood"].text().size()}, "mood",
                               song);
}

} // namespace

RuleTable gameRules()
{
    return {
        {"file", file},
        {"start", [](Check &check) { checkPartySize(check, check["party"]); }},
        {"gallery", gallery},
        {"gallery_picture", galleryPicture},
        {"gallery_scene", galleryScene},
        {"review_tags", reviewTags},
        {"aside", aside},
        {"song", song},
        {"field_mood_rule", moodRule},
        {"battle_mood_rule", moodRule},
    };
}

} // namespace lw::story
