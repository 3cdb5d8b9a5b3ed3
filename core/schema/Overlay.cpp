#include "schema/Overlay.h"

#include "schema/Combining.h"

namespace lw {

const Schema &overlaid(const Schema &root, const Path &pattern,
                       const std::function<void(Annotations &)> &annotate, SchemaCopies &copies)
{
    if (root->isFalse)
        return root;
    auto [schema, constraints] = copies.copyOf(root);
    const auto follow = [&, &schema = schema](const Schema *inner, const Path &rest) {
        const Schema &result =
            overlaid(inner ? *inner : Schema::anything(), rest, annotate, copies);
        schema.leadsToRecord |= result.leadsToRecord || (result.notes.record && rest != pattern);
        return &result;
    };
    if (!root.branches().empty()) {
        for (const Schema *&branch :
             constraints.anyOf.empty() ? constraints.oneOf : constraints.anyOf)
            branch = follow(branch, pattern);
    }
    if (pattern.empty())
        annotate(schema.notes);
    prepareCombining(constraints);
    if (pattern.empty() || !root.branches().empty())
        return schema;

    const Path rest = pattern.after(1);
    const std::string_view step = copies.keep(pattern[0]);
    const auto index = root.allows(Type::Array) ? toIndex(step) : std::nullopt;
    if (step == "*") {
        for (const auto &[key, property] : root->properties)
            constraints.setProperty(key, follow(property, rest));
        for (auto &[keyPattern, member] : constraints.patternProperties)
            member = follow(member, rest);
        for (const Schema *&element : constraints.tuple)
            element = follow(element, rest);
        for (const Schema *&part : constraints.allOf)
            part = follow(part, pattern);
        if (root.allows(Type::Object))
            constraints.additionalProperties = follow(root->additionalProperties, rest);
        if (root.allows(Type::Array))
            constraints.items = follow(root->items, rest);
    } else if (index && *index < 100) {
        constraints.tuple.resize(std::max(root->tuple.size(), *index + 1), &root.element(SIZE_MAX));
        constraints.tuple[*index] = follow(&root.element(*index), rest);
    } else {
        // A map that listed no fields goes on taking any.
        if (root->properties.empty() && !root->additionalProperties && !root->combinations)
            constraints.additionalProperties = &Schema::anything();
        constraints.setProperty(step, follow(&root.member(step), rest));
    }
    return schema;
}

} // namespace lw
