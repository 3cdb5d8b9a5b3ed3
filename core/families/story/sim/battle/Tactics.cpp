#include "story/sim/battle/Tactics.h"

#include "story/sim/engine/Model.h"

namespace lw::story::sim {
namespace {

constexpr std::array<std::string_view, 3> modeNames{"auto", "manual", "preset"};

Result<TacticRow> rowFrom(const Model &model, const Value &written)
{
    TacticRow row{written["enabled"] == Value(true)};
    if (written["percent"].kind() == Kind::Number)
        row.percent = numberOf(written["percent"]);
    for (const auto &[key, table, id] :
         {std::tuple("condition", &model.tacticConditions, &row.condition),
          std::tuple("target", &model.tacticTargets, &row.target),
          std::tuple("action", &model.tacticActions, &row.action)}) {
        *id = table->find(written[key].text());
        if (*id == none && !written[key].text().empty())
            return failure("There is no tactic {} called {}.", key, inQuotes(written[key].text()));
    }
    return row;
}

Rule ruleOf(const Model &model, const TacticRow &row)
{
    const TacticPart &action = model.tacticActions[row.action];
    Rule rule = row.condition == none ? Rule() : model.tacticConditions[row.condition].rule;
    rule.skill = action.rule.skill;
    rule.item = action.rule.item;
    rule.test.rate = row.percent.value_or(0) / 100;
    const Id target = row.target == none
                          ? model.tacticTargets.find(action.definition["target"].text())
                          : row.target;
    if (target != none)
        rule.selector = model.tacticTargets[target].rule.selector;
    return rule;
}

} // namespace

Result<Tactics> tacticsFrom(const Model &model, Id actor, const Value &written)
{
    using enum Tactics::Mode;
    const NodeRef settings = model.game["battle"];
    const std::string &word = written.isCollection() ? written["mode"].text() : written.text();
    Tactics tactics{word.empty() ? Manual : wordAs(word, {"auto", "manual"}, Preset)};
    const std::string_view rulesId = model.actors[actor].rulesId;
    Value rows(settings["auto_tactics"][rulesId]);
    if (tactics.mode == Preset) {
        const std::string &id = word == "preset" ? written["preset"].text() : word;
        const NodeRef preset = settings["tactic_presets"][id];
        if (!preset)
            return failure("There is no tactic preset called {}.", inQuotes(id));
        tactics.preset = preset.key();
        rows = preset["rows"][rulesId] ? Value(preset["rows"][rulesId]) : rows;
    } else if (tactics.mode == Manual && written["rows"].kind() == Kind::List) {
        rows = written["rows"];
    }
    std::vector<Rule> rules;
    for (const Value::Member &each : rows.members()) {
        const auto row = rowFrom(model, each.value);
        if (!row)
            return std::unexpected(row.error());
        tactics.rows.push_back(*row);
        if (row->isEnabled && row->action != none)
            rules.push_back(ruleOf(model, *row));
    }
    const bool hasRows = !tactics.rows.empty();
    tactics.rules = hasRows ? std::make_shared<const std::vector<Rule>>(std::move(rules))
                            : model.actors[actor].rules;
    tactics.takesFirst =
        model.battle.takesFirstRule ||
        (hasRows && (tactics.mode == Manual || settings["simple_tactics"].isTrue()));
    return tactics;
}

Value valueOf(const Model &model, const Tactics &tactics)
{
    Value rows = Value::list();
    for (const TacticRow &row : tactics.rows) {
        Value written = Value::map({{"enabled", row.isEnabled},
                                    {"condition", model.tacticConditions.idOf(row.condition)},
                                    {"action", model.tacticActions.idOf(row.action)}});
        if (row.percent)
            written.set("percent", *row.percent);
        if (row.target != none)
            written.set("target", model.tacticTargets.idOf(row.target));
        rows.append(std::move(written));
    }
    return Value::map({{"version", 1},
                       {"mode", modeNames.at(std::to_underlying(tactics.mode))},
                       {"preset", tactics.preset},
                       {"rows", std::move(rows)}});
}

std::string labelOf(const Model &model, const TacticRow &row)
{
    return fmt::format("{}{} → {}",
                       row.condition == none ? "" : model.tacticConditions[row.condition].name,
                       row.percent ? fmt::format(" {}%", *row.percent) : "",
                       row.action == none ? "" : model.tacticActions[row.action].name);
}

} // namespace lw::story::sim
