#pragma once

#include "widgets/form/fields/LineFields.h"

class QSlider;

namespace lw {

/// A number with a slider, which fills from 0 to either side. Sliding to 0 takes it out of the
/// file.
class SliderField final : public NumberField {
    Q_OBJECT

public:
    SliderField(FormDocument &document, const Cell &cell, QWidget *parent);

    int leastWidth() const override { return 220; }
    int mostWidth() const override { return 420; }

protected:
    void display(const Site &site) override;

private:
    QSlider *m_slider;
    double m_step = 1;
};

} // namespace lw
