#pragma once

#include "widgets/canvas/Drawing.h"

namespace lw {

/// The picture under a drawing, read on another thread and again whenever its file changes. Until
/// then, and where it cannot be read, a placeholder that the figures fit on.
class Backdrop : public QObject {
    Q_OBJECT

public:
    explicit Backdrop(const Drawing &drawing) : m_drawing(drawing) {}

    /// Follows the drawing's sketch and the assets.
    void refresh();

    QSize size() const { return m_size; }
    void paint(QPainter &painter, const QTransform &toScreen) const;

Q_SIGNALS:
    void changed();

private:
    const Drawing &m_drawing;
    std::pair<std::string, fs::file_time_type> m_source{"?", {}};
    QSize m_size;
    std::vector<QImage> m_levels; ///< The picture, then each half as large as the one before.
    QString m_problem;
    LatestJob m_reading;
};

} // namespace lw
