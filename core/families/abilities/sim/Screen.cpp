// The properties of qml/abilities/Screen.qml.

#include "abilities/model/Wording.h"
#include "abilities/sim/Session.h"
#include "abilities/sim/Telling.h"
#include "base/Listing.h"

namespace lw::abilities {
namespace {

constexpr std::size_t mostShown = 40;

std::string brief(double number)
{
    return shown(std::abs(number) < 10 ? number : std::round(number * 100) / 100);
}
std::string clockOf(Time time)
{
    return fmt::format("{:.1f} s", std::ceil(secondsOf(time) * 10) / 10);
}
std::string_view lastWordOf(std::string_view tag) { return tag.substr(tag.rfind('.') + 1); }

double shareOf(Time left, Time whole)
{
    return left == never || whole <= 0
               ? 1
               : std::round(100 * std::min(secondsOf(left) / secondsOf(whole), 1.0)) / 100;
}

/// How full an attribute is, or -1 if it has no upper bound.
double shareOf(const World &world, Gauge gauge)
{
    const Layout &layout = *world.controllers[gauge.who].layout;
    if (!layout.has(gauge.attribute))
        return -1;
    const double most = world.limitOf(gauge.who, layout.entries[gauge.attribute].most);
    const double bound = world.limitOf(gauge.who, layout.entries[gauge.attribute].least);
    const double least = std::isinf(bound) ? 0 : bound;
    return std::isinf(most) || most <= least
               ? -1
               : std::clamp((world.current(gauge.who, gauge.attribute) - least) / (most - least),
                            0.0, 1.0);
}

Value fightersOf(const Arena &arena)
{
    const World &world = arena.world;
    Value list = Value::list();
    for (Id who = 0; who < std::min(world.controllers.size(), mostShown); ++who) {
        const Controller &own = world.controllers[who];
        std::string cues;
        for (Id tag = 0; tag < own.tags.size(); ++tag)
            cues += own.tags[tag].cues > 0 ? fmt::format("{}{}", cues.empty() ? "" : ", ",
                                                         lastWordOf(arena.model().tags[tag].name))
                                           : "";
        list.append(Value::map({{"name", own.name},
                                {"x", own.x / arena.reach()},
                                {"y", own.y / arena.reach()},
                                {"health", shareOf(world, {who, arena.model().health})},
                                {"cues", cues}}));
    }
    return list;
}

/// Changes of health and cues, which rise from whom they befell.
Value floatsOf(const Session &session)
{
    const Model &model = session.arena.model();
    Value list = Value::list();
    for (const auto &[time, it] : session.recent | std::views::reverse) {
        const double age = secondsOf(session.arena.world.now() - time);
        const bool isCue = it.kind == Happening::Kind::CueBurst;
        if (age >= 1 || list.members().size() == mostShown)
            break;
        if (it.who < mostShown && (isCue || (it.subject == model.health && it.after != it.before)))
            list.append(Value::map(
                {{"who", it.who},
                 {"age", age},
                 {"isCue", isCue},
                 {"isLoss", it.after < it.before},
                 {"text", isCue
                              ? std::string(lastWordOf(model.tags[it.subject].name))
                              : (it.after > it.before ? "+" : "") + brief(it.after - it.before)}}));
    }
    return list;
}

Value effectRowsOf(const World &world, Id who)
{
    Value rows = Value::list();
    Ids seen;
    for (const Id id : world.controllers[who].instances) {
        const Instance &own = world.instance(id);
        if (contains(seen, own.effect))
            continue;
        seen.push_back(own.effect);
        const std::string &name = world.model().effects[own.effect].name;
        const int stacks = world.stacksOf(who, own.effect);
        const Time left = world.timeLeft(own);
        rows.append(Value::map({{"type", "effect"},
                                {"name", name},
                                {"label", stacks > 1 ? fmt::format("{} ×{}", name, stacks) : name},
                                {"text", left == never ? "∞" : clockOf(left)},
                                {"share", left == never ? -1 : shareOf(left, own.duration)}}));
    }
    return rows;
}

/// Resources, effects, tags and then the other attributes, as rows of one list.
Value sheetOf(const World &world, Id who)
{
    const Model &model = world.model();
    const Controller &own = world.controllers[who];
    Value rows = Value::list();
    const auto addAttributes = [&](bool resources) {
        for (const Id attribute : own.layout->attributes) {
            const Layout::Entry &entry = own.layout->entries[attribute];
            const double share = shareOf(world, {who, attribute});
            const double current = own.numbers[attribute].current;
            if ((entry.definition->category == Definition::Category::Resource) == resources)
                rows.append(Value::map(
                    {{"type", "attribute"},
                     {"name", entry.definition->name},
                     {"label", entry.definition->label()},
                     {"text", share < 0
                                  ? brief(current)
                                  : brief(current) + " / " + brief(world.limitOf(who, entry.most))},
                     {"share", share},
                     {"isModified", current != own.numbers[attribute].base}}));
        }
    };
    addAttributes(true);
    std::ranges::move(effectRowsOf(world, who).members(), std::back_inserter(rows.members()));
    for (const Tag &tag : model.tags) {
        if (const int count = own.tags[model.tags.idOf(tag)].own; count > 0)
            rows.append(Value::map({{"type", "tag"},
                                    {"name", tag.name},
                                    {"label", tag.name},
                                    {"text", fmt::format("×{}", count)},
                                    {"share", -1}}));
    }
    addAttributes(false);
    return Value::map({{"name", own.name}, {"rows", std::move(rows)}});
}

Value abilitiesOf(const Arena &arena)
{
    const World &world = arena.world;
    const Model &model = arena.model();
    const std::vector<const Binding *> live = arena.controls.liveBindings(world);
    Value list = Value::list();
    for (const Granted &grant : world.controllers[player].grants | std::views::take(mostShown)) {
        const Ability &ability = model.abilities[grant.ability];
        const auto binding = std::ranges::find(live, grant.action, &Binding::action);
        std::pair<Time, Time> cooling;
        for (const Id tag :
             ability.cooldown == none ? Ids() : model.effects[ability.cooldown].granted)
            cooling = std::max(cooling, timeLeftOfTag(world, player, tag));
        list.append(Value::map(
            {{"name", ability.name},
             {"label", ability.label()},
             {"key", binding == live.end() ? "" : captionOf(**binding, model)},
             {"wait", cooling.first > 0 && cooling.first != never ? clockOf(cooling.first) : ""},
             {"cooling", cooling.first > 0 ? shareOf(cooling.first, cooling.second) : 0},
             {"isRunning", world.runOf(player, grant.ability) != nullptr},
             {"isReady", !world.refusalOf(player, &grant)}}));
    }
    return list;
}

Value awaitedIn(const World &world)
{
    Value list = Value::list();
    for (const Run &run : world.runs()) {
        const Task *task = world.taskOf(run);
        if (!task || (task->type != Task::Type::Event && !task->waitsOnTag()))
            continue;
        const bool isEvent = task->type == Task::Type::Event;
        const std::string_view verb = isEvent                                     ? "raise"
                                      : world.controllers[run.who].has(task->tag) ? "revoke"
                                                                                  : "grant";
        const std::string &tag = world.model().tags[task->tag].name;
        list.append(Value::map(
            {{"verb", verb},
             {"tag", tag},
             {"arguments", Value::map({{isEvent ? "event" : "tag", tag}, {"on", run.who}})}}));
    }
    return list;
}

Value lineOf(std::string label, std::string amount, std::string result, bool isMinor = false,
             bool isBad = false)
{
    return Value::map({{"label", std::move(label)},
                       {"amount", std::move(amount)},
                       {"result", std::move(result)},
                       {"isMinor", isMinor},
                       {"isBad", isBad}});
}

Value lineOf(const Reckoning &line, const World &world)
{
    using enum Reckoning::Stage;
    const Model &model = world.model();
    const std::string result = shown(line.result);
    if (line.stage == Base)
        return lineOf("Base", "", result);
    if (line.stage == Channel)
        return lineOf("Channel " + model.channels[line.subject].name, "× " + shown(1 + line.amount),
                      result);
    if (line.stage != Modifier)
        return lineOf(fmt::format("At {} {}", line.stage == Most ? "most" : "least",
                                  line.subject == none ? "" : model.attributes[line.subject].name),
                      (line.stage == Most ? "≤ " : "≥ ") + shown(line.amount), result);
    const auto &[at, attribute, operation, channel, magnitude] = *line.holding->modifier;
    const Effect &effect = model.effects[world.instance(line.holding->instance).effect];
    const std::string label =
        effect.name + (magnitude.isConstant ? "" : ": " + formulaOf(magnitude.at.value));
    if (operation == Operation::Override)
        return lineOf(fmt::format("{}, priority {}", label, effect.priority),
                      "= " + shown(line.amount), result);
    if (line.subject != none)
        return lineOf(label, signedShown(line.amount), "", true);
    return lineOf(label,
                  operation == Operation::Multiply ? "× " + shown(1 + line.amount)
                                                   : signedShown(line.amount),
                  result);
}

Value explanationOf(const Session &session)
{
    const World &world = session.arena.world;
    const Model &model = world.model();
    const Gauge gauge{session.isOfTarget ? session.arena.target() : player, session.attribute};
    Value lines = Value::list();
    std::string title;
    if (world.controllers[gauge.who].layout->has(gauge.attribute)) {
        title = fmt::format("{} of {} is {}", model.attributes[gauge.attribute].label(),
                            world.controllers[gauge.who].name,
                            shown(world.current(gauge.who, gauge.attribute)));
        for (const Reckoning &line : world.explain(gauge))
            lines.append(lineOf(line, world));
    } else if (session.ability != none) {
        const Refusal refusal = world.refusalOf(player, world.grantOf(player, session.ability));
        title = fmt::format("{}: {}", model.abilities[session.ability].label(),
                            refusal ? reasonOf(refusal, world, player) : "It is ready.");
        for (int test = 1;
             const char *words :
             {"Granted", "Not running", "Has the tags that it needs", "Has no blocking tag",
              "Not blocked by an ability", "Can pay the cost", "Off cooldown"}) {
            const int failed =
                refusal ? std::to_underlying(refusal.test) : std::numeric_limits<int>::max();
            lines.append(lineOf(words, "",
                                test < failed    ? "✓"
                                : test == failed ? "✗"
                                                 : "",
                                test > failed, test == failed));
            ++test;
        }
    }
    return Value::map({{"title", title}, {"lines", std::move(lines)}});
}

/// The target's health, the player's resources, and the value that is being explained.
Value seriesOf(const Session &session)
{
    constexpr std::size_t mostSeries = 4;
    const World &world = session.arena.world;
    const Id target = session.arena.target();
    std::vector<Gauge> gauges;
    const auto add = [&](Gauge gauge) {
        if (world.controllers[gauge.who].layout->has(gauge.attribute) && !contains(gauges, gauge) &&
            gauges.size() < mostSeries)
            gauges.push_back(gauge);
    };
    add({target, world.model().health});
    for (const Id attribute : world.controllers[player].layout->attributes) {
        if (world.controllers[player].layout->entries[attribute].definition->category ==
                Definition::Category::Resource &&
            shareOf(world, {player, attribute}) >= 0)
            add({player, attribute});
    }
    gauges.resize(std::min(gauges.size(), mostSeries - 1));
    add({session.isOfTarget ? target : player, session.attribute});
    Value list = Value::list();
    for (const Gauge gauge : gauges) {
        Value points = Value::list();
        for (const auto &[time, it] : session.recent) {
            if (it.kind == Happening::Kind::Changed && Gauge{it.who, it.subject} == gauge)
                points.append(Value::list({secondsOf(time), it.before}));
        }
        const double most = world.limitOf(
            gauge.who, world.controllers[gauge.who].layout->entries[gauge.attribute].most);
        list.append(
            Value::map({{"label", fmt::format("{}{}", gauge.who == player ? "" : "Target: ",
                                              world.model().attributes[gauge.attribute].label())},
                        {"value", world.current(gauge.who, gauge.attribute)},
                        {"most", std::isinf(most) ? 0 : most},
                        {"points", std::move(points)}}));
    }
    return list;
}

/// Every input of the platform, as a button, a slider or a stick.
Value padOf(const Arena &arena)
{
    const Model &model = arena.model();
    Ids inputs;
    for (const Binding &binding : model.bindings) {
        std::ranges::copy_if(binding.inputs, std::back_inserter(inputs), [&](Id input) {
            return input != none && binding.isFor(arena.controls.platform) &&
                   !contains(inputs, input);
        });
    }
    Value buttons = Value::list();
    Value sticks = Value::list();
    for (const Id input : inputs) {
        const std::string &name = model.inputs[input].name;
        const std::string stem = name.substr(0, name.size() - 1);
        const bool isPaired = (name.ends_with(".X") || name.ends_with(".Y")) &&
                              contains(inputs, model.inputs.find(stem + "X")) &&
                              contains(inputs, model.inputs.find(stem + "Y"));
        if (!isAxis(name))
            buttons.append(Value::map({{"input", name},
                                       {"label", captionOf(name)},
                                       {"isDown", arena.controls.inputs[input] != 0}}));
        else if (!isPaired || name.ends_with('X'))
            sticks.append(Value::map(
                {{"across", name},
                 {"up", isPaired ? stem + "Y" : ""},
                 {"label", captionOf(isPaired ? name.substr(0, name.size() - 2) : name)}}));
    }
    Names sets;
    for (const Id set : arena.world.activeSets(player))
        sets.emplace_back(model.actionSets[set].label());
    Names held;
    for (Id action = 0; const Vector &value : arena.controls.values()) {
        const InputAction &own = model.actions[action++];
        std::string text = own.name;
        for (const double axis : std::span(value).first(own.axes))
            text += fmt::format(" {:.2f}", axis);
        if (lengthOf(value) > 0)
            held.push_back(std::move(text));
    }
    return Value::map({{"buttons", std::move(buttons)},
                       {"sticks", std::move(sticks)},
                       {"sets", listed(sets, "and")},
                       {"held", listed(held, "and")}});
}

Value listOf(const Names &names)
{
    return Value::list(std::vector<Value>(names.begin(), names.end()));
}

} // namespace

Value screenOf(const Session &session)
{
    const Arena &arena = session.arena;
    const World &world = arena.world;
    return Value::map(
        {{"time", secondsOf(world.now())},
         {"fighters", fightersOf(arena)},
         {"target", arena.target()},
         {"floats", floatsOf(session)},
         {"sheets", Value::list({sheetOf(world, player), sheetOf(world, arena.target())})},
         {"abilities", abilitiesOf(arena)},
         {"awaited", awaitedIn(world)},
         {"explanation", explanationOf(session)},
         {"series", seriesOf(session)},
         {"pad", padOf(arena)},
         {"platform", arena.controls.platform},
         {"platforms", listOf(arena.model().platforms())},
         {"effectNames", listOf(arena.model().effects.names())},
         {"tagNames", listOf(arena.model().tags.names())},
         {"usesTab", arena.model().inputs.find("Key.Tab") != none},
         {"eventDelay", world.eventDelay ? secondsOf(*world.eventDelay) : -1},
         {"message", world.now() < session.messageEnd ? session.message : ""},
         {"isMessageBad", session.isMessageBad}});
}

} // namespace lw::abilities
