#include "play/Pictures.h"

#include "play/art/Paint.h"
#include "play/art/Placeholders.h"
#include "widgets/common/Thumbnails.h"

#include <QJsonDocument>

namespace lw::story {
namespace {

const QHash<QString, QImage (*)(const QString &, const QString &)> placeholders{
    {"scenery", sceneryFor}, {"chart", chartFor},     {"person", personFor},     {"face", faceFor},
    {"round", faceFor},      {"soldier", soldierFor}, {"creature", creatureFor}, {"prop", propFor},
    {"wall", wallFor},       {"door", doorFor},       {"paving", pavingFor}};

QImage smoothlyScaled(const QImage &image, QSize size)
{
    return image.scaled(size.expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

/// Paints over a picture, and leaves it as transparent as it was.
void wash(QImage &image, const QBrush &brush, QPainter::CompositionMode mode)
{
    const QImage before = image;
    QPainter painter(&image);
    painter.setCompositionMode(mode);
    painter.fillRect(image.rect(), brush);
    if (mode == QPainter::CompositionMode_Multiply && image.hasAlphaChannel()) {
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.drawImage(0, 0, before);
    }
}

void brighten(QImage &image, double factor)
{
    for (int y = 0; y < image.height(); ++y) {
        for (QRgb &pixel : std::span(reinterpret_cast<QRgb *>(image.scanLine(y)),
                                     static_cast<std::size_t>(image.width()))) {
            const auto scaled = [&](int part) {
                return static_cast<int>(std::clamp<double>(part * factor, 0, qAlpha(pixel)));
            };
            pixel = qRgba(scaled(qRed(pixel)), scaled(qGreen(pixel)), scaled(qBlue(pixel)),
                          qAlpha(pixel));
        }
    }
}

void retouch(QImage &image, const QVariantMap &picture)
{
    const QSize size = image.size();
    if (picture["blur"].toBool() || picture.contains("haze"))
        image = smoothlyScaled(
            smoothlyScaled(smoothlyScaled(image, size / (picture.contains("haze") ? 4 : 12)),
                           size / 2),
            size);
    if (picture["isMirrored"].toBool())
        image.mirror(true, false);
    if (picture.contains("tint"))
        wash(image, QColor::fromString(picture["tint"].toString()),
             QPainter::CompositionMode_Multiply);
    if (picture.contains("brightness"))
        brighten(image, picture["brightness"].toDouble());
    if (picture.contains("haze")) {
        const QColor haze = QColor::fromString(picture["haze"].toString());
        QRadialGradient edge(0.5, 0.5, 0.72);
        edge.setCoordinateMode(QGradient::ObjectMode);
        edge.setStops({{0.4, faded(haze, 0.05)}, {1, haze}});
        wash(image, edge, QPainter::CompositionMode_SourceAtop);
    }
}

QImage framedAsFace(QImage face, const Pictures::Wanted &wanted)
{
    if (const QVariantList shade = wanted.picture["shade"].toList(); shade.size() == 2)
        wash(face,
             downward(0, face.height(), faded(Qt::black, shade[0].toDouble()),
                      faded(Qt::black, shade[1].toDouble())),
             QPainter::CompositionMode_SourceAtop);
    Sheet sheet(face.width(), face.height());
    const double radius = face.width() * (wanted.role == "round" ? 0.5 : 0.08);
    sheet.box(face.rect(), downward(0, face.height(), 0x9fb2cc, 0x5d6f8e), radius);
    sheet.box(face.rect(), face, radius);
    return sheet.finished();
}

} // namespace

QString Pictures::Wanted::key() const
{
    return QJsonDocument::fromVariant(
               QVariantList{picture, role, size.width(), size.height(), covers})
        .toJson(QJsonDocument::Compact);
}

QImage Pictures::cached(const Wanted &wanted)
{
    const std::scoped_lock lock(m_mutex);
    const QImage *known = m_images.object(wanted.key());
    return known ? *known : QImage();
}

QImage Pictures::get(const Wanted &wanted)
{
    QImage image = cached(wanted);
    if (image.isNull()) {
        image = make(wanted);
        const std::scoped_lock lock(m_mutex);
        m_images.insert(wanted.key(), new QImage(image), image.sizeInBytes());
    }
    return image;
}

QImage Pictures::read(const QString &file) const
{
    const std::filesystem::path name = std::filesystem::path(file.toStdString()).lexically_normal();
    return name.has_filename() && name.is_relative() && *name.begin() != ".."
               ? readPicture(m_folder / name)
               : QImage();
}

QImage Pictures::make(const Wanted &wanted)
{
    if (!wanted.size.isEmpty()) {
        const QImage whole = get({wanted.picture, wanted.role});
        if (!wanted.covers)
            return smoothlyScaled(whole, whole.size().scaled(wanted.size, Qt::KeepAspectRatio));
        QRect part({}, wanted.size.scaled(whole.size(), Qt::KeepAspectRatio).expandedTo({1, 1}));
        part.moveCenter(whole.rect().center());
        return smoothlyScaled(whole.copy(part), wanted.size);
    }
    const QString file = wanted.picture["file"].toString();
    const bool isFace = wanted.role == "face" || wanted.role == "round";
    QImage image = read(file);
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied
                                            : QImage::Format_RGB32);
    if (wanted.picture.contains("plain")) {
        image = QImage(8, 8, QImage::Format_RGB32);
        image.fill(QColor::fromString(wanted.picture["plain"].toString()));
    } else if (image.isNull()) {
        const QString name = file.isEmpty() ? wanted.picture["hint"].toString() : file;
        const QString label =
            file.isEmpty() && wanted.role == "scenery" ? QObject::tr("No picture is set") : file;
        image = wanted.picture.contains("horizon")
                    ? stageFor(name, label, wanted.picture["horizon"].toDouble())
                    : placeholders.value(wanted.role, propFor)(name, label);
    } else if (isFace) {
        image = image.copy(faceIn(image, wanted.picture["box"].toList()));
    }
    retouch(image, wanted.picture);
    return isFace ? framedAsFace(image, wanted) : image;
}

QRect faceIn(const QImage &portrait, const QVariantList &box)
{
    const double width = portrait.width();
    const double height = portrait.height();
    const bool isStanding = height > 1.2 * width;
    const bool isGiven = box.size() == 3 && box[2].toDouble() > 0;
    const int side = qRound(std::clamp(isGiven      ? box[2].toDouble() * width
                                       : isStanding ? 0.36 * height
                                                    : height,
                                       1.0, std::min(width, height)));
    int crown = 0;
    while (crown < height / 3 && portrait.pixelColor(portrait.width() / 2, crown).alpha() < 128)
        ++crown;
    const QPointF centre =
        isGiven ? QPointF(box[0].toDouble() * width, box[1].toDouble() * height)
                : QPointF(width / 2, isStanding ? crown + 0.17 * height : height / 2);
    return {qRound(std::clamp(centre.x() - side / 2.0, 0.0, width - side)),
            qRound(std::clamp(centre.y() - side / 2.0, 0.0, height - side)), side, side};
}

} // namespace lw::story
