#include "widgets/common/DifferenceView.h"

#include "project/Git.h"
#include "widgets/common/Parts.h"

#include <QTextBlock>

namespace lw {

DifferenceView::DifferenceView()
{
    setAccessibleName(tr("Difference"));
    setProperty("look", "framed");
    setReadOnly(true);
    setFont(codeFont());
    setMinimumSize(640, 300);
}

void DifferenceView::add(const QString &heading, std::string_view before, std::string_view after)
{
    constexpr std::size_t context = 2;
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.beginEditBlock();
    const auto addLine = [&](const QString &text, QColor colour, QColor tint = {}) {
        if (!document()->isEmpty())
            cursor.insertBlock();
        QTextBlockFormat block;
        tint.setAlpha(36);
        block.setBackground(tint.isValid() ? QBrush(tint) : QBrush());
        QTextCharFormat characters;
        characters.setForeground(colour);
        cursor.setBlockFormat(block);
        cursor.insertText(text, characters);
    };
    const auto addLines = [&](const std::vector<std::string_view> &lines, Span range,
                              const QString &sign, QColor tint) {
        for (std::size_t i = range.begin; i < std::min(range.end, lines.size()); ++i)
            addLine(sign + toQt(trimmedRight(lines[i])),
                    tint.isValid() ? theme().text : theme().muted, tint);
    };
    if (!heading.isEmpty())
        addLine(heading, theme().accent);
    const auto oldLines = split(before, '\n');
    const auto newLines = split(after, '\n');
    const std::vector<Hunk> hunks = lineHunks(before, after);
    std::size_t shown = 0;
    for (std::size_t i = 0; i < hunks.size(); ++i) {
        const Span added = hunks[i].after;
        if (added.begin > shown + context)
            addLine("  …", theme().muted);
        addLines(newLines, {std::max(shown + context, added.begin) - context, added.begin}, "  ",
                 {});
        addLines(oldLines, hunks[i].before, "− ", theme().error);
        addLines(newLines, added, "+ ", theme().string);
        shown = std::min(added.end + context,
                         i + 1 < hunks.size() ? hunks[i + 1].after.begin : SIZE_MAX);
        addLines(newLines, {added.end, shown}, "  ", {});
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

} // namespace lw
