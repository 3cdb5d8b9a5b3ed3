#pragma once

// The tree that JSON and YAML both parse into. Nodes are immutable, trivially copyable and owned
// by their Tree. A node knows its length and its entries know their offsets from its start, so a
// subtree stays valid when text before it changes, and trees of successive revisions share it.
// NodeRef adds the absolute position, and is how everything outside this layer reads a tree.

#include "base/Span.h"
#include "document/Path.h"

#include <span>
#include <utility>

namespace lw {

enum class Kind : std::uint8_t { Null, Bool, Number, String, List, Map };

/// How a value is written.
enum class Style : std::uint8_t {
    Plain,
    SingleQuoted,
    DoubleQuoted,
    Literal,
    Folded,
    Empty,  ///< Nothing at all after a key or a dash.
    Tagged, ///< Text that YAML took for a tag, in a dialect that has none: `!flag.met`.
    Alias,
    Flow,
    Pair, ///< A map without braces in a flow list: `[key: value]`.
    Block,
};

struct Entry;

struct Node {
    const void *data = nullptr; ///< A scalar's text, or a collection's entries.
    std::uint32_t size = 0;     ///< Of the text, or the number of entries.
    std::uint32_t length = 0;   ///< In the source, with quotes but without anchor and tag.
    Kind kind = Kind::Null;
    Style style = Style::Empty;
    bool respelled = false;     ///< The source spells it otherwise: a C string follows the text.
    std::uint8_t mergeKeys = 0; ///< How many `<<` entries follow the `size` visible ones.

    bool isCollection() const { return kind >= Kind::List; }

    /// A scalar's value. Numbers and switches are spelt as in JSON; null is empty.
    std::string_view text() const
    {
        return isCollection() ? std::string_view()
                              : std::string_view(static_cast<const char *>(data), size);
    }

    std::span<const Entry> entries() const;
    const Entry *find(std::string_view key) const;
};

/// One member of a map or one element of a list. Offsets count from the collection's start.
struct Entry {
    Node node;
    const char *keyData = nullptr;
    std::uint32_t keySize = 0;
    std::uint32_t keyLength : 31 = 0; ///< In the source, with quotes.
    std::uint32_t inherited : 1 = 0;  ///< Comes from a `<<`, and is written elsewhere.
    std::int32_t begin = 0;           ///< Of the key, the dash, or the element with its anchor.
    std::int32_t offset = 0;          ///< Of the value.

    std::string_view key() const { return {keyData, keySize}; }
};

inline std::span<const Entry> Node::entries() const
{
    return {static_cast<const Entry *>(data), isCollection() ? size : 0};
}

inline const Entry *Node::find(std::string_view key) const
{
    if (kind != Kind::Map)
        return nullptr;
    // A form asks a long map for the same record many times over.
    constexpr std::uint32_t longMap = 64;
    thread_local std::pair<const void *, std::size_t> lastFound;
    if (size > longMap && lastFound.first == data && lastFound.second < size &&
        entries()[lastFound.second].key() == key)
        return &entries()[lastFound.second];
    for (const Entry &entry : entries()) {
        if (entry.key() != key)
            continue;
        if (size > longMap)
            lastFound = {data, &entry - entries().data()};
        return &entry;
    }
    return nullptr;
}

/// A value in a tree, with its place in the text. It may be absent, and then reads as empty, so
/// that `place["map"]["points"]` is safe on any content. Valid while its Tree lives.
class NodeRef {
public:
    class Iterator {
    public:
        using value_type = NodeRef;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        Iterator(const Entry *entry, std::size_t base) : m_entry(entry), m_base(base) {}
        NodeRef operator*() const { return {m_entry, m_base}; }
        Iterator &operator++()
        {
            ++m_entry;
            return *this;
        }
        Iterator operator++(int) { return {m_entry++, m_base}; }
        bool operator==(const Iterator &other) const { return m_entry == other.m_entry; }

    private:
        const Entry *m_entry = nullptr;
        std::size_t m_base = 0;
    };

    NodeRef() = default;
    NodeRef(const Entry *entry, std::size_t base) : m_entry(entry ? entry : &absent), m_base(base)
    {
    }

    explicit operator bool() const { return m_entry != &absent; }
    const Entry &entry() const { return *m_entry; }
    const Node &node() const { return m_entry->node; }
    Kind kind() const { return node().kind; }
    Style style() const { return node().style; }
    bool isNull() const { return kind() == Kind::Null; }
    bool isList() const { return kind() == Kind::List; }
    bool isMap() const { return kind() == Kind::Map; }
    bool isCollection() const { return node().isCollection(); }

    std::string_view key() const { return m_entry->key(); }
    std::string_view text() const { return node().text(); }
    std::string_view textOr(std::string_view fallback) const
    {
        return text().empty() ? fallback : text();
    }
    std::string string() const { return std::string(text()); }
    std::string_view writtenText() const; ///< `010` where text() gives `8`.
    double number(double fallback = 0) const { return toNumber<double>(text()).value_or(fallback); }
    int integer(int fallback = 0) const;
    bool isTrue() const { return kind() == Kind::Bool && text() == "true"; }
    bool isFalse() const { return kind() == Kind::Bool && !isTrue(); }

    /// Whether it says anything: not absent, null, false, empty text or an empty collection.
    bool isSet() const { return node().size > 0 && !isFalse(); }

    std::size_t size() const { return node().entries().size(); }
    Iterator begin() const { return {node().entries().data(), start()}; }
    Iterator end() const { return {node().entries().data() + size(), start()}; }
    NodeRef operator[](std::string_view key) const { return {node().find(key), start()}; }
    NodeRef at(std::size_t index) const;
    NodeRef child(std::string_view step) const; ///< By key or by index.
    NodeRef find(const Path &path) const;
    bool has(std::string_view key) const { return !(*this)[key].isNull(); }

    /// The step of a path that leads from this collection to one of its children.
    std::string stepTo(NodeRef child) const;
    std::size_t indexOf(NodeRef child) const;
    Names keys() const;
    Names texts() const;

    /// The entries as they stand in the text: with `<<`, without what it brings.
    std::vector<NodeRef> writtenEntries() const;

    std::size_t start() const { return m_base + static_cast<std::size_t>(m_entry->offset); }
    Span span() const { return {start(), start() + node().length}; }
    Span keySpan() const { return {entryStart(), entryStart() + m_entry->keyLength}; }
    Span entrySpan() const { return {entryStart(), span().end}; }

    bool operator==(const NodeRef &other) const { return m_entry == other.m_entry; }

private:
    static const Entry absent;

    std::size_t entryStart() const { return m_base + static_cast<std::size_t>(m_entry->begin); }

    const Entry *m_entry = &absent;
    std::size_t m_base = 0;
};

/// Whether two numbers, spelt as in JSON, are one number. Exact for integers of any size.
bool sameNumber(std::string_view a, std::string_view b);

/// Equality as JSON defines it: the order of keys and the spelling of numbers do not count.
bool sameValue(const Node &a, const Node &b);
std::uint64_t valueHash(const Node &node);

/// The path from `root` to the innermost entry whose text holds the byte at `offset`.
Path pathAt(NodeRef root, std::size_t offset);

/// The value at `path`, or else its nearest ancestor that exists.
NodeRef nearestTo(NodeRef root, const Path &path);

} // namespace lw

/// Its iterators point into the tree, and outlive it.
template<>
inline constexpr bool std::ranges::enable_borrowed_range<lw::NodeRef> = true;
