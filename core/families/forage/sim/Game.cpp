#include "forage/sim/Game.h"

#include "base/Duration.h"

namespace lw::forage {
namespace {

/// One condition at one anchor.
struct Trial {
    const Game &game;
    const Reaction &reaction;
    NodeRef condition;
    Anchor anchor;
    bool explains;

    template<typename... Arguments>
    Verdict verdict(bool holds, fmt::format_string<Arguments...> format,
                    Arguments &&...arguments) const
    {
        return {holds, explains ? fmt::format(format, std::forward<Arguments>(arguments)...) : ""};
    }

    Verdict byTheClock(bool holds) const
    {
        return verdict(holds, "it is {:02}:{:02}", game.clock().hour(), game.clock().minute() % 60);
    }
    Number distance() const { return kingsDistance(game.player, anchor.at); }
};

Verdict readyFor(const Trial &trial)
{
    const Number since = trial.game.tick - trial.game.stateOf(trial.anchor.post).readyAt;
    return trial.verdict(trial.anchor.post != none && since >= wholeOf(trial.condition),
                         "ready {} {}", since < 0 ? "in" : "for",
                         trial.explains ? durationInWords(std::abs(since) / 1000 * 1000) : "");
}

Verdict unseen(const Trial &trial)
{
    const Game &game = trial.game;
    const std::size_t post = trial.anchor.post;
    if (post == none || game.sourceOf(post).kind != Source::Kind::Dig || !game.isOpen(post) ||
        game.stateOf(post).readyAt > game.tick)
        return trial.verdict(false, "there is nothing to find");
    return trial.verdict(trial.distance() > game.character.reach(), "{} away, and senses reach {}",
                         trial.distance(), game.character.reach());
}

Verdict chance(const Trial &trial)
{
    const Number rolled = trial.game.dice.roll(trial.reaction.record->id + "@" +
                                                   trial.game.layout().idOf(trial.anchor),
                                               trial.game.clock().day());
    return trial.verdict(rolled < 100 * wholeOf(trial.condition), "today's draw is {:.2f}",
                         static_cast<double>(rolled) / 100);
}

Verdict onTag(const Trial &trial)
{
    const Tag tag = trial.game.layout().land.tiles[trial.anchor.at].tag;
    return trial.verdict(tag == tagCalled(trial.condition.text()), "it is {}",
                         tag < tagNames.size() ? tagNames.at(tag) : "untagged");
}

Verdict weather(const Trial &trial)
{
    const std::string_view sky = trial.game.weatherAt(trial.anchor.at);
    return trial.verdict(sky == trial.condition.text(), "today is {}", sky);
}

constexpr auto conditions = std::to_array<std::pair<std::string_view, Verdict (*)(const Trial &)>>({
    {"hours",
     [](const Trial &trial) {
         return trial.byTheClock(holdsHour(trial.condition, trial.game.clock().hour()));
     }},
    {"night",
     [](const Trial &trial) {
         return trial.byTheClock(trial.game.clock().isNight() == trial.condition.isTrue());
     }},
    {"player_within",
     [](const Trial &trial) {
         return trial.verdict(trial.distance() <= wholeOf(trial.condition), "{} away",
                              trial.distance());
     }},
    {"ready_for_ms", readyFor},
    {"on_tag", onTag},
    {"unseen", unseen},
    {"chance_pct", chance},
    {"weather", weather},
});

} // namespace

Game::Game(std::shared_ptr<const Survey> surveyed, std::uint64_t seed)
    : survey(std::move(surveyed)), dice{seed, world().index->settings()["draw"].text() == "A"},
      player(layout().land.spawn), character(world())
{
}

PostState Game::stateOf(std::size_t post) const
{
    const auto found = posts.find(post);
    return found == posts.end() ? PostState() : found->second;
}

std::string_view Game::weatherAt(Square square) const
{
    return forcedWeather.empty() ? dice.weather(layout().land.regionAt(square), clock().day())
                                 : forcedWeather;
}

Verdict Game::judge(const Reaction &reaction, NodeRef condition, Anchor anchor, bool explains) const
{
    for (const auto &[key, test] : conditions) {
        if (key == condition.key())
            return test({*this, reaction, condition, anchor, explains});
    }
    return {false, "this condition is not known here"};
}

bool Game::holds(const Reaction &reaction, Anchor anchor) const
{
    return std::ranges::all_of(
        reaction.when, [&](NodeRef condition) { return judge(reaction, condition, anchor).holds; });
}

bool Game::isPresent(std::size_t index) const
{
    const Post &post = layout().posts[index];
    return post.reaction == none ||
           (stateOf(index).readyAt <= tick &&
            holds(world().reactions[post.reaction], {layout().posts[post.parent].at, post.parent}));
}

bool Game::isOpen(std::size_t post) const
{
    const Source &source = sourceOf(post);
    return !source.isGift() ||
           (source.body["pocket"].text() == character.pocket && stateOf(post).draws == 0);
}

bool Game::isWalkable(Square square) const
{
    const int post = layout().holders[square];
    return !layout().land.tiles[square].isSolid &&
           (post < 0 || !sourceOf(static_cast<std::size_t>(post)).body["solid"].isTrue());
}

Number Game::waitOf(std::size_t post) const
{
    // Thirty waits of 2000 would overflow, and nothing brings that back under the limit.
    constexpr Number beyondReturn = Number{1} << 50;
    Number wait = 1000;
    for (const Reaction &reaction : world().reactions) {
        if (reaction.then["wait"] && reaction.hangsOn(sourceOf(post)) &&
            holds(reaction, {layout().posts[post].at, post}))
            wait = std::min(wait * wholeOf(reaction.then["wait"]) / 1000, beyondReturn);
    }
    return std::clamp<Number>(wait, 500, 2000);
}

std::vector<Sign> Game::signsAfter(Square from) const
{
    constexpr std::size_t mostSigns = 3;
    std::vector<Sign> signs;
    for (std::size_t i = 0; i < world().reactions.size(); ++i) {
        const Reaction &reaction = world().reactions[i];
        const auto radius = static_cast<int>(wholeOf(reaction.when["player_within"], 8));
        const Number spread = wholeOf(reaction.then["spread"]);
        for (const Anchor anchor :
             reaction.then["cue"]
                 ? layout().anchorsOf(world(), reaction, Block{player, 1, 1}.grown(radius))
                 : std::vector<Anchor>()) {
            if (kingsDistance(from, anchor.at) <= radius || !holds(reaction, anchor))
                continue;
            const Number side = 2 * spread + 1;
            const Number rolled =
                dice.roll(fmt::format("{}@{}#spread", reaction.record->id, layout().idOf(anchor)),
                          clock().day());
            signs.push_back({i, anchor,
                             anchor.at + Square{static_cast<int>(rolled % side - spread),
                                                static_cast<int>(rolled / side % side - spread)},
                             tick});
        }
    }
    std::ranges::sort(signs, {}, [this](const Sign &sign) {
        return std::tuple(kingsDistance(player, sign.anchor.at), sign.reaction,
                          layout().idOf(sign.anchor));
    });
    signs.resize(std::min(signs.size(), mostSigns));
    return signs;
}

std::vector<std::array<double, 24>> outlookOf(Game game, const Reaction &reaction,
                                              std::span<const Anchor> anchors, Number firstDay,
                                              Number days)
{
    const auto passes = [&](Anchor anchor, std::initializer_list<std::string_view> keys) {
        return std::ranges::all_of(keys, [&](std::string_view key) {
            return !reaction.when[key] || game.judge(reaction, reaction.when[key], anchor).holds;
        });
    };
    std::vector<std::array<double, 24>> outlook;
    for (Number day = firstDay; day < firstDay + days; ++day) {
        game.tick = game.clock().tickAt(day, 12);
        const auto count = std::ranges::count_if(anchors, [&](Anchor anchor) {
            return passes(anchor, {"on_tag", "weather", "chance_pct"});
        });
        for (Number hour = 12; double &share : outlook.emplace_back()) {
            game.tick = game.clock().tickAt(day, hour++);
            share = count > 0 && passes({}, {"hours", "night"})
                        ? static_cast<double>(count) / static_cast<double>(anchors.size())
                        : 0;
        }
    }
    return outlook;
}

std::vector<Anchor> sampleOf(std::vector<Anchor> anchors, std::size_t most)
{
    for (std::size_t i = 0; i < most && anchors.size() > most; ++i)
        anchors[i] = anchors[i * anchors.size() / most];
    anchors.resize(std::min(anchors.size(), most));
    return anchors;
}

} // namespace lw::forage
