#include "story/sim/Scope.h"

#include "story/sim/Party.h"

#include <fnmatch.h>
#include <numeric>

namespace lw::story {
namespace {

using expr::Datum;
using Field = std::optional<Datum>;

enum SlotKind : int { Root, StateVariable, ItemCount, Self, Pages, Cell };

Datum listOf(const Names &texts) { return Datum::list({texts.begin(), texts.end()}); }

Datum byName(auto field)
{
    return Datum::object([field](std::string_view name) -> Field { return field(name); });
}

Datum variables(Machine &machine, std::string_view kind, Datum unset)
{
    return byName([&machine, kind, unset](std::string_view name) {
        const Id id = machine.model.variableIds.find(fmt::format("{}.{}", kind, name));
        return id == none ? unset : machine.state.variables[id];
    });
}

Datum gearOf(Machine &machine, const Member &member, bool bySlot)
{
    return byName([&model = machine.model, &member, bySlot](std::string_view name) -> Datum {
        if (!bySlot)
            return model.itemIds.find(name) != none &&
                   contains(member.gear, model.itemIds.find(name));
        const auto slot =
            static_cast<std::size_t>(std::ranges::find(model.slots, name) - model.slots.begin());
        return slot < member.gear.size() && member.gear[slot] != none
                   ? model.itemIds.ids()[member.gear[slot]]
                   : "";
    });
}

Datum actor(Machine &machine, Id id)
{
    if (id == none || !machine.state.members[id])
        return {};
    const Member &member = *machine.state.members[id];
    const NodeRef definition = machine.model.actors[id];
    const Stats stats = statsOf(machine, id);
    const auto rate = [](std::int64_t now, std::int64_t most) {
        return most > 0 ? static_cast<double>(now) / static_cast<double>(most) : 0;
    };
    const bool hasPreset = !isOneOf(member.tactics, {"auto", "manual"});
    std::vector<std::pair<std::string, Datum>> fields{
        {"id", definition.key()},
        {"name", nameOf(definition)},
        {"class", definition["class"].text()},
        {"level", member.level},
        {"exp", member.experience},
        {"sp", member.skillPoints},
        {"hp", member.hp},
        {"mp", member.mp},
        {"hp_rate", rate(member.hp, stats[0])},
        {"mp_rate", rate(member.mp, stats[1])},
        {"alive", member.hp > 0},
        {"dead", member.hp <= 0},
        {"back", definition["back"].isTrue()},
        {"in_party", contains(machine.state.party, id)},
        {"wears", gearOf(machine, member, false)},
        {"equip", gearOf(machine, member, true)},
        {"states", byName([](std::string_view) { return 0; })},
        {"skills", listOf(skillsOf(machine, id))},
        {"tactics", Datum::objectWith({{"mode", hasPreset ? "preset" : member.tactics},
                                       {"preset", hasPreset ? member.tactics : ""}})}};
    for (std::size_t i = 0; i < stats.size(); ++i)
        fields.emplace_back(statNames.at(i), stats.at(i));
    return Datum::objectWith(std::move(fields));
}

/// `min_F`, `max_F`, `avg_F` or `sum_F`.
Field summary(const Datum::List &living, std::string_view name)
{
    const std::string_view how = name.substr(0, 4);
    if (!isOneOf(how, {"min_", "max_", "avg_", "sum_"}))
        return std::nullopt;
    std::vector<double> values;
    for (const Datum &member : living) {
        const Field value = member.field(name.substr(4));
        if (!value)
            return std::nullopt;
        values.push_back(value->toNumber());
    }
    if (values.empty() || isOneOf(how, {"min_", "max_"}))
        return values.empty()  ? 0
               : how == "min_" ? std::ranges::min(values)
                               : std::ranges::max(values);
    return std::reduce(values.begin(), values.end()) /
           (how == "avg_" ? static_cast<double>(values.size()) : 1);
}

Datum party(Machine &machine)
{
    Datum::List members;
    Datum::List living;
    for (const Id id : machine.state.party) {
        members.push_back(actor(machine, id));
        if (machine.state.members[id]->hp > 0)
            living.push_back(members.back());
    }
    return Datum::object([members, living](std::string_view name) -> Field {
        if (isOneOf(name, {"size", "alive", "dead"}))
            return name == "size"    ? members.size()
                   : name == "alive" ? living.size()
                                     : members.size() - living.size();
        if (name == "members")
            return Datum::list(members);
        if (name == "hp_rate")
            return living.empty() ? 0
                                  : summary(living, "sum_hp")->toNumber() /
                                        summary(living, "sum_mhp")->toNumber();
        if (name.starts_with("with_") || name.starts_with("wearing_")) {
            return std::ranges::count_if(members, [name](const Datum &member) {
                return member.field(name[1] == 'i' ? "states" : "wears")
                    ->field(name.substr(name.find('_') + 1))
                    ->isTruthy();
            });
        }
        return summary(living, name);
    });
}

Datum ran(Machine &machine)
{
    return byName([&machine](std::string_view name) {
        const Id id = machine.model.eventIds.find(name);
        const State::Runs runs = id == none ? State::Runs() : machine.state.runs[id];
        return Datum::objectWith({{"count", runs.count}, {"order", runs.order}});
    });
}

using Loader = Datum (*)(Machine &);

const std::vector<std::pair<std::string_view, Loader>> roots{
    {"flag", [](Machine &machine) { return variables(machine, "flag", false); }},
    {"var", [](Machine &machine) { return variables(machine, "var", 0); }},
    {"gold", [](Machine &machine) { return Datum(machine.state.gold); }},
    {"steps", [](Machine &machine) { return Datum(machine.state.steps); }},
    {"location",
     [](Machine &machine) { return Datum(machine.model.locations[machine.state.location].id); }},
    {"spot", [](Machine &machine) { return Datum(machine.state.spot); }},
    {"members", [](Machine &machine) { return Datum(machine.state.party.size()); }},
    {"party", party},
    {"ran", ran},
    {"item",
     [](Machine &machine) {
         return byName([&machine](std::string_view id) {
             return countOf(machine, machine.model.itemIds.find(id));
         });
     }},
    {"actor",
     [](Machine &machine) {
         return byName([&machine](std::string_view id) {
             return actor(machine, machine.model.actorIds.find(id));
         });
     }},
    {"chose",
     [](Machine &machine) {
         return byName([&machine](std::string_view name) {
             const Id id = machine.model.choiceIds.find(name);
             return id == none ? "" : machine.state.answers[id];
         });
     }},
    // What these are before any battle, outside a dungeon, in a game that was not loaded.
    {"pos", [](Machine &) { return Datum::objectWith({{"x", 0}, {"y", 0}, {"facing", "north"}}); }},
    {"result", [](Machine &) { return Datum(""); }},
    {"completed", [](Machine &) { return Datum(false); }},
    {"moved", [](Machine &) { return Datum(false); }},
    {"map", [](Machine &) { return Datum::list({}); }},
    {"roamers", [](Machine &) { return Datum::list({}); }},
    {"repairs", [](Machine &) { return Datum::list({}); }},
    {"over", [](Machine &machine) { return Datum(machine.state.outcome == Outcome::Over); }},
    {"cleared", [](Machine &machine) { return Datum(machine.state.outcome == Outcome::Cleared); }},
};

} // namespace

std::optional<expr::Binding> Scope::bind(const Model &model,
                                         std::span<const std::string_view> names)
{
    if (names.size() == 2) {
        if (const Id id = model.variableIds.find(fmt::format("{}.{}", names[0], names[1]));
            id != none)
            return expr::Binding{{StateVariable, id}, 2};
        if (names[0] == "item")
            return expr::Binding{{ItemCount, model.itemIds.find(names[1])}, 2};
    }
    if (isOneOf(names[0], {"self", "pages", "cell"}))
        return expr::Binding{{names[0] == "self" ? Self : names[0] == "pages" ? Pages : Cell}};
    const auto root =
        std::ranges::find(roots, names[0], &std::pair<std::string_view, Loader>::first);
    if (root == roots.end())
        return std::nullopt;
    return expr::Binding{{Root, static_cast<std::size_t>(root - roots.begin())}};
}

Datum Scope::load(expr::Slot slot)
{
    switch (slot.kind) {
    case Root:
        return roots[slot.index].second(m_machine);
    case StateVariable:
        return m_machine.state.variables[slot.index];
    case ItemCount:
        return countOf(m_machine, slot.index);
    case Self:
        return actor(m_machine, m_self);
    default:
        throw expr::Failure("A function has no value until it is called.");
    }
}

Datum Scope::call(expr::Slot slot, std::span<const Datum> arguments)
{
    if (slot.kind == Cell)
        return {};
    if (slot.kind != Pages || arguments.size() != 1)
        return Environment::call(slot, arguments);
    std::string glob = arguments[0].toText();
    glob += glob.find_first_of("*?[") == std::string::npos ? ".*" : "";
    return std::ranges::count_if(m_machine.model.assets, [&](const std::string &name) {
        return fnmatch(glob.c_str(), name.c_str(), FNM_PATHNAME) == 0;
    });
}

} // namespace lw::story
