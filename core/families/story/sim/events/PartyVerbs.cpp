#include "story/sim/events/Verbs.h"
#include "story/sim/party/Advice.h"

#include <cmath>

namespace lw::story::sim {
namespace {

/// Calls `use` for each member of the party whom `who` names: one actor, or `all`.
template<typename Use>
Task withMembers(const Written &written, NodeRef who, Use use)
{
    const Id named = written.model.actors.find(who.text());
    if (named == none && who.textOr("all") != "all")
        return unknown("actor", who);
    return [named, use](Machine &machine) {
        for (const Id actor : machine.state.party) {
            if (named == none || named == actor)
                use(machine, actor);
        }
    };
}

template<void (*change)(Machine &, Id, double)>
Task items(const Written &written)
{
    const double count =
        std::max(std::trunc(written.compiler.setting(written.value["count"], 1)), 0.0);
    return with(written.model.items, "item", written.value["item"],
                [count](Machine &machine, Id item) { change(machine, item, count); });
}

Task gold(const Written &written)
{
    return [amount = written.compiler.formula(written.value)](Machine &machine) {
        addGold(machine, machine.number(amount));
    };
}

Task hurt(const Written &written)
{
    return withMembers(
        written, written.value["who"],
        [amount = written.compiler.formula(written.value["amount"])](Machine &machine, Id actor) {
            const Fighter self = fighterOf(machine, actor);
            machine.scope.cast(Scope::Self, &self);
            if (double &hp = machine.member(actor).hp; hp > 0)
                hp -= std::clamp(std::trunc(machine.number(amount)), 0.0, std::max(hp - 1, 0.0));
            machine.scope.dismissCast();
        });
}

Task affect(const Written &written)
{
    const NodeRef value = written.value;
    const Id added = written.model.states.find(value["add"].text());
    const Id removed = written.model.states.find(value["remove"].text());
    const bool curesAll = removed == none && value["remove"].text() == "bad";
    if ((value["add"].isSet() && added == none) ||
        (value["remove"].isSet() && removed == none && !curesAll))
        return unknown("state", value[value["add"].isSet() && added == none ? "add" : "remove"]);
    return withMembers(written, value["who"], [=](Machine &machine, Id actor) {
        const Table<Status> &states = machine.model.states;
        Member &member = machine.member(actor);
        if (added != none &&
            (!value["resist"].isTrue() ||
             machine.chance(resistanceTo(machine, fighterOf(machine, actor), added))) &&
            member.hp > 0)
            afflict(member.states,
                    {added, Compiler::positive(value["turns"], states[added].turns)});
        std::erase_if(member.states, [&](const Affliction &held) {
            return curesAll ? states[held.state].isBad : held.state == removed;
        });
    });
}

Task experience(const Written &written)
{
    return [amount = written.compiler.formula(written.value)](Machine &machine) {
        const double gained = machine.number(amount);
        for (const Id actor : machine.state.party) {
            if (machine.member(actor).hp > 0)
                gainExperience(machine, actor, gained, true);
        }
    };
}

Task teach(const Written &written)
{
    const Id skill = written.model.skills.find(written.value["skill"].text());
    if (skill == none)
        return unknown("skill", written.value["skill"]);
    return with(written.model.actors, "actor", written.value["actor"],
                [skill](Machine &machine, Id actor) { learn(machine, actor, skill); });
}

template<void (*act)(Machine &, Advice, std::string_view), Advice topic>
Task advice(const Written &written)
{
    return [name = written.value.text()](Machine &machine) { act(machine, topic, name); };
}

template<void (*ask)(Machine &, const std::string &, std::string)>
Task stoneQuestion(const Written &written)
{
    return [name = written.value.string(),
            question = written.compiler.text(written.command["prompt"])](Machine &machine) {
        ask(machine, name, machine.fill(question));
    };
}

Task equipStones(const Written &written)
{
    return [who = written.compiler.formula(written.value["actor"]),
            which = written.compiler.formula(written.value["set"])](Machine &machine) {
        const auto actor =
            machine.model.actors.require("actor", machine.value(who).value_or("").toText());
        const auto set = machine.model.stoneSets.require(
            "stone set", machine.value(which).value_or("").toText());
        machine.report(actor && set ? equipSet(machine, *actor, *set)
                                    : std::unexpected(actor ? set.error() : actor.error()));
    };
}

} // namespace

const Verbs &partyVerbs()
{
    static const Verbs verbs{
        {"give", items<give>},
        {"take", items<take>},
        {"gold", gold},
        {"join",
         [](const Written &written) {
             return with(written.model.actors, "actor", written.value, join);
         }},
        {"leave",
         [](const Written &written) {
             return with(written.model.actors, "actor", written.value, leave);
         }},
        {"heal",
         [](const Written &written) { return withMembers(written, written.value, restore); }},
        {"reset_tree",
         [](const Written &written) { return withMembers(written, written.value, resetTree); }},
        {"hurt", hurt},
        {"affect", affect},
        {"exp", experience},
        {"learn", teach},
        {"stone_suggest", advice<suggest, Advice::Stones>},
        {"stone_apply", advice<followAdvice, Advice::Stones>},
        {"stone_decline", advice<decline, Advice::Stones>},
        {"sp_suggest", advice<suggest, Advice::SkillPoints>},
        {"sp_apply", advice<followAdvice, Advice::SkillPoints>},
        {"sp_decline", advice<decline, Advice::SkillPoints>},
        {"stone_choose", stoneQuestion<askForSet>},
        {"stone_wearer", stoneQuestion<askForWearer>},
        {"equip_stones", equipStones},
    };
    return verbs;
}

} // namespace lw::story::sim
