#pragma once

// What can be dragged to and around the window.

#include "project/TextFile.h"
#include "project/Transaction.h"

class QMimeData;

namespace lw {

QMimeData *dragDataOf(const Address &record);
std::optional<Address> draggedRecord(const QMimeData &data);
std::optional<fs::path> draggedPicture(const QMimeData &data);

} // namespace lw
