#include "abilities/model/Model.h"

#include "abilities/model/Formulas.h"

namespace lw::abilities {
namespace {

using Role = TagUse::Role;

constexpr auto taskNames = std::to_array<std::pair<std::string_view, Task::Type>>({
    {"ApplyEffectToTarget", Task::Type::ApplyToTarget},
    {"ApplyEffectToOwner", Task::Type::ApplyToOwner},
    {"ApplyEffectToActorsInRadius", Task::Type::ApplyInRadius},
    {"RemoveEffectFromOwner", Task::Type::RemoveFromOwner},
    {"WaitDelay", Task::Type::Delay},
    {"WaitGameTime", Task::Type::Delay},
    {"WaitGameplayEvent", Task::Type::Event},
    {"WaitAnimationEvent", Task::Type::Event},
    {"WaitInputRelease", Task::Type::InputRelease},
    {"WaitInputPressed", Task::Type::InputPress},
    {"WaitTagAdded", Task::Type::TagAdded},
    {"WaitTagRemoved", Task::Type::TagRemoved},
    {"WaitTagChanged", Task::Type::TagChanged},
    {"PlayMontage", Task::Type::Shown},
    {"WaitMontageEnded", Task::Type::Shown},
    {"SpawnProjectile", Task::Type::Shown},
});

template<typename Thing>
Ids idsIn(const Table<Thing> &table, NodeRef names)
{
    Ids ids;
    for (const NodeRef name : names) {
        if (const Id id = table.find(name.text()); id != none)
            ids.push_back(id);
    }
    return ids;
}

/// Names everything first, and then fills it in.
class Compiler {
public:
    explicit Compiler(Model &model) : m_model(model)
    {
        for (const Model::Document &document : model.documents) {
            if (document.entity)
                declare(*document.entity, document.at);
        }
        for (Definition &definition : model.definitions)
            fill(definition);
        for (AttributeSet &set : model.sets)
            set.dependencies = idsIn(model.sets, set.at.value["Dependencies"]);
        fillAll(model.effects);
        fillAll(model.abilities);
        fillAll(model.controllers);
        fillAll(model.actions);
        fillAll(model.actionSets);
        fillAll(model.inputModifiers);
        for (const Model::Document &document : model.documents) {
            for (const NodeRef binding :
                 document.entity == Entity::Mapping ? document.at.value["Bindings"] : NodeRef())
                addBinding(document.at, binding);
        }
    }

private:
    template<typename Thing>
    void fillAll(Table<Thing> &table)
    {
        for (Thing &thing : table) {
            m_at = thing.at;
            m_name = thing.name;
            fill(thing);
        }
    }

    void declare(Entity entity, Written at)
    {
        const std::string_view name = at.value["Name"].text();
        if (entity == Entity::Controller)
            m_model.controllers.add(at.value["OwnerActor"]["ActorID"].textOr(
                                        fs::path(at.file->source.path).stem().native()),
                                    at);
        else if (entity == Entity::Effect)
            m_model.effects.add(name, at);
        else if (entity == Entity::Ability)
            m_model.abilities.add(name, at);
        else if (entity == Entity::Action)
            m_model.actions.add(name, at);
        else if (entity == Entity::ActionSet)
            m_model.actionSets.add(name, at);
        else if (entity == Entity::Modifier)
            m_model.inputModifiers.add(name, at);
        else if (entity == Entity::Attribute)
            define(at, none);
        else if (entity == Entity::AttributeSet)
            declareSet(m_model.sets.add(name, at));
        else if (entity == Entity::Registry)
            declareTags(at);
    }

    void declareSet(Id set)
    {
        const Written at = m_model.sets[set].at;
        for (const NodeRef attribute : at.value["Attributes"])
            define(at.with(attribute), set);
    }

    void define(Written at, Id set)
    {
        const std::string_view name = at.value["Name"].text();
        if (name.empty())
            return;
        const Id id = m_model.definitions.add(name, at);
        Attribute &attribute = m_model.attributes[m_model.attributes.findOrAdd(name)];
        if (attribute.definition == none) {
            attribute.definition = id;
            attribute.at = at;
        }
        m_model.definitions[id].attribute = m_model.attributes.idOf(attribute);
        m_model.definitions[id].set = set;
        if (set != none)
            m_model.sets[set].definitions.push_back(id);
    }

    void declareTags(Written registry)
    {
        for (const NodeRef entry : registry.value["Tags"]) {
            const Id id = tagCalled(entry["Tag"].text());
            if (id != none && !m_model.tags[id].at.file)
                m_model.tags[id].at = registry.with(entry);
            markUpward(id, &Tag::isKnown);
        }
    }

    Id tagCalled(std::string_view name)
    {
        if (const Id known = m_model.tags.find(name); known != none || name.empty())
            return known;
        constexpr std::ptrdiff_t deepest = 32;
        const std::size_t dot = name.rfind('.');
        const bool hasParent =
            dot != std::string_view::npos && std::ranges::count(name, '.') < deepest;
        const Id parent = hasParent ? tagCalled(name.substr(0, dot)) : none;
        const Id id = m_model.tags.add(name);
        m_model.tags[id].parent = parent;
        return id;
    }

    void markUpward(Id tag, bool Tag::*mark)
    {
        for (; tag != none; tag = m_model.tags[tag].parent)
            m_model.tags[tag].*mark = true;
    }

    Id tagIn(NodeRef value, Role role)
    {
        const Id id = value.kind() == Kind::String ? tagCalled(value.text()) : none;
        if (id != none)
            m_model.tags[id].uses.push_back({role, m_at.with(value), m_name});
        markUpward(role == Role::Grants ? id : none, &Tag::isGranted);
        return id;
    }

    Ids tagsIn(NodeRef list, Role role)
    {
        Ids ids;
        for (const NodeRef value : list) {
            if (const Id id = tagIn(value, role); id != none)
                ids.push_back(id);
        }
        return ids;
    }

    Id standInFor(std::string_view group, NodeRef name)
    {
        const NodeRef written = m_model.settings()[group][name.text()];
        const std::string key = fmt::format("{}/{}", group, name.text());
        if (!written.isNull() && m_model.standIns.find(key) == none)
            compileStandIn(m_model.standIns[m_model.standIns.add(key)], written, m_model);
        return m_model.standIns.find(key);
    }

    void fill(Definition &definition)
    {
        const NodeRef value = definition.at.value;
        const auto limitOf = [this](NodeRef limit, double open) {
            return limit.kind() == Kind::String ? Limit{open, m_model.attributes.find(limit.text())}
                                                : Limit{finite(limit, open)};
        };
        definition.start = finite(value["DefaultBaseValue"]);
        definition.least = limitOf(value["Clamping"]["Min"], -INFINITY);
        definition.most = limitOf(value["Clamping"]["Max"], INFINITY);
        definition.category =
            optionOf<Definition::Category>(value["Category"], {"Statistic", "Resource", "Meta"});
    }

    Magnitude magnitudeOf(Written at)
    {
        using enum Magnitude::Type;
        const NodeRef value = at.value;
        Magnitude result{
            at, optionOf<Magnitude::Type>(value["Type"], {"ScalableFloat", "AttributeBased",
                                                          "CustomCalculation", "SetByCaller"})};
        result.value = finite(value["Value"]);
        result.attribute = m_model.attributes.find(
            value[result.type == AttributeBased ? "BackingAttribute" : "CurveInput"].text());
        if (result.type != AttributeBased && value["CurveInput"].text() == "Level")
            result.attribute = none;
        result.readsTarget = result.type == AttributeBased && value["Source"].text() == "Target";
        result.coefficient = finite(value["Coefficient"], 1);
        result.before = finite(value["PreMultiplyAdditive"]);
        result.after = finite(value["PostMultiplyAdditive"]);
        result.standIn =
            result.type == ScalableFloat       ? standInFor("curves", value["Curve"])
            : result.type == CustomCalculation ? standInFor("calculators", value["CalculatorClass"])
            : result.type == SetByCaller       ? standInFor("set_by_caller", value["DataTag"])
                                               : none;
        result.isConstant =
            result.type == ScalableFloat && value.has("Value") && !value["Curve"].isSet();
        return result;
    }

    void fill(Effect &effect)
    {
        const NodeRef value = m_at.value;
        effect.lasting = optionOf<Effect::Lasting>(value["DurationPolicy"],
                                                   {"Instant", "HasDuration", "Infinite"});
        const bool lasts = effect.lasting != Effect::Lasting::Instant;
        effect.stacking = optionOf<Effect::Stacking>(
            value["ExecutionPolicy"], {"RunInParallel", "RunInSequence", "RunInMerge"});
        effect.duration = magnitudeOf(m_at["Duration"]);
        effect.isPeriodic = lasts && value.has("Period");
        const Time period = timeOf(finite(value["Period"]["Period"]));
        effect.period = period < shortestPeriod ? 0 : period;
        effect.executesAtOnce = value["Period"]["ExecuteOnApplication"].isTrue();
        effect.priority = value["Priority"].integer();
        Ids standIns{effect.duration.standIn};
        for (const NodeRef modifier : value["Modifiers"]) {
            const std::string_view channel = modifier["Channel"].text();
            effect.modifiers.push_back(
                {m_at.with(modifier), m_model.attributes.find(modifier["Attribute"].text()),
                 optionOf<Operation>(modifier["Operation"],
                                     {"Add", "AddPost", "Multiply", "Override"}),
                 channel.empty() ? none : m_model.channels.findOrAdd(channel),
                 magnitudeOf(m_at.with(modifier)["Magnitude"])});
            standIns.push_back(effect.modifiers.back().magnitude.standIn);
        }
        for (const NodeRef execution : value["Executions"]) {
            standIns.push_back(standInFor("calculators", execution["CalculatorClass"]));
            effect.executions.push_back({m_at.with(execution), standIns.back()});
        }
        for (const Id standIn : standIns) {
            if (standIn != none)
                std::ranges::copy(m_model.standIns[standIn].captured,
                                  std::back_inserter(effect.captured));
        }
        for (const NodeRef grant : value["GrantedAbilities"])
            effect.abilities.push_back(m_model.grantOf(m_at.with(grant)));
        effect.granted = tagsIn(value["GrantedTags"], lasts ? Role::Grants : Role::Other);
        effect.required = tagsIn(value["ApplicationRequiredTags"], Role::Needs);
        effect.cues = tagsIn(value["GameplayCues"], Role::Cues);
    }

    Task taskOf(NodeRef value)
    {
        const NodeRef with = value["Params"];
        const auto either = [with](std::string_view key, std::string_view other) {
            return with[key] ? with[key] : with[other];
        };
        Task task{m_at.with(value)};
        for (const auto &[name, type] : taskNames)
            task.type = name == value["Type"].text() ? type : task.type;
        task.delay = timeOf(finite(either("Duration", "Seconds")));
        task.interval = timeOf(finite(value["TickInterval"]));
        task.priority = value["Priority"].integer();
        task.effect = m_model.effects.find(with["EffectClass"].text());
        task.action = m_model.actions.find(with["InputID"].text());
        task.radius = finite(with["Radius"]);
        const Id event = tagIn(with["EventTag"], Role::Other);
        const Id spared = tagIn(with["IgnoreTargetsWithTag"], Role::Other);
        const Id awaited = tagIn(either("WaitTag", "Tag"), Role::Other);
        task.tag = task.type == Task::Type::Event           ? event
                   : task.type == Task::Type::ApplyInRadius ? spared
                                                            : awaited;
        const bool needsTag = task.type == Task::Type::Event || task.waitsOnTag();
        task.type = needsTag && task.tag == none ? Task::Type::Unknown : task.type;
        return task;
    }

    void fill(Ability &ability)
    {
        const NodeRef tags = m_at.value["Tags"];
        ability.labels = tagsIn(tags["AbilityTags"], Role::Labels);
        ability.required = tagsIn(tags["ActivationRequiredTags"], Role::Needs);
        ability.blocked = tagsIn(tags["ActivationBlockedTags"], Role::Blocks);
        std::ranges::copy(tagsIn(tags["BlockedByTags"], Role::Blocks),
                          std::back_inserter(ability.blocked));
        ability.owned = tagsIn(tags["ActivationOwnedTags"], Role::Grants);
        ability.blocks = tagsIn(tags["BlockAbilitiesWithTags"], Role::Matches);
        ability.cancels = tagsIn(tags["CancelAbilitiesWithTags"], Role::Matches);
        ability.cost = m_model.effects.find(m_at.value["Cost"].text());
        ability.cooldown = m_model.effects.find(m_at.value["Cooldown"].text());
        for (const NodeRef task : m_at.value["Tasks"])
            ability.tasks.push_back(taskOf(task));
    }

    /// A controller is read when it is loaded.
    void fill(Named &) { tagsIn(m_at.value["OwnedTags"], Role::Grants); }

    void fill(InputAction &action)
    {
        const NodeRef value = m_at.value;
        action.axes =
            optionOf<std::size_t>(value["ValueType"], {"Digital", "Axis1D", "Axis2D", "Axis3D"});
        action.trigger = optionOf<InputAction::Trigger>(
            value["TriggerBehavior"],
            {"OnPressed", "OnReleased", "WhileHeld", "OnTap", "OnDoubleTap"});
        action.longestTap = timeOf(finite(value["TapThreshold"], 0.2));
        action.longestGap = timeOf(finite(value["DoubleTapWindow"], 0.3));
        action.consumes = !value["ConsumeInput"].isFalse();
        tagsIn(value["Tags"]["ActionTags"], Role::Other);
    }

    void fill(ActionSet &set)
    {
        const NodeRef value = m_at.value;
        const NodeRef buffer = value["InputBuffer"];
        set.actions = idsIn(m_model.actions, value["Actions"]);
        set.priority = value["Priority"].integer();
        set.required = tagsIn(value["ActivationTags"]["RequiredTags"], Role::Needs);
        set.blocked = tagsIn(value["ActivationTags"]["BlockedTags"], Role::Blocks);
        set.isExclusive = value["Exclusive"].isTrue();
        set.bufferWindow =
            buffer["Enabled"].isTrue() ? timeOf(finite(buffer["BufferWindow"], 0.15)) : 0;
        set.bufferSize = static_cast<std::size_t>(std::max(buffer["MaxBufferSize"].integer(3), 1));
    }

    void fill(InputModifier &modifier)
    {
        if (m_at.value["Type"].text() == "Custom")
            modifier.standIn = standInFor("calculators", m_at.value["Params"]["CalculatorClass"]);
    }

    void addBinding(Written mapping, NodeRef value)
    {
        m_at = mapping;
        m_name = value["Action"].text();
        Binding binding{mapping.with(value), mapping.value["Platform"].text(),
                        m_model.actionSets.find(mapping.value["ActionSet"].text()),
                        m_model.actions.find(m_name)};
        const auto inputOf = [this](NodeRef input) {
            return input["Input"].isSet()
                       ? m_model.inputs.findOrAdd(usualNameOf(input["Input"].text()))
                       : none;
        };
        const NodeRef inputs = value["Inputs"];
        for (const NodeRef input : inputs)
            binding.inputs.push_back(inputOf(input));
        for (const std::string_view direction :
             std::span(directionNames).first(inputs.size() == 0 ? directionNames.size() : 0))
            binding.inputs.push_back(inputOf(value["CompositeInputs"][direction]));
        const bool isBundle = binding.action != none && m_model.actions[binding.action].axes > 1 &&
                              std::ranges::all_of(inputs, [](NodeRef input) {
                                  return isAxis(input["Input"].text());
                              });
        using enum Binding::Form;
        binding.form = inputs.size() == 0   ? Composite
                       : inputs.size() == 1 ? Simple
                       : isBundle           ? Bundle
                                            : Chord;
        binding.modifiers = idsIn(m_model.inputModifiers, value["Modifiers"]);
        binding.required = tagsIn(value["Tags"]["RequiredTags"], Role::Needs);
        binding.priority = value["Priority"].integer();
        binding.hold = timeOf(finite(value["HoldThreshold"]));
        m_model.bindings.push_back(std::move(binding));
    }

    Model &m_model;
    Written m_at; ///< The entity that is being filled in.
    std::string_view m_name;
};

} // namespace

Names taskTypes()
{
    Names names;
    for (const auto &[name, type] : taskNames)
        names.emplace_back(name);
    return names;
}

Model::Model(std::shared_ptr<const Index> source) : index(std::move(source))
{
    for (const SharedOutline &file : index->outlines()) {
        const SharedTree &tree = file->source.revision->tree();
        for (const NodeRef document : tree ? tree->documents() : NodeRef()) {
            if (!document.isNull())
                documents.push_back({entityOf(document), {file.get(), document}});
        }
    }
    const Compiler compiler(*this);
    health = attributes.find(settings()["health"].textOr("Health"));
}

bool Model::matches(Id tag, Id query) const
{
    while (tag != none && tag != query)
        tag = tags[tag].parent;
    return tag != none;
}

Id Model::firstMatched(const Ids &owned, const Ids &queries) const
{
    for (const Id query : queries) {
        if (std::ranges::any_of(owned, [&](Id tag) { return matches(tag, query); }))
            return query;
    }
    return none;
}

const Definition *Model::definitionOf(Id attribute) const
{
    return attribute == none ? nullptr : &definitions[attributes[attribute].definition];
}

Grant Model::grantOf(Written at) const
{
    return {at, abilities.find(at.value["AbilityClass"].text()),
            actions.find(at.value["InputID"].text()), at.value["Level"].integer(1),
            !at.value["RemoveOnEffectRemoval"].isFalse()};
}

Names Model::platforms() const
{
    Names names;
    for (const std::string_view platform : {"PC", "Console", "Mobile", "VR"}) {
        if (std::ranges::count(bindings, platform, &Binding::platform) > 0)
            names.emplace_back(platform);
    }
    return names;
}

} // namespace lw::abilities
