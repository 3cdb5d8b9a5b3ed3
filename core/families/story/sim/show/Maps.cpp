// Maps, and the campaigns that are fought on them.

#include "story/scenes/WorldMap.h"
#include "story/sim/campaign/Campaign.h"
#include "story/sim/novel/Phrases.h"
#include "story/sim/novel/Portraits.h"
#include "story/sim/show/Sections.h"

namespace lw::story::sim {
namespace {

/// The orders that can be given with a region as their target.
Value ordersFor(Machine &machine, Id region)
{
    const Realm &realm = machine.model.realm;
    Value rows = Value::list();
    for (Id id = 0; id < realm.orders.size(); ++id) {
        const Order &order = realm.orders[id];
        if (offerAbout(machine.state.prompt, {"order", id}) >= 0 && !order.target.empty() &&
            contains(targetsFor(machine, order), region))
            rows.append(Value::map(
                {{"text", order.name},
                 {"verb", "order"},
                 {"value", Value::map({{"id", order.id}, {"target", realm.regions[region].id}})}}));
    }
    return rows;
}

Value regionOf(Machine &machine, Id id)
{
    const Board board(machine);
    const Realm &realm = board.realm;
    const Region &region = realm.regions[id];
    const NodeRef written = region.definition;
    const Id owner = board.ownerOf(id);
    Value facts = Value::list({factOf(machine.words(phrase::troops), asWords(board.troopsIn(id)))});
    for (std::size_t value = 0; value < realm.valueNames.size(); ++value)
        facts.append(factOf(capitalised(realm.valueNames[value]),
                            asWords(board.amount(region.values[value]))));
    Value neighbours = Value::list();
    for (const Id next : region.neighbours)
        neighbours.append(realm.regions[next].id);
    return Value::map({{"subject", subjectOf("region", region)},
                       {"owner", owner == none ? "" : realm.factions[owner].name},
                       {"colour", colourOf(realm, owner)},
                       {"isCapital", owner != none && realm.factions[owner].capital == id},
                       {"troops", board.troopsIn(id)},
                       {"area", lw::toValue(polygonOf(written["area"]))},
                       {"neighbours", std::move(neighbours)},
                       {"landmark", pictureOf(written["landmark"])},
                       {"landmarkScale", written["landmark_scale"].number(0.12)},
                       {"landmarkGround", written["landmark_ground"].number(1)},
                       {"facts", std::move(facts)},
                       {"orders", ordersFor(machine, id)}});
}

Value campaignOf(Machine &machine, const Moment &moment)
{
    const Board board(machine);
    const Realm &realm = board.realm;
    const Datum calendar = campaignObject(machine);
    Names heading{machine.words(phrase::turn, board.amount(realm.turn))};
    if (const int last = realm.definition["turns"].integer(); last > 0)
        heading.back() += fmt::format("/{}", last);
    if (realm.definition["calendar"].text() == "week")
        heading.push_back(machine.words(phrase::week, calendar.field("year").value_or(0).toText(),
                                        calendar.field("week").value_or(0).toText()));
    if (!realm.countsOrders)
        heading.push_back(machine.words(phrase::actionsLeft, board.amount(realm.actions)));
    Value generals = Value::list();
    for (Id id = 0; id < realm.generals.size(); ++id) {
        if (board.hasJoined(realm.generals[id]))
            generals.append(generalOf(machine, id));
    }
    Value march = moment.march;
    if (march.isCollection())
        march.set("colour", colourOf(realm, realm.factions.find(march["faction"].text())));
    const NodeRef map = machine.here().definition["map"];
    return Value::map({{"heading", joined(heading, " · ")},
                       {"generals", std::move(generals)},
                       {"march", std::move(march)},
                       {"showsAllRoads", map["region_roads"].text() == "always"},
                       {"showsAllBorders", map["region_borders"].text() == "always"}});
}

Value pointOn(Machine &machine, Id id)
{
    const Location &here = machine.here();
    const Model &model = machine.model;
    const State &state = machine.state;
    const MapPoint &point = here.points[id];
    const NodeRef map = here.definition["map"];
    const NodeRef written = map["points"].at(id);
    const Id region =
        state.location == model.realm.location ? model.realm.regions.find(point.id) : none;
    const auto visits = state.mapped.find(here.id);
    const bool isKnown = region != none || (visits != state.mapped.end() &&
                                            id < visits->second.size() && visits->second[id] != 0);
    const bool isOpen = machine.holds(point.when);
    const int offer = std::max(offerAbout(state.prompt, {"point", id}),
                               offerAbout(state.prompt, {"region", region}));
    const bool isPlace = point.destination != none || written["label"].isSet() ||
                         (point.script != none && !machine.isSpent(point.once));
    return Value::map(
        {{"id", point.id},
         {"at", lw::toValue(pointOf(written["at"]))},
         {"name", region != none && !written["label"].isSet() ? asWords(model.realm.regions[region])
                                                              : machine.fill(point.label)},
         {"look", (!isOpen && !point.locked) || (!isPlace && region == none) ? "hidden"
                  : isKnown                                                  ? "named"
                            : map["unknown"].textOr("mark")},
         {"isLocked", !isOpen},
         {"offer", offer},
         {"label", offer < 0 ? "" : state.prompt.offers[static_cast<Id>(offer)].label},
         {"marker",
          pictureOf(written["marker"].isSet() ? written["marker"] : map["marker"]["picture"])},
         {"subject", point.destination == none
                         ? ""
                         : subjectOf("location", model.locations[point.destination])},
         {"region", region == none ? Value() : regionOf(machine, region)}});
}

Value tokenOf(Machine &machine, const WorldMap &world)
{
    const State &state = machine.state;
    const NodeRef token = machine.here().definition["map"]["token"];
    const Id leader = state.party.empty() ? none : state.party.front();
    const NodeRef doll =
        leader == none ? NodeRef() : machine.model.actors[leader].definition["doll"];
    const Value face =
        leader == none ? Value() : portraitOf(machine.model, leader, faceOf(machine, leader, {}));
    return Value::map({{"at", lw::toValue(state.staging.road == none
                                              ? pointOf(world.points[state.spot]["at"])
                                              : middleOf(world.lineOf({state.staging.road, 1})))},
                       {"picture", pictureOf(token["picture"])},
                       {"height", token["height"].number()},
                       {"isDoll", token.text() == "doll" || token["doll"].isTrue()},
                       {"doll", Value(doll)},
                       {"leader", face},
                       {"icon", iconOf(doll, face)}});
}

Value soldiersOf(const Model &model, const Value &band)
{
    const NodeRef settings = model.realm.definition["clash"];
    const Id enemy = model.enemies.find(band["enemy"].text());
    const NodeRef army = enemy == none
                             ? model.realm.definition["generals"][band["actor"].text()]["army"]
                             : model.enemies[enemy].definition["army"];
    const std::string_view side = band["isPlayers"] == Value(true) ? "player" : "foe";
    Value pictures = Value::list();
    for (const NodeRef picture : settings["armies"][army.text()])
        pictures.append(pictureOf(picture));
    if (pictures.members().empty())
        pictures.append(settings["soldiers"][side].isSet() ? pictureOf(settings["soldiers"][side])
                                                           : Value::map({{"hint", side}}));
    return pictures;
}

} // namespace

std::string colourOf(const Realm &realm, Id faction)
{
    constexpr std::array usual{"#3f7fd6", "#d1493f", "#4a9e55", "#9a5fc7", "#d99a2b", "#2fa5a5"};
    return faction == none ? "#9a958a"
                           : colourOf(realm.factions[faction].definition["color"].text(),
                                      usual.at(faction % usual.size()));
}

Value leaderOf(const Machine &machine, const Value &band)
{
    const Model &model = machine.model;
    if (const Id actor = model.actors.find(band["actor"].text()); actor != none)
        return portraitOf(model, actor, faceOf(machine, actor, {}));
    const Id enemy = model.enemies.find(band["enemy"].text());
    return enemy == none ? Value() : pictureOf(model.enemies[enemy].definition["image"]);
}

Value generalOf(Machine &machine, Id general)
{
    const Board board(machine);
    const General &who = board.realm.generals[general];
    const Actor &actor = machine.model.actors[who.actor];
    Value facts =
        Value::list({factOf(machine.words(phrase::troops), asWords(board.amount(who.troops))),
                     factOf(machine.words(phrase::might), asWords(who.might))});
    for (const Id skill : who.skills)
        facts.append(factOf(machine.words(phrase::skills), board.realm.skills[skill].name));
    return Value::map(
        {{"name", actor.name},
         {"subject", subjectOf("actor", actor)},
         {"face", portraitOf(machine.model, who.actor, faceOf(machine, who.actor, {}))},
         {"troops", board.amount(who.troops)},
         {"isReady", board.isReady(who)},
         {"facts", std::move(facts)}});
}

Value mapOf(Machine &machine, const Moment &moment)
{
    const Location &here = machine.here();
    const NodeRef map = here.definition["map"];
    const WorldMap world(map);
    Value points = Value::list();
    for (Id id = 0; id < here.points.size(); ++id)
        points.append(pointOn(machine, id));
    Value roads = Value::list();
    for (Id id = 0; id < here.roads.size(); ++id) {
        const auto [from, to] = here.roads[id].ends;
        if (machine.holds(here.roads[id].when))
            roads.append(Value::map(
                {{"ends", Value::list({from, to})}, {"line", lw::toValue(world.lineOf({id, 1}))}}));
    }
    const bool isFoughtOver = machine.state.location == machine.model.realm.location;
    return Value::map(
        {{"points", std::move(points)},
         {"roads", std::move(roads)},
         {"spot", machine.state.spot},
         {"drawsRoads", map["draw_roads"].isTrue()},
         {"labelSize",
          map["label_size"].number() > 0 ? std::min(map["label_size"].number(), 0.2) : 0.03},
         {"markerHeight", map["marker"]["height"].number()},
         {"token", tokenOf(machine, world)},
         {"campaign", isFoughtOver ? campaignOf(machine, moment) : Value()}});
}

Value clashOf(Machine &machine, const Moment &moment)
{
    const Board board(machine);
    const Realm &realm = board.realm;
    const NodeRef settings = realm.definition["clash"];
    const Id region = realm.regions.find(moment.march["to"].text());
    Value clash = moment.armies;
    for (Value::Member &side : clash.child("sides")->members()) {
        for (auto &[key, band] : side.value.members()) {
            band.set("leader", leaderOf(machine, band));
            band.set("soldiers", soldiersOf(machine.model, band));
            band.set("subject", !band["actor"].text().empty()   ? "actor:" + band["actor"].text()
                                : !band["enemy"].text().empty() ? "enemy:" + band["enemy"].text()
                                                                : "");
        }
    }
    clash.set("heading",
              fmt::format("{} · {}/{}", region == none ? "" : realm.regions[region].name,
                          machine.words(phrase::round, clash["round"].text()), realm.rounds));
    clash.set("colours",
              Value::list({colourOf(realm, realm.factions.find(moment.march["faction"].text())),
                           colourOf(realm, region == none ? none : board.ownerOf(region))}));
    clash.set("perSoldier", std::max(settings["per_soldier"].integer(50), 1));
    clash.set("mostSoldiers", std::clamp(settings["max_soldiers"].integer(18), 1, 30));
    clash.set("hasRope", !settings["rope"].isFalse());
    clash.set("hasLeadersBelow", settings["layout"].text() == "below");
    return clash;
}

} // namespace lw::story::sim
