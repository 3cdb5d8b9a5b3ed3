#include "story/sim/Views.h"

#include "story/scenes/Stage.h"
#include "story/sim/dungeon/Floor.h"
#include "story/sim/novel/Phrases.h"

namespace lw::story::sim {
namespace {

/// A colour of the game's `ui` as Qt spells it, with the transparency first.
std::string colourOf(const Model &model, std::string_view key, std::string_view fallback)
{
    std::string_view digits = model.game["ui"][key].text();
    digits.remove_prefix(digits.starts_with('#') ? 1 : 0);
    if ((digits.size() != 6 && digits.size() != 8) ||
        digits.find_first_not_of("0123456789abcdefABCDEF") != std::string_view::npos)
        return std::string(fallback);
    return fmt::format("#{}{}", digits.substr(6), digits.substr(0, 6));
}

std::string_view backgroundOf(Machine &machine, bool isBattle)
{
    const NodeRef here = machine.here().definition;
    const NodeRef troop =
        isBattle ? machine.model.troops[machine.state.battle.encounter.troop].definition
                 : NodeRef();
    for (const NodeRef picture :
         {troop["background"], isBattle ? lookOf(machine)["battle_background"] : NodeRef(),
          isBattle ? here["battle_background"] : NodeRef(), here["map"]["picture"],
          here["background"]}) {
        if (picture.isSet())
            return mainField(picture, "file").text();
    }
    return {};
}

std::string lineOf(const State &state)
{
    constexpr std::ptrdiff_t mostLines = 12;
    const Prompt &prompt = state.prompt;
    const Names &log = state.battle.log;
    if (prompt.kind == Prompt::Kind::Menu)
        return state.staging.description;
    if (prompt.text.empty() && (prompt.showsBattle || prompt.kind == Prompt::Kind::Battle))
        return joined({log.end() - std::min(std::ssize(log), mostLines), log.end()}, " ");
    return prompt.text;
}

void addVariables(const Machine &machine, std::string_view prefix, std::string_view group,
                  std::vector<StateEntry> &entries)
{
    const auto add = [&](const std::string &name, const Datum &value) {
        if (name.starts_with(prefix))
            entries.push_back({std::string(group), name.substr(prefix.size()), value.toText()});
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

Value screenOf(Machine &machine)
{
    const Model &model = machine.model;
    const State &state = machine.state;
    const Prompt &prompt = state.prompt;
    Value entries = Value::list();
    Value shortcuts = Value::list();
    for (const Offer &offer : prompt.offers) {
        entries.append(offer.label);
        shortcuts.append(offer.shortcut);
    }
    const NodeRef size = model.game["screen"];
    const auto side = [size](std::string_view key, double fallback) {
        return size[key].number() > 0 ? size[key].number() : fallback;
    };
    const std::string ending =
        state.outcome == Outcome::Cleared ? machine.words(phrase::theEnd)
        : state.outcome == Outcome::Over
            ? std::string(model.game["game_over"]["text"].textOr("GAME OVER"))
            : "";
    return Value::map(
        {{"aspect", std::clamp(side("width", 1280) / side("height", 720), 0.4, 3.0)},
         {"place", machine.here().name},
         {"area", lookOf(machine)["area"].textOr(state.staging.area)},
         {"background", backgroundOf(machine, state.battle.isOn() || prompt.showsBattle)},
         {"picture", state.staging.picture},
         {"board", boardOf(machine)},
         {"purse", fmt::format("{} {}", state.gold, model.term("currency"))},
         {"notice", state.staging.notice},
         {"speaker", prompt.speaker},
         {"line", lineOf(state)},
         {"face", prompt.face},
         {"isFaceOnLeft", prompt.isFaceOnLeft},
         {"awaitsNext", prompt.kind == Prompt::Kind::Line},
         {"entries", entries},
         {"shortcuts", shortcuts},
         {"ending", ending},
         {"windowColour", colourOf(model, "window", "#e8141c2e")},
         {"borderColour", colourOf(model, "border", "#7f93b8")},
         {"textColour", colourOf(model, "text", "#f4f1e8")},
         {"accentColour", colourOf(model, "accent", "#f2c879")}});
}

std::vector<StateEntry> stateEntries(Machine &machine)
{
    const Model &model = machine.model;
    State &state = machine.state;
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
    }
    entries.push_back({"Bag", "Gold", asWords(state.gold)});
    for (Id item = 0; item < state.bag.size(); ++item) {
        if (state.bag[item] > 0)
            entries.push_back({"Bag", asWords(model.items[item]), asWords(state.bag[item])});
    }
    addVariables(machine, "flag.", "Flags", entries);
    addVariables(machine, "var.", "Variables", entries);
    for (const auto &[choice, answer] : state.answers)
        entries.push_back({"Choices", choice, answer});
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
