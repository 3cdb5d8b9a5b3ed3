#pragma once

#include "expr/Type.h"

namespace lw::expr {

/// The content's side of checking an expression.
class NameListener {
public:
    virtual ~NameListener() = default;

    virtual void report(Problem problem) = 0;

    /// The expression names a thing of the content. Returns its type where the content says it.
    virtual const Type *mention(std::string_view kind, std::string_view id, Span span) = 0;

    /// The expression uses a name that older versions of the format lack.
    virtual void needsVersion(int version, std::string_view name, Span span) = 0;

    /// Whether comparing or computing with values of the wrong type is an error.
    virtual bool isStrict() const = 0;
};

/// Checks the part `range` of `text` against the names of `context`, and returns its type.
const Type &checkExpression(std::string_view text, Span range, const Type &context,
                            NameListener &listener);

/// Checks each `{...}` of a line of text.
void checkTemplate(std::string_view text, const Type &context, NameListener &listener);

} // namespace lw::expr
