// The screens on which the party is looked after.

#include "story/sim/battle/Tactics.h"
#include "story/sim/novel/Phrases.h"
#include "story/sim/party/Bag.h"
#include "story/sim/screens/Screens.h"

namespace lw::story::sim {
namespace {

using Use = std::function<Result<>(Machine &, Id target)>;

/// Asks on whom, where that matters. A refusal is a line for the player, and no problem.
Task useOnSomeone(bool needsTarget, const Use &use)
{
    return [needsTarget, use](Machine &machine) {
        Prompt prompt{Prompt::Kind::Screen, {}, machine.words(phrase::onWhom)};
        prompt.about = {"members"};
        for (const Id actor : machine.state.party) {
            const auto useOnActor = [use, actor](Machine &self) {
                if (const Result<> used = use(self, actor); !used)
                    self.state.messages.push_back(used.error());
            };
            if (!needsTarget || machine.state.party.size() == 1)
                return useOnActor(machine);
            prompt.offer({"member", actor}, {std::string(machine.model.actors[actor].name),
                                             useOnActor,
                                             Offer::Usual,
                                             {},
                                             machine.model.actors[actor].id});
        }
        prompt.offer({"back"}, {machine.words(phrase::back), {}, Offer::Seldom, "back", "back"});
        machine.ask(std::move(prompt));
    };
}

Prompt headedBy(const Machine &machine, std::string_view screen, Id actor, std::string text = {})
{
    return {.speaker = std::string(machine.model.actors[actor].name),
            .text = std::move(text),
            .about = {screen, actor}};
}

Task settingTactics(Id actor, Value tactics)
{
    return [actor, tactics = std::move(tactics)](Machine &machine) {
        if (auto chosen = tacticsFrom(machine.model, actor, tactics))
            machine.member(actor).tactics = std::move(*chosen);
    };
}

} // namespace

Prompt itemScreen(Machine &machine)
{
    Prompt prompt;
    Names others;
    for (Id item = 0; item < machine.model.items.size(); ++item) {
        const Item &held = machine.model.items[item];
        const std::string label = fmt::format("{} ×{}", held.name, machine.state.bag[item]);
        if (canUseFromMenu(machine, item)) {
            prompt.offer({"item", item}, {label,
                                          useOnSomeone(held.usage && aimsAtOne(held.usage->reach),
                                                       [item](Machine &self, Id target) {
                                                           return useItem(self, item, target);
                                                       }),
                                          Offer::Seldom,
                                          {},
                                          held.id});
        } else if (machine.state.bag[item] > 0) {
            others.push_back(label);
            prompt.list({"item", item});
        }
    }
    prompt.text = joined(others, ", ");
    return prompt;
}

Prompt skillScreen(Machine &machine, Id actor)
{
    const Member &member = machine.member(actor);
    Prompt prompt = headedBy(machine, "skill", actor);
    Names others;
    for (const Id id : member.skills) {
        const Skill &skill = machine.model.skills[id];
        const std::string label =
            fmt::format("{} ({} {})", skill.name, skill.mp, machine.model.term("mp"));
        if (skill.usage.worksInMenu && skill.mp <= member.mp && member.hp > 0) {
            prompt.offer({"skill", id}, {label,
                                         useOnSomeone(aimsAtOne(skill.usage.reach),
                                                      [=](Machine &self, Id target) {
                                                          return useOutsideBattle(self, actor, id,
                                                                                  none, target);
                                                      }),
                                         Offer::Seldom,
                                         {},
                                         skill.id});
        } else {
            others.push_back(label);
            prompt.list({"skill", id});
        }
    }
    prompt.text = joined(others, ", ");
    return prompt;
}

Prompt equipScreen(Machine &machine, Id actor)
{
    const Model &model = machine.model;
    Prompt prompt = headedBy(machine, "equip", actor);
    prompt.offers.push_back({machine.words(phrase::equipBest),
                             [actor](Machine &self) { equipBest(self, actor); },
                             Offer::Seldom,
                             {},
                             "best"});
    Names worn;
    for (std::size_t slot = 0; slot < model.slots.size(); ++slot) {
        const std::string_view slotName =
            model.game["equip_slots"].at(slot)["name"].textOr(model.slots[slot]);
        const auto wearing = [=](Id item) {
            return [=](Machine &self) { wear(self, actor, slot, item); };
        };
        const Id held = machine.member(actor).gear[slot];
        worn.push_back(
            fmt::format("{}: {}", slotName, held == none ? "-" : model.items[held].name));
        prompt.list({"slot", held, slot});
        for (Id item = 0; item < model.items.size(); ++item) {
            if (machine.state.bag[item] > 0 && item != held && suits(model, actor, item, slot))
                prompt.offer(
                    {"wear", item, slot},
                    {std::string(trimmed(fmt::format("{}: {} {}", slotName, model.items[item].name,
                                                     bonusesOf(model.items[item].stats)))),
                     wearing(item),
                     Offer::Rare,
                     {},
                     model.items[item].id});
        }
        if (held != none)
            prompt.offer({"wear", none, slot}, {machine.words(phrase::takeOff, model.items[held]),
                                                wearing(none), Offer::Rare});
    }
    prompt.text = joined(worn, ", ");
    return prompt;
}

Prompt treeScreen(Machine &machine, Id actor)
{
    const Member &member = machine.member(actor);
    Prompt prompt =
        headedBy(machine, "tree", actor, machine.words(phrase::skillPoints, member.skillPoints));
    for (Id id = 0; id < member.tree.size(); ++id) {
        const TreeNode &node = machine.model.actors[actor].actorClass->tree[id];
        const std::string label =
            fmt::format("{} {}/{}", node.name, member.tree[id], node.highestLevel);
        if (canRaise(machine, actor, id)) {
            prompt.offer(
                {"node", id},
                {label, [=](Machine &self) { raise(self, actor, id); }, Offer::Usual, {}, node.id});
        } else {
            prompt.text += ", " + label;
            prompt.list({"node", id});
        }
    }
    return prompt;
}

Prompt tacticsScreen(Machine &machine, Id actor)
{
    const Model &model = machine.model;
    const Tactics &tactics = machine.member(actor).tactics;
    Prompt prompt = headedBy(machine, "tactics", actor);
    const auto offer = [&](bool isOn, std::string_view label, Value chosen, std::string_view id) {
        prompt.offer({"tactics"}, {fmt::format("{} {}", isOn ? "●" : "○", label),
                                   settingTactics(actor, std::move(chosen)),
                                   Offer::Rare,
                                   {},
                                   id});
    };
    offer(tactics.mode == Tactics::Mode::Auto, machine.words(phrase::automatic), "auto", "auto");
    for (const NodeRef preset : model.game["battle"]["tactic_presets"])
        offer(tactics.preset == preset.key(), preset["name"].textOr(preset.key()), preset.key(),
              preset.key());
    for (std::size_t row = 0; row < tactics.rows.size(); ++row) {
        Tactics changed{Tactics::Mode::Manual, {}, tactics.rows};
        changed.rows[row].isEnabled = !changed.rows[row].isEnabled;
        offer(tactics.rows[row].isEnabled, labelOf(model, tactics.rows[row]),
              valueOf(model, changed), {});
    }
    return prompt;
}

Prompt statusScreen(Machine &machine, Id actor)
{
    const Model &model = machine.model;
    const Member &member = machine.member(actor);
    Names stats;
    for (std::size_t stat = Fighter::Atk; stat < statNames.size(); ++stat)
        stats.push_back(fmt::format("{} {}", statNames.at(stat), member.stats.at(stat)));
    const std::string text =
        fmt::format("{} {} {} · {} {}\n{}\n{}\n{}", model.actors[actor].actorClass->name,
                    model.term("level"), member.level, model.term("exp"), member.experience,
                    conditionOf(model, fighterOf(machine, actor)), joined(stats, ", "),
                    model.translated(model.actors[actor].definition["profile"].text()));
    return headedBy(machine, "status", actor, std::string(trimmed(text)));
}

Prompt formationScreen(Machine &machine)
{
    Prompt prompt;
    for (const Id actor : machine.state.party) {
        const Actor &who = machine.model.actors[actor];
        const bool isInBack = machine.member(actor).isInBackRow;
        prompt.offer({"row", actor},
                     {machine.words(isInBack ? phrase::toFrontRow : phrase::toBackRow, who),
                      [=](Machine &self) { self.member(actor).isInBackRow = !isInBack; },
                      Offer::Rare});
        const auto lead = [actor](Machine &self) {
            std::erase(self.state.party, actor);
            self.state.party.insert(self.state.party.begin(), actor);
        };
        if (actor != machine.state.party.front())
            prompt.offer({"row", actor}, {machine.words(phrase::lead, who), lead, Offer::Rare});
    }
    return prompt;
}

Prompt fusionScreen(Machine &machine)
{
    const Model &model = machine.model;
    Prompt prompt;
    for (const Fusion &fusion : model.fusions) {
        Names parts;
        for (const Id part : fusion.parts)
            parts.emplace_back(model.items[part].name);
        const Item &result = model.items[fusion.result];
        const About about{"fusion", static_cast<Id>(&fusion - model.fusions.data())};
        if (!canFuse(machine, fusion))
            prompt.list(about);
        else
            prompt.offer(about, {fmt::format("{} → {} ({} {})", joined(parts, " + "), result.name,
                                             fusion.price, model.term("currency")),
                                 [&fusion](Machine &self) { fuse(self, fusion); },
                                 Offer::Seldom,
                                 {},
                                 result.id});
    }
    return prompt;
}

} // namespace lw::story::sim
