#include "widgets/canvas/LayerList.h"

#include "widgets/common/Parts.h"

namespace lw {
namespace {

QToolButton *makeSwitch(Drawing &drawing, const QString &name,
                        std::array<std::string_view, 2> icons, const std::function<bool()> &isOn,
                        const std::function<void(bool)> &set)
{
    QToolButton *button = iconButton({}, name);
    const auto show = [=] { button->setIcon(icon(icons.at(isOn() ? 1 : 0))); };
    show();
    QObject::connect(&drawing, &Drawing::layersChanged, button, show);
    QObject::connect(button, &QToolButton::clicked, &drawing, [&drawing, isOn, set] {
        set(!isOn());
        Q_EMIT drawing.layersChanged();
    });
    return button;
}

} // namespace

QWidget *makeLayerList(Drawing &drawing)
{
    QFrame *list = frame("popup");
    list->setAccessibleName(Tool::tr("Layers"));
    list->setCursor(Qt::ArrowCursor);
    list->setAttribute(Qt::WA_NoMousePropagation);
    QBoxLayout *rows = column(list, {10, 4, 4, 4});
    for (std::size_t i = drawing.sketch().layers.size(); i-- > 0;) {
        const Layer &layer = drawing.sketch().layers[i];
        const QString name = layer.name;
        QPixmap chip(10, 10);
        chip.fill(layer.colour);
        QLabel *colour = plainLabel();
        colour->setPixmap(chip);
        QBoxLayout *line = row(nullptr, {}, 2);
        line->addWidget(colour);
        line->addSpacing(6);
        line->addWidget(plainLabel(name), 1);
        line->addSpacing(10);
        if (!layer.noun.isEmpty())
            line->addWidget(makeSwitch(
                drawing, Tool::tr("Lock %1").arg(name), {"object-unlocked", "object-locked"},
                [&drawing, name] { return drawing.habits().isLocked[name]; },
                [&drawing, name](bool isOn) {
                    drawing.habits().isLocked[name] = isOn;
                    drawing.select(Picks());
                }));
        line->addWidget(makeSwitch(
            drawing, Tool::tr("Show %1").arg(name), {"view-hidden", "view-visible"},
            [&drawing, i] { return drawing.isShown(i); },
            [&drawing, name](bool isOn) {
                drawing.habits().isHidden[name] = !isOn;
                drawing.select(Picks());
            }));
        rows->addLayout(line);
    }
    return list;
}

} // namespace lw
