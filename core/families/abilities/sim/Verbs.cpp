// What a playtest, the terminal and the screen can do in the arena.

#include "abilities/sim/Arena.h"
#include "base/Spelling.h"

namespace lw::abilities {
namespace {

/// The arguments of a verb: a name alone, or a map that has it under `key`.
class Arguments {
public:
    Arguments(const Arena &arena, const Value &value) : m_arena(arena), m_value(value) {}

    template<typename Thing>
    Id named(const Table<Thing> &table, std::string_view key)
    {
        const std::string &name = (m_value.isCollection() ? m_value[key] : m_value).text();
        const Id id = table.find(name);
        if (id == none)
            fail(fmt::format("There is no {} called {}.{}", key, inQuotes(name),
                             didYouMean(nearestName(name, table.names()))));
        return id;
    }

    Id who(std::string_view key, Id fallback)
    {
        const auto found =
            m_value[key].kind() == Kind::Null ? fallback : m_arena.whoIs(m_value[key].text());
        if (!found)
            fail(found.error());
        return found.value_or(fallback);
    }

    double number(const Value &value, double fallback)
    {
        const double result = numberOf(value, NAN);
        if (value.kind() != Kind::Null && !std::isfinite(result))
            fail(fmt::format("{} is not a number.", inQuotes(value.text())));
        return std::isfinite(result) ? result : fallback;
    }

    int whole(std::string_view key, int fallback)
    {
        return static_cast<int>(std::clamp(number(m_value[key], fallback), -1e9, 1e9));
    }

    /// Whether all that was asked for is there, and nothing but `keys` is written.
    bool isSound(std::initializer_list<std::string_view> keys)
    {
        for (const Value::Member &member : m_value.members()) {
            if (!contains(keys, member.key))
                fail(fmt::format("This step takes {}, and not {}.",
                                 quotedList({keys.begin(), keys.end()}, "and"),
                                 inQuotes(member.key)));
        }
        return result.has_value();
    }

    Result<> result;

private:
    void fail(std::string reason) { result = result ? std::unexpected(std::move(reason)) : result; }

    const Arena &m_arena;
    const Value &m_value;
};

/// The inputs that a name stands for: one input, or those of an action's first live binding.
Result<Ids> inputsCalled(const Arena &arena, const std::string &name)
{
    const Model &model = arena.model();
    if (const Id input = model.inputs.find(usualNameOf(name)); input != none)
        return Ids{input};
    const Id action = model.actions.find(name);
    if (action == none) {
        Names known = model.inputs.names();
        std::ranges::copy(model.actions.names(), std::back_inserter(known));
        return failure("No binding has an input or an action called {}.{}", inQuotes(name),
                       didYouMean(nearestName(name, known)));
    }
    std::vector<const Binding *> bindings = arena.controls.liveBindings(arena.world);
    for (const Binding &binding : model.bindings)
        bindings.push_back(&binding);
    for (const Binding *binding : bindings) {
        if (binding->action == action && binding->isFor(arena.controls.platform) &&
            binding->form != Binding::Form::Composite && !contains(binding->inputs, none))
            return binding->inputs;
    }
    return failure("{} has no button of its own on {}. Name an input.", inQuotes(name),
                   arena.controls.platform);
}

/// Sets the inputs of a name, of a list of names, or of a map from names to values.
Result<> setInputs(Arena &arena, const Value &names, double value)
{
    std::vector<double> inputs = arena.controls.inputs;
    Arguments read(arena, names);
    for (const Value list = names.isCollection() ? names : Value::list({names});
         const auto &[key, member] : list.members()) {
        const auto found = inputsCalled(arena, key.empty() ? member.text() : key);
        if (!found)
            return std::unexpected(found.error());
        for (const Id input : *found)
            inputs[input] = key.empty() ? value : std::clamp(read.number(member, 0), -1e6, 1e6);
    }
    if (read.result) {
        arena.controls.inputs = std::move(inputs);
        arena.controls.update(arena.world);
    }
    return read.result;
}

Result<> release(Arena &arena, const Value &names)
{
    if (names.kind() != Kind::Null)
        return setInputs(arena, names, 0);
    std::ranges::fill(arena.controls.inputs, 0);
    arena.controls.update(arena.world);
    return {};
}

Result<> tap(Arena &arena, const Value &names)
{
    const std::vector<double> before = arena.controls.inputs;
    Result<> pressed = setInputs(arena, names, 1);
    arena.controls.inputs = before;
    arena.controls.update(arena.world);
    return pressed;
}

Result<> activate(Arena &arena, const Value &arguments)
{
    Arguments read(arena, arguments);
    const Id ability = read.named(arena.model().abilities, "ability");
    const Id who = read.who("by", player);
    if (!read.isSound({"ability", "by"}))
        return read.result;
    if (const Refusal refusal = arena.world.activate(who, arena.world.grantOf(who, ability)))
        arena.world.tell(
            {.kind = Happening::Kind::Refused, .who = who, .subject = ability, .refusal = refusal});
    return {};
}

Result<> cancel(Arena &arena, const Value &arguments)
{
    Arguments read(arena, arguments);
    const Id ability = read.named(arena.model().abilities, "ability");
    const Id who = read.who("by", player);
    if (read.isSound({"ability", "by"}) && !arena.world.cancel(who, ability))
        return failure("{} is not running.", inQuotes(arena.model().abilities[ability].name));
    return read.result;
}

Result<> learn(Arena &arena, const Value &arguments)
{
    Arguments read(arena, arguments);
    const Id ability = read.named(arena.model().abilities, "ability");
    const Id who = read.who("by", player);
    const int level = read.whole("level", 1);
    if (read.isSound({"ability", "by", "level"}) && !arena.world.grantOf(who, ability))
        arena.world.grant(who, {arena.model().abilities[ability].at, ability, none, level, false});
    return read.result;
}

Result<> raise(Arena &arena, const Value &arguments)
{
    Arguments read(arena, arguments);
    const Id tag = read.named(arena.model().tags, "event");
    const Id who = read.who("on", player);
    if (read.isSound({"event", "on"}))
        arena.world.raise(who, tag);
    return read.result;
}

Result<> applyEffect(Arena &arena, const Value &arguments)
{
    Arguments read(arena, arguments);
    Application application{read.named(arena.model().effects, "effect"), read.who("by", player),
                            read.who("on", arena.target()), read.whole("level", 1)};
    auto given = std::make_shared<TextMap<double>>();
    for (const auto &[key, value] : arguments["with"].members())
        given->emplace(key, read.number(value, 0));
    application.given = given->empty() ? nullptr : given;
    if (read.isSound({"effect", "on", "by", "level", "with"}))
        arena.world.apply(std::move(application));
    return read.result;
}

Result<> removeEffect(Arena &arena, const Value &arguments)
{
    Arguments read(arena, arguments);
    const Id effect = read.named(arena.model().effects, "effect");
    const Id who = read.who("on", arena.target());
    const int stacks = read.whole("stacks", -1);
    if (read.isSound({"effect", "on", "stacks"}) && !arena.world.remove(who, effect, stacks))
        return failure("{} is not on {}.", inQuotes(arena.model().effects[effect].name),
                       arena.world.controllers[who].name);
    return read.result;
}

/// A grant that an effect or an ability holds is not for others to take away.
Result<> changeTag(Arena &arena, Id who, Id tag, int change)
{
    const World &world = arena.world;
    const Controller &own = world.controllers[who];
    std::ptrdiff_t held = 0;
    for (const Id id : own.instances)
        held +=
            world.instance(id).isWaiting
                ? 0
                : std::ranges::count(arena.model().effects[world.instance(id).effect].granted, tag);
    for (const Run &run : world.runs())
        held += run.who == who
                    ? std::ranges::count(arena.model().abilities[run.grant.ability].owned, tag)
                    : 0;
    if (own.tags[tag].own + change < held)
        return failure("{} {} {}{}.", own.name, held > 0 ? "has" : "does not have",
                       arena.model().tags[tag].name,
                       held > 0 ? " from an effect or an ability, and loses it when that ends"
                                : " itself");
    arena.world.grantTag(who, tag, change);
    return {};
}

template<int count>
Result<> countTag(Arena &arena, const Value &arguments)
{
    Arguments read(arena, arguments);
    const Id tag = read.named(arena.model().tags, "tag");
    const Id who = read.who("on", player);
    return read.isSound({"tag", "on"}) ? changeTag(arena, who, tag, count) : read.result;
}

Result<> aim(Arena &arena, const Value &name)
{
    const auto who = arena.whoIs(name.text());
    arena.world.controllers[player].target = who.value_or(arena.target());
    return who ? Result<>() : std::unexpected(who.error());
}

Result<> setTag(Arena &arena, std::string_view name, const Value &value)
{
    const Value tagName = name;
    Arguments read(arena, tagName);
    const Id tag = read.named(arena.model().tags, "tag");
    const double count =
        value.kind() == Kind::Bool ? (value == Value(true) ? 1 : 0) : read.number(value, 0);
    return read.result ? changeTag(arena, player, tag,
                                   static_cast<int>(std::clamp(count, 0.0, 1e6)) -
                                       arena.world.controllers[player].tags[tag].own)
                       : read.result;
}

Result<> setOne(Arena &arena, std::string_view key, const Value &value)
{
    Arguments read(arena, value);
    if (key == "platform") {
        if (!isOneOf(value.text(), {"PC", "Console", "Mobile", "VR"}))
            return failure("The platform is PC, Console, Mobile or VR.");
        arena.controls.platform = value.text();
        return release(arena, {});
    }
    if (key.starts_with("tag."))
        return setTag(arena, key.substr(4), value);
    if (key == "event_delay") {
        arena.world.eventDelay = value.kind() == Kind::Null
                                     ? std::nullopt
                                     : std::optional(timeOf(read.number(value, 0)));
        return read.result;
    }
    const std::size_t dot =
        arena.model().attributes.find(key) == none ? key.rfind('.') : std::string_view::npos;
    const auto who = dot == std::string_view::npos ? player : arena.whoIs(key.substr(0, dot));
    const Id attribute = arena.model().attributes.find(key.substr(dot + 1));
    if (!who)
        return std::unexpected(who.error());
    if (!arena.world.controllers[*who].layout->has(attribute))
        return failure("{} has no attribute {}.{}", arena.world.controllers[*who].name,
                       inQuotes(key.substr(dot + 1)),
                       didYouMean(attribute == none ? nearestName(key.substr(dot + 1),
                                                                  arena.model().attributes.names())
                                                    : ""));
    if (const double base = read.number(value, 0); read.result)
        arena.world.setBase({*who, attribute}, base);
    return read.result;
}

Result<> set(Arena &arena, const Value &values)
{
    Result<> done = values.kind() == Kind::Map || values.kind() == Kind::Null
                        ? Result<>()
                        : failure("\"set\" takes names with values, as {{Health: 50}}.");
    for (const auto &[key, value] : values.members())
        done = done ? setOne(arena, key, value) : done;
    return done;
}

} // namespace

Result<> perform(Arena &arena, std::string_view verb, const Value &arguments)
{
    static const std::map<std::string_view, Result<> (*)(Arena &, const Value &)> verbs{
        {"press", [](Arena &own, const Value &names) { return setInputs(own, names, 1); }},
        {"release", release},
        {"tap", tap},
        {"activate", activate},
        {"cancel", cancel},
        {"learn", learn},
        {"raise", raise},
        {"apply", applyEffect},
        {"remove", removeEffect},
        {"grant", countTag<1>},
        {"revoke", countTag<-1>},
        {"target", aim},
        {"set", set}};
    const auto deed = verbs.find(verb);
    if (deed == verbs.end())
        return failure("This game has no action {}.", inQuotes(verb));
    Result<> done = deed->second(arena, arguments);
    arena.catchUp();
    return done;
}

} // namespace lw::abilities
