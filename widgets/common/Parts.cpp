#include "widgets/common/Parts.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace lw {
namespace {

QBoxLayout *box(QBoxLayout::Direction direction, QWidget *parent, QMargins margins, int spacing)
{
    auto *layout = new QBoxLayout(direction, parent);
    layout->setContentsMargins(margins);
    layout->setSpacing(spacing);
    return layout;
}

class UndoFilter final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
            return false;
        const auto *key = static_cast<QKeyEvent *>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }
};

} // namespace

QLabel *plainLabel(const QString &text, const char *look)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("look", look);
    return label;
}

QString asToolTip(const QString &text)
{
    return text.isEmpty() ? text
                          : "<p style='white-space: pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString asCaption(QString text)
{
    return text.replace('&', "&&").replace('\t', ' ').replace('\n', ' ');
}

QToolButton *iconButton(std::string_view iconName, const QString &name, QWidget *parent)
{
    auto *button = new QToolButton(parent);
    button->setIcon(icon(iconName));
    button->setIconSize({16, 16});
    button->setAccessibleName(name);
    button->setToolTip(name);
    return button;
}

QToolButton *linkButton(const QString &text, QWidget *parent)
{
    auto *button = new QToolButton(parent);
    button->setProperty("look", "link");
    button->setText(asCaption(text));
    button->setAccessibleName(text);
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

QFrame *frame(const char *look)
{
    auto *frame = new QFrame;
    frame->setProperty("look", look);
    return frame;
}

QLineEdit *filterField(const QString &name)
{
    auto *field = new QLineEdit;
    field->setPlaceholderText(name);
    field->setAccessibleName(name);
    field->setClearButtonEnabled(true);
    return field;
}

void preparePanelView(QTreeView &view, const QString &name)
{
    view.setAccessibleName(name);
    view.setHeaderHidden(true);
    view.setUniformRowHeights(true);
    view.setIconSize({16, 16});
    view.setIndentation(16);
    view.setEditTriggers(QAbstractItemView::NoEditTriggers);
    view.header()->setStretchLastSection(false);
    view.header()->setMinimumSectionSize(8);
    view.header()->setResizeContentsPrecision(60);
    view.header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    view.header()->setSectionResizeMode(0, QHeaderView::Stretch);
}

QBoxLayout *column(QWidget *parent, QMargins margins, int spacing)
{
    return box(QBoxLayout::TopToBottom, parent, margins, spacing);
}

QBoxLayout *row(QWidget *parent, QMargins margins, int spacing)
{
    return box(QBoxLayout::LeftToRight, parent, margins, spacing);
}

void paintChevron(QPainter &painter, QPointF centre, bool isOpen)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().muted, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.translate(centre);
    painter.rotate(isOpen ? 0 : -90);
    painter.drawPolyline(QPolygonF({{-3.5, -1.75}, {0, 1.75}, {3.5, -1.75}}));
    painter.restore();
}

void focusOutside(QWidget &container, bool next)
{
    const auto step = next ? &QWidget::nextInFocusChain : &QWidget::previousInFocusChain;
    for (QWidget *widget = (container.*step)(); widget != &container; widget = (widget->*step)()) {
        if (widget->isVisible() && widget->isEnabled() &&
            (widget->focusPolicy() & Qt::TabFocus) != 0 && !container.isAncestorOf(widget))
            return widget->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    }
}

QTextCharFormat squiggle(Severity severity)
{
    QTextCharFormat format;
    format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    format.setUnderlineColor(theme().of(severity));
    return format;
}

QMenu *standardMenuWithoutUndo(QMenu *menu)
{
    for (QAction *action : menu->actions()) {
        if (action->objectName() == "edit-undo" || action->objectName() == "edit-redo")
            menu->removeAction(action);
    }
    return menu;
}

void leaveUndoToProject(QWidget &editor) { editor.installEventFilter(new UndoFilter(&editor)); }

} // namespace lw
