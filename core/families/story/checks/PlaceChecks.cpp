#include "story/checks/Check.h"

#include <set>

namespace lw::story {
namespace {

bool anyHas(NodeRef list, std::string_view key, std::string_view text)
{
    return std::ranges::any_of(list, [&](NodeRef element) { return element[key].text() == text; });
}

void location(Check &check)
{
    check.atMostOne({"dungeon", "map", "stage"});
    check.needs({"stage"}, "background");
    checkLayout(check);
    if (check.has("dungeon")) {
        check.forbid({"people", "actions", "exits"}, "has no place in a dungeon. Use tiles");
        if (const NodeRef search = check["encounters"]["search"]; search.isSet())
            check.record.refuse(search, "A dungeon has no menu, so it cannot have \"search\".");
    }
    if (check.target("resume_to", "location")["resume_to"].isSet())
        check.record.refuse(check["resume_to"],
                            "{} has a \"resume_to\" of its own. Name the last place directly.",
                            inQuotes(check["resume_to"].text()));
    for (const NodeRef action : check["actions"]) {
        if (const NodeRef id = action["id"]; id.isSet() && anyHas(check["people"], "id", id.text()))
            check.record.report(
                id, "duplicate-id",
                fmt::format("A person here already has the ID {}.", inQuotes(id.text())));
    }
}

void onlyOneStart(Check &check, NodeRef entries, std::string_view noun)
{
    NodeRef first;
    for (const NodeRef entry : entries) {
        if (entry["start"].isTrue() && first)
            check.record.refuse(entry["start"], "The {} {} is the start already.", noun,
                                inQuotes(first.key()));
        else if (entry["start"].isTrue())
            first = entry;
    }
}

void map(Check &check)
{
    onlyOneStart(check, check["points"], "point");
    std::set<std::pair<std::string_view, std::string_view>> joined;
    std::set<std::string_view> reached;
    bool areAllKnown = !check.record.isFaulty(check["roads"]);
    for (const NodeRef road : check["roads"]) {
        const NodeRef ends = road["between"];
        const std::string_view a = ends.at(0).text();
        const std::string_view b = ends.at(1).text();
        reached.insert({a, b});
        if (!check["points"][a] || !check["points"][b])
            areAllKnown = false;
        else if (a == b)
            check.record.refuse(ends, "This road leads from {} to itself.", inQuotes(a));
        else if (!joined.insert(std::minmax(a, b)).second)
            check.record.refuse(ends, "There is already a road between {} and {}.", inQuotes(a),
                                inQuotes(b));
    }
    for (const NodeRef point :
         areAllKnown &&check["points"].size() > 1 ? check["points"] : NodeRef()) {
        if (!reached.contains(point.key()))
            check.record.refuse(point, "No road leads to the point {}.", inQuotes(point.key()));
    }
}

void mapPoint(Check &check)
{
    check.needs({"locked"}, "when");
    check.needs({"once"}, "do");
    check.needs({"at_point"}, "to");
    if (check["to"].isSet() && check["to"].text() == check.within("location").key())
        check.record.refuse(check["to"], "A point cannot lead to the map that it is on.");
}

void spot(Check &check)
{
    if (check.has("name") && !check.has("do"))
        check.record.warn(
            check["name"], "no-effect",
            "A spot is offered in the menu only if it has \"do\", so this name is never seen.");
}

void stageExit(Check &check)
{
    const NodeRef exits = check.within("location")["exits"];
    const auto isSound = [&](NodeRef exit) {
        return !exit["to"].isSet() || check.record.exists("location", exit["to"].text());
    };
    if (check.target("to", "location") && !anyHas(exits, "to", check["to"].text()) &&
        std::ranges::all_of(exits, isSound))
        check.unfit(check["to"], "None of this place's exits leads to {}.",
                    inQuotes(check["to"].text()));
}

void stagePerson(Check &check)
{
    check.exactlyOne({"at", "path"});
    for (const NodeRef person : check.within("location")["people"]) {
        if (person["id"].text() != check["id"].text())
            continue;
        if (person["image"].isSet())
            check.record.use("balloon_face", person["image"].string(), check["id"].span());
        else if (!check["doll"]["icon"].isSet())
            check.record.warn(check["id"], "no-picture",
                              "{} has no \"image\", so their doll and balloons have no face.",
                              inQuotes(check["id"].text()));
    }
}

void thing(Check &check)
{
    if (check.has("action"))
        check.forbid({"do", "when", "once"}, "comes from the action that this thing stands for");
    else
        check.atLeastOne({"do", "action"});
}

void doll(Check &check)
{
    if (check["icon"].isSet())
        check.record.use("icon", check["icon"].string(), check["icon"].span());
}

void event(Check &check)
{
    if (check["trigger"].text() == "enter" && !check.has("location"))
        check.record.warn(check["trigger"], "no-effect",
                          "An \"enter\" event needs a \"location\", or it never fires.");
}

void shop(Check &check)
{
    if (const std::string_view spent = check["spent"].text(); spent.starts_with("var.")) {
        check.record.use("var", std::string(spent.substr(4)),
                         check.record.spanOf(check.site.child("spent"), {4, spent.size()}),
                         Use::Role::Write);
    }
}

} // namespace

RuleTable placeRules()
{
    return {
        {"location", location},
        {"exit", [](Check &check) { check.atLeastOne({"to", "do"}); }},
        {"map", map},
        {"map_point", mapPoint},
        {"stage", [](Check &check) { onlyOneStart(check, check["spots"], "spot"); }},
        {"spot", spot},
        {"stage_exit", stageExit},
        {"stage_person", stagePerson},
        {"thing", thing},
        {"doll", doll},
        {"event", event},
        {"shop", shop},
    };
}

} // namespace lw::story
