#include "widgets/workspace/Page.h"

#include "project/SchemaMaking.h"
#include "widgets/common/Dialogs.h"
#include "widgets/common/ElidedLabel.h"
#include "widgets/common/Notice.h"
#include "widgets/common/Parts.h"
#include "widgets/form/Describing.h"
#include "widgets/form/FormView.h"
#include "widgets/source/FindBar.h"
#include "widgets/source/SourceEditor.h"
#include "widgets/workspace/Reviews.h"

#include <QButtonGroup>
#include <QSplitter>

namespace lw {

Page::Page(Project &project, Changes &changes, Address address, View view)
    : m_project(project), m_changes(changes), m_address(std::move(address)), m_view(view),
      m_selected(m_address.path), m_document(new FormDocument(project, m_address.file)),
      m_form(new FormView(*m_document, m_address.path)), m_formSide(new QWidget),
      m_title(new ElidedLabel), m_subtitle(new ElidedLabel("muted")),
      m_help(new ElidedLabel("help")), m_changed(linkButton(tr("Changed"))),
      m_views(new QButtonGroup(this)), m_notice(new Notice), m_splitter(new QSplitter)
{
    setProperty("look", "surface");
    m_help->setText(tr("Select a field to read what it is for."));
    QBoxLayout *formSide = column(m_formSide);
    formSide->addWidget(m_form, 1);
    formSide->addWidget(m_help);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_formSide);
    QBoxLayout *layout = column(this);
    layout->addWidget(makeHeader());
    layout->addWidget(m_notice);
    layout->addWidget(m_splitter, 1);

    m_document->setParent(this);

    connect(m_form, &FormView::selected, this, [this](const Path &path) {
        m_help->setText(helpOf(m_document->route(path).last()));
        selectInSource(m_selected = path);
    });
    connect(m_document, &FormDocument::openWanted, this, &Page::openWanted);
    connect(m_document, &FormDocument::changed, this, &Page::followSource);
    connect(m_document, &FormDocument::refused, this, [this](const QString &reason) {
        m_refusal = reason;
        refresh();
    });
    connect(&project, &Project::analysisChanged, this, &Page::followRecord);
    connect(&project, &Project::modifiedChanged, this, &Page::showNotice);
    connect(&changes, &Changes::changed, this, &Page::refresh);
    connect(&project, &Project::edited, this,
            [this](const std::string &file, const Edit &edit, bool inList) {
                if (const auto moved =
                        file == m_address.file ? edit.follow(m_address.path, inList) : std::nullopt)
                    m_address.path = *moved;
            });
    followSource();
    setView(view);
    followRecord();
}

Page::~Page() { delete m_splitter; }

QWidget *Page::makeHeader()
{
    QFrame *header = frame("header");
    m_title->setFont(emphasised(font(), 1.35));
    QBoxLayout *titles = column(nullptr, {}, 1);
    titles->addWidget(m_title);
    titles->addWidget(m_subtitle);
    QBoxLayout *layout = row(header, {18, 8, 12, 8}, 2);
    layout->addLayout(titles, 1);
    layout->addWidget(m_changed);
    layout->addSpacing(8);
    m_changed->setToolTip(tr("Show how it differs from the last commit"));
    connect(m_changed, &QToolButton::clicked, this, &Page::showChanges);
    for (const QString &name : {tr("Form"), tr("Source"), tr("Both")}) {
        auto *button = new QToolButton;
        button->setText(name);
        button->setAccessibleName(tr("Show %1").arg(name.toLower()));
        button->setProperty("look", "segment");
        button->setCheckable(true);
        button->setFocusPolicy(Qt::NoFocus);
        m_views->addButton(button, static_cast<int>(m_views->buttons().size()));
        layout->addWidget(button);
    }
    connect(m_views, &QButtonGroup::idClicked, this,
            [this](int id) { Q_EMIT viewChosen(static_cast<View>(id)); });
    return header;
}

void Page::makeSource()
{
    m_sourceSide = new QWidget;
    m_source = new SourceEditor(m_project, m_changes, m_address.file);
    m_findBar = new FindBar(*m_source);
    QBoxLayout *layout = column(m_sourceSide);
    layout->addWidget(m_source, 1);
    layout->addWidget(m_findBar);
    m_splitter->addWidget(m_sourceSide);
    m_splitter->setSizes({1200, 1000});
    connect(m_source, &SourceEditor::caretMoved, this, &Page::selectInForm);
}

void Page::setView(View view)
{
    const bool hadSource = m_source && m_view != View::Form;
    m_view = view;
    m_views->button(static_cast<int>(view))->setChecked(true);
    if (view != View::Form && !m_source)
        makeSource();
    setFocusProxy(view == View::Source ? static_cast<QWidget *>(m_source) : m_form);
    if (m_sourceSide)
        m_sourceSide->setVisible(view != View::Form);
    m_formSide->setVisible(view != View::Source);
    showNotice();
    if (!hadSource)
        selectInSource(m_selected);
    else if (m_selected != m_address.path)
        m_form->reveal(m_selected, false);
}

const Record *Page::record() const
{
    return m_project.analysis()->recordAt(m_address.file, m_address.path);
}

QString Page::title() const
{
    if (const Record *shown = record())
        return toQt(m_project.analysis()->partOf(m_address.file)->family().labelOf(*shown))
            .simplified();
    return m_address.path.empty() ? pathToQt(fs::path(m_address.file).filename())
                                  : toQt(m_address.path.last());
}

QIcon Page::pageIcon() const
{
    return icon(
        record()
            ? m_project.analysis()->partOf(m_address.file)->family().kind(record()->kind()).icon
            : "code-context");
}

void Page::refresh()
{
    m_title->setText(title());
    QStringList facts{toQt(m_address.file)};
    if (const Record *shown = record()) {
        const QString noun = toQt(capitalised(
            m_project.analysis()->partOf(m_address.file)->family().kind(shown->kind()).noun));
        facts.prepend(shown->notes().isAnonymous ? noun : noun + " " + toQt(shown->id));
    }
    m_subtitle->setText(facts.join("  ·  "));

    m_changed->setVisible(m_changes.isChanged(m_address));
    showNotice();
}

void Page::showNotice()
{
    const auto problems = m_project.analysis()->diagnosticsIn(m_address.file);
    if (m_project.clashIn(m_address.file)) {
        m_notice->say(tr("Another program has changed the same parts of this file as you."),
                      tr("See both"),
                      [this] { reviewClash(this, m_project, Address(m_address).file); });
    } else if (m_document->isReadOnly()) {
        if (problems.empty() || !m_project.isCurrent(*m_project.analysis(), m_address.file))
            return;
        m_notice->say(
            tr("Line %1: %2").arg(problems.front().line).arg(toQt(problems.front().message)) +
                (m_view == View::Source ? QString()
                                        : " " + tr("The form is read-only until that is mended.")),
            tr("Go to the line"), [this] { goToSyntaxError(); });
    } else if (!m_address.path.empty() && !m_document->route(m_address.path).last().value) {
        m_notice->say(tr("This record is no longer in the file."));
    } else if (m_refusal.isEmpty() && !m_document->hasSchema() && m_document->part() &&
               m_view != View::Source) {
        m_notice->say(tr("This file has no schema, so its form comes from its own values."),
                      tr("Make a schema"), [this] { makeSchema(); });
    } else {
        m_notice->say(m_refusal);
    }
}

void Page::goToSyntaxError()
{
    setView(m_view == View::Form ? View::Both : m_view);
    if (const auto &error = m_project.file(m_address.file)->revision->error())
        m_source->select(error->span);
    m_source->setFocus();
}

void Page::makeSchema()
{
    const auto made = makeSchemaFor(m_project, Address(m_address).file);
    if (reportFailure(this, made ? Result<>() : std::unexpected(made.error())))
        Q_EMIT openWanted({*made, {}});
}

void Page::showChanges() { reviewChanges(this, m_changes, Address(m_address), title()); }

/// Keeps hold of a record that a change of the text has moved in its list.
void Page::followRecord()
{
    const SharedAnalysis analysis = m_project.analysis();
    if (m_project.isCurrent(*analysis, m_address.file)) {
        const bool hasMoved = m_lastSeen && !m_lastSeen->notes().isAnonymous &&
                              (!record() || record()->key != m_lastSeen->key);
        const Record *same =
            hasMoved
                ? analysis->partOf(m_address.file)->index->find(m_lastSeen->kind(), m_lastSeen->id)
                : nullptr;
        // While an ID is being retyped it may be another record's for a moment, and so be there
        // twice.
        const auto isTwin = [this](const Record *repeat) { return repeat->key == m_lastSeen->key; };
        if (same && same->file() == m_address.file && !m_wasRepeated) {
            m_form->setRoot(m_address.path = same->path);
            Q_EMIT addressChanged();
        }
        if (record()) {
            m_lastSeen = record();
            m_lastSeenIn = analysis;
            m_wasRepeated =
                std::ranges::any_of(analysis->partOf(m_address.file)->index->repeats(), isTwin);
        }
    }
    refresh();
}

/// Keeps hold of a record whose key is being retyped in the source.
void Page::followSource()
{
    const Path &path = m_address.path;
    const NodeRef siblings =
        path.empty() ? NodeRef() : m_document->route(path.parent()).last().value;
    if (const NodeRef value = siblings ? siblings.child(path.last()) : NodeRef())
        m_position = {siblings.indexOf(value), siblings.size()};
    else if (siblings.isMap() && siblings.size() == m_position.second &&
             m_position.first < siblings.size())
        m_address.path = path.parent() / siblings.at(m_position.first).key();
    m_form->setRoot(m_address.path);
}

void Page::selectInSource(const Path &path)
{
    if (m_view == View::Form || !m_source || !m_document->tree() || m_document->isReadOnly())
        return;
    const NodeRef value = nearestTo(m_document->tree()->root(), path);
    m_source->select(path.empty() ? Span() : focusOf(value, m_document->tree()->text()));
}

void Page::selectInForm()
{
    if (!m_document->tree() || m_document->tree()->text().data() !=
                                   m_project.file(m_address.file)->revision->text().data())
        return;
    const Path path = pathAt(m_document->tree()->root(), m_source->caretOffset());
    if (m_view == View::Both && !path.startsWith(m_address.path)) {
        // The form goes with the caret, from record to record.
        const Record *other = m_project.analysis()->recordAround(m_address.file, path);
        if (!other)
            return;
        m_address.path = other->path;
        followSource();
        m_lastSeen = nullptr;
        followRecord();
        Q_EMIT addressChanged();
    }
    if (path.startsWith(m_address.path))
        m_form->reveal(m_selected = path, false);
}

void Page::reveal(const Path &path, std::optional<Span> span)
{
    m_document->catchUp();
    const bool staysInSource = m_source && m_source->hasFocus();
    if (m_view == View::Form && m_document->isReadOnly())
        setView(View::Source);
    if (m_view != View::Source && !m_document->isReadOnly())
        m_form->reveal(path, !staysInSource);
    else
        m_source->setFocus();
    m_selected = path;
    if (span && m_view != View::Form)
        m_source->select(*span);
    else
        selectInSource(path);
}

void Page::find(bool toReplace)
{
    if (m_view == View::Form)
        setView(View::Both);
    m_findBar->open(toReplace);
}

void Page::finishEditing() { m_form->finishEditing(); }

} // namespace lw
