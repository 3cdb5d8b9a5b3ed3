#include "widgets/common/Thumbnails.h"

#include "project/QtText.h"

#include <QApplication>
#include <QCache>
#include <QDateTime>
#include <QFileInfo>
#include <QIconEngine>
#include <QImageReader>
#include <QPainter>
#include <QThreadPool>
#include <QWidget>

namespace lw {
namespace {

constexpr int side = 96;

QString withoutFrame(std::string_view name) { return toQt(name.substr(0, frameMarkIn(name))); }

/// Null until it has been read.
QImage cachedImage(const QString &file)
{
    static QCache<QString, QImage> images(1000);
    const QString key =
        file + QString::number(
                   QFileInfo(withoutFrame(file.toStdString())).lastModified().toMSecsSinceEpoch());
    if (const QImage *known = images.object(key))
        return *known;
    images.insert(key, new QImage);
    QThreadPool::globalInstance()->start([file, key] {
        QMetaObject::invokeMethod(qApp,
                                  [key, image = readPicture(file.toStdString(), {side, side})] {
                                      images.insert(key, new QImage(image));
                                      Q_EMIT thumbnailNews().arrived();
                                      for (QWidget *widget : QApplication::allWidgets())
                                          widget->update();
                                  });
    });
    return {};
}

class ThumbnailEngine final : public QIconEngine {
public:
    explicit ThumbnailEngine(QString file) : m_file(std::move(file)) {}

    QIconEngine *clone() const override { return new ThumbnailEngine(m_file); }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode, QIcon::State) override
    {
        if (const QImage image = cachedImage(m_file); !image.isNull()) {
            const QImage fitted =
                image.scaled(rect.size(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
            painter->drawImage(rect.center() - fitted.rect().center(), fitted);
        }
    }

private:
    QString m_file;
};

} // namespace

std::size_t frameMarkIn(std::string_view name)
{
    const std::size_t mark = name.find_last_not_of("0123456789x");
    return mark != std::string_view::npos && name[mark] == '#' ? mark : name.size();
}

QImage readPicture(const std::filesystem::path &file, QSize largest)
{
    const std::string_view name = file.native();
    QImageReader reader(withoutFrame(name));
    QSize size = reader.size();
    if (const QStringList sides = toQt(name.substr(frameMarkIn(name))).mid(1).split('x');
        sides.size() == 2)
        reader.setClipRect({{}, size = size.boundedTo({sides[0].toInt(), sides[1].toInt()})});
    if (largest.isValid() && size != size.boundedTo(largest))
        reader.setScaledSize(size.scaled(largest, Qt::KeepAspectRatio).expandedTo({1, 1}));
    return reader.read();
}

QImage thumbnailImage(const std::filesystem::path &file) { return cachedImage(pathToQt(file)); }

ThumbnailNews &thumbnailNews()
{
    static ThumbnailNews news;
    return news;
}

QIcon thumbnail(const std::filesystem::path &file)
{
    return QIcon(new ThumbnailEngine(pathToQt(file)));
}

} // namespace lw
