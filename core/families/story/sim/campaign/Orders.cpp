#include "story/sim/campaign/Campaign.h"
#include "story/sim/novel/Phrases.h"

namespace lw::story::sim {
namespace {

Task goingOnWith(Sortie sortie)
{
    return [sortie = std::move(sortie)](Machine &machine) { giveOrder(machine, sortie); };
}

void ask(Machine &machine, const Sortie &sortie, const Phrase &question, Offers offers)
{
    offers.push_back({machine.words(phrase::cancel), {}, Offer::Rare, {}, "cancel"});
    machine.ask({Prompt::Kind::Screen, std::string(machine.model.realm.orders[sortie.order].name),
                 machine.words(question), std::move(offers)});
}

std::string labelOf(Machine &machine, Id general)
{
    const General &who = machine.model.realm.generals[general];
    return fmt::format("{} ({})", machine.model.actors[who.actor].name,
                       Board(machine).amount(who.troops));
}

void askForLeader(Machine &machine, Sortie sortie, const std::vector<Id> &candidates)
{
    Offers offers;
    for (const Id general : candidates) {
        sortie.generals = {general};
        offers.push_back({labelOf(machine, general),
                          goingOnWith(sortie),
                          Offer::Usual,
                          {},
                          machine.model.actors[machine.model.realm.generals[general].actor].id});
    }
    ask(machine, sortie, phrase::whoLeads, std::move(offers));
}

/// False if there is nothing to decide.
bool askForCompany(Machine &machine, const Sortie &sortie)
{
    const Realm &realm = machine.model.realm;
    const Order &order = realm.orders[sortie.order];
    Sortie settled = sortie;
    settled.hasCompany = true;
    Offers offers{{machine.words(phrase::setOut), goingOnWith(settled), Offer::Usual, {}, "go"}};
    for (const Id general : generalsFor(machine, order)) {
        if (sortie.generals.size() >= order.mostGenerals || contains(sortie.generals, general))
            continue;
        Sortie larger = sortie;
        larger.generals.push_back(general);
        offers.push_back({machine.words(phrase::takeAlong, labelOf(machine, general)),
                          goingOnWith(larger),
                          Offer::Often,
                          {},
                          machine.model.actors[realm.generals[general].actor].id});
    }
    for (const Id general : order.fight == Order::Fight::Clash && realm.tactics.size() > 1
                                ? sortie.generals
                                : std::vector<Id>()) {
        Sortie changed = sortie;
        Id &tactic =
            changed.tactics.try_emplace(general, realm.generals[general].tactic).first->second;
        const std::string label =
            fmt::format("{}: {} ↻", labelOf(machine, general), realm.tactics[tactic].name);
        tactic = (tactic + 1) % realm.tactics.size();
        offers.push_back({label, goingOnWith(changed), Offer::Rare});
    }
    const bool hasChoice = offers.size() > 1;
    if (hasChoice)
        ask(machine, sortie, phrase::whoGoes, std::move(offers));
    return hasChoice;
}

void askForTarget(Machine &machine, Sortie sortie, const std::vector<Id> &candidates)
{
    Offers offers;
    for (const Id id : candidates) {
        const Region &region = machine.model.realm.regions[id];
        sortie.target = id;
        offers.push_back({fmt::format("{} ({})", region.name, Board(machine).troopsIn(id)),
                          goingOnWith(sortie),
                          Offer::Usual,
                          {},
                          region.id});
    }
    ask(machine, sortie, phrase::whereTo, std::move(offers));
}

void carryOut(Machine &machine, const Sortie &sortie)
{
    const Board board(machine);
    const Realm &realm = board.realm;
    const Order &order = realm.orders[sortie.order];
    const std::string_view leader =
        sortie.generals.empty()
            ? ""
            : machine.model.actors[realm.generals[sortie.generals.front()].actor].id;
    if (!realm.countsOrders)
        board[realm.actions] = board.amount(realm.actions) - order.cost;
    board[order.used] = board.amount(order.used) + 1;
    board[realm.general] = leader;
    board[realm.target] = realm.regions.idOf(sortie.target);
    machine.raiseBarrier(true);
    machine.setSource(order.source);
    machine.emit("order", Value::map({{"id", order.id},
                                      {"general", leader},
                                      {"target", realm.regions.idOf(sortie.target)}}));
    machine.push(order.script);
    if (order.marches)
        march(machine, sortie);
}

} // namespace

bool isOpen(Machine &machine, const Order &order)
{
    const Board board(machine);
    if (!machine.holds(order.when) ||
        (order.lastsUntilTaken && board[board.realm.taken].isTruthy()))
        return false;
    return board.realm.countsOrders
               ? order.lastsUntilTaken || board.amount(order.used) < order.perTurn
               : board.amount(board.realm.actions) >= order.cost;
}

std::vector<Id> generalsFor(Machine &machine, const Order &order)
{
    const Board board(machine);
    std::vector<Id> generals;
    for (Id id = 0; id < board.realm.generals.size(); ++id) {
        if (order.general == "any" ? board.hasJoined(board.realm.generals[id])
                                   : board.isReady(board.realm.generals[id]))
            generals.push_back(id);
    }
    return generals;
}

std::vector<Id> targetsFor(Machine &machine, const Order &order)
{
    const Board board(machine);
    std::vector<Id> targets;
    for (Id id = 0; id < board.realm.regions.size(); ++id) {
        const bool isOfKind =
            order.target == "any" ||
            (order.target == "own" ? board.ownerOf(id) == board.realm.player : board.isBorder(id));
        if (isOfKind && machine.holdsWith(order.where, {regionObject(machine, id)}))
            targets.push_back(id);
    }
    return targets;
}

void giveOrder(Machine &machine, const Sortie &sortie)
{
    const Order &order = machine.model.realm.orders[sortie.order];
    if (!order.general.empty() && sortie.generals.empty()) {
        const std::vector<Id> generals = generalsFor(machine, order);
        return generals.empty() ? machine.announce(phrase::noGeneral)
                                : askForLeader(machine, sortie, generals);
    }
    if (!order.general.empty() && !sortie.hasCompany && askForCompany(machine, sortie))
        return;
    if (order.target.empty() || sortie.target != none)
        return carryOut(machine, sortie);
    Sortie settled = sortie;
    settled.hasCompany = true;
    const std::vector<Id> targets = targetsFor(machine, order);
    return targets.empty() ? machine.announce(phrase::noTarget)
                           : askForTarget(machine, settled, targets);
}

void offerOrders(Machine &machine, Offers &offers)
{
    const Realm &realm = machine.model.realm;
    for (Id id = 0; id < realm.orders.size(); ++id) {
        if (isOpen(machine, realm.orders[id]))
            offers.push_back({std::string(realm.orders[id].name), goingOnWith({id}), Offer::Usual,
                              "do", realm.orders[id].id});
    }
}

void offerEndOfTurn(Machine &machine, Offers &offers)
{
    const std::string_view label =
        machine.model.translated(machine.model.realm.definition["end_turn"].text());
    offers.push_back({label.empty() ? machine.words(phrase::endTurn) : std::string(label), endTurn,
                      Offer::Seldom, "do", "end_turn"});
}

} // namespace lw::story::sim
