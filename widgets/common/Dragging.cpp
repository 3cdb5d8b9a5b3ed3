#include "widgets/common/Dragging.h"

#include "project/Assets.h"

#include <QMimeData>
#include <QUrl>

namespace lw {
namespace {

constexpr auto fileType = "application/x-lorewright-file";
constexpr auto pathType = "application/x-lorewright-pointer";

} // namespace

QMimeData *dragDataOf(const Address &record)
{
    auto *data = new QMimeData;
    data->setData(fileType, QByteArray::fromStdString(record.file));
    data->setData(pathType, QByteArray::fromStdString(record.path.pointer()));
    return data;
}

std::optional<Address> draggedRecord(const QMimeData &data)
{
    const auto path = Path::fromPointer(data.data(pathType).toStdString());
    if (!data.hasFormat(fileType) || !path)
        return std::nullopt;
    return Address{data.data(fileType).toStdString(), *path};
}

std::optional<fs::path> draggedPicture(const QMimeData &data)
{
    const fs::path file = data.urls().value(0).toLocalFile().toStdString();
    return isPicture(file) ? std::optional(file) : std::nullopt;
}

} // namespace lw
