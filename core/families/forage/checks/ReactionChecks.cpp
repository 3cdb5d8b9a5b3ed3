#include "forage/checks/Checks.h"
#include "forage/model/Sentence.h"
#include "forage/model/Sky.h"

namespace lw::forage {
namespace {

/// Whether some hour suits both a reaction's conditions and the hours of its node.
bool hasAnHour(NodeRef when, NodeRef nodeHours = {})
{
    return std::ranges::any_of(std::views::iota(0, 24), [&](int hour) {
        return holdsHour(when["hours"], hour) && holdsHour(nodeHours, hour) &&
               (!when["night"] || when["night"].isTrue() == Clock::isNightAt(hour));
    });
}

void checkContradictions(const FileCheck &check, NodeRef reaction, NodeRef source)
{
    constexpr Number leastReach = 2;
    const NodeRef when = reaction["when"];
    const NodeRef wait = reaction["then"]["wait"];
    const auto warn = [&check](NodeRef at, std::string_view words) {
        check.record.warn(at, "never-holds", "{}, so this reaction never holds.", words);
    };
    if (!hasAnHour(when))
        warn(when["night"], when["night"].isTrue() ? "None of these hours is at night"
                                                   : "All of these hours are at night");
    else if (wait && !hasAnHour(when, source["hours"]))
        warn(when[when["hours"] ? "hours" : "night"],
             "The resource cannot be gathered at this time");
    if (when["unseen"] && when["player_within"] && wholeOf(when["player_within"]) <= leastReach)
        warn(when["player_within"], "Every player senses a spot that is this near");
    else if (when["unseen"] && wait)
        warn(when["unseen"], "A player who digs at a spot has sensed it");
    if (wait && (wholeOf(wait) == 1000 || wholeOf(source["respawn_ms"], 1) == 0))
        check.record.warn(wait, "no-effect", "{}, so this reaction changes nothing.",
                          wholeOf(wait) == 1000 ? "A wait of 1000 is the usual time"
                                                : "It has no respawn time");
}

void checkAnchors(const WorldCheck &check, const Reaction &reaction)
{
    const Layout &layout = check.survey.layout();
    const auto mayBeMissing = [&](const Source &source) {
        const auto isItsSlot = [&](const Plot &slot) {
            return slot.id == source.body["place"]["slot"].text();
        };
        return reaction.hangsOn(source) &&
               (!source.isSound || std::ranges::none_of(layout.land.slots, isItsSlot));
    };
    const std::vector<Anchor> anchors = layout.anchorsOf(check.world, reaction);
    const std::string_view id = reaction.on.text();
    const bool isKnown = reaction.anchor == Reaction::Anchor::Tag || id == "*" ||
                         check.world.index->find(reaction.on.key(), id);
    if (anchors.empty() && isKnown && std::ranges::none_of(check.world.sources, mayBeMissing))
        check.refuse(*reaction.record, reaction.on, "no-anchor",
                     "The map has {} for this reaction to hang on.",
                     reaction.anchor == Reaction::Anchor::Tag
                         ? fmt::format("no {} tile", id)
                         : fmt::format("no {} of {}",
                                       reaction.on.key() == "resource" ? "node" : "dig spot",
                                       inQuotes(id)));
    const NodeRef tag = reaction.when["on_tag"];
    if (tag && !anchors.empty() && std::ranges::none_of(anchors, [&](Anchor anchor) {
            return layout.land.tiles[anchor.at].tag == tagCalled(tag.text());
        }))
        check
            .refuse(*reaction.record, tag, "never-holds",
                    "None of these stands on {} ground, so this reaction never holds.", tag.text())
            .severity = Severity::Warning;
}

void checkWeatherOnly(const WorldCheck &check)
{
    const World &world = check.world;
    std::unordered_set<std::string_view> classes;
    std::vector<const Source *> fairWeather;
    for (const Source &source : world.sources) {
        if (source.kind == Source::Kind::Appear &&
            source.record->value["reaction"]["when"]["weather"])
            fairWeather.push_back(&source);
        else if (source.kind != Source::Kind::Recipe)
            std::ranges::for_each(source.outputs, [&](const Source::Output &output) {
                classes.insert(world.items[output.item]["class"].text());
            });
    }
    for (const Source *source : check.setting.hasCore && !world.index->hasBrokenFiles()
                                    ? fairWeather
                                    : std::vector<const Source *>()) {
        const Item *item = source->isSound && !source->outputs.empty()
                               ? &world.items[source->outputs.front().item]
                               : nullptr;
        if (item && item->isSound && (*item)["class"] && !classes.contains((*item)["class"].text()))
            check.refuse(*source->record, source->body["output"], "weather-only",
                         "Nothing of the class {} can be had in all weathers, so a player would "
                         "have to wait for the sky.",
                         inQuotes((*item)["class"].text()));
    }
}

} // namespace

void checkReaction(const FileCheck &check, NodeRef reaction)
{
    const NodeRef on = reaction["on"].at(0);
    bool suitsAnchor = true;
    for (const NodeRef field : std::array{reaction["when"], reaction["then"]} | std::views::join) {
        if (const std::string_view objection = objectionOf(on.key(), field.key());
            !objection.empty()) {
            check.record.report(
                field.keySpan(), "wrong-anchor",
                fmt::format("{} cannot be used here: {}.", inQuotes(field.key()), objection));
            suitsAnchor = false;
        }
    }
    if (const NodeRef appear = reaction["then"]["appear"]) {
        checkSource(check, appear);
        if (appear["at"].text() == "here" && suitsAnchor)
            check.refuse(appear["at"], "tile-taken",
                         "The resource itself holds that tile. Choose one beside it.");
    }
    if (suitsAnchor)
        checkContradictions(
            check, reaction,
            on.key() == "tag" ? NodeRef()
                              : check.record.record(
                                    on.key(), on.text())[on.key() == "resource" ? "node" : "dig"]);
}

void checkReactions(const WorldCheck &check)
{
    const World &world = check.world;
    std::vector<const Source *> rare;
    for (const Source &source : world.sources) {
        if (source.isSound && source.kind != Source::Kind::Appear &&
            Economy::bonusOf(world, source) > 0)
            rare.push_back(&source);
    }
    for (const Reaction &reaction : world.reactions) {
        if (world.map)
            checkAnchors(check, reaction);
        const auto sped =
            wholeOf(reaction.then["wait"], 1000) < 1000
                ? std::ranges::find_if(
                      rare, [&](const Source *source) { return reaction.hangsOn(*source); })
                : rare.end();
        if (sped != rare.end())
            check.refuse(*reaction.record, reaction.then["wait"], "rare-wait",
                         "{} earns a bonus for being rare, so its wait may not be shortened.",
                         inQuotes((*sped)->id));
    }
    for (const Obstacle &obstacle :
         world.map ? std::span(check.survey.layout().obstacles) : std::span<const Obstacle>()) {
        const Reaction &reaction = world.reactions[obstacle.reaction];
        if (const NodeRef side = reaction.then["appear"]["at"]; side.text() != "here")
            check.refuse(*reaction.record, side, "tile-taken", "At {}, the tile ({}, {}) is {}.",
                         check.survey.layout().posts[obstacle.parent].id, obstacle.at.x,
                         obstacle.at.y, obstacle.words);
    }
    checkWeatherOnly(check);
}

} // namespace lw::forage
