#pragma once

// The schema walker. A Site pairs a value with its schema, and with the branch of a union that the
// author meant. Checks, the index, forms and completion all move through content by Sites.

#include "schema/Schema.h"

#include <deque>

namespace lw {

struct Site {
    Site(NodeRef root, const Schema &schema);

    NodeRef value;                ///< Absent for a field that is not written.
    const Schema *declared;       ///< What the parent's schema says of this position.
    const Schema *shape;          ///< The same, as it applies to the value. See shapeOf().
    const Site *parent = nullptr; ///< Must outlive this site.
    std::string_view key;         ///< In a map.
    std::size_t index = 0;        ///< In a list.
    bool isKey = false;           ///< The site is the key of `value`, not `value` itself.

    Site child(NodeRef entry) const;
    Site child(std::string_view step) const;

    /// The same position, seen through another schema.
    Site as(const Schema &schema) const;

    /// The key of this entry, under its map's `propertyNames`.
    Site keySite() const;

    const Annotations &notes() const { return shape->notes; }
    std::string_view text() const { return isKey ? key : value.text(); }
    bool isElement() const { return parent && key.data() == nullptr; }
    bool isRequired() const;

    /// The nearest site, from this one outward, that `isWanted`.
    template<typename Test>
    const Site *closest(Test isWanted) const
    {
        const Site *site = this;
        while (site && !isWanted(*site))
            site = site->parent;
        return site;
    }
};

/// The sites from a root down to the value at a path, which need not exist.
class Route {
public:
    Route(NodeRef root, const Schema &schema, Path path);
    Route(const Route &) = delete;
    Route &operator=(const Route &) = delete;

    const Site &last() const { return m_sites.back(); }
    const Site &at(std::size_t depth) const { return m_sites[depth]; }

private:
    Path m_path;
    std::deque<Site> m_sites;
};

/// The branch of a union that `value` follows, or comes nearest to, combined with whatever else
/// applies to the value.
const Schema &shapeOf(const Schema &schema, NodeRef value);

/// The one of `branches` that a value was most likely meant to be, if its type fits any.
const Schema *intendedBranch(std::span<const Schema *const> branches, NodeRef value);

/// The branch of a union that spells out what its short form abbreviates.
const Schema *longFormOf(const Schema &schema);

} // namespace lw
