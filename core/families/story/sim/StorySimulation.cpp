#include "story/sim/StorySimulation.h"

#include "document/Writers.h"
#include "story/sim/Starting.h"
#include "story/sim/Views.h"
#include "story/sim/engine/Compiler.h"
#include "story/sim/events/Acting.h"
#include "story/sim/field/Field.h"
#include "story/sim/field/Music.h"
#include "story/sim/novel/Reader.h"
#include "story/sim/saves/Saves.h"
#include "story/sim/screens/Gallery.h"
#include "story/sim/screens/Settings.h"
#include "story/sim/show/Director.h"

namespace lw::story::sim {
namespace {

class StorySimulation final : public Simulation {
public:
    /// The first model is played. The others are the languages that the title offers.
    StorySimulation(std::vector<SharedModel> models, const PlayOptions &options)
        : m_models(std::move(models)), m_model(m_models.front()),
          m_state(blankState(*m_model, {options.seed, 7 * options.seed + 1})),
          m_manner{options.isDevelopment, options.isScripted},
          m_shelf(shelfFrom(options.keepsakes)), m_isOnScreen(options.isOnScreen)
    {
        for (const SharedModel &model : m_models)
            m_shelf.languages.push_back(model->language);
        m_shelf.language = m_model->language;
    }

    /// Builds the first state. Nothing runs until begin().
    Result<> prepare(const PlayOptions &options)
    {
        Machine machine = machineFor(m_firstEvents);
        Result<> prepared = prepareStart(machine, options);
        std::erase_if(m_firstEvents, [](const Event &each) {
            return isOneOf(each.kind, {"set", "gold", "item", "region"});
        });
        return prepared;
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
        m_director.beginReel();
        Machine machine = machineFor(events);
        carryOut(machine, action);
        noteUnlocks(machine);
        if (m_shelf.language == m_model->language)
            return;
        m_model = m_models.at(positionOf(m_shelf.languages, m_shelf.language));
        m_state.prompt = {};
        machineFor(events).run();
    }

    void advance(std::uint64_t milliseconds, Events &events) override
    {
        m_state.tick +=
            std::min<std::uint64_t>(milliseconds, 1'000'000'000'000) * ticksPerSecond / 1000;
        m_director.beginReel();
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
            m_director.beginReel();
            Machine machine = machineFor(events);
            m_reader.answer(machine, none);
        }
        return {};
    }

    std::uint64_t tick() const override { return m_state.tick; }
    Outcome outcome() const override { return m_state.outcome; }
    std::vector<StateEntry> state() const override { return onCopy(stateEntries); }
    std::vector<StateEntry> additions() const override { return onCopy(additionsTo); }
    Value keepsakes() const override { return keepsakesOf(m_shelf); }
    Value screen() const override
    {
        return onCopy([this](Machine &machine) { return m_director.screenOf(machine, m_reader); });
    }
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
        return onCopy([expression](Machine &machine) {
            const auto value = machine.glance(expression);
            return value ? Result<std::string>(value->toText()) : std::unexpected(value.error());
        });
    }

private:
    Machine machineFor(Events &events)
    {
        return {*m_model,
                m_state,
                events,
                {m_manner.isDevelopment, m_manner.isScripted, false, &m_shelf,
                 m_isOnScreen ? &m_director : nullptr}};
    }

    template<typename Read>
    std::invoke_result_t<Read, Machine &> onCopy(Read read) const
    {
        Shelf shelf = m_shelf;
        return sim::onCopy(*m_model, m_state,
                           {m_manner.isDevelopment, m_manner.isScripted, false, &shelf}, read);
    }

    void carryOut(Machine &machine, const Action &action)
    {
        const std::string &verb = action.verb;
        const Prompt::Kind asked = m_state.prompt.kind;
        if (isOneOf(verb, {"next", "pick", "choose"}))
            return m_reader.answer(machine, action.index);
        if (verb == "rollback")
            return m_reader.rollBack(machine, linesBack(action.arguments));
        if (verb == "skip" || verb == "skip_scene")
            return verb == "skip" ? m_reader.skip(machine) : m_reader.skipScene(machine);
        if (verb == "setting")
            return changeSetting(m_shelf, action.arguments.text());
        if (verb == "act")
            return machine.report(perform(machine, verb, action.arguments));
        if (verb == "save" && asked != Prompt::Kind::Menu)
            return keepSave(machine, slotOf(action.arguments));
        if (verb == "set" && asked != Prompt::Kind::Menu)
            return setUnderPrompt(machine, action.arguments);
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

    void setUnderPrompt(Machine &machine, const Value &values)
    {
        machine.report(importState(machine, values));
        machine.raiseBarrier();
        if (const Task again = m_state.prompt.again)
            again(machine);
        m_reader.arrive(machine);
    }

    /// Whether values can be set now, without waiting for the place's menu.
    bool canSetAtOnce(const Value &values) const
    {
        const Prompt &prompt = m_state.prompt;
        const bool isBusy = m_state.battle.isOn() || prompt.showsBattle ||
                            (prompt.kind == Prompt::Kind::Screen && !prompt.again);
        return std::ranges::all_of(values.members(), [&](const Value::Member &entry) {
            const std::string_view root =
                std::string_view(entry.key).substr(0, entry.key.find('.'));
            return isOneOf(root, {"flag", "var", "gold", "item"}) ||
                   (isOneOf(root, {"party", "actor"}) && !isBusy);
        });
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
        if (verb == "setting")
            return needs(isSetting(arguments.text()), "There is no setting of that name.");
        if (verb == "set" && !m_manner.isDevelopment && !m_isOnScreen)
            return failure("Setting the state needs --dev.");
        const bool isAtMenu = m_state.prompt.kind == Prompt::Kind::Menu;
        if (verb == "set" && m_state.isAtTitle)
            return failure("Begin a game first.");
        if (verb == "set" && !isAtMenu && (m_manner.isScripted || !canSetAtOnce(arguments)))
            return failure("That can be changed once the party is back at a place's menu.");
        if (verb != "act" && verb != "set" && !(isPlayersVerb(verb) && isAtMenu))
            return false;
        const Result<> tried =
            onCopy([&](Machine &machine) { return doAsPlayer(machine, verb, arguments); });
        return needs(tried.has_value(), tried ? "" : tried.error());
    }

    static Result<> doAsPlayer(Machine &machine, std::string_view verb, const Value &arguments)
    {
        return verb == "set" ? importState(machine, arguments) : perform(machine, verb, arguments);
    }

    std::vector<SharedModel> m_models;
    SharedModel m_model;
    State m_state;
    Manner m_manner;
    Shelf m_shelf;
    bool m_isOnScreen;
    Reader m_reader;
    Director m_director;
    Events m_firstEvents;
};

} // namespace
} // namespace lw::story::sim

namespace lw::story {

Result<std::unique_ptr<Simulation>> startSimulation(const Index &index, const PlayOptions &options)
{
    const Record *game = index.find("game", "game");
    const Names offered = sim::languagesOf(game ? game->value : NodeRef());
    const std::string &kept = options.keepsakes["language"].text();
    const auto compiled = sim::Compiler::compile(
        index, options.language.empty() && contains(offered, kept) ? kept : options.language);
    if (!compiled)
        return std::unexpected(compiled.error());
    if (!options.fromKind.empty() && !index.family().canPlayFrom(options.fromKind))
        return failure(
            "Play can start from a place, an event, a troop, a shop or a region, not from {}.",
            withArticle(index.family().kind(options.fromKind).noun));
    std::vector models{*compiled};
    for (const std::string &language : sim::startsAtTitle(options) ? offered : Names()) {
        if (language != models.front()->language)
            models.push_back(*sim::Compiler::compile(index, language));
    }
    auto simulation = std::make_unique<sim::StorySimulation>(std::move(models), options);
    if (const Result<> prepared = simulation->prepare(options); !prepared)
        return std::unexpected(prepared.error());
    return simulation;
}

} // namespace lw::story
