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
    const Realm &realm = machine.model.realm;
    Prompt prompt{.kind = Prompt::Kind::Screen,
                  .speaker = std::string(realm.orders[sortie.order].name),
                  .text = machine.words(question),
                  .offers = std::move(offers),
                  .about = {&question == &phrase::whereTo ? "target" : "sortie", sortie.order,
                            sortie.target}};
    prompt.offer({"back"}, {machine.words(phrase::cancel), {}, Offer::Rare, {}, "cancel"});
    for (const Id general : sortie.generals) {
        const auto tactic = sortie.tactics.find(general);
        prompt.list(
            {"sent", general,
             tactic == sortie.tactics.end() ? realm.generals[general].tactic : tactic->second});
    }
    machine.ask(std::move(prompt));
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
        offers.back().about = {"general", general};
    }
    sortie.generals.clear();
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
        offers.back().about = {"general", general};
    }
    for (const Id general : order.fight == Order::Fight::Clash && realm.tactics.size() > 1
                                ? sortie.generals
                                : std::vector<Id>()) {
        Sortie changed = sortie;
        Id &tactic =
            changed.tactics.try_emplace(general, realm.generals[general].tactic).first->second;
        const std::string label =
            fmt::format("{}: {} ↻", labelOf(machine, general), realm.tactics[tactic].name);
        const About about{"tactic", general, tactic};
        tactic = (tactic + 1) % realm.tactics.size();
        offers.push_back(
            {.label = label, .take = goingOnWith(changed), .weight = Offer::Rare, .about = about});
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
        offers.back().about = {"region", id};
    }
    sortie.target = none;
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
            offers.push_back({.label = std::string(realm.orders[id].name),
                              .take = goingOnWith({id}),
                              .kind = "do",
                              .id = realm.orders[id].id,
                              .about = {"order", id}});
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
