#include "forage/model/Economy.h"

#include "base/Cycles.h"

#include <bit>

namespace lw::forage {
namespace {

__extension__ using Wide = __int128;

Number capped(Wide amount) { return static_cast<Number>(std::min<Wide>(amount, greatestValue)); }

bool counts(const Source &source) { return source.isSound && !source.isGift(); }

Number effortOf(const World &world, const Source &source)
{
    Number tier = 1;
    for (const Source::Output &output : source.outputs)
        tier = std::max(tier, world.items[output.item].tier);
    const Number step = source.kind == Source::Kind::Recipe ? 2
                        : source.kind == Source::Kind::Dig  ? 1
                                                            : 0;
    return world.params.effort.at(static_cast<std::size_t>(std::min<Number>(step + tier - 1, 3)));
}

/// Sweeps the sources until no value falls, taking up only those whose inputs have changed.
class Valuer {
public:
    Valuer(const World &world, Economy &economy)
        : m_world(world), m_economy(economy), m_users(world.items.size()),
          m_isStopped(world.sources.size())
    {
        for (std::size_t i = 0; i < world.sources.size(); ++i) {
            for (const Source::Input &input : world.sources[i].inputs) {
                if (input.item != none)
                    m_users[world.items[input.item].plain].push_back(i);
            }
            if (counts(world.sources[i]))
                m_due.insert(m_due.end(), i);
        }
    }

    void run()
    {
        // A loop shows as soon as it has gone round once, so looking ever more seldom finds each.
        for (std::size_t sweep = 1; !m_due.empty(); ++sweep) {
            for (auto next = m_due.begin(); next != m_due.end();) {
                const std::size_t source = m_due.extract(next).value();
                offer(source);
                next = m_due.upper_bound(source);
            }
            if (std::has_single_bit(sweep) || m_due.empty())
                stopLoops();
        }
    }

private:
    Worth &worthOf(std::size_t item) { return m_economy.worths[m_world.items[item].plain]; }

    void offer(std::size_t index)
    {
        const Source &source = m_world.sources[index];
        Wide cost = Wide{effortOf(m_world, source)} * source["active_ms"] +
                    Wide{1000} * Economy::bonusOf(m_world, source);
        for (const Source::Input &input : source.inputs) {
            if (input.item == none || !worthOf(input.item).value)
                return;
            cost += Wide{1000} * input.count * *worthOf(input.item).value;
        }
        for (const Source::Output &output : source.outputs) {
            Worth &worth = m_economy.worths[output.item];
            const Number value =
                capped(cost * output.share * output.tries / (Wide{100'000} * output.count));
            if (m_isStopped[index] || m_world.items[output.item].plain != output.item ||
                value >= worth.value.value_or(INT64_MAX))
                continue;
            worth.value = value;
            worth.source = index;
            std::ranges::copy_if(
                m_users[output.item], std::inserter(m_due, m_due.end()),
                [this](std::size_t user) { return counts(m_world.sources[user]); });
        }
    }

    /// A recipe that is the cheapest way to one of its own ingredients gives more than it takes.
    void stopLoops()
    {
        const auto suppliersOf = [this](std::size_t source) {
            std::vector<std::size_t> suppliers;
            for (const Source::Input &input : m_isStopped[source]
                                                  ? std::span<const Source::Input>()
                                                  : m_world.sources[source].inputs) {
                if (input.item != none && worthOf(input.item).source != none)
                    suppliers.push_back(worthOf(input.item).source);
            }
            return suppliers;
        };
        for (std::vector<std::size_t> &loop : findCycles(m_world.sources.size(), suppliersOf)) {
            if (std::ranges::any_of(loop,
                                    [this](std::size_t source) { return m_isStopped[source]; }))
                continue;
            for (const std::size_t source : loop)
                m_isStopped[source] = true;
            std::ranges::reverse(loop);
            std::ranges::rotate(loop, std::ranges::min_element(loop));
            m_economy.loops.push_back(std::move(loop));
        }
    }

    const World &m_world;
    Economy &m_economy;
    std::vector<std::vector<std::size_t>> m_users; ///< The sources that take each plain item.
    std::vector<bool> m_isStopped;
    std::set<std::size_t> m_due;
};

/// Ranks items by their commonest source.
class Ranker {
public:
    Ranker(const World &world, Economy &economy)
        : m_world(world), m_economy(economy), m_states(world.items.size())
    {
    }

    std::optional<std::size_t> rank(std::size_t item, int depth = 0)
    {
        // An answer that leaned on an item being ranked holds only there, and is worked out anew
        // elsewhere for as long as that stays cheap.
        constexpr int deepest = 1000;
        constexpr std::size_t mostSteps = 2'000'000;
        Worth &worth = m_economy.worths[item];
        if (m_states[item] == State::Done)
            return worth.rarity;
        if (m_states[item] == State::Open || depth == deepest) {
            ++m_shortCuts;
            return 0;
        }
        const std::size_t shortCuts = m_shortCuts;
        m_states[item] = State::Open;
        worth.rarity.reset();
        for (const std::size_t source : m_economy.makers[item]) {
            if (const auto own = rankBy(m_world.sources[source], item, depth);
                own && *own < worth.rarity.value_or(SIZE_MAX)) {
                worth.rarity = own;
                worth.raritySource = source;
            }
        }
        const bool isFinal = shortCuts == m_shortCuts || ++m_steps > mostSteps;
        m_states[item] = isFinal ? State::Done : State::New;
        return worth.rarity;
    }

private:
    enum class State : std::uint8_t { New, Open, Done };

    std::optional<std::size_t> rankBy(const Source &source, std::size_t item, int depth)
    {
        if (!counts(source) || source.kind == Source::Kind::Appear)
            return std::nullopt;
        if (source.kind == Source::Kind::Resource)
            return static_cast<std::size_t>(
                std::ranges::count(std::array{source.body.has("hours"), source["level"] >= 4,
                                              source["respawn_ms"] >= 300'000},
                                   true));
        if (source.kind == Source::Kind::Dig) {
            Number chance = 0;
            for (const Source::Output &find : source.outputs)
                chance = find.item == item ? std::max(chance, find.count) : chance;
            return static_cast<std::size_t>(std::ranges::count_if(
                std::array{30, 10, 3}, [chance](int least) { return chance < least; }));
        }
        std::size_t highest = 0;
        for (const Source::Input &input : source.inputs)
            highest =
                std::max(highest, input.item == none ? 0 : rank(input.item, depth + 1).value_or(0));
        return std::min(highest + (source.body["known"].text() == "found" ? 1 : 0), 3UZ);
    }

    const World &m_world;
    Economy &m_economy;
    std::vector<State> m_states;
    std::size_t m_shortCuts = 0;
    std::size_t m_steps = 0;
};

void noteMentions(const World &world, NodeRef value, std::vector<std::size_t> &items)
{
    for (const std::string_view text : {value.text(), value.key()}) {
        if (const std::size_t item = text.contains('/') ? world.itemCalled(text) : none;
            item != none)
            items.push_back(item);
    }
    for (const NodeRef inner : value)
        noteMentions(world, inner, items);
}

/// The items that something which is broken, or which is not covered here, may give.
std::vector<std::size_t> doubtfulItems(const World &world, const Economy &economy)
{
    std::vector<std::size_t> items;
    const auto noteBody = [&](const Record &file) {
        for (const NodeRef field : file.value) {
            if (!isOneOf(field.key(), {"id", "items", "classes"}))
                noteMentions(world, field, items);
        }
    };
    for (const std::string_view kind :
         {"file", "reaction", "resource", "treasure", "recipe", "template"}) {
        for (const Record *file : world.index->ofKind(kind)) {
            if (kind == "file" || file->value["search"] || !world.isSound(*file))
                noteBody(*file);
        }
    }
    for (std::size_t i = 0; i < world.items.size(); ++i) {
        // Hunting is a source too.
        if (!world.items[i].isSound ||
            (world.items[i].base == "animal" && economy.makers[i].empty()) ||
            world.index->mayBeInBrokenFile(world.items[i].record->id))
            items.push_back(i);
    }
    for (std::size_t i = 0; i < world.sources.size(); ++i) {
        const Source &source = world.sources[i];
        if (!source.isSound ||
            contains(source.inputs | std::views::transform(&Source::Input::item), none) ||
            std::ranges::any_of(economy.loops, [i](const auto &loop) { return contains(loop, i); }))
            std::ranges::transform(source.outputs, std::back_inserter(items),
                                   &Source::Output::item);
    }
    return items;
}

void spreadDoubt(const World &world, Economy &economy)
{
    std::unordered_multimap<std::size_t, std::size_t> products;
    for (const Source &source : world.sources) {
        for (const Source::Input &input : source.inputs) {
            for (const Source::Output &output : source.outputs)
                products.emplace(input.item == none ? none : world.items[input.item].plain,
                                 output.item);
        }
    }
    for (std::vector<std::size_t> open = doubtfulItems(world, economy); !open.empty();) {
        const std::size_t item = open.back();
        open.pop_back();
        if (std::exchange(economy.worths[item].isInDoubt, true))
            continue;
        for (auto [product, end] = products.equal_range(item); product != end; ++product)
            open.push_back(product->second);
    }
}

} // namespace

Economy::Economy(const World &world) : worths(world.items.size()), makers(world.items.size())
{
    for (std::size_t i = 0; i < world.sources.size(); ++i) {
        for (const Source::Output &output : world.sources[i].outputs) {
            if (makers[output.item].empty() || makers[output.item].back() != i)
                makers[output.item].push_back(i);
        }
    }
    Valuer(world, *this).run();
    spreadDoubt(world, *this);
    Ranker ranker(world, *this);
    std::vector<Worth> ranked(worths.size());
    for (std::size_t i = 0; i < worths.size(); ++i) {
        ranker.rank(i);
        const Worth &plain = worths[world.items[i].plain];
        ranked[i] = {plain.value, plain.source, worths[i].rarity, worths[i].raritySource,
                     plain.isInDoubt || worths[i].isInDoubt};
    }
    worths = std::move(ranked);
}

Number Economy::bonusOf(const World &world, const Source &source)
{
    std::size_t rarest = 0;
    for (const Source::Output &output : source.outputs)
        rarest = std::max(rarest, world.items[output.item].rarity);
    if (source.kind == Source::Kind::Recipe || source["respawn_ms"] == 0)
        return 0;
    return std::min(world.params.rarityBonus.at(rarest),
                    capped(Wide{world.params.rarityBudget} * effortOf(world, source) *
                           source["active_ms"] / 1'000'000));
}

Number Economy::priceOf(const World &world, std::size_t item) const
{
    const Worth &worth = worths[item];
    const bool isCrafted =
        worth.source != none && world.sources[worth.source].kind == Source::Kind::Recipe;
    return capped(Wide{isCrafted ? world.params.tradersShareOfCrafts : world.params.tradersShare} *
                  world.params.goldPerValue * worth.value.value_or(0) / 1000);
}

Number budgetOf(const World &world, const Source &source, const Layout *layout)
{
    const Number bonus = counts(source) ? Economy::bonusOf(world, source) : 0;
    if (bonus == 0)
        return 0;
    Number count = source["count"];
    if (source.kind == Source::Kind::Appear) {
        const Reaction &reaction = *std::ranges::lower_bound(
            world.reactions, source.id, {},
            [](const Reaction &each) -> const std::string & { return each.record->id; });
        for (const Source &parent : world.sources | std::views::take_while([](const Source &each) {
                                        return each.kind == Source::Kind::Resource;
                                    }))
            count +=
                reaction.hangsOn(parent)
                    ? parent["count"] + static_cast<Number>(parent.body["place"]["scatter"].size())
                    : 0;
        count = layout ? std::ssize(layout->anchorsOf(world, reaction)) : count;
    }
    return capped((Wide{count} * bonus * 1'000'000 + source["respawn_ms"] - 1) /
                  source["respawn_ms"]);
}

const Economy &Survey::economy() const
{
    std::call_once(m_hasEconomy, [this] { m_economy.emplace(world); });
    return *m_economy;
}

const Layout &Survey::layout() const
{
    std::call_once(m_hasLayout, [this] { m_layout.emplace(world); });
    return *m_layout;
}

} // namespace lw::forage
