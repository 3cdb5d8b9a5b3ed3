// Builds a tree from YAML events. The events say nothing of where dashes, colons and block scalar
// headers stand, so a cursor follows them through the text and finds those.

#include "document/BlockScalar.h"
#include "document/Lines.h"
#include "document/Readers.h"
#include "document/YamlEvents.h"

#include <ranges>
#include <unordered_set>

namespace lw {
namespace {

constexpr std::size_t mostAliasedNodes = 1'000'000;

/// What would make libfyaml count lines and columns otherwise than editors do.
std::optional<SyntaxError> strayCharacterIn(std::string_view text)
{
    constexpr auto none = std::string_view::npos;
    for (std::size_t at = text.find('\r'); at != none; at = text.find('\r', at + 1)) {
        if (text.substr(at + 1, 1) != "\n")
            return SyntaxError{{at, at + 1},
                               "This line ends in a carriage return alone. Save the file with Unix "
                               "(LF) or Windows (CR LF) line ends."};
    }
    for (std::size_t at = text.find(byteOrderMark, 1); at != none;
         at = text.find(byteOrderMark, at + 1)) {
        if (lineStart(text, at) == at)
            return SyntaxError{{at, at + byteOrderMark.size()},
                               "This line starts with a byte order mark, as when two files are "
                               "joined. Delete that invisible character."};
    }
    return std::nullopt;
}

class YamlReader {
public:
    YamlReader(TreeBuilder &builder, Dialect dialect)
        : m_builder(builder), m_dialect(dialect), m_text(builder.text()),
          m_cursor(lineStart(m_text, 0))
    {
        m_frames.push_back({Kind::List, Style::Flow});
    }

    ReadResult read()
    {
        if (const auto stray = strayCharacterIn(m_text))
            return std::unexpected(*stray);
        YamlEvents events(m_text);
        for (YamlEvent event; !m_error && events.next(event);)
            handle(event, events);
        if (!m_error)
            m_error = events.error();
        if (!m_error && m_frames.size() > 1)
            failUnreadable();
        if (m_error)
            return std::unexpected(*m_error);
        return m_traits;
    }

private:
    /// A value with what an alias to it would cost.
    struct Item {
        Node node;
        std::size_t start = 0;
        std::size_t nodeCount = 1;
        std::size_t height = 0;
    };

    /// An open collection.
    struct Frame {
        Kind kind;
        Style style;
        std::size_t start = 0;
        std::string_view anchor = {};
        bool awaitsValue = false;
        bool merges = false;
        std::size_t nodeCount = 1;
        std::size_t height = 1;
    };

    void handle(YamlEvent &event, YamlEvents &events)
    {
        using enum YamlEvent::Type;
        if (event.type == DocumentMarker) {
            m_traits.documentMarkers = true;
            m_cursor = std::max(m_cursor, event.span.end);
        } else if (event.type == End && m_frames.size() == 1) {
            failUnreadable();
        } else if (event.type == End) {
            close(event);
        } else if (event.type != Other) {
            begin(event);
            checkIndentation(event);
            if (swallowsSiblings(event) && !events.readAgainWith({nextToken() + 1, "1"}, event))
                return failUnreadable();
            if (event.type == Scalar)
                add(scalar(event), isSlip(event) ? "" : anchorOf(event));
            else if (event.type == Alias)
                alias(event);
            else
                open(event);
        }
    }

    /// The next byte from the cursor on that is no blank, no comment and none of `passed`.
    std::size_t nextToken(std::string_view passed = {}) const
    {
        std::size_t at = m_cursor;
        while (at < m_text.size()) {
            const bool endsDocument = m_frames.size() == 1 && m_text.substr(at, 3) == "..." &&
                                      lineStart(m_text, at) == at &&
                                      trimmed(m_text.substr(at + 3, 1)).empty();
            if (m_text[at] == '#' || endsDocument)
                at = nextLineStart(m_text, at);
            else if (isBlank(m_text[at]) || passed.contains(m_text[at]))
                ++at;
            else
                break;
        }
        return at;
    }

    /// Starts the entry that a value opens, and moves the cursor up to the value.
    void begin(const YamlEvent &event)
    {
        const Frame &frame = m_frames.back();
        if (frame.awaitsValue) {
            if (const std::size_t colon = nextToken(); m_text.substr(colon).starts_with(':'))
                m_cursor = colon + 1;
        } else if (frame.kind == Kind::List && frame.style == Style::Block) {
            m_cursor = nextToken();
            m_builder.beginEntry(m_cursor);
            m_cursor = std::min(m_cursor + 1, m_text.size());
        } else {
            const bool isEmptyDocument = event.style == Style::Empty && m_frames.size() == 1;
            const std::size_t token = isEmptyDocument ? m_cursor : nextToken(",");
            m_builder.beginEntry(token);
            // Around "? key", libfyaml 0.7 may give an entry that is nowhere in the text.
            const bool isEmpty =
                event.type == YamlEvent::Type::Scalar && event.style == Style::Empty;
            const bool isNowhere =
                token == m_text.size() ||
                (isEmpty && !isOneOf(m_text.substr(token, 1), {"?", ":", "&", "!"})) ||
                (event.span.length() > 0 && token > event.span.begin);
            if (frame.kind == Kind::Map && isNowhere)
                failUnreadable();
            const bool asksKey = token + 1 < m_text.size() && m_text[token] == '?' &&
                                 isBlank(m_text[token + 1]) && frame.kind == Kind::Map;
            m_cursor = token + (asksKey ? 1 : 0);
        }
        for (const auto &property : {event.anchor, event.tag})
            m_cursor = std::max(m_cursor, property.value_or(Span()).end);
    }

    std::size_t entryColumn() const
    {
        return columnOf(m_text, static_cast<std::size_t>(m_builder.openEntries().back().begin));
    }

    /// libfyaml 0.7 takes the entries after an empty block scalar for its text, unless the scalar's
    /// header gives an indentation.
    bool swallowsSiblings(const YamlEvent &event) const
    {
        if ((event.style != Style::Literal && event.style != Style::Folded) || m_frames.size() == 1)
            return false;
        const std::size_t header = nextToken();
        const std::size_t first = m_text.find_first_not_of(" \r\n", nextLineStart(m_text, header));
        return std::ranges::none_of(
                   m_text.substr(header, lineEnd(m_text, header) - header).substr(0, 3), isDigit) &&
               first < event.span.end && columnOf(m_text, first) <= entryColumn();
    }

    /// libfyaml takes a last line that is not indented for the value of the entry above it. Games
    /// do not.
    void checkIndentation(const YamlEvent &event)
    {
        const Frame &frame = m_frames.back();
        const bool isValue =
            frame.style == Style::Block && (frame.awaitsValue || frame.kind == Kind::List);
        const bool isBlockScalar = event.style == Style::Literal || event.style == Style::Folded;
        for (const Span span : {event.anchor.value_or(Span()), event.tag.value_or(Span()),
                                isBlockScalar ? Span() : event.span}) {
            if (isValue && span.length() > 0 && opensLine(m_text, span.begin) &&
                columnOf(m_text, span.begin) <= entryColumn())
                fail(span, "syntax", "{} needs a colon after it, or else more indentation.");
        }
    }

    std::string_view anchorOf(const YamlEvent &event) const
    {
        return event.anchor ? event.anchor->in(m_text).substr(1) : "";
    }

    bool isSlip(const YamlEvent &event) const
    {
        return !m_dialect.hasTags && event.tag && event.tag->in(m_text) != "!!str";
    }

    Item scalar(YamlEvent event)
    {
        BlockScalar block;
        if (event.style == Style::Literal || event.style == Style::Folded) {
            block =
                readBlockScalar(m_text, nextToken(),
                                m_frames.size() > 1 ? std::optional(entryColumn()) : std::nullopt);
            event.text = block.text;
            event.span = block.span;
        }
        Span span = event.style == Style::Empty ? Span{m_cursor, m_cursor} : event.span;
        m_cursor = span.end;

        if (event.tag && isSlip(event)) {
            span.begin = event.tag->begin;
            return {m_builder.scalar(Kind::String, Style::Tagged, span.in(m_text), span),
                    span.begin};
        }
        const std::string_view tag = event.tag ? event.tag->in(m_text) : "";
        const bool isTyped = isOneOf(tag, {"!!int", "!!float", "!!bool", "!!null"}) ||
                             (!isOneOf(tag, {"!", "!!str"}) &&
                              (event.style == Style::Plain || event.style == Style::Empty));
        const bool isKey = m_frames.back().kind == Kind::Map && !m_frames.back().awaitsValue;
        const PlainScalar typed =
            isTyped && !isKey ? readPlainScalar(event.text, m_dialect) : PlainScalar();
        if (typed.respelling)
            return {m_builder.respelledScalar(typed.kind, *typed.respelling, event.text, span),
                    span.begin};
        return {m_builder.scalar(typed.kind, event.style, event.text, span), span.begin};
    }

    void alias(const YamlEvent &event)
    {
        m_cursor = event.span.end;
        const auto anchor = m_anchors.find(event.text);
        if (contains(m_frames | std::views::transform(&Frame::anchor), event.text))
            return fail(event.span, "syntax", "The alias {} stands inside its own anchor.");
        if (anchor == m_anchors.end())
            return fail(event.span, "syntax",
                        "The alias {} has no anchor above it. If it is text, put it in quotes.");
        Item item = anchor->second;
        m_aliasedNodes += item.nodeCount;
        if (m_aliasedNodes > mostAliasedNodes)
            return fail(event.span, "limit",
                        "With {}, aliases expand to over a million values, which is the limit.");
        if (m_frames.size() - 1 + item.height > deepestNesting) {
            m_error = m_builder.tooDeep(event.span.begin);
            return;
        }
        // Its entries keep their places under the anchor.
        if (item.node.isCollection())
            item.node.data = m_builder.store(item.node.entries(), item.start, event.span.begin);
        item.node.mergeKeys = 0;
        item.node.style = Style::Alias;
        item.node.length = static_cast<std::uint32_t>(event.span.length());
        item.start = event.span.begin;
        add(item, "");
    }

    void open(const YamlEvent &event)
    {
        Frame frame{event.type == YamlEvent::Type::Map ? Kind::Map : Kind::List, Style::Block,
                    m_cursor, anchorOf(event)};
        const bool inFlow = m_frames.size() > 1 && m_frames.back().style != Style::Block;
        const std::string_view bracket = frame.kind == Kind::Map ? "{" : "[";
        if (event.style == Style::Flow && event.span.in(m_text) == bracket) {
            frame.style = Style::Flow;
            frame.start = event.span.begin;
            m_cursor = event.span.end;
        } else if (inFlow) {
            frame.style = Style::Pair;
        }
        m_frames.push_back(frame);
        if (!m_builder.open())
            m_error = m_builder.tooDeep(m_cursor);
    }

    void close(const YamlEvent &event)
    {
        const Frame frame = m_frames.back();
        m_frames.pop_back();
        Span span{frame.start, m_cursor};
        if (frame.style == Style::Flow)
            span.end = m_cursor = event.span.end;
        else if (!m_builder.openEntries().empty())
            span.begin = static_cast<std::size_t>(m_builder.openEntries().front().begin);
        const std::uint8_t mergeKeys = frame.merges ? merge() : 0;
        Node node = m_builder.close(frame.kind, frame.style, span);
        node.size -= mergeKeys;
        node.mergeKeys = mergeKeys;
        add({node, span.begin, frame.nodeCount, frame.height}, frame.anchor);
    }

    bool isMergeKey(NodeRef entry) const
    {
        const auto isMap = [](NodeRef source) { return source.isMap(); };
        return entry.keySpan().in(m_text) == "<<" &&
               (entry.isMap() || (entry.isList() && std::ranges::all_of(entry, isMap)));
    }

    /// Orders the open map as own entries, inherited ones and `<<` keys, and counts the last.
    std::uint8_t merge()
    {
        std::vector<Entry> entries;
        std::vector<Entry> mergeKeys;
        std::vector<NodeRef> sources;
        std::unordered_set<std::string_view> taken;
        for (const Entry &entry : m_builder.openEntries()) {
            const NodeRef value(&entry, 0);
            if (!isMergeKey(value) || mergeKeys.size() == UINT8_MAX) {
                entries.push_back(entry);
                taken.insert(entry.key());
                continue;
            }
            mergeKeys.push_back(entry);
            if (value.isMap())
                sources.push_back(value);
            else
                sources.insert(sources.end(), value.begin(), value.end());
        }
        if (m_dialect.laterMergeWins)
            std::ranges::reverse(sources);
        for (const NodeRef source : sources) {
            for (const NodeRef member : source) {
                if (!taken.insert(member.key()).second)
                    continue;
                Entry &inherited = entries.emplace_back(member.entry());
                inherited.inherited = 1;
                inherited.begin = static_cast<std::int32_t>(member.keySpan().begin);
                inherited.offset = static_cast<std::int32_t>(member.start());
            }
        }
        entries.insert(entries.end(), mergeKeys.begin(), mergeKeys.end());
        m_builder.replaceOpenEntries(entries);
        return static_cast<std::uint8_t>(mergeKeys.size());
    }

    void add(const Item &item, std::string_view anchor)
    {
        if (!anchor.empty()) {
            m_anchors.insert_or_assign(anchor, item);
            m_traits.anchors = true;
        }
        Frame &frame = m_frames.back();
        frame.nodeCount += item.nodeCount;
        frame.height = std::max(frame.height, item.height + 1);
        if (frame.kind == Kind::Map && !frame.awaitsValue) {
            const Span span{item.start, item.start + item.node.length};
            const std::string_view key =
                item.node.isCollection() ? span.in(m_text) : item.node.text();
            m_builder.setKey(key, span);
            if (key == "<<")
                frame.merges = m_traits.anchors = true;
        } else {
            m_builder.setValue(item.node, item.start);
        }
        frame.awaitsValue = frame.kind == Kind::Map && !frame.awaitsValue;
    }

    void failUnreadable()
    {
        m_error = {.span = {m_cursor, lineEnd(m_text, m_cursor)},
                   .message = "unreadable text",
                   .isRaw = true};
    }

    void fail(Span span, std::string_view code, fmt::format_string<std::string> message)
    {
        m_error = {span, fmt::format(message, inQuotes(span.in(m_text))), code};
    }

    TreeBuilder &m_builder;
    Dialect m_dialect;
    std::string_view m_text;
    std::size_t m_cursor; ///< The end of the last token met.
    std::vector<Frame> m_frames;
    std::unordered_map<std::string_view, Item> m_anchors;
    std::size_t m_aliasedNodes = 0;
    Tree::Traits m_traits;
    std::optional<SyntaxError> m_error;
};

} // namespace

ReadResult readYaml(TreeBuilder &builder, Dialect dialect)
{
    return YamlReader(builder, dialect).read();
}

} // namespace lw
