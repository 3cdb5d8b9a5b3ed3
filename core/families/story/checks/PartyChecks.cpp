#include "story/checks/Check.h"

namespace lw::story {
namespace {

NodeRef nodeOf(NodeRef actorClass, std::string_view id)
{
    const auto found = std::ranges::find(actorClass["tree"], id, nodeId);
    return found == actorClass["tree"].end() ? NodeRef() : *found;
}

void actorClass(Check &check)
{
    Names ids;
    std::ranges::transform(check["tree"], std::back_inserter(ids),
                           [](NodeRef node) { return std::string(nodeId(node)); });
    const auto required = [&](std::string_view id) {
        std::vector<NodeRef> nodes;
        for (const NodeRef requirement : nodeOf(check.value, id)["requires"])
            nodes.push_back(requirement["node"]);
        return nodes;
    };
    for (const Cycle &cycle : findCycles(ids, required))
        check.record.refuse(cycle.step, "The requirements of {} go round in a circle.",
                            quotedList(cycle.names, "and"));
}

void checkStartingTree(Check &check, NodeRef actorClass)
{
    std::int64_t spent = 0;
    for (const NodeRef level : check["tree"]) {
        const NodeRef node = nodeOf(actorClass, level.key());
        const int most = node["max"].integer() > 0 ? node["max"].integer() : 10;
        spent += level.integer();
        if (node["requires"].isSet())
            check.record.refuse(level, "Nobody can start with {}, since it requires other nodes.",
                                inQuotes(level.key()));
        else if (node && level.integer() > most)
            check.record.refuse(level, "{} goes up to level {} only.", inQuotes(level.key()), most);
    }
    const std::int64_t points =
        actorClass["start_sp"].integer() +
        std::int64_t{actorClass["sp"].integer(1)} * (std::max(check["level"].integer(), 1) - 1);
    if (spent > points)
        check.record.refuse(check["tree"],
                            "These nodes cost {} skill points, and the actor starts with {}.",
                            spent, points);
}

/// The fields of an actor or an enemy that name one of its own faces.
std::vector<NodeRef> namedFaces(NodeRef owner)
{
    std::vector<NodeRef> faces(owner["reactions"].begin(), owner["reactions"].end());
    for (const NodeRef rule : owner["face_rules"])
        faces.push_back(rule["face"]);
    std::erase_if(faces, [](NodeRef face) { return !face.isSet(); });
    return faces;
}

void actor(Check &check)
{
    if (check["face_shade"].number() > 0 || check["face_shade_top"].number() > 0)
        check.needs({"face_shade", "face_shade_top"}, "faces");
    if (check["faces"].isSet()) {
        check.record.requireAsset(check[check["face"].isSet() ? "face" : "faces"],
                                  facePicture(check.value, ""));
        for (const NodeRef face : namedFaces(check.value))
            check.record.requireAsset(face, facePicture(check.value, face.text()));
    }
    const Names slots = check["equip"].isSet() ? check.record.ids("slot") : Names();
    for (const NodeRef item : check["equip"])
        checkWearable(check, item, check.value, contains(slots, item.key()) ? item.key() : "");
    if (const NodeRef actorClass =
            check["tree"].isSet() ? check.target("class", "class") : NodeRef())
        checkStartingTree(check, actorClass);
}

void enemy(Check &check)
{
    for (const NodeRef mood : namedFaces(check.value)) {
        if (!check["faces"][mood.text()] && mood.text() != "normal")
            check.unfit(mood, "This enemy has no face called {}.", inQuotes(mood.text()));
    }
}

void item(Check &check)
{
    check.needs({"command", "event_when"}, "event");
    check.needs({"state_resist"}, "slot");
    if (!check.has("slot") && isOneOf(check["kind"].textOr("item"), {"item", "key"}))
        return;
    const std::vector<NodeRef> classes = check.record.records("class");
    if (std::ranges::any_of(classes, [&](NodeRef each) { return canWear(each, check.value); }) ||
        check.record.mayBeInBrokenFile("classes"))
        return;
    Names kinds{"item", "key"};
    for (const NodeRef each : classes)
        std::ranges::move(each["equip"].texts(), std::back_inserter(kinds));
    const std::string message = fmt::format("No class can wear items of the kind {}.",
                                            inQuotes(check["kind"].textOr("item")));
    if (check["kind"].isSet())
        check.record.reportUnknown(check.site.child("kind"), {0, check["kind"].text().size()},
                                   "unknown-reference", message, kinds);
    else
        check.unfit(check["slot"], "{}", message);
}

void stoneSet(Check &check)
{
    check.atLeastOne({"skill", "stats"});
    check.needs({"only"}, "for");
    for (const NodeRef stone : check["stones"])
        checkWearable(check, stone, {}, "");
}

void profile(Check &check)
{
    check.atMostOne({"actor", "enemy", "picture"});
    const NodeRef actor = check.record.record("actor", check["actor"].textOr(check.site.key));
    if (check.has("enemy") || !actor["faces"].isSet() || actor["puppet"].isSet())
        return;
    for (const NodeRef face : check["faces"])
        check.record.requireAsset(face, facePicture(actor, face.text()));
}

} // namespace

void checkWearable(Check &check, NodeRef itemId, NodeRef actor, std::string_view slot)
{
    const NodeRef item = itemId.isSet() ? check.record.record("item", itemId.text()) : NodeRef();
    if (!item)
        return;
    const NodeRef actorClass = check.record.record("class", actor["class"].text());
    const std::string_view own = item["slot"].text();
    const Names slots = check.record.ids("slot");
    const auto isWorn = [item](NodeRef each) { return canWear(each, item); };
    // What is wrong with the item itself is reported there.
    if (own.empty())
        check.unfit(itemId, "{} has no \"slot\", so it cannot be worn.", inQuotes(item.key()));
    else if (contains(slots, slot) && contains(slots, own) && !fitsSlot(own, slot))
        check.unfit(itemId, "{} goes in the slot {}, not {}.", inQuotes(item.key()), inQuotes(own),
                    inQuotes(slot));
    else if (!canWear(actorClass, item) &&
             std::ranges::any_of(check.record.records("class"), isWorn))
        check.unfit(itemId, "The class {} cannot wear {}.", inQuotes(actorClass.key()),
                    inQuotes(item.key()));
}

RuleTable partyRules()
{
    return {
        {"class", actorClass},
        {"tree_node", [](Check &check) { check.atLeastOne({"skill", "id"}); }},
        {"actor", actor},
        {"enemy", enemy},
        {"item", item},
        {"stone_set", stoneSet},
        {"profile", profile},
    };
}

} // namespace lw::story
