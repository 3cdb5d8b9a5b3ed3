#include "widgets/form/fields/SliderField.h"

#include "widgets/common/Parts.h"

#include <QSlider>

namespace lw {
namespace {

constexpr int inset = 8;

class SignedSlider final : public QSlider {
public:
    explicit SignedSlider(QWidget *parent) : QSlider(Qt::Horizontal, parent)
    {
        setFocusPolicy(Qt::NoFocus);
    }

protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
    void mouseReleaseEvent(QMouseEvent *) override {}

    void mousePressEvent(QMouseEvent *event) override
    {
        parentWidget()->setFocus(Qt::MouseFocusReason);
        mouseMoveEvent(event);
    }

    void mouseMoveEvent(QMouseEvent *event) override
    {
        const int x = event->pos().x();
        setValue(std::abs(x - placeOf(0)) <= 1
                     ? 0
                     : QStyle::sliderValueFromPosition(minimum(), maximum(), x - inset,
                                                       width() - 2 * inset));
    }

    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const double y = height() / 2.0;
        const QColor colour = value() == 0  ? theme().muted
                              : value() < 0 ? theme().error
                                            : theme().string;
        painter.setPen(QPen(theme().line, 4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(inset, y, width() - inset, y));
        painter.setPen(QPen(colour, 4, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(QLineF(placeOf(0), y, placeOf(value()), y));
        painter.setPen(QPen(theme().border, 1));
        painter.drawLine(QLineF(placeOf(0), y - 7, placeOf(0), y + 7));
        painter.setPen(QPen(colour, 2));
        painter.setBrush(value() == 0 ? theme().field : colour);
        painter.drawEllipse(QPointF(placeOf(value()), y), 5, 5);
    }

private:
    int placeOf(int amount) const
    {
        return inset +
               QStyle::sliderPositionFromValue(minimum(), maximum(), amount, width() - 2 * inset);
    }
};

} // namespace

SliderField::SliderField(FormDocument &document, const Cell &cell, QWidget *parent)
    : NumberField(document, cell, parent), m_slider(new SignedSlider(this))
{
    m_slider->setAccessibleName(tr("%1 slider").arg(cell.name));
    m_layout->insertWidget(0, m_slider, 1);
    m_layout->setStretchFactor(m_line, 0);
    m_line->setFixedWidth(48);
    m_line->setAlignment(Qt::AlignRight);
    m_unit->setFixedWidth(fontMetrics().horizontalAdvance(tr("points")));
    connect(m_slider, &QSlider::valueChanged, this, [this](int steps) {
        if (m_isDisplaying)
            return;
        m_isTouched = false;
        steps == 0 ? removeIfEmptied(true) : write(std::round(steps * m_step * 1e6) / 1e6);
    });
}

void SliderField::display(const Site &site)
{
    NumberField::display(site);
    const double least = (*site.shape)->minimum.value_or(Bound{0, false}).value;
    const double most = (*site.shape)->maximum.value_or(Bound{100, false}).value;
    m_step = most - least <= 2 ? 0.05 : 1;
    m_slider->setRange(qRound(least / m_step), qRound(most / m_step));
    m_slider->setValue(qRound(std::clamp(site.value.number(), least, most) / m_step));
}

} // namespace lw
