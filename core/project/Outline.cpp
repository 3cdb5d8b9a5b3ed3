#include "project/Outline.h"

#include "document/Lines.h"
#include "schema/Validation.h"

namespace lw {
namespace {

/// A field of a record. `outer/inner` is a field of a field.
NodeRef fieldOf(NodeRef record, std::string_view name)
{
    const std::size_t slash = name.find('/');
    return record[name] || slash == std::string_view::npos
               ? record[name]
               : fieldOf(record[name.substr(0, slash)], name.substr(slash + 1));
}

/// The value that holds a record's ID. Absent where the key does.
NodeRef idValueOf(const Site &site)
{
    const Names &fields = site.declared->notes.record->idFields;
    for (const std::string &field : fields) {
        if (const NodeRef value = fieldOf(site.value, field); value.isSet())
            return value;
    }
    return fields.empty() && site.isElement() && !site.value.isCollection() ? site.value
                                                                            : NodeRef();
}

class Outliner {
public:
    explicit Outliner(Outline &outline)
        : m_outline(outline), m_tree(*outline.source.revision->tree()),
          // Through an alias, any part of the file may be part of any record.
          m_seed(m_tree.traits().anchors ? mixHash(1, m_tree.text()) : 0)
    {
    }

    void addUnits(const Site &site, Path path, std::uint64_t pathHash)
    {
        const bool isShallow =
            site.shape->leadsToRecord && !site.declared->notes.record && site.value.size() > 0;
        const std::uint64_t hash = isShallow ? 0 : hashOf(site.value, pathHash);
        const Unit &unit = m_outline.units.emplace_back(std::move(path), site, isShallow, hash);
        if (!isShallow)
            return addRecords(unit.site, unit, "");
        for (const NodeRef entry : site.value) {
            const std::string step = site.value.stepTo(entry);
            addUnits(unit.site.child(entry), unit.path / step, mixHash(pathHash, step));
        }
    }

private:
    std::uint64_t hashOf(NodeRef value, std::uint64_t pathHash) const
    {
        if (!value.isCollection() && value.style() == Style::Empty)
            return 0;
        // A colour that YAML took for a comment lies just after the value.
        constexpr std::size_t overhang = 24;
        const Span span = value.entrySpan();
        const std::string_view text = m_tree.text().substr(0, span.end + overhang);
        const std::size_t column =
            m_tree.format() == Format::Yaml ? indentationAt(text, span.begin).size() : 0;
        return mixHash(mixHash(m_seed + column, pathHash),
                       Span{span.begin, lineEnd(text, span.end)}.in(text)) |
               1U;
    }

    static Path pathOf(const Site &site, const Unit &unit)
    {
        return &site == &unit.site
                   ? unit.path
                   : pathOf(*site.parent, unit) / site.parent->value.stepTo(site.value);
    }

    std::string idByPosition(const Site &site) const
    {
        if (site.parent && site.parent->value != m_tree.documents())
            return std::to_string(site.index);
        const std::string stem = fs::path(m_outline.source.path).stem().string();
        return site.parent ? fmt::format("{}#{}", stem, site.index + 1) : stem;
    }

    void addRecords(const Site &site, const Unit &unit, std::string owner)
    {
        const Schema *whenMet = (*site.declared)->whenMet;
        const bool isNoRecord = whenMet && whenMet->notes.record && (*site.declared)->condition &&
                                !accepts(*(*site.declared)->condition, site.value.node());
        if (site.key == "$schema" || isNoRecord)
            return;
        if (const auto &notes = site.declared->notes.record) {
            std::string id(ownIdOf(site));
            if (notes->isAnonymous)
                id = site.parent ? fmt::format("{}#{}", m_outline.source.path, site.index + 1)
                                 : notes->kind;
            else if (id.empty() && notes->idFields.empty())
                id = idByPosition(site);
            const NodeRef idValue = idValueOf(site);
            if (!id.empty()) {
                const std::size_t ownLength = id.size();
                id = notes->isScoped ? owner + "/" + id : id;
                m_outline.records.push_back({&m_outline, site.declared, id, ownLength,
                                             pathOf(site, unit), site.value,
                                             idValue ? idValue.span() : site.value.keySpan(),
                                             Record::keyOf(notes->kind, id), unit.hash});
            }
            owner = notes->isScoped ? owner : id;
        }
        if (!site.shape->leadsToRecord)
            return;
        for (const NodeRef entry : site.value) {
            const Site child = site.child(entry);
            if (child.declared->notes.record || child.shape->leadsToRecord)
                addRecords(child, unit, owner);
        }
    }

    Outline &m_outline;
    const Tree &m_tree;
    std::uint64_t m_seed;
};

} // namespace

const std::string &Record::file() const { return outline->source.path; }

std::string_view Record::label() const
{
    return fieldOf(value, notes().labelField).textOr(ownId());
}

Outline::Outline(SourceFile file) : source(std::move(file))
{
    const SharedTree &tree = source.revision->tree();
    if (!tree)
        return;
    Outliner outliner(*this);
    outliner.addUnits(Site(tree->root(), *source.schema), {}, 0);
    const bool hasMoreRoots = tree->dialect().readsLaterDocuments && !tree->isStream();
    for (std::size_t i = 1; hasMoreRoots && i < tree->documents().size(); ++i)
        outliner.addUnits(Site(tree->root(i), *source.schema), {}, i);
}

std::string_view ownIdOf(const Site &site)
{
    const NodeRef value = idValueOf(site);
    return value || !site.declared->notes.record->idFields.empty() ? value.text() : site.key;
}

} // namespace lw
