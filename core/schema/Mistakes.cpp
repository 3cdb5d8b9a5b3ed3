// valijson says which keywords a value breaks. This file goes down to the innermost value at fault
// and words one message for it.

#include "schema/Mistakes.h"

#include "base/Spelling.h"
#include "schema/Wording.h"

namespace lw {
namespace {

class Explainer {
public:
    explicit Explainer(MistakeListener &listener) : m_listener(listener) {}

    void explain(const Site &site)
    {
        if (accepts(*site.declared, site.value.node()) || !explainOwn(site))
            return;
        const Schema &schema = *site.declared;
        for (const NodeRef entry : site.value) {
            const Site child = site.child(entry);
            const auto explainUnder = [&](const Schema &childSchema) {
                if (!childSchema->isFalse || site.value.isList())
                    explain(child.as(childSchema));
                return true;
            };
            if (site.value.isList())
                explainUnder(schema.element(child.index));
            else
                schema->forMember(entry.key(), explainUnder);
        }
    }

    /// False when the value is of the wrong type, so that nothing else about it matters.
    bool explainOwn(const Site &site)
    {
        const std::vector<Keyword> broken = brokenKeywords(*site.declared, site.value.node());
        if (!broken.empty() && broken.front() <= Keyword::Constant) {
            m_listener.found(site, describeMistake(site, broken.front()));
            return false;
        }
        const Names misspelt = explainUnknownKeys(site);
        for (const Keyword keyword : broken)
            explainKeyword(site, keyword, misspelt);
        return true;
    }

private:
    /// Returns the fields that the unknown keys were probably meant to be.
    Names explainUnknownKeys(const Site &site)
    {
        const Schema &schema = *site.declared;
        Names meant;
        std::optional<Names> moreKeys;
        for (const NodeRef entry : site.value.isMap() ? site.value : NodeRef()) {
            if (schema->forMember(entry.key(),
                                  [](const Schema &member) { return !member->isFalse; }))
                continue;
            if (!moreKeys)
                moreKeys = schema.notes.moreKeys.empty() ? Names()
                                                         : m_listener.idsOf(schema.notes.moreKeys);
            if (contains(*moreKeys, entry.key()))
                continue;
            NearestName nearest(entry.key());
            for (const Property &property : schema->properties) {
                if (!site.value[property.key])
                    nearest.offer(property.key);
            }
            for (const std::string &key : *moreKeys)
                nearest.offer(key);
            meant.push_back(nearest.name());
            m_listener.found(
                site.child(entry).keySite(),
                {Keyword::False, unknownKeyMessage(site, entry.key()), nearest.name()});
        }
        return meant;
    }

    void explainKeyword(const Site &site, Keyword keyword, const Names &misspelt)
    {
        const Schema &schema = *site.declared;
        switch (keyword) {
        case Keyword::Required:
            return explainMissing(site, schema->required, misspelt, "");
        case Keyword::Dependencies:
            return explainDependencies(site, misspelt);
        case Keyword::PropertyNames:
            return explainKeys(site);
        case Keyword::AllOf:
            return (void)std::ranges::for_each(
                schema->allOf, [&](const Schema *part) { explain(site.as(*part)); });
        case Keyword::AnyOf:
        case Keyword::OneOf:
            return explainUnion(site, keyword,
                                keyword == Keyword::AnyOf ? schema->anyOf : schema->oneOf);
        case Keyword::Conditional:
            return explain(site.as(accepts(*schema->condition, site.value.node())
                                       ? *schema->whenMet
                                       : *schema->otherwise));
        case Keyword::UniqueItems: {
            const Site repeat =
                site.child(site.value.at(firstRepeat(site.value.node()).value_or(0)));
            return m_listener.found(
                repeat,
                {keyword, fmt::format("{} is in {} twice.",
                                      capitalised(describeValue(repeat.value)), nameOf(site))});
        }
        default:
            m_listener.found(site, describeMistake(site, keyword));
        }
    }

    void explainMissing(const Site &site, const Names &keys, const Names &misspelt,
                        std::string_view reason)
    {
        Names missing;
        std::ranges::copy_if(keys, std::back_inserter(missing), [&](const std::string &key) {
            return !site.value[key] && !contains(misspelt, key);
        });
        if (!missing.empty()) {
            m_listener.found(
                site, {Keyword::Required, fmt::format("{} needs {}{}.", capitalised(nameOf(site)),
                                                      quotedList(missing, "and"), reason)});
        }
    }

    void explainDependencies(const Site &site, const Names &misspelt)
    {
        for (const auto &[key, needed] : (*site.declared)->requiredWith) {
            if (site.value[key])
                explainMissing(site, needed, misspelt,
                               fmt::format(", since it has {}", inQuotes(key)));
        }
        for (const auto &[key, schema] : (*site.declared)->schemaWith) {
            if (site.value[key])
                explain(site.as(*schema));
        }
    }

    void explainKeys(const Site &site)
    {
        const Schema &names = *(*site.declared)->propertyNames;
        for (const NodeRef entry : site.value) {
            const std::vector<Keyword> broken = brokenKeywords(names, keyAsNode(entry.key()));
            if (!broken.empty()) {
                const Site key = site.child(entry).keySite().as(names);
                m_listener.found(key, describeMistake(key, broken.front()));
            }
        }
    }

    void explainUnion(const Site &site, Keyword keyword,
                      const std::vector<const Schema *> &branches)
    {
        const Schema *branch = intendedBranch(branches, site.value);
        if (!branch)
            m_listener.found(site, describeMistake(site, Keyword::Type));
        else if (std::ranges::any_of(branches, [&site](const Schema *each) {
                     return accepts(*each, site.value.node());
                 }))
            m_listener.found(site, describeMistake(site, keyword));
        else
            explain(site.as(*branch));
    }

    MistakeListener &m_listener;
};

} // namespace

void findMistakes(const Site &site, MistakeListener &listener)
{
    Explainer(listener).explain(site);
}

void findOwnMistakes(const Site &site, MistakeListener &listener)
{
    Explainer explainer(listener);
    if (!explainer.explainOwn(site) || (*site.declared)->patternProperties.empty())
        return;
    // Each value is checked under its first schema as a unit of its own.
    for (const NodeRef entry : site.value.isMap() ? site.value : NodeRef()) {
        (*site.declared)->forMember(entry.key(), [&, isFirst = true](const Schema &schema) mutable {
            if (!std::exchange(isFirst, false))
                explainer.explain(site.child(entry).as(schema));
            return true;
        });
    }
}

std::string nameOf(const Site &site)
{
    if (!site.parent)
        return "the file";
    if (site.isKey)
        return "the name " + inQuotes(site.key);
    if (site.isElement())
        return fmt::format("entry {} of {}", site.index + 1, nameOf(*site.parent));
    return inQuotes(site.key);
}

} // namespace lw
