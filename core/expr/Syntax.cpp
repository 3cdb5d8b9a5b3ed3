#include "expr/Syntax.h"

#include "expr/Tokens.h"

#include <fmt/core.h>

#include <array>

namespace lw::expr {
namespace {

struct BinaryOperator {
    std::string_view sign;
    Op op;
    int strength;
};

constexpr std::array<BinaryOperator, 15> binaryOperators{{
    {"||", Op::Or, 1},
    {"or", Op::Or, 1},
    {"&&", Op::And, 2},
    {"and", Op::And, 2},
    {"==", Op::Equal, 3},
    {"!=", Op::NotEqual, 3},
    {"<", Op::Less, 4},
    {"<=", Op::LessOrEqual, 4},
    {">", Op::Greater, 4},
    {">=", Op::GreaterOrEqual, 4},
    {"+", Op::Add, 5},
    {"-", Op::Subtract, 5},
    {"*", Op::Multiply, 6},
    {"/", Op::Divide, 6},
    {"%", Op::Remainder, 6},
}};

constexpr int deepestNesting = 256;
constexpr std::size_t mostTokens = 4096; ///< Bounds the height of a chain such as `1 + 1 + ...`.

std::string unescaped(std::string_view quoted)
{
    std::string text;
    for (std::size_t at = 1; at + 1 < quoted.size(); ++at)
        text += quoted[at] == '\\' ? quoted[++at] : quoted[at];
    return text;
}

/// Recursive descent. After the first problem it sees only the end, and so unwinds at once.
class Parser {
public:
    Parser(std::string_view text, Span range) : m_text(text), m_tokens(tokensOf(text, range)) {}

    std::expected<Term, Problem> run()
    {
        if (m_tokens.size() == 1)
            fail({peek().span, "The expression is empty."});
        if (m_tokens.size() > mostTokens)
            fail(
                {peek().span, fmt::format("An expression may have at most {} parts.", mostTokens)});
        Term term = conditional();
        if (peek().kind != Token::Kind::End)
            expected("an operator such as && or +");
        if (m_problem)
            return std::unexpected(*m_problem);
        return term;
    }

private:
    const Token &peek() const { return m_tokens[m_next]; }
    std::string_view spelling() const { return peek().span.in(m_text); }

    bool take(std::string_view sign)
    {
        const bool matches = spelling() == sign;
        m_next += matches ? 1 : 0;
        return matches;
    }

    void fail(Problem problem)
    {
        m_problem = m_problem.value_or(std::move(problem));
        m_next = m_tokens.size() - 1;
    }

    void expected(std::string_view what)
    {
        const Span span = peek().span;
        if (peek().kind == Token::Kind::End) {
            const Span last = m_tokens[m_next - std::min<std::size_t>(m_next, 1)].span;
            fail({last, fmt::format("The expression stops after {}, where it needs {}.",
                                    inQuotes(last.in(m_text)), what)});
        } else if (peek().kind == Token::Kind::Unclosed) {
            fail({span, "This text has no closing quote."});
        } else if (isOneOf(spelling(), {"=", "&", "|"})) {
            fail({span,
                  fmt::format("A single {} means nothing in an expression.", inQuotes(spelling())),
                  std::string(2, spelling()[0])});
        } else {
            fail({span, fmt::format("The expression has {} where it needs {}.",
                                    inQuotes(spelling()), what)});
        }
    }

    void require(std::string_view sign)
    {
        if (!take(sign))
            expected(inQuotes(sign));
    }

    template<typename... Operands>
    Term made(Op op, std::size_t begin, Operands &&...operands) const
    {
        Term term{op, {begin, m_tokens[m_next - std::min<std::size_t>(m_next, 1)].span.end}};
        term.operands.reserve(sizeof...(operands));
        (term.operands.push_back(std::forward<Operands>(operands)), ...);
        return term;
    }

    Term nested(Term (Parser::*rule)())
    {
        if (++m_depth > deepestNesting)
            fail({peek().span, "The expression is nested too deeply."});
        Term term = m_problem ? Term() : (this->*rule)();
        --m_depth;
        return term;
    }

    Term conditional()
    {
        const std::size_t begin = peek().span.begin;
        Term test = binary(1);
        if (!take("?"))
            return test;
        Term yes = nested(&Parser::conditional);
        require(":");
        Term no = nested(&Parser::conditional);
        return made(Op::Conditional, begin, std::move(test), std::move(yes), std::move(no));
    }

    Term binary(int weakest)
    {
        const std::size_t begin = peek().span.begin;
        Term left = nested(&Parser::unary);
        for (;;) {
            const auto *found =
                std::ranges::find(binaryOperators, spelling(), &BinaryOperator::sign);
            if (found == binaryOperators.end() || found->strength < weakest)
                return left;
            ++m_next;
            Term right = binary(found->strength + 1);
            left = made(found->op, begin, std::move(left), std::move(right));
        }
    }

    Term unary()
    {
        const std::size_t begin = peek().span.begin;
        const Op op = spelling() == "-" ? Op::Negate : Op::Not;
        if (!take("!") && !take("not") && !take("-"))
            return postfix();
        Term operand = nested(&Parser::unary);
        return made(op, begin, std::move(operand));
    }

    Term postfix()
    {
        const std::size_t begin = peek().span.begin;
        for (Term term = atom();;) {
            if (take(".")) {
                const std::string_view name = spelling();
                if (peek().kind != Token::Kind::Name || !take(name))
                    expected("a name");
                term = made(Op::Member, begin, std::move(term));
                term.text = name;
            } else if (take("[")) {
                Term index = nested(&Parser::conditional);
                require("]");
                term = made(Op::Index, begin, std::move(term), std::move(index));
            } else if (take("(")) {
                std::vector<Term> arguments = argumentList();
                term = made(Op::Call, begin, std::move(term));
                std::ranges::move(arguments, std::back_inserter(term.operands));
            } else {
                return term;
            }
        }
    }

    std::vector<Term> argumentList()
    {
        std::vector<Term> arguments;
        while (spelling() != ")") {
            arguments.push_back(nested(&Parser::conditional));
            if (!take(","))
                break;
        }
        require(")");
        return arguments;
    }

    Term atom()
    {
        if (take("(")) {
            Term inner = nested(&Parser::conditional);
            require(")");
            return inner;
        }
        const std::string_view word = spelling();
        Term term{Op::Nil, peek().span};
        if (peek().kind == Token::Kind::Number) {
            term.op = Op::Number;
            term.number = toNumber<double>(word).value_or(0);
        } else if (peek().kind == Token::Kind::Text) {
            term.op = Op::Text;
            term.text = unescaped(word);
        } else if (peek().kind == Token::Kind::Name) {
            term.op = Op::Name;
            term.text = word;
        } else if (isOneOf(word, {"true", "false"})) {
            term.op = word == "true" ? Op::True : Op::False;
        } else if (word != "nil") {
            expected("a name or a value");
            return term;
        }
        ++m_next;
        return term;
    }

    std::string_view m_text;
    std::vector<Token> m_tokens;
    std::size_t m_next = 0;
    int m_depth = 0;
    std::optional<Problem> m_problem;
};

} // namespace

std::expected<Term, Problem> parse(std::string_view text, Span range)
{
    return Parser(text, range).run();
}

std::expected<Term, Problem> parse(std::string_view text) { return parse(text, {0, text.size()}); }

std::vector<Piece> piecesOf(std::string_view text)
{
    std::vector<Piece> pieces;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t open = std::min(text.find('{', at), text.size());
        const bool isEscape = text.substr(open).starts_with("{{");
        if (open > at || isEscape) {
            pieces.push_back({Piece::Kind::Words, {at, open + (isEscape ? 1 : 0)}});
            at = open + (isEscape ? 2 : 0);
        } else if (const std::size_t close = text.find('}', open);
                   close != std::string_view::npos) {
            pieces.push_back({Piece::Kind::Expression, {open + 1, close}});
            at = close + 1;
        } else {
            pieces.push_back({Piece::Kind::Unclosed, {open, text.size()}});
            at = text.size();
        }
    }
    return pieces;
}

} // namespace lw::expr
