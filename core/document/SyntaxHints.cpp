#include "document/SyntaxHints.h"

#include "document/Lines.h"
#include "document/Writers.h"

#include <array>

namespace lw {
namespace {

constexpr auto npos = std::string_view::npos;

std::optional<SyntaxError> conflictMarker(std::string_view text)
{
    std::size_t at = lineStart(text, 0);
    if (!text.substr(at).starts_with("<<<<<<< "))
        at = text.find("\n<<<<<<< ");
    if (at == npos || !text.contains("\n>>>>>>> "))
        return std::nullopt;
    at += text[at] == '\n' ? 1U : 0U;
    return SyntaxError{{at, lineEnd(text, at)},
                       "This file holds the markers of an unfinished git merge. Keep one side of "
                       "each conflict and delete the marker lines."};
}

/// What comes with text that was copied from elsewhere, or written by another program.
std::optional<SyntaxError> foreignText(std::string_view text, std::size_t at)
{
    const Span line{lineStart(text, at), lineEnd(text, at)};
    if (trimmed(line.in(text)).starts_with("```"))
        return SyntaxError{line, "This line is the fence of a Markdown code block. Delete it."};
    if (const std::string_view rest = text.substr(at);
        rest.starts_with("NaN") || rest.starts_with("Infinity") || rest.starts_with("-Infinity"))
        return SyntaxError{{at, line.end}, "JSON has no NaN or Infinity. Write a number, or null."};
    const std::size_t above =
        line.begin > lineStart(text, 0) ? lineStart(text, line.begin - 1) : line.begin;
    for (const std::string_view misplaced : {":\u00A0", "-\u00A0", "\n\u00A0", "  \u00A0"}) {
        if (const std::size_t found = text.substr(0, line.end).find(misplaced, above);
            found != npos) {
            const Span space{found + misplaced.size() - 2, found + misplaced.size()};
            return SyntaxError{space, "This is a no-break space, as in text copied from a web "
                                      "page. Type an ordinary space."};
        }
    }
    return std::nullopt;
}

/// Where an unquoted value that starts at `begin` was meant to end.
std::size_t intendedEnd(std::string_view text, std::size_t begin, bool inFlow)
{
    const std::size_t end = lineEnd(text, begin);
    std::size_t at = begin + 1;
    for (int depth = text[begin] == '{' || text[begin] == '[' ? 1 : 0; at < end; ++at) {
        const char c = text[at];
        depth += std::string_view("([{").contains(c) ? 1 : 0;
        depth -= std::string_view(")]}").contains(c) ? 1 : 0;
        if ((c == '#' && text[at - 1] == ' ') ||
            (inFlow && (depth < 0 || (depth == 0 && c == ','))))
            break;
    }
    return trimmedRight(text.substr(0, at)).size();
}

std::optional<SyntaxError> unquotedValue(std::string_view text, Span span)
{
    const std::string_view value = span.in(text);
    const Splice repair{span, yamlDoubleQuoted(value)};
    if (value.starts_with('!'))
        return SyntaxError{span, tagSlipMessage(value), "unquoted-expression", repair};
    if (colourCommentAt(text, span.begin))
        return SyntaxError{span, colourSlipMessage(value), "unquoted-colour", repair};
    const bool isCollection = (value.starts_with('{') && value.ends_with('}')) ||
                              (value.starts_with('[') && value.ends_with(']'));
    if (isCollection || value.empty() || std::string_view("\"'|>&#").contains(value[0]))
        return std::nullopt;
    const bool opensBracket = value[0] == '{' || value[0] == '[';
    std::string_view cause;
    if (opensBracket ? !value.contains(':') && value.find_first_of("]}") != npos
                     : std::string_view("@`%*").contains(value[0]))
        cause = value.substr(0, 1);
    else if (!opensBracket && (value.contains(": ") || value.ends_with(':')))
        cause = ":";
    if (cause.empty())
        return std::nullopt;
    return SyntaxError{span,
                       fmt::format("YAML gives the \"{}\" in {} a meaning of its own. Put the text "
                                   "in quotes.",
                                   cause, inQuotes(value)),
                       "syntax", repair};
}

/// Looks at each value on the line that holds `offset`.
std::optional<SyntaxError> unquotedValueOnLine(std::string_view text, std::size_t offset)
{
    const std::size_t start = lineStart(text, offset);
    const std::string_view upToEnd = text.substr(0, lineEnd(text, offset));
    for (auto colon = upToEnd.find(": ", start); colon != npos;
         colon = upToEnd.find(": ", colon + 1)) {
        const std::size_t begin = upToEnd.find_first_not_of(' ', colon + 1);
        const std::string_view before = Span{start, colon}.in(text);
        if (begin == npos || std::ranges::count(before, '"') % 2 == 1)
            continue;
        const bool inFlow = before.find_first_of("{[") != npos;
        if (auto error = unquotedValue(text, {begin, intendedEnd(text, begin, inFlow)}))
            return error;
    }
    return std::nullopt;
}

std::string inPlainWords(std::string_view complaint)
{
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 12> causes{{
        {"tab", "This line is indented with a tab. YAML takes only spaces."},
        {"escape", "A backslash in double quotes starts an escape. Write it twice."},
        {"quoted scalar", "A quote that opens here or just above is never closed."},
        {"closing quote", "A quote that opens here or just above is never closed."},
        {"flow sequence", "A comma or a closing \"]\" is missing here or just above."},
        {"flow mapping", "A comma or a closing \"}\" is missing here or just above."},
        {"missing comma", "A comma or a closing bracket is missing here or just above."},
        {"multiline plain key",
         "This line is indented too far, or the line above lacks its colon."},
        {"indent", "This line is not lined up with the entries around it."},
        {"missing ':'", "This line needs a colon and a space after its name."},
        {"expected ':'", "This line needs a colon and a space after its name."},
        {"trailing content",
         "There is more text after the end of this value. Put all of it in quotes."},
    }};
    for (const auto &[sign, message] : causes) {
        if (complaint.contains(sign))
            return std::string(message);
    }
    return fmt::format("This is not valid YAML ({}). Check the indentation and punctuation here.",
                       complaint);
}

} // namespace

SyntaxError withLikelyCause(SyntaxError error, std::string_view text)
{
    if (const auto conflict = conflictMarker(text))
        return *conflict;
    if (const auto foreign =
            error.code == "syntax" ? foreignText(text, error.span.begin) : std::nullopt)
        return *foreign;
    if (!error.isRaw)
        return error;
    const std::size_t at = error.span.begin;
    if (const auto slip = unquotedValueOnLine(text, at))
        return *slip;
    // A `#` comments out the bracket that closes its line, which only the next line reveals.
    if (const std::size_t start = lineStart(text, at); start > lineStart(text, 0)) {
        const auto slip = unquotedValueOnLine(text, trimmedRight(text.substr(0, start)).size());
        if (slip && slip->code == "unquoted-colour")
            return *slip;
    }
    return {error.span,
            inPlainWords(indentationAt(text, at).contains('\t') ? "tab" : error.message)};
}

std::string tagSlipMessage(std::string_view value)
{
    return fmt::format("YAML reads {} as a tag, not as text, so the game never sees it. Put it in "
                       "quotes.",
                       inQuotes(value));
}

std::string colourSlipMessage(std::string_view colour)
{
    return fmt::format("YAML reads {} as a comment, so this colour is not set. Put it in quotes.",
                       inQuotes(colour));
}

std::optional<Span> colourCommentAt(std::string_view text, std::size_t offset)
{
    const std::size_t begin = text.find_first_not_of(" \t", offset);
    if (begin == npos || text[begin] != '#')
        return std::nullopt;
    const std::size_t end =
        std::min(text.find_first_not_of("0123456789abcdefABCDEF", begin + 1), text.size());
    const bool stands = end == text.size() || std::string_view(" \t\r\n,]}").contains(text[end]);
    const std::size_t digits = end - begin - 1;
    return stands && (digits == 6 || digits == 8) ? std::optional(Span{begin, end}) : std::nullopt;
}

} // namespace lw
