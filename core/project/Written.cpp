#include "project/Written.h"

namespace lw {

Address addressOf(Written written)
{
    const NodeRef root = written.file->source.revision->tree()->root();
    Path path = pathAt(root, written.value.start());
    // A block collection starts where its first entry does.
    for (Path outer = path;; outer = outer.parent()) {
        if (root.find(outer) == written.value)
            return {written.file->source.path, std::move(outer)};
        if (outer.empty())
            return {written.file->source.path, std::move(path)};
    }
}

Origin originOf(Written written)
{
    const std::string_view before =
        written.file->source.revision->tree()->text().substr(0, written.value.start());
    return {written.file->source.path,
            1 + static_cast<std::size_t>(std::ranges::count(before, '\n')),
            addressOf(written).path};
}

} // namespace lw
