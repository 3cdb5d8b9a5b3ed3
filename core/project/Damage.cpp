#include "project/Damage.h"

#include "project/QtText.h"

#include <QFile>
#include <QImage>

namespace lw {

bool isDamaged(const Assets &assets, std::string_view name)
{
    const std::string ending = lowered(fs::path(name).extension().native());
    if (isPicture(name) && !assets.pictureSize(name))
        return true;
    QFile file(pathToQt(assets.folder() / name));
    if (!isOneOf(ending, {".png", ".ogg", ".wav", ".ttf", ".otf", ".ttc"}) ||
        assets.isTooLarge(name))
        return false;
    if (!file.open(QIODevice::ReadOnly))
        return true;
    // Only a PNG that does not end in its last chunk is worth decoding.
    if (ending == ".png")
        return file.seek(std::max(file.size() - 8, 0LL)) && file.read(4) != "IEND" &&
               QImage(file.fileName()).isNull();
    const QByteArray head = file.read(64);
    if (isOneOf(ending, {".ogg", ".wav"}))
        return !std::ranges::any_of(std::array{"vorbis", "OpusHead", "WAVE"},
                                    [&head](const char *mark) { return head.contains(mark); });
    return !isOneOf(head.left(4).toStdString(), {{"\0\1\0\0", 4}, "OTTO", "true", "ttcf"});
}

} // namespace lw
