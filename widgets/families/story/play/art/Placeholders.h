#pragma once

// What is shown where a picture is missing. Each is made up from `name`, so that different files
// look different, and carries `label`.

#include <QImage>

namespace lw::story {

QImage sceneryFor(const QString &name, const QString &label);
/// Scenery whose ground begins at a share of its height.
QImage stageFor(const QString &name, const QString &label, double ground);
QImage chartFor(const QString &name, const QString &label);

QImage personFor(const QString &name, const QString &label);
QImage faceFor(const QString &name, const QString &label);
QImage soldierFor(const QString &name, const QString &label);

QImage creatureFor(const QString &name, const QString &label);
QImage propFor(const QString &name, const QString &label);

QImage wallFor(const QString &name, const QString &label);
QImage doorFor(const QString &name, const QString &label);
QImage pavingFor(const QString &name, const QString &label);

} // namespace lw::story
