// Attributes, their sets, and the controllers that have them.

#include "abilities/checks/Checks.h"
#include "abilities/sim/World.h"
#include "base/Cycles.h"

namespace lw::abilities {
namespace {

using enum Severity;

/// Whether a set is another, or needs it.
bool reaches(const Model &model, Id from, Id wanted)
{
    Ids reached{from};
    for (std::size_t next = 0; next != reached.size();) {
        for (const Id needed : model.sets[reached[next++]].dependencies) {
            if (!contains(reached, needed))
                reached.push_back(needed);
        }
    }
    return contains(reached, wanted);
}

/// 3, 5 and 6
void checkDefinitions(const PackCheck &check, Id set, const Ids &definitions)
{
    const Model &model = check.model;
    const Layout layout(model, allDefinitions(model, set));
    std::map<Id, const Definition *> seen;
    for (const Id id : definitions) {
        const Definition &own = model.definitions[id];
        const Written clamping = own.at["Clamping"];
        if (const auto [first, isNew] = seen.emplace(own.attribute, &own); !isNew)
            check.repeat(
                own.at["Name"], first->second->at["Name"],
                fmt::format("There is already an attribute called {}.", inQuotes(own.name)));
        const auto startOf = [&](const Limit &limit) {
            return limit.attribute == none ? limit.number
                                           : layout.entries[limit.attribute].definition->start;
        };
        if (own.least.number > own.most.number)
            check.say(Warning, clamping["Min"], "out-of-bounds",
                      "The least that {} may be is above the most, so it is always {}.",
                      inQuotes(own.name), shown(own.least.number));
        else if (own.start < startOf(own.least) || own.start > startOf(own.most))
            check.say(Warning, own.at["DefaultBaseValue"], "out-of-bounds",
                      "{} starts at {}, which is outside its bounds, and is held to {}.",
                      inQuotes(own.name), shown(own.start),
                      shown(std::max(startOf(own.least), std::min(own.start, startOf(own.most)))));
        for (const auto &[key, limit] : {std::pair("Min", own.least), {"Max", own.most}}) {
            const Id home = limit.attribute == none || set == none
                                ? none
                                : layout.entries[limit.attribute].definition->set;
            if (home != none && !reaches(model, set, home))
                check.say(Warning, clamping[key], "missing-dependency",
                          "{} is in the set {}, which is not among the \"Dependencies\" of {}.",
                          inQuotes(model.attributes[limit.attribute].name),
                          inQuotes(model.sets[home].name), inQuotes(model.sets[set].name));
        }
    }
    for (const Ids &circle : layout.circles) {
        const Definition &last = *layout.entries[circle.back()].definition;
        if (last.set == set)
            check.say(Error,
                      last.at["Clamping"][last.most.attribute == circle.front() ? "Max" : "Min"],
                      "cycle", "These bounds go round in a circle: {}.",
                      circleOf(circle, model.attributes));
    }
}

/// 3
void checkHandles(const PackCheck &check, Written controller)
{
    std::map<std::string_view, NodeRef> handles;
    for (const std::string_view list : {"GrantedAbilities", "ActiveEffects"}) {
        for (const NodeRef entry : controller.value[list]) {
            const NodeRef handle = entry["Handle"];
            if (const auto [first, isNew] = handles.emplace(handle.text(), handle);
                !isNew && handle.isSet())
                check.repeat(controller.with(handle), controller.with(first->second),
                             fmt::format("This controller has the handle {} twice.",
                                         inQuotes(handle.text())));
        }
    }
}

/// 3, 4 and 18
void checkSetsOf(const PackCheck &check, Written controller)
{
    const Model &model = check.model;
    Ids sets;
    for (const NodeRef entry : controller.value["AttributeSets"])
        sets.push_back(model.sets.find(entry["Name"].text()));
    std::map<Id, NodeRef> homes;
    for (const NodeRef entry : controller.value["AttributeSets"]) {
        const Written name = controller.with(entry)["Name"];
        const Id set = model.sets.find(entry["Name"].text());
        if (set == none)
            continue;
        for (const Id needed : model.sets[set].dependencies) {
            if (!contains(sets, needed))
                check.say(Error, name, "missing-dependency",
                          "{} needs the set {}, which this controller lacks.",
                          inQuotes(model.sets[set].name), inQuotes(model.sets[needed].name));
        }
        Ids attributes;
        for (const Id id : model.sets[set].definitions) {
            attributes.push_back(model.definitions[id].attribute);
            if (const NodeRef first = homes.emplace(attributes.back(), name.value).first->second;
                first != name.value)
                check.repeat(name, controller.with(first),
                             fmt::format("Two sets of this controller have an attribute called {}.",
                                         inQuotes(model.definitions[id].name)));
        }
        std::map<Id, NodeRef> listed;
        for (const NodeRef value : entry["Attributes"]) {
            const Id attribute = model.attributes.find(value["Name"].text());
            const Written at = controller.with(value)["Name"];
            if (attribute == none)
                continue;
            if (const auto [first, isNew] = listed.emplace(attribute, at.value); !isNew)
                check.repeat(at, controller.with(first->second),
                             fmt::format("{} is given a value twice.", inQuotes(at.value.text())));
            else if (!contains(attributes, attribute) && model.definitionOf(attribute)->set != none)
                check.say(Error, at, "unknown-reference", "The set {} has no attribute called {}.",
                          inQuotes(model.sets[set].name), inQuotes(at.value.text()));
        }
    }
}

/// 18
void checkActiveEffects(const PackCheck &check, Written controller)
{
    const Model &model = check.model;
    const Names owned = controller.value["OwnedTags"].texts();
    for (const NodeRef value : controller.value["ActiveEffects"]) {
        const Written entry = controller.with(value);
        const Id id = model.effects.find(value["EffectClass"].text());
        if (id == none)
            continue;
        const Effect &effect = model.effects[id];
        const bool isEndless = effect.lasting == Effect::Lasting::Infinite;
        const double left = finite(value["Duration"], isEndless ? -1 : 0);
        if (effect.lasting == Effect::Lasting::Instant) {
            check.say(Warning, entry["EffectClass"], "stale-state",
                      "{} is instant, so it cannot be active.", inQuotes(effect.name));
            continue;
        }
        if (isEndless ? left != -1 : left < 0)
            check.say(Warning, entry["Duration"], "stale-state", "{} {}.", inQuotes(effect.name),
                      isEndless ? "lasts until it is removed, so its time left is -1"
                                : "lasts for a time, so its time left cannot be below 0");
        for (const Id tag : effect.granted) {
            if (const std::string &name = model.tags[tag].name; !contains(owned, name)) {
                const bool isListed = controller.value["OwnedTags"].isList();
                const Path list = addressOf(controller).path / "OwnedTags";
                check
                    .say(Info, isListed ? controller["OwnedTags"] : entry["EffectClass"],
                         "stale-state",
                         "{} grants {}, which is not among this controller's \"OwnedTags\".",
                         inQuotes(effect.name), inQuotes(name))
                    .fixes.push_back({"Add it",
                                      {isListed ? Edit::set(list / "-", name)
                                                : Edit::set(list, Value::list({name}))}});
            }
        }
    }
}

/// Whether a number is written as another, to as many decimals as it has.
bool reads(NodeRef written, double number)
{
    const std::size_t point = written.text().find('.');
    const double decimals = point == std::string_view::npos
                                ? 4
                                : static_cast<double>(written.text().size() - point - 1);
    return std::abs(written.number() - number) <= std::max(0.5 * std::pow(10, -decimals), 1e-4);
}

/// 6 and 18
void checkStoredValues(const PackCheck &check, Written controller, const World &world, Id who)
{
    for (const NodeRef set : controller.value["AttributeSets"]) {
        for (const NodeRef value : set["Attributes"]) {
            const Id attribute = check.model.attributes.find(value["Name"].text());
            if (!world.controllers[who].layout->has(attribute))
                continue;
            const Controller::Number &number = world.controllers[who].numbers[attribute];
            const std::string name = inQuotes(value["Name"].text());
            if (finite(value["BaseValue"], number.base) != number.base) {
                check.say(Warning, controller.with(value["BaseValue"]), "out-of-bounds",
                          "This is outside the bounds of {}, and is held to {}.", name,
                          shown(number.base));
            } else if (const NodeRef stored = value["CurrentValue"];
                       stored.kind() == Kind::Number && !reads(stored, number.current)) {
                Diagnostic &diagnostic = check.say(
                    Warning, controller.with(stored), "stale-state",
                    "With this controller's effects, {} comes to {}.", name, shown(number.current));
                diagnostic.fixes.push_back(
                    {"Change to " + shown(number.current),
                     {Edit::set(diagnostic.path, Value::number(shown(number.current)))}});
            }
        }
    }
}

/// 18
void checkActiveSets(const PackCheck &check, Written controller, const World &world, Id who)
{
    Names stored = controller.value["ActiveActionSets"].texts();
    Names active;
    for (const Id set : world.activeSets(who))
        active.push_back(check.model.actionSets[set].name);
    std::erase_if(
        stored, [&](const std::string &name) { return check.model.actionSets.find(name) == none; });
    if (!controller.value["ActiveActionSets"].isList() ||
        std::ranges::is_permutation(stored, active))
        return;
    Diagnostic &diagnostic =
        check.say(Warning, controller["ActiveActionSets"], "stale-state",
                  "By its tags, this controller has {} on.",
                  active.empty() ? "no action set" : quotedList(active, "and"));
    diagnostic.fixes.push_back(
        {"Bring it up to date",
         {Edit::set(diagnostic.path, Value::list({active.begin(), active.end()}))}});
}

} // namespace

void checkAttributes(const PackCheck &check)
{
    const Model &model = check.model;
    Ids alone;
    for (const Definition &definition : model.definitions) {
        if (definition.set == none)
            alone.push_back(model.definitions.idOf(definition));
    }
    checkDefinitions(check, none, alone);
    for (const AttributeSet &set : model.sets)
        checkDefinitions(check, model.sets.idOf(set), set.definitions);
    for (const Ids &circle :
         findCycles(model.sets.size(), [&](Id set) { return model.sets[set].dependencies; }))
        check.say(
            Error,
            entryOf(model.sets[circle.back()].at["Dependencies"], model.sets[circle.front()].name),
            "cycle", "These sets need each other in a circle: {}.", circleOf(circle, model.sets));
}

void checkControllers(const PackCheck &check)
{
    /// Values are not compared where something was left out of working them out.
    struct Doubts final : Observer {
        void saw(const World &, const Happening &happening) override
        {
            count += happening.kind >= Happening::Kind::Notice ? 1 : 0;
        }
        int count = 0;
    } doubts;
    const Model &model = check.model;
    World world(model, 1);
    for (const Named &controller : model.controllers)
        world.add(controller.at.value, controller.name,
                  std::make_shared<const Layout>(model, definitionsOf(controller.at.value, model)));
    world.observer = &doubts;
    std::vector<bool> isSure;
    for (const Named &controller : model.controllers) {
        world.restore(isSure.size(), controller.at);
        isSure.push_back(std::exchange(doubts.count, 0) == 0 &&
                         world.controllers[isSure.size()].layout->circles.empty());
    }
    for (Id who = 0; who < model.controllers.size(); ++who) {
        const Written controller = model.controllers[who].at;
        checkHandles(check, controller);
        checkSetsOf(check, controller);
        checkActiveEffects(check, controller);
        checkActiveSets(check, controller, world, who);
        if (isSure[who])
            checkStoredValues(check, controller, world, who);
    }
}

} // namespace lw::abilities
