// The party and its enemies.

#include "story/sim/novel/Phrases.h"
#include "story/sim/novel/Portraits.h"
#include "story/sim/party/Party.h"
#include "story/sim/show/Sections.h"

namespace lw::story::sim {
namespace {

Value statesOf(Machine &machine, const Fighter &fighter)
{
    const Model &model = machine.model;
    Value states = Value::list();
    for (const Affliction &held : fighter.states) {
        const Status &status = model.states[held.state];
        std::string text(status.definition["short"].textOr(status.name));
        for (const NodeRef passive : model.game["battle"]["passives"]) {
            if (passive["state"].text() == status.id && passive.has("level") &&
                !fighter.isEnemy() &&
                isOneOf(passive["actor"].text(), {"", model.actors[fighter.actor].id}))
                text += " " + machine.glance(passive["level"].writtenText()).value_or(0).toText();
        }
        states.append(Value::map({{"text", text},
                                  {"turns", held.turns},
                                  {"colour", colourOf(status.definition["color"].text(),
                                                      status.isBad ? "#9a4a9e" : "#2f7d8c")},
                                  {"subject", subjectOf("state", status)}}));
    }
    return states;
}

Value sparksOf(Machine &machine, const Fighter &member)
{
    const Model &model = machine.model;
    Value sparks = Value::list();
    for (const NodeRef kind : model.game["card_bubbles"]) {
        if (isOneOf(kind["actor"].text(), {"", model.actors[member.actor].id}) &&
            (!kind["state"].isSet() || member.find(model.states.find(kind["state"].text()))) &&
            machine.seemsTrue(kind["when"]))
            sparks.append(Value::map({{"colour", colourOf(kind["color"].text(), "#ffffff")},
                                      {"size", kind["size"].number(3)},
                                      {"speed", std::max(kind["speed"].number(30), 1.0)},
                                      {"rise", kind["rise"].number(50)},
                                      {"count", std::clamp(kind["count"].integer(4), 0, 24)}}));
    }
    return sparks;
}

/// What members and enemies have alike.
Value cardOf(Machine &machine, const Fighter &fighter, Id position)
{
    machine.scope.cast(&fighter, nullptr);
    Value card = Value::map({{"name", fighter.fullName()},
                             {"fighter", position},
                             {"hp", fighter[Fighter::Hp]},
                             {"mhp", fighter[Fighter::Mhp]},
                             {"isDown", !fighter.isAlive()},
                             {"states", statesOf(machine, fighter)},
                             {"sparks", fighter.isEnemy() ? Value() : sparksOf(machine, fighter)}});
    machine.scope.dismissCast();
    return card;
}

Value memberCardOf(Machine &machine, const Fighter &member, Id position, std::string_view reaction)
{
    const Actor &actor = machine.model.actors[member.actor];
    const About &asked = machine.state.prompt.about;
    Value card = cardOf(machine, member, position);
    card.set("subject", subjectOf("actor", actor));
    card.set("face", portraitOf(machine.model, member.actor,
                                faceOf(machine, member, member.isAlive() ? reaction : "fall")));
    card.set("colour", colourOf(actor.definition["color"].text(), ""));
    card.set("level", member[Fighter::Level]);
    card.set("mp", member[Fighter::Mp]);
    card.set("mmp", member[Fighter::Mmp]);
    card.set("isInBackRow", member[Fighter::Back] != 0);
    card.set("isActive", reaction == "act" ||
                             (isOneOf(asked.role, {"command", "aim"}) && asked.id == position));
    card.set("meters", metersOf(machine, member.actor));
    return card;
}

std::string_view reactionOf(const Moment &moment, Id fighter)
{
    const auto found = moment.reactions.find(fighter);
    return found == moment.reactions.end() ? "" : found->second;
}

} // namespace

bool showsBattle(const State &state) { return state.battle.isOn() || state.prompt.showsBattle; }

Value battleOf(Machine &machine, const Moment &moment)
{
    Battle &battle = machine.state.battle;
    Value foes = Value::list();
    for (const Fighter &foe : battle.side(true)) {
        const Enemy &enemy = machine.model.enemies[foe.enemy];
        const Id position = battle.positionOf(foe);
        Value picture = enemy.definition["image"].isSet() ? pictureOf(enemy.definition["image"])
                                                          : Value::map({{"hint", enemy.id}});
        picture.set("file", faceOf(machine, foe, reactionOf(moment, position)));
        Value card = cardOf(machine, foe, position);
        card.set("subject", subjectOf("enemy", enemy));
        card.set("picture", std::move(picture));
        card.set("scale", std::clamp(enemy.definition["scale"].number(1), 0.1, 4.0));
        card.set("isBoss", enemy.isBoss);
        card.set("title", machine.model.translated(enemy.definition["title"].text()));
        foes.append(std::move(card));
    }
    const bool hasEnded = machine.state.prompt.showsBattle;
    return Value::map(
        {{"number", moment.battle},
         {"subject", subjectOf("troop", machine.model.troops[battle.encounter.troop])},
         {"turn", machine.words(phrase::turn, battle.turn)},
         {"isOnAuto", battle.autoTurnsLeft > 0 && !hasEnded},
         {"foes", std::move(foes)},
         {"isWon", battle.verdict == Verdict::Win},
         {"spoils",
          hasEnded ? Value::list({moment.spoils.begin(), moment.spoils.end()}) : Value::list()}});
}

Value partyOf(Machine &machine, const Moment &moment)
{
    Battle &battle = machine.state.battle;
    const bool hasWon = machine.state.prompt.showsBattle && battle.verdict == Verdict::Win;
    Value cards = Value::list();
    if (showsBattle(machine.state)) {
        for (const Fighter &member : battle.side(false)) {
            const Id position = battle.positionOf(member);
            cards.append(memberCardOf(machine, member, position,
                                      hasWon ? "win" : reactionOf(moment, position)));
        }
        return cards;
    }
    for (const Id actor : machine.state.party)
        cards.append(memberCardOf(machine, fighterOf(machine, actor), cards.members().size(), {}));
    return cards;
}

Value memberOf(Machine &machine, Id actor)
{
    const Model &model = machine.model;
    const Member &member = machine.member(actor);
    const Actor &who = model.actors[actor];
    Value stats = Value::list();
    for (std::size_t stat = 0; stat < statNames.size(); ++stat)
        stats.append(factOf(nameOfStat(model, stat), asWords(member.stats.at(stat))));
    Value facts = Value::list({factOf(model.term("exp"), asWords(member.experience))});
    if (member.level < who.actorClass->highestLevel)
        facts.append(
            factOf(machine.words(phrase::toNextLevel),
                   asWords(experienceFor(machine, actor, member.level + 1) - member.experience)));
    for (std::size_t slot = 0; slot < model.slots.size(); ++slot)
        facts.append(factOf(nameOfSlot(model, slot),
                            member.gear[slot] == none ? "—" : model.items[member.gear[slot]].name));
    Value sheet = memberCardOf(machine, fighterOf(machine, actor), none, {});
    sheet.set("className", who.actorClass->name);
    sheet.set("profile", model.translated(who.definition["profile"].text()));
    sheet.set("stats", std::move(stats));
    sheet.set("facts", std::move(facts));
    return sheet;
}

Value metersOf(Machine &machine, Id actor)
{
    const auto amountOf = [&machine](NodeRef formula) {
        return Machine::amountOf(machine.glance(formula.writtenText()).value_or(0));
    };
    Value meters = Value::list();
    for (const NodeRef meter : machine.model.game["meters"]) {
        if (meter["actor"].text() != machine.model.actors.idOf(actor) ||
            !machine.seemsTrue(meter["when"]))
            continue;
        const double value = amountOf(meter["value"]);
        const double most = meter.has("max_value") ? std::max(amountOf(meter["max_value"]), 1.0)
                            : meter["max"].number() > 0 ? meter["max"].number()
                                                        : 100;
        const std::string colour = colourOf(meter["color"].text(), "#e0a458");
        std::string_view word = value >= most ? meter["full"].text() : "";
        Value marks = Value::list();
        for (const NodeRef mark : meter["marks"]) {
            if (value >= mark.number() && (value < most || !meter["full"].isSet()))
                word = meter["mark_labels"].at(marks.members().size()).text();
            marks.append(mark.number() / most);
        }
        meters.append(Value::map(
            {{"label", machine.model.translated(meter["label"].text())},
             {"text", word.empty() ? asWords(value) : std::string(machine.model.translated(word))},
             {"share", value / most},
             {"colour", value >= most ? colourOf(meter["full_color"].text(), colour) : colour},
             {"marks", std::move(marks)}}));
    }
    return meters;
}

} // namespace lw::story::sim
