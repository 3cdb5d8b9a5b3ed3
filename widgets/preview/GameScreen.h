#pragma once

#include "document/Value.h"

#include <QWidget>

class QQuickView;

namespace lw {

class FamilyViews;
class Player;

/// A family's QML screen. It draws the properties that it is given, and says what the player chose.
class GameScreen : public QWidget {
    Q_OBJECT

public:
    /// For the game that is being played. It reaches its pictures as `image://assets/NAME`.
    GameScreen(Player &player, const FamilyViews &views);

    void display(const Value &properties);
    void takeFocus();

    /// A key that went to the window around it.
    void takeKey(QEvent &event);

    // A screen may have the settings `pace`, `isMuted` and `showsOverlay`.
    bool has(const char *setting) const;
    void set(const char *setting, const QVariant &value);

    /// Whether it is made from common/Workbench.qml.
    bool isWorkbench() const { return has("colours"); }

    /// The room that the screen asks for. Empty if any will do.
    QSize wantedSize() const;

    /// The screen has a window of its own, which QWidget::grab() leaves out.
    QImage picture() const;
    QWindow *surface() const;

Q_SIGNALS:
    // A screen has any of these four.
    void chosen(int index); ///< Of one of the simulation's actions.
    void acted(const QString &verb, const QString &json);
    void advanced(int milliseconds);
    void restarted();

    /// The records, as `KIND:ID`, of the items under a right click.
    void subjectsPointedAt(const QStringList &subjects, QPoint where);

protected:
    void changeEvent(QEvent *event) override;

private:
    void offerSubjects(QPoint point);
    void displayTheme();

    QQuickView *m_view;
    TextMap<Value> m_shown;
};

} // namespace lw
