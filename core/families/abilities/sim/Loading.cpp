// The part of World that reads a controller from its document, and writes it back.

#include "abilities/sim/World.h"

namespace lw::abilities {
namespace {

/// The entry of a list that has this value in a field, to keep whatever else it says.
Value entryLike(NodeRef list, std::string_view key, std::string_view name)
{
    const auto found =
        std::ranges::find(list, name, [key](NodeRef each) { return each[key].text(); });
    return found == list.end() ? Value::map({{std::string(key), name}}) : Value(*found);
}

Value savedSets(const Controller &controller, const Model &model)
{
    const auto savedSet = [&](Id set, NodeRef written) {
        Value values = Value::list();
        for (const Id attribute : controller.layout->attributes) {
            const Definition &definition = *controller.layout->entries[attribute].definition;
            if (definition.set != set)
                continue;
            Value value = entryLike(written["Attributes"], "Name", definition.name);
            value.set("BaseValue", rounded(controller.numbers[attribute].base));
            value.set("CurrentValue", rounded(controller.numbers[attribute].current));
            values.append(std::move(value));
        }
        Value entry = written       ? Value(written)
                      : set == none ? Value::map()
                                    : Value::map({{"Name", model.sets[set].name}});
        entry.set("Attributes", std::move(values));
        return entry;
    };
    Ids sets;
    for (const Id attribute : controller.layout->attributes) {
        if (const Id set = controller.layout->entries[attribute].definition->set;
            !contains(sets, set))
            sets.push_back(set);
    }
    Value list = Value::list();
    for (const NodeRef written : controller.document["AttributeSets"]) {
        const Id set = model.sets.find(written["Name"].text());
        list.append(std::erase(sets, set) > 0 ? savedSet(set, written) : Value(written));
    }
    for (const Id set : sets)
        list.append(savedSet(set, {}));
    return list;
}

Value savedGrants(const Controller &controller, const Model &model)
{
    Value list = Value::list();
    for (const Granted &grant : controller.grants) {
        if (grant.byInstance != 0)
            continue;
        Value entry = entryLike(controller.document["GrantedAbilities"], "AbilityClass",
                                model.abilities[grant.ability].name);
        entry.set("Level", std::max(grant.level, 1));
        if (grant.action != none)
            entry.set("InputID", model.actions[grant.action].name);
        list.append(std::move(entry));
    }
    return list;
}

} // namespace

Id World::add(NodeRef document, std::string name, std::shared_ptr<const Layout> layout)
{
    const Id who = controllers.size();
    Controller &added = controllers.emplace_back(std::move(name), document, std::move(layout));
    added.numbers.resize(model().attributes.size());
    added.tags.resize(model().tags.size());
    added.target = who;
    added.isActive = !document["bIsActive"].isFalse();
    for (const Id attribute : added.layout->attributes)
        added.numbers[attribute].base = added.layout->entries[attribute].definition->start;
    for (const NodeRef set : document["AttributeSets"]) {
        for (const NodeRef entry : set["Attributes"]) {
            if (const Id attribute = model().attributes.find(entry["Name"].text());
                added.layout->has(attribute))
                added.numbers[attribute].base =
                    finite(entry["BaseValue"], added.numbers[attribute].base);
        }
    }
    for (const Id attribute : added.layout->attributes)
        markStale({who, attribute});
    announce();
    for (const Ids &circle : added.layout->circles)
        report(model().attributes[circle.back()].at["Clamping"],
               fmt::format("These bounds go round in a circle, so the last is left out: {}.",
                           circleOf(circle, model().attributes)));
    return who;
}

void World::restoreEffect(Id who, Written entry)
{
    constexpr int mostStacks = 1000;
    const NodeRef value = entry.value;
    Application application{model().effects.find(value["EffectClass"].text()), who, who,
                            value["Level"].integer(1)};
    if (application.effect == none ||
        model().effects[application.effect].lasting == Effect::Lasting::Instant)
        return report(entry,
                      fmt::format("There is no lasting effect called {} to restore.",
                                  inQuotes(value["EffectClass"].text())),
                      Happening::Kind::Notice);
    const Effect &effect = model().effects[application.effect];
    const auto idOf = [](const Controller &each) {
        return each.document["OwnerActor"]["ActorID"].text();
    };
    if (const std::string_view instigator = value["InstigatorGC"].text();
        !instigator.empty() && instigator != idOf(controllers[who])) {
        const auto found = std::ranges::find(controllers, instigator, idOf);
        application.source =
            found == controllers.end() ? who : static_cast<Id>(found - controllers.begin());
    }
    auto given = std::make_shared<TextMap<double>>();
    for (const NodeRef number : value["SetByCallerMagnitudes"])
        given->emplace(number.key(), finite(number));
    application.given = given->empty() ? nullptr : given;
    capture(application);
    const double written = finite(value["RemainingDuration"], finite(value["Duration"], -1));
    const bool isTimed = effect.lasting == Effect::Lasting::HasDuration && written >= 0;
    const auto duration =
        isTimed ? timeOf(valueOf(effect.duration, application, m_random).value_or(written))
                : durationOf(application);
    const int stacks = std::max(value["Stacks"].integer(1), 1);
    const bool merges = effect.stacking == Effect::Stacking::Merge;
    if (stacks > mostStacks && !merges)
        report(entry["Stacks"], fmt::format("Only {} stacks of {} are restored.", mostStacks,
                                            inQuotes(effect.name)));
    for (int stack = 0; duration && stack < (merges ? 1 : std::min(stacks, mostStacks)); ++stack) {
        const Id running = effect.stacking == Effect::Stacking::Parallel
                               ? none
                               : firstInstance(who, application.effect);
        const Time left = isTimed ? timeOf(written) : *duration;
        const Id id = merges && running != none ? running : enlist(application, *duration);
        if (stack == 0 && id != running)
            m_instances[id].handle = value["Handle"].text();
        if (running == none)
            start(id, left);
        if (merges) {
            m_instances[id].stacks =
                running == none ? stacks : std::max(stacks, m_instances[id].stacks);
            m_instances[id].end = std::max(m_instances[id].end, left);
        }
    }
}

void World::restore(Id who, Written at)
{
    Controller &own = controllers[who];
    for (const NodeRef entry : at.value["GrantedAbilities"])
        grant(who, model().grantOf(at.with(entry)));
    for (const NodeRef entry : at.value["ActiveEffects"])
        restoreEffect(who, at.with(entry));
    for (const NodeRef name : at.value["OwnedTags"]) {
        if (const Id tag = model().tags.find(name.text()); tag != none && own.tags[tag].own == 0)
            grantTag(who, tag);
    }
    m_written = own.layout->attributes;
    clampWritten(who);
    announce();
    m_fallen.clear();
}

Ids World::activeSets(Id who) const
{
    const Controller &own = controllers[who];
    Ids active;
    std::optional<int> exclusive;
    for (const ActionSet &set : model().actionSets) {
        const Id id = model().actionSets.idOf(set);
        if (own.firstOf(set.required, false) != none || own.firstOf(set.blocked, true) != none ||
            model().actionSets.find(set.name) != id)
            continue;
        active.push_back(id);
        if (set.isExclusive)
            exclusive = std::max(exclusive.value_or(set.priority), set.priority);
    }
    std::erase_if(active, [&](Id id) {
        return exclusive && !model().actionSets[id].isExclusive &&
               model().actionSets[id].priority <= *exclusive;
    });
    return active;
}

Value World::savedEffects(Id who) const
{
    const NodeRef before = controllers[who].document["ActiveEffects"];
    Value list = Value::list();
    for (const Id id : controllers[who].instances) {
        const Instance &own = m_instances[id];
        std::string handle = own.handle.empty() ? fmt::format("effect-{}", own.order) : own.handle;
        while (own.handle.empty() && entryLike(before, "Handle", handle).members().size() > 1)
            handle += "-2";
        Value entry = entryLike(before, "Handle", handle);
        const double left = timeLeft(own) == never ? -1 : secondsOf(timeLeft(own));
        entry.set("EffectClass", model().effects[own.effect].name);
        entry.set("Duration", left);
        if (entry.child("RemainingDuration"))
            entry.set("RemainingDuration", left);
        entry.set("Stacks", own.stacks);
        entry.set("Level", std::max(own.level, 1));
        if (own.source != who)
            entry.set("InstigatorGC",
                      controllers[own.source].document["OwnerActor"]["ActorID"].textOr(
                          controllers[own.source].name));
        if (own.given) {
            Value numbers = Value::map();
            for (const auto &[key, number] : std::map(own.given->begin(), own.given->end()))
                numbers.set(key, number);
            entry.set("SetByCallerMagnitudes", std::move(numbers));
        }
        list.append(std::move(entry));
    }
    return list;
}

Value World::saved(Id who) const
{
    const Controller &own = controllers[who];
    Value document = own.document
                         ? Value(own.document)
                         : Value::map({{"$schema", uriOf(Entity::Controller)},
                                       {"OwnerActor", Value::map({{"ActorID", own.name}})}});
    document.set("AttributeSets", savedSets(own, model()));
    document.set("GrantedAbilities", savedGrants(own, model()));
    document.set("ActiveEffects", savedEffects(who));
    Value sets = Value::list();
    for (const Id set : activeSets(who))
        sets.append(model().actionSets[set].name);
    document.set("ActiveActionSets", std::move(sets));
    // Abilities are loaded as not running, so the tags that they hold are not saved.
    std::vector<Controller::Counts> counts = own.tags;
    for (const Run &run : m_runs) {
        for (const Id tag : model().abilities[run.grant.ability].owned)
            counts[tag].own -= run.who == who ? 1 : 0;
    }
    Value tags = Value::list();
    for (const Tag &tag : model().tags) {
        if (counts[model().tags.idOf(tag)].own > 0)
            tags.append(tag.name);
    }
    for (const NodeRef name : own.document["OwnedTags"]) {
        if (model().tags.find(name.text()) == none)
            tags.append(name.text());
    }
    document.set("OwnedTags", std::move(tags));
    return document;
}

} // namespace lw::abilities
