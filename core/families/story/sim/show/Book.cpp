// A page of the book of characters.

#include "story/sim/novel/Phrases.h"
#include "story/sim/novel/Portraits.h"
#include "story/sim/show/Sections.h"

namespace lw::story::sim {
namespace {

Value picturesOf(const Machine &machine, const Profile &profile)
{
    const Model &model = machine.model;
    const NodeRef page = profile.definition;
    const Id actor = model.actors.find(page["actor"].textOr(profile.id));
    const Id enemy = model.enemies.find(page["enemy"].text());
    if (page["picture"].isSet())
        return Value::list({pictureOf(page["picture"])});
    Value pictures = Value::list();
    for (const std::string &face : page["faces"].isSet() ? page["faces"].texts() : Names{""}) {
        const NodeRef foe = enemy == none ? NodeRef() : model.enemies[enemy].definition;
        if (foe)
            pictures.append(
                pictureOf(foe["faces"][face].isSet() ? foe["faces"][face] : foe["image"]));
        else if (actor != none)
            pictures.append(portraitOf(model, actor, faceOf(machine, actor, face)));
    }
    return pictures;
}

std::string nameOf(const Machine &machine, std::string_view who)
{
    const Id profile = machine.model.profiles.find(who);
    const Id actor = machine.model.actors.find(who);
    return profile != none ? asWords(machine.model.profiles[profile])
           : actor != none ? asWords(machine.model.actors[actor])
                           : machine.words(phrase::you);
}

} // namespace

Value profileOf(Machine &machine, Id id)
{
    const Profile &profile = machine.model.profiles[id];
    const NodeRef page = profile.definition;
    Value facts = Value::list();
    for (const NodeRef field : page["fields"])
        facts.append(factOf(machine.shown(field["label"]), machine.shown(field["value"])));
    Value relations = Value::list();
    for (const NodeRef relation : page["relations"])
        relations.append(Value::map({{"who", relation["who"].text()},
                                     {"name", nameOf(machine, relation["who"].text())},
                                     {"kind", relation["kind"].textOr("other")},
                                     {"calls", machine.shown(relation["calls"])},
                                     {"text", machine.shown(relation["text"])}}));
    return Value::map({{"id", profile.id},
                       {"subject", subjectOf("profile", profile)},
                       {"name", profile.name},
                       {"title", machine.shown(page["title"])},
                       {"text", machine.shown(page["text"])},
                       {"affiliation", machine.shown(page["affiliation"])},
                       {"isFoe", page["enemy"].isSet()},
                       {"pictures", picturesOf(machine, profile)},
                       {"facts", std::move(facts)},
                       {"relations", std::move(relations)}});
}

} // namespace lw::story::sim
