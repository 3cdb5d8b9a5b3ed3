#include "project/Family.h"

#include "project/Label.h"
#include "project/Outline.h"
#include "project/Rules.h"

namespace lw {

const Family &Family::none()
{
    static const Family family;
    return family;
}

RecordKind Family::kind(std::string_view name) const
{
    const auto found = std::ranges::find(kinds(), name, &RecordKind::name);
    return found == kinds().end() ? RecordKind{name, name} : *found;
}

std::unique_ptr<Rules> Family::rules(const Index &) const { return std::make_unique<Rules>(); }

Result<std::unique_ptr<Simulation>> Family::play(const PartAnalysis &, const PlayOptions &) const
{
    return failure("This folder holds no game that Lorewright can play.");
}

std::string Family::labelOf(const Record &record) const
{
    if (std::string label = labelByPattern(record.notes().labelField, record.value); !label.empty())
        return label;
    if (!record.notes().isAnonymous || record.value[record.notes().labelField].isSet())
        return std::string(record.label());
    const std::string noun = capitalised(kind(record.kind()).noun);
    const auto index = record.path.empty() ? std::nullopt : toIndex(record.path.last());
    return index ? fmt::format("{} {}", noun, *index + 1) : noun;
}

std::string hallmarksOf(Families families)
{
    std::string sentences;
    for (const Family *family : families)
        sentences += fmt::format("{}{}", sentences.empty() ? "" : " ", family->hallmark());
    return sentences;
}

} // namespace lw
