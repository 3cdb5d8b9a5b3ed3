// Parses only the part of a text that changed. A change is handed to the innermost piece that can
// be read on its own: in JSON a bracketed value, in YAML the lines of one entry of a block
// collection. Whatever could make that reading differ from a reading of the whole text (an error,
// an anchor, another indentation) passes the change outward, and at last to a full parse.

#include "document/Lines.h"
#include "document/Tree.h"

namespace lw {

class Reparser {
public:
    Reparser(const Tree &base, SharedText text, Untouched known)
        : m_base(base), m_change(Splice::between(base.text(), *text, known).span),
          m_growth(text->size() - base.text().size()), m_tree(std::make_shared<Tree>(base))
    {
        m_tree->m_text = std::move(text);
    }

    SharedTree run()
    {
        // Replaced pieces stay allocated until the next full parse.
        constexpr std::size_t mostPieces = 1024;
        const NodeRef root = m_base.root();
        if (m_base.traits().anchors || m_base.traits().looseJson ||
            m_base.documents().size() != 1 || m_base.m_storage.size() > mostPieces)
            return nullptr;
        const auto node =
            m_base.format() == Format::Json ? json(root, 0) : yaml(root, m_base.text().size(), 0);
        if (!node)
            return nullptr;
        m_tree->m_documents.node = withChild(m_base.documents(), 0, *node);
        return m_tree;
    }

private:
    std::optional<Node> json(NodeRef value, std::size_t depth)
    {
        const Span span = value.span();
        if (!value.isCollection() || !Span{span.begin + 1, span.end - 1}.covers(m_change))
            return std::nullopt;
        if (const auto index = entryAtChange(value)) {
            if (const auto child = json(value.at(*index), depth + 1))
                return withChild(value, *index, *child);
        }
        const NodeRef piece = depth > 0 ? readPiece(span, depth) : NodeRef();
        if (!piece || piece.node().length != span.length() + m_growth)
            return std::nullopt;
        return piece.node();
    }

    /// `limit` is where the text that could belong to `value` ends.
    std::optional<Node> yaml(NodeRef value, std::size_t limit, std::size_t depth)
    {
        const std::string_view text = m_base.text();
        const auto index = value.style() == Style::Block ? entryAtChange(value) : std::nullopt;
        if (!index)
            return std::nullopt;
        const NodeRef entry = value.at(*index);
        const NodeRef next = value.at(*index + 1);
        const std::size_t begin = entry.entrySpan().begin;
        const Span lines{lineStart(text, begin),
                         next ? lineStart(text, next.entrySpan().begin) : limit};
        if (!lines.covers(m_change) || (next && !opensLine(text, next.entrySpan().begin)))
            return std::nullopt;
        for (const NodeRef near : {value.at(*index - 1), entry, next}) {
            if (value.isMap() && near && hasOddKey(near, text))
                return std::nullopt;
        }
        if (const auto child = yaml(entry, lines.end, depth + 1))
            return withChild(value, *index, *child);

        const bool endsLine = lines.end == text.size() ||
                              m_tree->text().substr(0, lines.end + m_growth).ends_with('\n');
        const NodeRef piece =
            opensLine(text, begin) && endsLine ? readPiece(lines, depth) : NodeRef();
        if (holdsOddKey(piece, m_tree->text().substr(lines.begin)) ||
            piece.style() != Style::Block || piece.kind() != value.kind() ||
            piece.start() != begin - lines.begin || !opensLine(m_tree->text(), begin))
            return std::nullopt;
        std::vector<Entry> entries(piece.node().entries().begin(), piece.node().entries().end());
        for (Entry &added : entries)
            shift(added, begin - value.start());
        return withEntries(value, *index, entries);
    }

    /// How libfyaml reads an empty key or a `? key` depends on the lines around it.
    static bool hasOddKey(NodeRef entry, std::string_view text)
    {
        return entry.keySpan().length() == 0 || entry.keySpan().in(text).starts_with('?');
    }

    static bool holdsOddKey(NodeRef value, std::string_view text)
    {
        return std::ranges::any_of(value, [&](NodeRef child) {
            return (value.isMap() && hasOddKey(child, text)) || holdsOddKey(child, text);
        });
    }

    /// The last entry that starts at or before the change.
    std::optional<std::size_t> entryAtChange(NodeRef value) const
    {
        const auto entries = value.node().entries();
        const auto offset = static_cast<std::int32_t>(m_change.begin - value.start());
        const auto after = std::ranges::upper_bound(entries, offset, {}, &Entry::begin);
        return after == entries.begin() ? std::nullopt
                                        : std::optional<std::size_t>(after - entries.begin() - 1);
    }

    NodeRef readPiece(Span old, std::size_t depth)
    {
        const Span span{old.begin, old.end + m_growth};
        const auto piece = Tree::read(std::make_shared<const std::string>(span.in(m_tree->text())),
                                      m_base.format(), m_base.dialect(), depth);
        if (!piece)
            return {};
        const Tree::Traits &traits = (*piece)->traits();
        if (traits.anchors || traits.documentMarkers || traits.looseJson)
            return {};
        m_tree->m_storage.push_back(*piece);
        return (*piece)->root();
    }

    static void shift(Entry &entry, std::size_t distance)
    {
        entry.begin += static_cast<std::int32_t>(distance);
        entry.offset += static_cast<std::int32_t>(distance);
    }

    Node withChild(NodeRef parent, std::size_t index, const Node &child)
    {
        Entry entry = parent.at(index).entry();
        entry.node = child;
        return withEntries(parent, index, {entry});
    }

    /// A copy of `parent` in which `replacement` stands for the entry at `index`.
    Node withEntries(NodeRef parent, std::size_t index, const std::vector<Entry> &replacement)
    {
        const auto old = parent.node().entries();
        const std::size_t count = old.size() - 1 + replacement.size();
        const auto block = std::make_shared<Entry[]>(count);
        Entry *later = std::ranges::copy(old.first(index), block.get()).out;
        later = std::ranges::copy(replacement, later).out;
        for (const Entry &entry : old.subspan(index + 1)) {
            *later = entry;
            shift(*later++, m_growth);
        }
        std::erase_if(m_tree->m_storage,
                      [&](const auto &kept) { return kept.get() == old.data(); });
        m_tree->m_storage.emplace_back(block, block.get());

        Node node = parent.node();
        node.data = block.get();
        node.size = static_cast<std::uint32_t>(count);
        const Entry &last = node.entries().back();
        node.length = node.style == Style::Block
                          ? static_cast<std::uint32_t>(last.offset) + last.node.length
                          : node.length + static_cast<std::uint32_t>(m_growth);
        return node;
    }

    const Tree &m_base;
    Span m_change;        ///< In the old text.
    std::size_t m_growth; ///< Modular, so that adding it also shrinks.
    std::shared_ptr<Tree> m_tree;
};

ParseResult Tree::reparse(const SharedText &text, Untouched known) const
{
    if (SharedTree tree = Reparser(*this, text, known).run())
        return tree;
    return parse(text, m_format, m_dialect);
}

ParseResult Tree::reparse(const Splice &splice) const
{
    return reparse(std::make_shared<const std::string>(splice.appliedTo(text())),
                   {splice.span.begin, text().size() - splice.span.end});
}

} // namespace lw
