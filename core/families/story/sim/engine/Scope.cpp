#include "story/sim/engine/Scope.h"

#include "story/scenes/Stage.h"
#include "story/sim/battle/Traits.h"
#include "story/sim/campaign/Campaign.h"
#include "story/sim/dungeon/Floor.h"
#include "story/sim/field/Field.h"
#include "story/sim/party/Bag.h"

namespace lw::story::sim {
namespace {

using expr::Shape;

Datum variables(Machine &machine, std::string_view kind)
{
    return lazyObject([&machine, kind](std::string_view name) {
        return machine.read(fmt::format("{}.{}", kind, name));
    });
}

Datum items(Machine &machine)
{
    return lazyObject(
        [&machine](std::string_view id) { return countOf(machine, machine.model.items.find(id)); });
}

Datum actors(Machine &machine)
{
    return lazyObject([&machine](std::string_view id) {
        const Id actor = machine.model.actors.find(id);
        return actor != none && machine.state.members[actor]
                   ? objectOf(machine, fighterOf(machine, actor))
                   : Datum();
    });
}

Datum answers(Machine &machine)
{
    return lazyObject([&all = machine.state.answers](std::string_view id) {
        const auto found = all.find(id);
        return found == all.end() ? "" : found->second;
    });
}

Datum runs(Machine &machine)
{
    return lazyObject([&machine](std::string_view name) {
        const Id id = machine.model.events.find(name);
        const State::Runs ran = id == none ? State::Runs() : machine.state.runs[id];
        return Datum::objectWith({{"count", ran.count}, {"order", ran.order}});
    });
}

Datum position(Machine &machine)
{
    const Crawl &crawl = machine.state.crawl;
    return Datum::objectWith(
        {{"x", crawl.at.x}, {"y", crawl.at.y}, {"facing", facingName(crawl.facing)}});
}

Datum menu(Machine &machine)
{
    const Scope::Nesting nesting(machine.scope);
    Datum::List entries;
    for (const Offer &offer : menuOf(machine))
        entries.push_back(Datum::objectWith({{"kind", offer.kind},
                                             {"label", offer.label},
                                             {"new", offer.isNew},
                                             {"marked", offer.isMarked}}));
    return Datum::list(std::move(entries));
}

Datum repairs(Machine &machine)
{
    Datum::List entries;
    for (const auto &[path, id, reason] : machine.state.repairs)
        entries.push_back(Datum::objectWith({{"id", id}, {"path", path}, {"reason", reason}}));
    return Datum::list(std::move(entries));
}

Datum profiles(Machine &machine)
{
    return lazyObject([&machine](std::string_view id) {
        const Id found = machine.model.profiles.find(id);
        if (found == none)
            return Datum();
        const Scope::Nesting nesting(machine.scope);
        const Profile &profile = machine.model.profiles[found];
        return Datum::objectWith(
            {{"unlocked", machine.holds(profile.when)}, {"name", profile.name}});
    });
}

Datum phase(Machine &machine)
{
    constexpr std::array names{"", "start", "input", "act", "end"};
    return names.at(std::to_underlying(machine.state.battle.phase));
}

template<Scope::Role role>
Datum inRole(Machine &machine)
{
    const Fighter *fighter = machine.scope.playing(role);
    return fighter ? objectOf(machine, *fighter) : Datum();
}

struct RootName {
    std::string_view name;
    Datum (*load)(Machine &);
    Shape shape = Shape::Any;
};

constexpr auto roots = std::to_array<RootName>({
    {"flag", [](Machine &machine) { return variables(machine, "flag"); }},
    {"var", [](Machine &machine) { return variables(machine, "var"); }},
    {"gold", [](Machine &machine) { return Datum(machine.state.gold); }, Shape::Number},
    {"steps", [](Machine &machine) { return Datum(machine.state.steps); }, Shape::Number},
    {"members", [](Machine &machine) { return Datum(machine.state.party.size()); }, Shape::Number},
    {"turn", [](Machine &machine) { return Datum(machine.state.battle.turn); }, Shape::Number},
    {"location", [](Machine &machine) { return Datum(machine.here().id); }},
    {"spot", [](Machine &machine) { return Datum(machine.state.spot); }},
    {"result", [](Machine &machine) { return Datum(nameOf(machine.state.battle.verdict)); }},
    {"over", [](Machine &machine) { return Datum(machine.state.outcome == Outcome::Over); }},
    {"cleared", [](Machine &machine) { return Datum(machine.state.outcome == Outcome::Cleared); }},
    {"completed", [](Machine &machine) { return Datum(machine.state.crawl.wasJustCompleted); }},
    {"moved", [](Machine &machine) { return Datum(machine.state.hasMoved); }},
    {"party", [](Machine &machine) { return objectOf(machine, Group::Party); }},
    {"allies", [](Machine &machine) { return objectOf(machine, Group::Allies); }},
    {"foes", [](Machine &machine) { return objectOf(machine, Group::Foes); }},
    {"enemies", [](Machine &machine) { return objectOf(machine, Group::Enemies); }},
    {"self", inRole<Scope::Self>},
    {"a", inRole<Scope::User>},
    {"b", inRole<Scope::Aim>},
    {"t", inRole<Scope::Candidate>},
    {"boss", inRole<Scope::Boss>},
    {"phase", phase},
    {"item", items},
    {"actor", actors},
    {"chose", answers},
    {"ran", runs},
    {"pos", position},
    {"menu", menu},
    {"map", mapRows},
    {"roamers", roamerObjects},
    {"repairs", repairs},
    {"profile", profiles},
    {"region", regionObjects},
    {"faction", factionObjects},
    {"campaign", campaignObject},
    {"generals", generalObjects},
    {"general", boundGeneral},
    {"target", boundTarget},
    {"orders", orderObjects},
});

Datum pages(Machine &machine, std::span<const Datum> arguments)
{
    const std::string glob = arguments[0].toText();
    return machine.model
        .assetsMatching(glob.find_first_of("*?[") == std::string::npos ? glob + ".*" : glob)
        .size();
}

struct GameFunction {
    std::string_view name;
    std::size_t arguments;
    Datum (*call)(Machine &, std::span<const Datum>);
};

constexpr auto functions = std::to_array<GameFunction>(
    {{"pages", 1, pages}, {"cell", 2, cellObject}, {"next_to", 2, isNextTo}});

} // namespace

Scope::Nesting::Nesting(Scope &scope) : m_scope(scope)
{
    constexpr int deepest = 3;
    if (scope.m_depth == deepest)
        throw expr::Failure("This reads something whose value depends on it.");
    ++scope.m_depth;
}

std::optional<expr::Binding> Scope::bind(const Model &model,
                                         std::span<const std::string_view> names)
{
    if (names.size() == 2 && names[0] == "item")
        return expr::Binding{{ItemCount, model.items.find(names[1])}, 2, Shape::Number};
    if (names.size() == 2) {
        if (const Id id = model.variables.find(fmt::format("{}.{}", names[0], names[1]));
            id != none)
            return expr::Binding{
                {StateVariable, id}, 2, names[0] == "flag" ? Shape::Switch : Shape::Any};
    }
    if (names.size() > 1)
        return bindTrait(model, names);
    if (const Id id = positionOf(functions, names[0], &GameFunction::name); id != none)
        return expr::Binding{{Function, id}};
    if (const Id id = positionOf(roots, names[0], &RootName::name); id != none)
        return expr::Binding{{Root, id}, 1, roots.at(id).shape};
    return std::nullopt;
}

const Fighter *Scope::playing(Role role) const
{
    Battle &battle = m_machine.state.battle;
    if (role != Boss || !battle.isOn() || battle.side(true).empty())
        return m_cast[role];
    const Id boss =
        positionOf(battle.side(true), 1.0, [](const Fighter &each) { return each[Fighter::Boss]; });
    return &battle.side(true)[boss == none ? 0 : boss];
}

void Scope::dismissCast()
{
    m_cast = {};
    rows = {};
}

Datum Scope::load(expr::Slot slot)
{
    switch (slot.kind) {
    case Root:
        return roots.at(slot.index).load(m_machine);
    case StateVariable:
        return m_machine.state.variables[slot.index];
    case Local:
        return slot.index < locals.size() ? locals[slot.index] : Datum();
    case TextOfRole:
        return textInSlot(m_machine, slot);
    default:
        throw expr::Failure("A function has no value until it is called.");
    }
}

double Scope::number(expr::Slot slot)
{
    switch (slot.kind) {
    case OfRole:
    case OfGroup:
        return numberInSlot(m_machine, slot);
    case StateVariable:
        return m_machine.state.variables[slot.index].toNumber();
    case ItemCount:
        return countOf(m_machine, slot.index);
    default:
        return load(slot).toNumber();
    }
}

Datum Scope::call(expr::Slot slot, std::span<const Datum> arguments)
{
    if (slot.kind != Function)
        return Environment::call(slot, arguments);
    const GameFunction &function = functions.at(slot.index);
    if (const auto problem = expr::argumentProblem(function.name, arguments.size(),
                                                   function.arguments, function.arguments))
        throw expr::Failure(*problem);
    return function.call(m_machine, arguments);
}

double Scope::randomFraction() { return drawsHalves ? 0.5 : m_machine.state.random.fraction(); }

std::uint64_t Scope::randomBelow(std::uint64_t count)
{
    return drawsHalves ? count / 2 : m_machine.state.random.below(count);
}

} // namespace lw::story::sim
