#pragma once

#include "document/Lines.h"
#include "document/Tree.h"
#include "schema/Schema.h"

#include <deque>

namespace lw {

class Verdicts;

/// Something wrong in a schema.
struct SchemaProblem {
    std::string message;
    std::string_view code = "invalid-schema";
    std::string uri = {}; ///< Of the file in which it is. Empty where the first file is not there.
    Span span = {};
    Position position = {};
    Path path = {};
};

/// Schemas that refer to each other, ready to validate and describe values. Immutable once loaded.
class SchemaSet {
public:
    using Fetched = std::expected<SharedTree, SchemaProblem>;
    using Loaded = std::expected<std::shared_ptr<const SchemaSet>, SchemaProblem>;

    /// Gives the schema file at a URI. Nothing else is ever read or fetched.
    using Fetch = std::function<Fetched(const std::string &uri)>;

    /// Loads the schemas at `uris` and all that they refer to.
    static Loaded load(const Names &uris, const Fetch &fetch);

    /// The schema at the URI with that index.
    const Schema &root(std::size_t index = 0) const { return *m_roots[index]; }

    /// The keywords that are not enforced.
    const std::vector<SchemaProblem> &remarks() const { return m_remarks; }

    /// The kinds that `x-record` names.
    Names recordKinds() const;

private:
    friend class SchemaLoader;

    std::vector<SharedTree> m_trees;
    std::vector<SchemaProblem> m_remarks;
    std::deque<Schema> m_schemas;
    std::deque<Constraints> m_constraints;
    std::vector<const Schema *> m_roots;
    std::shared_ptr<const Verdicts> m_verdicts;
};

} // namespace lw
