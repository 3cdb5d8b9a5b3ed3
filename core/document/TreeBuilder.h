#pragma once

#include "document/Tree.h"

#include <memory_resource>

namespace lw {

/// Assembles a tree from a reader's events. Entries hold absolute offsets until their collection
/// closes.
class TreeBuilder {
public:
    /// `depth` is how deeply the text is nested in a larger one.
    TreeBuilder(std::string_view text, std::size_t depth);

    std::string_view text() const { return m_text; }
    const std::shared_ptr<std::pmr::monotonic_buffer_resource> &storage() const
    {
        return m_storage;
    }

    /// Starts an entry of the open collection. Its key and its value follow.
    void beginEntry(std::size_t begin);
    void setKey(std::string_view key, Span span);
    void setValue(const Node &node, std::size_t start);

    Node scalar(Kind kind, Style style, std::string_view value, Span span);
    Node respelledScalar(Kind kind, std::string_view value, std::string_view written, Span span);

    /// False when the text is nested too deeply.
    [[nodiscard]] bool open();
    Node close(Kind kind, Style style, Span span);
    SyntaxError tooDeep(std::size_t offset) const;

    /// The entries of the open collection so far.
    std::span<const Entry> openEntries() const;
    void replaceOpenEntries(std::span<const Entry> entries);

    /// Stores entries whose offsets count from `from`, so that they count from `to`.
    const Entry *store(std::span<const Entry> entries, std::size_t from, std::size_t to);

    /// The list of the documents read.
    Entry finish();

private:
    /// `value` where it will last: in the text if it stands there as it is, else in a copy.
    std::string_view keep(std::string_view value, Span span);

    std::string_view m_text;
    std::size_t m_depth;
    std::shared_ptr<std::pmr::monotonic_buffer_resource> m_storage;
    std::vector<Entry> m_entries;
    std::vector<std::size_t> m_firstEntries; ///< Of each open collection, in m_entries.
};

} // namespace lw
