#include "story/sim/Views.h"

#include "story/sim/Party.h"

namespace lw::story {
namespace {

std::string_view termOf(const Model &model, std::string_view key, std::string_view fallback)
{
    return model.game["terms"][key].textOr(fallback);
}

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

} // namespace

Value screenOf(const Model &model, const State &state)
{
    const Location &location = model.locations[state.location];
    const Prompt &prompt = state.prompt;
    Value entries = Value::list();
    for (const Offer &offer : prompt.offers)
        entries.append(offer.label);
    const NodeRef size = model.game["screen"];
    const auto side = [size](std::string_view key, double fallback) {
        return size[key].number() > 0 ? size[key].number() : fallback;
    };
    const std::string_view ending = state.outcome == Outcome::Cleared ? "The End"
                                    : state.outcome == Outcome::Over
                                        ? model.game["game_over"]["text"].textOr("GAME OVER")
                                        : "";
    return Value::map(
        {{"aspect", std::clamp(side("width", 1280) / side("height", 720), 0.4, 3.0)},
         {"place", location.name},
         {"area", state.area},
         {"background", location.background},
         {"picture", state.picture},
         {"purse", fmt::format("{} {}", state.gold, termOf(model, "currency", "G"))},
         {"notice", state.notice},
         {"speaker", prompt.speaker},
         {"line", prompt.kind == Prompt::Kind::Menu ? state.description : prompt.text},
         {"face", prompt.face},
         {"isFaceOnLeft", prompt.isFaceOnLeft},
         {"awaitsNext", prompt.kind == Prompt::Kind::Line},
         {"entries", entries},
         {"ending", ending},
         {"windowColour", colourOf(model, "window", "#e8141c2e")},
         {"borderColour", colourOf(model, "border", "#7f93b8")},
         {"textColour", colourOf(model, "text", "#f4f1e8")},
         {"accentColour", colourOf(model, "accent", "#f2c879")}});
}

std::vector<StateEntry> stateEntries(const Model &model, const State &state)
{
    std::vector<StateEntry> entries{{"Where", "Place", model.locations[state.location].name}};
    if (!state.spot.empty())
        entries.push_back({"Where", "Spot", state.spot});
    entries.push_back({"Where", "Steps", std::to_string(state.steps)});

    State copy = state;
    Events ignored;
    Machine machine(model, copy, ignored);
    for (const Id actor : state.party) {
        const Member &member = *state.members[actor];
        const Stats stats = statsOf(machine, actor);
        entries.push_back({"Party", std::string(nameOf(model.actors[actor])),
                           fmt::format("{} {} · {} {}/{} · {} {}/{}", termOf(model, "level", "Lv"),
                                       member.level, termOf(model, "hp", "HP"), member.hp, stats[0],
                                       termOf(model, "mp", "MP"), member.mp, stats[1])});
    }
    entries.push_back({"Bag", "Gold", std::to_string(state.gold)});
    for (Id item = 0; item < state.bag.size(); ++item) {
        if (state.bag[item] > 0)
            entries.push_back(
                {"Bag", std::string(nameOf(model.items[item])), std::to_string(state.bag[item])});
    }
    for (const std::string_view prefix : {"flag.", "var."}) {
        for (Id id = 0; id < state.variables.size(); ++id) {
            const Variable &variable = model.variables[id];
            if (variable.name.starts_with(prefix) &&
                (state.variables[id] != variable.initial || variable.isDeclared))
                entries.push_back({prefix == "var." ? "Variables" : "Flags",
                                   variable.name.substr(prefix.size()),
                                   state.variables[id].toText()});
        }
    }
    for (Id id = 0; id < state.answers.size(); ++id) {
        if (!state.answers[id].empty())
            entries.push_back({"Choices", model.choiceIds.ids()[id], state.answers[id]});
    }
    return entries;
}

std::string describeEvent(const Model &model, const Event &event)
{
    const auto text = [&event](std::string_view key) { return event.details[key].text(); };
    const auto change = [&] {
        return (text("change").starts_with('-') ? "" : "+") + text("change");
    };
    if (event.kind == "say")
        return text("who").empty() ? text("text") : text("who") + ": " + text("text");
    if (event.kind == "place")
        return fmt::format("== {} ==", text("name"));
    if (event.kind == "choice")
        return text("prompt");
    if (event.kind == "notice")
        return fmt::format("[{}]", text("text"));
    if (event.kind == "gold")
        return fmt::format("({} {})", change(), termOf(model, "currency", "G"));
    if (event.kind == "item")
        return fmt::format("({} {})", change(),
                           nameOf(model.items[model.itemIds.find(text("item"))]));
    return {};
}

} // namespace lw::story
