// RapidJSON judges and decodes the text. It does not say where a token starts, so a cursor follows
// it from token to token.

#include "document/Lines.h"
#include "document/Readers.h"

#include <rapidjson/reader.h>

#include <utility>

namespace lw {
namespace {

std::string_view messageFor(rapidjson::ParseErrorCode code)
{
    using namespace rapidjson;
    switch (code) {
    case kParseErrorDocumentRootNotSingular:
        return "There is more text after the end of the value. Look for a bracket too many.";
    case kParseErrorObjectMissName:
        return "A name in double quotes, or a closing \"}\", is missing here.";
    case kParseErrorObjectMissColon:
        return "A colon is missing after this name.";
    case kParseErrorObjectMissCommaOrCurlyBracket:
        return "A comma or a closing \"}\" is missing before this.";
    case kParseErrorArrayMissCommaOrSquareBracket:
        return "A comma or a closing \"]\" is missing before this.";
    case kParseErrorStringMissQuotationMark:
        return "This text has no closing quote.";
    case kParseErrorStringEscapeInvalid:
    case kParseErrorStringInvalidEncoding:
        return "This text has no closing quote, or holds a backslash or a tab that is not escaped.";
    case kParseErrorStringUnicodeEscapeInvalidHex:
    case kParseErrorStringUnicodeSurrogateInvalid:
        return "This \\u escape does not stand for a character.";
    case kParseErrorNumberTooBig:
        return "This number is too large.";
    case kParseErrorNumberMissFraction:
    case kParseErrorNumberMissExponent:
        return "This number is not complete.";
    default:
        return "A value is missing here. Text needs straight double quotes around it.";
    }
}

class JsonReader : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonReader> {
public:
    explicit JsonReader(TreeBuilder &builder)
        : m_builder(builder), m_text(builder.text()), m_cursor(lineStart(m_text, 0))
    {
    }

    ReadResult read()
    {
        using namespace rapidjson;
        const std::size_t start = m_cursor;
        // A tree's text is a whole std::string, so it ends in the zero that the stream needs.
        StringStream stream(m_text.data() + start);
        const rapidjson::ParseResult result = Reader().Parse < kParseCommentsFlag |
                                              kParseTrailingCommasFlag |
                                              kParseNumbersAsStringsFlag > (stream, *this);
        if (result.Code() == kParseErrorTermination)
            return std::unexpected(m_builder.tooDeep(m_cursor - 1));
        if (result.IsError() && result.Code() != kParseErrorDocumentEmpty) {
            const std::size_t at = std::min(start + result.Offset(), trimmedRight(m_text).size());
            return std::unexpected(
                SyntaxError{{at, lineEnd(m_text, at)}, std::string(messageFor(result.Code()))});
        }
        skipToToken();
        return m_traits;
    }

    // NOLINTBEGIN(readability-identifier-naming): RapidJSON calls these by name.
    bool Null() { return word(Kind::Null, "", 4); }
    bool Bool(bool value)
    {
        return value ? word(Kind::Bool, "true", 4) : word(Kind::Bool, "false", 5);
    }
    bool RawNumber(const char *text, std::size_t size, bool)
    {
        return word(Kind::Number, {text, size}, size);
    }
    bool StartObject() { return open(); }
    bool StartArray() { return open(); }
    bool EndObject(std::size_t) { return close(Kind::Map); }
    bool EndArray(std::size_t) { return close(Kind::List); }

    bool Key(const char *text, std::size_t size, bool)
    {
        m_builder.beginEntry(skipToToken());
        m_builder.setKey({text, size}, takeString(size));
        m_afterKey = true;
        return true;
    }

    bool String(const char *text, std::size_t size, bool)
    {
        beginValue();
        const Span span = takeString(size);
        m_builder.setValue(m_builder.scalar(Kind::String, Style::DoubleQuoted, {text, size}, span),
                           span.begin);
        return true;
    }
    // NOLINTEND(readability-identifier-naming)

private:
    std::size_t skipToToken()
    {
        m_comma.reset();
        for (; m_cursor < m_text.size(); ++m_cursor) {
            const char c = m_text[m_cursor];
            if (c == ',')
                m_comma = m_cursor;
            else if (c == '/')
                skipComment();
            else if (!isBlank(c) && c != ':')
                break;
        }
        return m_cursor;
    }

    void skipComment()
    {
        const std::size_t end =
            m_text.substr(m_cursor).starts_with("/*")
                ? std::min(m_text.find("*/", m_cursor + 2), m_text.size() - 2) + 2
                : lineEnd(m_text, m_cursor);
        noteLoose({m_cursor, end});
        m_cursor = end - 1;
    }

    void noteLoose(Span span) { m_traits.looseJson = m_traits.looseJson.value_or(span); }

    std::size_t beginValue()
    {
        skipToToken();
        if (!std::exchange(m_afterKey, false))
            m_builder.beginEntry(m_cursor);
        return m_cursor;
    }

    Span takeString(std::size_t decodedSize)
    {
        const std::size_t begin = m_cursor++;
        if (!m_text.substr(m_cursor, decodedSize).contains('\\'))
            m_cursor += decodedSize;
        while (m_text[m_cursor] != '"')
            m_cursor += m_text[m_cursor] == '\\' ? 2U : 1U;
        return {begin, ++m_cursor};
    }

    bool word(Kind kind, std::string_view value, std::size_t length)
    {
        const std::size_t begin = beginValue();
        m_cursor += length;
        m_builder.setValue(m_builder.scalar(kind, Style::Plain, value, {begin, m_cursor}), begin);
        return true;
    }

    bool open()
    {
        m_starts.push_back(beginValue());
        ++m_cursor;
        return m_builder.open();
    }

    bool close(Kind kind)
    {
        skipToToken();
        if (m_comma)
            noteLoose({*m_comma, *m_comma + 1});
        const Span span{m_starts.back(), ++m_cursor};
        m_starts.pop_back();
        m_builder.setValue(m_builder.close(kind, Style::Flow, span), span.begin);
        return true;
    }

    TreeBuilder &m_builder;
    std::string_view m_text;
    std::size_t m_cursor;
    std::optional<std::size_t> m_comma; ///< Passed on the way to the current token.
    bool m_afterKey = false;
    std::vector<std::size_t> m_starts;
    Tree::Traits m_traits;
};

} // namespace

ReadResult readJson(TreeBuilder &builder) { return JsonReader(builder).read(); }

} // namespace lw
