#include "abilities/sim/Arena.h"

#include "base/Spelling.h"
#include "document/Writers.h"

#include <numbers>

namespace lw::abilities {
namespace {

/// Passes on nothing but what is wrong.
struct Complaints final : Observer {
    void saw(const World &world, const Happening &happening) override
    {
        if (next && happening.kind >= Happening::Kind::Notice)
            next->saw(world, happening);
    }

    Observer *next = nullptr;
};

Result<Id> controllerCalled(std::string_view name, const Model &model)
{
    const Id id = model.controllers.find(name);
    return id != none || name.empty()
               ? Result<Id>(id)
               : failure("There is no controller called {}.{}", inQuotes(name),
                         didYouMean(nearestName(name, model.controllers.names())));
}

/// The one with most abilities bound to input, and then with most abilities.
Id likeliestPlayer(const Model &model)
{
    const auto score = [](const Named &controller) {
        const NodeRef grants = controller.at.value["GrantedAbilities"];
        return std::pair(
            std::ranges::count_if(grants, [](NodeRef grant) { return grant.has("InputID"); }),
            grants.size());
    };
    return model.controllers.size() == 0
               ? none
               : model.controllers.idOf(*std::ranges::max_element(model.controllers, {}, score));
}

struct Entrant {
    Written at;
    std::string name;
};

/// The player, and then the targets. Copies make up their number.
std::vector<Entrant> entrantsOf(const Model &model, Entrant first, Id hero, Id foe,
                                std::size_t targets)
{
    const auto entrant = [&model](Id id) {
        return Entrant{model.controllers[id].at, std::string(model.controllers[id].label())};
    };
    std::vector<Entrant> all{std::move(first)};
    if (foe != none)
        all.push_back(entrant(foe));
    for (Id id = 0; id < model.controllers.size(); ++id) {
        if (id != hero && id != foe)
            all.push_back(entrant(id));
    }
    if (all.size() == 1)
        all.push_back({hero == none ? all.front().at : model.controllers[hero].at, "Dummy"});
    constexpr std::size_t usual = 3;
    constexpr std::size_t mostByDefault = 8;
    const std::size_t count =
        1 + (targets > 0 ? targets : std::clamp(all.size() - 1, usual, mostByDefault));
    all.resize(count, Entrant(all[1]));
    TextMap<int> seen;
    for (Entrant &each : all) {
        if (const int number = ++seen[each.name]; number > 1)
            each.name += fmt::format(" {}", number);
    }
    return all;
}

} // namespace

Arena::Arena(std::shared_ptr<const Model> model, std::uint64_t seed)
    : world(*model, seed), controls(*model, player), m_model(std::move(model)),
      m_move(m_model->actions.find(m_model->settings()["move"].textOr("Move")))
{
    if (const NodeRef delay = m_model->settings()["event_delay"]; delay.kind() == Kind::Number)
        world.eventDelay = timeOf(finite(delay));
    if (const NodeRef frame = m_model->settings()["frame"]; frame.kind() == Kind::Number)
        world.frame = std::max(timeOf(finite(frame)), shortestPeriod);
}

Result<Arena> Arena::open(std::shared_ptr<const Model> source, const Cast &cast, Observer *observer)
{
    constexpr int mostTargets = 10'000;
    Arena arena(std::move(source), cast.seed);
    const Model &model = arena.model();
    const NodeRef settings = model.settings();
    const auto named =
        controllerCalled(cast.player.empty() ? settings["player"].text() : cast.player, model);
    const auto foe =
        controllerCalled(cast.target.empty() ? settings["target"].text() : cast.target, model);
    if (!named || !foe)
        return std::unexpected(named ? foe.error() : named.error());
    Id hero = *named == none ? likeliestPlayer(model) : *named;
    Written first = hero == none ? Written() : model.controllers[hero].at;
    if (cast.saved.kind() == Kind::Map) {
        const auto tree = Tree::parse(toJson(cast.saved), Format::Json);
        if (!tree)
            return failure("The controller cannot be read. {}", tree.error().message);
        arena.m_saved = *tree;
        first = {nullptr, arena.m_saved->root()};
        const Id same = model.controllers.find(first.value["OwnerActor"]["ActorID"].text());
        hero = same == none ? hero : same;
    }
    const Named who{std::string(first.value["OwnerActor"]["ActorID"].textOr("Player")), first};
    const auto entrants = entrantsOf(
        model, {first, std::string(who.label())}, hero, *foe,
        cast.targets > 0
            ? cast.targets
            : static_cast<std::size_t>(std::clamp(settings["targets"].integer(), 0, mostTargets)));

    Complaints complaints;
    complaints.next = observer;
    arena.world.observer = &complaints;
    std::map<const Entry *, std::shared_ptr<const Layout>> layouts;
    for (const auto &[at, name] : entrants) {
        auto &layout = layouts[&at.value.entry()];
        if (!layout)
            layout = std::make_shared<const Layout>(model, at.value ? definitionsOf(at.value, model)
                                                                    : allDefinitions(model));
        const Id added = arena.world.add(at.value, name, layout);
        arena.world.controllers[added].target = added == player ? 1 : player;
    }
    for (Id each = 0; each < entrants.size(); ++each)
        arena.world.restore(each, entrants[each].at);
    if (!first.value)
        arena.equipStandIn();
    arena.placeTargets();
    arena.world.observer = nullptr;
    return arena;
}

/// A pack without a controller is played by one that has every ability, and whatever tags those
/// need that nothing could give it.
void Arena::equipStandIn()
{
    for (const Ability &ability : model().abilities)
        world.grant(player, {ability.at, model().abilities.idOf(ability), none, 1, false});
    for (const Tag &tag : model().tags) {
        if (!tag.isGranted &&
            std::ranges::count(tag.uses, TagUse::Role::Needs, &TagUse::role) > 0 &&
            std::ranges::count(tag.uses, TagUse::Role::Blocks, &TagUse::role) == 0)
            world.grantTag(player, model().tags.idOf(tag));
    }
}

/// The third target stands out of reach, and so does each third after it.
void Arena::placeTargets()
{
    std::optional<double> shortest;
    for (const Ability &ability : model().abilities) {
        for (const Task &task : ability.tasks) {
            if (task.type == Task::Type::ApplyInRadius && task.radius > 0)
                shortest = std::min(shortest.value_or(task.radius), task.radius);
        }
    }
    m_reach = shortest.value_or(m_reach);
    constexpr std::array distances{0.55, -0.8, 1.4};
    constexpr std::array turns{0.0, 0.15, -0.1, 0.95, -0.55, 0.25, -1.0, 0.75, 3.1};
    for (Id who = 1; who < world.controllers.size(); ++who) {
        const double distance = distances.at((who - 1) % distances.size()) * m_reach;
        const std::size_t lap = (who - 1) / turns.size();
        const double turn =
            turns.at((who - 1) % turns.size()) + static_cast<double>(lap) * std::numbers::phi;
        world.controllers[who].x = distance * std::cos(turn);
        world.controllers[who].y = distance * std::sin(turn);
    }
}

Result<Id> Arena::whoIs(std::string_view name) const
{
    if (name == "player" || name == "target")
        return name == "player" ? player : target();
    Names names;
    for (const Controller &each : world.controllers) {
        if (each.name == name ||
            (!name.empty() && each.document["OwnerActor"]["ActorID"].text() == name) ||
            toIndex(name) == names.size())
            return names.size();
        names.push_back(each.name);
    }
    return failure("Nobody called {} is in the arena.{}", inQuotes(name),
                   didYouMean(nearestName(name, names)));
}

void Arena::walk(Time duration)
{
    const Vector way = m_move == none ? Vector() : controls.values()[m_move];
    const double stride = m_reach * secondsOf(duration) / std::max(lengthOf(way), 1.0);
    Controller &walker = world.controllers[player];
    walker.x = std::clamp(walker.x + way[0] * stride, -1.6 * m_reach, 1.6 * m_reach);
    walker.y = std::clamp(walker.y + way[1] * stride, -0.5 * m_reach, 0.5 * m_reach);
}

void Arena::advanceTo(Time time)
{
    constexpr std::uint64_t mostWork = 100'000'000;
    constexpr std::uint64_t workOfMoment = 4;
    const std::uint64_t before = world.applications();
    for (std::uint64_t moments = 0; world.now() < time; ++moments) {
        if (world.applications() - before + moments * workOfMoment * (controls.isAtRest() ? 1 : 8) >
            mostWork)
            return world.report({}, fmt::format("Too much happens in this time to play it at once, "
                                                "so the clock has stopped at {} s.",
                                                shown(secondsOf(world.now()))));
        const Time next =
            std::max(std::min({time, world.nextDue(), controls.nextDue()}), world.now());
        if (!controls.isAtRest())
            walk(next - world.now());
        world.runTo(next);
        if (!controls.isAtRest())
            controls.update(world);
    }
}

void Arena::catchUp()
{
    world.catchUp();
    if (!controls.isAtRest())
        controls.update(world);
}

} // namespace lw::abilities
