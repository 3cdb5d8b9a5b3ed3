#include "story/sim/StorySimulation.h"

#include "document/Writers.h"
#include "story/sim/Views.h"
#include "story/sim/engine/Compiler.h"
#include "story/sim/events/Acting.h"
#include "story/sim/field/Field.h"
#include "story/sim/field/Music.h"
#include "story/sim/novel/Reader.h"
#include "story/sim/saves/Saves.h"

namespace lw::story::sim {
namespace {

class StorySimulation final : public Simulation {
public:
    StorySimulation(SharedModel model, const PlayOptions &options)
        : m_model(std::move(model)),
          m_state(blankState(*m_model, {options.seed, 7 * options.seed + 1})),
          m_manner{options.isDevelopment, options.isScripted}
    {
    }

    /// Builds the first state. Nothing runs until begin().
    Result<> prepare(const PlayOptions &options, Id location, Id event)
    {
        Machine machine = machineFor(m_firstEvents);
        m_state.location = location;
        if (looksLikeSave(options.state)) {
            if (options.fromKind.empty())
                return resumeSave(machine, options.state);
            if (Result<> loaded = loadSave(machine, options.state); !loaded)
                return loaded;
            startAt(machine, location, event);
            return {};
        }
        Value values = options.state.kind() == Kind::Null ? Value::map() : options.state;
        const bool isPlaced = values["location"].kind() != Kind::Null && options.fromKind.empty();
        if (!isPlaced && values.kind() == Kind::Map)
            values.set("location", m_model->locations[location].id);
        setUpParty(machine);
        const std::size_t problems = m_firstEvents.size();
        if (const Result<> imported = importState(machine, values); !imported)
            return failure("The state cannot be used. {}", imported.error());
        const auto changes =
            std::ranges::remove_if(m_firstEvents.begin() + static_cast<std::ptrdiff_t>(problems),
                                   m_firstEvents.end(), [](const Event &each) {
                                       return isOneOf(each.kind, {"set", "gold", "item", "region"});
                                   });
        m_firstEvents.erase(changes.begin(), changes.end());
        startAt(machine, none, isPlaced ? none : event);
        return {};
    }

    std::unique_ptr<Simulation> clone() const override
    {
        return std::make_unique<StorySimulation>(*this);
    }

    void begin(Events &events) override
    {
        std::ranges::move(m_firstEvents, std::back_inserter(events));
        m_firstEvents.clear();
        Machine machine = machineFor(events);
        machine.run();
        m_reader.arrive(machine);
    }

    std::vector<Action> actions() const override
    {
        const Prompt &prompt = m_state.prompt;
        if (prompt.kind == Prompt::Kind::Line)
            return {{"next", {}, "Next", 0, true}};
        std::vector<Action> actions;
        for (const Offer &offer : prompt.offers)
            actions.push_back({prompt.kind == Prompt::Kind::Choice ? "choose" : "pick", offer.label,
                               offer.label, actions.size(), false, offer.isDefault, offer.weight,
                               std::string(offer.shortcut)});
        return actions;
    }

    Result<Action> actionFor(std::string_view verb, const Value &arguments) const override
    {
        const Prompt &prompt = m_state.prompt;
        const bool canChoose =
            prompt.kind == Prompt::Kind::Choice || prompt.kind == Prompt::Kind::Screen;
        if (verb == "pick" || (verb == "choose" && canChoose)) {
            if (const Id offer = findOffer(prompt.offers, arguments.text()); offer != none)
                return actions()[offer];
        }
        const auto possible = isPossible(verb, arguments);
        if (!possible)
            return std::unexpected(possible.error());
        if (!*possible)
            return Simulation::actionFor(verb, arguments);
        const std::string written = arguments.isCollection() ? toJson(arguments) : arguments.text();
        return Action{std::string(verb), arguments,
                      std::string(trimmed(fmt::format("{} {}", verb, written)))};
    }

    void apply(const Action &action, Events &events) override
    {
        Machine machine = machineFor(events);
        const std::string &verb = action.verb;
        if (isOneOf(verb, {"next", "pick", "choose"}))
            return m_reader.answer(machine, action.index);
        if (verb == "rollback")
            return m_reader.rollBack(machine, linesBack(action.arguments));
        if (verb == "skip" || verb == "skip_scene")
            return verb == "skip" ? m_reader.skip(machine) : m_reader.skipScene(machine);
        if (verb == "act")
            return machine.report(perform(machine, verb, action.arguments));
        if (verb == "save" && m_state.prompt.kind != Prompt::Kind::Menu)
            return keepSave(machine, slotOf(action.arguments));
        machine.answer(none);
        if (verb == "save")
            keepSave(machine, slotOf(action.arguments));
        else if (verb == "load")
            machine.report(resumeSave(machine, m_shelf.saves.at(slotOf(action.arguments))));
        else
            machine.report(doAsPlayer(machine, verb, action.arguments));
        machine.run();
        m_reader.arrive(machine);
    }

    void advance(std::uint64_t milliseconds, Events &events) override
    {
        m_state.tick +=
            std::min<std::uint64_t>(milliseconds, 1'000'000'000'000) * ticksPerSecond / 1000;
        Machine machine = machineFor(events);
        followMusicRules(machine);
    }

    Result<> force(std::string_view roll, const Value &outcome, Events &events) override
    {
        const auto verdict = wordAs<Verdict>(outcome.text(), {"", "win", "lose", "escape", "draw"});
        if (roll == "encounter" && outcome.kind() == Kind::Bool)
            m_state.forced.encounter = outcome == Value(true);
        else if (roll == "march" && verdict != Verdict::Undecided && verdict != Verdict::Escape)
            m_state.forced.march = verdict;
        else if (roll == "battle" && verdict != Verdict::Undecided && verdict != Verdict::Draw)
            m_state.forced.battle = verdict;
        else
            return failure("What can be forced is battle (win, lose or escape), march (win, lose "
                           "or draw) and encounter (true or false).");
        if (roll == "battle" && m_state.battle.isOn() &&
            m_state.prompt.kind == Prompt::Kind::Battle) {
            Machine machine = machineFor(events);
            m_reader.answer(machine, none);
        }
        return {};
    }

    std::uint64_t tick() const override { return m_state.tick; }
    Outcome outcome() const override { return m_state.outcome; }
    std::vector<StateEntry> state() const override { return onCopy(stateEntries); }
    Value screen() const override { return onCopy(screenOf); }
    std::string sketch() const override { return onCopy(sketchOf); }
    std::optional<Origin> origin() const override
    {
        return m_model->originOf(m_state.prompt.source);
    }
    std::string describe(const Event &event) const override
    {
        return describeEvent(*m_model, event);
    }

    Result<std::string> evaluate(std::string_view expression) const override
    {
        const expr::Program program(expression, std::bind_front(Scope::bind, std::cref(*m_model)));
        return onCopy([&program](Machine &machine) {
            const auto value = program.evaluate(machine.scope);
            return value ? Result<std::string>(value->toText()) : std::unexpected(value.error());
        });
    }

private:
    Machine machineFor(Events &events)
    {
        return {*m_model,
                m_state,
                events,
                {m_manner.isDevelopment, m_manner.isScripted, false, &m_shelf}};
    }

    /// Conditions may draw, so whatever only reads is given a copy.
    template<typename Read>
    std::invoke_result_t<Read, Machine &> onCopy(Read read) const
    {
        State copy = m_state;
        Events ignored;
        Machine machine(*m_model, copy, ignored, m_manner);
        return read(machine);
    }

    static std::size_t slotOf(const Value &arguments)
    {
        return arguments.kind() == Kind::Number
                   ? toNumber<std::size_t>(arguments.text()).value_or(0) - 1
                   : 0;
    }

    std::size_t linesBack(const Value &arguments) const
    {
        if (arguments.text() == "choice")
            return m_reader.reach(m_state, true);
        return arguments.kind() == Kind::Null || arguments.kind() == Kind::Bool
                   ? 1
                   : toNumber<std::size_t>(arguments.text()).value_or(0);
    }

    /// For the verbs that no menu offers. False for any other.
    Result<bool> isPossible(std::string_view verb, const Value &arguments) const
    {
        const auto needs = [](bool holds, std::string_view refusal) {
            return holds ? Result<bool>(true) : std::unexpected(std::string(refusal));
        };
        const std::size_t slot = slotOf(arguments);
        if (isOneOf(verb, {"save", "load"}) && slot >= m_shelf.saves.size())
            return failure("The slots are 1 to {}.", m_shelf.saves.size());
        if (verb == "save")
            return needs(canSave(*m_model, m_state), "The game cannot be saved here.");
        if (verb == "load")
            return needs(m_shelf.saves.at(slot).isCollection(),
                         "Nothing has been saved in that slot.");
        if (verb == "rollback")
            return needs(linesBack(arguments) > 0 &&
                             linesBack(arguments) <= m_reader.reach(m_state),
                         "Rollback does not reach that far.");
        if (verb == "skip")
            return needs(Reader::canSkip(m_state, m_shelf), "There is no read line to skip.");
        if (verb == "skip_scene")
            return needs(Reader::canSkipScene(*m_model, m_state, m_shelf),
                         "Not every line of this scene has been read.");
        if (verb == "set" && !m_manner.isDevelopment)
            return failure("Setting the state needs --dev.");
        if (verb != "act" &&
            !((isPlayersVerb(verb) || verb == "set") && m_state.prompt.kind == Prompt::Kind::Menu))
            return false;
        const Result<> tried =
            onCopy([&](Machine &machine) { return doAsPlayer(machine, verb, arguments); });
        return needs(tried.has_value(), tried ? "" : tried.error());
    }

    static Result<> doAsPlayer(Machine &machine, std::string_view verb, const Value &arguments)
    {
        return verb == "set" ? importState(machine, arguments) : perform(machine, verb, arguments);
    }

    SharedModel m_model;
    State m_state;
    Manner m_manner;
    Shelf m_shelf;
    Reader m_reader;
    Events m_firstEvents;
};

} // namespace
} // namespace lw::story::sim

namespace lw::story {

Result<std::unique_ptr<Simulation>> startSimulation(const Index &index, const PlayOptions &options)
{
    using sim::none;
    const auto compiled = sim::Compiler::compile(index, options.language);
    if (!compiled)
        return std::unexpected(compiled.error());
    const sim::Model &model = **compiled;
    const NodeRef start = model.game["start"];
    const bool isFromPlace = options.fromKind == "location";
    const bool isFromEvent = options.fromKind == "event";
    if (!options.fromKind.empty() && !isFromPlace && !isFromEvent)
        return failure("Play can start from a place or an event, not from {}.",
                       withArticle(index.family().kind(options.fromKind).noun));
    const sim::Id event =
        isFromPlace ? none
                    : model.events.find(isFromEvent ? options.fromId : start["event"].text());
    std::string_view place = isFromPlace ? options.fromId : start["location"].text();
    if (isFromEvent && event != none && model.events[event].location != none)
        place = model.locations[model.events[event].location].id;
    const sim::Id location = model.locations.find(place);
    if (location == none)
        return failure("The game cannot start: there is no place called {}.", inQuotes(place));
    auto simulation = std::make_unique<sim::StorySimulation>(*compiled, options);
    if (const Result<> prepared = simulation->prepare(options, location, event); !prepared)
        return std::unexpected(prepared.error());
    return simulation;
}

} // namespace lw::story
