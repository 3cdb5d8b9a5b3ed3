#include "project/Findings.h"

#include "base/Spelling.h"

namespace lw {

Diagnostic &Reporter::report(Span span, std::string_view code, std::string message,
                             Severity severity)
{
    if (m_onlyWarns && severity == Severity::Error)
        severity = Severity::Warning;
    const bool isInFocus = m_focus && m_focus.entrySpan().covers(span);
    return m_diagnostics.emplace_back(
        Diagnostic{.code = code,
                   .severity = severity,
                   .message = std::move(message),
                   .span = span,
                   .path = isInFocus ? m_focusPath->joined(pathAt(m_focus, span.begin))
                                     : pathAt(m_tree.root(), span.begin)});
}

Diagnostic &Reporter::report(NodeRef value, std::string_view code, std::string message,
                             Severity severity)
{
    Diagnostic &diagnostic =
        report(focusOf(value, m_tree.text()), code, std::move(message), severity);
    // A block collection starts where its first entry does, and the search by offset went on into
    // that.
    NodeRef inner = value;
    for (; inner.size() > 0 && !diagnostic.path.empty() &&
           inner.at(0).entrySpan().begin == diagnostic.span.begin;
         inner = inner.at(0))
        diagnostic.path = diagnostic.path.parent();
    return diagnostic;
}

Span Reporter::spanOf(const Site &site, Span range) const
{
    if (!site.isKey)
        return {m_tree.sourceOffset(site.value, range.begin),
                m_tree.sourceOffset(site.value, range.end, true)};
    const Span key = site.value.keySpan();
    const std::size_t at = key.in(m_tree.text()).find(site.key);
    return at == std::string_view::npos ? key : range.rebased(0, key.begin + at);
}

void Reporter::suggest(Diagnostic &diagnostic, NodeRef value, bool isKey, Span range,
                       std::string_view name)
{
    if (name.empty())
        return;
    diagnostic.message += didYouMean(name);
    std::string text =
        Splice{range, std::string(name)}.appliedTo(isKey ? value.key() : value.writtenText());
    diagnostic.fixes.push_back({fmt::format("Change to {}", inQuotes(name)),
                                {isKey ? Edit::renameKey(diagnostic.path, std::move(text))
                                       : Edit::set(diagnostic.path, std::move(text))}});
}

void Reporter::focusOn(NodeRef value, const Path &path)
{
    m_focus = value;
    m_focusPath = &path;
}

} // namespace lw
