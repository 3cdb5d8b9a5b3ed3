#pragma once

#include "document/EntryChange.h"
#include "document/Writers.h"

namespace lw {

/// Splices that might make `change` in the last collection of `route`, the most faithful first.
/// The route starts at the list of documents.
std::vector<Splice> proposeSplices(const Tree &tree, const std::vector<NodeRef> &route,
                                   const EntryChange &change);

/// How the entries of one collection stand in the text, and so how to change them.
class Layout {
public:
    Layout(const Tree &tree, std::span<const NodeRef> route, bool cautious);
    virtual ~Layout() = default;

    virtual Splice replace(std::size_t index, const Value &value) const = 0;
    virtual Splice insert(std::size_t index, const Value::Member &member) const = 0;
    virtual Splice remove(std::size_t index) const = 0;
    Splice move(std::size_t index, std::size_t position) const;
    Splice rename(std::size_t index, std::string_view key) const;

protected:
    /// The stretches of text that go with an entry when it moves, in order. All entries have the
    /// same number.
    virtual std::vector<Span> belongings(std::size_t index) const = 0;

    /// Where an entry starts, with the comments on the lines just above it.
    std::size_t startWithComments(std::size_t index) const;

    /// The whole lines of `span`, with one line end.
    Span wholeLines(Span span) const;

    /// The neighbour that a new entry at `index` should look like.
    NodeRef exampleAt(std::size_t index, const Value::Member &member) const;

    /// The blank lines that part the entries around `index`.
    std::string blankLinesNear(std::size_t index) const;

    std::string keyText(std::string_view key, NodeRef like) const;
    NodeRef collection() const { return m_route.back(); }
    bool isJson() const { return m_tree.format() == Format::Json; }

    const Tree &m_tree;
    std::string_view m_text;
    std::span<const NodeRef> m_route;
    std::vector<NodeRef> m_entries;
    std::string m_newline;
    YamlWriter m_yaml;
    bool m_cautious;
};

std::unique_ptr<Layout> blockLayout(const Tree &tree, std::span<const NodeRef> route,
                                    bool cautious);
std::unique_ptr<Layout> flowLayout(const Tree &tree, std::span<const NodeRef> route, bool cautious);

/// The layout of the last collection of `route`.
std::unique_ptr<Layout> layoutOf(const Tree &tree, std::span<const NodeRef> route, bool cautious);

} // namespace lw
