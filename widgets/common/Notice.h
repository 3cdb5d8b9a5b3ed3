#pragma once

#include <QFrame>

class QLabel;
class QToolButton;

namespace lw {

/// A strip that says one thing about the view under it, and offers one thing to do about it.
class Notice : public QFrame {
    Q_OBJECT

public:
    Notice();

    /// Shows the notice, or hides it if `text` is empty.
    void say(const QString &text, const QString &offer = {}, std::function<void()> accept = {});

private:
    QLabel *m_text;
    QToolButton *m_offer;
    std::function<void()> m_accept;
};

} // namespace lw
