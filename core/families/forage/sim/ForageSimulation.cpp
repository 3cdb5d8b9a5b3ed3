#include "forage/sim/Session.h"
#include "playtest/Workbench.h"

#include <numeric>

namespace lw::forage {
namespace {

constexpr std::array<std::string_view, 4> directions{"north", "east", "south", "west"};

using ItemDeed = Result<> (*)(Game &, std::size_t, Events &);

constexpr auto itemDeeds =
    std::to_array<std::pair<std::string_view, ItemDeed>>({{"eat", eat},
                                                          {"read", read},
                                                          {"wear", wear},
                                                          {"take_off", takeOff},
                                                          {"drop", drop},
                                                          {"give", give}});

Square squareOf(const Value &pair)
{
    const auto coordinate = [&pair](std::string_view index) {
        return static_cast<int>(std::clamp(numberOf(pair[index], -1), -1.0, 1e6));
    };
    return {coordinate("0"), coordinate("1")};
}

/// The post that an action names: by its ID, or the nearest of a source that is there to be worked.
Result<std::size_t> postCalled(const Game &game, const std::string &id)
{
    const std::vector<Post> &posts = game.layout().posts;
    const auto rankOf = [&](std::size_t post) {
        return std::pair(!game.isPresent(post) || game.stateOf(post).readyAt > game.tick,
                         kingsDistance(game.player, posts[post].at));
    };
    std::size_t best = none;
    for (std::size_t i = 0; i < posts.size(); ++i) {
        if ((posts[i].id == id || game.sourceOf(i).id == id) &&
            (best == none || rankOf(i) < rankOf(best)))
            best = i;
    }
    return best == none ? failure("There is no node or dig spot called {}.", inQuotes(id))
                        : Result<std::size_t>(best);
}

Result<> stepTo(Session &session, Square to, Events &events)
{
    const auto signs = step(session.game, to, events);
    if (!signs)
        return std::unexpected(signs.error());
    constexpr Number shownFor = 3000;
    std::erase_if(session.signs, [&](const Sign &sign) {
        return std::abs(session.game.tick - sign.tick) > shownFor;
    });
    std::ranges::copy(*signs, std::back_inserter(session.signs));
    return {};
}

/// Sets out for a tile, to work at what stands there.
Result<> head(Session &session, const Value &arguments, Events &)
{
    const Game &game = session.game;
    const Square goal = squareOf(arguments);
    const auto post = static_cast<std::size_t>(game.layout().holders[goal]);
    const bool works = post != none && game.isPresent(post);
    const auto way = wayTo(game, goal, works ? 1 : 0);
    if (!way)
        return failure("There is no way there.");
    session.errand = {{way->begin(), way->end()}, works ? post : none};
    return {};
}

Result<> walk(Session &session, const Value &arguments, Events &events)
{
    const auto post = arguments.isCollection() ? Result<std::size_t>(none)
                                               : postCalled(session.game, arguments.text());
    if (!post)
        return std::unexpected(post.error());
    const auto way = *post == none ? wayTo(session.game, squareOf(arguments), 0)
                                   : wayTo(session.game, session.game.layout().posts[*post].at, 1);
    if (!way)
        return failure("There is no way there.");
    for (const Square square : *way)
        stepTo(session, square, events).value();
    return {};
}

Result<> takeStep(Session &session, const Value &arguments, Events &events)
{
    const auto *direction = std::ranges::find(directions, arguments.text());
    if (direction == directions.end())
        return failure("A step goes north, east, south or west.");
    session.errand = {};
    return stepTo(session,
                  session.game.player +
                      compass.at(static_cast<std::size_t>(direction - directions.begin())),
                  events);
}

/// With no node named, the first within reach that can be worked.
Result<> gather(Session &session, const Value &arguments, Events &events)
{
    const std::string &id = (arguments.kind() == Kind::Map ? arguments["node"] : arguments).text();
    const auto timing = static_cast<Number>(std::clamp(numberOf(arguments["timing"], 4), 0.0, 4.0));
    if (!id.empty()) {
        const auto post = postCalled(session.game, id);
        return post ? work(session.game, *post, timing, events) : std::unexpected(post.error());
    }
    Result<> done = failure("There is nothing within reach.");
    for (const Square square : Block{session.game.player, 1, 1}.grown(1)) {
        if (const auto post = static_cast<std::size_t>(session.game.layout().holders[square]);
            !done && post != none && session.game.isPresent(post))
            done = work(session.game, post, timing, events);
    }
    return done;
}

Result<> make(Session &session, const Value &arguments, Events &events)
{
    const std::vector<Source> &sources = session.game.world().sources;
    const auto recipe = std::ranges::find_if(sources, [&](const Source &each) {
        return each.kind == Source::Kind::Recipe && each.isSound && each.id == arguments.text();
    });
    return recipe == sources.end()
               ? failure("There is no sound recipe called {}.", inQuotes(arguments.text()))
               : craft(session.game, static_cast<std::size_t>(recipe - sources.begin()), events);
}

Result<> watch(Session &session, const Value &arguments, Events &)
{
    const std::vector<Reaction> &reactions = session.game.world().reactions;
    const auto found = std::ranges::find(reactions, arguments.text(), [](const Reaction &each) {
        return "reaction:" + each.record->id;
    });
    if (found == reactions.end())
        return failure("There is no sound {}.", inQuotes(arguments.text()));
    session.watched = static_cast<std::size_t>(found - reactions.begin());
    return {};
}

Result<> inspect(Session &session, const Value &arguments, Events &)
{
    session.inspected =
        arguments.isCollection() ? std::optional(squareOf(arguments)) : std::nullopt;
    return {};
}

Result<> rest(Session &session, const Value &arguments, Events &)
{
    session.game.tick += static_cast<Number>(std::clamp(numberOf(arguments, 1), 0.0, 24.0)) *
                         session.game.world().params.dayLength / 24;
    return {};
}

constexpr auto verbs =
    std::to_array<std::pair<std::string_view, Result<> (*)(Session &, const Value &, Events &)>>({
        {"step", takeStep},
        {"walk", walk},
        {"head", head},
        {"gather", gather},
        {"dig", gather},
        {"craft", make},
        {"rest", rest},
        {"show", watch},
        {"inspect", inspect},
        {"set", [](Session &session, const Value &state,
                   Events &) { return setState(session.game, state); }},
    });

Result<> perform(Session &session, std::string_view verb, const Value &arguments, Events &events)
{
    for (const auto &[name, deed] : verbs) {
        if (name == verb)
            return deed(session, arguments, events);
    }
    for (const std::size_t item = session.game.world().itemCalled(arguments.text());
         const auto &[name, deed] : itemDeeds) {
        if (name == verb)
            return item == none ? failure("There is no item called {}.", inQuotes(arguments.text()))
                                : deed(session.game, item, events);
    }
    return failure("This game has no action {}.", inQuotes(verb));
}

class ForageSimulation final : public Workbench {
public:
    ForageSimulation(Session session, bool isScripted)
        : Workbench(isScripted), m_session(std::move(session))
    {
    }

    std::unique_ptr<Simulation> clone() const override
    {
        return std::make_unique<ForageSimulation>(*this);
    }

    void begin(Events &events) override
    {
        if (game().layout().land.isStandIn)
            events.push_back({tick(), "notice",
                              Value::map({{"text", "There is no map, so this is a stand-in."}})});
    }

    std::vector<Action> actions() const override
    {
        std::vector<Action> offered;
        const auto offer = [&](std::string_view verb, const Value &arguments, std::string label,
                               std::uint32_t weight) {
            Session trial = m_session;
            if (Events ignored; verb == "walk" || forage::perform(trial, verb, arguments, ignored))
                offered.push_back({.verb = std::string(verb),
                                   .arguments = arguments,
                                   .label = std::move(label),
                                   .index = offered.size(),
                                   .weight = weight});
        };
        for (const std::size_t post : postsNear()) {
            const std::string_view deed =
                game().sourceOf(post).kind == Source::Kind::Dig ? "dig" : "gather";
            const std::string_view verb =
                kingsDistance(game().player, game().layout().posts[post].at) > 1 ? "walk" : deed;
            offer(verb, game().layout().posts[post].id,
                  fmt::format("{} {}", verb == "walk" ? "Walk to" : capitalised(deed),
                              nameOfPost(game(), post)),
                  verb == "walk" ? 2 : 30);
        }
        for (const std::size_t recipe : recipesAtHand(game()))
            offer("craft", game().world().sources[recipe].id,
                  fmt::format("Craft {}", game().world().sources[recipe].record->label()), 20);
        for (const std::size_t item : game().character.bag | std::views::keys) {
            for (const std::string_view verb : {"eat", "read", "wear", "take_off", "drop"})
                offer(verb, game().world().items[item].record->id,
                      fmt::format("{} {}", capitalised(replaced(verb, "_", " ")),
                                  game().world().nameOf(item)),
                      1);
        }
        offer("rest", 1, "Rest for an hour", 3);
        return offered;
    }

    void advance(std::uint64_t milliseconds, Events &events) override
    {
        Session::Errand &errand = m_session.errand;
        const auto time =
            static_cast<Number>(std::min<std::uint64_t>(milliseconds, 1'000'000'000'000));
        errand.timeSaved += time;
        const auto stepTime = [this] {
            return game().world().params.stepTimes.at(game().character.pace());
        };
        for (; !errand.way.empty() && errand.timeSaved >= stepTime(); errand.way.pop_front()) {
            errand.timeSaved -= stepTime();
            stepTo(m_session, errand.way.front(), events).value();
        }
        if (!errand.way.empty())
            return;
        if (const std::size_t post = std::exchange(errand.post, none); post != none)
            attempt("gather", events, [&] { return work(m_session.game, post, 4, events); });
        m_session.game.tick = std::min<Number>(game().tick + std::exchange(errand.timeSaved, 0),
                                               1'000'000'000'000'000);
    }

    Result<> force(std::string_view roll, const Value &outcome, Events &events) override
    {
        return roll == "weather" ? setState(m_session.game, Value::map({{"weather", outcome}}))
                                 : Simulation::force(roll, outcome, events);
    }

    std::uint64_t tick() const override { return eventTick(game()); }
    Outcome outcome() const override { return Outcome::Playing; }

    std::vector<StateEntry> state() const override
    {
        const Character &character = game().character;
        std::vector<StateEntry> entries{
            {"World", "Day", std::to_string(game().clock().day())},
            {"World", "Hour", std::to_string(game().clock().hour())},
            {"World", "Weather", std::string(game().weatherAt(game().player))},
            {"Character", "Health",
             fmt::format("{} of {}", character.health, character.healthCap())},
            {"Character", "Load", fmt::format("{} of {}", character.load(), character.loadLimit())},
            {"Character", "Places",
             fmt::format("{} of {}", character.places(), character.capacity())}};
        for (const auto &[item, units] : character.bag)
            entries.push_back(
                {"Bag", std::string(game().world().nameOf(item)),
                 fmt::format("{}{}", units, contains(character.worn, item) ? ", worn" : "")});
        return entries;
    }

    Value screen() const override { return screenOf(m_session); }
    std::string sketch() const override { return sketchOf(game()); }

    std::optional<Origin> origin() const override
    {
        const auto post = static_cast<std::size_t>(
            game().layout().holders[m_session.inspected.value_or(Square{-1, -1})]);
        const Record *record = post != none ? game().sourceOf(post).record
                               : m_session.watched != none
                                   ? game().world().reactions[m_session.watched].record
                                   : game().world().map;
        return record ? std::optional(originOf(*record)) : std::nullopt;
    }

    Result<std::string> evaluate(std::string_view expression) const override
    {
        return evaluateIn(game(), expression);
    }

private:
    const Game &game() const { return m_session.game; }

    Result<> perform(std::string_view verb, const Value &arguments, Events &events) override
    {
        return forage::perform(m_session, verb, arguments, events);
    }

    bool isQuiet(std::string_view verb) const override
    {
        return isOneOf(verb, {"inspect", "set", "head", "step"});
    }

    void conclude(std::string_view, std::span<const Event> outcome) override
    {
        m_session.message = outcome.empty() ? "" : describe(outcome.back());
    }

    /// What is within reach, and the nearest of each other source that is there to be worked.
    std::vector<std::size_t> postsNear() const
    {
        constexpr std::size_t mostOffered = 16;
        const std::vector<Post> &posts = game().layout().posts;
        std::vector<std::size_t> near(posts.size());
        std::iota(near.begin(), near.end(), 0);
        const auto distanceTo = [&](std::size_t post) {
            return kingsDistance(game().player, posts[post].at);
        };
        std::ranges::stable_sort(near, {}, distanceTo);
        std::set<std::size_t> sources;
        std::erase_if(near, [&](std::size_t post) {
            return sources.size() == mostOffered || game().stateOf(post).readyAt > game().tick ||
                   !game().isPresent(post) ||
                   (!sources.insert(posts[post].source).second && distanceTo(post) > 1);
        });
        return near;
    }

    Session m_session;
};

/// Stands the player just out of the way of what play starts from.
Result<> startFrom(Session &session, const PlayOptions &options)
{
    Game &game = session.game;
    Events ignored;
    if (options.fromKind == "item")
        return perform(session, "give", options.fromId, ignored);
    std::optional<Square> place;
    if (options.fromKind == "reaction") {
        if (auto found = watch(session, "reaction:" + options.fromId, ignored); !found)
            return found;
        const std::vector<Anchor> anchors =
            game.layout().anchorsOf(game.world(), game.world().reactions[session.watched]);
        if (!anchors.empty())
            place = std::ranges::min(anchors, {}, [&](Anchor anchor) {
                        return kingsDistance(anchor.at, game.player);
                    }).at;
    } else if (const auto post = postCalled(game, options.fromId)) {
        place = game.layout().posts[*post].at;
    }
    if (const auto way = place ? wayTo(game, *place, 2) : std::nullopt; way && !way->empty())
        game.player = way->back();
    session.inspected = place;
    return {};
}

} // namespace

Result<std::unique_ptr<Simulation>> startSimulation(const PartAnalysis &part,
                                                    const PlayOptions &options)
{
    Session session{Game(surveyOf(part), options.seed)};
    Result<> ready = options.fromKind.empty() ? Result<>() : startFrom(session, options);
    if (ready)
        ready = setState(session.game, options.state);
    if (!ready)
        return std::unexpected(ready.error());
    return std::make_unique<ForageSimulation>(std::move(session), options.isScripted);
}

} // namespace lw::forage
