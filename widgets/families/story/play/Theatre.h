#pragma once

#include "play/Pictures.h"
#include "project/Analysis.h"

#include <QQmlEngine>

namespace lw {
class Player;
}

namespace lw::story {

/// What the story's screens have of the editor: the assets of the game that is being played.
class Theatre : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

    /// The device's pixels for one unit of the screens, at which pictures are made.
    Q_PROPERTY(double zoom MEMBER m_zoom NOTIFY zoomChanged)
    Q_PROPERTY(bool isPlaying READ isPlaying NOTIFY gameChanged)

public:
    /// Gives an engine its theatre, and the types of `import Lorewright.Story`.
    static void equip(QQmlEngine &engine, Player &player);
    static Theatre *create(QQmlEngine *engine, QJSEngine *);

    /// That of an item made by QML.
    static Theatre &of(const QObject &item) { return *create(qmlEngine(&item), nullptr); }

    double zoom() const { return m_zoom; }
    bool isPlaying() const;
    const std::shared_ptr<Pictures> &pictures() const { return m_pictures; }

    /// Keeps alive what place() gives.
    const SharedAnalysis &analysis() const { return m_analysis; }
    NodeRef place(const QString &id) const;

    /// The system's own for a font that cannot be read.
    Q_INVOKABLE QString fontFamily(const QString &file);

    /// Empty for a file that is not there.
    Q_INVOKABLE QUrl urlOf(const QString &file) const;
    Q_INVOKABLE QSizeF sizeOf(const QString &file) const;

    /// Tells the canvas of a record where the party is. No record says that it is on none.
    Q_INVOKABLE void standAt(const QString &record, QPointF point);

Q_SIGNALS:
    void zoomChanged();

    /// One has begun, or none is being played any more.
    void gameChanged();

private:
    Theatre(QQmlEngine &engine, Player &player);

    void followGame();

    Player &m_player;
    SharedAnalysis m_analysis;
    const Index *m_index = nullptr;
    std::shared_ptr<Pictures> m_pictures;
    QHash<QString, QString> m_fonts;
    double m_zoom = 1;
};

} // namespace lw::story
