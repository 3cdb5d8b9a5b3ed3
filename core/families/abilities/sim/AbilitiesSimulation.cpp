#include "abilities/model/Keys.h"
#include "abilities/sim/Session.h"
#include "abilities/sim/Telling.h"
#include "playtest/Workbench.h"

namespace lw::abilities {
namespace {

using What = Happening::Kind;

/// Makes events of what happens, up to a number that people and programs can still take in.
class Narrator : public Observer {
public:
    explicit Narrator(Events &events) : m_events(events) {}

    void saw(const World &world, const Happening &happening) override
    {
        constexpr std::size_t mostEvents = 50'000;
        if (++m_count <= mostEvents || happening.kind >= What::Notice)
            m_events.push_back(eventOf(happening, world));
        if (m_count == mostEvents)
            m_events.push_back(
                eventOf({.kind = What::Notice,
                         .text = "The rest of this step is played, but is too much to list."},
                        world));
    }

private:
    Events &m_events;
    std::size_t m_count = 0;
};

/// Watches a session for as long as it lives.
class Witness final : public Narrator {
public:
    Witness(Session &session, Events &events, Observer *watcher)
        : Narrator(events), m_session(session), m_watcher(watcher)
    {
        session.arena.world.observer = this;
    }
    ~Witness() override { m_session.arena.world.observer = nullptr; }
    Witness(const Witness &) = delete;
    Witness &operator=(const Witness &) = delete;

    void saw(const World &world, const Happening &happening) override
    {
        constexpr std::size_t mostKept = 4000;
        if (m_watcher)
            return m_watcher->saw(world, happening);
        // On screen, a crowd would drown out the log.
        constexpr Id crowd = 10;
        if (m_session.isOnScreen && happening.who >= crowd && happening.who != none &&
            happening.who != m_session.arena.target())
            return;
        Narrator::saw(world, happening);
        auto &recent = m_session.recent;
        if (happening.kind == What::Changed || happening.kind == What::CueBurst)
            recent.push_back({world.now(), happening});
        while (recent.size() > mostKept ||
               (!recent.empty() && recent.front().time < world.now() - Session::memory))
            recent.pop_front();
        if (happening.kind == What::Refused && happening.who == player)
            m_session.ability = happening.subject;
    }

private:
    Session &m_session;
    Observer *m_watcher;
};

/// What the screen passes on of the real keyboard and mouse. Most of it is bound to nothing.
Result<> takeDevice(Arena &arena, const Value &arguments)
{
    const auto code = [&](std::string_view key) {
        return toNumber<unsigned>(arguments[key].text()).value_or(0);
    };
    const std::string input = code("button") != 0
                                  ? inputOfButton(code("button"))
                                  : inputOfKey(static_cast<int>(code("key")), code("scan"));
    Value inputs = input.empty() ? arguments["axes"] : Value::map({{input, arguments["value"]}});
    std::erase_if(inputs.members(), [&](const Value::Member &each) {
        return arena.model().inputs.find(each.key) == none;
    });
    return inputs.members().empty() ? Result<>() : perform(arena, "press", inputs);
}

class AbilitiesSimulation final : public Workbench {
public:
    AbilitiesSimulation(Session session, Events opening, bool isScripted, Observer *watcher)
        : Workbench(isScripted), m_session(std::move(session)), m_opening(std::move(opening)),
          m_watcher(watcher)
    {
    }

    const Arena &arena() const { return m_session.arena; }

    /// A copy is only tried out, so nobody watches it.
    std::unique_ptr<Simulation> clone() const override
    {
        auto copy = std::make_unique<AbilitiesSimulation>(*this);
        copy->m_watcher = nullptr;
        return copy;
    }

    void begin(Events &events) override
    {
        conclude({}, m_opening);
        std::ranges::move(std::exchange(m_opening, {}), std::back_inserter(events));
    }

    std::vector<Action> actions() const override
    {
        const Model &model = arena().model();
        std::vector<Action> offered;
        const auto offer = [&](std::string verb, Value arguments, std::string label,
                               std::uint32_t weight) {
            offered.push_back({.verb = std::move(verb),
                               .arguments = std::move(arguments),
                               .label = std::move(label),
                               .index = offered.size(),
                               .weight = weight});
        };
        for (const Granted &grant : world().controllers[player].grants) {
            const Ability &ability = model.abilities[grant.ability];
            const Run *run = world().runOf(player, grant.ability);
            if (const Task *task = run ? world().taskOf(*run) : nullptr;
                task && task->type == Task::Type::Event)
                offer("raise", model.tags[task->tag].name, "Raise " + model.tags[task->tag].name,
                      12);
            offer(run ? "cancel" : "activate", ability.name,
                  fmt::format("{}{}", run ? "Cancel " : "", ability.label()), run ? 1 : 4);
        }
        offer("wait", 1000, "Wait a second", 8);
        constexpr std::size_t mostTargets = 8;
        for (Id who = 1; who < std::min(world().controllers.size(), mostTargets + 1); ++who) {
            if (who != arena().target())
                offer("target", who, "Aim at " + world().controllers[who].name, 1);
        }
        return offered;
    }

    void advance(std::uint64_t milliseconds, Events &events) override
    {
        const std::size_t before = events.size();
        const Witness witness(m_session, events, m_watcher);
        m_session.arena.advanceTo(std::min(
            world().now() + timeOf(static_cast<double>(milliseconds) / 1000), timeOf(INFINITY)));
        conclude({}, std::span(events).subspan(before));
    }

    std::uint64_t tick() const override { return tickOf(world().now()); }
    Outcome outcome() const override { return Outcome::Playing; }

    std::vector<StateEntry> state() const override
    {
        const Model &model = arena().model();
        std::vector<StateEntry> entries;
        for (const Id who : {player, arena().target()}) {
            const Controller &own = world().controllers[who];
            for (const Id attribute : own.layout->attributes) {
                const std::string &name = model.attributes[attribute].name;
                entries.push_back({own.name, name, shown(own.numbers[attribute].current),
                                   who == player ? name : "target." + name});
            }
            for (const Tag &tag : model.tags) {
                if (const int count = own.tags[model.tags.idOf(tag)].own; count > 0)
                    entries.push_back({own.name, tag.name, std::to_string(count),
                                       who == player ? "tag." + tag.name : ""});
            }
        }
        return entries;
    }

    std::vector<StateEntry> additions() const override
    {
        std::vector<StateEntry> entries;
        for (const Tag &tag : arena().model().tags)
            entries.push_back({"Tag", tag.name, "1", "tag." + tag.name});
        return entries;
    }

    Value screen() const override { return screenOf(m_session); }

    std::string sketch() const override
    {
        std::string text = fmt::format("{} s", shown(secondsOf(world().now())));
        for (const Id who : {player, arena().target()}) {
            const Controller &own = world().controllers[who];
            text += "  |  " + own.name;
            for (const Id attribute : own.layout->attributes) {
                if (const Definition &definition = *own.layout->entries[attribute].definition;
                    definition.category == Definition::Category::Resource)
                    text += fmt::format(", {} {}", definition.name,
                                        shown(own.numbers[attribute].current));
            }
        }
        return text;
    }

    std::optional<Origin> origin() const override
    {
        const Model &model = arena().model();
        const Written at = m_session.attribute != none ? model.attributes[m_session.attribute].at
                           : m_session.ability != none ? model.abilities[m_session.ability].at
                                                       : Written();
        return at.file ? std::optional(originOf(at)) : std::nullopt;
    }

    Result<std::string> evaluate(std::string_view expression) const override
    {
        return world().evaluate(expression, player, arena().controls.values());
    }

protected:
    Result<> perform(std::string_view verb, const Value &arguments, Events &events) override
    {
        if (verb == "wait") {
            const auto milliseconds = toNumber<std::uint64_t>(arguments.text());
            advance(milliseconds.value_or(0), events);
            return milliseconds ? Result<>()
                                : failure(R"("wait" takes a whole number of milliseconds.)");
        }
        if (verb == "save") {
            events.push_back(
                {tick(), "saved",
                 Value::map({{"text", "The player is saved."}, {"data", world().saved(player)}})});
            return {};
        }
        if (verb == "explain") {
            m_session.attribute = arena().model().attributes.find(arguments["attribute"].text());
            m_session.isOfTarget = arguments["on"].text() == "target";
            m_session.ability = arena().model().abilities.find(arguments["ability"].text());
            return {};
        }
        const Witness witness(m_session, events, m_watcher);
        return verb == "device" ? takeDevice(m_session.arena, arguments)
                                : abilities::perform(m_session.arena, verb, arguments);
    }

    bool isQuiet(std::string_view verb) const override
    {
        return isOneOf(verb, {"device", "explain", "press", "release"});
    }

    void conclude(std::string_view, std::span<const Event> outcome) override
    {
        for (const Event &event : outcome) {
            const bool isBad =
                isOneOf(event.kind, {"refused", "ability_refused", "effect_refused", "problem"});
            if (isBad || isOneOf(event.kind, {"notice", "activated"})) {
                m_session.message =
                    event.kind == "activated"
                        ? ""
                        : event.details[event.kind == "problem" ? "message" : "text"].text();
                m_session.isMessageBad = isBad;
                m_session.messageEnd =
                    event.kind.ends_with("refused") ? world().now() + 4 * second : never;
            }
        }
    }

private:
    const World &world() const { return m_session.arena.world; }

    Session m_session;
    Events m_opening;
    Observer *m_watcher;
};

Result<> startFrom(Arena &arena, const PlayOptions &options)
{
    if (options.fromKind == "effect")
        return perform(arena, "apply", options.fromId);
    if (options.fromKind != "ability")
        return {};
    const Result<> learnt = perform(arena, "learn", options.fromId);
    return learnt ? perform(arena, "activate", options.fromId) : learnt;
}

} // namespace

Result<Arena> openArena(std::shared_ptr<const Model> model, const PlayOptions &options, Cast cast,
                        Observer &observer)
{
    const bool isSave =
        options.state["OwnerActor"].isCollection() || options.state["AttributeSets"].isCollection();
    cast.player = options.fromKind == "controller" ? options.fromId : cast.player;
    cast.saved = isSave ? options.state : Value();
    cast.seed = options.seed;
    Result<Arena> arena = Arena::open(std::move(model), cast, &observer);
    if (!arena)
        return arena;
    arena->world.observer = &observer;
    Result<> ready = isSave ? Result<>() : perform(*arena, "set", options.state);
    ready = ready ? startFrom(*arena, options) : ready;
    arena->world.observer = nullptr;
    return ready ? std::move(arena) : std::unexpected(ready.error());
}

Result<std::unique_ptr<Simulation>> startSimulation(std::shared_ptr<const Model> model,
                                                    const PlayOptions &options)
{
    Events opening;
    Narrator narrator(opening);
    Result<Arena> arena = openArena(std::move(model), options, {}, narrator);
    if (!arena)
        return std::unexpected(arena.error());
    return std::make_unique<AbilitiesSimulation>(Session{std::move(*arena), options.isOnScreen},
                                                 std::move(opening), options.isScripted, nullptr);
}

std::unique_ptr<Simulation> watchedSimulation(Arena arena, Observer &watcher)
{
    return std::make_unique<AbilitiesSimulation>(Session{std::move(arena)}, Events(), true,
                                                 &watcher);
}

const Arena &arenaOf(const Simulation &simulation)
{
    return static_cast<const AbilitiesSimulation &>(simulation).arena();
}

} // namespace lw::abilities
