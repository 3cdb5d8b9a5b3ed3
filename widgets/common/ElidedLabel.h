#pragma once

#include <QLabel>

namespace lw {

/// One line of plain text that is cut short to fit, and shows the rest as a tool tip.
class ElidedLabel final : public QLabel {
public:
    explicit ElidedLabel(const char *look = nullptr);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
};

} // namespace lw
