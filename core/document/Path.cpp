#include "document/Path.h"

namespace lw {

Result<Path> Path::fromPointer(std::string_view pointer)
{
    if (pointer.empty())
        return Path();
    if (pointer.front() != '/')
        return failure("{} is not a JSON Pointer: it must start with \"/\".", inQuotes(pointer));
    Names steps;
    for (const std::string_view step : split(pointer.substr(1), '/'))
        steps.push_back(replaced(replaced(step, "~1", "/"), "~0", "~"));
    return Path(std::move(steps));
}

std::string Path::pointer() const
{
    std::string pointer;
    for (const std::string &step : m_steps)
        pointer.append("/").append(replaced(replaced(step, "~", "~0"), "/", "~1"));
    return pointer;
}

Path Path::first(std::size_t count) const
{
    return Path(Names(begin(), begin() + static_cast<std::ptrdiff_t>(count)));
}

Path Path::after(std::size_t count) const
{
    return Path(Names(begin() + static_cast<std::ptrdiff_t>(count), end()));
}

bool Path::startsWith(const Path &prefix) const
{
    return prefix.size() <= size() && std::equal(prefix.begin(), prefix.end(), begin());
}

Path Path::operator/(std::string_view key) const
{
    Names steps;
    steps.reserve(size() + 1);
    steps.assign(begin(), end());
    steps.emplace_back(key);
    return Path(std::move(steps));
}

Path Path::joined(const Path &rest) const
{
    Path path = *this;
    path.m_steps.insert(path.m_steps.end(), rest.begin(), rest.end());
    return path;
}

std::optional<std::size_t> toIndex(std::string_view step)
{
    return step.size() > 1 && step[0] == '0' ? std::nullopt : toNumber<std::size_t>(step);
}

} // namespace lw
