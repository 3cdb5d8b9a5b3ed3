#include "widgets/source/SyntaxColours.h"

#include "widgets/common/Theme.h"

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/Theme>

#include <QDeadlineTimer>

namespace lw {
namespace {

constexpr int longestColouredLine = 10'000;

KSyntaxHighlighting::Repository &repository()
{
    static KSyntaxHighlighting::Repository repository;
    return repository;
}

/// The interface's own colours, so that an expression looks the same in a form and in the source.
/// Mistakes are for the checks to mark, so what the definition takes for one stays plain.
QColor colourOf(const KSyntaxHighlighting::Format &format)
{
    using Style = KSyntaxHighlighting::Theme;
    if (format.name() == "Key" || format.name() == "Style_String_Key")
        return theme().accent;
    switch (format.textStyle()) {
    case Style::Comment:
        return theme().muted;
    case Style::String:
    case Style::SpecialChar:
        return theme().string;
    case Style::DecVal:
    case Style::BaseN:
    case Style::Float:
        return theme().number;
    case Style::Char:
    case Style::DataType:
    case Style::Others:
        return theme().keyword;
    default:
        return {};
    }
}

} // namespace

SyntaxColours::SyntaxColours(QTextDocument &document, Format format) : m_document(document)
{
    setDefinition(repository().definitionForName(format == Format::Json ? "JSON" : "YAML"));
}

void SyntaxColours::forgetFrom(int line)
{
    m_states.resize(std::min(m_states.size(), static_cast<std::size_t>(std::max(line, 0)) + 1));
}

KSyntaxHighlighting::State SyntaxColours::read(const QTextBlock &line)
{
    m_ranges.clear();
    const KSyntaxHighlighting::State &state =
        m_states[static_cast<std::size_t>(line.blockNumber())];
    return line.length() > longestColouredLine ? state : highlightLine(line.text(), state);
}

bool SyntaxColours::colour(const QTextBlock &first, const QTextBlock &last)
{
    const QDeadlineTimer slice(8);
    m_wantsRanges = false;
    for (QTextBlock line = m_document.findBlockByNumber(static_cast<int>(m_states.size()) - 1);
         line < last; line = line.next()) {
        if (slice.hasExpired())
            return false;
        m_states.push_back(read(line));
    }
    m_wantsRanges = true;
    for (QTextBlock line = first; line.isValid() && !(last < line); line = line.next()) {
        read(line);
        if (line.layout()->formats() == m_ranges)
            continue;
        // The text stays the same, so only its layout need hear of this.
        const QSignalBlocker quiet(m_document);
        line.layout()->setFormats(m_ranges);
        m_document.markContentsDirty(line.position(), line.length());
    }
    return true;
}

void SyntaxColours::applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format)
{
    if (const QColor colour = m_wantsRanges ? colourOf(format) : QColor(); colour.isValid()) {
        m_ranges.append({offset, length, {}});
        m_ranges.back().format.setForeground(colour);
    }
}

} // namespace lw
