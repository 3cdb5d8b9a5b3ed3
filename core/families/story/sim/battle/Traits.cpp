#include "story/sim/battle/Traits.h"

#include "story/sim/battle/Tactics.h"
#include "story/sim/engine/Machine.h"
#include "story/sim/engine/Values.h"

namespace lw::story::sim {
namespace {

using expr::Shape;
using Field = std::optional<Datum>;

constexpr std::array<std::string_view, Fighter::CellCount> cellNames{
    "mhp",         "mmp",   "atk",   "def",      "mat",     "mdf",      "agi", "luk",
    "hp",          "mp",    "level", "hp_rate",  "mp_rate", "index",    "lv",  "troops",
    "state_count", "alive", "dead",  "is_enemy", "boss",    "guarding", "back"};
constexpr std::array<std::string_view, 4> textNames{"id", "name", "class", "element"};
constexpr std::array<std::string_view, Scope::RoleCount> roleNames{"self", "a", "b", "t", "boss"};
constexpr std::array<std::string_view, 4> groupNames{"party", "enemies", "allies", "foes"};

/// A number of a fighter or of a group. It fits in a slot.
struct Trait {
    enum Kind : std::uint8_t {
        Cell,
        State,
        Resistance,
        Experience,
        SkillPoints,
        FellWith,
        Wears,
        InParty
    };
    enum Summary : std::uint8_t { Least, Most, Mean, Sum, Count, Size, HpRate };

    Kind kind = Cell;
    std::uint32_t id = 0;
    Summary summary = Least;
    std::uint8_t owner = 0; ///< The role or the group.

    Shape shape() const
    {
        return kind >= FellWith || (kind == Cell && id >= Fighter::Alive) ? Shape::Switch
                                                                          : Shape::Number;
    }
    std::size_t packed() const
    {
        return std::size_t{id} << 32U | std::size_t{kind} << 16U | std::size_t{summary} << 8U |
               owner;
    }
    static Trait in(expr::Slot slot)
    {
        const auto byte = [slot](unsigned shift) {
            return static_cast<std::uint8_t>(slot.index >> shift);
        };
        return {Kind{byte(16)}, static_cast<std::uint32_t>(slot.index >> 32U), Summary{byte(8)},
                byte(0)};
    }
};

Trait traitOf(Trait::Kind kind, Id id, Trait::Summary summary = Trait::Least)
{
    return {kind, static_cast<std::uint32_t>(id), summary};
}

std::optional<Trait> traitNamed(const Model &model, std::string_view name)
{
    if (const Id cell = positionOf(cellNames, name); cell != none)
        return traitOf(Trait::Cell, cell);
    if (name.starts_with("resist_"))
        return traitOf(Trait::Resistance, model.elements.find(name.substr(7)));
    if (isOneOf(name, {"exp", "sp", "in_party"}))
        return Trait{name == "exp"  ? Trait::Experience
                     : name == "sp" ? Trait::SkillPoints
                                    : Trait::InParty};
    return std::nullopt;
}

std::optional<Trait> traitNamed(const Model &model, std::string_view list, std::string_view id)
{
    if (list == "wears")
        return traitOf(Trait::Wears, model.items.find(id));
    if (isOneOf(list, {"states", "fell_with"}))
        return traitOf(list == "states" ? Trait::State : Trait::FellWith, model.states.find(id));
    return std::nullopt;
}

std::optional<Trait> summaryNamed(const Model &model, std::string_view name)
{
    if (isOneOf(name, {"size", "hp_rate"}))
        return Trait{.summary = name == "size" ? Trait::Size : Trait::HpRate};
    if (isOneOf(name, {"alive", "dead"}))
        return traitOf(Trait::Cell, positionOf(cellNames, name), Trait::Count);
    if (name.starts_with("with_"))
        return traitOf(Trait::State, model.states.find(name.substr(5)), Trait::Count);
    if (name.starts_with("wearing_"))
        return traitOf(Trait::Wears, model.items.find(name.substr(8)), Trait::Count);
    const auto summary = wordAs(name.substr(0, 4), {"min_", "max_", "avg_", "sum_"}, Trait::Count);
    auto trait = summary == Trait::Count ? std::nullopt : traitNamed(model, name.substr(4));
    if (trait)
        trait->summary = summary;
    return trait;
}

double valueOf(const Machine &machine, const Fighter &fighter, Trait trait)
{
    constexpr double endless = 999;
    const Id id = trait.id;
    switch (trait.kind) {
    case Trait::Cell:
        return fighter.cells[id];
    case Trait::State: {
        const Affliction *held = fighter.find(id);
        return !held ? 0 : held->turns > 0 ? held->turns : endless;
    }
    case Trait::FellWith:
        return contains(fighter.fellWith, id);
    case Trait::Resistance:
        return fighter.isEnemy() ? factorIn(machine.model.enemies[fighter.enemy].resistance, id)
                                 : 1;
    default:
        break;
    }
    if (fighter.isEnemy())
        return 0;
    const Member &member = machine.member(fighter.actor);
    if (trait.kind == Trait::Wears)
        return contains(member.gear, id);
    if (trait.kind == Trait::InParty)
        return contains(machine.state.party, fighter.actor);
    return trait.kind == Trait::Experience ? member.experience
                                           : static_cast<double>(member.skillPoints);
}

Datum datumOf(const Machine &machine, const Fighter &fighter, Trait trait)
{
    const double value = valueOf(machine, fighter, trait);
    return trait.shape() == Shape::Switch ? Datum(value != 0) : Datum(value);
}

Datum textOf(const Model &model, const Fighter &fighter, std::string_view name)
{
    if (name == "id")
        return fighter.isEnemy() ? model.enemies[fighter.enemy].id : model.actors[fighter.actor].id;
    if (name == "class")
        return fighter.isEnemy() ? "" : model.actors[fighter.actor].actorClass->id;
    return name == "name" ? Datum(fighter.fullName()) : Datum(model.elements.idOf(fighter.element));
}

/// Outside battle the party is made up in `storage`.
std::span<const Fighter> membersOf(Machine &machine, Group group, std::vector<Fighter> &storage)
{
    Battle &battle = machine.state.battle;
    const Fighter *self = machine.scope.playing(Scope::Self);
    const bool isSelfEnemy = self ? self->isEnemy() : battle.isOn();
    const bool areEnemies = group == Group::Enemies ||
                            (group != Group::Party && (group == Group::Allies) == isSelfEnemy);
    if (battle.isOn())
        return battle.side(areEnemies);
    for (const Id actor : areEnemies ? std::vector<Id>() : machine.state.party)
        storage.push_back(fighterOf(machine, actor));
    return storage;
}

double summaryOf(Machine &machine, Group group, Trait trait)
{
    std::vector<Fighter> storage;
    double result = 0;
    double weight = 0;
    for (const Fighter &fighter : membersOf(machine, group, storage)) {
        if (fighter.hasLeft ||
            !(fighter.isAlive() || trait.summary == Trait::Size || trait.summary == Trait::Count))
            continue;
        const double value = valueOf(machine, fighter, trait);
        if (trait.summary == Trait::Least || trait.summary == Trait::Most)
            result =
                weight == 0 || (value < result) == (trait.summary == Trait::Least) ? value : result;
        else if (trait.summary == Trait::Count || trait.summary == Trait::Size)
            result += value != 0 || trait.summary == Trait::Size ? 1 : 0;
        else
            result += trait.summary == Trait::HpRate ? fighter[Fighter::Hp] : value;
        weight += trait.summary == Trait::HpRate ? fighter[Fighter::Mhp] : 1;
    }
    return weight > 0 && (trait.summary == Trait::Mean || trait.summary == Trait::HpRate)
               ? result / weight
               : result;
}

template<typename T>
Datum idsOf(const Table<T> &table, const std::vector<Id> &ids)
{
    Datum::List list;
    for (const Id id : ids)
        list.emplace_back(table.idOf(id));
    return Datum::list(std::move(list));
}

Field fieldOfMember(const Model &model, const Member &member, std::string_view name)
{
    if (name == "skills" || name == "sets")
        return name == "sets" ? idsOf(model.stoneSets, member.sets)
                              : idsOf(model.skills, member.skills);
    if (name == "tactics")
        return toDatum(valueOf(model, member.tactics));
    if (name != "equip")
        return std::nullopt;
    return lazyObject([&model, &member](std::string_view slot) {
        const Id position = positionOf(model.slots, slot);
        return model.items.idOf(position == none ? none : member.gear[position]);
    });
}

const Fighter &inRole(const Machine &machine, std::size_t role)
{
    if (const Fighter *fighter = machine.scope.playing(static_cast<Scope::Role>(role)))
        return *fighter;
    throw expr::Failure(fmt::format("{} has no value here.", inQuotes(roleNames.at(role))));
}

} // namespace

std::optional<expr::Binding> bindTrait(const Model &model, std::span<const std::string_view> names)
{
    const Id role = positionOf(roleNames, names[0]);
    const Id group = positionOf(groupNames, names[0]);
    if (names.size() > (role == none ? 2 : 3) || (role == none && group == none))
        return std::nullopt;
    if (const Id text = positionOf(textNames, names[1]); role != none && text != none)
        return expr::Binding{{Scope::TextOfRole, role * textNames.size() + text}, 2};
    auto trait = group != none       ? summaryNamed(model, names[1])
                 : names.size() == 2 ? traitNamed(model, names[1])
                                     : traitNamed(model, names[1], names[2]);
    if (!trait)
        return std::nullopt;
    trait->owner = static_cast<std::uint8_t>(std::min(role, group));
    if (group != none)
        return expr::Binding{{Scope::OfGroup, trait->packed()}, 2, Shape::Number};
    expr::Binding binding{{Scope::OfRole, trait->packed()}, names.size(), trait->shape()};
    if (trait->kind == Trait::Cell)
        binding.cell = {trait->owner, static_cast<std::uint8_t>(trait->id)};
    return binding;
}

double numberInSlot(Machine &machine, expr::Slot slot)
{
    const Trait trait = Trait::in(slot);
    return slot.kind == Scope::OfGroup ? summaryOf(machine, Group{trait.owner}, trait)
                                       : valueOf(machine, inRole(machine, trait.owner), trait);
}

Datum textInSlot(Machine &machine, expr::Slot slot)
{
    return textOf(machine.model, inRole(machine, slot.index / textNames.size()),
                  textNames.at(slot.index % textNames.size()));
}

Datum objectOf(Machine &machine, const Fighter &fighter)
{
    return lazyObject([&machine, fighter](std::string_view name) -> Field {
        const Model &model = machine.model;
        if (const auto trait = traitNamed(model, name))
            return datumOf(machine, fighter, *trait);
        if (contains(textNames, name))
            return textOf(model, fighter, name);
        if (traitNamed(model, name, {})) {
            return lazyObject([&machine, fighter, list = std::string(name)](std::string_view id) {
                return datumOf(machine, fighter, *traitNamed(machine.model, list, id));
            });
        }
        return fighter.isEnemy() ? std::nullopt
                                 : fieldOfMember(model, machine.member(fighter.actor), name);
    });
}

Datum objectOf(Machine &machine, Group group)
{
    return lazyObject([&machine, group](std::string_view name) -> Field {
        if (const auto trait = summaryNamed(machine.model, name))
            return summaryOf(machine, group, *trait);
        if (name != "members")
            return std::nullopt;
        std::vector<Fighter> storage;
        Datum::List members;
        for (const Fighter &fighter : membersOf(machine, group, storage)) {
            if (!fighter.hasLeft)
                members.push_back(objectOf(machine, fighter));
        }
        return Datum::list(std::move(members));
    });
}

} // namespace lw::story::sim
