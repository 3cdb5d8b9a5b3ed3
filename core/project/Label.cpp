#include "project/Label.h"

namespace lw {

std::string labelByPattern(std::string_view pattern, NodeRef record)
{
    if (!pattern.contains('{'))
        return {};
    std::string label;
    for (const std::string_view part : split(pattern, '}')) {
        const std::size_t brace = part.find('{');
        label += part.substr(0, brace);
        if (brace == std::string_view::npos)
            continue;
        NodeRef field = record;
        for (const std::string_view key : split(part.substr(brace + 1), '/'))
            field = field[key];
        label += field.textOr("?");
    }
    return capitalised(label);
}

} // namespace lw
