#pragma once

#include "document/Value.h"

#include <QWidget>

#include <filesystem>

class QQuickView;

namespace lw {

/// A family's QML screen. It draws the properties that it is given, and says what the player chose.
class GameScreen : public QWidget {
    Q_OBJECT

public:
    /// The screen reaches the pictures under `assets` as `image://assets/NAME`.
    GameScreen(std::string_view family, const std::filesystem::path &assets);

    void display(const Value &properties);
    void takeFocus();

    /// The room that the screen asks for. Empty if any will do.
    QSize wantedSize() const;

    /// The screen has a window of its own, which QWidget::grab() leaves out.
    QImage picture() const;
    QWindow *surface() const;

Q_SIGNALS:
    /// The index of one of the simulation's actions.
    void chosen(int index);

    // A screen made from common/Workbench.qml has these instead. The arguments are JSON.
    void acted(const QString &verb, const QString &arguments);
    void advanced(int milliseconds);

protected:
    void changeEvent(QEvent *event) override;

private:
    bool isWorkbench() const;
    void displayTheme();

    QQuickView *m_view;
    TextMap<Value> m_shown;
};

} // namespace lw
