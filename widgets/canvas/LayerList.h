#pragma once

#include "widgets/canvas/Drawing.h"

class QWidget;

namespace lw {

/// A list of a drawing's layers, each with its colour and with buttons that hide and lock it.
QWidget *makeLayerList(Drawing &drawing);

} // namespace lw
