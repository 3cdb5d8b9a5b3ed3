// Compiles a place: its menu, and the journeys across its map.

#include "story/scenes/WorldMap.h"
#include "story/sim/Compiler.h"
#include "story/sim/Field.h"

namespace lw::story {
namespace {

class LocationCompiler {
public:
    LocationCompiler(NodeRef definition, Location &location, Compiler &compiler)
        : m_definition(definition), m_stage(definition["stage"]), m_location(location),
          m_compiler(compiler), m_id(compiler.model().locationIds.find(location.id))
    {
    }

    void run()
    {
        m_location.source = {m_compiler.sourceOf(m_definition).file, m_definition.keySpan().begin};
        m_location.area = m_compiler.text(m_definition["area"]);
        m_location.description = m_compiler.text(m_definition["desc"]);
        m_location.background = m_definition["map"]["picture"].textOr(
            mainField(m_definition["background"], "file").text());
        m_location.outfit = m_definition["outfit"].text();
        m_location.onEnter = m_compiler.script(m_definition["on_enter"]);
        m_location.encounters = encountersOf(m_definition);
        m_location.isDungeon = m_definition.has("dungeon");
        m_location.isCampaign =
            m_compiler.model().game["campaign"]["location"].text() == m_location.id;
        if (m_definition["talk_on_enter"].isTrue())
            m_location.talkTurn = m_compiler.variable("var.talk_turn_" + m_location.id);

        const NodeRef spots = m_stage ? m_stage["spots"] : m_definition["map"]["points"];
        m_location.spots = spots.keys();
        m_location.startSpot = startOf(spots).key();
        addEntries();
        std::ranges::for_each(m_definition["map"]["points"],
                              [this](NodeRef point) { addPoint(point); });
        std::ranges::for_each(m_definition["map"]["roads"],
                              [this](NodeRef road) { addRoad(road); });
    }

private:
    Encounters encountersOf(NodeRef owner)
    {
        return {m_compiler.formula(owner["encounters"]["rate"]),
                m_compiler.sourceOf(owner["encounters"])};
    }

    std::string_view nameOfPlace(NodeRef id) const
    {
        return m_compiler.record("location", id.text())["name"].textOr(id.text());
    }

    Id onceOf(NodeRef owner, std::string_view id)
    {
        return m_compiler.once(owner, fmt::format("{}/{}", m_location.id, id));
    }

    std::string nearestSpot(NodeRef point) const
    {
        if (!point || m_stage["spots"].size() == 0)
            return {};
        const auto distanceTo = [point](NodeRef spot) {
            return distance(pointOf(spot["at"]), pointOf(point));
        };
        return std::string(std::ranges::min(m_stage["spots"], {}, distanceTo).key());
    }

    /// The entry of one of the stage's lists whose `key` is `id`.
    NodeRef staged(std::string_view list, std::string_view key, NodeRef id) const
    {
        const auto found = std::ranges::find(m_stage[list], id.text(),
                                             [key](NodeRef each) { return each[key].text(); });
        return id.isSet() && found != m_stage[list].end() ? *found : NodeRef();
    }

    MenuEntry &add(std::string_view kind, NodeRef entry, Text label, Id script)
    {
        return m_location.entries.emplace_back(
            kind, std::move(label), m_compiler.formula(entry["when"]),
            m_compiler.formula(entry["new"]), m_compiler.formula(entry["mark"]), script);
    }

    void addEntries()
    {
        for (const NodeRef person : m_definition["people"]) {
            const NodeRef figure = staged("people", "id", person["id"]);
            add("talk", person, m_compiler.text(person["name"], person["id"].text()),
                m_compiler.script(person["talk"]))
                .spot = nearestSpot(figure["at"] ? figure["at"] : figure["path"].at(0));
        }
        for (const NodeRef action : m_definition["actions"]) {
            add("do", action, m_compiler.text(action["label"], action["id"].text()),
                m_compiler.script(action["do"]))
                .spot = nearestSpot(staged("things", "action", action["id"])["area"].at(0));
        }
        for (const NodeRef thing : m_stage["things"]) {
            if (thing["action"].isSet())
                continue;
            MenuEntry &entry = add("do", thing, m_compiler.text(thing["name"], thing["id"].text()),
                                   m_compiler.script(thing["do"]));
            entry.once = onceOf(thing, thing["id"].textOr(m_stage["things"].stepTo(thing)));
            entry.spot = nearestSpot(thing["area"].at(0));
        }
        for (const NodeRef spot : m_stage["spots"]) {
            if (!spot["do"].isSet())
                continue;
            MenuEntry &entry = add("do", spot, m_compiler.text(spot["name"], spot.key()),
                                   m_compiler.script(spot["do"]));
            entry.once = onceOf(spot, spot.key());
            entry.spot = spot.key();
        }
        if (const NodeRef search = m_definition["encounters"]["search"]; search.isSet())
            add("search", {}, m_compiler.text(search),
                m_compiler.scriptOf([](Machine &machine) { reportBattle(machine, ""); }, search));
        for (const NodeRef exit : m_definition["exits"]) {
            add("exit", exit, m_compiler.text(exit["label"], nameOfPlace(exit["to"])),
                m_compiler.script(exit["do"], exit["to"].isSet()
                                                  ? travel(exit["to"], exit["at"], m_compiler)
                                                  : Effect()));
        }
    }

    /// A part of a journey, which is dropped if something on the way has taken the party elsewhere.
    Id leg(NodeRef source, Effect effect)
    {
        return m_compiler.scriptOf(
            [map = m_id, effect = std::move(effect)](Machine &machine) {
                if (machine.state.location == map)
                    effect(machine);
            },
            source);
    }

    void addPoint(NodeRef definition)
    {
        const NodeRef to = definition["to"];
        MapPoint point{
            std::string(definition.key()),
            m_compiler.text(definition["label"], to.isSet() ? nameOfPlace(to) : definition.key()),
            m_compiler.formula(definition["when"]),
            m_compiler.text(definition["locked"]),
            m_compiler.model().locationIds.find(to.text()),
            m_compiler.script(definition["do"]),
            onceOf(definition, definition.key())};
        const Id onward =
            to.isSet() ? leg(to, travel(to, definition["at_point"], m_compiler)) : none;
        point.goal =
            leg(definition, [onward, script = point.script, once = point.once](Machine &machine) {
                machine.push(onward);
                if (!machine.isSpent(once))
                    machine.push(script);
                machine.spend(once);
            });
        m_location.points.push_back(std::move(point));
    }

    void addRoad(NodeRef definition)
    {
        Road road{{}, {}, m_compiler.formula(definition["when"]), stepsOf(definition)};
        const Id commands = m_compiler.script(definition["do"]);
        for (const std::size_t end : {0U, 1U}) {
            const std::string_view id = definition["between"].at(end).text();
            road.ends.at(end) =
                static_cast<Id>(std::ranges::find(m_location.points, id, &MapPoint::id) -
                                m_location.points.begin());
            if (road.ends.at(end) == m_location.points.size())
                return;
            const Id stand = leg(definition, [id](Machine &machine) { machine.state.spot = id; });
            road.walks.at(end) =
                leg(definition, [=, steps = road.steps,
                                 encounters = encountersOf(definition)](Machine &machine) {
                    machine.state.steps += steps;
                    rollEncounters(machine, encounters, steps);
                    machine.push(stand);
                    machine.push(commands);
                });
        }
        m_location.roads.push_back(std::move(road));
    }

    NodeRef m_definition;
    NodeRef m_stage;
    Location &m_location;
    Compiler &m_compiler;
    Id m_id;
};

} // namespace

void compileLocation(NodeRef definition, Location &location, Compiler &compiler)
{
    LocationCompiler(definition, location, compiler).run();
}

} // namespace lw::story
