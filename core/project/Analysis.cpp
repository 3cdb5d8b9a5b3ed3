#include "project/Analysis.h"

#include "base/Spelling.h"

#include <set>

namespace lw {

void PartAnalysis::forEachUse(
    const std::function<void(const Use &, const Outline &, Span)> &visit) const
{
    for (const FileAnalysis &file : files) {
        for (std::size_t i = 0; i < file.findings.size(); ++i) {
            const std::size_t start = file.outline->units[i].site.value.entrySpan().begin;
            for (const Use &use : file.findings[i]->uses)
                visit(use, *file.outline, use.span.rebased(file.findings[i]->origin, start));
        }
    }
}

Names PartAnalysis::knownIds(std::string_view kind) const
{
    const Names defined = Lookup(*index).ids(kind);
    std::set<std::string_view> ids(defined.begin(), defined.end());
    if (defined.empty()) {
        forEachUse([&](const Use &use, const Outline &, Span) {
            if (use.kind == kind)
                ids.insert(use.id);
        });
    }
    return {ids.begin(), ids.end()};
}

const PartAnalysis *Analysis::partOf(std::string_view file) const
{
    const auto found = std::ranges::find_if(
        parts, [file](const PartAnalysis &part) { return part.index->outline(file); });
    return found == parts.end() ? nullptr : &*found;
}

SharedRevision Analysis::revisionOf(std::string_view file) const
{
    const PartAnalysis *part = partOf(file);
    return part ? part->index->outline(file)->source.revision : nullptr;
}

std::span<const Diagnostic> Analysis::diagnosticsIn(std::string_view file) const
{
    return std::ranges::equal_range(diagnostics, file, {}, &Diagnostic::file);
}

std::size_t Analysis::count(Severity severity) const
{
    return static_cast<std::size_t>(
        std::ranges::count(diagnostics, severity, &Diagnostic::severity));
}

const Record *Analysis::recordAround(std::string_view file, Path path) const
{
    const PartAnalysis *part = partOf(file);
    const Outline *outline = part ? part->index->outline(file) : nullptr;
    if (!outline || outline->records.empty())
        return nullptr;
    const Route route(outline->source.revision->tree()->root(), *outline->source.schema,
                      std::move(path));
    for (const Site *site = &route.last(); site; site = site->parent) {
        const auto &notes = site->declared->notes.record;
        if (!notes || !site->value || part->family().kind(notes->kind).plural.empty())
            continue;
        const Record *first =
            notes->isAnonymous ? nullptr : part->index->find(notes->kind, ownIdOf(*site));
        if (first && first->outline == outline && first->value == site->value)
            return first;
        if (const auto other = std::ranges::find(outline->records, site->value, &Record::value);
            other != outline->records.end())
            return &*other;
    }
    return nullptr;
}

const Record *Analysis::recordAt(std::string_view file, const Path &path) const
{
    const Record *around = recordAround(file, path);
    return around && around->path == path ? around : nullptr;
}

Result<const Record *> Analysis::findRecord(std::string_view name) const
{
    const std::size_t colon = name.find(':');
    if (colon == std::string_view::npos)
        return failure("{} does not name a record. Write KIND:ID, as in location:plaza.",
                       inQuotes(name));
    const std::vector<std::string_view> kind = split(name.substr(0, colon), '.');
    const std::string_view id = name.substr(colon + 1);
    const Record *found = nullptr;
    Names candidates;
    for (const PartAnalysis &part : parts) {
        if (kind.size() > 1 && kind.front() != part.family().name())
            continue;
        const Record *record = part.index->find(kind.back(), id);
        if (record && found)
            return failure("Two families have {}. Write FAMILY.{}.", inQuotes(name), name);
        found = record ? record : found;
        std::ranges::move(Lookup(*part.index).writtenIds(kind.back()),
                          std::back_inserter(candidates));
    }
    if (!found)
        return failure("There is no record {}.{}", inQuotes(name),
                       didYouMean(nearestName(id, candidates)));
    return found;
}

const PartAnalysis *Analysis::game() const
{
    const auto found = std::ranges::find_if(
        parts, [](const PartAnalysis &part) { return !part.family().name().empty(); });
    return found == parts.end() ? nullptr : &*found;
}

const PartAnalysis *Analysis::partWithKind(std::string_view kind) const
{
    const auto found = std::ranges::find_if(parts, [kind](const PartAnalysis &part) {
        return !part.family().kind(kind).plural.empty();
    });
    return found == parts.end() ? nullptr : &*found;
}

void ProjectCheck::suggest(Diagnostic &diagnostic, std::string_view name)
{
    if (name.empty())
        return;
    diagnostic.message += didYouMean(name);
    diagnostic.fixes.push_back({fmt::format("Change to {}", inQuotes(name)),
                                {},
                                Splice{diagnostic.span, std::string(name)}});
}

} // namespace lw
