#include "base/Duration.h"
#include "forage/checks/Checks.h"

#include <numeric>

namespace lw::forage {
namespace {

Number sumOf(NodeRef list, std::string_view key)
{
    return std::accumulate(list.begin(), list.end(), Number(),
                           [key](Number sum, NodeRef entry) { return sum + wholeOf(entry[key]); });
}

void checkGathered(const FileCheck &check, NodeRef body, NodeRef id)
{
    const NodeRef item = check.record.record("item", id.text());
    const Number tier = wholeOf(item["tier"], 1);
    const Number level = Params::at(check.setting.params.leastLevels, tier);
    if (body.key() == "node" && tier >= 3 && wholeOf(body["level"]) < level &&
        wholeOf(body["respawn_ms"]) < 300'000)
        check.refuse(body["level"], "tier-rule",
                     "A resource of tier {} needs a level of {} or more, or a respawn time of 5 "
                     "min or more.",
                     tier, level);
    const bool isWood = baseOf(item["class"].text(), [&](std::string_view name) {
                            return check.record.record("class", name);
                        }) == "wood";
    if (isWood && body.key() != "appear" && (body.key() == "dig" || body["tool"].text() != "axe"))
        check.refuse(id, "needs-axe", "Wood comes only from a resource that needs an axe.");
}

void checkTiers(const FileCheck &check, NodeRef recipe)
{
    const auto tierOf = [&check](NodeRef entry) {
        const NodeRef item = check.record.record("item", entry["item"].text());
        return entry["class"] ? wholeOf(entry["min_tier"])
               : item         ? wholeOf(item["tier"], item["tier"] ? 0 : 1)
                              : 0;
    };
    const auto taken = std::ranges::minmax(recipe["inputs"] | std::views::transform(tierOf));
    const auto made = std::ranges::minmax(recipe["outputs"] | std::views::transform(tierOf));
    for (const NodeRef output : recipe["outputs"]) {
        if (taken.min > 0 && tierOf(output) > taken.max + 1)
            check.refuse(
                output["item"], "tier-rule",
                "This is tier {}, and the best input is tier {}. A recipe may rise by one.",
                tierOf(output), taken.max);
    }
    const std::vector<Number> &levels = check.setting.params.leastLevels;
    const Number least = Params::at(levels, made.max);
    const Number most = made.max < std::ssize(levels) ? Params::at(levels, made.max + 1) - 1 : 20;
    if (const Number level = wholeOf(recipe["level"]);
        made.min > 0 && (level < least || level > most))
        check.refuse(recipe["level"], "tier-rule",
                     "A recipe for tier {} has a level from {} to {}.", made.max, least, most);
}

} // namespace

void checkSource(const FileCheck &check, NodeRef body)
{
    const Params &params = check.setting.params;
    if (const Number work = wholeOf(body["active_ms"]);
        work < params.shortestWork || work > params.longestWork)
        check.refuse(body["active_ms"], "out-of-range", "Work takes from {} to {}.",
                     durationInWords(params.shortestWork), durationInWords(params.longestWork));
    if (body["growth"] && !body["sprite_empty"])
        check.refuse(body["growth"], "source-rule",
                     "\"growth\" needs \"sprite_empty\" to start from.");
    if (const Number chances = sumOf(body["finds"], "chance_pct"); chances > 100)
        check.refuse(body["finds"], "source-rule",
                     "The chances of these finds add up to {}, which is more than 100.", chances);
    for (const NodeRef list : {body["finds"], body["outputs"]}) {
        if (const Number shares = sumOf(list, "share_pct");
            list && shares != 100 && !body["pocket"])
            check.refuse(list.size() == 1 ? list.at(0)["share_pct"] : list, "value",
                         "The shares add up to {}, and must add up to 100.", shares);
    }
    if (body["output"])
        checkGathered(check, body, body["output"]);
    for (const NodeRef find : body["finds"])
        checkGathered(check, body, find["item"]);
    if (body["inputs"])
        checkTiers(check, body);
    if (body.key() == "template" &&
        std::ranges::none_of(body["inputs"], [](NodeRef input) { return input.has("class"); }))
        check.refuse(body["inputs"], "source-rule",
                     "A template needs an input that is a class. With none, write a recipe.");
}

void checkSlots(const WorldCheck &check)
{
    std::unordered_map<std::string_view, Place> claims;
    for (const Source &source : check.world.sources) {
        const NodeRef place = source.isSound ? source.body["place"] : NodeRef();
        std::vector named(place["scatter"].begin(), place["scatter"].end());
        if (place)
            named.insert(named.begin(), place["slot"]);
        const std::string_view kind = source.kind == Source::Kind::Dig ? "ruin" : "resource";
        for (const NodeRef id : named) {
            const Record *slot = check.world.index->find("slot", id.text());
            if (const auto [first, isNew] =
                    claims.emplace(id.text(), Place{source.record->file(), id.span()});
                !isNew)
                check
                    .refuse(*source.record, id, "source-rule", "The slot {} is claimed twice.",
                            inQuotes(id.text()))
                    .related.push_back(first->second);
            else if (slot && slot->value["kind"].isSet() && slot->value["kind"].text() != kind)
                check.refuse(*source.record, id, "source-rule",
                             "The slot {} is of the kind {}, and this needs \"{}\".",
                             inQuotes(id.text()), inQuotes(slot->value["kind"].text()), kind);
        }
    }
    for (const auto &[record, input, count] : check.world.barrenTemplates) {
        if (!input)
            check.refuse(*record, record->value["template"]["inputs"], "source-rule",
                         "These inputs make {} recipes, and a template may make {}.", count,
                         check.world.params.mostRecipes);
        else if (const std::string_view wanted = input["class"].text();
                 check.setting.hasCore && !check.world.index->mayBeInBrokenFile(wanted) &&
                 (!wanted.contains('/') || check.world.index->find("class", wanted)))
            check.refuse(*record, input["class"], "source-rule",
                         "No item fits this input, so the template makes no recipe.");
    }
}

} // namespace lw::forage
