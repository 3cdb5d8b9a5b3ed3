// valijson gives every verdict. Its schemas are built here from ours rather than by its parser,
// which cannot follow `$id` or other files. A few keywords go in as its PolyConstraint, because its
// own use std::regex (pattern, patternProperties), treat keys as untyped (propertyNames), round
// badly (multipleOf), or cost more than the value is large (properties, items, uniqueItems).

#include "schema/Validation.h"

#include "schema/NodeAdapter.h"

#include <valijson/validator.hpp>

#include <unordered_set>

namespace lw {

namespace vj = valijson::constraints;

struct Verdict {
    valijson::Subschema subschema;
    std::vector<Keyword> keywords; ///< One for each constraint of `subschema`.
};

class Verdicts {
public:
    std::deque<Verdict> all;
};

namespace {

/// Runs `use` with a visitor of `value` that collects no messages.
template<typename Use>
bool withVisitor(const Node &value, Use use)
{
    static std::unordered_map<std::string, std::regex> neverFilled;
    const NodeAdapter adapter(value);
    valijson::ValidationVisitor<NodeAdapter> visitor(adapter, {}, true, nullptr, neverFilled);
    return use(visitor);
}

/// A constraint that a function of ours decides.
class Decided final : public vj::PolyConstraint {
public:
    using Test = bool (*)(const Constraints &, const Node &);

    Decided(const Constraints &schema, Test test) : m_schema(schema), m_test(test) {}

    bool validate(const valijson::adapters::Adapter &target, const std::vector<std::string> &,
                  valijson::ValidationResults *) const override
    {
        return m_test(m_schema, NodeAdapter::nodeOf(target));
    }

private:
    Constraint *cloneInto(void *place) const override { return new (place) Decided(*this); }
    std::size_t sizeOf() const override { return sizeof(Decided); }

    const Constraints &m_schema;
    Test m_test;
};

bool matchesPattern(const Constraints &schema, const Node &value)
{
    return value.kind != Kind::String || schema.pattern->isFoundIn(value.text());
}

bool isMultiple(const Constraints &schema, const Node &value)
{
    const double times = NodeAdapter(value).asDouble() / *schema.multipleOf;
    return value.kind != Kind::Number ||
           std::abs(times - std::round(times)) <= 1e-15 * std::abs(times);
}

bool hasUniqueItems(const Constraints &, const Node &value)
{
    return value.kind != Kind::List || !firstRepeat(value);
}

bool hasValidKeys(const Constraints &schema, const Node &value)
{
    return value.kind != Kind::Map || std::ranges::all_of(value.entries(), [&](const Entry &entry) {
               return accepts(*schema.propertyNames, keyAsNode(entry.key()));
           });
}

bool hasValidChildren(const Constraints &schema, const Node &value)
{
    std::size_t index = 0;
    return std::ranges::all_of(value.entries(), [&](const Entry &entry) {
        const auto isValid = [&entry](const Schema &child) { return accepts(child, entry.node); };
        if (value.kind == Kind::Map)
            return schema.forMember(entry.key(), isValid);
        const Schema *element = index < schema.tuple.size() ? schema.tuple[index++] : schema.items;
        return !element || isValid(*element);
    });
}

/// Gives one schema its constraints, in the order of Keyword.
class Compiler {
public:
    Compiler(const Constraints &schema, Verdict &verdict) : m_schema(schema), m_verdict(verdict) {}

    void run()
    {
        decide(m_schema.isFalse, Keyword::False,
               [](const Constraints &, const Node &) { return false; });
        addValues();
        addScalars();
        addCollections();
        addCombinations();
        decide(m_schema.items || !m_schema.tuple.empty() || !m_schema.properties.empty() ||
                   !m_schema.patternProperties.empty() || m_schema.additionalProperties,
               Keyword::Children, hasValidChildren);
    }

private:
    static const valijson::Subschema *subschemaOf(const Schema *schema)
    {
        return schema ? &(*schema)->verdict->subschema : nullptr;
    }

    void decide(bool isPresent, Keyword keyword, Decided::Test test)
    {
        if (isPresent) {
            m_verdict.subschema.addConstraint(Decided(m_schema, test));
            m_verdict.keywords.push_back(keyword);
        }
    }

    template<typename Constraint, typename Fill>
    void add(bool isPresent, Keyword keyword, Fill fill)
    {
        if (isPresent) {
            Constraint constraint;
            fill(constraint);
            m_verdict.subschema.addConstraint(constraint);
            m_verdict.keywords.push_back(keyword);
        }
    }

    template<typename Constraint>
    void addCount(Keyword keyword, std::optional<std::size_t> count,
                  void (Constraint::*set)(std::uint64_t))
    {
        add<Constraint>(count.has_value(), keyword,
                        [&](Constraint &constraint) { (constraint.*set)(*count); });
    }

    template<typename Constraint>
    void addList(Keyword keyword, const std::vector<const Schema *> &schemas)
    {
        add<Constraint>(!schemas.empty(), keyword, [&](Constraint &constraint) {
            for (const Schema *schema : schemas)
                constraint.addSubschema(subschemaOf(schema));
        });
    }

    void addValues()
    {
        add<vj::TypeConstraint>(!m_schema.types.empty(), Keyword::Type, [&](auto &constraint) {
            using enum vj::TypeConstraint::JsonType;
            constexpr std::array types{kNull,   kBoolean, kInteger, kNumber,
                                       kString, kArray,   kObject};
            for (const Type type : m_schema.types)
                constraint.addNamedType(types.at(static_cast<std::size_t>(type)));
        });
        add<vj::EnumConstraint>(m_schema.options.has_value(), Keyword::Options,
                                [&](auto &constraint) {
                                    for (const Option &option : *m_schema.options)
                                        constraint.addValue(NodeAdapter(option.value.node()));
                                });
        add<vj::ConstConstraint>(
            m_schema.constant.has_value(), Keyword::Constant,
            [&](auto &constraint) { constraint.setValue(NodeAdapter(m_schema.constant->node())); });
    }

    void addScalars()
    {
        add<vj::MinimumConstraint>(
            m_schema.minimum.has_value(), Keyword::Minimum, [&](auto &constraint) {
                constraint.setMinimum(m_schema.minimum->value);
                constraint.setExclusiveMinimum(m_schema.minimum->isExclusive);
            });
        add<vj::MaximumConstraint>(
            m_schema.maximum.has_value(), Keyword::Maximum, [&](auto &constraint) {
                constraint.setMaximum(m_schema.maximum->value);
                constraint.setExclusiveMaximum(m_schema.maximum->isExclusive);
            });
        decide(m_schema.multipleOf.has_value(), Keyword::MultipleOf, isMultiple);
        addCount(Keyword::MinLength, m_schema.minLength, &vj::MinLengthConstraint::setMinLength);
        addCount(Keyword::MaxLength, m_schema.maxLength, &vj::MaxLengthConstraint::setMaxLength);
        decide(m_schema.pattern.has_value(), Keyword::Pattern, matchesPattern);
    }

    void addCollections()
    {
        addCount(Keyword::MinItems, m_schema.minItems, &vj::MinItemsConstraint::setMinItems);
        addCount(Keyword::MaxItems, m_schema.maxItems, &vj::MaxItemsConstraint::setMaxItems);
        decide(m_schema.uniqueItems, Keyword::UniqueItems, hasUniqueItems);
        add<vj::ContainsConstraint>(m_schema.contains, Keyword::Contains, [&](auto &constraint) {
            constraint.setSubschema(subschemaOf(m_schema.contains));
        });
        addCount(Keyword::MinProperties, m_schema.minProperties,
                 &vj::MinPropertiesConstraint::setMinProperties);
        addCount(Keyword::MaxProperties, m_schema.maxProperties,
                 &vj::MaxPropertiesConstraint::setMaxProperties);
        add<vj::RequiredConstraint>(!m_schema.required.empty(), Keyword::Required,
                                    [&](auto &constraint) {
                                        for (const std::string &key : m_schema.required)
                                            constraint.addRequiredProperty(key);
                                    });
        const bool hasDependencies = !m_schema.requiredWith.empty() || !m_schema.schemaWith.empty();
        add<vj::DependenciesConstraint>(
            hasDependencies, Keyword::Dependencies, [&](auto &constraint) {
                for (const auto &[key, needed] : m_schema.requiredWith)
                    constraint.addPropertyDependencies(key, needed);
                for (const auto &[key, schema] : m_schema.schemaWith)
                    constraint.addSchemaDependency(key, subschemaOf(schema));
            });
        decide(m_schema.propertyNames, Keyword::PropertyNames, hasValidKeys);
    }

    void addCombinations()
    {
        addList<vj::AllOfConstraint>(Keyword::AllOf, m_schema.allOf);
        addList<vj::AnyOfConstraint>(Keyword::AnyOf, m_schema.anyOf);
        addList<vj::OneOfConstraint>(Keyword::OneOf, m_schema.oneOf);
        add<vj::NotConstraint>(m_schema.excluded, Keyword::Not, [&](auto &constraint) {
            constraint.setSubschema(subschemaOf(m_schema.excluded));
        });
        add<vj::ConditionalConstraint>(
            m_schema.condition, Keyword::Conditional, [&](auto &constraint) {
                constraint.setIfSubschema(subschemaOf(m_schema.condition));
                constraint.setThenSubschema(subschemaOf(m_schema.whenMet));
                constraint.setElseSubschema(subschemaOf(m_schema.otherwise));
            });
    }

    const Constraints &m_schema;
    Verdict &m_verdict;
};

} // namespace

std::shared_ptr<const Verdicts> compileVerdicts(std::deque<Constraints> &schemas)
{
    auto verdicts = std::make_shared<Verdicts>();
    for (Constraints &schema : schemas)
        schema.verdict = &verdicts->all.emplace_back();
    for (std::size_t i = 0; i < schemas.size(); ++i)
        Compiler(schemas[i], verdicts->all[i]).run();
    return verdicts;
}

bool accepts(const Schema &schema, const Node &value)
{
    return !schema->verdict || withVisitor(value, [&](auto &visitor) {
        return visitor.validateSchema(schema->verdict->subschema);
    });
}

std::vector<Keyword> brokenKeywords(const Schema &schema, const Node &value)
{
    std::vector<Keyword> broken;
    if (!schema->verdict)
        return broken;
    withVisitor(value, [&](auto &visitor) {
        auto keyword = schema->verdict->keywords.begin();
        valijson::Subschema::ApplyFunction judge = [&](const vj::Constraint &constraint) {
            if (*keyword != Keyword::Children && !constraint.accept(visitor))
                broken.push_back(*keyword);
            ++keyword;
            return true;
        };
        return schema->verdict->subschema.applyStrict(judge);
    });
    return broken;
}

Node keyAsNode(std::string_view key)
{
    return {key.data(), static_cast<std::uint32_t>(key.size()), 0, Kind::String, Style::Plain};
}

std::optional<std::size_t> firstRepeat(const Node &list)
{
    const auto hash = [](const Node *node) { return valueHash(*node); };
    const auto equal = [](const Node *a, const Node *b) { return sameValue(*a, *b); };
    std::unordered_set<const Node *, decltype(hash), decltype(equal)> seen;
    for (const Entry &entry : list.entries()) {
        if (!seen.insert(&entry.node).second)
            return seen.size();
    }
    return std::nullopt;
}

} // namespace lw
