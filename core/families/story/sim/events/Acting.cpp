#include "story/sim/events/Acting.h"

#include "story/sim/campaign/Campaign.h"
#include "story/sim/dungeon/Walking.h"
#include "story/sim/field/Field.h"
#include "story/sim/party/Bag.h"

#include <cmath>

namespace lw::story::sim {
namespace {

/// Finds the records that a command names, and remembers the first that is missing.
class Naming {
public:
    explicit Naming(const Value &arguments) : m_arguments(arguments) {}

    /// The main field may be written in place of the whole map.
    const std::string &text(std::string_view key, bool isMain = false) const
    {
        return isMain && !m_arguments.isCollection() ? m_arguments.text() : m_arguments[key].text();
    }

    template<typename T>
    Id required(const Table<T> &table, std::string_view noun, std::string_view id)
    {
        const Result<Id> found = table.require(noun, id);
        if (!found && result)
            result = std::unexpected(found.error());
        return found.value_or(none);
    }

    template<typename T>
    Id optional(const Table<T> &table, std::string_view noun, std::string_view id)
    {
        return id.empty() ? none : required(table, noun, id);
    }

    Result<> result;

private:
    const Value &m_arguments;
};

Result<> turn(Machine &machine, const Value &arguments)
{
    const int quarters = wordAs<int>(arguments.text(), {"", "right", "back", "left"});
    if (quarters == 0)
        return failure(R"("turn" takes left, right or back.)");
    turnBy(machine, quarters);
    return {};
}

Result<> step(Machine &machine, const Value &arguments)
{
    const double count = numberOf(arguments, arguments.kind() == Kind::Null ? 1 : 0);
    if (!(count >= 1))
        return failure(R"("step" takes a number of steps, 1 or more.)");
    stepOn(machine, static_cast<int>(std::min(count, 1e6)));
    return {};
}

Result<> walk(Machine &machine, const Value &arguments)
{
    if (codePointCount(arguments.text()) != 1 || !walkTo(machine, glyphOf(arguments.text())))
        return failure("There is no way to walk to a tile {}.", inQuotes(arguments.text()));
    return {};
}

Result<> standAt(Machine &machine, const Value &arguments)
{
    if (!machine.here().definition["stage"]["spots"][arguments.text()])
        return failure("This place has no stage with a spot {}.", inQuotes(arguments.text()));
    standOn(machine, arguments.text());
    return {};
}

Result<> use(Machine &machine, const Value &arguments)
{
    Naming naming(arguments);
    const Id item = naming.required(machine.model.items, "item", naming.text("item", true));
    const Id target = naming.optional(machine.model.actors, "actor", naming.text("target"));
    if (!naming.result)
        return naming.result;
    if (machine.state.party.empty() || (target != none && !contains(machine.state.party, target)))
        return failure("{} is not in the party.", inQuotes(naming.text("target")));
    return useItem(machine, item, target == none ? machine.state.party.front() : target);
}

Result<> dress(Machine &machine, const Value &arguments)
{
    Naming naming(arguments);
    const Id actor = naming.required(machine.model.actors, "actor", naming.text("actor", true));
    const Id item = naming.optional(machine.model.items, "item", naming.text("item"));
    return naming.result ? equip(machine, actor, item, naming.text("slot")) : naming.result;
}

template<Result<> (*deal)(Machine &, Id, Id, double)>
Result<> trade(Machine &machine, const Value &arguments)
{
    Naming naming(arguments);
    const Id shop = naming.required(machine.model.shops, "shop", naming.text("shop"));
    const Id item = naming.required(machine.model.items, "item", naming.text("item"));
    return naming.result
               ? deal(machine, shop, item,
                      plus(0, std::trunc(Machine::bounded(numberOf(arguments["count"], 1)))))
               : naming.result;
}

Result<> act(Machine &machine, const Value &arguments)
{
    const Model &model = machine.model;
    Naming naming(arguments);
    const Id actor = naming.required(model.actors, "actor", naming.text("actor"));
    const Id item = naming.optional(model.items, "item", naming.text("item"));
    const Id skill =
        item == none ? naming.required(model.skills, "skill", naming.text("skill")) : none;
    if (item != none && !model.items[item].usage)
        return failure("{} cannot be used.", inQuotes(model.items[item].name));
    if (!machine.manner.isScripted)
        machine.emit("ignored", Value::map({{"what", "act"}}));
    else if (naming.result)
        machine.state.plannedMoves.push_back({actor, skill, item, naming.text("target")});
    return naming.result;
}

Result<> order(Machine &machine, const Value &arguments)
{
    const Board board(machine);
    const Realm &realm = board.realm;
    Naming naming(arguments);
    Sortie sortie{naming.required(realm.orders, "order", naming.text("id", true))};
    sortie.target = naming.optional(realm.regions, "region", naming.text("target"));
    sortie.hasCompany = !naming.text("general").empty();
    Names generals = sortie.hasCompany ? Names{naming.text("general")} : Names();
    for (const Value::Member &companion : arguments["with"].members())
        generals.push_back(companion.value.text());
    for (const std::string &name : generals) {
        const Id general = board.generalNamed(name);
        if (general == none)
            return failure("There is no general called {}.", inQuotes(name));
        if (!contains(sortie.generals, general))
            sortie.generals.push_back(general);
    }
    for (const auto &[actor, tactic] : arguments["tactics"].members())
        sortie.tactics[board.generalNamed(actor)] =
            naming.required(realm.tactics, "clash tactic", tactic.text());
    if (!naming.result)
        return naming.result;
    const Order &wanted = realm.orders[sortie.order];
    sortie.generals.resize(std::min(sortie.generals.size(), wanted.mostGenerals));
    if (isOpen(machine, wanted))
        giveOrder(machine, sortie);
    else if (machine.state.running.stack.empty())
        return failure("The order {} is not open now.", inQuotes(wanted.id));
    return {};
}

Result<> finishTurn(Machine &machine, const Value &)
{
    if (!machine.model.realm.exists())
        return failure("This game has no campaign, and so no turn to end.");
    endTurn(machine);
    return {};
}

const std::unordered_map<std::string_view, Result<> (*)(Machine &, const Value &)> verbs{
    {"turn", turn},   {"step", step},           {"walk", walk},        {"use", use},
    {"equip", dress}, {"buy", trade<buy>},      {"sell", trade<sell>}, {"act", act},
    {"order", order}, {"end_turn", finishTurn}, {"spot", standAt}};

} // namespace

bool isPlayersVerb(std::string_view verb) { return verbs.contains(verb); }

Result<> perform(Machine &machine, std::string_view verb, const Value &arguments)
{
    if (isOneOf(verb, {"turn", "step", "walk"}) && !machine.state.crawl.cells)
        return failure("{} works only in a dungeon.", inQuotes(verb));
    return verbs.at(verb)(machine, arguments);
}

Id findOffer(const Offers &offers, std::string_view text)
{
    const auto isWhole = [text](const Offer &offer) {
        return offer.label == text || (offer.isMarked && offer.label.starts_with(text) &&
                                       offer.label.size() == text.size() + 2);
    };
    const auto hasId = [text](const Offer &offer) { return offer.id == text; };
    const auto holds = [text](const Offer &offer) { return offer.label.contains(text); };
    for (const Id found : {positionOf(offers, true, isWhole), positionOf(offers, true, hasId),
                           positionOf(offers, true, holds)}) {
        if (found != none && !text.empty())
            return found;
    }
    return none;
}

Result<> pickEntry(Machine &machine, std::string_view label)
{
    const Offers offers = menuOf(machine);
    const Id found = findOffer(offers, label);
    if (found == none)
        return failure("The menu has no entry {} to pick.", inQuotes(label));
    offers[found].take(machine);
    return {};
}

} // namespace lw::story::sim
