#pragma once

#include "widgets/canvas/Drawing.h"

#include <QListWidget>

namespace lw {

/// The swatches of a drawing's sketch. The one that is chosen is the drawing's brush.
class Palette final : public QListWidget {
    Q_OBJECT

public:
    explicit Palette(Drawing &drawing);

private:
    void refresh();
    void showBrush();

    Drawing &m_drawing;
    std::vector<Swatch> m_shown;
};

} // namespace lw
