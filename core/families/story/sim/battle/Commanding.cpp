// The player's commands in a battle, and the use of skills and items outside one.

#include "story/sim/battle/Fight.h"
#include "story/sim/field/Music.h"

namespace lw::story::sim {
namespace {

/// Auto hands the battle back after this many turns, in case it cannot end it.
constexpr int longestAuto = 200;

void give(Machine &machine, const Move &move)
{
    Battle &battle = machine.state.battle;
    battle.moves.push_back(move);
    battle.isByHand = true;
    battle.log.clear();
    ++battle.next;
}

void aim(Machine &machine, Move move)
{
    Battle &battle = machine.state.battle;
    const Reach reach = usageOf(machine.model, move).reach;
    const Pool pool = reachedBy(battle, battle.fighters[move.user], reach);
    if (!aimsAtOne(reach) || pool.size() == 1) {
        move.target = aimsAtOne(reach) ? pool[0] : none;
        return give(machine, move);
    }
    Prompt prompt{Prompt::Kind::Battle, battle.fighters[move.user].fullName(),
                  machine.words(phrase::onWhom)};
    prompt.about = {"aim", move.user};
    for (const Id target : pool) {
        move.target = target;
        prompt.offer({"fighter", target}, {battle.fighters[target].fullName(),
                                           [move](Machine &self) { give(self, move); }});
    }
    prompt.offer({"back"}, {machine.words(phrase::back), {}, Offer::Rare});
    machine.ask(std::move(prompt));
}

void flee(Machine &machine)
{
    Battle &battle = machine.state.battle;
    battle.log.clear();
    battle.isByHand = true;
    machine.scope.cast(&battle.fighters.front(), nullptr);
    if (machine.chance(machine.number(machine.model.battle.escape, 0.5))) {
        battle.verdict = Verdict::Escape;
    } else {
        tell(machine, phrase::cannotEscape);
        battle.moves.clear();
        battle.partyPasses = true;
    }
    machine.scope.dismissCast();
}

void offerMove(Machine &machine, const Move &move, Prompt &prompt)
{
    const Model &model = machine.model;
    Battle &battle = machine.state.battle;
    const Fighter &user = battle.fighters[move.user];
    const bool isAffordable = canAfford(machine, user, move);
    if ((!isAffordable && move.skill == none) || !usageOf(model, move).worksInBattle)
        return;
    const About about = move.skill == none ? About{"item", move.item} : About{"skill", move.skill};
    if (const Reach reach = usageOf(model, move).reach;
        !isAffordable || (aimsAtFallen(reach) && reachedBy(battle, user, reach).empty()))
        return prompt.list(about);
    const Named &used = namedBy(model, move);
    std::string label(used.name);
    if (move.item != none)
        label += fmt::format(" ×{}", machine.state.bag[move.item]);
    else if (model.skills[move.skill].mp > 0)
        label += fmt::format(" ({} {})", model.skills[move.skill].mp, model.term("mp"));
    prompt.offer(about, {label,
                         [move](Machine &self) { aim(self, move); },
                         move.item == none ? Offer::Usual : Offer::Rare,
                         {},
                         used.id});
}

Prompt commandsOf(Machine &machine, const Fighter &user)
{
    const Model &model = machine.model;
    const Battle &battle = machine.state.battle;
    const Id position = battle.positionOf(user);
    Prompt prompt{
        .kind = Prompt::Kind::Battle, .speaker = user.fullName(), .about = {"command", position}};
    offerMove(machine, {position, model.battle.attack}, prompt);
    for (const Id skill : machine.member(user.actor).skills) {
        if (skill != model.battle.attack && skill != model.battle.guard)
            offerMove(machine, {position, skill}, prompt);
    }
    offerMove(machine, {position, model.battle.guard}, prompt);
    for (Id item = 0; item < model.items.size(); ++item)
        offerMove(machine, {position, none, item}, prompt);
    if (model.troops[battle.encounter.troop].canEscape)
        prompt.offers.push_back({machine.words(phrase::escape), flee, Offer::Seldom, {}, "escape"});
    const auto goOnAuto = [](Machine &self) {
        self.state.battle.autoTurnsLeft = longestAuto;
        self.state.battle.log.clear();
    };
    prompt.offers.push_back({machine.words(phrase::automatic),
                             goOnAuto,
                             Offer::Often,
                             {},
                             "auto",
                             "f",
                             !battle.isByHand && battle.turn <= longestAuto});
    return prompt;
}

/// Gives each member the first move that `act` has queued for them.
void takePlannedMoves(Machine &machine)
{
    Battle &battle = machine.state.battle;
    std::vector<PlannedMove> &plans = machine.state.plannedMoves;
    for (; battle.next < battle.partySize; ++battle.next) {
        const auto plan =
            std::ranges::find(plans, battle.fighters[battle.next].actor, &PlannedMove::actor);
        if (plan == plans.end() || !battle.fighters[battle.next].isFree())
            continue;
        Move move{battle.next, plan->skill, plan->item};
        move.target = positionOf(battle.fighters, true, [&](const Fighter &each) {
            return plan->target == (each.isEnemy() ? machine.model.enemies[each.enemy].id
                                                   : machine.model.actors[each.actor].id) &&
                   each.isAlive() != aimsAtFallen(usageOf(machine.model, move).reach);
        });
        battle.moves.push_back(move);
        plans.erase(plan);
    }
}

bool isPointless(const Usage &usage, const Fighter &target)
{
    return target.isAlive() == aimsAtFallen(usage.reach) ||
           (!usage.effects.empty() &&
            std::ranges::all_of(usage.effects, [&target](const Effect &effect) {
                return effect.kind == Effect::Kind::Heal &&
                       (effect.isOnMp ? target[Fighter::Mp] >= target[Fighter::Mmp]
                                      : target[Fighter::Hp] >= target[Fighter::Mhp]);
            }));
}

} // namespace

bool askForCommand(Machine &machine)
{
    Battle &battle = machine.state.battle;
    if (battle.turn == 1 && machine.model.battle.startsOnAuto)
        battle.autoTurnsLeft = longestAuto;
    followMusicRules(machine);
    if (battle.autoTurnsLeft > 0 || battle.encounter.isOnAuto) {
        if (!machine.state.plannedMoves.empty())
            takePlannedMoves(machine);
        return false;
    }
    for (; battle.next < battle.partySize && !battle.partyPasses; ++battle.next) {
        if (const Fighter &user = battle.fighters[battle.next]; user.isFree()) {
            machine.ask(commandsOf(machine, user));
            return true;
        }
    }
    return false;
}

Result<> useOutsideBattle(Machine &machine, Id actor, Id skill, Id item, Id target)
{
    using enum Reach;
    std::vector<Fighter> party;
    for (const Id member : machine.state.party)
        party.push_back(fighterOf(machine, member));
    const Move move{positionOf(machine.state.party, actor), skill, item};
    const Named &used = namedBy(machine.model, move);
    if (move.user == none || !canAfford(machine, party[move.user], move))
        return failure("The party has no {} to use.", inQuotes(used.name));
    const Usage &usage = usageOf(machine.model, move);
    if (!usage.worksInMenu ||
        !contains(std::array{OneAlly, DeadAlly, AllAllies, AllDeadAllies, Self, Nobody},
                  usage.reach))
        return failure("{} cannot be used outside battle.", inQuotes(used.name));
    std::vector<Fighter *> targets;
    for (Fighter &each : party) {
        const Id wanted = usage.reach == Self      ? actor
                          : aimsAtOne(usage.reach) ? target
                                                   : each.actor;
        if (usage.reach != Nobody && each.actor == wanted && !isPointless(usage, each))
            targets.push_back(&each);
    }
    if (targets.empty() && usage.reach != Nobody)
        return std::unexpected(machine.words(phrase::noEffect));
    pay(machine, party[move.user], move);
    party[move.user].cells[Fighter::SkillLevel] = treeLevelOf(machine, party[move.user], skill);
    for (Fighter *each : targets) {
        for (int hit = 0; hit < usage.hits; ++hit)
            applyEffects({machine, party[move.user], used.name}, *each, usage.effects);
    }
    machine.scope.dismissCast();
    for (const Fighter &each : party)
        writeBack(machine, each, true);
    return {};
}

} // namespace lw::story::sim
