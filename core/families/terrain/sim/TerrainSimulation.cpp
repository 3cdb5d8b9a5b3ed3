#include "geometry/Flood.h"
#include "playtest/Workbench.h"
#include "project/Written.h"
#include "terrain/checks/Checks.h"
#include "terrain/sim/Session.h"

namespace lw::terrain {
namespace {

class TerrainSimulation final : public Workbench {
public:
    TerrainSimulation(Session session, Names warnings, bool isScripted)
        : Workbench(isScripted), m_session(std::move(session)), m_warnings(std::move(warnings))
    {
    }

    std::unique_ptr<Simulation> clone() const override
    {
        return std::make_unique<TerrainSimulation>(*this);
    }

    void begin(Events &events) override
    {
        events.push_back(
            {0, "notice",
             Value::map(
                 {{"text", fmt::format("{}. The components are the game's. Rounds, sight, sound, "
                                       "creatures and floors are Lorewright's stand-in.",
                                       m_session.title)}})});
        for (const std::string &warning : std::exchange(m_warnings, {}))
            events.push_back({0, "warning", Value::map({{"text", "Warning: " + warning}})});
    }

    std::vector<Action> actions() const override
    {
        std::vector<Action> offered;
        if (game().isOver())
            return offered;
        const auto offer = [&](std::string verb, Value arguments, std::string label,
                               std::uint32_t weight, std::string_view key = {}) {
            offered.push_back({.verb = std::move(verb),
                               .arguments = std::move(arguments),
                               .label = std::move(label),
                               .index = offered.size(),
                               .weight = weight,
                               .shortcut = std::string(key)});
        };
        const Square here = game().player().at;
        for (std::size_t i = 0; i < directions.size(); ++i) {
            if (const Square to = here + kingsMoves.at(i); game().mayStep(to))
                offer("move", directions.at(i),
                      fmt::format("{} {}", game().level.actorAt(to) ? "Attack" : "Move",
                                  directions.at(i)),
                      game().level.actorAt(to) ? 40 : 8, shortDirections.at(i));
        }
        for (std::size_t i = 0; i <= directions.size(); ++i) {
            const std::string_view where = i < directions.size() ? directions.at(i) : "here";
            if (const auto owner =
                    game().usableAt(i < directions.size() ? here + kingsMoves.at(i) : here))
                offer("interact", where, fmt::format("Use {}, {}", owner->sort->name, where), 30);
        }
        for (const Sort *device : game().model->declared(Layer::Device)) {
            if (game().mayPlace(*device, here))
                offer("place", device->id, fmt::format("Place {}", device->name), 1);
        }
        const std::vector<Square> seen = nearestFirst();
        for (const Interaction &interaction : game().model->interactions) {
            if (const auto owner = firstWith(interaction.component, seen))
                offer("cast",
                      Value::map({{"at", Value::list({owner->at.x, owner->at.y})},
                                  {"elements", Value::list({interaction.element})}}),
                      fmt::format("Cast {} at {}", interaction.element, owner->sort->name), 3);
        }
        offer("wait", {}, "Wait", 3, ".");
        return offered;
    }

    void advance(std::uint64_t, Events &) override {}
    std::uint64_t tick() const override { return static_cast<std::uint64_t>(game().round); }
    Outcome outcome() const override { return game().isOver() ? Outcome::Over : Outcome::Playing; }

    std::vector<StateEntry> state() const override
    {
        constexpr std::size_t mostCreatures = 8;
        const Actor &player = game().player();
        std::vector<StateEntry> entries{
            {"Player", "Round", std::to_string(game().round)},
            {"Player", "Cell", fmt::format("{}, {}", player.at.x, player.at.y)},
            {"Player", "Health", std::to_string(player.hp), "hp"}};
        for (const Status &status : player.statuses)
            entries.push_back(
                {"Player", capitalised(status.name), std::to_string(status.turns),
                 contains(simulatedStatuses(), status.name) ? std::string(status.name) : ""});
        for (const std::size_t most = entries.size() + mostCreatures;
             const Square cell : nearestFirst()) {
            if (const auto index = game().level.actorAt(cell); index > 0U && entries.size() < most)
                entries.push_back({"Creatures in sight", game().level.actors[*index].sort->name,
                                   conditionOf(game().level.actors[*index])});
        }
        return entries;
    }

    std::vector<StateEntry> additions() const override
    {
        std::vector<StateEntry> statuses;
        for (const std::string &status : simulatedStatuses()) {
            if (!game().player().holds(status))
                statuses.push_back({"Player", capitalised(status), "3", status});
        }
        return statuses;
    }

    Value screen() const override { return screenOf(m_session); }
    std::string sketch() const override { return sketchOf(game()); }

    std::optional<Origin> origin() const override
    {
        const Record *record = game().model->doors.world;
        for (const Occupant &occupant :
             game().level.occupantsAt(m_session.pointed.value_or(game().player().at)) |
                 std::views::reverse)
            record = occupant.sort->record ? occupant.sort->record : record;
        return record ? std::optional(originOf(Written{record->outline, record->value}))
                      : std::nullopt;
    }

    Result<std::string> evaluate(std::string_view expression) const override
    {
        return evaluateIn(m_session, expression);
    }

private:
    const Game &game() const { return m_session.game; }

    Result<> perform(std::string_view verb, const Value &arguments, Events &events) override
    {
        return terrain::perform(m_session, verb, arguments, events);
    }

    bool isQuiet(std::string_view verb) const override
    {
        return isOneOf(verb, {"look", "open", "choose", "click", "move", "set"});
    }

    void conclude(std::string_view verb, std::span<const Event> outcome) override
    {
        constexpr std::ptrdiff_t mostRecent = 30;
        Events &recent = m_session.recent;
        if (verb == "look" || verb == "open")
            return;
        if (verb == "move")
            m_session.pointed.reset();
        m_session.refusal.clear();
        for (const Event &event : outcome.last(std::min<std::size_t>(outcome.size(), mostRecent))) {
            if (event.kind == "refused")
                m_session.refusal = describe(event);
            else
                recent.push_back(event);
        }
        recent.erase(recent.begin(), recent.end() - std::min(mostRecent, std::ssize(recent)));
    }

    /// The cells that the player sees.
    std::vector<Square> nearestFirst() const
    {
        const Actor &player = game().player();
        std::vector<Square> cells = game().level.inSightOf(player.at, player.sort->sight);
        std::ranges::stable_sort(cells, {},
                                 [&player](Square cell) { return kingsDistance(cell, player.at); });
        return cells;
    }

    std::optional<Occupant> firstWith(std::string_view component,
                                      const std::vector<Square> &cells) const
    {
        for (const Square cell : cells) {
            for (const Occupant &occupant : game().level.occupantsAt(cell)) {
                if (occupant.sort->has(component))
                    return occupant;
            }
        }
        return std::nullopt;
    }

    Session m_session;
    Names m_warnings; ///< Until they are told.
};

} // namespace

Result<std::unique_ptr<Simulation>> startSimulation(const PartAnalysis &part,
                                                    const PlayOptions &options)
{
    const auto playable = playableModelOf(part);
    if (!playable)
        return std::unexpected(playable.error());
    const SharedModel &model = *playable;
    const Record *record = model->index->find(options.fromKind, options.fromId);
    if (!record && !options.fromKind.empty())
        return failure("Play cannot start from {}.",
                       inQuotes(options.fromKind + ":" + options.fromId));
    // A state that says where to be comes before a record to start from.
    const bool isPlaced =
        options.state["map"].kind() != Kind::Null || options.state["floor"].kind() != Kind::Null;
    Result<Session> session = record && !isPlaced ? trying(model, options.seed, *record)
                                                  : inState(model, options.seed, options.state);
    if (!session)
        return std::unexpected(session.error());
    if (Events ignored; record && !isPlaced) {
        if (const Result<> set = perform(*session, "set", options.state, ignored); !set)
            return std::unexpected(set.error());
    }
    return std::make_unique<TerrainSimulation>(std::move(*session), badValuesIn(part),
                                               options.isScripted);
}

} // namespace lw::terrain
