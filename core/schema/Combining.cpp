#include "schema/Combining.h"

#include "schema/Site.h"
#include "schema/Validation.h"

#include <mutex>

namespace lw {

/// The combinations of one schema that have been needed so far.
class Combinations {
public:
    const Schema &of(const std::vector<const Schema *> &parts)
    {
        const std::scoped_lock lock(m_mutex);
        const Schema *&known = m_known[parts];
        if (!known) {
            auto [schema, constraints] = m_copies.copyOf(*parts.front());
            constraints.combinations = nullptr;
            constraints.anyOf = constraints.oneOf = {};
            for (const Schema *part : std::span(parts).subspan(1))
                add(*part, schema, constraints);
            known = &schema;
        }
        return *known;
    }

private:
    const Schema *both(const Schema *a, const Schema *b)
    {
        if (!a || !b || a == b)
            return a ? a : b;
        auto [schema, constraints] = m_copies.copyOf(*a);
        constraints.allOf.push_back(b);
        constraints.isFalse |= (*b)->isFalse;
        prepareCombining(constraints);
        schema.notes.fillFrom(b->notes);
        schema.leadsToRecord |= b->leadsToRecord;
        return &schema;
    }

    static void narrow(Constraints &all, const Constraints &part)
    {
        const auto isExcluded = [&part](Type type) {
            return !contains(part.types, type) &&
                   !(type == Type::Integer && contains(part.types, Type::Number));
        };
        if (!part.types.empty())
            std::erase_if(all.types, isExcluded);
        if (all.types.empty())
            all.types = part.types;
        // The options of the whole stay on offer where a part asks for one, since choosing another
        // is how that part is left.
        if (part.options && (!all.options || part.options->size() < all.options->size()))
            all.options = part.options;
        if (part.constant && !all.options)
            all.constant = part.constant;
        if (part.minimum && (!all.minimum || part.minimum->value > all.minimum->value))
            all.minimum = part.minimum;
        if (part.maximum && (!all.maximum || part.maximum->value < all.maximum->value))
            all.maximum = part.maximum;
        all.multipleOf = all.multipleOf ? all.multipleOf : part.multipleOf;
        all.minItems = std::max(all.minItems, part.minItems);
        all.maxItems = all.maxItems ? all.maxItems : part.maxItems;
    }

    void add(const Schema &part, Schema &schema, Constraints &all)
    {
        schema.notes.fillFrom(part.notes);
        schema.leadsToRecord |= part.leadsToRecord;
        narrow(all, *part.constraints);
        for (const auto &[key, property] : part->properties)
            all.setProperty(key, both(schema.property(key), property));
        std::ranges::copy(part->required, std::back_inserter(all.required));
        std::ranges::copy(part->requiredWith, std::back_inserter(all.requiredWith));
        std::ranges::copy(part->patternProperties, std::back_inserter(all.patternProperties));
        all.additionalProperties = both(all.additionalProperties, part->additionalProperties);
        all.propertyNames = both(all.propertyNames, part->propertyNames);
        all.tuple.resize(std::max(all.tuple.size(), part->tuple.size()));
        for (std::size_t i = 0; i < part->tuple.size(); ++i)
            all.tuple[i] = both(all.tuple[i], part->tuple[i]);
        all.items = both(all.items, part->items);
    }

    std::mutex m_mutex;
    std::map<std::vector<const Schema *>, const Schema *> m_known;
    SchemaCopies m_copies;
};

namespace {

void collect(const Schema &schema, NodeRef value, const Schema *variant,
             std::vector<const Schema *> &parts)
{
    if (contains(parts, &schema))
        return;
    parts.push_back(&schema);
    std::vector<const Schema *> inner = schema->allOf;
    if (schema->condition)
        inner.push_back(value && accepts(*schema->condition, value.node()) ? schema->whenMet
                                                                           : schema->otherwise);
    for (const auto &[key, dependent] : schema->schemaWith)
        inner.push_back(value[key] ? dependent : nullptr);
    const auto alternatives = schema.branches().empty() ? variantsOf(schema) : schema.branches();
    const Schema *followed =
        variant || alternatives.empty() ? variant : intendedBranch(alternatives, value);
    inner.push_back(followed || alternatives.empty() ? followed : alternatives.front());
    for (const Schema *part : inner) {
        if (part)
            collect(*part, value, nullptr, parts);
    }
}

} // namespace

void prepareCombining(Constraints &schema)
{
    const bool hasVariants = !variantsOf(Schema{&schema, {}, {}}).empty();
    const bool hasParts = !schema.allOf.empty() || schema.condition || !schema.schemaWith.empty();
    schema.combinations = hasVariants || hasParts ? std::make_shared<Combinations>() : nullptr;
}

const Schema &combined(const Schema &schema, NodeRef value, const Schema *variant)
{
    if (!schema->combinations)
        return schema;
    std::vector<const Schema *> parts;
    collect(schema, value, variant, parts);
    return schema->combinations->of(parts);
}

std::span<const Schema *const> variantsOf(const Schema &schema)
{
    const auto &alternatives = schema->anyOf.empty() ? schema->oneOf : schema->anyOf;
    const auto hasFields = [](const Schema *each) {
        return !(*each)->properties.empty() || !(*each)->allOf.empty();
    };
    return !schema->properties.empty() && std::ranges::all_of(alternatives, hasFields)
               ? alternatives
               : std::span<const Schema *const>();
}

} // namespace lw
