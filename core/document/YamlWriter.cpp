#include "document/Lines.h"
#include "document/Writers.h"

#include <yaml-cpp/emitter.h>

namespace lw {
namespace {

constexpr auto npos = std::string_view::npos;

/// Whether the text holds a character that only an escape can carry, line feeds aside.
bool needsEscapes(std::string_view text)
{
    return std::ranges::any_of(codePoints(text), [](std::string_view c) {
        return (c < " " && c != "\n") || (c >= "\x7F" && c < "\u00A0") ||
               isOneOf(c, {"\u2028", "\u2029", "\uFEFF", "\uFFFE", "\uFFFF"});
    });
}

std::string quoted(std::string_view text, char quote)
{
    if (quote == '\'' && !text.contains('\n') && !needsEscapes(text))
        return "'" + replaced(text, "'", "''") + "'";
    return yamlDoubleQuoted(text);
}

bool isFlat(const Value &value)
{
    return std::ranges::none_of(value.members(), [](const Value::Member &member) {
        return !member.value.members().empty() || member.value.text().contains('\n');
    });
}

std::string numberSpelling(const std::string &text)
{
    if (text.ends_with("inf") || text.ends_with("nan"))
        return std::string(text).insert(text.size() - 3, ".");
    // YAML 1.1 wants a point and a signed exponent.
    const std::size_t exponent = text.find_first_of("eE");
    if (exponent == npos)
        return text;
    return fmt::format("{}{}e{}{}", text.substr(0, exponent), text.contains('.') ? "" : ".0",
                       isDigit(text[exponent + 1]) ? "+" : "", text.substr(exponent + 1));
}

} // namespace

std::string yamlDoubleQuoted(std::string_view text)
{
    YAML::Emitter emitter;
    emitter << YAML::DoubleQuoted << std::string(text);
    return replaced(emitter.c_str(), "\x7F", "\\x7f");
}

bool canStandUnquoted(std::string_view text, bool inFlow)
{
    if (text.empty() || trimmed(text) != text || text.contains('\n') || needsEscapes(text))
        return false;
    const bool opensWithSign = std::string_view("-?:").contains(text[0]);
    if (std::string_view(",[]{}#&*!|>'\"%@`").contains(text[0]) || text.starts_with("---") ||
        text.starts_with("...") || (opensWithSign && (text.size() == 1 || text[1] == ' ')))
        return false;
    if (text.contains(": ") || text.contains(" #") || text.ends_with(':'))
        return false;
    if (inFlow && (text.find_first_of(",[]{}?") != npos || text[0] == ':'))
        return false;
    const bool isTimeOrDate = text.find_first_of("0123456789") <= 1 &&
                              text.find_first_not_of("0123456789_:.+-TtZ ") == npos &&
                              !text.contains(" + ") && !text.contains(" - ");
    return !isTimeOrDate &&
           !isOneOf(lowered(text), {"yes", "no", "on", "off", "y", "n", "=", "<<"}) &&
           readPlainScalar(text, {}).kind == Kind::String &&
           readPlainScalar(text, {.goNumbers = true}).kind == Kind::String;
}

YamlWriter::YamlWriter(const Tree &tree, bool cautious)
    : m_text(tree.text()), m_newline(newlineOf(m_text)), m_cautious(cautious)
{
    std::size_t budget = 400;
    learnHabits(tree.root(), budget);
}

void YamlWriter::learnHabits(NodeRef value, std::size_t &budget)
{
    for (const NodeRef child : value) {
        if (budget == 0 || child.entry().inherited || child.style() == Style::Alias)
            return;
        --budget;
        if (child.style() == Style::Flow && child.size() > 0) {
            m_hasFlowLists |= child.isList();
            if (child.isMap() && !m_bracePadding)
                m_bracePadding = m_text[child.start() + 1] == ' ' ? " " : "";
        } else if (child.style() == Style::Block && value.isMap()) {
            auto &indent = child.isMap() ? m_mapIndent : m_listIndent;
            const std::size_t outer = columnOf(m_text, value.start());
            indent = indent.value_or(std::max(outer, columnOf(m_text, child.start())) - outer);
        }
        learnHabits(child, budget);
    }
}

std::string YamlWriter::key(std::string_view text, bool inFlow, char quote) const
{
    const bool wasQuoted = quote == '"' || quote == '\'';
    // A key is text whatever it looks like, and games write `x`, `y` and floor numbers bare.
    const bool isBare = canStandUnquoted(text, inFlow) || isOneOf(text, {"y", "n"});
    return isBare && !wasQuoted && !m_cautious ? std::string(text) : quoted(text, quote);
}

std::string YamlWriter::scalar(const Value &value, NodeRef example, bool inFlow) const
{
    if (value.kind() == Kind::Null)
        return "null";
    if (value.kind() != Kind::String)
        return value.kind() == Kind::Number ? numberSpelling(value.text()) : value.text();
    if (example.style() == Style::SingleQuoted && !m_cautious)
        return quoted(value.text(), '\'');
    if (example.style() == Style::DoubleQuoted || m_cautious ||
        !canStandUnquoted(value.text(), inFlow))
        return yamlDoubleQuoted(value.text());
    return value.text();
}

std::string YamlWriter::flow(const Value &value, NodeRef example, bool inFlow) const
{
    if (!value.isCollection())
        return scalar(value, example, inFlow);
    const bool isMap = value.kind() == Kind::Map;
    std::string entries;
    for (const Value::Member &member : value.members()) {
        entries += entries.empty() ? "" : ", ";
        entries += isMap ? key(member.key, true) + ": " : "";
        entries += flow(member.value, exampleFor(example, member.key, member.value), true);
    }
    const std::string padding = entries.empty() ? "" : m_bracePadding.value_or("");
    return isMap ? fmt::format("{{{0}{1}{0}}}", padding, entries) : fmt::format("[{}]", entries);
}

bool YamlWriter::prefersBlock(const Value &value, NodeRef example) const
{
    if (value.members().empty() || m_cautious)
        return false;
    if (example.kind() == value.kind() && example.size() > 0 && example.style() != Style::Alias)
        return example.style() == Style::Block;
    return !isFlat(value) ||
           !(value.kind() == Kind::Map ? m_bracePadding.has_value() : m_hasFlowLists);
}

std::string YamlWriter::block(const Value &value, NodeRef example, std::size_t column) const
{
    std::string lines;
    for (const Value::Member &member : value.members()) {
        if (!lines.empty())
            lines.append(m_newline).append(column, ' ');
        lines +=
            blockEntry(value.kind(), member, exampleFor(example, member.key, member.value), column);
    }
    return lines;
}

std::string YamlWriter::blockEntry(Kind collection, const Value::Member &member, NodeRef example,
                                   std::size_t column) const
{
    return (collection == Kind::Map ? key(member.key, false) + ":" : "-") +
           afterIndicator(collection, member.value, example, column);
}

std::string YamlWriter::afterIndicator(Kind collection, const Value &value, NodeRef example,
                                       std::size_t column) const
{
    if (const auto text = blockScalar(value, example, column))
        return " " + *text;
    // With nothing to imitate, a list of maps reads best as `- key: value`.
    const bool isListedMap = collection == Kind::List && value.kind() == Kind::Map && !example &&
                             !value.members().empty() && !m_cautious;
    if (!isListedMap && !prefersBlock(value, example))
        return " " + flow(value, example, false);
    if (collection == Kind::List)
        return " " + block(value, example, column + 2);
    const std::size_t mapIndent = std::max<std::size_t>(m_mapIndent.value_or(2), 1);
    column += value.kind() == Kind::Map ? mapIndent : m_listIndent.value_or(mapIndent);
    return m_newline + std::string(column, ' ') + block(value, example, column);
}

std::optional<std::string> YamlWriter::blockScalar(const Value &value, NodeRef example,
                                                   std::size_t column) const
{
    std::string_view text = value.text();
    const bool wasBlock = example.style() == Style::Literal || example.style() == Style::Folded;
    const bool wasQuoted = example.style() == Style::DoubleQuoted && example.text().contains('\n');
    if (m_cautious || value.kind() != Kind::String || wasQuoted || trimmed(text).empty() ||
        needsEscapes(text) || text.ends_with("\n\n") || !(wasBlock || text.contains('\n')))
        return std::nullopt;

    std::size_t indent = std::clamp<std::size_t>(m_mapIndent.value_or(2), 2, 9);
    if (wasBlock && !trimmed(example.text()).empty() && !isBlank(example.text()[0])) {
        const std::size_t own =
            indentationAt(m_text, nextLineStart(m_text, example.start())).size();
        indent = own > column && own - column <= 9 ? own - column : indent;
    }
    const bool folds = example.style() == Style::Folded && !trimmedRight(text).contains('\n');
    std::string lines = folds ? ">" : "|";
    lines += isBlank(text[0]) ? std::to_string(indent) : "";
    lines += text.ends_with('\n') ? "" : "-";
    text.remove_suffix(text.ends_with('\n') ? 1 : 0);
    for (const std::string_view line : split(text, '\n'))
        lines.append(m_newline).append(line.empty() ? 0 : column + indent, ' ').append(line);
    return lines;
}

} // namespace lw
