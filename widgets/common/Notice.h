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

    /// Shows the notice, or hides it if `text` is empty. With `decline`, it can be dismissed.
    void say(const QString &text, const QString &offer = {}, std::function<void()> accept = {},
             std::function<void()> decline = {});

private:
    QLabel *m_text;
    QToolButton *m_offer;
    QToolButton *m_dismiss;
    std::function<void()> m_accept;
    std::function<void()> m_decline;
};

} // namespace lw
