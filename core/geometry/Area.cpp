#include "geometry/Area.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include <cmath>
#include <mutex>

namespace lw {
namespace {

/// GEOS 3.11 counts the users of its one geometry factory without a lock, and builds its indexes on
/// first use, so all calls take turns.
std::unique_lock<std::recursive_mutex> takeTurn()
{
    static std::recursive_mutex mutex;
    return std::unique_lock(mutex);
}

GEOSContextHandle_t geos()
{
    static GEOSContextHandle_t context = GEOS_init_r();
    return context;
}

struct Destroyer {
    void operator()(GEOSGeometry *geometry) const
    {
        const auto turn = takeTurn();
        GEOSGeom_destroy_r(geos(), geometry);
    }
    void operator()(const GEOSPreparedGeometry *geometry) const
    {
        const auto turn = takeTurn();
        GEOSPreparedGeom_destroy_r(geos(), geometry);
    }
};

using Geometry = std::unique_ptr<GEOSGeometry, Destroyer>;

/// GEOS gives null for what it cannot work out, such as coordinates that are not finite.
Geometry owned(GEOSGeometry *geometry)
{
    return Geometry(geometry ? geometry : GEOSGeom_createEmptyPolygon_r(geos()));
}

GEOSCoordSequence *sequenceOf(const Polygon &points)
{
    return GEOSCoordSeq_copyFromBuffer_r(geos(), &points.front().x,
                                         static_cast<unsigned>(points.size()), 0, 0);
}

Geometry asDrawn(Polygon polygon)
{
    if (polygon.size() < 3)
        return owned(nullptr);
    polygon.push_back(polygon.front());
    GEOSGeometry *ring = GEOSGeom_createLinearRing_r(geos(), sequenceOf(polygon));
    return owned(ring ? GEOSGeom_createPolygon_r(geos(), ring, nullptr, 0) : nullptr);
}

Geometry mended(const Polygon &polygon)
{
    Geometry drawn = asDrawn(polygon);
    if (isConvex(polygon) || GEOSisValid_r(geos(), drawn.get()) == 1)
        return drawn;
    // Widening by nothing drops the bare lines that mending may leave.
    return owned(GEOSBuffer_r(geos(), owned(GEOSMakeValid_r(geos(), drawn.get())).get(), 0, 1));
}

Geometry united(std::span<const Polygon> polygons)
{
    std::vector<GEOSGeometry *> parts;
    for (const Polygon &polygon : polygons)
        parts.push_back(mended(polygon).release());
    const Geometry all = owned(GEOSGeom_createCollection_r(
        geos(), GEOS_GEOMETRYCOLLECTION, parts.data(), static_cast<unsigned>(parts.size())));
    // For valid polygons this is their union, and several times as fast as GEOSUnaryUnion.
    return owned(GEOSBuffer_r(geos(), all.get(), 0, 1));
}

std::vector<const GEOSGeometry *> polygonsOf(const GEOSGeometry *geometry)
{
    std::vector<const GEOSGeometry *> polygons;
    for (int i = 0; i < GEOSGetNumGeometries_r(geos(), geometry); ++i) {
        const GEOSGeometry *part = GEOSGetGeometryN_r(geos(), geometry, i);
        if (GEOSGeomTypeId_r(geos(), part) == GEOS_POLYGON && GEOSisEmpty_r(geos(), part) == 0)
            polygons.push_back(part);
    }
    return polygons;
}

Polygon cornersOf(const GEOSGeometry *ring, bool isHole)
{
    const GEOSCoordSequence *sequence = GEOSGeom_getCoordSeq_r(geos(), ring);
    Polygon corners(static_cast<std::size_t>(GEOSGetNumCoordinates_r(geos(), ring)));
    GEOSCoordSeq_copyToBuffer_r(geos(), sequence, &corners.front().x, 0, 0);
    corners.pop_back();
    // With y downward, what GEOS calls anticlockwise is clockwise.
    char isClockwise = 0;
    GEOSCoordSeq_isCCW_r(geos(), sequence, &isClockwise);
    if ((isClockwise != 0) == isHole)
        std::ranges::reverse(corners);
    return corners;
}

std::optional<Point> pointOf(const Geometry &geometry)
{
    Point point;
    return geometry && GEOSGeomGetX_r(geos(), geometry.get(), &point.x) == 1 &&
                   GEOSGeomGetY_r(geos(), geometry.get(), &point.y) == 1
               ? std::optional(point)
               : std::nullopt;
}

} // namespace

struct Area::Shape {
    explicit Shape(Geometry whole)
        : geometry(std::move(whole)), prepared(GEOSPrepare_r(geos(), geometry.get()))
    {
    }

    Geometry geometry;
    std::unique_ptr<const GEOSPreparedGeometry, Destroyer> prepared;
};

std::optional<Point> crossingOf(const Polygon &polygon)
{
    if (polygon.size() < 3 || isConvex(polygon))
        return std::nullopt;
    const auto turn = takeTurn();
    char *reason = nullptr;
    GEOSGeometry *location = nullptr;
    GEOSisValidDetail_r(geos(), asDrawn(polygon).get(), 0, &reason, &location);
    GEOSFree_r(geos(), reason);
    return pointOf(Geometry(location));
}

Area::Area(std::span<const Polygon> included, std::span<const Polygon> excluded)
{
    const auto turn = takeTurn();
    Geometry whole = united(included);
    if (!excluded.empty())
        whole = owned(GEOSDifference_r(geos(), whole.get(), united(excluded).get()));
    m_shape = std::make_shared<const Shape>(std::move(whole));
}

bool Area::isEmpty() const
{
    const auto turn = takeTurn();
    return GEOSisEmpty_r(geos(), m_shape->geometry.get()) != 0;
}

std::vector<Area> Area::pieces() const
{
    const auto turn = takeTurn();
    std::vector<Area> pieces;
    for (const GEOSGeometry *part : polygonsOf(m_shape->geometry.get()))
        pieces.push_back(
            Area(std::make_shared<const Shape>(owned(GEOSGeom_clone_r(geos(), part)))));
    return pieces;
}

std::vector<Polygon> Area::edges() const
{
    const auto turn = takeTurn();
    std::vector<Polygon> edges;
    for (const GEOSGeometry *part : polygonsOf(m_shape->geometry.get())) {
        edges.push_back(cornersOf(GEOSGetExteriorRing_r(geos(), part), false));
        for (int i = 0; i < GEOSGetNumInteriorRings_r(geos(), part); ++i)
            edges.push_back(cornersOf(GEOSGetInteriorRingN_r(geos(), part, i), true));
    }
    return edges;
}

bool Area::touches(Point point) const
{
    // Corners that GEOS works out are rounded, so an edge may miss a point on it by a hair.
    constexpr double hair = 1e-6;
    const auto turn = takeTurn();
    const Geometry speck = owned(GEOSGeom_createLineString_r(
        geos(), sequenceOf({point + Point{-hair, 0}, point + Point{hair, 0},
                            point + Point{0, -hair}, point + Point{0, hair}})));
    return GEOSPreparedIntersects_r(geos(), m_shape->prepared.get(), speck.get()) == 1;
}

double Area::distanceTo(const Polygon &polygon) const
{
    const auto turn = takeTurn();
    const Geometry other = asDrawn(polygon);
    double distance = INFINITY;
    if (isEmpty() || GEOSisEmpty_r(geos(), other.get()) != 0)
        return distance;
    if (GEOSPreparedIntersects_r(geos(), m_shape->prepared.get(), other.get()) == 1)
        return 0;
    GEOSPreparedDistance_r(geos(), m_shape->prepared.get(), other.get(), &distance);
    return distance;
}

bool Area::holdsLine(Point from, Point to) const
{
    const auto turn = takeTurn();
    const Geometry line =
        owned(from == to ? GEOSGeom_createPointFromXY_r(geos(), from.x, from.y)
                         : GEOSGeom_createLineString_r(geos(), sequenceOf({from, to})));
    return GEOSPreparedContainsProperly_r(geos(), m_shape->prepared.get(), line.get()) == 1;
}

std::optional<Point> Area::overlapWith(const Area &other) const
{
    // Rounding a corner to whole pixels may push it this far over a slanting border.
    constexpr double halfSliver = 0.375;
    const auto turn = takeTurn();
    const GEOSGeometry *theirs = other.m_shape->geometry.get();
    if (GEOSPreparedIntersects_r(geos(), m_shape->prepared.get(), theirs) != 1)
        return std::nullopt;
    const Geometry shared = owned(GEOSIntersection_r(geos(), m_shape->geometry.get(), theirs));
    const Geometry core = owned(GEOSBuffer_r(geos(), shared.get(), -halfSliver, 1));
    if (GEOSisEmpty_r(geos(), core.get()) != 0)
        return std::nullopt;
    return pointOf(Geometry(GEOSPointOnSurface_r(geos(), core.get())));
}

} // namespace lw
