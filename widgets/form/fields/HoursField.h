#pragma once

#include "widgets/form/fields/FieldEditor.h"

namespace lw {

/// `[from, to]` hours of a day, as an arc on a clock face whose ends are dragged.
class HoursField final : public FieldEditor {
    Q_OBJECT

public:
    HoursField(FormDocument &document, const Cell &cell, QWidget *parent);

    int leastWidth() const override { return 250; }
    int mostWidth() const override { return 340; }
    int heightForWidth(int) const override { return 116; }

protected:
    void display(const Site &site) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QPointF placeOf(double hour, double radius) const;
    void setEnd(std::size_t end, int hour);
    QString words() const;

    QWidget *m_input;
    std::array<int, 2> m_hours{};
    bool m_isWritten = false;
    std::size_t m_held = 0;
};

} // namespace lw
