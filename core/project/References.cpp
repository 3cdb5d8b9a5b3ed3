#include "project/References.h"

namespace lw {

std::optional<std::string> ownerOf(const Site &site, const ReferenceAnnotation &reference,
                                   Lookup &lookup)
{
    if (reference.ownerKind.empty())
        return "";
    if (reference.ownerFields.empty()) {
        const Site *owner = site.closest([&](const Site &outer) {
            const auto &record = outer.declared->notes.record;
            return record && record->kind == reference.ownerKind;
        });
        return owner ? std::optional<std::string>(ownIdOf(*owner)) : std::nullopt;
    }
    // The siblings of a key are those of its map.
    const Site *map = site.isKey ? site.parent->parent : site.parent;
    for (const std::string &field : map ? reference.ownerFields : Names()) {
        const NodeRef owner = map->child(field).value;
        if (owner.isSet() && lookup.exists(reference.ownerKind, owner.text()))
            return owner.string();
    }
    return std::nullopt;
}

std::string scopedId(std::string_view owner, std::string_view id)
{
    return owner.empty() ? std::string(id) : fmt::format("{}/{}", owner, id);
}

Names candidatesFor(const Site &site, const ReferenceAnnotation &reference, Lookup &lookup)
{
    Names candidates;
    if (const auto owner = ownerOf(site, reference, lookup)) {
        for (const std::string &kind : reference.kinds)
            std::ranges::move(lookup.ids(kind, *owner), std::back_inserter(candidates));
    }
    std::ranges::copy_if(reference.also, std::back_inserter(candidates),
                         [](const std::string &word) { return word.size() > 1 || word == "*"; });
    return candidates;
}

const Record *targetOf(const Site &site, std::string_view id, const Index &index)
{
    const auto &reference = site.notes().reference;
    Lookup lookup(index);
    const auto owner = reference ? ownerOf(site, *reference, lookup) : std::nullopt;
    for (const std::string &kind : owner ? reference->kinds : Names()) {
        if (const Record *record = index.find(kind, scopedId(*owner, id)))
            return record;
    }
    return nullptr;
}

} // namespace lw
