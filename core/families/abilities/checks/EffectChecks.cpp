// Effects, abilities and tags, as they bear on each other.

#include "abilities/checks/Checks.h"
#include "abilities/model/Formulas.h"
#include "base/Cycles.h"
#include "base/Spelling.h"

namespace lw::abilities {
namespace {

using enum Severity;

/// 23
void checkPlayable(const PackCheck &check, const Magnitude &magnitude)
{
    if (const std::string objection = objectionTo(magnitude, check.model); !objection.empty())
        check.say(magnitude.standIn == none ? Info : Warning, magnitude.at[magnitude.codeKey()],
                  "not-played", "{}", objection);
}

/// 7. A circle of bounds alone is for the attributes to report.
void checkFeedback(const PackCheck &check)
{
    const Model &model = check.model;
    std::vector<Ids> reads(model.attributes.size());
    std::map<std::pair<Id, Id>, std::pair<const Effect *, const Modifier *>> links;
    for (const Effect &effect : model.effects) {
        for (const Modifier &modifier : effect.modifiers) {
            if (effect.holds(modifier) &&
                modifier.magnitude.type == Magnitude::Type::AttributeBased &&
                modifier.attribute != none && modifier.magnitude.attribute != none &&
                links
                    .emplace(std::pair(modifier.attribute, modifier.magnitude.attribute),
                             std::pair(&effect, &modifier))
                    .second)
                reads[modifier.attribute].push_back(modifier.magnitude.attribute);
        }
    }
    for (const Definition &definition : model.definitions) {
        for (const Id bound : {definition.least.attribute, definition.most.attribute}) {
            if (bound != none)
                reads[definition.attribute].push_back(bound);
        }
    }
    for (Ids circle : findCycles(reads.size(), [&](Id attribute) { return reads[attribute]; })) {
        for (std::size_t turn = 0; turn < circle.size(); ++turn) {
            if (auto link = links.extract({circle[0], circle[1 % circle.size()]}))
                check.say(Warning, link.mapped().second->magnitude.at["BackingAttribute"], "cycle",
                          "{} makes {} depend on itself: {}. Where that is so on one controller, "
                          "the amount stays as it was at first.",
                          inQuotes(link.mapped().first->name),
                          inQuotes(model.attributes[circle[0]].name),
                          circleOf(circle, model.attributes));
            std::ranges::rotate(circle, circle.begin() + 1);
        }
    }
}

/// An effect that grants an ability that puts that effect on its owner again.
void checkSelfGrants(const PackCheck &check)
{
    const Model &model = check.model;
    Table<Named> things; // The effects, and then the abilities.
    for (const Effect &effect : model.effects)
        things.add(effect.name, effect.at);
    for (const Ability &ability : model.abilities)
        things.add(ability.name, ability.at);
    const std::size_t effects = model.effects.size();
    const auto next = [&](Id thing) {
        Ids ids;
        if (thing < effects) {
            for (const Grant &grant : model.effects[thing].abilities)
                ids.push_back(grant.ability == none ? none : effects + grant.ability);
        } else {
            const Ability &ability = model.abilities[thing - effects];
            ids = {ability.cost, ability.cooldown};
            for (const Task &task : ability.tasks)
                ids.push_back(task.type == Task::Type::ApplyToOwner ? task.effect : none);
        }
        std::erase(ids, none);
        return ids;
    };
    for (Ids circle : findCycles(things.size(), next)) {
        std::ranges::rotate(circle, std::ranges::min_element(circle));
        const auto grant = std::ranges::find(model.effects[circle[0]].abilities,
                                             circle[1] - effects, &Grant::ability);
        check.say(Warning, grant->at["AbilityClass"], "cycle",
                  "{} grants itself, through an ability that applies it: {}.",
                  inQuotes(things[circle[0]].name), circleOf(circle, things));
    }
}

/// 16
template<typename Thing>
void checkContradiction(const PackCheck &check, const Thing &thing, std::string_view outer,
                        std::string_view list)
{
    for (const Id required : thing.required) {
        if (const Id blocking = check.model.firstMatched({required}, thing.blocked);
            blocking != none)
            check.say(Error, entryOf(thing.at[outer][list], check.model.tags[required].name),
                      "never-active",
                      "{} needs {} and is blocked by {}, so it can never be active.",
                      inQuotes(thing.name), inQuotes(check.model.tags[required].name),
                      inQuotes(check.model.tags[blocking].name));
    }
}

/// 12
void checkCommit(const PackCheck &check, const Ability &ability)
{
    const Effect *cost = ability.cost == none ? nullptr : &check.model.effects[ability.cost];
    const Effect *cooldown =
        ability.cooldown == none ? nullptr : &check.model.effects[ability.cooldown];
    if (cost && cost->lasting != Effect::Lasting::Instant)
        check.say(Warning, ability.at["Cost"], "odd-cost",
                  "A cost is an instant effect, and {} lasts.", inQuotes(cost->name));
    if (cooldown && cooldown->lasting != Effect::Lasting::HasDuration)
        check.say(Warning, ability.at["Cooldown"], "odd-cooldown",
                  "A cooldown lasts for a time, and {} does not.", inQuotes(cooldown->name));
    else if (cooldown && cooldown->granted.empty())
        check.say(Warning, ability.at["Cooldown"], "odd-cooldown",
                  "{} grants no tag, so it holds nothing back.", inQuotes(cooldown->name));
}

/// 8 and 23
void checkTask(const PackCheck &check, const Task &task)
{
    const std::string_view type = task.at.value["Type"].text();
    const NodeRef with = task.at.value["Params"];
    if (task.type == Task::Type::Unknown && !type.empty()) {
        const bool lacksTag = contains(taskTypes(), type);
        const std::string meant = lacksTag ? "" : nearestName(type, taskTypes());
        Diagnostic &diagnostic =
            check.say(meant.empty() ? Info : Warning, task.at["Type"], "not-played",
                      "The task {} {}, and plays as one that finishes at once.", inQuotes(type),
                      lacksTag ? "names no tag to wait for" : "is the game's own");
        ProjectCheck::suggest(diagnostic, meant);
    } else if (task.type >= Task::Type::ApplyToOwner && !with["EffectClass"].isSet()) {
        check.say(Warning, task.at["Type"], "incomplete",
                  "This task names no \"EffectClass\", so it does nothing.");
    }
    for (const std::string_view key : {"Duration", "Seconds", "Radius"}) {
        if (with[key] && !toNumber<double>(with[key].text()) &&
            (task.type == Task::Type::Delay || task.type == Task::Type::ApplyInRadius))
            check.say(Warning, task.at.with(with[key]), "not-played",
                      "{} is not a number, and plays as 0.", inQuotes(key));
    }
}

} // namespace

void checkEffects(const PackCheck &check)
{
    const Model &model = check.model;
    for (const Effect &effect : model.effects) {
        if (effect.lasting == Effect::Lasting::HasDuration)
            checkPlayable(check, effect.duration);
        for (const Modifier &modifier : effect.modifiers) {
            checkPlayable(check, modifier.magnitude);
            // 11
            if (const Definition *changed = model.definitionOf(modifier.attribute);
                changed && changed->category == Definition::Category::Resource &&
                effect.holds(modifier) && modifier.operation == Operation::Add)
                check.say(Warning, modifier.at["Operation"], "lasting-resource",
                          "This adds to {} once, and is undone when the effect ends. To add again "
                          "and again, give the effect a period.",
                          inQuotes(changed->name));
        }
        for (const auto &[at, standIn] : effect.executions) {
            if (const std::string objection =
                    objectionToCalculator(at.value["CalculatorClass"].text(), standIn, true, model);
                !objection.empty())
                check.say(standIn == none ? Info : Warning, at["CalculatorClass"], "not-played",
                          "{}", objection);
        }
    }
    checkFeedback(check);
    checkSelfGrants(check);
}

void checkAbilities(const PackCheck &check)
{
    for (const Ability &ability : check.model.abilities) {
        checkCommit(check, ability);
        checkContradiction(check, ability, "Tags", "ActivationRequiredTags");
        for (const Task &task : ability.tasks)
            checkTask(check, task);
    }
    for (const ActionSet &set : check.model.actionSets)
        checkContradiction(check, set, "ActivationTags", "RequiredTags");
}

void checkTags(const PackCheck &check)
{
    using Role = TagUse::Role;
    const Model &model = check.model;
    Names declared;
    std::vector<bool> isLabel(model.tags.size());
    for (const Tag &tag : model.tags) {
        if (tag.at.file)
            declared.push_back(tag.name);
        for (Id id = model.tags.idOf(tag);
             id != none && std::ranges::count(tag.uses, Role::Labels, &TagUse::role) > 0;
             id = model.tags[id].parent)
            isLabel[id] = true;
    }
    // 14
    for (const auto &[entity, registry] : model.documents) {
        for (const NodeRef entry :
             entity == Entity::Registry ? registry.value["Tags"] : NodeRef()) {
            if (const Id id = model.tags.find(entry["Tag"].text());
                id != none && model.tags[id].at.value != entry)
                check.repeat(registry.with(entry["Tag"]), model.tags[id].at["Tag"],
                             fmt::format("{} is declared twice.", inQuotes(model.tags[id].name)),
                             Warning);
        }
    }
    // 15 and 17
    for (const Tag &tag : model.tags) {
        const std::string meant =
            tag.isKnown || tag.uses.empty() ? "" : nearestName(tag.name, declared);
        for (const TagUse &use :
             isWellFormed(tag.name) ? std::span(tag.uses) : std::span<const TagUse>()) {
            if (!tag.isKnown)
                ProjectCheck::suggest(check.say(Info, use.at, "undeclared-tag",
                                                "No registry declares the tag {}.",
                                                inQuotes(tag.name)),
                                      meant);
            if (!tag.isGranted && (use.role == Role::Needs || use.role == Role::Blocks))
                check.say(Warning, use.at, "never-granted", "Nothing here grants {}, so {}.",
                          inQuotes(tag.name),
                          use.role == Role::Needs ? "this is never met" : "it never blocks");
            else if (use.role == Role::Matches && !isLabel[model.tags.idOf(tag)])
                check.say(Warning, use.at, "no-match",
                          "No ability has {} among its \"AbilityTags\". This list is about other "
                          "abilities, and not about the owner's tags.",
                          inQuotes(tag.name));
        }
    }
}

} // namespace lw::abilities
