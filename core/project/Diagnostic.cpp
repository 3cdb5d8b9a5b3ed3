#include "project/Diagnostic.h"

namespace lw {

std::string_view nameOf(Severity severity)
{
    return severity == Severity::Error     ? "error"
           : severity == Severity::Warning ? "warning"
                                           : "info";
}

std::string toText(const Diagnostic &diagnostic)
{
    return fmt::format("{}:{}:{}: {}: {} [{}]", diagnostic.file, diagnostic.line, diagnostic.column,
                       nameOf(diagnostic.severity), diagnostic.message, diagnostic.code);
}

Value toValue(const Diagnostic &diagnostic)
{
    Value value = Value::map({{"file", diagnostic.file},
                              {"line", diagnostic.line},
                              {"col", diagnostic.column},
                              {"path", diagnostic.path.pointer()},
                              {"severity", nameOf(diagnostic.severity)},
                              {"code", diagnostic.code},
                              {"message", diagnostic.message}});
    if (diagnostic.document)
        value.set("document", *diagnostic.document);
    return value;
}

Span focusOf(NodeRef value, std::string_view text)
{
    if ((value.isCollection() || value.style() == Style::Empty) && value.keySpan().length() > 0)
        return value.keySpan();
    const Span span = value.style() == Style::Empty ? value.entrySpan() : value.span();
    return {span.begin, lineEnd(text.substr(0, span.end), span.begin)};
}

} // namespace lw
