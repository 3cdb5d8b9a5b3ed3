// Compiles AI rules, and the parts that tactic rows are made of.

#include "story/sim/battle/Tactics.h"
#include "story/sim/engine/Compiler.h"

namespace lw::story::sim {
namespace {

Selector selectorOf(Compiler &compiler, NodeRef target)
{
    using enum Selector::Pick;
    using Measure = Selector::Measure;
    static const std::unordered_map<std::string_view, Selector> presets{
        {"self", {Self}},
        {"first", {First}},
        {"ally_dead", {First}},
        {"weakest", {Least, Measure::HpRate}},
        {"lowest_hp_rate", {Least, Measure::HpRate}},
        {"ally_lowest_hp_rate", {Least, Measure::HpRate, true}},
        {"lowest_hp", {Least, Measure::Hp}},
        {"highest_hp", {Most, Measure::Hp}},
        {"strongest", {Most, Measure::Strength}}};
    const auto preset = presets.find(mainField(target, "preset").text());
    Selector selector = preset != presets.end()
                            ? preset->second
                            : Selector{wordAs<Selector::Pick>(target["pick"].text(),
                                                              {"random", "first", "min", "max"})};
    selector.isAmongAllies |= target["side"].text() == "allies";
    selector.where = compiler.formula(target["where"]);
    selector.by = compiler.formula(target["by"]);
    return selector;
}

/// A rule, or whatever part of one a tactic condition, target or action has.
Rule ruleOf(Compiler &compiler, NodeRef definition, NodeRef target)
{
    const Model &model = compiler.model;
    return {.skill = model.skills.find(definition["use"].text()),
            .item = model.items.find(definition["item"].text()),
            .when = compiler.formula(definition["when"]),
            .chance = compiler.formula(definition["chance"]),
            .test = {wordAs<Test::Kind>(definition["kind"].text(),
                                        {"always", "hp_below", "hp_at_most", "mp_below",
                                         "mp_at_most", "state", "not_state", "alive", "dead"}),
                     wordAs<Test::Subject>(definition["subject"].text(),
                                           {"self", "allies", "foes", "target"}),
                     model.states.find(definition["state"].text())},
            .selector = selectorOf(compiler, target),
            .priority = definition["priority"].integer(),
            .weight = compiler.setting(definition["weight"], 1),
            .isOnce = definition["once"].isTrue(),
            .line = compiler.text(definition["say"], {}, messageNames)};
}

} // namespace

SharedRules compileRules(Compiler &compiler, NodeRef rules)
{
    if (!rules.isList()) {
        const Id named = compiler.model.ruleSets.find(rules.text());
        return named == none ? nullptr : compiler.model.ruleSets[named].rules;
    }
    std::vector<Rule> compiled;
    for (const NodeRef rule : rules)
        compiled.push_back(ruleOf(compiler, rule, rule["target"]));
    return std::make_shared<const std::vector<Rule>>(std::move(compiled));
}

void compileTactics(Compiler &compiler)
{
    Model &model = compiler.model;
    compiler.define(model.ruleSets, [](Compiler &self, RuleSet &set, NodeRef rules) {
        set.rules = compileRules(self, rules);
    });
    for (Table<TacticPart> *parts :
         {&model.tacticConditions, &model.tacticTargets, &model.tacticActions}) {
        compiler.define(*parts, [](Compiler &self, TacticPart &part, NodeRef definition) {
            part.rule = ruleOf(self, definition, definition["selector"]);
            if (definition["scope"].text() == "self")
                part.rule.selector.pick = Selector::Pick::Self;
        });
    }
}

} // namespace lw::story::sim
