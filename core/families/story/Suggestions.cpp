#include "story/Suggestions.h"

#include "project/References.h"
#include "story/Content.h"

namespace lw::story {
namespace {

/// The actor or enemy whose face the field at `site` names.
NodeRef faceOwner(const Site &site, Lookup &lookup)
{
    if (site.notes().suggestions == "face")
        return lookup.record("actor", site.parent->value["who"].text());
    const Site *record =
        site.closest([](const Site &outer) { return outer.declared->notes.record.has_value(); });
    if (!record)
        return {};
    return record->declared->name == "profile"
               ? lookup.record("actor", record->value["actor"].textOr(record->key))
               : record->value;
}

Names stemsOf(const Names &files)
{
    Names stems;
    for (const fs::path file : files)
        stems.push_back(file.stem());
    return stems;
}

void addPrefixed(Names &names, std::string_view prefix, const Names &ids,
                 std::string_view suffix = {})
{
    for (const std::string &id : ids)
        names.push_back(fmt::format("{}{}{}", prefix, id, suffix));
}

Names stateNames(const PartAnalysis &part)
{
    Names names;
    addPrefixed(names, "flag.", part.knownIds("flag"));
    addPrefixed(names, "var.", part.knownIds("var"));
    return names;
}

} // namespace

Names facesOf(NodeRef actor, Lookup &lookup)
{
    if (actor["faces"].isMap())
        return actor["faces"].keys();
    return stemsOf(lookup.assets().matching(facePicture(actor, "*")));
}

Names allMoods(Lookup &lookup)
{
    Names moods;
    for (const NodeRef song : lookup.records("song"))
        std::ranges::move(song["moods"].keys(), std::back_inserter(moods));
    return moods;
}

Names suggest(std::string_view topic, const Site &site, const PartAnalysis &part)
{
    Lookup lookup(*part.index);
    if (isOneOf(topic, {"face", "own_face"})) {
        const NodeRef owner = faceOwner(site, lookup);
        return owner ? facesOf(owner, lookup) : lookup.assets().ofKind("picture");
    }
    if (topic == "voice") {
        const NodeRef folder = lookup.record("actor", site.parent->value["who"].text())["voices"];
        return folder.isSet() ? stemsOf(lookup.assets().matching(folder.string() + "/*"))
                              : lookup.assets().ofKind("audio");
    }
    if (topic == "sound")
        return stemsOf(lookup.assets().matching("sfx/*"));
    if (topic == "mood")
        return allMoods(lookup);
    if (topic == "flag")
        return part.knownIds("flag");
    if (topic == "item_kind") {
        Names kinds{"item", "key"};
        for (const NodeRef item : lookup.records("item"))
            kinds.emplace_back(item["kind"].textOr("item"));
        return kinds;
    }
    Names names = stateNames(part);
    if (topic == "target") {
        names.insert(names.end(), {"gold", "calm", "party", "location"});
        addPrefixed(names, "item.", lookup.ids("item"));
        addPrefixed(names, "actor.", lookup.ids("actor"), ".tactics");
        addPrefixed(names, "region.", lookup.ids("region"), ".owner");
        addPrefixed(names, "region.", lookup.ids("region"), ".troops");
    }
    return names;
}

std::string facePictureAt(std::string_view face, const Site &site, Lookup &lookup)
{
    if (!isOneOf(site.notes().suggestions, {"face", "own_face"}))
        return {};
    const NodeRef owner = faceOwner(site, lookup);
    if (owner["faces"].isMap())
        return owner["faces"][face].string();
    return owner ? facePicture(owner, face) : std::string(face);
}

} // namespace lw::story
