#include "story/sim/campaign/Clash.h"

#include "story/sim/novel/Phrases.h"

#include <cmath>

namespace lw::story::sim {
namespace {

constexpr std::size_t frontWidth = 2;

using Bands = std::vector<Band *>;

Datum objectOf(const Band &band)
{
    return lazyObject([&band](std::string_view name) {
        return name == "troops" ? std::optional<Datum>(band.troops)
                                : Datum::objectWith(fieldsOf(band)).field(name);
    });
}

Bands standing(Army &army, std::size_t most = SIZE_MAX)
{
    Bands bands;
    for (Band &band : army) {
        if (band.troops > 0 && bands.size() < most)
            bands.push_back(&band);
    }
    return bands;
}

template<typename... Arguments>
void tell(Machine &machine, const Phrase &phrase, const Arguments &...arguments)
{
    if (!machine.manner.isQuiet)
        machine.emit("clash_hit", Value::map({{"text", machine.words(phrase, arguments...)}}));
}

/// Has the audience see the armies, and which band has just acted.
void showArmies(const Machine &machine, int round, const Army &attackers, const Army &defenders,
                const Band *striker = nullptr)
{
    const auto valueOf = [&](const Army &army) {
        Value bands = Value::list();
        for (const Band &band : army)
            bands.append(Value::map({{"name", band.name},
                                     {"troops", band.troops},
                                     {"most", band.atStart},
                                     {"actor", machine.model.actors.idOf(band.actor)},
                                     {"enemy", machine.model.enemies.idOf(band.enemy)},
                                     {"tactic", machine.model.realm.tactics[band.tactic].name},
                                     {"isPlayers", band.isPlayers},
                                     {"strikes", &band == striker}}));
        return bands;
    };
    machine.cue("armies", [&] {
        return Value::map(
            {{"round", round}, {"sides", Value::list({valueOf(attackers), valueOf(defenders)})}});
    });
}

/// One band's turn in one round.
struct Charge {
    Machine &machine;
    Band &band;
    Army &foes;
    int round;

    double number(const Formula &formula, const Band &other) const
    {
        return machine.numberWith(formula, {objectOf(band), objectOf(other), round});
    }

    Band &aim() const
    {
        const ClashTactic &tactic = machine.model.realm.tactics[band.tactic];
        Bands pool = standing(foes, tactic.reachesAll ? SIZE_MAX : frontWidth);
        std::erase_if(pool, [&](const Band *foe) {
            return !machine.holdsWith(tactic.where, {objectOf(band), objectOf(*foe), round});
        });
        if (pool.empty())
            pool = standing(foes, frontWidth);
        if (tactic.pick == ClashTactic::Pick::Random)
            return *pool[machine.state.random.below(pool.size())];
        return *pool[pickByScore(pool.size(), tactic.pick == ClashTactic::Pick::Most,
                                 [&](std::size_t i) { return number(tactic.by, *pool[i]); })];
    }

    void strike(Band &target, double value) const
    {
        const Realm &realm = machine.model.realm;
        const double loss = std::min(
            target.troops, std::max(1.0, std::floor(value * realm.tactics[band.tactic].deal *
                                                    realm.tactics[target.tactic].take)));
        target.troops -= loss;
        tell(machine, phrase::strikesUnit, band.name, target.name, loss);
        if (target.troops <= 0)
            tell(machine,
                 target.enemy != none && !target.isPlayers && machine.chance(realm.capture)
                     ? phrase::isCaught
                     : phrase::isRouted,
                 target.name);
    }

    void run() const
    {
        const Realm &realm = machine.model.realm;
        Band &target = aim();
        const auto charged = std::ranges::find_if(
            band.skills, [&](Id skill) { return band.charge >= realm.skills[skill].charge; });
        if (charged == band.skills.end())
            return strike(target, number(realm.hit, target));
        const ClashSkill &skill = realm.skills[*charged];
        band.charge = 0;
        machine.cue("clash_skill", [&skill] { return Value(skill.id); });
        tell(machine, phrase::uses, band.name, skill);
        band.troops = std::min(band.atStart,
                               band.troops + std::max(std::floor(number(skill.heal, target)), 0.0));
        for (Band *foe : skill.hitsAll ? standing(foes, frontWidth) : Bands{&target})
            strike(*foe, skill.power ? number(skill.power, *foe) : 2 * number(realm.hit, *foe));
    }
};

} // namespace

Band bandOf(Machine &machine, const General &general)
{
    Band band{std::string(machine.model.actors[general.actor].name),
              Board(machine).amount(general.troops), true, none, general.might};
    if (const auto &member = machine.state.members[general.actor]) {
        band.hp = member->hp;
        band.level = member->level;
        band.stats = member->stats;
    }
    band.actor = general.actor;
    band.tactic = general.tactic;
    band.skills = general.skills;
    return band;
}

Army armyOf(Machine &machine, std::span<const Id> leaders, double troops, std::string_view name,
            bool isPlayers)
{
    const Realm &realm = machine.model.realm;
    leaders = leaders.first(std::min(leaders.size(), realm.units));
    if (leaders.empty())
        return {{std::string(name), troops, isPlayers}};
    const double share = std::floor(troops / static_cast<double>(leaders.size()));
    Army army;
    for (const Id id : leaders) {
        const Enemy &enemy = machine.model.enemies[id];
        const double own = army.size() + 1 == leaders.size() ? troops - troopsOf(army) : share;
        army.push_back({std::string(enemy.name), own, isPlayers, id, 0, enemy.stats[Fighter::Mhp],
                        static_cast<double>(enemy.level), enemy.stats});
        for (Id skill = 0; skill < realm.skills.size(); ++skill) {
            if (contains(realm.skills[skill].foes, id))
                army.back().skills.push_back(skill);
        }
    }
    return army;
}

double troopsOf(const Army &army)
{
    double troops = 0;
    for (const Band &band : army)
        troops += band.troops;
    return troops;
}

std::vector<std::pair<std::string, Datum>> fieldsOf(const Band &band)
{
    std::vector<std::pair<std::string, Datum>> fields{
        {"troops", band.troops}, {"max", band.atStart},      {"might", band.might},
        {"hp", band.hp},         {"player", band.isPlayers}, {"level", band.level}};
    for (std::size_t i = 0; i < statNames.size(); ++i)
        fields.emplace_back(statNames.at(i), band.stats.at(i));
    return fields;
}

Verdict clash(Machine &machine, Army &attackers, Army &defenders)
{
    const auto isDecided = [&] { return troopsOf(attackers) <= 0 || troopsOf(defenders) <= 0; };
    showArmies(machine, 1, attackers, defenders);
    for (int round = 1; round <= machine.model.realm.rounds && !isDecided(); ++round) {
        std::vector<std::pair<Band *, Army *>> order;
        for (const auto &[own, foes] :
             {std::pair(&attackers, &defenders), std::pair(&defenders, &attackers)}) {
            for (Band *band : standing(*own)) {
                ++band->charge;
                order.emplace_back(band, foes);
            }
        }
        std::ranges::stable_sort(order, {}, [](const auto &entry) { return entry.first->troops; });
        for (const auto &[band, foes] : order) {
            if (band->troops <= 0 || isDecided())
                continue;
            Charge{machine, *band, *foes, round}.run();
            showArmies(machine, round, attackers, defenders, band);
        }
    }
    return troopsOf(attackers) <= 0 ? Verdict::Lose : isDecided() ? Verdict::Win : Verdict::Draw;
}

} // namespace lw::story::sim
