#pragma once

#include <QWidget>

namespace lw {

/// Holds a widget that can leave for a window of its own, or for the whole screen, and come back.
/// Its actions() do that.
class PopOut final : public QWidget {
    Q_OBJECT

public:
    explicit PopOut(const QString &title);

    QWidget &content() const { return *m_content; }

Q_SIGNALS:
    void moved(bool isFullScreen);

    /// In its own window.
    void keyWentUnused(QEvent *event);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void place();

    QWidget *m_content;
    QWidget *m_standIn;
    QWidget *m_window;
    QAction *m_isOut;
    QAction *m_isFullScreen;
};

} // namespace lw
