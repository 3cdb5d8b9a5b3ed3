#include "widgets/form/fields/HoursField.h"

#include "widgets/common/Parts.h"

#include <numbers>

namespace lw {
namespace {

constexpr int day = 24;
constexpr double ringRadius = 44;
constexpr QPointF centre(62, 58);

} // namespace

HoursField::HoursField(FormDocument &document, const Cell &cell, QWidget *parent)
    : FieldEditor(document, cell, parent), m_input(new QWidget(this))
{
    m_input->setFocusPolicy(Qt::StrongFocus);
    m_input->setAttribute(Qt::WA_TransparentForMouseEvents);
    setInput(*m_input);
}

void HoursField::display(const Site &site)
{
    m_isWritten = site.value.size() == 2;
    m_hours = {std::clamp(site.value.at(0).integer(8), 0, day),
               std::clamp(site.value.at(1).integer(18), 0, day)};
    m_input->setAccessibleName(cell().name + ": " + words());
    update();
}

QString HoursField::words() const
{
    if (!m_isWritten)
        return tr("Not set");
    return m_hours[0] % day == m_hours[1] % day ? tr("All day")
                                                : tr("%1:00 to %2:00")
                                                      .arg(m_hours[0], 2, 10, QChar('0'))
                                                      .arg(m_hours[1], 2, 10, QChar('0'));
}

/// Noon is at the top, as the sun is.
QPointF HoursField::placeOf(double hour, double radius) const
{
    const double angle = 2 * std::numbers::pi * hour / day;
    return centre + QPointF(-std::sin(angle), std::cos(angle)) * radius;
}

void HoursField::paintEvent(QPaintEvent *event)
{
    FieldEditor::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF ring(centre - QPointF(ringRadius, ringRadius),
                      QSizeF(2 * ringRadius, 2 * ringRadius));
    const int length = (m_hours[1] - m_hours[0] + day - 1 + day) % day + 1;
    painter.setPen(QPen(theme().line, 9));
    painter.drawEllipse(ring);
    painter.setPen(
        QPen(m_isWritten ? theme().accent : theme().border, 9, Qt::SolidLine, Qt::FlatCap));
    constexpr int sixteenthsAnHour = 16 * 360 / day;
    painter.drawArc(ring, -(6 + m_hours[0]) * sixteenthsAnHour, -length * sixteenthsAnHour);
    painter.setPen(theme().muted);
    for (int hour = 0; hour < day; ++hour) {
        if (hour % 6 == 0)
            painter.drawText(QRectF(placeOf(hour, 26) - QPointF(12, 10), QSizeF(24, 20)),
                             Qt::AlignCenter, QString::number(hour));
        else
            painter.drawLine(placeOf(hour, 35), placeOf(hour, 37));
    }
    painter.setPen(QPen(theme().accent, 2));
    for (std::size_t end = 0; end < 2; ++end) {
        painter.setBrush(end == 0 ? theme().accent : theme().field);
        painter.drawEllipse(placeOf(m_hours.at(end), ringRadius), 7, 7);
    }
    const QRect side = rect().adjusted(128, 10, -6, -10);
    painter.setPen(theme().muted);
    painter.drawText(side, Qt::AlignBottom | Qt::TextWordWrap,
                     tr("Drag the ends, or press ← → for the start and ↑ ↓ for the end."));
    painter.setPen(theme().text);
    painter.setFont(emphasised(font()));
    painter.drawText(side, Qt::AlignTop, words());
}

/// The start is written from 0 to 23, and the end from 1 to 24.
void HoursField::setEnd(std::size_t end, int hour)
{
    const int least = static_cast<int>(end);
    m_hours.at(end) = (hour - least + day) % day + least;
    write(Value::list({m_hours[0], m_hours[1]}));
}

void HoursField::mousePressEvent(QMouseEvent *event)
{
    FieldEditor::mousePressEvent(event);
    const auto distanceTo = [&](std::size_t end) {
        return QLineF(event->position(), placeOf(m_hours.at(end), ringRadius)).length();
    };
    m_held = QLineF(event->position(), centre).length() > ringRadius + 14 ? 2
             : distanceTo(0) < distanceTo(1)                              ? 0
                                                                          : 1;
    mouseMoveEvent(event);
}

void HoursField::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF away = event->position() - centre;
    if (m_held < 2)
        setEnd(m_held, qRound(std::atan2(-away.x(), away.y()) * day / (2 * std::numbers::pi)));
}

void HoursField::keyPressEvent(QKeyEvent *event)
{
    constexpr std::array keys{Qt::Key_Left, Qt::Key_Right, Qt::Key_Down, Qt::Key_Up};
    const auto index =
        static_cast<std::size_t>(std::ranges::find(keys, event->key()) - keys.begin());
    if (index == keys.size() || event->modifiers() != Qt::NoModifier)
        return FieldEditor::keyPressEvent(event);
    setEnd(index / 2, m_hours.at(index / 2) + (index % 2 == 0 ? -1 : 1));
}

} // namespace lw
