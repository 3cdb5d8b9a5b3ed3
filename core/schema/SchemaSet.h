#pragma once

#include "document/Tree.h"
#include "schema/Schema.h"

#include <deque>

namespace lw {

class Verdicts;

/// Schemas that refer to each other, ready to validate and describe values. Immutable once loaded.
class SchemaSet {
public:
    /// Gives the schema file at a URI. Nothing else is ever read or fetched.
    using Fetch = std::function<Result<SharedTree>(const std::string &uri)>;

    /// Loads the schemas at `uris` and all that they refer to.
    static Result<std::shared_ptr<const SchemaSet>> load(const Names &uris, const Fetch &fetch);

    /// The schema at the URI with that index.
    const Schema &root(std::size_t index = 0) const { return *m_roots[index]; }

private:
    friend class SchemaLoader;

    std::vector<SharedTree> m_trees;
    std::deque<Schema> m_schemas;
    std::deque<Constraints> m_constraints;
    std::vector<const Schema *> m_roots;
    std::shared_ptr<const Verdicts> m_verdicts;
};

} // namespace lw
