#include "story/reports/Rig.h"

#include "project/Analysis.h"
#include "story/sim/engine/Compiler.h"
#include "story/sim/field/Field.h"
#include "story/sim/party/Bag.h"

#include <cmath>

namespace lw::story::sim {

void Rig::reset(const State &start, Random random)
{
    Battle used = std::move(state.battle);
    state = start;
    state.battle = std::move(used);
    state.random = random;
}

void Rig::settle()
{
    constexpr int mostAnswers = 10'000;
    machine.finishRunning();
    for (int answers = 0; state.prompt.kind != Prompt::Kind::None; ++answers) {
        if (answers == mostAnswers) {
            machine.problem("Choices keep coming, so the event was stopped.");
            state.prompt = {};
            state.battle.phase = Battle::Phase::Off;
            return machine.stop();
        }
        machine.answer(plainAnswerTo(state.prompt));
        machine.finishRunning();
    }
}

void Rig::runEvent(Id event)
{
    machine.call(event);
    settle();
    state.outcome = Outcome::Playing;
}

Verdict Rig::fight(Id troop, int lastTurn)
{
    state.battle.verdict = Verdict::Undecided;
    beginBattle(machine, {.troop = troop,
                          .survivesLoss = true,
                          .mayRetry = false,
                          .hasHooks = false,
                          .isOnAuto = true,
                          .lastTurn = lastTurn});
    settle();
    // A troop event may have ended the whole game.
    const Outcome outcome = std::exchange(state.outcome, Outcome::Playing);
    return state.battle.verdict != Verdict::Undecided ? state.battle.verdict
           : outcome == Outcome::Cleared              ? Verdict::Win
                                                      : Verdict::Lose;
}

double Rig::shareLeft(Fighter::Cell which) const
{
    double left = 0;
    double most = 0;
    for (const Id actor : state.party) {
        const Member &member = machine.member(actor);
        left += which == Fighter::Hp ? member.hp : member.mp;
        most += member.stats[which == Fighter::Hp ? Fighter::Mhp : Fighter::Mmp];
    }
    return most == 0 ? 1 : left / most;
}

void Rig::collectProblems(Names &problems)
{
    for (const Event &event : events) {
        if (event.kind == "problem")
            addNew(problems,
                   {event.details["message"].text() +
                    (event.origin ? fmt::format(" ({}:{})", event.origin->file, event.origin->line)
                                  : "")});
    }
    events.clear();
}

Result<SharedModel> modelOf(const PartAnalysis &part)
{
    auto model = Compiler::compile(*part.index, {});
    if (!model)
        return model;
    const auto start =
        (*model)->locations.require("place", (*model)->game["start"]["location"].text());
    return start ? model : failure("The game cannot start. {}", start.error());
}

State newGame(const Model &model, Random random, Names &problems)
{
    Rig rig(model, blankState(model, random));
    setUpParty(rig.machine);
    rig.collectProblems(problems);
    return rig.state;
}

void addNew(Names &all, const Names &more)
{
    constexpr std::size_t most = 50;
    for (const std::string &name : more) {
        if (all.size() < most && !contains(all, name))
            all.push_back(name);
    }
}

std::pair<Id, std::size_t> bestPlaceFor(const Machine &machine, Id item)
{
    std::pair<Id, std::size_t> best{none, 0};
    const auto worthIn = [&machine](Id actor, std::size_t slot) {
        return worthOf(machine.model, machine.member(actor).gear[slot]);
    };
    for (const Id actor : machine.state.party) {
        for (std::size_t slot = 0; slot < machine.model.slots.size(); ++slot) {
            if (suits(machine.model, actor, item, slot) &&
                (best.first == none || worthIn(actor, slot) < worthIn(best.first, best.second)))
                best = {actor, slot};
        }
    }
    return best;
}

void buyBetterGear(Machine &machine, Id shop)
{
    const Model &model = machine.model;
    std::vector<Id> goods = model.items.findAll(model.shops[shop].definition["goods"]);
    std::ranges::stable_sort(goods, std::greater(),
                             [&model](Id item) { return model.items[item].price; });
    for (const Id item : goods) {
        for (auto place = bestPlaceFor(machine, item); place.first != none;
             place = bestPlaceFor(machine, item)) {
            if (worthOf(model, item) <=
                    worthOf(model, machine.member(place.first).gear[place.second]) ||
                !buy(machine, shop, item, 1))
                break;
            wear(machine, place.first, place.second, item);
        }
    }
}

std::size_t plainAnswerTo(const Prompt &prompt)
{
    if (prompt.kind == Prompt::Kind::Choice || prompt.offers.empty())
        return 0;
    return prompt.offers.size() - 1;
}

double rounded(double number, int places)
{
    const double scale = std::pow(10, places);
    return std::round(number * scale) / scale;
}

} // namespace lw::story::sim
