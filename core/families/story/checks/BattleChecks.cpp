#include "story/checks/Check.h"

namespace lw::story {
namespace {

constexpr std::size_t mostSimpleRows = 5;
constexpr std::size_t mostSimpleConditions = 8;

bool hasSimpleTactics(Check &check)
{
    return gameOf(check.record)["battle"]["simple_tactics"].isTrue();
}

/// The scope of what a rule or a tactic action uses. Empty if that is not known.
std::string_view scopeOfUse(Check &check, NodeRef user)
{
    if (const NodeRef skill = check.record.record("skill", user["use"].text()))
        return scopeOf(skill, false);
    const NodeRef usage = check.record.record("item", user["item"].text())["use"];
    return usage ? scopeOf(usage, true) : "";
}

void effect(Check &check)
{
    check.exactlyOne({"damage", "heal", "revive", "add_state", "remove_state", "escape", "summon"});
    check.needs({"turns"}, "add_state");
}

void state(Check &check)
{
    if (check["restrict_chance"].number() > 0 && check["restrict"].text() != "skip" &&
        !check.record.isFaulty(check["restrict"]))
        check.forbid({"restrict_chance"}, "works only with \"restrict: skip\"");
}

void levelScale(Check &check)
{
    if (check["unbounded"].isTrue())
        return;
    check.atLeastOne({"max", "unbounded"});
    if (check["max"].number() > 0.5)
        check.record.refuse(check["max"],
                            "\"max\" may be above 0.5 only with \"unbounded: true\".");
}

void checkItemInBattle(Check &check)
{
    if (const NodeRef item = check.target("item", "item"); item && !isUsable(item, "battle"))
        check.unfit(check["item"], "{} cannot be used in battle.", inQuotes(item.key()));
}

void rule(Check &check)
{
    check.exactlyOne({"use", "item"});
    checkItemInBattle(check);
    const NodeRef target = check["target"];
    const std::string_view scope = target.isSet() ? scopeOfUse(check, check.value) : "";
    if (scope.empty() || check.record.isFaulty(target))
        return;
    if (!aimsAtOne(scope) && !(scope == "self" && mainField(target, "preset").text() == "self"))
        check.record.warn(target, "no-effect",
                          "This is aimed at {}, so its \"target\" changes nothing.",
                          inQuotes(scope));
    else if (scope != "one_enemy" && target["side"].text() == "foes")
        check.record.warn(target["side"], "no-effect",
                          "What is meant for allies cannot be turned on foes.");
}

void target(Check &check)
{
    const bool compares = isOneOf(check["pick"].text(), {"min", "max"});
    if (compares)
        check.needs({"pick"}, "by");
    else if (check.has("by") && !check.record.isFaulty(check["pick"]))
        check.record.warn(check["by"], "no-effect",
                          "\"by\" changes nothing unless \"pick\" is \"min\" or \"max\".");
}

void checkScopesAgree(Check &check, NodeRef targetId, NodeRef action)
{
    const NodeRef target = check.record.record("tactic_target", targetId.text());
    const NodeRef scope = target["scope"];
    const std::string_view wanted = scopeOfUse(check, action);
    if (scope.isSet() && !scopeOf(target, false).empty() && !wanted.empty() &&
        !serves(scope.text(), wanted)) {
        check.record.refuse(targetId, "The target {} is for {}, and this action is aimed at {}.",
                            inQuotes(targetId.text()), inQuotes(scope.text()), inQuotes(wanted));
    }
}

void tacticRow(Check &check)
{
    const NodeRef condition = check.target("condition", "tactic_condition");
    const NodeRef action = check.target("action", "tactic_action");
    const std::string_view kind = condition["kind"].text();
    if (hasSimpleTactics(check))
        check.forbid({"target", "percent"},
                     "cannot be set in a row while \"simple_tactics\" is on");
    else if (kind.starts_with("hp_") || kind.starts_with("mp_"))
        check.atLeastOne({"percent"});
    else if (condition)
        check.forbid({"percent"}, "is only for conditions on health or magic points");
    if (check["target"].isSet())
        checkScopesAgree(check, check["target"], action);
    if (condition["subject"].text() != "target" || !action)
        return;
    const NodeRef aim =
        check.record.record("tactic_target", check["target"].textOr(action["target"].text()));
    if (aim && (!aimsAtOne(aim["scope"].text()) || mainField(aim["selector"], "preset").isSet()))
        check.record.refuse(
            check["condition"],
            "A condition on the target needs a single target that no preset chooses.");
}

void tacticCondition(Check &check)
{
    const std::string_view kind = check["kind"].text();
    if (check.record.isFaulty(check["kind"]))
        return;
    if (kind == "template")
        check.atLeastOne({"when"});
    else
        check.forbid({"when", "chance", "priority", "weight", "once", "say"},
                     "is only for the kind \"template\"");
    if (isOneOf(kind, {"state", "not_state"}))
        check.atLeastOne({"state"});
}

void tacticTarget(Check &check)
{
    if (check.has("scope") && !aimsAtOne(check["scope"].text()) &&
        !check.record.isFaulty(check["scope"]))
        check.forbid({"selector"}, "is only for scopes with a single target");
}

void tacticAction(Check &check)
{
    check.exactlyOne({"use", "item"});
    checkItemInBattle(check);
    if (hasSimpleTactics(check))
        check.atLeastOne({"target"});
    if (check["target"].isSet())
        checkScopesAgree(check, check["target"], check.value);
}

void autoRows(Check &check)
{
    if (!hasSimpleTactics(check))
        return;
    for (const NodeRef rows : check.value) {
        if (rows.size() > mostSimpleRows)
            check.record.refuse(rows, "Simple tactics allow at most {} rows, and this has {}.",
                                mostSimpleRows, rows.size());
    }
    const auto isKnown = [&](NodeRef rows) { return check.record.exists("ai", rows.key()); };
    for (const NodeRef rows : check.within("battle_rules")["auto_tactics"]) {
        if (!check[rows.key()] && isKnown(rows) && std::ranges::all_of(check.value, isKnown))
            check.record.refuse(check.value, "With simple tactics, every preset needs rows for {}.",
                                inQuotes(rows.key()));
    }
}

void battle(Check &check)
{
    const std::size_t conditions =
        check["simple_tactics"].isTrue() ? check.record.ids("tactic_condition").size() : 0;
    if (conditions > mostSimpleConditions) {
        check.record.refuse(
            check["simple_tactics"],
            "Simple tactics allow at most {} tactic conditions, and the game has {}.",
            mostSimpleConditions, conditions);
    }
}

} // namespace

RuleTable battleRules()
{
    return {
        {"effect", effect},
        {"state", state},
        {"level_scale", levelScale},
        {"rule", rule},
        {"target", target},
        {"tactic_row", tacticRow},
        {"tactic_condition", tacticCondition},
        {"tactic_target", tacticTarget},
        {"tactic_action", tacticAction},
        {"auto_rows", autoRows},
        {"battle_rules", battle},
    };
}

} // namespace lw::story
