#include "story/reports/design/Design.h"

#include <QPainter>

namespace lw::story::sim {

bool drawBand(const fs::path &file, const std::vector<Diary> &diaries,
              const std::vector<RewardKind> &kinds)
{
    constexpr int width = 1200;
    constexpr int margin = 12;
    constexpr int lane = 10;
    const int band = lane * std::max(static_cast<int>(kinds.size()), 1);
    double longest = 1;
    for (const Diary &diary : diaries)
        longest = std::max(longest, diary.minutes());
    const auto xOf = [longest](double minute) {
        return margin + static_cast<int>(minute / longest * (width - 2 * margin));
    };

    QImage picture(width, margin + static_cast<int>(diaries.size()) * (band + margin),
                   QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    for (int top = margin; const Diary &diary : diaries) {
        painter.fillRect(margin, top, xOf(diary.minutes()) - margin + 3, band,
                         QColor(0xec, 0xee, 0xf2));
        for (int mark = 10; mark < diary.minutes() && longest < 6000; mark += 10)
            painter.fillRect(xOf(mark), top, 1, band, Qt::white);
        for (const Moment &moment : diary.moments) {
            const Id kind = positionOf(kinds, moment.kind, &RewardKind::kind);
            if (moment.isReward && kind != none)
                painter.fillRect(
                    xOf(moment.minute), top + static_cast<int>(kind) * lane + 1, 3, lane - 2,
                    QColor::fromHsv(static_cast<int>(kind * 137 + 210) % 360, 200, 200));
            else if (isOneOf(moment.kind, {"wipe", "cleared"}))
                painter.fillRect(xOf(moment.minute), top, 2, band,
                                 moment.kind == "wipe" ? Qt::red : Qt::black);
        }
        top += band + margin;
    }
    painter.end();
    return picture.save(QString::fromStdString(file.string()));
}

} // namespace lw::story::sim
