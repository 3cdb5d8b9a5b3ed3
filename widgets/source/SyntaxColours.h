#pragma once

#include "document/Dialect.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/State>

#include <QTextBlock>
#include <QTextLayout>

namespace lw {

/// Colours the lines of a document as they come into view. A line's colours depend on all the lines
/// above it, so those are read first, a few milliseconds at a time.
class SyntaxColours final : private KSyntaxHighlighting::AbstractHighlighter {
public:
    SyntaxColours(QTextDocument &document, Format format);

    /// The text has changed, at the line with this number or later.
    void forgetFrom(int line);

    /// Colours the lines from `first` to `last`. False if it must be called again to get there.
    bool colour(const QTextBlock &first, const QTextBlock &last);

private:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format) override;
    KSyntaxHighlighting::State read(const QTextBlock &line);

    QTextDocument &m_document;
    std::vector<KSyntaxHighlighting::State> m_states{1}; ///< At the start of each line read so far.
    QList<QTextLayout::FormatRange> m_ranges;
    bool m_wantsRanges = false;
};

} // namespace lw
