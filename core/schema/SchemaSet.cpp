#include "schema/SchemaSet.h"

#include "schema/Keywords.h"
#include "schema/Validation.h"

#include <QUrl>

#include <map>
#include <utility>

namespace lw {
namespace {

QUrl toUrl(std::string_view text)
{
    return QUrl(QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size())));
}

QUrl withoutFragment(const QUrl &url) { return url.adjusted(QUrl::RemoveFragment); }

/// The schemas that apply to the very value that `schema` applies to.
std::vector<const Schema *> partsOf(const Constraints &schema)
{
    std::vector<const Schema *> parts{schema.excluded, schema.condition, schema.whenMet,
                                      schema.otherwise};
    for (const auto *list : {&schema.allOf, &schema.anyOf, &schema.oneOf})
        parts.insert(parts.end(), list->begin(), list->end());
    for (const auto &[key, part] : schema.schemaWith)
        parts.push_back(part);
    std::erase(parts, nullptr);
    return parts;
}

/// A union of constants is a list of options, and far quicker to validate as one.
void foldConstants(Constraints &schema)
{
    const auto isConstant = [](const Schema *branch) {
        const Constraints &own = *branch->constraints;
        return own.constant && !own.constant->isCollection() && !own.pattern && !own.options &&
               !own.minimum && !own.maximum && !own.multipleOf && !own.minLength &&
               !own.maxLength && partsOf(own).empty() && branch->allows(own.constant->node()) &&
               !contains(own.types, Type::Integer);
    };
    if (schema.options || schema.anyOf.empty() || !std::ranges::all_of(schema.anyOf, isConstant))
        return;
    schema.options.emplace();
    for (const Schema *branch : std::exchange(schema.anyOf, {}))
        schema.options->push_back({*(*branch)->constant, branch});
}

} // namespace

/// Builds every schema of the documents that it meets, and then ties their references together.
class SchemaLoader {
public:
    SchemaLoader(SchemaSet &set, const SchemaSet::Fetch &fetch) : m_set(set), m_fetch(fetch) {}

    Result<> load(const Names &uris)
    {
        for (const std::string &uri : uris)
            m_set.m_roots.push_back(find(toUrl(uri)));
        for (std::size_t i = 0; i < m_references.size() && m_error.empty(); ++i)
            m_references[i].target = find(m_references[i].url);
        for (const Reference &reference : m_references)
            tie(*reference.schema, 0);
        for (const Constraints &constraints : m_set.m_constraints)
            refuseLoops(constraints);
        if (!m_error.empty())
            return std::unexpected(m_error);
        std::ranges::for_each(m_set.m_constraints, foldConstants);
        markRecordRoutes();
        m_set.m_verdicts = compileVerdicts(m_set.m_constraints);
        return {};
    }

private:
    struct Resource {
        NodeRef source;
        QUrl base;
    };

    struct Reference {
        Schema *schema;
        NodeRef source;
        QUrl url;
        Schema *target = nullptr;
    };

    void fail(std::string message)
    {
        if (m_error.empty())
            m_error = std::move(message);
    }

    Schema *build(NodeRef source, QUrl base, std::string_view name = {})
    {
        Schema *&known = m_built[&source.entry()];
        if (known)
            return known;
        Schema *schema = known = &m_set.m_schemas.emplace_back();
        schema->name = name;
        const NodeRef reference = source["$ref"];
        if (const NodeRef id = source["$id"]; id.kind() == Kind::String && !reference) {
            const QUrl url = base.resolved(toUrl(id.text()));
            base = withoutFragment(url);
            m_resources.emplace(url.fragment().isEmpty() ? base : url, Resource{source, base});
        }
        for (const std::string_view section : {"definitions", "$defs"}) {
            for (const NodeRef definition : source[section])
                build(definition, base, definition.key());
        }
        if (reference.kind() == Kind::String) {
            m_referenceIndices.emplace(schema, m_references.size());
            m_references.push_back({schema, source, base.resolved(toUrl(reference.text()))});
            return schema;
        }
        Constraints &constraints = m_set.m_constraints.emplace_back();
        schema->constraints = &constraints;
        schema->notes.read(source);
        const auto read =
            readKeywords(source, constraints, [&](NodeRef inner) { return build(inner, base); });
        if (!read)
            fail(read.error());
        return schema;
    }

    Schema *find(const QUrl &url)
    {
        const QUrl document = withoutFragment(url);
        if (!m_resources.contains(document)) {
            const Result<SharedTree> tree =
                m_fetch(document.toString(QUrl::FullyEncoded).toStdString());
            if (!tree) {
                fail(tree.error());
                return nullptr;
            }
            m_set.m_trees.push_back(*tree);
            build((*tree)->root(), document);
            const QUrl id =
                withoutFragment(document.resolved(toUrl((*tree)->root()["$id"].text())));
            m_resources.emplace(document, Resource{(*tree)->root(), id});
        }
        const Resource &resource = m_resources.at(document);
        const auto path = Path::fromPointer(url.fragment(QUrl::FullyDecoded).toStdString());
        if (const NodeRef target = path ? resource.source.find(*path) : NodeRef())
            return build(target, resource.base);
        QUrl anchor = resource.base;
        anchor.setFragment(url.fragment());
        if (const auto named = m_resources.find(anchor); !path && named != m_resources.end())
            return build(named->second.source, named->second.base);
        fail(fmt::format("The schema refers to {}, and there is nothing there.",
                         inQuotes(url.toString().toStdString())));
        return nullptr;
    }

    void tie(Schema &schema, std::size_t depth)
    {
        if (schema.constraints || !m_error.empty())
            return;
        if (depth > m_references.size())
            return fail("The schema has a \"$ref\" that leads only back to itself.");
        const Reference &reference = m_references[m_referenceIndices.at(&schema)];
        tie(*reference.target, depth + 1);
        const std::string_view name = schema.name;
        schema = *reference.target;
        schema.name = name.empty() ? schema.name : name;
        schema.notes.read(reference.source);
    }

    /// A schema that is part of itself could never finish validating.
    void refuseLoops(const Constraints &schema)
    {
        if (!m_error.empty())
            return;
        const auto [isOpen, isNew] = m_isOpen.try_emplace(&schema, true);
        if (!isNew) {
            if (isOpen->second)
                fail("The schema has a \"$ref\" that leads back to itself without going into a "
                     "value.");
            return;
        }
        for (const Schema *part : partsOf(schema))
            refuseLoops(*part->constraints);
        isOpen->second = false;
    }

    void markRecordRoutes()
    {
        const auto leads = [](const Schema *inner) {
            return inner && (inner->notes.record || inner->leadsToRecord);
        };
        for (bool changed = true; std::exchange(changed, false);) {
            for (Schema &schema : m_set.m_schemas) {
                if (!schema.leadsToRecord &&
                    (leads(schema->items) || leads(schema->additionalProperties) ||
                     std::ranges::any_of(schema->properties, leads, &Property::schema) ||
                     std::ranges::any_of(schema.branches(), leads)))
                    changed = schema.leadsToRecord = true;
            }
        }
    }

    SchemaSet &m_set;
    const SchemaSet::Fetch &m_fetch;
    std::map<QUrl, Resource> m_resources;
    std::unordered_map<const Entry *, Schema *> m_built;
    std::deque<Reference> m_references;
    std::unordered_map<const Schema *, std::size_t> m_referenceIndices;
    std::map<const Constraints *, bool> m_isOpen;
    std::string m_error;
};

Result<std::shared_ptr<const SchemaSet>> SchemaSet::load(const Names &uris, const Fetch &fetch)
{
    auto set = std::make_shared<SchemaSet>();
    if (const auto loaded = SchemaLoader(*set, fetch).load(uris); !loaded)
        return std::unexpected(loaded.error());
    return set;
}

} // namespace lw
