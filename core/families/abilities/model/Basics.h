#pragma once

#include "project/Written.h"

#include <cmath>

namespace lw::abilities {

/// A place in one of the model's lists.
using Id = std::size_t;
using Ids = std::vector<Id>;
inline constexpr Id none = SIZE_MAX;

/// Microseconds.
using Time = std::int64_t;
inline constexpr Time second = 1'000'000;
inline constexpr Time never = INT64_MAX;

/// Thirty years is as good as longer, and leaves room for sums.
inline Time timeOf(double seconds) { return std::llround(std::clamp(seconds, 0.0, 1e9) * 1e6); }
inline double secondsOf(Time time) { return static_cast<double>(time) / 1e6; }

inline double finite(NodeRef number, double fallback = 0)
{
    const double value = number.number(fallback);
    return std::isfinite(value) ? value : fallback;
}

/// A number without the noise of its last bits.
inline double rounded(double number)
{
    return std::abs(number) < 1e6 ? std::round(number * 1e9) / 1e9 + 0.0 : number;
}

/// A number for people, with at most four decimals.
inline std::string shown(double number)
{
    return fmt::format("{}",
                       std::abs(number) < 1e11 ? std::round(number * 1e4) / 1e4 + 0.0 : number);
}

inline std::string signedShown(double number) { return (number < 0 ? "" : "+") + shown(number); }

/// The option that a value names, among the words for an enumeration. Else the first.
template<typename Enum>
Enum optionOf(NodeRef value, std::initializer_list<std::string_view> words)
{
    const auto *const found = std::ranges::find(words, value.text());
    return static_cast<Enum>(found == words.end() ? 0 : found - words.begin());
}

/// Something that the content defines.
struct Named {
    std::string name;
    Written at = {};

    std::string_view label() const { return at.value["Metadata"]["DisplayName"].textOr(name); }
};

/// Things of one type. A name means the first that has it.
template<typename Thing>
class Table {
public:
    Id find(std::string_view name) const
    {
        const auto found = m_ids.find(name);
        return found == m_ids.end() ? none : found->second;
    }

    Id add(std::string_view name, Written at = {})
    {
        m_ids.emplace(name, size());
        static_cast<Named &>(m_things.emplace_back()) = {std::string(name), at};
        return size() - 1;
    }

    Id findOrAdd(std::string_view name)
    {
        const Id id = find(name);
        return id == none ? add(name) : id;
    }

    /// The one that is written as `value`.
    const Thing *writtenAs(NodeRef value) const
    {
        const auto found =
            std::ranges::find(m_things, value, [](const Thing &each) { return each.at.value; });
        return found == m_things.end() ? nullptr : &*found;
    }

    Names names() const
    {
        Names all;
        for (const Thing &thing : m_things)
            all.push_back(thing.name);
        return all;
    }

    Id idOf(const Thing &thing) const { return static_cast<Id>(&thing - m_things.data()); }
    std::size_t size() const { return m_things.size(); }
    Thing &operator[](Id id) { return m_things[id]; }
    const Thing &operator[](Id id) const { return m_things[id]; }
    auto begin() { return m_things.begin(); }
    auto end() { return m_things.end(); }
    auto begin() const { return m_things.begin(); }
    auto end() const { return m_things.end(); }

private:
    std::vector<Thing> m_things;
    TextMap<Id> m_ids;
};

} // namespace lw::abilities
