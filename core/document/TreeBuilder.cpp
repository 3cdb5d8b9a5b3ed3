#include "document/TreeBuilder.h"

namespace lw {

TreeBuilder::TreeBuilder(std::string_view text, std::size_t depth)
    : m_text(text), m_depth(depth),
      m_storage(std::make_shared<std::pmr::monotonic_buffer_resource>(text.size() + 256)),
      m_firstEntries{0}
{
    m_entries.reserve(64);
    m_firstEntries.reserve(16);
}

void TreeBuilder::beginEntry(std::size_t begin)
{
    m_entries.emplace_back().begin = static_cast<std::int32_t>(begin);
}

void TreeBuilder::setKey(std::string_view key, Span span)
{
    key = keep(key, span);
    Entry &entry = m_entries.back();
    entry.keyData = key.data();
    entry.keySize = static_cast<std::uint32_t>(key.size());
    entry.keyLength = (span.end - static_cast<std::size_t>(entry.begin)) & 0x7FFFFFFFU;
}

void TreeBuilder::setValue(const Node &node, std::size_t start)
{
    m_entries.back().node = node;
    m_entries.back().offset = static_cast<std::int32_t>(start);
}

Node TreeBuilder::scalar(Kind kind, Style style, std::string_view value, Span span)
{
    value = keep(value, span);
    return {value.data(), static_cast<std::uint32_t>(value.size()),
            static_cast<std::uint32_t>(span.length()), kind, style};
}

Node TreeBuilder::respelledScalar(Kind kind, std::string_view value, std::string_view written,
                                  Span span)
{
    Node node = scalar(kind, Style::Plain, std::string(value).append(written) + '\0', span);
    node.size = static_cast<std::uint32_t>(value.size());
    node.respelled = true;
    return node;
}

bool TreeBuilder::open()
{
    m_firstEntries.push_back(m_entries.size());
    return m_depth + m_firstEntries.size() - 1 <= deepestNesting;
}

Node TreeBuilder::close(Kind kind, Style style, Span span)
{
    const std::span<const Entry> entries = openEntries();
    const Node node{store(entries, 0, span.begin), static_cast<std::uint32_t>(entries.size()),
                    static_cast<std::uint32_t>(span.length()), kind, style};
    m_entries.resize(m_firstEntries.back());
    m_firstEntries.pop_back();
    return node;
}

SyntaxError TreeBuilder::tooDeep(std::size_t offset) const
{
    return {{offset, std::min(offset + 1, m_text.size())},
            fmt::format("Values are nested more than {} deep here, which is the limit.",
                        deepestNesting),
            "limit"};
}

std::span<const Entry> TreeBuilder::openEntries() const
{
    return std::span(m_entries).subspan(m_firstEntries.back());
}

void TreeBuilder::replaceOpenEntries(std::span<const Entry> entries)
{
    m_entries.resize(m_firstEntries.back());
    m_entries.insert(m_entries.end(), entries.begin(), entries.end());
}

const Entry *TreeBuilder::store(std::span<const Entry> entries, std::size_t from, std::size_t to)
{
    if (entries.empty())
        return nullptr;
    auto *stored = static_cast<Entry *>(m_storage->allocate(entries.size_bytes(), alignof(Entry)));
    std::uninitialized_copy(entries.begin(), entries.end(), stored);
    for (Entry &entry : std::span(stored, entries.size())) {
        entry.begin += static_cast<std::int32_t>(from - to);
        entry.offset += static_cast<std::int32_t>(from - to);
    }
    return stored;
}

Entry TreeBuilder::finish() { return {close(Kind::List, Style::Flow, {0, m_text.size()})}; }

std::string_view TreeBuilder::keep(std::string_view value, Span span)
{
    const std::string_view source = span.in(m_text);
    const std::string_view inPlace =
        source.size() == value.size() + 2 ? source.substr(1, value.size()) : source;
    if (inPlace == value)
        return inPlace;
    auto *copy = static_cast<char *>(m_storage->allocate(value.size() + 1, 1));
    std::ranges::copy(value, copy);
    return {copy, value.size()};
}

} // namespace lw
