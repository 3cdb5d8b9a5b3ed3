#pragma once

#include "geometry/Grid.h"
#include "play/Pictures.h"

namespace lw::story {

/// The part of a dungeon around the party, ready to be seen from any point and angle in it. It
/// casts a ray for each column of the picture.
class Corridors {
public:
    /// `view` is the frame's `dungeon`. The textures of `earlier` are used again where they can be.
    Corridors(const QVariantMap &view, Pictures &pictures, const Corridors *earlier);

    /// `eye` is in cells, and `angle` in quarter turns to the right of north.
    void paint(QImage &image, QPointF eye, double angle) const;

private:
    /// A square picture at several sizes, each half the last.
    using Texture = std::array<QImage, 4>;

    struct Cell {
        const Texture *wall = nullptr; ///< Null where one can see through.
        const Texture *floor = nullptr;
    };

    struct Standing {
        QPointF at;
        QImage picture;
        double size;
    };

    struct Camera;
    struct Column;

    const Texture *textureOf(const Pictures::Wanted &base, const QVariantMap &thing,
                             Pictures &pictures, const Corridors *earlier);
    std::size_t indexOf(Square cell) const;
    const Cell &cellAt(int x, int y) const;
    unsigned lightAt(double distance) const;
    Column cast(const Camera &camera, int x) const;
    void paintRow(const Camera &camera, std::span<const Column> columns, int y, QRgb *row) const;
    void paintStanding(const Camera &camera, std::span<const Column> columns, QImage &image) const;

    Block m_window;
    std::vector<Cell> m_cells;
    Cell m_outside;
    const Texture *m_ceiling = nullptr;
    std::vector<Standing> m_standing;
    std::map<QString, Texture> m_textures;
    int m_facing;
    double m_depth;
    double m_darkness;
};

} // namespace lw::story
