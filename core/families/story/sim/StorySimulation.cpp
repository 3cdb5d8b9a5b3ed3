#include "story/sim/StorySimulation.h"

#include "story/sim/Compiler.h"
#include "story/sim/Field.h"
#include "story/sim/Party.h"
#include "story/sim/Scope.h"
#include "story/sim/Shop.h"
#include "story/sim/Views.h"

namespace lw::story {
namespace {

class StorySimulation final : public Simulation {
public:
    StorySimulation(std::shared_ptr<const Model> model, std::uint64_t seed, Id location, Id event)
        : m_model(std::move(model)), m_firstEvent(event)
    {
        m_state.random = {seed, 7 * seed + 1};
        for (const Variable &variable : m_model->variables)
            m_state.variables.push_back(variable.initial);
        m_state.answers.resize(m_model->choiceIds.ids().size());
        m_state.spent.resize(m_model->onceIds.ids().size());
        m_state.runs.resize(m_model->events.size());
        m_state.bag.resize(m_model->items.size());
        m_state.members.resize(m_model->actors.size());
        m_state.location = location;

        const NodeRef start = m_model->game["start"];
        m_state.gold = std::max(start["gold"].integer(), 0);
        for (const NodeRef count : start["items"]) {
            if (const Id item = m_model->itemIds.find(count.key()); item != none)
                m_state.bag[item] = std::max(count.integer(), 0);
        }
        Machine machine(*m_model, m_state, m_startingProblems);
        for (const NodeRef member : start["party"]) {
            const Id actor = m_model->actorIds.find(member.text());
            if (actor == none) {
                unknown("actor", member)(machine);
            } else if (!contains(m_state.party, actor)) {
                introduce(machine, actor);
                m_state.party.push_back(actor);
            }
        }
    }

    void begin(Events &events) override
    {
        events.insert(events.end(), m_startingProblems.begin(), m_startingProblems.end());
        Machine machine(*m_model, m_state, events);
        machine.setSource(m_model->locations[m_state.location].source);
        place(machine, std::exchange(m_state.location, none), "");
        m_state.isArriving = true;
        if (m_firstEvent != none)
            machine.call(m_firstEvent);
        machine.run();
    }

    std::vector<Action> actions() const override
    {
        const Prompt &prompt = m_state.prompt;
        if (prompt.kind == Prompt::Kind::Line)
            return {{"next", {}, "Next", 0, true}};
        std::vector<Action> actions;
        for (const Offer &offer : prompt.offers)
            actions.push_back({prompt.kind == Prompt::Kind::Choice ? "choose" : "pick", offer.label,
                               offer.label, actions.size()});
        return actions;
    }

    void apply(const Action &action, Events &events) override
    {
        Machine machine(*m_model, m_state, events);
        const Prompt prompt = std::exchange(m_state.prompt, {});
        ++m_state.tick;
        m_state.notice.clear();
        machine.setSource(prompt.source);
        if (prompt.kind != Prompt::Kind::Line)
            takeOffer(machine, prompt, prompt.offers.at(action.index));
        machine.run();
    }

    std::unique_ptr<Simulation> clone() const override
    {
        return std::make_unique<StorySimulation>(*this);
    }
    void advance(std::uint64_t milliseconds, Events &) override
    {
        m_state.tick += milliseconds * ticksPerSecond / 1000;
    }
    std::uint64_t tick() const override { return m_state.tick; }
    Outcome outcome() const override { return m_state.outcome; }
    std::vector<StateEntry> state() const override { return stateEntries(*m_model, m_state); }
    Value screen() const override { return screenOf(*m_model, m_state); }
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
        State copy = m_state;
        Events ignored;
        Machine machine(*m_model, copy, ignored);
        Scope scope(machine);
        const auto value =
            expr::Program(expression, std::bind_front(Scope::bind, std::cref(*m_model)))
                .evaluate(scope);
        return value ? Result<std::string>(value->toText()) : std::unexpected(value.error());
    }

private:
    static void takeOffer(Machine &machine, const Prompt &prompt, const Offer &offer)
    {
        if (prompt.kind == Prompt::Kind::Menu)
            return takeMenuOffer(machine, offer);
        if (prompt.kind == Prompt::Kind::Choice) {
            if (prompt.choice != none)
                machine.state.answers[prompt.choice] = offer.answer;
            return machine.push(offer.target);
        }
        if (offer.kind == Offer::Kind::Leave)
            return;
        if (offer.kind == Offer::Kind::Buy)
            buy(machine, prompt.shop, offer.target, 1);
        else
            sell(machine, offer.target, 1);
        openShop(machine, prompt.shop);
    }

    std::shared_ptr<const Model> m_model;
    Id m_firstEvent;
    Events m_startingProblems;
    State m_state;
};

} // namespace

Result<std::unique_ptr<Simulation>> startSimulation(const Index &index, const PlayOptions &options)
{
    const auto model = Compiler::compile(index);
    if (!model)
        return std::unexpected(model.error());
    const NodeRef start = (*model)->game["start"];
    Id location = (*model)->locationIds.find(start["location"].text());
    Id event = (*model)->eventIds.find(start["event"].text());
    if (options.fromKind == "location") {
        location = (*model)->locationIds.find(options.fromId);
        event = none;
    } else if (options.fromKind == "event") {
        event = (*model)->eventIds.find(options.fromId);
        if (event != none && (*model)->events[event].location != none)
            location = (*model)->events[event].location;
    } else if (!options.fromKind.empty()) {
        return failure("Play can start from a place or an event, not from {}.",
                       withArticle(index.family().kind(options.fromKind).noun));
    }
    if (location == none) {
        return failure(
            "The game cannot start: there is no place called {}.",
            inQuotes(options.fromKind == "location" ? options.fromId : start["location"].string()));
    }
    return std::make_unique<StorySimulation>(*model, options.seed, location, event);
}

} // namespace lw::story
