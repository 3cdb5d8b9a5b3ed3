#include "base/Spelling.h"
#include "story/Suggestions.h"
#include "story/checks/Check.h"

namespace lw::story {
namespace {

void checkBuiltInVerb(Check &check, NodeRef verb)
{
    const std::string_view name = verb.key();
    const bool mayBeBlank = isOneOf(name, {"say", "image", "music"}) && verb.kind() == Kind::String;
    const bool isEmpty =
        (verb.node().size == 0 && !mayBeBlank && (!verb.isMap() || name == "set")) ||
        (name == "wait" && check.settings.version == 0 && verb.text() == "0");
    if (isEmpty) {
        check.record.refuse(verb, "The command {} is empty.", inQuotes(name));
    } else if (name == "choice") {
        check.uniqueBy(verb, "id", "option");
    } else if (name == "dive") {
        if (const NodeRef place = check.target(name, "location");
            place && !place["dungeon"].has("generate"))
            check.unfit(verb, "{} has no generated floors to dive into. Use \"move\".",
                        inQuotes(verb.text()));
    } else if (name == "use") {
        if (const NodeRef item = check.target(name, "item");
            item && !isUsable(item, "menu") && !item["event"].isSet())
            check.unfit(verb, "{} cannot be used from the menu.", inQuotes(verb.text()));
    } else if (name == "open") {
        if (verb.text() == "profiles" && check.record.ids("profile").empty())
            check.unfit(verb, "This game has no profiles to open.");
    } else if (name == "mood") {
        if (const Names moods = allMoods(check.record); !contains(moods, verb.text())) {
            check.record
                .reportUnknown(check.site.child(verb), {0, verb.text().size()}, "unknown-reference",
                               fmt::format("No song has a mood called {}.", inQuotes(verb.text())),
                               moods)
                .severity = Severity::Warning;
        }
    } else if (name == "open_wall") {
        check.record.use("wall", verb.string(), verb.span());
    } else if (name.starts_with("stone_") || name.starts_with("sp_")) {
        check.record.use("var_stem", verb.string(), verb.span(), Use::Role::Write);
    }
}

void command(Check &check)
{
    const auto companionOf = [&](NodeRef field) {
        return check.site.shape->member(field.key()).notes.companionOf;
    };
    NodeRef verb;
    for (const NodeRef field : check.value) {
        if (companionOf(field) || (verb && field.key() == verb.key()))
            continue;
        if (verb) {
            check.record.report(
                field.keySpan(), "schema",
                fmt::format("One command cannot both {} and {}. Start a new command with \"- \".",
                            inQuotes(verb.key()), inQuotes(field.key())));
            return;
        }
        verb = field;
    }
    for (const NodeRef field : check.value) {
        const NodeRef owners = companionOf(field);
        if (owners && !contains(owners.texts(), verb.key())) {
            check.record.report(field.keySpan(), "schema",
                                fmt::format("{} belongs to the command {}.", inQuotes(field.key()),
                                            quotedList(owners.texts())));
            return;
        }
    }
    if (!verb)
        check.record.refuse(check.value, "This command has no verb, such as \"say\".");
    else if (check.site.shape->property(verb.key()) && !check.record.isFaulty(verb))
        checkBuiltInVerb(check, verb);
    if (verb.key() == "choice" && check["id"].isSet())
        check.record.use("choice", check["id"].string(), check["id"].span(), Use::Role::Define);
}

void noteJapanese(Check &check, NodeRef text)
{
    const auto isKana = [](std::string_view c) { return c >= "\u3041" && c <= "\u30FF"; };
    if (!check.settings.hasLanguage && text.text().contains('\xE3') &&
        std::ranges::any_of(codePoints(text.text()), isKana))
        check.record.use("japanese", "", text.span());
}

/// A speaker who is no actor is free text, so only what looks like a slip of an ID is reported.
bool reportMisspeltActor(Check &check)
{
    const NodeRef who = check["who"];
    const bool namesFace = check["face"].isSet() && !check["face"].text().contains('.');
    if (who.text().contains('{') || (!namesFace && who.text() != lowered(who.text())))
        return false;
    if (check.record.mayBeInBrokenFile(who.text()))
        return true;
    const Names actors = check.record.ids("actor");
    if (!namesFace && nearestName(who.text(), actors).empty())
        return false;
    check.record
        .reportUnknown(check.site.child(who), {0, who.text().size()}, "unknown-reference",
                       fmt::format("There is no actor called {}.", inQuotes(who.text())), actors)
        .severity = namesFace ? Severity::Error : Severity::Warning;
    return true;
}

void checkFace(Check &check, NodeRef actor)
{
    const NodeRef face = check["face"];
    if (!actor && check["who"].isSet() &&
        (check.record.isFaulty(check["who"]) || reportMisspeltActor(check)))
        return;
    if (!face.isSet() || actor["puppet"].isSet())
        return;
    if (!actor) {
        check.record.requireAsset(face, face.text());
    } else if (!actor["faces"].isSet()) {
        check.record.report(face, "missing-asset",
                            fmt::format("{} has no folder of faces.", inQuotes(actor.key())));
    } else if (Diagnostic *missing =
                   check.record.requireAsset(face, facePicture(actor, face.text()))) {
        Reporter::suggest(*missing, face, false, {0, face.text().size()},
                          nearestName(face.text(), facesOf(actor, check.record)));
    }
}

void checkVoice(Check &check, NodeRef actor)
{
    const NodeRef voice = check["voice"];
    const NodeRef folder = actor["voices"];
    if (!voice.isSet()) {
        if (folder.isSet())
            check.record.warn(check.value, "missing-voice",
                              "{} has recorded lines, but this one has no \"voice\".",
                              inQuotes(actor.key()));
        return;
    }
    Names tried;
    for (const std::string &stem :
         {folder.isSet() ? folder.string() + "/" + voice.string() : voice.string(),
          voice.string()}) {
        if (fs::path(stem).has_extension())
            tried.push_back(stem);
        tried.insert(tried.end(), {stem + ".ogg", stem + ".wav"});
    }
    const auto found = std::ranges::find_if(
        tried, [&](const std::string &name) { return check.record.assets().has(name); });
    check.record.requireAsset(voice, found == tried.end() ? tried.front() : *found);
}

void line(Check &check)
{
    const NodeRef actor = check.target("who", "actor");
    checkFace(check, actor);
    checkVoice(check, actor);
    noteJapanese(check, check["text"]);
}

void stand(Check &check)
{
    if (check.value.isMap()) {
        check.atLeastOne({"who", "face"});
        checkFace(check, check.target("who", "actor"));
    }
}

void musicCue(Check &check)
{
    if (check.value.isMap()) {
        if (check.site.parent->declared->name != "command")
            check.forbid({"fade", "stop"}, "works only in the command \"music\"");
        else
            check.atMostOne({"song", "stop"});
        return;
    }
    const std::string_view cue = check.value.text();
    const std::string_view song = cue.substr(0, cue.find('/'));
    if (!cue.empty() && check.record.requireId(check.site, {0, song.size()}, "song") && song != cue)
        check.record.requireId(check.site, {song.size() + 1, cue.size()}, "mood", song);
}

void fullPicture(Check &check)
{
    if (!check.value.isMap())
        return;
    if (!check["file"])
        check.atLeastOne({"file", "files"});
    check.atMostOne({"file", "files"});
    if (check["page"].integer() != 0 || check.has("pick") || check["auto"].number() != 0) {
        check.needs({"page", "pick", "auto"}, "files");
        check.atMostOne({"page", "pick", "auto"});
    }
    check.needs({"haze"}, "look");
    if (!check["optional"].isTrue())
        requireMatches(check, check["files"]);
}

void screenEffect(Check &check)
{
    if (!check.value.isMap() || check.record.isFaulty(check["name"]))
        return;
    const std::string_view name = check["name"].text();
    if (isOneOf(name, {"flash", "fade"}))
        check.forbid({"who"}, fmt::format("does not go with {}, which takes the whole screen",
                                          inQuotes(name)));
    if (name != "fade")
        check.forbid({"color", "hold"}, "works only with the effect \"fade\"");
}

void trade(Check &check)
{
    const NodeRef shop = check.target("shop", "shop");
    const NodeRef item = check.target("item", "item");
    if (!shop || !item)
        return;
    if (check.site.key == "buy" && !contains(shop["goods"].texts(), item.key()))
        check.unfit(check["item"], "The shop {} does not sell {}.", inQuotes(shop.key()),
                    inQuotes(item.key()));
    if (check.site.key == "sell" && shop["sell"].isFalse())
        check.unfit(check["shop"], "The shop {} buys nothing from the party.",
                    inQuotes(shop.key()));
    else if (check.site.key == "sell" && !canBeSold(item))
        check.unfit(check["item"], "{} cannot be sold: it is a key item, or has no price.",
                    inQuotes(item.key()));
}

} // namespace

void requireMatches(Check &check, NodeRef globs)
{
    for (const NodeRef glob : globs) {
        if (!isValidGlob(glob.text()) || !glob.isSet())
            continue;
        if (glob.text().find_first_of("*?[") == std::string_view::npos)
            check.record.requireAsset(glob, glob.text());
        else if (check.record.assets().matching(glob.text()).empty())
            check.record.report(
                glob, "missing-asset",
                fmt::format("No file in assets/ matches {}.", inQuotes(glob.text())));
    }
}

RuleTable commandRules()
{
    return {
        {"command", command},
        {"say", [](Check &check) { noteJapanese(check, check.value); }},
        {"line", line},
        {"stand_in_line", line},
        {"stand", stand},
        {"music_cue", musicCue},
        {"full_picture", fullPicture},
        {"screen_effect", screenEffect},
        {"trade", trade},
        {"affect", [](Check &check) { check.atLeastOne({"add", "remove"}); }},
        {"act", [](Check &check) { check.exactlyOne({"skill", "item"}); }},
        {"equip",
         [](Check &check) {
             checkWearable(check, check["item"], check.target("actor", "actor"),
                           check["slot"].text());
         }},
    };
}

} // namespace lw::story
