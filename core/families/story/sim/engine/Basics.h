#pragma once

// What every system of the simulation is made of.

#include "expr/Program.h"
#include "playtest/Random.h"
#include "playtest/Simulation.h"
#include "story/Content.h"

namespace lw::story::sim {

class Compiler;
class Machine;
struct Model;
struct State;

using expr::Datum;

/// A position in one of the model's tables.
using Id = std::size_t;
inline constexpr Id none = SIZE_MAX;

/// No amount grows beyond this, so that every whole number up to it is exact in a double.
inline constexpr double largestAmount = 1e15;

/// Where something is written.
struct Source {
    std::size_t file = none;
    std::size_t offset = 0;
};

struct Formula {
    std::optional<expr::Program> program = {}; ///< None where the field is left out.
    Source source = {};

    explicit operator bool() const { return program.has_value(); }
};

struct Text {
    expr::Template words = {};
    Source source = {};
    bool mayDraw = false; ///< So it is filled in even where nobody reads it.

    explicit operator bool() const { return !words.isEmpty(); }
};

/// Something that the game does. It may refer to the model, but to no state and no machine.
using Task = std::function<void(Machine &)>;

struct Command {
    Task run;
    Source source;
};

using Script = std::vector<Command>;
using Stats = std::array<double, statNames.size()>;

/// What every compiled record has.
struct Named {
    NodeRef definition;
    std::string_view id;
    std::string_view name; ///< In the language that is played.
    Source source;
};

/// The records of one kind, in the order of their definitions.
template<typename T>
class Table : public std::vector<T> {
public:
    /// The entry of that ID, which is added if it is new.
    Id add(std::string_view id)
    {
        const auto [entry, isNew] = m_positions.emplace(id, this->size());
        if (isNew)
            this->emplace_back();
        return entry->second;
    }

    Id find(std::string_view id) const
    {
        const auto found = m_positions.find(id);
        return found == m_positions.end() ? none : found->second;
    }

    /// Those entries of a list that name a record.
    std::vector<Id> findAll(NodeRef ids) const
    {
        std::vector<Id> found;
        for (const NodeRef id : ids)
            found.push_back(find(id.text()));
        std::erase(found, none);
        return found;
    }

    Result<Id> require(std::string_view noun, std::string_view id) const
    {
        if (const Id found = find(id); found != none)
            return found;
        return failure("There is no {} called {}.", noun, inQuotes(id));
    }

    std::string_view idOf(Id id) const { return id == none ? "" : (*this)[id].id; }

private:
    TextMap<Id> m_positions;
};

/// The position of the first element whose `field` is `value`.
template<typename Range, typename Wanted, typename Field = std::identity>
Id positionOf(const Range &range, const Wanted &value, Field field = {})
{
    const auto found = std::ranges::find(range, value, field);
    return found == std::ranges::end(range)
               ? none
               : static_cast<Id>(std::ranges::distance(std::ranges::begin(range), found));
}

/// The enumerator whose word, in the order of the enumeration, a value spells.
template<typename Enum>
Enum wordAs(std::string_view word, std::initializer_list<std::string_view> words,
            Enum fallback = {})
{
    const Id position = positionOf(words, word);
    return position == none ? fallback : static_cast<Enum>(position);
}

/// The game's weighted pick among `count` things. It always draws.
template<typename WeightOf>
std::size_t pickByWeight(Random &random, std::size_t count, WeightOf weightOf)
{
    double total = 0;
    for (std::size_t i = 0; i < count; ++i)
        total += weightOf(i);
    double rest = random.fraction() * total;
    for (std::size_t i = 0; i + 1 < count; ++i) {
        if ((rest -= weightOf(i)) < 0)
            return i;
    }
    return count - 1;
}

/// The first of `count` things with the least score, or with the greatest.
template<typename ScoreOf>
std::size_t pickByScore(std::size_t count, bool wantsGreatest, ScoreOf scoreOf)
{
    std::size_t best = 0;
    double bestScore = 0;
    for (std::size_t i = 0; i < count; ++i) {
        if (const double score = scoreOf(i);
            i == 0 || (wantsGreatest ? score > bestScore : score < bestScore)) {
            best = i;
            bestScore = score;
        }
    }
    return best;
}

/// An object for expressions, whose fields are worked out when they are read.
template<typename FieldNamed>
Datum lazyObject(FieldNamed fieldNamed)
{
    return Datum::object(
        [fieldNamed](std::string_view name) -> std::optional<Datum> { return fieldNamed(name); });
}

} // namespace lw::story::sim
