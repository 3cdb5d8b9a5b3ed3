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

QImage readSmall(const QString &file)
{
    QImageReader reader(file);
    if (const QSize size = reader.size(); size.width() > side || size.height() > side)
        reader.setScaledSize(size.scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}));
    return reader.read();
}

/// Null until it has been read.
QImage cachedImage(const QString &file)
{
    static QCache<QString, QImage> images(1000);
    const QString key = file + QString::number(QFileInfo(file).lastModified().toMSecsSinceEpoch());
    if (const QImage *known = images.object(key))
        return *known;
    images.insert(key, new QImage);
    QThreadPool::globalInstance()->start([file, key] {
        QMetaObject::invokeMethod(qApp, [key, image = readSmall(file)] {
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
