#include "story/sim/battle/Tactics.h"
#include "story/sim/engine/Compiler.h"

namespace lw::story::sim {
namespace {

constexpr int mostHits = 255;

Text messageOf(Compiler &compiler, NodeRef words) { return compiler.text(words, {}, messageNames); }

std::vector<Effect> effectsOf(Compiler &compiler, NodeRef list)
{
    constexpr std::array keys{"damage",       "heal",   "revive", "add_state",
                              "remove_state", "escape", "summon"};
    const Model &model = compiler.model;
    std::vector<Effect> effects;
    for (const NodeRef written : list) {
        const Id kind =
            positionOf(keys, true, [written](const char *key) { return written.has(key); });
        if (kind == none)
            continue;
        const NodeRef value = written[keys.at(kind)];
        Effect effect{static_cast<Effect::Kind>(kind)};
        if (effect.kind <= Effect::Kind::Revive)
            effect.amount = compiler.formula(value);
        else
            effect.subject = effect.kind == Effect::Kind::Summon ? model.enemies.find(value.text())
                                                                 : model.states.find(value.text());
        const bool needsNoSubject =
            effect.amount || effect.kind == Effect::Kind::Escape ||
            (effect.kind == Effect::Kind::RemoveState && value.text() == "bad");
        if (effect.subject == none && !needsNoSubject)
            continue;
        effect.when = compiler.formula(written["when"]);
        effect.chance = compiler.formula(written["chance"]);
        effect.turns = compiler.formula(written["turns"]);
        effect.element = written["element"].text() == "weapon"
                             ? Effect::wornElement
                             : model.elements.find(written["element"].text());
        effect.variance = compiler.setting(written["variance"], model.battle.variance);
        effect.drain = written["drain"].number();
        effect.recoil = written["recoil"].number();
        effect.mostSummoned = Compiler::positive(written["summon_max"], effect.mostSummoned);
        effect.isOnMp = written["stat"].text() == "mp";
        effect.isOnUser = written["on_user"].isTrue();
        effect.isQuiet = written["quiet"].isTrue();
        effect.message = messageOf(compiler, written["message"]);
        effects.push_back(std::move(effect));
    }
    return effects;
}

void compileSkill(Compiler &compiler, Skill &skill, NodeRef definition)
{
    skill.mp = std::max(definition["mp"].integer(), 0);
    skill.usage = compileUsage(compiler, definition, false);
    if (compiler.model.skills.find(skill.id) == compiler.model.battle.attack)
        skill.usage.isPhysical =
            skill.usage.reach == Reach::OneEnemy || skill.usage.reach == Reach::RandomEnemy;
}

void compileStatus(Compiler &compiler, Status &status, NodeRef definition)
{
    status.turns = std::max(definition["turns"].integer(), 0);
    status.restriction =
        wordAs<Status::Restriction>(definition["restrict"].text(), {"", "skip", "confuse"});
    if (status.restriction == Status::Restriction::Skip &&
        definition["restrict_chance"].number() > 0) {
        status.restriction = Status::Restriction::None;
        status.skipChance = definition["restrict_chance"].number();
    }
    status.factors = Compiler::stats(definition["stats"], 1);
    for (std::size_t stat = 0; stat < statNames.size(); ++stat) {
        if (Formula factor = compiler.formula(definition["stats_by"][statNames.at(stat)]))
            status.changingFactors.emplace_back(stat, std::move(factor));
    }
    status.changesStats = definition["stats"].isSet() || !status.changingFactors.empty();
    status.damageRate = compiler.setting(definition["damage_rate"], 1);
    status.wakeChance = definition["remove_on_damage"].number();
    status.atTurnEnd = effectsOf(compiler, definition["on_turn_end"]);
    status.atTurnEndOnAllies = effectsOf(compiler, definition["on_turn_end_allies"]);
    status.isBad = definition["bad"].isTrue();
    status.persists = definition["persist"].isTrue();
    status.isFatal = definition["fatal"].isTrue();
    status.counter = compiler.formula(definition["counter"]);
    status.again = compiler.formula(definition["again"]);
    status.cover = compiler.formula(definition["cover"]);
    status.endure = compiler.formula(definition["endure"]);
    status.stateResistance = Compiler::factors(definition["state_resist"], compiler.model.states);
    for (const auto &[key, text] :
         {std::pair("add", &status.added), std::pair("remove", &status.removed),
          std::pair("stay", &status.stays), std::pair("counter", &status.counters),
          std::pair("cover", &status.covers)})
        *text = messageOf(compiler, definition["messages"][key]);
}

void compileEnemy(Compiler &compiler, Enemy &enemy, NodeRef definition)
{
    const Model &model = compiler.model;
    enemy.stats = Compiler::stats(definition["stats"]);
    enemy.level = Compiler::positive(definition["level"], 1);
    enemy.actions =
        static_cast<int>(std::clamp(compiler.setting(definition["actions"], 1), 0.0, 100.0));
    enemy.experience = definition["exp"].integer();
    enemy.gold = definition["gold"].integer();
    enemy.hardness = definition["hard"].integer();
    for (const NodeRef drop : definition["drops"]) {
        if (const Id item = model.items.find(drop["item"].text()); item != none)
            enemy.drops.push_back({item, drop["chance"].number(), compiler.formula(drop["when"])});
    }
    enemy.resistance = Compiler::factors(definition["resist"], model.elements);
    enemy.stateResistance = Compiler::factors(definition["state_resist"], model.states);
    enemy.rules = compileRules(compiler, definition["ai"]);
    enemy.isBoss = definition["boss"].isTrue();
    enemy.kills = compiler.variable(fmt::format("var.kill_{}", enemy.id));
    enemy.lastKills = compiler.variable(fmt::format("var.last_kill_{}", enemy.id));
}

void compileTroop(Compiler &compiler, Troop &troop, NodeRef definition)
{
    troop.members = compiler.model.enemies.findAll(definition["members"]);
    troop.intro = compiler.text(definition["intro"]);
    troop.canEscape = !definition["can_escape"].isFalse();
    for (const NodeRef event : definition["events"])
        troop.events.push_back({compiler.formula(event["when"]), compiler.script(event["do"]),
                                !event["once"].isFalse()});
    const NodeRef scale = definition["level_scale"];
    troop.scaleLevel = scale["level"].integer(1);
    troop.scaleRate = scale["rate"].number();
    troop.mostScale = scale["max"].number() > 0     ? scale["max"].number()
                      : scale["unbounded"].isTrue() ? largestAmount
                                                    : 0;
    for (const std::string &stat :
         scale["stats"].isSet() ? scale["stats"].texts() : Names{"mhp", "atk", "mat"}) {
        if (scale && contains(statNames, stat))
            troop.scaledStats.push_back(positionOf(statNames, stat));
    }
}

void compileSettings(Compiler &compiler, BattleSettings &battle, NodeRef written)
{
    const Model &model = compiler.model;
    battle.attack = model.skills.find(written["attack_skill"].textOr("attack"));
    battle.guard = model.skills.find(written["guard_skill"].textOr("guard"));
    battle.escape = compiler.formula(written["escape"]);
    battle.critical = compiler.formula(written["critical"]);
    battle.speed = compiler.formula(written["speed"]);
    battle.criticalRate = compiler.setting(written["critical_rate"], battle.criticalRate);
    battle.guardRate = compiler.setting(written["guard_rate"], battle.guardRate);
    battle.variance = compiler.setting(written["variance"], battle.variance);
    battle.rowWeights = {written["front_weight"].number(4), written["back_weight"].number(1)};
    battle.takesFirstRule = written["ai"].text() == "gambit";
    battle.before = model.events.find(written["before"].text());
    battle.after = model.events.find(written["after"].text());
    battle.afterWin = model.events.find(written["after_win"].text());
    battle.foeScale = Compiler::stats(written["foe_scale"], 1);
    battle.foeScaleWhen = compiler.formula(written["foe_scale_when"]);
    for (const NodeRef passive : written["passives"]) {
        if (const Id state = model.states.find(passive["state"].text()); state != none)
            battle.passives.push_back({model.actors.find(passive["actor"].text()), state,
                                       compiler.formula(passive["when"])});
    }
    battle.offersRetry = written["retry"].isTrue();
    battle.startsOnAuto = written["auto_start"].isTrue();
}

} // namespace

Usage compileUsage(Compiler &compiler, NodeRef usage, bool isItem)
{
    const Names places = usage["where"].texts();
    const auto reach = wordAs(usage["scope"].text(),
                              {"one_enemy", "one_ally", "dead_ally", "all_enemies", "random_enemy",
                               "all_allies", "self", "all_dead_allies", "everyone", "none"},
                              isItem ? Reach::OneAlly : Reach::OneEnemy);
    return {reach,
            effectsOf(compiler, usage["effects"]),
            Compiler::positive(usage["hits"], 1, mostHits),
            compiler.formula(usage["hit"]),
            compiler.formula(usage["crit"]),
            compiler.formula(usage["speed"]),
            messageOf(compiler, usage["message"]),
            usage["anim"].text() == "slash" &&
                (reach == Reach::OneEnemy || reach == Reach::RandomEnemy),
            usage["sacrifice"].isTrue(),
            places.empty() || contains(places, "battle"),
            places.empty() ? isItem : contains(places, "menu")};
}

std::vector<TroopPick> compileTroopPicks(Compiler &compiler, NodeRef picks)
{
    std::vector<TroopPick> compiled;
    for (const NodeRef pick : picks) {
        if (const Id troop = compiler.model.troops.find(pick["troop"].text()); troop != none)
            compiled.push_back(
                {troop, compiler.setting(pick["weight"], 1), compiler.formula(pick["when"])});
    }
    return compiled;
}

void compileBattles(Compiler &compiler)
{
    Model &model = compiler.model;
    compileSettings(compiler, model.battle, model.game["battle"]);
    compileTactics(compiler);
    compiler.define(model.skills, compileSkill);
    compiler.define(model.states, compileStatus);
    compiler.define(model.enemies, compileEnemy);
    compiler.define(model.troops, compileTroop);
}

} // namespace lw::story::sim
