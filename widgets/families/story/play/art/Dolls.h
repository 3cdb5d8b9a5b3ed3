#pragma once

#include "play/art/Paint.h"

#include <QVariantMap>

namespace lw::story {

/// How a doll looks.
struct Looks {
    /// Made up from the name of a person's picture, and alike for all the faces in one folder.
    explicit Looks(const QString &picture);

    /// Takes the `hair` and `parts` of a game's doll, if it has either.
    void dress(const QVariantMap &doll);

    QColor skin, hair, cloth;
    QString hairStyle;
    QMap<QString, QColor> parts;
    QString mood; ///< A word such as `smile`, among others.
};

/// A doll fills this, and stands on the middle of its lower edge.
inline constexpr QSizeF dollSize(100, 170);

/// `facing` is north, east, south or west, from 0. `stride` goes from -1 to 1 and back in a walk.
void paintDoll(Sheet &sheet, const Looks &looks, int facing, double stride);

} // namespace lw::story
