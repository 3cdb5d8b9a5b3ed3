#include "play/StageWalk.h"

#include "play/Theatre.h"
#include "project/QtText.h"

namespace lw::story {
namespace {

using List = Stroll::Target::List;

const QStringList listNames{"people", "things", "exits", "spots"};

QPolygonF toPolygon(const Polygon &points)
{
    QPolygonF polygon;
    for (const Point point : points)
        polygon << QPointF(point.x, point.y);
    return polygon;
}

QVariant toVariant(const Polygon &points)
{
    QVariantList list;
    for (const Point point : points)
        list.push_back(QVariantList{point.x, point.y});
    return list;
}

} // namespace

void StageWalk::enter(const QVariantMap &stage, int arrival)
{
    const Theatre &theatre = Theatre::of(*this);
    const QString place = stage["place"].toString();
    if (std::exchange(m_arrival, arrival) != arrival || place != m_place ||
        m_analysis != theatre.analysis()) {
        const NodeRef written = theatre.place(m_place = place)["stage"];
        m_stroll.emplace(written, stage["spot"].toString().toStdString());
        m_analysis = theatre.analysis();
        m_fronts.clear();
        for (const NodeRef front : written["fronts"])
            m_fronts.emplace_back(toPolygon(polygonOf(front["area"])), front["base"].number());
        m_depth = {};
        m_reading.start(
            [pictures = theatre.pictures(), file = toQt(written["depth"].text())] {
                return pictures->read(file).convertToFormat(QImage::Format_Grayscale16);
            },
            [this](const QImage &depth) {
                m_depth = depth;
                Q_EMIT stageChanged();
            });
        Q_EMIT stageChanged();
    }
    std::set<Stroll::Target> present;
    for (const List list : {List::People, List::Things, List::Exits}) {
        for (const QVariant &figure : stage[listNames[std::to_underlying(list)]].toList())
            present.insert({list, figure.toMap()["index"].toUInt()});
    }
    m_stroll->setPresent(std::move(present));
    Q_EMIT moved();
}

QVariantList StageWalk::walkers() const
{
    if (!m_stroll)
        return {};
    const auto describe = [this](const Stroll::Walker &walker, double metresAway) {
        return QVariantMap{{"x", walker.at.x},
                           {"y", walker.at.y},
                           {"height", m_stroll->perspective().heightAt(walker.at.y)},
                           {"facing", walker.facing},
                           {"metres", walker.metres},
                           {"distance", metresAway}};
    };
    QVariantList walkers{describe(m_stroll->party(), 0)};
    for (std::size_t i = 0; i < m_stroll->stage()["people"].size(); ++i)
        walkers << describe(m_stroll->person(i), m_stroll->metresTo({List::People, i}));
    return walkers;
}

QVariantMap StageWalk::nearest() const
{
    const auto target = m_stroll ? m_stroll->nearest() : std::nullopt;
    if (!target)
        return {};
    const Point at = m_stroll->placeOf(*target);
    return {
        {"list", listNames[std::to_underlying(target->list)]},
        {"index", static_cast<int>(target->index)},
        {"x", at.x},
        {"y", at.y - (target->list == List::People ? m_stroll->perspective().heightAt(at.y) : 0)}};
}

QSizeF StageWalk::extent() const
{
    QRectF bounds(0, 0, 1, 1);
    for (const Polygon &walk : polygonsOf(m_stroll ? m_stroll->stage()["walk"] : NodeRef()))
        bounds |= toPolygon(walk).boundingRect();
    return {bounds.right(), bounds.bottom()};
}

QVariantMap StageWalk::outlines() const
{
    const NodeRef stage = m_stroll ? m_stroll->stage() : NodeRef();
    QVariantList ground;
    for (const Area &piece : Ground::of(stage)->pieces) {
        for (const Polygon &edge : piece.edges())
            ground.push_back(toVariant(edge));
    }
    QVariantMap outlines{{"ground", ground}};
    for (const char *list : {"fronts", "exits", "things", "spots"}) {
        QVariantList areas;
        for (const NodeRef entry : stage[list])
            areas.push_back(
                toVariant(entry["at"] ? Polygon{pointOf(entry["at"])} : polygonOf(entry["area"])));
        outlines[list] = areas;
    }
    return outlines;
}

void StageWalk::steer(QPointF direction)
{
    if (m_stroll)
        m_stroll->steer({direction.x(), direction.y()});
}

void StageWalk::walkTo(QPointF point) { m_stroll->walkTo({point.x(), point.y()}); }

void StageWalk::approach(const QString &list, int index)
{
    m_stroll->approach(
        {static_cast<List>(listNames.indexOf(list)), static_cast<std::size_t>(index)});
}

void StageWalk::useNearest()
{
    if (const auto target = m_stroll->nearest())
        report(*target);
}

void StageWalk::advance(double seconds)
{
    const auto target = m_stroll->advance(seconds);
    Q_EMIT moved();
    if (target)
        report(*target);
}

void StageWalk::report(Stroll::Target target)
{
    if (target.list != List::Spots)
        m_stroll->face(target);
    Q_EMIT moved();
    Q_EMIT reached(listNames[std::to_underlying(target.list)], static_cast<int>(target.index),
                   toQt(m_stroll->stage()["spots"].at(target.index).key()));
}

void StageWalk::hide(QPainter &painter, const QRectF &place) const
{
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::black);
    for (const auto &[area, base] : m_fronts) {
        if (place.bottom() < base && area.boundingRect().intersects(place))
            painter.drawPolygon(area);
    }
    const QRect part = place.toAlignedRect() & m_depth.rect();
    if (part.isEmpty())
        return;
    const auto depthAt = [this](int x, int y) {
        return reinterpret_cast<const quint16 *>(m_depth.constScanLine(y))[x];
    };
    const double own =
        depthAt(std::clamp(qRound(place.center().x()), part.left(), part.right()), part.bottom()) +
        m_stroll->stage()["depth_bias"].number() * UINT16_MAX;
    QImage nearer(part.size(), QImage::Format_Alpha8);
    for (int y = 0; y < part.height(); ++y) {
        for (int x = 0; x < part.width(); ++x)
            nearer.scanLine(y)[x] = depthAt(part.x() + x, part.y() + y) > own ? 255 : 0;
    }
    painter.drawImage(part, nearer);
}

} // namespace lw::story
