#include "story/sim/Model.h"

namespace lw::story {

Id IdTable::add(std::string_view id)
{
    const auto [entry, isNew] = m_positions.emplace(id, m_ids.size());
    if (isNew)
        m_ids.emplace_back(id);
    return entry->second;
}

Id IdTable::find(std::string_view id) const
{
    const auto found = m_positions.find(id);
    return found == m_positions.end() ? none : found->second;
}

std::optional<Origin> Model::originOf(Source source) const
{
    if (source.file == none)
        return std::nullopt;
    const File &file = files[source.file];
    return Origin{file.path, file.lines.position(source.offset).line,
                  pathAt(file.tree->root(), source.offset)};
}

} // namespace lw::story
