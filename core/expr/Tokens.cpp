#include "expr/Tokens.h"

namespace lw::expr {
namespace {

std::size_t skipWhile(std::string_view text, std::size_t at, bool (*belongs)(char))
{
    while (at < text.size() && belongs(text[at]))
        ++at;
    return at;
}

Token quotedAt(std::string_view text, std::size_t begin)
{
    for (std::size_t at = begin + 1; at < text.size(); at += text[at] == '\\' ? 2U : 1U) {
        if (text[at] == text[begin])
            return {Token::Kind::Text, {begin, at + 1}};
    }
    return {Token::Kind::Unclosed, {begin, text.size()}};
}

Token tokenAt(std::string_view text, std::size_t at, bool afterDot)
{
    using enum Token::Kind;
    const char c = text[at];
    if (isDigit(c) || (c == '.' && at + 1 < text.size() && isDigit(text[at + 1]))) {
        std::size_t end = skipWhile(text, at, isDigit);
        if (text.substr(end).starts_with('.'))
            end = skipWhile(text, end + 1, isDigit);
        return {Number, {at, end}};
    }
    if (isNameCharacter(c)) {
        const Span span{at, skipWhile(text, at, isNameCharacter)};
        const bool isKeyword = isOneOf(span.in(text), {"and", "or", "not", "true", "false", "nil"});
        return {isKeyword && !afterDot ? Keyword : Name, span};
    }
    if (c == '"' || c == '\'')
        return quotedAt(text, at);
    if (isOneOf(text.substr(at, 2), {"&&", "||", "==", "!=", "<=", ">="}))
        return {Sign, {at, at + 2}};
    return {std::string_view("+-*/%!<>?:.,()[]").contains(c) ? Sign : Stray, {at, at + 1}};
}

} // namespace

bool isNameCharacter(char c)
{
    return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') ||
           static_cast<unsigned char>(c) > 0x7F;
}

bool isName(std::string_view text)
{
    return !text.empty() && !isDigit(text[0]) && std::ranges::all_of(text, isNameCharacter);
}

std::vector<Token> tokensOf(std::string_view text, Span range)
{
    text = text.substr(0, range.end);
    std::vector<Token> tokens;
    tokens.reserve(16);
    for (std::size_t at = skipWhile(text, range.begin, isBlank); at < text.size();) {
        tokens.push_back(tokenAt(text, at, !tokens.empty() && tokens.back().span.in(text) == "."));
        at = skipWhile(text, tokens.back().span.end, isBlank);
    }
    tokens.push_back({Token::Kind::End, {range.end, range.end}});
    return tokens;
}

} // namespace lw::expr
