#include "project/YamlSlips.h"

#include "document/SyntaxHints.h"
#include "document/Writers.h"

namespace lw {
namespace {

std::optional<Span> lostColour(const Site &site, const Tree &tree)
{
    if (site.value.style() != Style::Empty || site.notes().widget != "colour" || !site.value)
        return std::nullopt;
    return colourCommentAt(tree.text(), site.value.start());
}

/// A key with no colon and no value, which the map's schema does not ask for by name.
bool isBareKey(NodeRef entry, const Site &map)
{
    return entry && entry.style() == Style::Empty && entry.start() == entry.keySpan().end &&
           !entry.entry().inherited && !map.shape->property(entry.key());
}

/// The whole of what was meant as one value, if commas cut the value at `site` short.
std::optional<Span> cutValue(const Site &site, const Tree &tree)
{
    if (tree.format() != Format::Yaml || !site.parent || site.value.style() != Style::Plain)
        return std::nullopt;
    const NodeRef map = site.parent->value;
    if (!map.isMap() || map.style() != Style::Flow || site.parent->shape == &Schema::anything())
        return std::nullopt;
    Span span = site.value.span();
    for (std::size_t next = site.index + 1; isBareKey(map.at(next), *site.parent); ++next)
        span.end = map.at(next).keySpan().end;
    return span == site.value.span() ? std::nullopt : std::optional(span);
}

void reportUnquoted(Reporter &reporter, NodeRef value, Span span, std::string_view code,
                    std::string message)
{
    Diagnostic &diagnostic = reporter.report(value, code, std::move(message));
    diagnostic.span = span;
    diagnostic.fixes.push_back(
        {"Put it in quotes", {}, Splice{span, yamlDoubleQuoted(span.in(reporter.tree().text()))}});
}

} // namespace

bool reportSlip(const Site &site, Reporter &reporter)
{
    const Tree &tree = reporter.tree();
    if (site.value.style() == Style::Tagged) {
        const bool isCondition = !site.notes().expression.empty();
        reportUnquoted(
            reporter, site.value, site.value.span(), "unquoted-expression",
            isCondition
                ? fmt::format(
                      "YAML reads {} as a tag, so this condition always holds. Put it in quotes.",
                      inQuotes(site.text()))
                : tagSlipMessage(site.text()));
    } else if (const auto colour = lostColour(site, tree)) {
        reportUnquoted(reporter, site.value, *colour, "unquoted-colour",
                       colourSlipMessage(colour->in(tree.text())));
    } else if (const auto whole = cutValue(site, tree)) {
        reportUnquoted(
            reporter, site.value, *whole, "cut-value",
            fmt::format(
                "Between braces a comma ends a value, so {} stops after {}. Put it in quotes.",
                inQuotes(whole->in(tree.text())), inQuotes(site.value.writtenText())));
    } else {
        return false;
    }
    return true;
}

bool isCutOff(const Site &entry, const Tree &tree)
{
    if (entry.value.style() != Style::Empty || !entry.parent)
        return false;
    const Site &map = *entry.parent;
    std::size_t first = entry.index;
    while (first > 0 && isBareKey(map.value.at(first), map))
        --first;
    return first < entry.index && cutValue(map.child(map.value.at(first)), tree);
}

bool isCausedBySlip(const Site &site, const Tree &tree)
{
    return isCutOff(site, tree) ||
           (!site.isKey && (site.value.style() == Style::Tagged || lostColour(site, tree) ||
                            cutValue(site, tree)));
}

} // namespace lw
