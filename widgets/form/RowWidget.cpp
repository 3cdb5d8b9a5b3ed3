#include "widgets/form/RowWidget.h"

#include "widgets/common/Parts.h"
#include "widgets/form/Describing.h"
#include "widgets/form/RowActions.h"
#include "widgets/form/fields/FieldEditor.h"

#include <QToolTip>

namespace lw {
namespace {

constexpr int gap = 6;
constexpr int arrowWidth = 18;
constexpr int buttonsWidth = 52;
constexpr int widest = 1040;

} // namespace

RowWidget::RowWidget(FormDocument &document, const Row &row, QWidget *parent)
    : QWidget(parent), m_document(document)
{
    for (const Cell &cell : row.cells)
        m_editors.push_back(FieldEditor::create(document, cell, this));
    setFocusPolicy(Qt::ClickFocus);
    connect(qApp, &QApplication::focusChanged, this, &RowWidget::showButtons);
}

void RowWidget::retire()
{
    disconnect(qApp, nullptr, this, nullptr);
    for (FieldEditor *editor : m_editors)
        editor->retire();
}

void RowWidget::display(const Row &row)
{
    if (std::exchange(m_row, row) != row)
        update();
    setAccessibleName(row.label);
    for (FieldEditor *editor : m_editors)
        editor->refresh();
    if (!row.adding.isEmpty() && !m_adder) {
        m_adder = linkButton({}, this);
        connect(m_adder, &QToolButton::clicked, this,
                [this] { addTo(Row(m_row), m_document, *m_adder); });
    }
    if (m_adder) {
        m_adder->setText("+  " + asCaption(row.adding));
        m_adder->setAccessibleName(row.adding);
        m_adder->setEnabled(!m_document.isReadOnly());
        if (row.adding.isEmpty() && m_adder->hasFocus())
            setFocus();
        m_adder->setVisible(!row.adding.isEmpty());
    }
    showButtons();
}

void RowWidget::mark(const Diagnostics &diagnostics)
{
    for (FieldEditor *editor : m_editors) {
        const Route route = m_document.route(editor->cell().path);
        const NodeRef value = route.last().value;
        const Span span = editor->cell().editor == Editor::Key ? value.keySpan() : value.span();
        Diagnostics own;
        std::ranges::copy_if(diagnostics, std::back_inserter(own), [&](const Diagnostic &each) {
            return value && span.covers(each.span);
        });
        editor->mark(own);
    }
    constexpr std::size_t mostShown = 4;
    const auto shown = diagnostics | std::views::take(mostShown);
    if (std::ranges::equal(shown, m_messages, {}, {}, &Message::diagnostic))
        return;
    for (const Message &message : std::exchange(m_messages, {})) {
        if (message.fix && message.fix->hasFocus())
            stops().front()->setFocus();
        if (message.fix) {
            message.fix->hide();
            message.fix->deleteLater();
        }
    }
    for (const Diagnostic &diagnostic : shown) {
        QToolButton *fix = diagnostic.fixes.empty()
                               ? nullptr
                               : linkButton(toQt(diagnostic.fixes.front().title), this);
        m_messages.push_back({diagnostic, fix});
        if (!fix)
            continue;
        fix->show();
        connect(fix, &QToolButton::clicked, this,
                [&document = m_document, diagnostic] { document.applyFix(diagnostic); });
    }
    update();
}

int RowWidget::arrange(int width)
{
    const int indent = indentOf(m_row.depth) + arrowWidth;
    const int right = std::min(width, widest) - buttonsWidth;
    const bool hasLabel = !m_row.label.isEmpty();
    m_cellsLeft =
        hasLabel
            ? std::max(
                  std::clamp(width * 27 / 100, 120, 230),
                  indent +
                      std::min(QFontMetrics(emphasised(font())).horizontalAdvance(m_row.label) +
                                   2 * gap,
                               width / 4))
            : indent;
    int height = m_editors.empty() ? plainHeight(fontMetrics()) - (m_row.isCard ? 0 : 4)
                                   : arrangeCells(m_cellsLeft, right);
    if (m_editors.empty())
        m_cellsRight = m_cellsLeft;
    if (m_row.role == Row::Role::Group)
        height += 14;
    const int line = m_editors.empty() ? height : plainHeight(fontMetrics());
    if (m_adder)
        m_adder->setGeometry(QRect(
            {m_cellsRight - (m_editors.empty() ? 5 : 0), (line - m_adder->sizeHint().height()) / 2},
            m_adder->sizeHint()));
    if (m_more) {
        m_addField->setGeometry(right + 4, line / 2 - 11, 22, 22);
        m_more->setGeometry(right + 26, line / 2 - 11, 22, 22);
    }
    for (Message &message : m_messages) {
        const QString text = toQt(message.diagnostic.message);
        const int left = (right - m_cellsLeft < 280 ? indent : m_cellsLeft) + 20;
        message.area =
            fontMetrics().boundingRect(left, height, right - left, 0, Qt::TextWordWrap, text);
        height += message.area.height() + 4;
        if (!message.fix)
            continue;
        const QSize size = message.fix->sizeHint().boundedTo({right - left, 100});
        const bool isBeside = message.area.right() + gap + size.width() <= right;
        message.fix->setGeometry(
            QRect(isBeside ? QPoint(message.area.right() + gap,
                                    message.area.center().y() - size.height() / 2 + 1)
                           : QPoint(left - 5, height - 3),
                  size));
        height += isBeside ? 0 : size.height();
    }
    return height;
}

int RowWidget::arrangeCells(int left, int right)
{
    const int room = std::max(right - left, 60);
    int top = gap / 2;
    for (auto first = m_editors.begin(); first != m_editors.end();) {
        auto last = first + 1;
        int spare = room - (*first)->leastWidth();
        for (; last != m_editors.end() && spare >= gap + (*last)->leastWidth(); ++last)
            spare -= gap + (*last)->leastWidth();
        // Prose takes most of what is spare, since it is what people read.
        const auto weightOf = [](const FieldEditor *editor) {
            return editor->cell().editor == Editor::Prose ? 4 : 1;
        };
        int weights = 0;
        for (const FieldEditor *editor : std::span(first, last))
            weights += weightOf(editor);
        int x = left;
        int bottom = top;
        for (FieldEditor *editor : std::span(first, last)) {
            const int width = std::min(editor->leastWidth() + spare * weightOf(editor) / weights,
                                       editor->mostWidth());
            spare -= width - editor->leastWidth();
            weights -= weightOf(editor);
            editor->setGeometry(x, top, width, editor->heightForWidth(width));
            x += width + gap;
            bottom = std::max(bottom, editor->geometry().bottom() + 1);
        }
        m_cellsRight = first == m_editors.begin() ? x : m_cellsRight;
        top = bottom + (last == m_editors.end() ? gap / 2 : 4);
        first = last;
    }
    return top;
}

void RowWidget::showButtons()
{
    const bool isActive = (underMouse() || isAncestorOf(QApplication::focusWidget())) &&
                          !actionsFor(m_row, m_document, *this).empty();
    if (isActive && !m_more) {
        m_addField = iconButton("list-add", tr("Add field"), this);
        m_more = iconButton("overflow-menu", tr("More (Ctrl+.)"), this);
        for (QToolButton *button : {m_addField, m_more})
            button->setFocusPolicy(Qt::NoFocus);
        connect(m_addField, &QToolButton::clicked, this,
                [this] { addTo(Row(m_row), m_document, *m_addField); });
        connect(m_more, &QToolButton::clicked, this, &RowWidget::openMenu);
        arrange(width());
    }
    if (m_more && (isActive || m_more->isVisible())) {
        m_addField->setVisible(isActive && !m_row.openMaps.empty());
        m_more->setVisible(isActive);
    }
}

QWidgetList RowWidget::stops()
{
    QWidgetList stops(m_editors.begin(), m_editors.end());
    if (!m_row.adding.isEmpty())
        stops << m_adder;
    if (stops.empty() || m_document.isReadOnly())
        stops = {this};
    for (const Message &message : m_messages) {
        if (message.fix)
            stops << message.fix;
    }
    return stops;
}

void RowWidget::runAction(const QKeySequence &keys)
{
    const std::vector<RowAction> actions = actionsFor(m_row, m_document, *this);
    if (const auto found = std::ranges::find(actions, keys, &RowAction::keys);
        found != actions.end())
        found->run();
}

void RowWidget::openMenu()
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Message &message : m_messages) {
        if (message.fix)
            menu->addAction(icon("tools-wizard"), message.fix->text(), message.fix,
                            &QToolButton::click);
    }
    if (m_row.fold)
        menu->addAction(m_row.isFolded ? tr("Unfold") : tr("Fold"), this, &RowWidget::toggleFold);
    menu->addSeparator();
    for (const RowAction &action : actionsFor(m_row, m_document, *this))
        menu->addAction(icon(action.icon), action.text, action.keys, this, action.run)
            ->setShortcutVisibleInContextMenu(true);
    menu->popup(underMouse() ? QCursor::pos() : mapToGlobal(QPoint(m_cellsLeft, height())));
}

void RowWidget::toggleFold()
{
    if (m_row.fold)
        m_document.setFolded(Fold(*m_row.fold), !m_row.isFolded);
}

bool RowWidget::event(QEvent *event)
{
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave) {
        showButtons();
        update();
    }
    if (event->type() != QEvent::ToolTip || m_row.role == Row::Role::Group ||
        m_row.role == Row::Role::Adder)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const QString text =
        (m_row.label + "\n" + helpOf(m_document.route(m_row.subject).last())).trimmed();
    QToolTip::showText(help->globalPos(), help->x() < m_cellsLeft ? asToolTip(text) : QString(),
                       this);
    return true;
}

void RowWidget::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (hasFocus() || m_isDragging)
        painter.fillRect(rect(), theme().hover);
    for (int depth = 0; depth < m_row.depth; ++depth)
        painter.fillRect(indentOf(depth) + 7, 0, 1, height(), theme().line);
    if (m_row.isCard) {
        const int left = indentOf(m_row.depth) - 2;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? theme().accent : theme().line);
        painter.setBrush(theme().window);
        painter.drawRoundedRect(
            QRectF(left + 0.5, 1.5, std::min(width(), widest) - left - 3, height() - 3), 6, 6);
        painter.setRenderHint(QPainter::Antialiasing, false);
    }
    paintLabel(painter);
    painter.setFont(font());
    for (const Message &message : m_messages) {
        icon(message.diagnostic.severity)
            .paint(&painter, message.area.left() - 19,
                   message.area.top() + fontMetrics().height() / 2 - 7, 14, 14);
        painter.setPen(theme().of(message.diagnostic.severity));
        painter.drawText(message.area, Qt::TextWordWrap, toQt(message.diagnostic.message));
    }
}

void RowWidget::paintLabel(QPainter &painter)
{
    const bool isGroup = m_row.role == Row::Role::Group;
    const int indent = indentOf(m_row.depth);
    QRect area(indent + arrowWidth, isGroup ? 12 : 0, 0,
               plainHeight(fontMetrics()) - (m_editors.empty() && !m_row.isCard ? 4 : 0));
    const bool hasRoom = m_editors.empty() && m_row.adding.isEmpty();
    area.setRight(hasRoom ? std::min(width(), widest) - buttonsWidth : m_cellsLeft - gap);
    if (m_row.fold)
        paintChevron(painter, QPointF(indent + 7.5, area.center().y() + 1), !m_row.isFolded);
    if (m_row.isElement && underMouse()) {
        for (int dot = 0; dot < 6; ++dot)
            painter.fillRect(indent - (m_row.fold ? 6 : -4) + dot % 2 * 4,
                             area.center().y() - 4 + dot / 2 * 4, 2, 2, theme().muted);
    }

    const bool isHeading = isGroup || m_row.isCard || m_row.role == Row::Role::Command ||
                           (m_row.fold && m_editors.empty());
    painter.setFont(isHeading ? emphasised(font(), isGroup ? 1.15 : 1) : font());
    painter.setPen(m_row.role == Row::Role::Command ? theme().keyword
                   : isHeading                      ? theme().text
                                                    : theme().muted);
    QRect used;
    painter.drawText(area, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(m_row.label, Qt::ElideRight, area.width()),
                     &used);
    if (isGroup)
        painter.fillRect(used.right() + 10, area.center().y() + 1, area.right() - used.right() - 10,
                         1, theme().line);
    area.setLeft(hasRoom ? used.right() + 10 : m_cellsRight);
    area.setRight(width() - buttonsWidth);
    painter.setFont(font());
    painter.setPen(theme().muted);
    painter.drawText(
        area, Qt::AlignVCenter,
        fontMetrics().elidedText(m_row.summary.simplified(), Qt::ElideRight, area.width()));
}

void RowWidget::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        m_pressedAt = event->pos();
}

void RowWidget::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_pressedAt || !m_row.isElement || m_document.isReadOnly())
        return;
    m_isDragging = m_isDragging || (event->pos() - *m_pressedAt).manhattanLength() >=
                                       QApplication::startDragDistance();
    if (m_isDragging) {
        setCursor(Qt::ClosedHandCursor);
        Q_EMIT dragged(mapToParent(event->pos()).y());
    }
}

void RowWidget::mouseReleaseEvent(QMouseEvent *event)
{
    if (!std::exchange(m_pressedAt, std::nullopt))
        return;
    unsetCursor();
    if (std::exchange(m_isDragging, false))
        Q_EMIT dropped();
    else if (m_editors.empty() || event->pos().x() < indentOf(m_row.depth) + arrowWidth)
        toggleFold();
    update();
}

void RowWidget::keyPressEvent(QKeyEvent *event)
{
    if (hasFocus() && (event->key() == Qt::Key_Space ||
                       event->key() == (m_row.isFolded ? Qt::Key_Right : Qt::Key_Left)))
        toggleFold();
    else
        QWidget::keyPressEvent(event);
}

} // namespace lw
