#include "forage/model/Sentence.h"

#include "base/Duration.h"
#include "forage/model/Params.h"

namespace lw::forage {
namespace {

std::string nameOf(const Index &index, std::string_view kind, NodeRef id)
{
    const Record *record = index.find(kind, id.text());
    return record ? lowered(record->label()) : id.string();
}

std::string anchorOf(NodeRef on, const Index &index)
{
    if (on.key() == "tag")
        return fmt::format("On any {} tile", on.text());
    if (on.text() == "*")
        return on.key() == "treasure" ? "At any dig spot" : "At any resource";
    return fmt::format(
        fmt::runtime(on.key() == "treasure" ? "At a dig spot of the {}" : "At the {}"),
        nameOf(index, on.key(), on));
}

std::string effectOf(NodeRef then, const Index &index)
{
    if (const NodeRef appear = then["appear"]) {
        const std::string_view side = appear["at"].text();
        const Number count = wholeOf(appear["yield"], 1);
        return fmt::format("{} {} {} {}", count == 1 ? "one" : fmt::format("{} ×", count),
                           nameOf(index, "item", appear["output"]),
                           count == 1 ? "appears" : "appear",
                           isOneOf(side, {"left", "right"}) ? fmt::format("to the {}", side)
                           : side == "here"                 ? "on the same tile"
                                                            : side);
    }
    if (const Number wait = wholeOf(then["wait"]); then["wait"])
        return wait == 1000 ? "it comes back no sooner and no later"
                            : fmt::format("it takes {}% {} to come back",
                                          static_cast<double>(std::abs(wait - 1000)) / 10,
                                          wait < 1000 ? "less time" : "longer");
    const Number spread = wholeOf(then["spread"]);
    return !then["cue"] ? "nothing happens"
                        : cueInWords(then["cue"].text()) +
                              (spread == 0 ? ""
                                           : fmt::format(" up to {} {} away", spread,
                                                         spread == 1 ? "tile" : "tiles"));
}

} // namespace

std::string cueInWords(std::string_view cue) { return replaced(cue, "_", " "); }

std::string phraseOf(NodeRef condition)
{
    const std::string_view key = condition.key();
    if (key == "hours")
        return wholeOf(condition.at(0)) % 24 == wholeOf(condition.at(1)) % 24
                   ? "it is any hour"
                   : fmt::format("it is between {:02}:00 and {:02}:00", wholeOf(condition.at(0)),
                                 wholeOf(condition.at(1)));
    if (key == "night")
        return condition.isTrue() ? "it is night" : "it is day";
    if (key == "weather")
        return condition.text() == "rain"  ? "it rains"
               : condition.text() == "fog" ? "it is foggy"
                                           : "the sky is clear";
    if (key == "ready_for_ms")
        return "it has been ready for " + durationInWords(wholeOf(condition));
    if (key == "on_tag")
        return fmt::format("it stands on {} ground", condition.text());
    if (key == "player_within")
        return fmt::format("the player is within {} {}", condition.text(),
                           condition.text() == "1" ? "tile" : "tiles");
    if (key == "chance_pct")
        return fmt::format("the day's {}% chance comes up", condition.text());
    return key == "unseen" ? "the player has not sensed it" : inQuotes(key) + " holds";
}

std::string sentenceOf(NodeRef reaction, const Index &index)
{
    std::string conditions;
    for (const NodeRef condition : reaction["when"]) {
        const std::size_t position = reaction["when"].indexOf(condition);
        conditions += (position == 0                             ? " when "
                       : position + 1 == reaction["when"].size() ? " and "
                                                                 : ", ") +
                      phraseOf(condition);
    }
    return fmt::format("{},{}{} {}.", anchorOf(reaction["on"].at(0), index), conditions,
                       conditions.empty() ? "" : ",", effectOf(reaction["then"], index));
}

std::string_view objectionOf(std::string_view anchor, std::string_view key)
{
    if (key == "unseen" && anchor != "treasure")
        return "only a dig spot can go unsensed";
    if (key == "appear" && anchor != "resource")
        return "things appear only at a resource";
    if (anchor != "tag")
        return {};
    if (key == "on_tag")
        return "the ground is already chosen";
    return key == "ready_for_ms" ? "ground is never ready"
           : key == "wait"       ? "ground does not respawn"
                                 : "";
}

} // namespace lw::forage
