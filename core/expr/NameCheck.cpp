#include "expr/NameCheck.h"

#include "base/Spelling.h"
#include "expr/Functions.h"
#include "expr/Tokens.h"

#include <fmt/core.h>

namespace lw::expr {
namespace {

/// Gives each term its type. An unknown name is of any type, so that it is reported once.
class NameCheck {
public:
    NameCheck(std::string_view text, const Type &context, NameListener &listener)
        : m_text(text), m_context(context), m_listener(listener)
    {
    }

    const Type &value(const Term &term)
    {
        const Type &type = typeOf(term);
        if (type.kind != Type::Kind::Function)
            return type;
        Problem problem{term.span, fmt::format("{} is a function, and is used here as a value.",
                                               spelling(term))};
        problem.isWarning = true;
        if (term.text == "floor" && m_context.field("var"))
            problem.suggestion = "var.floor";
        m_listener.report(std::move(problem));
        return Type::any;
    }

    /// What a broken expression names still counts as used.
    void mentionNames(Span range)
    {
        const std::vector<Token> tokens = tokensOf(m_text, range);
        for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
            const Type::Field *owner = m_context.field(tokens[i].span.in(m_text));
            const std::string_view name = tokens[i + 2].span.in(m_text);
            if (!owner || tokens[i + 1].span.in(m_text) != "." || !isName(name) ||
                owner->type->field(name))
                continue;
            if (const auto *family = owner->type->idFieldsFor(name);
                family && family->prefix.empty())
                m_listener.mention(family->kind, name, tokens[i + 2].span);
        }
    }

private:
    std::string spelling(const Term &term) const { return inQuotes(term.span.in(m_text)); }

    const Type &unknown(Problem problem)
    {
        m_listener.report(std::move(problem));
        return Type::any;
    }

    const Type &known(const Type::Field &field, Span span)
    {
        if (field.since > 0)
            m_listener.needsVersion(field.since, field.name, span);
        return *field.type;
    }

    const Type &typeOf(const Term &term)
    {
        switch (term.op) {
        case Op::Nil:
            return Type::any;
        case Op::True:
        case Op::False:
            return Type::flag;
        case Op::Number:
            return Type::number;
        case Op::Text:
            return Type::text;
        case Op::Name:
            return name(term);
        case Op::Member:
            return member(term.operands[0], term.text, term.nameSpan());
        case Op::Index:
            return index(term);
        case Op::Call:
            return call(term);
        default:
            return operation(term);
        }
    }

    const Type &name(const Term &term)
    {
        if (const Type::Field *field = m_context.field(term.text))
            return known(*field, term.span);
        if (const Function *function = findFunction(term.text); function && !function->draws)
            return *functionType(term.text);
        NearestName nearest(term.text);
        for (const Type::Field &field : m_context.fields)
            nearest.offer(field.name);
        for (const std::string &function : pureFunctionNames())
            nearest.offer(function);
        for (const std::string_view word : {"true", "false", "and", "not"})
            nearest.offer(word);
        return unknown({term.span, fmt::format("The name {} is not known here.", spelling(term)),
                        nearest.name()});
    }

    const Type &member(const Term &ownerTerm, std::string_view name, Span span)
    {
        const Type &owner = typeOf(ownerTerm);
        if (owner.kind == Type::Kind::Any)
            return Type::any;
        if (const Type::Field *field = owner.field(name))
            return known(*field, span);
        if (const Type::IdFields *family = owner.idFieldsFor(name)) {
            const std::size_t prefix = family->prefix.size();
            const Type *type = m_listener.mention(family->kind, name.substr(prefix),
                                                  {span.begin + prefix, span.end});
            return type ? *type : *family->type;
        }
        NearestName nearest(name);
        for (const Type::Field &field : owner.fields)
            nearest.offer(field.name);
        return unknown(
            {span, fmt::format("{} has no field called {}.", spelling(ownerTerm), inQuotes(name)),
             nearest.name()});
    }

    const Type &index(const Term &term)
    {
        const Term &owner = term.operands[0];
        const Term &key = term.operands[1];
        const Type &type = typeOf(owner);
        value(key);
        if (type.kind == Type::Kind::List)
            return *type.inner;
        // Brackets give nil for what is missing, so only an ID in them has to exist.
        const Type::IdFields *family = key.op == Op::Text ? type.idFieldsFor(key.text) : nullptr;
        if (!family || !family->prefix.empty() || type.field(key.text))
            return Type::any;
        const Type *mentioned =
            m_listener.mention(family->kind, key.text, {key.span.begin + 1, key.span.end - 1});
        return mentioned ? *mentioned : *family->type;
    }

    const Type &call(const Term &term)
    {
        const Term &callee = term.operands[0];
        const Type &type = typeOf(callee);
        for (const Term &argument : std::span(term.operands).subspan(1))
            value(argument);
        if (type.kind == Type::Kind::Any)
            return Type::any;
        if (type.kind != Type::Kind::Function) {
            return unknown({callee.span, fmt::format("{} is {} here, not a function.",
                                                     spelling(callee), type.description())});
        }
        if (auto problem = argumentProblem(callee.text, term.operands.size() - 1,
                                           type.fewestArguments, type.mostArguments))
            m_listener.report({term.span, std::move(*problem)});
        return *type.inner;
    }

    const Type &operation(const Term &term)
    {
        std::array<const Type *, 3> types{};
        for (std::size_t i = 0; i < term.operands.size(); ++i)
            types.at(i) = &value(term.operands[i]);
        if (term.op == Op::Conditional)
            return types[1]->kind == types[2]->kind && types[1]->kind <= Type::Kind::Text
                       ? *types[1]
                       : Type::any;
        if (term.op == Op::Not || term.op == Op::And || term.op == Op::Or)
            return Type::flag;

        const Type &a = *types[0];
        const Type &b = types[1] ? *types[1] : Type::number;
        const bool hasText = a.kind == Type::Kind::Text || b.kind == Type::Kind::Text;
        const bool areKnown = a.kind != Type::Kind::Any && b.kind != Type::Kind::Any;
        if (term.op == Op::Add)
            return hasText ? Type::text : areKnown ? Type::number : Type::any;
        const bool compares = term.op >= Op::Equal && term.op <= Op::GreaterOrEqual;
        const bool equates = term.op == Op::Equal || term.op == Op::NotEqual;
        const bool clashes =
            compares ? areKnown && a.kind != b.kind && (equates || hasText) : hasText;
        if (clashes && m_listener.isStrict()) {
            m_listener.report(
                {term.span, compares ? fmt::format("{} compares {} with {}.", spelling(term),
                                                   a.description(), b.description())
                                     : fmt::format("{} computes with text.", spelling(term))});
        }
        return compares ? Type::flag : Type::number;
    }

    std::string_view m_text;
    const Type &m_context;
    NameListener &m_listener;
};

} // namespace

const Type &checkExpression(std::string_view text, Span range, const Type &context,
                            NameListener &listener)
{
    NameCheck check(text, context, listener);
    const auto term = parse(text, range);
    if (term)
        return check.value(*term);
    listener.report(term.error());
    check.mentionNames(range);
    return Type::any;
}

void checkTemplate(std::string_view text, const Type &context, NameListener &listener)
{
    if (!text.contains('{'))
        return;
    for (const auto [kind, span] : piecesOf(text)) {
        if (kind == Piece::Kind::Expression) {
            checkExpression(text, span, context, listener);
        } else if (kind == Piece::Kind::Unclosed) {
            listener.report({{span.begin, span.begin + 1},
                             "This \"{\" is never closed. To show a brace, write \"{{\"."});
            NameCheck(text, context, listener).mentionNames({span.begin + 1, span.end});
        }
    }
}

} // namespace lw::expr
