// Compiles a place: its menu, and its map or its dungeon.

#include "story/scenes/Stage.h"
#include "story/scenes/WorldMap.h"
#include "story/sim/engine/Compiler.h"
#include "story/sim/field/Field.h"

namespace lw::story::sim {
namespace {

class LocationCompiler {
public:
    LocationCompiler(Compiler &compiler, Location &location)
        : m_definition(location.definition), m_stage(m_definition["stage"]), m_location(location),
          m_compiler(compiler)
    {
    }

    void run()
    {
        m_location.area = m_compiler.text(m_definition["area"]);
        m_location.description = m_compiler.text(m_definition["desc"]);
        m_location.onEnter = m_compiler.script(m_definition["on_enter"]);
        m_location.encounters = encountersOf(m_definition["encounters"]);
        for (const TroopPick &pick : m_location.encounters.troops)
            m_compiler.model.troops[pick.troop].isMetAtRandom = true;
        if (m_definition.has("dungeon"))
            m_location.dungeon = compileDungeon(m_compiler, m_definition["dungeon"]);
        if (m_definition["talk_on_enter"].isTrue())
            m_location.talkTurn =
                m_compiler.variable(fmt::format("var.talk_turn_{}", m_location.id));

        const NodeRef spots = m_stage ? m_stage["spots"] : m_definition["map"]["points"];
        m_location.spots = spots.keys();
        m_location.startSpot = startOf(spots).key();
        addEntries();
        addMap(WorldMap(m_definition["map"]));
    }

private:
    Encounters encountersOf(NodeRef written)
    {
        return {m_compiler.formula(written["rate"]), written["gauge"].number(),
                compileTroopPicks(m_compiler, written["troops"])};
    }

    std::string_view nameOfPlace(NodeRef id) const
    {
        const Id location = m_compiler.model.locations.find(id.text());
        return location == none ? id.text() : m_compiler.model.locations[location].name;
    }

    Id onceOf(NodeRef owner, std::string_view id)
    {
        return m_compiler.once(owner, fmt::format("{}/{}", m_location.id, id));
    }

    /// To a point, or to the middle of an area.
    std::string_view nearestSpot(NodeRef place) const
    {
        const Polygon corners = isPoint(place) ? Polygon{pointOf(place)} : polygonOf(place);
        if (corners.empty() || m_stage["spots"].size() == 0)
            return {};
        Point middle;
        for (const Point corner : corners)
            middle = middle + corner * (1.0 / static_cast<double>(corners.size()));
        return std::ranges::min(
                   m_stage["spots"], {},
                   [middle](NodeRef spot) { return distance(pointOf(spot["at"]), middle); })
            .key();
    }

    /// The entry of one of the stage's lists whose `key` is `id`.
    NodeRef staged(std::string_view list, std::string_view key, NodeRef id) const
    {
        const auto found = std::ranges::find(m_stage[list], id.text(),
                                             [key](NodeRef each) { return each[key].text(); });
        return id.isSet() && found != m_stage[list].end() ? *found : NodeRef();
    }

    MenuEntry &add(std::string_view kind, NodeRef entry, std::string_view id, Text label, Id script)
    {
        return m_location.entries.emplace_back(
            kind, id, std::move(label), m_compiler.formula(entry["when"]),
            m_compiler.formula(entry["new"]), m_compiler.formula(entry["mark"]), script, none,
            std::string_view(), entry);
    }

    MenuEntry &add(std::string_view kind, NodeRef entry, std::string_view labelKey,
                   std::string_view scriptKey)
    {
        const std::string_view id = entry["id"].textOr(entry.key());
        return add(kind, entry, id, m_compiler.text(entry[labelKey], id),
                   m_compiler.script(entry[scriptKey]));
    }

    void addEntries()
    {
        for (const NodeRef person : m_definition["people"]) {
            const NodeRef figure = staged("people", "id", person["id"]);
            add("talk", person, "name", "talk").spot =
                nearestSpot(figure["at"] ? figure["at"] : figure["path"].at(0));
        }
        for (const NodeRef action : m_definition["actions"])
            add("do", action, "label", "do").spot =
                nearestSpot(staged("things", "action", action["id"])["area"]);
        for (const NodeRef thing : m_stage["things"]) {
            if (thing["action"].isSet())
                continue;
            MenuEntry &entry = add("do", thing, "name", "do");
            entry.once = onceOf(thing, thing["id"].textOr(m_stage["things"].stepTo(thing)));
            entry.spot = nearestSpot(thing["area"]);
        }
        for (const NodeRef spot : m_stage["spots"]) {
            if (!spot["do"].isSet())
                continue;
            MenuEntry &entry = add("do", spot, "name", "do");
            entry.once = onceOf(spot, spot.key());
            entry.spot = spot.key();
        }
        if (const NodeRef search = m_definition["encounters"]["search"]; search.isSet())
            add("search", {}, "search", m_compiler.text(search),
                m_compiler.script(search, [&encounters = m_location.encounters](Machine &machine) {
                    meetFoes(machine, encounters);
                }));
        for (const NodeRef exit : m_definition["exits"]) {
            add("exit", exit, exit["to"].text(),
                m_compiler.text(exit["label"], nameOfPlace(exit["to"])),
                m_compiler.script(exit["do"],
                                  travel(m_compiler, exit["to"], exit["at"], exit["facing"])));
        }
    }

    void addMap(const WorldMap &map)
    {
        for (const NodeRef point : map.points) {
            const NodeRef to = point["to"];
            m_location.points.push_back(
                {point.key(),
                 m_compiler.text(point["label"], to.isSet() ? nameOfPlace(to) : point.key()),
                 m_compiler.formula(point["when"]), m_compiler.text(point["locked"]),
                 travel(m_compiler, to, point["at_point"]),
                 m_compiler.model.locations.find(to.text()), m_compiler.script(point["do"]),
                 onceOf(point, point.key())});
        }
        for (std::size_t i = 0; i < map.roads.size(); ++i) {
            const NodeRef road = map.roads[i];
            m_location.roads.push_back({map.links[i].ends, m_compiler.formula(road["when"]),
                                        stepsOf(road), encountersOf(road["encounters"]),
                                        m_compiler.script(road["do"])});
        }
    }

    NodeRef m_definition;
    NodeRef m_stage;
    Location &m_location;
    Compiler &m_compiler;
};

} // namespace

void compileLocation(Compiler &compiler, Location &location, NodeRef)
{
    LocationCompiler(compiler, location).run();
}

Task travel(Compiler &compiler, NodeRef destination, NodeRef at, NodeRef facing)
{
    const Destination goal{compiler.model.locations.find(destination.text()), at.text(),
                           facingOf(facing.text())};
    if (goal.location == none)
        return destination.isSet() ? unknown("place", destination) : Task();
    return [goal, source = compiler.sourceOf(destination)](Machine &machine) {
        machine.setSource(source);
        moveTo(machine, goal);
    };
}

} // namespace lw::story::sim
