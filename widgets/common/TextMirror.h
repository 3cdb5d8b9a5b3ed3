#pragma once

#include "document/Splice.h"

#include <QObject>

#include <functional>

class QPlainTextEdit;

namespace lw {

/// Keeps a text editor and some UTF-8 bytes in step. An editor changes line ends and some spaces as
/// it takes or gives its whole text, so only what changed passes between the two.
class TextMirror : public QObject {
    Q_OBJECT

public:
    /// `bytes` gives the text that the editor shows.
    TextMirror(QPlainTextEdit &editor, std::function<std::string_view()> bytes);

    /// Fills the editor from nothing.
    void load();

    /// Brings the editor up to date with a change that did not come from it.
    void follow(const Splice &splice, std::string_view before);

    int positionOf(std::size_t offset) const { return lengthOf(m_bytes().substr(0, offset)); }
    std::size_t offsetOf(int position) const;

    /// The bytes of ranges of positions, which are in order.
    std::vector<Span> spansOf(const std::vector<std::pair<int, int>> &ranges) const;

    /// How many positions the editor counts for the start of a text.
    static int lengthOf(std::string_view text);

Q_SIGNALS:
    /// The user changed the text. The receiver applies the splice to the bytes.
    void edited(const lw::Splice &splice);

private:
    void takeChange(int position, int removed, int added);

    QPlainTextEdit &m_editor;
    std::function<std::string_view()> m_bytes;
    bool m_isBusy = false;
};

} // namespace lw
