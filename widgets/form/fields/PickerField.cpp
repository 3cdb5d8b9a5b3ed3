#include "widgets/form/fields/PickerField.h"

#include "project/References.h"
#include "widgets/common/Parts.h"
#include "widgets/common/Thumbnails.h"
#include "widgets/form/Candidates.h"

#include <QCompleter>

namespace lw {

PickerField::PickerField(FormDocument &document, const Cell &cell, QWidget *parent)
    : TextField(document, cell, parent), m_label(plainLabel({}, "muted"))
{
    m_layout->addWidget(m_label);
    m_list = addButton(":open-list", tr("Choose from a list (Alt+Down)"));
    connect(m_list, &QToolButton::clicked, this, &PickerField::pick);
}

void PickerField::display(const Site &outer)
{
    const Site site = subject(outer);
    if (!site.isKey)
        TextField::display(site);
    const Annotations &notes = site.notes();
    m_list->setVisible(notes.reference || !notes.asset.empty() || !notes.suggestions.empty());

    const Candidate candidate = describeCandidate(site.text(), site, m_document);
    m_label->setText(candidate.label.simplified());
    m_line->setToolTip(asToolTip(candidate.label));
    if (!candidate.picture.empty() && !m_picture) {
        m_picture = addButton({}, tr("Choose a picture"), true);
        m_picture->setIconSize({20, 20});
        connect(m_picture, &QToolButton::clicked, this, &PickerField::pick);
    }
    if (m_picture) {
        m_picture->setIcon(thumbnail(candidate.picture));
        m_picture->setVisible(!candidate.picture.empty());
    }
    const bool hasTarget =
        m_document.part() && targetOf(site, site.text(), *m_document.part()->index);
    if (hasTarget && !m_goTo) {
        m_goTo = addButton(":go-to", tr("Go to it (F12)"));
        m_layout->insertWidget(m_layout->indexOf(m_list), m_goTo);
        connect(m_goTo, &QToolButton::clicked, this, &PickerField::goToTarget);
    }
    if (m_goTo)
        m_goTo->setVisible(hasTarget);
    fitLabel();
}

void PickerField::fitLabel()
{
    constexpr int buttons = 70;
    m_label->setVisible(
        !m_label->text().isEmpty() &&
        fontMetrics().horizontalAdvance(m_line->text() + m_label->text()) + buttons < width());
}

void PickerField::resizeEvent(QResizeEvent *) { fitLabel(); }

void PickerField::takeText(const QString &text)
{
    TextField::takeText(text);
    complete();
}

void PickerField::complete()
{
    if (m_line->completer() || !hasFocus())
        return;
    QStringList names;
    for (const Candidate &candidate :
         candidatesAt(subject(m_document.route(cell().path).last()), m_document))
        names << toQt(candidate.text);
    auto *completer = new QCompleter(names, this);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    completer->popup()->setProperty("look", "popup");
    m_line->setCompleter(completer);
    // The names are gathered again on the next visit.
    connect(qApp, &QApplication::focusChanged, completer, &QObject::deleteLater);
}

void PickerField::keyPressEvent(QKeyEvent *event)
{
    if (event->keyCombination() == (Qt::ALT | Qt::Key_Down) || event->key() == Qt::Key_F4)
        pick();
    else if (event->key() == Qt::Key_F12)
        goToTarget();
    else
        TextField::keyPressEvent(event);
}

void PickerField::pick()
{
    setFocus();
    Choices choices;
    for (const Candidate &candidate :
         candidatesAt(subject(m_document.route(cell().path).last()), m_document)) {
        choices.push_back({toQt(candidate.text), candidate.label,
                           [this, text = toQt(candidate.text)] { choose(text); },
                           candidate.picture.empty() ? QIcon() : thumbnail(candidate.picture)});
    }
    const bool hasPictures =
        std::ranges::any_of(choices, [](const Choice &choice) { return !choice.icon.isNull(); });
    SearchPopup::open(
        *this, std::move(choices),
        [this](const QString &typed) {
            return creations(typed.isEmpty() ? m_line->text() : typed);
        },
        hasPictures ? 44 : 16);
}

void PickerField::choose(const QString &text)
{
    m_line->setText(text);
    finish();
}

Choices PickerField::creations(const QString &id)
{
    const Route route = m_document.route(cell().path);
    const Site site = subject(route.last());
    const auto &reference = site.notes().reference;
    const PartAnalysis *part = m_document.part();
    if (!reference || !part || id.isEmpty() || targetOf(site, id.toStdString(), *part->index))
        return {};
    Choices choices;
    for (const std::string &kind : reference->kinds) {
        if (!canCreateRecord(*part->index, kind) || contains(reference->also, id.toStdString()))
            continue;
        const auto create = [this, kind, id] {
            m_document.project().finishChecking();
            const auto created = createRecord(m_document.project(), *m_document.part()->index, kind,
                                              id.toStdString(), m_document.file());
            if (created)
                choose(id);
            else
                Q_EMIT m_document.refused(toQt(created.error()));
        };
        choices.push_back({tr("Create the %1 “%2”").arg(toQt(part->family().kind(kind).noun), id),
                           {},
                           create,
                           icon("list-add")});
    }
    return choices;
}

void PickerField::goToTarget()
{
    const Route route = m_document.route(cell().path);
    const Site site = subject(route.last());
    if (const Record *record =
            m_document.part() ? targetOf(site, site.text(), *m_document.part()->index) : nullptr)
        Q_EMIT m_document.openWanted(Address{record->file(), record->path});
}

void KeyField::display(const Site &site)
{
    if (!m_isTouched)
        showText(toQt(site.key));
    PickerField::display(site);
}

void KeyField::finish()
{
    const std::string key = m_line->text().trimmed().toStdString();
    if (!std::exchange(m_isTouched, false) || key.empty() || key == cell().path.last() ||
        !m_document.rename(cell().path, key))
        refresh();
}

} // namespace lw
