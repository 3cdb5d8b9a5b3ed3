#include "terrain/checks/Checks.h"
#include "widgets/common/Parts.h"
#include "widgets/families/terrain/TerrainViews.h"
#include "widgets/form/FormDocument.h"

#include <QPointer>

#include <cmath>

namespace lw::terrain {
namespace {

/// A bar for each floor, whose lower part is the doors that are locked.
class DoorPlot final : public QFrame {
public:
    explicit DoorPlot(FormDocument &document) : m_document(&document)
    {
        setProperty("look", "briefing");
        setAccessibleName(terrain::tr("Chance of a door by floor"));
        setFixedHeight(176);
        setMouseTracking(true);
        connect(&document.project(), &Project::analysisChanged, this, [this] { refresh(); });
    }

protected:
    void showEvent(QShowEvent *) override { refresh(); }
    void leaveEvent(QEvent *) override { point(0); }
    void mouseMoveEvent(QMouseEvent *event) override
    {
        point(std::clamp(1 + static_cast<int>((event->position().x() - area().left()) /
                                              area().width() * m_floors),
                         1, m_floors));
    }

    void paintEvent(QPaintEvent *event) override
    {
        QFrame::paintEvent(event);
        QPainter painter(this);
        const QRectF plot = area();
        for (const int percent : {0, 50, 100}) {
            const double y = std::round(plot.bottom() - plot.height() * percent / 100);
            painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), theme().line);
            painter.setPen(theme().muted);
            painter.drawText(QRectF(0, y - 10, plot.left() - 6, 20),
                             Qt::AlignRight | Qt::AlignVCenter, terrain::tr("%1%").arg(percent));
        }
        const double step = plot.width() / m_floors;
        for (int floor = 1; floor <= m_floors; ++floor) {
            const QRectF bar(plot.left() + step * (floor - 0.88), plot.bottom(), step * 0.76,
                             -plot.height() * m_rules.chanceOn(floor));
            painter.setOpacity(m_pointed == 0 || m_pointed == floor ? 1 : 0.55);
            painter.fillRect(bar, theme().accent);
            painter.fillRect(
                QRectF(bar.topLeft(), QSizeF(bar.width(), bar.height() * m_rules.lockedChance)),
                theme().warning);
            painter.setOpacity(1);
            if (floor == 1 || floor % (m_floors > 40 ? 10 : 5) == 0)
                painter.drawText(QRectF(bar.center().x() - 30, plot.bottom() + 3, 60, 20),
                                 Qt::AlignHCenter, QString::number(floor));
        }
        paintHeading(painter);
    }

private:
    QRectF area() const { return QRectF(rect()).adjusted(60, 38, -20, -28); }

    void paintHeading(QPainter &painter) const
    {
        QRectF line(18, 6, width() - 38, 22);
        for (const auto &[name, colour] : {std::pair(terrain::tr("Locked"), theme().warning),
                                           {terrain::tr("Door"), theme().accent}}) {
            painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, name);
            line.setRight(line.right() - fontMetrics().horizontalAdvance(name) - 26);
            painter.fillRect(QRectF(line.right() + 12, line.center().y() - 4, 9, 9), colour);
        }
        painter.setPen(theme().text);
        painter.drawText(line, Qt::AlignVCenter,
                         m_pointed > 0 ? readingOf(m_pointed) : accessibleName());
    }

    QString readingOf(int floor) const
    {
        const double percent = 100 * m_rules.chanceOn(floor);
        return terrain::tr("Floor %1: %L2% a door, %L3% a locked one.")
            .arg(floor)
            .arg(percent, 0, 'g', 4)
            .arg(percent * m_rules.lockedChance, 0, 'g', 4);
    }

    void point(int floor)
    {
        m_pointed = floor;
        update();
    }

    /// It runs to just after the first floor on which a door is certain.
    void refresh()
    {
        if (!isVisible() || !m_document || !m_document->part())
            return;
        const auto model = modelOf(*m_document->part());
        const DoorRules &rules = model->doors;
        m_rules = {.chance = rules.tile ? rules.chance : 0,
                   .growth = rules.tile ? rules.growth : 0,
                   .lockedChance = rules.lockedTile ? rules.lockedChance : 0};
        const double certain = m_rules.growth > 0 ? 1 + (1 - m_rules.chance) / m_rules.growth : 0;
        m_floors = static_cast<int>(std::clamp(10 * std::ceil(certain / 10), 20.0, 100.0));
        setAccessibleDescription(readingOf(1) + " " + readingOf(10) + " " + readingOf(m_floors));
        update();
    }

    QPointer<FormDocument> m_document;
    DoorRules m_rules;
    int m_floors = 20;
    int m_pointed = 0;
};

} // namespace

QWidget *makeDoorPlot(FormDocument &document) { return new DoorPlot(document); }

} // namespace lw::terrain
