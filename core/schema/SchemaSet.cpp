#include "schema/SchemaSet.h"

#include "schema/Combining.h"
#include "schema/Keywords.h"
#include "schema/Validation.h"

#include <QUrl>

#include <map>
#include <ranges>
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

    std::optional<SchemaProblem> load(const Names &uris)
    {
        for (const std::string &uri : uris)
            m_set.m_roots.push_back(find(toUrl(uri), {}));
        for (std::size_t i = 0; i < m_references.size() && !m_problem; ++i)
            m_references[i].target = find(m_references[i].url, m_references[i].place);
        for (const Reference &reference : m_references)
            tie(*reference.schema);
        for (const Constraints &constraints : m_set.m_constraints)
            refuseLoops(constraints, 0);
        if (m_problem)
            return m_problem;
        std::ranges::for_each(m_set.m_constraints, foldConstants);
        std::ranges::for_each(m_set.m_constraints, prepareCombining);
        for (Schema &schema : m_set.m_schemas) {
            for (const Schema *part : schema->allOf)
                schema.notes.fillFrom(part->notes);
        }
        markRecordRoutes();
        m_set.m_verdicts = compileVerdicts(m_set.m_constraints);
        return std::nullopt;
    }

private:
    struct File {
        std::string uri;
        const Tree *tree;
        bool isDraft4;
        bool isNewerDraft;
    };

    /// A value in a schema file.
    struct Place {
        const File *file = nullptr;
        NodeRef value;

        Place at(NodeRef inner) const { return {file, inner}; }
    };

    struct Resource {
        Place place;
        QUrl base;
    };

    struct Reference {
        Schema *schema;
        NodeRef source;
        Place place;
        QUrl url;
        Schema *target = nullptr;
    };

    static SchemaProblem located(SchemaProblem problem, const Place &place)
    {
        if (!place.file || !problem.uri.empty())
            return problem;
        const NodeRef value = place.value;
        const Span span = !value.isCollection() ? value.span() : value.keySpan();
        const Tree &tree = *place.file->tree;
        return {problem.message,
                problem.code,
                place.file->uri,
                span,
                LineIndex(tree.text()).position(span.begin),
                pathAt(tree.root(), span.begin)};
    }

    void fail(SchemaProblem problem, const Place &place)
    {
        if (!m_problem)
            m_problem = located(std::move(problem), place);
    }

    Schema *build(const Place &place, QUrl base, std::string_view name = {})
    {
        const NodeRef source = place.value;
        Schema *&known = m_built[&source.entry()];
        if (known)
            return known;
        Schema *schema = known = &m_set.m_schemas.emplace_back();
        schema->name = name;
        const NodeRef reference = source["$ref"];
        const bool isNewerDraft = place.file->isNewerDraft;
        if (const NodeRef id = source[place.file->isDraft4 ? "id" : "$id"];
            id.kind() == Kind::String && (!reference || isNewerDraft)) {
            const QUrl url = base.resolved(toUrl(id.text()));
            base = withoutFragment(url);
            m_resources.emplace(url.fragment().isEmpty() ? base : url, Resource{place, base});
        }
        if (source["$anchor"].isSet())
            m_resources.emplace(base.resolved(toUrl("#" + source["$anchor"].string())),
                                Resource{place, base});
        for (const NodeRef keyword : source) {
            for (const NodeRef definition :
                 isOneOf(keyword.key(), {"definitions", "$defs"}) ? keyword : NodeRef())
                build(place.at(definition), base, definition.key());
            if (isUnenforced(keyword, source, isNewerDraft)) {
                m_set.m_remarks.push_back(located(
                    {fmt::format(
                         "{} is not enforced here: Lorewright checks by draft 7 of JSON Schema.",
                         inQuotes(keyword.key())),
                     "unenforced-keyword"},
                    place.at(keyword)));
            }
        }
        if (reference.kind() == Kind::String) {
            m_referenceIndices.emplace(schema, m_references.size());
            m_references.push_back(
                {schema, source, place.at(reference), base.resolved(toUrl(reference.text()))});
            return schema;
        }
        Constraints &constraints = m_set.m_constraints.emplace_back();
        m_places.emplace(&constraints, place);
        schema->constraints = &constraints;
        schema->notes.read(source);
        if (const auto fault = readKeywords(source, isNewerDraft, constraints, [&](NodeRef inner) {
                return build(place.at(inner), base);
            }))
            fail({fault->message}, place.at(fault->value));
        return schema;
    }

    bool fetch(const QUrl &document, const Place &from)
    {
        const std::string uri = document.toString(QUrl::FullyEncoded).toStdString();
        const SchemaSet::Fetched tree = m_fetch(uri);
        if (!tree) {
            fail(tree.error(), from);
            return false;
        }
        m_set.m_trees.push_back(*tree);
        // A file that names no draft is of the draft of the file that refers to it.
        const NodeRef root = (*tree)->root();
        const std::string_view draft = root["$schema"].text();
        File &file = m_files.emplace_back(
            File{uri, tree->get(), draft.contains("draft-04"), draft.contains("draft/20")});
        if (draft.empty() && from.file)
            std::tie(file.isDraft4, file.isNewerDraft) =
                std::pair(from.file->isDraft4, from.file->isNewerDraft);
        build({&file, root}, document);
        m_resources.emplace(document, Resource{{&file, root},
                                               withoutFragment(document.resolved(toUrl(
                                                   root[file.isDraft4 ? "id" : "$id"].text())))});
        return true;
    }

    /// The file beside the one that refers to it. Schemas often have the address at which they are
    /// published, and refer to their neighbours from there.
    QUrl localTwinOf(const QUrl &url, const Place &from) const
    {
        const QUrl written = toUrl(from.value.text());
        if (!from.file || !written.isRelative() || url.isLocalFile() ||
            m_resources.contains(withoutFragment(url)))
            return url;
        const QUrl twin = toUrl(from.file->uri).resolved(written);
        const auto exists = [this](const QUrl &each) {
            return m_fetch(withoutFragment(each).toString(QUrl::FullyEncoded).toStdString())
                .has_value();
        };
        return twin.isLocalFile() && !exists(url) && exists(twin) ? twin : url;
    }

    Schema *find(const QUrl &wanted, const Place &from)
    {
        const QUrl url = localTwinOf(wanted, from);
        const QUrl document = withoutFragment(url);
        if (!m_resources.contains(document) && !fetch(document, from))
            return nullptr;
        const Resource &resource = m_resources.at(document);
        const auto path = Path::fromPointer(url.fragment(QUrl::FullyDecoded).toStdString());
        if (const NodeRef target = path ? resource.place.value.find(*path) : NodeRef())
            return build(resource.place.at(target), resource.base);
        QUrl anchor = resource.base;
        anchor.setFragment(url.fragment());
        if (const auto named = m_resources.find(anchor); !path && named != m_resources.end())
            return build(named->second.place, named->second.base);
        fail(
            {fmt::format("There is no schema at {}.",
                         inQuotes(from.file ? from.value.string() : url.toString().toStdString()))},
            from);
        return nullptr;
    }

    void tie(Schema &first)
    {
        std::vector<const Reference *> chain;
        for (const Schema *schema = &first; !m_problem && !schema->constraints;
             schema = chain.back()->target) {
            chain.push_back(&m_references[m_referenceIndices.at(schema)]);
            if (chain.size() > m_references.size())
                return fail({"This \"$ref\" leads only back to itself."}, chain.back()->place);
        }
        for (const Reference *reference : chain | std::views::reverse) {
            Schema &schema = *reference->schema;
            const std::string_view name = schema.name;
            schema = *reference->target;
            schema.name = name.empty() ? schema.name : name;
            schema.notes.read(reference->source);
        }
    }

    /// A schema that is part of itself could never finish validating.
    void refuseLoops(const Constraints &schema, std::size_t depth)
    {
        if (m_problem)
            return;
        const auto [isOpen, isNew] = m_isOpen.try_emplace(&schema, true);
        if (!isNew && isOpen->second)
            return fail({"This schema has a \"$ref\" that leads back to itself without going into "
                         "a value."},
                        m_places.at(&schema));
        if (depth > deepestNesting)
            return fail(
                {"Schemas are nested more than 200 deep here, which is the limit.", "limit"},
                m_places.at(&schema));
        for (const Schema *part : isNew ? partsOf(schema) : std::vector<const Schema *>())
            refuseLoops(*part->constraints, depth + 1);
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
                     std::ranges::any_of(partsOf(*schema.constraints), leads)))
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
    std::deque<File> m_files;
    std::unordered_map<const Constraints *, Place> m_places;
    std::optional<SchemaProblem> m_problem;
};

SchemaSet::Loaded SchemaSet::load(const Names &uris, const Fetch &fetch)
{
    auto set = std::make_shared<SchemaSet>();
    if (const auto problem = SchemaLoader(*set, fetch).load(uris))
        return std::unexpected(*problem);
    return set;
}

Names SchemaSet::recordKinds() const
{
    Names kinds;
    for (const Schema &schema : m_schemas) {
        if (schema.notes.record && !schema.notes.record->isScoped)
            kinds.push_back(schema.notes.record->kind);
    }
    return kinds;
}

} // namespace lw
