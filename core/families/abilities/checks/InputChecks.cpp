// Actions, their sets and their bindings.

#include "abilities/checks/Checks.h"
#include "abilities/model/Formulas.h"
#include "base/Listing.h"

namespace lw::abilities {
namespace {

using enum Severity;

Ids sorted(Ids ids)
{
    std::erase(ids, none);
    std::ranges::sort(ids);
    return ids;
}

/// Whether two bindings that have an input in common answer to it at the same time.
bool clash(const Binding &a, const Binding &b)
{
    if (a.set != b.set || !(a.isFor(b.platform) || b.isFor(a.platform)) || a.hold != b.hold ||
        sorted(a.required) != sorted(b.required))
        return false;
    const Ids ofA = sorted(a.inputs);
    const Ids ofB = sorted(b.inputs);
    const auto isSafeChord = [](const Binding &chord, const Ids &own, const Binding &other,
                                const Ids &others) {
        const bool areApart = other.form == Binding::Form::Chord &&
                              !std::ranges::includes(own, others) &&
                              !std::ranges::includes(others, own);
        return chord.form == Binding::Form::Chord &&
               (areApart || (own != others && chord.priority > other.priority));
    };
    return !isSafeChord(a, ofA, b, ofB) && !isSafeChord(b, ofB, a, ofA);
}

/// 19 and 20
void checkBinding(const PackCheck &check, const Binding &binding)
{
    const Model &model = check.model;
    if (binding.action == none)
        return;
    const InputAction &action = model.actions[binding.action];
    if (binding.set != none && !contains(model.actionSets[binding.set].actions, binding.action))
        check.say(Warning, binding.at["Action"], "unbound",
                  "{} is not in the set {}, so this binding does nothing.", inQuotes(action.name),
                  inQuotes(model.actionSets[binding.set].name));
    const bool isComposite =
        binding.form == Binding::Form::Composite && binding.at.value["CompositeInputs"].isSet();
    std::size_t axes = binding.inputs.size();
    if (isComposite) {
        const auto has = [&](std::size_t pair) {
            return binding.inputs[2 * pair] != none || binding.inputs[2 * pair + 1] != none ? 1UZ
                                                                                            : 0UZ;
        };
        axes = action.axes > 1 && has(2) > 0 ? 3 : has(0) + has(1) + has(2);
    } else if (!std::ranges::all_of(binding.inputs, [&](Id input) {
                   return input != none && isAxis(model.inputs[input].name);
               })) {
        return;
    }
    const Written inputs = binding.at[isComposite ? "CompositeInputs" : "Inputs"];
    if (isComposite && action.axes == 0)
        check.say(Warning, inputs, "too-many-axes",
                  "{} is only on or off, so it has no use for directions.", inQuotes(action.name));
    else if (action.axes > 0 && axes > action.axes)
        check.say(Warning, inputs, "too-many-axes", "This gives {} axes, and {} has {}.", axes,
                  inQuotes(action.name), action.axes);
}

/// 19
void checkCoverage(const PackCheck &check, const ActionSet &set)
{
    const Model &model = check.model;
    std::map<std::string_view, Ids> bound;
    for (const Binding &binding : model.bindings) {
        if (binding.set == model.actionSets.idOf(set))
            bound[binding.platform].push_back(binding.action);
    }
    const Ids everywhere = bound.contains("") ? bound[""] : Ids();
    for (const Id action : set.actions) {
        Names platforms;
        for (const auto &[platform, actions] : bound) {
            if (!contains(actions, action) && !contains(everywhere, action) &&
                (!platform.empty() || bound.size() == 1))
                platforms.emplace_back(platform.empty() ? "any platform" : platform);
        }
        if (!platforms.empty())
            check.say(Warning, entryOf(set.at["Actions"], model.actions[action].name), "unbound",
                      "{} has no binding on {}.", inQuotes(model.actions[action].name),
                      listed(platforms, "or"));
    }
}

/// 13
void checkInputIds(const PackCheck &check)
{
    const Model &model = check.model;
    std::vector<bool> isInSet(model.actions.size());
    std::set<Id> bound;
    for (const ActionSet &set : model.actionSets) {
        for (const Id action : set.actions)
            isInSet[action] = true;
    }
    for (const Binding &binding : model.bindings)
        bound.insert(binding.action);
    for (const auto &[entity, document] : model.documents) {
        for (const NodeRef entry :
             document.value[entity == Entity::Ability ? "Tasks" : "GrantedAbilities"]) {
            const NodeRef name = (entity == Entity::Ability ? entry["Params"] : entry)["InputID"];
            if (const Id action = name ? model.actions.find(name.text()) : none;
                action != none && !(isInSet[action] && bound.contains(action)))
                check.say(Warning, document.with(name), "unbound",
                          "{} {}, so the player cannot give it.", inQuotes(name.text()),
                          isInSet[action] ? "has no binding" : "is in no action set");
        }
    }
}

} // namespace

Ids conflictsOf(const Model &model)
{
    Ids conflicts(model.bindings.size(), none);
    std::map<std::pair<Id, Id>, Ids> users; // By set and input.
    for (Id id = 0; id < conflicts.size(); ++id) {
        const Binding &binding = model.bindings[id];
        for (const Id input : binding.set == none ? Ids() : sorted(binding.inputs)) {
            Ids &earlier = users[{binding.set, input}];
            const auto other = std::ranges::find_if(earlier, [&](Id each) {
                return each != id && clash(binding, model.bindings[each]);
            });
            conflicts[id] = other == earlier.end() ? conflicts[id] : *other;
            earlier.push_back(id);
        }
    }
    return conflicts;
}

void checkInput(const PackCheck &check)
{
    const Model &model = check.model;
    const Ids conflicts = conflictsOf(model);
    for (Id id = 0; id < conflicts.size(); ++id) {
        const Binding &binding = model.bindings[id];
        checkBinding(check, binding);
        if (conflicts[id] == none)
            continue;
        // 21
        const Binding &other = model.bindings[conflicts[id]];
        const auto shared = std::ranges::find_if(binding.inputs, [&](Id input) {
            return input != none && contains(other.inputs, input);
        });
        const auto place = static_cast<std::size_t>(shared - binding.inputs.begin());
        const NodeRef input = binding.form == Binding::Form::Composite
                                  ? binding.at.value["CompositeInputs"][directionNames.at(place)]
                                  : binding.at.value["Inputs"].at(place);
        check.repeat(binding.at.with(input["Input"]), other.at["Action"],
                     fmt::format("{} is bound to both {} and {}.", model.inputs[*shared].name,
                                 inQuotes(other.at.value["Action"].text()),
                                 inQuotes(binding.at.value["Action"].text())),
                     Warning, "input-conflict");
    }
    for (const ActionSet &set : model.actionSets)
        checkCoverage(check, set);
    checkInputIds(check);
    // 23
    for (const InputModifier &modifier : model.inputModifiers) {
        const NodeRef name = modifier.at.value["Params"]["CalculatorClass"];
        if (const std::string objection =
                objectionToCalculator(name.text(), modifier.standIn, false, model);
            modifier.at.value["Type"].text() == "Custom" && name.isSet() && !objection.empty())
            check.say(modifier.standIn == none ? Info : Warning, modifier.at.with(name),
                      "not-played", "{}", objection);
    }
}

} // namespace lw::abilities
