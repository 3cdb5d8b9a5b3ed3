#pragma once

#include "base/Result.h"
#include "base/Text.h"

namespace lw {

/// The way from a document's root to one value: map keys, and list indices in decimal.
class Path {
public:
    Path() = default;
    Path(std::initializer_list<std::string> steps) : m_steps(steps) {}
    explicit Path(Names steps) : m_steps(std::move(steps)) {}

    static Result<Path> fromPointer(std::string_view pointer);
    std::string pointer() const;

    bool empty() const { return m_steps.empty(); }
    std::size_t size() const { return m_steps.size(); }
    const std::string &operator[](std::size_t index) const { return m_steps[index]; }
    const std::string &last() const { return m_steps.back(); }
    auto begin() const { return m_steps.begin(); }
    auto end() const { return m_steps.end(); }

    Path first(std::size_t count) const;
    Path after(std::size_t count) const;
    Path parent() const { return first(empty() ? 0 : size() - 1); }
    bool startsWith(const Path &prefix) const;

    Path operator/(std::string_view key) const;
    Path operator/(std::size_t index) const { return *this / std::to_string(index); }
    Path joined(const Path &rest) const;

    auto operator<=>(const Path &) const = default;

private:
    Names m_steps;
};

/// The list index that a step of a path spells.
std::optional<std::size_t> toIndex(std::string_view step);

} // namespace lw
