#include "widgets/form/fields/LineFields.h"

#include "base/Duration.h"
#include "widgets/common/Parts.h"

#include <QColorDialog>
#include <QPointer>
#include <QToolTip>

#include <cmath>

namespace lw {

TextField::TextField(FormDocument &document, const Cell &cell, QWidget *parent)
    : FieldEditor(document, cell, parent), m_line(new QLineEdit(this)),
      m_layout(row(this, {5, 2, 3, 2}, 1))
{
    m_line->setProperty("look", "bare");
    m_line->setMaxLength(std::numeric_limits<int>::max());
    m_line->setMinimumWidth(24);
    m_line->setContextMenuPolicy(Qt::NoContextMenu);
    m_layout->addWidget(m_line, 1);
    setInput(*m_line);
    leaveUndoToProject(*m_line);
    connect(m_line, &QLineEdit::returnPressed, this, &FieldEditor::finish);
    connect(m_line, &QLineEdit::textChanged, this, [this](const QString &text) {
        if (!m_isDisplaying) {
            m_isTouched = true;
            takeText(text);
        }
    });
}

void TextField::display(const Site &site)
{
    m_line->setPlaceholderText(placeholderOf(site));
    showText(toQt(site.value.writtenText()));
}

void TextField::showText(const QString &text)
{
    if (text == m_line->text())
        return;
    m_isTouched = false;
    m_line->setText(text);
    if (!hasFocus())
        m_line->setCursorPosition(0);
}

void TextField::takeText(const QString &text)
{
    const Route route = m_document.route(cell().path);
    const Site &site = route.last();
    const bool isLiteral = site.notes().widget == "literal" ||
                           (!site.shape->mainType() && site.value.kind() == Kind::Number);
    write(isLiteral ? literal(text.toStdString()) : typedFor(*site.shape, text.toStdString()));
}

void TextField::finish()
{
    removeIfEmptied(std::exchange(m_isTouched, false) && m_line->text().isEmpty());
}

QToolButton *TextField::addButton(std::string_view iconName, const QString &name, bool isLeading)
{
    QToolButton *button = iconButton(iconName, name, this);
    button->setProperty("look", "small");
    button->setFocusPolicy(Qt::NoFocus);
    button->setFixedSize(20, 20);
    m_layout->insertWidget(isLeading ? 0 : -1, button);
    return button;
}

void TextField::contextMenuEvent(QContextMenuEvent *event)
{
    QMenu *menu = standardMenuWithoutUndo(m_line->createStandardContextMenu());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->popup(event->globalPos());
}

NumberField::NumberField(FormDocument &document, const Cell &cell, QWidget *parent)
    : TextField(document, cell, parent), m_unit(plainLabel({}, "muted"))
{
    m_layout->addWidget(m_unit);
    m_layout->addSpacing(3);
}

void NumberField::display(const Site &site)
{
    m_unit->setText(site.notes().unit.empty() && isInline(site) ? cell().name.toLower()
                                                                : toQt(site.notes().unit));
    m_isDuration = site.notes().widget == "duration";
    if (const auto milliseconds = toNumber<std::int64_t>(site.text()); m_isDuration)
        m_unit->setText(milliseconds >= 0 ? tr("ms = %1").arg(toQt(durationInWords(*milliseconds)))
                                          : tr("ms"));
    m_line->setPlaceholderText(placeholderOf(site));
    // While the value is the one typed, the text stays as typed: `1.` or `0.50`.
    if (!sameNumber(std::exchange(m_shown, site.value.string()), site.value.text()) ||
        !m_isTouched) {
        showText(toQt(site.value.text()));
        m_isUnreadable = false;
    }
}

std::optional<Value> NumberField::typedNumber() const
{
    // A comma is a decimal mark only where the user's language says so, and never a group mark.
    QString text = m_line->text().trimmed().replace(locale().decimalPoint(), ".");
    if (text.startsWith('+'))
        text.remove(0, 1);
    if (const Value exact = literal(text.toStdString()); exact.kind() == Kind::Number)
        return exact;
    if (const auto milliseconds = m_isDuration ? durationOf(text.toStdString()) : std::nullopt)
        return *milliseconds;
    const auto number = toNumber<double>(text.toStdString());
    return number && std::isfinite(*number) ? std::optional<Value>(*number) : std::nullopt;
}

void NumberField::takeText(const QString &text)
{
    const auto number = typedNumber();
    m_isUnreadable = !number && !QStringList{"", "-", "+", ".", "-."}.contains(text.trimmed());
    QToolTip::showText(mapToGlobal(QPoint(0, height() / 2)),
                       !m_isUnreadable ? QString()
                       : m_isDuration  ? tr("Write it like 90000, or 1 min 30 s.")
                                       : tr("This is not a number. Write it like 1200 or 0.5."),
                       this);
    update();
    if (number) {
        m_shown = number->text();
        write(*number);
    }
}

void NumberField::finish()
{
    TextField::finish();
    refresh();
}

void NumberField::keyPressEvent(QKeyEvent *event)
{
    if (event->modifiers() != Qt::NoModifier ||
        (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down))
        return TextField::keyPressEvent(event);
    const Route route = m_document.route(cell().path);
    const Schema &schema = *route.last().shape;
    const double now = route.last().value.number(schema.notes.defaultValue.number());
    const bool isFine =
        schema.mainType() != Type::Integer &&
        (now != std::floor(now) || (schema->maximum && schema->maximum->value <= 1));
    const double step = schema->multipleOf.value_or(isFine ? 0.1 : 1);
    const double change = event->key() == Qt::Key_Up ? step : -step;
    // A double would round a long integer.
    const auto whole = step == 1 && std::abs(now) < 9e18
                           ? toNumber<std::int64_t>(route.last().value.text())
                           : std::nullopt;
    const Value next = whole ? Value(*whole + static_cast<int>(change))
                             : Value(std::round((now + change) * 1e6) / 1e6);
    const auto passes = [&](const std::optional<Bound> &bound, double sign) {
        const double beyond = bound ? sign * (*toNumber<double>(next.text()) - bound->value) : -1;
        return beyond > 0 || (beyond == 0 && bound->isExclusive);
    };
    if (!(event->key() == Qt::Key_Up ? passes(schema->maximum, 1) : passes(schema->minimum, -1)))
        m_line->setText(toQt(next.text()));
}

ColourField::ColourField(FormDocument &document, const Cell &cell, QWidget *parent)
    : TextField(document, cell, parent), m_swatch(addButton({}, tr("Choose a colour"), true))
{
    connect(m_swatch, &QToolButton::clicked, this, &ColourField::choose);
}

QColor ColourField::colour() const
{
    const QString digits =
        (m_line->text().isEmpty() ? m_line->placeholderText() : m_line->text()).remove('#');
    // Qt has the transparency first.
    return digits.size() == 6 || digits.size() == 8 ? QColor("#" + digits.mid(6) + digits.left(6))
                                                    : QColor();
}

void ColourField::display(const Site &site)
{
    TextField::display(site);
    QPixmap swatch(32, 32);
    swatch.fill(Qt::transparent);
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().muted, 2));
    painter.setBrush(colour().isValid() ? QBrush(colour())
                                        : QBrush(theme().muted, Qt::BDiagPattern));
    painter.drawRoundedRect(1, 1, 30, 30, 7, 7);
    m_swatch->setIcon(swatch);
}

void ColourField::choose()
{
    const QPointer self(this);
    const QColor chosen =
        QColorDialog::getColor(colour().isValid() ? colour() : Qt::white, window(), cell().name,
                               QColorDialog::ShowAlphaChannel);
    if (self && chosen.isValid())
        m_line->setText(chosen.name() + (chosen.alpha() == 255
                                             ? QString()
                                             : chosen.name(QColor::HexArgb).mid(1, 2)));
}

} // namespace lw
