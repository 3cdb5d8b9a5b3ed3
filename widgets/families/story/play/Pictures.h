#pragma once

#include <QCache>
#include <QImage>
#include <QVariantMap>

#include <filesystem>
#include <mutex>

namespace lw::story {

/// A game's pictures as the screens want them, in a cache of bounded size. Any thread may use it.
class Pictures {
public:
    struct Wanted {
        /// The `file`, or for a picture that no file was named for a `hint` or a `plain` colour.
        /// It may also have a `tint`, `brightness`, `blur`, `haze` and `isMirrored`, a stage's
        /// `horizon`, and a face's `box` and `shade`.
        QVariantMap picture;

        /// What it is to be: scenery, chart, person, face, round, soldier, creature, prop, wall,
        /// door or paving. That decides its placeholder.
        QString role;

        QSize size = {};     ///< It is scaled to fit in this, if that is given.
        bool covers = false; ///< Or else to cover it, and cut to it.

        QString key() const;
    };

    explicit Pictures(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    /// Null unless it has been made before.
    QImage cached(const Wanted &wanted);

    /// Never null: a file that is missing or damaged gives a placeholder.
    QImage get(const Wanted &wanted);

    /// Null for a file that is missing, damaged or outside the game.
    QImage read(const QString &file) const;

private:
    QImage make(const Wanted &wanted);

    std::filesystem::path m_folder;
    std::mutex m_mutex;
    QCache<QString, QImage> m_images{qsizetype(160) << 20};
};

/// The square of a portrait that holds its face. `box` is as a game's `face_box`, or empty.
QRect faceIn(const QImage &portrait, const QVariantList &box);

} // namespace lw::story
