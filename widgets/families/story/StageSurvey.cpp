#include "widgets/families/story/StageSurvey.h"

#include "geometry/Walking.h"
#include "project/QtText.h"
#include "story/scenes/Arrivals.h"
#include "story/scenes/Stage.h"
#include "widgets/canvas/Pen.h"

namespace lw::story {
namespace {

QPolygonF toQt(const Polygon &points)
{
    QPolygonF polygon;
    std::ranges::transform(points, std::back_inserter(polygon),
                           [](Point point) { return lw::toQt(point); });
    return polygon;
}

Way walkBetween(NodeRef stage, Point from, Point to)
{
    const auto ground = Ground::of(stage);
    const auto piece = ground->pieceAt(from);
    if (!piece || !ground->pieceAt(to))
        return {Scene::tr("The party cannot stand there. Click two places on the shaded ground.")};
    const Polygon walk =
        piece == ground->pieceAt(to) ? shortestWalk(ground->pieces[*piece], from, to) : Polygon();
    if (walk.empty())
        return {Scene::tr("There is no way to walk from the one to the other.")};
    const double metres = Perspective(stage["scale"]).metresOf(walk, stage["camera"].number(30));
    return {Scene::tr("The walk is about %L1 m, and takes %L2 s.")
                .arg(metres, 0, 'f', 1)
                .arg(metres / walkingSpeed, 0, 'f', 1),
            walk};
}

class TestFigure final : public Tool {
public:
    TestFigure(Drawing &drawing, const QImage &depth) : Tool(drawing), m_depth(depth) {}

    QString hint() const override
    {
        if (!m_feet)
            return tr(
                "Click or drag anywhere to see how large a person is there, and what hides them.");
        QString words = tr("A person is %1 pixels tall here.").arg(qRound(m_height));
        if (m_isBehindFront || m_isBehindDepth)
            words +=
                " " + (!m_isBehindDepth ? tr("The faint part is behind a front.")
                       : m_isBehindFront
                           ? tr("The faint part is hidden by a front and by the depth picture.")
                           : tr("The faint part is hidden by the depth picture."));
        return words;
    }

    void press(const Pointer &pointer) override { move(pointer); }

    void move(const Pointer &pointer) override
    {
        if (pointer.isDown) {
            m_feet = pointer.at;
            refresh();
        }
    }

    bool cancel() override { return std::exchange(m_feet, std::nullopt).has_value(); }

    void refresh() override
    {
        if (!m_feet)
            return;
        const NodeRef stage = m_drawing.value(m_drawing.record() / "stage");
        m_height = std::min(Perspective(stage["scale"]).heightAt(m_feet->y), 1e5);
        m_area = QRectF(lw::toQt(*m_feet - Point{m_height / 6, m_height}),
                        QSizeF(m_height / 3, m_height));
        m_seen = QImage(160, 480, QImage::Format_ARGB32_Premultiplied);
        m_seen.fill(Qt::transparent);
        QPainter painter(&m_seen);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(m_seen.height() / m_height, m_seen.height() / m_height);
        painter.translate(-m_area.topLeft());
        painter.fillPath(silhouette(lw::toQt(*m_feet), m_height), QColor(0x2f, 0xe0, 0xf0));
        const QImage whole = m_seen.copy();
        painter.setCompositionMode(QPainter::CompositionMode_Clear);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::black);
        for (const NodeRef front : stage["fronts"]) {
            if (m_feet->y < front["base"].number())
                painter.drawPolygon(toQt(polygonOf(front["area"])));
        }
        painter.end();
        m_isBehindFront = m_seen != whole;
        m_isBehindDepth = !m_depth.isNull() && hideBehindDepth(stage["depth_bias"].number());
    }

    void paint(Pen &pen) const override
    {
        if (!m_feet)
            return;
        QPainter &painter = pen.painter();
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(pen.map(m_area), m_seen);
        painter.strokePath(silhouette(pen.map(*m_feet), m_height / pen.pixel()),
                           QPen(QColor(255, 255, 255, 190), 1));
    }

private:
    double depthAt(QPointF place) const
    {
        const QSizeF picture = m_drawing.pictureSize().value_or(m_depth.size());
        const auto within = [](double share, int side) {
            return std::clamp(static_cast<int>(std::clamp(share, 0.0, 1.0) * side), 0, side - 1);
        };
        const uchar *line =
            m_depth.constScanLine(within(place.y() / picture.height(), m_depth.height()));
        return reinterpret_cast<const quint16 *>(
                   line)[within(place.x() / picture.width(), m_depth.width())] /
               65535.0;
    }

    /// Takes away what has something nearer than the feet in front of it.
    bool hideBehindDepth(double bias)
    {
        const double own = depthAt(lw::toQt(*m_feet)) + bias;
        const double step = m_height / m_seen.height();
        bool hidesAny = false;
        for (const Square pixel : Block{{}, m_seen.width(), m_seen.height()}) {
            QRgb &colour = reinterpret_cast<QRgb *>(m_seen.scanLine(pixel.y))[pixel.x];
            if (colour != 0 && depthAt(m_area.topLeft() + QPointF(pixel.x, pixel.y) * step) > own) {
                colour = 0;
                hidesAny = true;
            }
        }
        return hidesAny;
    }

    const QImage &m_depth;
    std::optional<Point> m_feet;
    double m_height = 0;
    QRectF m_area;
    QImage m_seen; ///< What is not hidden, over m_area.
    bool m_isBehindFront = false;
    bool m_isBehindDepth = false;
};

} // namespace

Tint shadeGround(const Analysis &analysis, const Address &place, std::size_t layer)
{
    constexpr double mostPixels = 2048;
    const Record &record = *analysis.recordAt(place.file, place.path);
    const NodeRef stage = record.value["stage"];
    const auto ground = Ground::of(stage);
    const std::vector<bool> isReached =
        ground->reached(stage, Arrivals(*analysis.partOf(place.file)).at(record.id));
    std::array<QPainterPath, 2> paths;
    for (std::size_t i = 0; i < ground->pieces.size(); ++i) {
        for (const Polygon &edge : ground->pieces[i].edges())
            paths.at(isReached[i] ? 0 : 1).addPolygon(toQt(edge));
    }
    const QRectF area = (paths[0].boundingRect() | paths[1].boundingRect()).toAlignedRect();
    const double scale = std::min(mostPixels / std::max({area.width(), area.height(), 1.0}), 4.0);
    QImage image((area.size() * scale).toSize().expandedTo({1, 1}),
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.translate(-area.topLeft());
    painter.fillPath(paths[0], QColor(60, 220, 120, 80));
    painter.fillPath(paths[1], QColor(255, 60, 190, 120));
    painter.end();
    return {layer, image, area};
}

QImage readDepth(const fs::path &file)
{
    return QImage(pathToQt(file)).convertToFormat(QImage::Format_Grayscale16);
}

WayFinder walkFinder(const Drawing &drawing)
{
    return [&drawing](Point from, Point to) {
        return [=, revision = drawing.project().file(drawing.record().file)->revision,
                path = drawing.record().path] {
            return walkBetween(revision->tree()->root().find(path)["stage"], from, to);
        };
    };
}

std::shared_ptr<Tool> testFigureTool(Drawing &drawing, const QImage &depth)
{
    return std::make_shared<TestFigure>(drawing, depth);
}

} // namespace lw::story
