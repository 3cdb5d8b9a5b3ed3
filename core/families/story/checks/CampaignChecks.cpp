#include "story/checks/Check.h"

namespace lw::story {
namespace {

void region(Check &check)
{
    checkOnCampaignMap(check);
    for (const NodeRef next : check["next"]) {
        const NodeRef other = check.record.record("region", next.text());
        const Names theirs = other["next"].texts();
        const auto exists = [&](const std::string &id) {
            return check.record.exists("region", id);
        };
        if (next.text() == check.site.key) {
            check.record.refuse(next, "A region cannot border itself.");
        } else if (other && !check["one_way"].isTrue() && !contains(theirs, check.site.key) &&
                   std::ranges::all_of(theirs, exists)) {
            check.record.refuse(
                next, "{} does not list {} as a border. Add it there, or set \"one_way\" here.",
                inQuotes(next.text()), inQuotes(check.site.key));
        }
    }
}

void faction(Check &check)
{
    const NodeRef capital = check.target("capital", "region");
    const std::string_view owner = capital["owner"].text();
    if (capital && owner != check.site.key &&
        (owner.empty() || check.record.exists("faction", owner)))
        check.record.refuse(check["capital"],
                            "A faction must own its capital at the start, and {} is not its own.",
                            inQuotes(capital.key()));
    if (!gameOf(check.record)["campaign"]["clash"]["armies"].isSet())
        return;
    for (const NodeRef general : check["generals"]) {
        if (const NodeRef enemy = check.record.record("enemy", general.text());
            enemy && !enemy["army"].isSet())
            check.record.refuse(general,
                                "The campaign has armies, so the enemy {} needs an \"army\".",
                                inQuotes(enemy.key()));
    }
}

void factionRule(Check &check)
{
    check.exactlyOne({"draft", "march"});
    check.needs({"keep", "send", "where", "pick", "by"}, "march");
    if (isOneOf(check["pick"].text(), {"min", "max"}))
        check.needs({"pick"}, "by");
}

void order(Check &check)
{
    check.needs({"on_win", "on_lose", "on_draw", "fight"}, "march");
    check.needs({"where"}, "target");
    check.needs({"march"}, "general");
    check.needs({"march"}, "target");
}

void campaign(Check &check)
{
    if (!check["clash"]["armies"].isSet())
        return;
    for (const NodeRef general : check["generals"]) {
        if (!general["army"].isSet() && !check.record.isFaulty(general))
            check.record.refuse(general, "The campaign has armies, so {} needs an \"army\".",
                                inQuotes(general.key()));
    }
    std::unordered_set<std::string_view> reported;
    const int written = check["clash"]["units"].integer();
    for (const NodeRef region : check.record.records("region")) {
        const NodeRef members = check.record.record("troop", region["defend"].text())["members"];
        for (const NodeRef member : members | std::views::take(written > 0 ? written : 4)) {
            const NodeRef enemy = check.record.record("enemy", member.text());
            if (enemy && !enemy["army"].isSet() && reported.insert(enemy.key()).second)
                check.record.refuse(check["clash"]["armies"],
                                    "The enemy {} defends {}, so it needs an \"army\".",
                                    inQuotes(enemy.key()), inQuotes(region.key()));
        }
    }
}

void clashTactic(Check &check)
{
    if (isOneOf(check["pick"].text(), {"least", "most"}))
        check.needs({"pick"}, "by");
}

} // namespace

RuleTable campaignRules()
{
    return {{"region", region}, {"faction", faction},   {"faction_rule", factionRule},
            {"order", order},   {"campaign", campaign}, {"clash_tactic", clashTactic}};
}

} // namespace lw::story
