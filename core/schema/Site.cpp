#include "schema/Site.h"

#include "base/Spelling.h"
#include "schema/Combining.h"
#include "schema/Validation.h"

#include <ranges>

namespace lw {
namespace {

/// How strongly a value that fits no branch points to this one.
int likeness(const Schema &alternative, NodeRef value)
{
    const Schema &branch = combined(alternative, value);
    if (!value.isMap())
        return branch->options || branch->constant ? 0 : 1;
    int score = 0;
    for (const NodeRef member : value) {
        if (const Schema *property = branch.property(member.key())) {
            const bool isMarker = (*property)->constant || (*property)->options;
            score += isMarker ? (accepts(*property, member.node()) ? 8 : -1) : 3;
            continue;
        }
        NearestName nearest(member.key());
        for (const Property &property : branch->properties)
            nearest.offer(property.key);
        score += nearest.name().empty() ? 0 : 2;
    }
    for (const std::string &key : branch->required)
        score += value[key] ? 1 : -1;
    return score;
}

} // namespace

const Schema *intendedBranch(std::span<const Schema *const> branches, NodeRef value)
{
    const auto fits = [value](const Schema *branch) { return branch->allows(value.node()); };
    if (std::ranges::count_if(branches, fits) < 2) {
        const auto only = std::ranges::find_if(branches, fits);
        return only == branches.end() ? nullptr : *only;
    }
    for (const Schema *branch : branches | std::views::filter(fits)) {
        // A branch that merely tolerates a map's fields must not take it over while one is
        // mistyped.
        const auto isKnown = [branch](NodeRef member) {
            return branch->property(member.key()) != nullptr;
        };
        if ((!value.isMap() || std::ranges::all_of(value, isKnown)) &&
            accepts(*branch, value.node()))
            return branch;
    }
    const Schema *best = nullptr;
    const auto rank = [value](const Schema *branch) {
        return std::pair(likeness(*branch, value), accepts(*branch, value.node()));
    };
    for (const Schema *branch : branches | std::views::filter(fits))
        best = !best || rank(branch) > rank(best) ? branch : best;
    return best;
}

const Schema &shapeOf(const Schema &schema, NodeRef value)
{
    const auto branches = schema.branches();
    if (branches.empty() || schema->combinations)
        return combined(schema, value);
    const Schema *branch = value.isNull() ? nullptr : intendedBranch(branches, value);
    return shapeOf(branch ? *branch : *branches.front(), value);
}

const Schema *longFormOf(const Schema &schema)
{
    for (const Schema *branch : schema.branches()) {
        if (!branch->notes.shortKey.empty())
            return branch;
    }
    return nullptr;
}

Site::Site(NodeRef root, const Schema &schema)
    : value(root), declared(&schema), shape(&shapeOf(schema, root))
{
}

Site Site::child(NodeRef entry) const
{
    const std::size_t position = value.indexOf(entry);
    Site site(entry, value.isList() ? shape->element(position) : shape->member(entry.key()));
    site.parent = this;
    site.index = position;
    if (value.isMap())
        site.key = entry.key().empty() ? "" : entry.key();
    return site;
}

Site Site::child(std::string_view step) const
{
    if (const NodeRef entry = value.child(step))
        return child(entry);
    const bool inList = value.isList() || (!value.isMap() && shape->mainType() == Type::Array);
    const Schema *longForm = value.isMap() ? nullptr : longFormOf(*declared);
    const std::size_t position = toIndex(step).value_or(value.size());
    // A short form is its long form's main field.
    const bool isShortForm = longForm && longForm->notes.shortKey == step;
    Site site(isShortForm ? value : NodeRef(),
              inList ? shape->element(position) : (longForm ? longForm : shape)->member(step));
    site.parent = this;
    site.index = position;
    if (!inList)
        site.key = step;
    return site;
}

Site Site::as(const Schema &schema) const
{
    Site site = *this;
    site.declared = &schema;
    site.shape = isKey ? &schema : &shapeOf(schema, value);
    return site;
}

Site Site::keySite() const
{
    Site site = *this;
    site.isKey = true;
    const Schema *names = (*parent->shape)->propertyNames;
    return site.as(names ? *names : Schema::anything());
}

bool Site::isRequired() const
{
    return !parent || isElement() || parent->shape->isRequired(key, parent->value);
}

Route::Route(NodeRef root, const Schema &schema, Path path) : m_path(std::move(path))
{
    m_sites.emplace_back(root, schema);
    for (const std::string &step : m_path)
        m_sites.push_back(m_sites.back().child(step));
}

} // namespace lw
