#include "story/sim/Views.h"

#include "story/scenes/Stage.h"
#include "story/sim/dungeon/Floor.h"
#include "story/sim/novel/Phrases.h"

namespace lw::story::sim {
namespace {

void addVariables(const Machine &machine, std::string_view prefix, std::string_view group,
                  std::vector<StateEntry> &entries)
{
    const auto add = [&](const std::string &name, const Datum &value) {
        if (name.starts_with(prefix))
            entries.push_back(
                {std::string(group), name.substr(prefix.size()), value.toText(), name});
    };
    for (Id id = 0; id < machine.model.variables.size(); ++id) {
        const Variable &variable = machine.model.variables[id];
        if (machine.state.variables[id] != variable.initial || variable.isDeclared)
            add(variable.name, machine.state.variables[id]);
    }
    for (const auto &[name, value] : machine.state.otherVariables)
        add(name, value);
}

} // namespace

std::vector<StateEntry> stateEntries(Machine &machine)
{
    const Model &model = machine.model;
    State &state = machine.state;
    if (state.isAtTitle && !state.recollection)
        return {{"Where", "Place", "The title"}};
    std::vector<StateEntry> entries{{"Where", "Place", asWords(machine.here())}};
    if (!state.spot.empty())
        entries.push_back({"Where", "Spot", state.spot});
    if (const Crawl &crawl = state.crawl; crawl.cells)
        entries.push_back(
            {"Where", "Cell",
             fmt::format("{}, {}, {}", crawl.at.x, crawl.at.y, facingName(crawl.facing))});
    entries.push_back({"Where", "Steps", std::to_string(state.steps)});
    for (const Id actor : state.party) {
        const Id position =
            state.battle.isOn() ? positionOf(state.battle.fighters, actor, &Fighter::actor) : none;
        const Fighter fighter =
            position == none ? fighterOf(machine, actor) : state.battle.fighters[position];
        entries.push_back({"Party", fighter.fullName(),
                           fmt::format("{} {} · {}", model.term("level"), fighter[Fighter::Level],
                                       conditionOf(model, fighter))});
        const std::string_view id = model.actors[actor].id;
        entries.push_back({"Party", "In the party", "true", fmt::format("party.{}", id), true});
        for (const auto &[term, cell] :
             {std::pair("level", Fighter::Level), {"hp", Fighter::Hp}, {"mp", Fighter::Mp}})
            entries.push_back({"Party", std::string(model.term(term)), asWords(fighter[cell]),
                               fmt::format("actor.{}.{}", id, term), true});
    }
    entries.push_back({"Bag", "Gold", asWords(state.gold), "gold"});
    for (Id item = 0; item < state.bag.size(); ++item) {
        if (state.bag[item] > 0)
            entries.push_back({"Bag", asWords(model.items[item]), asWords(state.bag[item]),
                               fmt::format("item.{}", model.items[item].id)});
    }
    addVariables(machine, "flag.", "Flags", entries);
    addVariables(machine, "var.", "Variables", entries);
    for (const auto &[choice, answer] : state.answers)
        entries.push_back({"Choices", choice, answer});
    return entries;
}

std::vector<StateEntry> additionsTo(Machine &machine)
{
    const Model &model = machine.model;
    std::vector<StateEntry> entries;
    for (Id id = 0; id < model.variables.size(); ++id) {
        const Variable &variable = model.variables[id];
        const bool isFlag = variable.name.starts_with("flag.");
        const std::string name = variable.name.substr(variable.name.find('.') + 1);
        if (machine.state.variables[id] == variable.initial && !variable.isDeclared &&
            (isFlag || !isEngineVariable(name)))
            entries.push_back(
                {isFlag ? "Flags" : "Variables", name, isFlag ? "true" : "1", variable.name});
    }
    for (Id item = 0; item < model.items.size(); ++item) {
        if (machine.state.bag[item] <= 0)
            entries.push_back({"Bag", asWords(model.items[item]), "1",
                               fmt::format("item.{}", model.items[item].id)});
    }
    for (Id actor = 0; actor < model.actors.size(); ++actor) {
        if (!contains(machine.state.party, actor))
            entries.push_back({"Party", asWords(model.actors[actor]), "true",
                               fmt::format("party.{}", model.actors[actor].id)});
    }
    return entries;
}

std::string describeEvent(const Model &model, const Event &event)
{
    const auto text = [&event](std::string_view key) { return event.details[key].text(); };
    const auto change = [&] {
        return (text("change").starts_with('-') ? "" : "+") + text("change");
    };
    if (isOneOf(event.kind, {"say", "act", "clash_hit"}))
        return text("who").empty() ? text("text") : text("who") + ": " + text("text");
    if (event.kind == "place")
        return fmt::format("== {}{} ==", text("name"),
                           text("floor").empty() ? "" : " B" + text("floor"));
    if (event.kind == "choice")
        return text("prompt");
    if (event.kind == "notice" || event.kind == "saved")
        return fmt::format("[{}]", event.kind == "saved" ? wording(model, phrase::saved, {})
                                                         : text("text"));
    if (event.kind == "gold" && text("change") != "0")
        return fmt::format("({} {})", change(), model.term("currency"));
    if (event.kind == "item" && text("change") != "0")
        return fmt::format("({} {})", change(), model.items[model.items.find(text("item"))].name);
    if (event.kind == "repair")
        return fmt::format("(The save was repaired. {}: {} {}.)", text("path"),
                           inQuotes(text("id")), text("reason"));
    if (event.kind == "ignored")
        return fmt::format("(Left out: {})", text("what"));
    return {};
}

} // namespace lw::story::sim
