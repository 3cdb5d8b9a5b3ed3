#pragma once

#include "kit/model/Packs.h"
#include "project/Written.h"

namespace lw::kit {

/// One thing that a pack did to a record.
struct Touch {
    enum class Kind : std::uint8_t { Add, Replace, Patch, Remove };

    Kind kind;
    std::size_t pack;
    Written by; ///< The record, or the patch.
};

/// "added", "replaced", "patched" or "removed".
std::string_view pastOf(Touch::Kind kind);

/// A rule, an item or a slot as all the packs leave it.
struct Merged {
    Role role;
    std::string id;
    NodeRef value = {};   ///< Absent once it is removed.
    SharedTree tree = {}; ///< Holds the value of one that is patched.
    std::vector<Touch> touches = {};

    /// Where a field was last written, or else the record.
    Written where(std::string_view key) const;
};

/// What a patch calls a record: `kitRule:ID`.
std::string targetOf(Role role, std::string_view id);

/// Something that was noticed in loading.
struct Notice {
    Written at;
    std::string_view code;
    Severity severity;
    std::string message;
    std::optional<Written> first = {};
};

/// Loads the packs, one over the other. A rule that breaks its schema is left out.
class Merger {
public:
    explicit Merger(std::shared_ptr<const Index> source);

    const Merged *find(Role role, std::string_view id) const;

    /// Whether an ID that is not found is a mistake. A modder's folder may lack the core.
    bool judges(std::string_view id) const;

    std::shared_ptr<const Index> index;
    std::vector<Pack> packs;
    std::vector<Merged> records;
    Value settings = Value::map();
    std::vector<Written> leftOut; ///< The faulty rules.
    std::vector<Notice> notices;

private:
    void checkManifest(std::size_t pack);
    void add(Role role, std::size_t pack, Written record);
    void patch(std::size_t pack, Written patch);

    TextMap<std::size_t> m_targets;
};

} // namespace lw::kit
