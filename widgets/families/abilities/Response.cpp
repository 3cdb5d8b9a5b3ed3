// What an input modifier makes of a stick, over its form.

#include "abilities/sim/World.h"
#include "project/QtText.h"
#include "widgets/common/Parts.h"
#include "widgets/common/PlotView.h"
#include "widgets/families/abilities/AbilitiesViews.h"

namespace lw::abilities {
namespace {

using Response = std::function<Vector(Vector)>;

/// A stick seen from above, shaded where it gives nothing. A ring is where it is pushed, and a dot
/// what comes of that.
class StickView final : public QWidget {
public:
    explicit StickView(Response response) : m_response(std::move(response))
    {
        setFixedSize(side, side);
        setMouseTracking(true);
        setFocusPolicy(Qt::TabFocus);
        setAccessibleName(abilities::tr("Stick"));
        m_dead.fill(Qt::transparent);
        for (int i = 0; i < side * side; ++i) {
            if (const QPoint pixel(i % side, i / side); lengthOf(m_response(valueAt(pixel))) == 0)
                m_dead.setPixelColor(pixel, theme().border);
        }
    }

    void push(Vector value)
    {
        m_value = {std::clamp(value[0], -1.0, 1.0), std::clamp(value[1], -1.0, 1.0), 0};
        const Vector result = m_response(m_value);
        onPushed(m_value, result);
        update();
    }

    std::function<void(const Vector &in, const Vector &out)> onPushed;

protected:
    void mouseMoveEvent(QMouseEvent *event) override { push(valueAt(event->position())); }

    void keyPressEvent(QKeyEvent *event) override
    {
        const auto step = [event](int more, int less) {
            return event->key() == more ? 0.05 : event->key() == less ? -0.05 : 0;
        };
        push({m_value[0] + step(Qt::Key_Right, Qt::Key_Left),
              m_value[1] + step(Qt::Key_Up, Qt::Key_Down), 0});
        event->setAccepted(event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down);
    }

    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? theme().accent : theme().border);
        painter.setBrush(theme().field);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        painter.drawImage(0, 0, m_dead);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(theme().line);
        painter.drawEllipse(placeOf({}), radius, radius);
        painter.drawLine(placeOf({-1, 0}), placeOf({1, 0}));
        painter.drawLine(placeOf({0, -1}), placeOf({0, 1}));
        painter.setPen(QPen(theme().muted, 1.5));
        painter.drawEllipse(placeOf(m_value), 5, 5);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().accent);
        painter.drawEllipse(placeOf(m_response(m_value)), 4, 4);
    }

private:
    static constexpr int side = 132;
    static constexpr double radius = 58;

    static Vector valueAt(QPointF place)
    {
        return {(place.x() - side / 2.0) / radius, (side / 2.0 - place.y()) / radius, 0};
    }
    static QPointF placeOf(const Vector &value)
    {
        return {side / 2.0 + radius * std::clamp(value[0], -1.07, 1.07),
                side / 2.0 - radius * std::clamp(value[1], -1.07, 1.07)};
    }

    Response m_response;
    QImage m_dead{side, side, QImage::Format_ARGB32};
    Vector m_value{};
};

QWidget *makeResponseFigure(const Response &response)
{
    constexpr int steps = 200;
    Plot plot{-1, 1, {}, {{tr("X becomes"), {}}}};
    for (int i = -steps; i <= steps; ++i)
        plot.lines.front().points << QPointF(double(i) / steps,
                                             response({double(i) / steps, 0, 0})[0]);
    auto *figure = new QWidget;
    auto *curve = new PlotView(plot, tr("Response"));
    auto *stick = new StickView(response);
    QLabel *readout = plainLabel({}, "muted");
    readout->setAccessibleName(tr("Result"));
    readout->setMinimumWidth(readout->fontMetrics().horizontalAdvance("-00.00, -00.00 "));
    stick->onPushed = [=](const Vector &in, const Vector &out) {
        const auto pair = [](const Vector &v) {
            return QString("%1, %2").arg(v[0] + 0.0, 0, 'f', 2).arg(v[1] + 0.0, 0, 'f', 2);
        };
        readout->setText(tr("Pushed to\n%1\n\nIt gives\n%2").arg(pair(in), pair(out)));
        curve->showDotAt(in[0]);
    };
    QObject::connect(curve, &PlotView::pointedAt, stick,
                     [stick](double x) { stick->push({x, 0, 0}); });
    stick->push({0.5, 0, 0});
    QBoxLayout *layout = row(figure, {0, 0, 0, 2}, 10);
    layout->addWidget(curve, 1);
    layout->addWidget(stick);
    layout->addWidget(readout);
    return figure;
}

} // namespace

void briefModifier(const std::shared_ptr<const Model> &model, const InputModifier &modifier,
                   Briefing &briefing)
{
    const auto world = std::make_shared<World>(*model, 1);
    world->add({}, {}, std::make_shared<const Layout>(*model, allDefinitions(*model)));
    briefing.headline = tr("Point at the curve or the stick to try it.");
    briefing.makeFigure = [model, world, &modifier] {
        return makeResponseFigure([model, world, &modifier](Vector value) {
            return world->shapedBy(modifier, 0, value);
        });
    };
}

} // namespace lw::abilities
