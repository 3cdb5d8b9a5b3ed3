#include "widgets/form/Candidates.h"

#include "project/QtText.h"
#include "project/References.h"
#include "widgets/common/Thumbnails.h"

namespace lw {

Candidate describeCandidate(std::string_view text, const Site &site, const FormDocument &document)
{
    Candidate candidate{std::string(text)};
    const PartAnalysis *part = document.part();
    if (!part || text.empty())
        return candidate;
    if (const Record *record = targetOf(site, text, *part->index);
        record && lowered(record->label()) != lowered(text))
        candidate.label = toQt(record->label());
    Lookup lookup(*part->index);
    const std::string picture = site.notes().asset == "picture"
                                    ? candidate.text
                                    : part->family().pictureFor(text, site, lookup);
    if (part->index->assets().has(std::string_view(picture).substr(0, frameMarkIn(picture))))
        candidate.picture = part->index->assets().folder() / picture;
    return candidate;
}

std::vector<Candidate> candidatesAt(const Site &site, const FormDocument &document)
{
    const PartAnalysis *part = document.part();
    if (!part)
        return {};
    const Annotations &notes = site.notes();
    Lookup lookup(*part->index);
    const Names names = notes.reference        ? candidatesFor(site, *notes.reference, lookup)
                        : !notes.asset.empty() ? part->index->assets().ofKind(notes.asset)
                        : !notes.suggestions.empty()
                            ? part->family().suggestions(notes.suggestions, site, *part)
                            : Names();
    std::vector<Candidate> candidates;
    std::set<std::string_view> seen;
    for (const std::string &name : names) {
        if (!name.empty() && seen.insert(name).second)
            candidates.push_back(describeCandidate(name, site, document));
    }
    return candidates;
}

} // namespace lw
