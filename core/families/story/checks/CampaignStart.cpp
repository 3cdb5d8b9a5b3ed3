// Warnings about a campaign as it stands on its first turn.

#include "expr/Program.h"
#include "story/checks/ProjectChecks.h"

#include <set>

namespace lw::story {
namespace {

using expr::Datum;

/// The campaign's own names on turn 1. An expression that reads anything else is left unjudged,
/// since the opening event may change it.
class FirstTurn final : public expr::Environment {
public:
    FirstTurn(const Index &index, NodeRef campaign) : m_index(index), m_campaign(campaign) {}

    std::optional<Datum> evaluate(NodeRef expression)
    {
        const auto bind =
            [](std::span<const std::string_view> names) -> std::optional<expr::Binding> {
            const auto *found = std::ranges::find(roots, names[0]);
            return found == roots.end()
                       ? std::nullopt
                       : std::optional(
                             expr::Binding{{0, static_cast<std::size_t>(found - roots.begin())}});
        };
        const auto value = expr::Program(expression.writtenText(), bind).evaluate(*this);
        return value ? std::optional(*value) : std::nullopt;
    }

    std::vector<NodeRef> regionsOf(std::string_view faction) const
    {
        std::vector<NodeRef> regions;
        for (const Record *region : m_index.ofKind("region")) {
            if (region->value["owner"].text() == faction)
                regions.push_back(region->value);
        }
        return regions;
    }

    Datum load(expr::Slot slot) override
    {
        if (roots.at(slot.index) == "campaign") {
            return Datum::objectWith({{"turn", 1},
                                      {"turns", m_campaign["turns"].integer()},
                                      {"player", m_campaign["player"].text()}});
        }
        return Datum::object(
            [this, root = roots.at(slot.index)](std::string_view id) -> std::optional<Datum> {
                const Record *record = m_index.find(root, id);
                if (!record)
                    return std::nullopt;
                return root == "region" ? region(record->value) : faction(id);
            });
    }

private:
    static constexpr std::array<std::string_view, 3> roots{"campaign", "region", "faction"};

    static Datum region(NodeRef value)
    {
        return Datum::object([value](std::string_view field) -> std::optional<Datum> {
            if (isOneOf(field, {"owner", "troops"}))
                return field == "owner" ? Datum(value[field].text()) : Datum(value[field].number());
            return value["values"][field] ? std::optional<Datum>(value["values"][field].number())
                                          : std::nullopt;
        });
    }

    Datum faction(std::string_view id) const
    {
        return Datum::object([regions =
                                  regionsOf(id)](std::string_view field) -> std::optional<Datum> {
            if (isOneOf(field, {"regions", "alive"}))
                return field == "alive" ? Datum(!regions.empty()) : Datum(regions.size());
            if (field != "troops" && !field.starts_with("sum_"))
                return std::nullopt;
            double sum = 0;
            for (const NodeRef each : regions)
                sum += (field == "troops" ? each[field] : each["values"][field.substr(4)]).number();
            return sum;
        });
    }

    const Index &m_index;
    NodeRef m_campaign;
};

void warn(ProjectCheck &check, const Record &record, NodeRef at, std::string message)
{
    check.report(*record.outline, at, "campaign", std::move(message), Severity::Warning);
}

void checkConnected(ProjectCheck &check, Records regions)
{
    std::map<std::string_view, std::vector<std::string_view>> borders;
    for (const Record *region : regions) {
        for (const NodeRef next : region->value["next"]) {
            borders[region->id].push_back(next.text());
            borders[next.text()].push_back(region->id);
        }
    }
    std::set<std::string_view> reached{regions.front()->id};
    for (std::vector<std::string_view> open{regions.front()->id}; !open.empty();) {
        const std::string_view id = open.back();
        open.pop_back();
        std::ranges::copy_if(borders[id], std::back_inserter(open),
                             [&](std::string_view next) { return reached.insert(next).second; });
    }
    for (const Record *region : regions) {
        if (!reached.contains(region->id))
            warn(check, *region, region->value,
                 fmt::format("No chain of borders joins {} to {}.", inQuotes(region->id),
                             inQuotes(regions.front()->id)));
    }
}

void checkFactions(ProjectCheck &check, const FirstTurn &start)
{
    for (const Record *faction : check.index().ofKind("faction")) {
        const auto isForeign = [&](NodeRef next) {
            const Record *region = check.index().find("region", next.text());
            return !region || region->value["owner"].text() != faction->id;
        };
        const auto hasForeignBorder = [&](NodeRef region) {
            return std::ranges::any_of(region["next"], isForeign);
        };
        if (const auto regions = start.regionsOf(faction->id);
            !regions.empty() && std::ranges::none_of(regions, hasForeignBorder))
            warn(check, *faction, faction->value,
                 fmt::format("{} borders nobody else, so it can never march.",
                             inQuotes(faction->id)));
    }
}

} // namespace

void checkCampaign(ProjectCheck &check)
{
    const Record *game = check.index().find("game", "game");
    const NodeRef campaign = game ? game->value["campaign"] : NodeRef();
    const Records regions = check.index().ofKind("region");
    if (!campaign.isMap() || regions.empty())
        return;
    FirstTurn start(check.index(), campaign);
    checkConnected(check, regions);
    checkFactions(check, start);
    for (const NodeRef ending : {campaign["win"], campaign["lose"]}) {
        if (start.evaluate(ending).value_or(false).isTruthy())
            warn(check, *game, ending,
                 fmt::format("{} holds from the start, so the campaign ends at once.",
                             inQuotes(ending.key())));
    }
    if (!campaign.has("win") && start.regionsOf(campaign["player"].text()).size() == regions.size())
        warn(check, *game, campaign["player"],
             "The player owns every region from the start, so the campaign is won at once.");
    const Datum actions = start.evaluate(campaign["actions"]).value_or(1);
    if (campaign["count"].text() != "orders" && actions.isNumber() && actions.toNumber() < 1)
        warn(check, *game, campaign["actions"], "This gives no action on the first turn.");

    const Record *place = check.index().find("location", campaign["location"].text());
    for (const Record *region : place && place->value["map"] ? regions : Records()) {
        if (!place->value["map"]["points"][region->id])
            warn(check, *region, region->value,
                 fmt::format("The map of {} has no point called {}.", inQuotes(place->id),
                             inQuotes(region->id)));
    }
}

} // namespace lw::story
