#pragma once

#include <QIcon>

#include <filesystem>

namespace lw {

/// Where the name of a picture ends in `#WxH`, which means so much of its top left. Else its
/// length.
std::size_t frameMarkIn(std::string_view name);

/// Reads a picture or such a frame of one, at no more than a size.
QImage readPicture(const std::filesystem::path &file, QSize largest = {});

/// An icon of a picture file. The file is read when the icon is first drawn, off the UI thread, and
/// the widget that drew it is then repainted. A file that is no picture draws nothing.
QIcon thumbnail(const std::filesystem::path &file);

/// The same as a small image, which is null until it has been read.
QImage thumbnailImage(const std::filesystem::path &file);

class ThumbnailNews final : public QObject {
    Q_OBJECT

Q_SIGNALS:
    void arrived();
};

ThumbnailNews &thumbnailNews();

} // namespace lw
