#include "widgets/workspace/Page.h"

#include "project/SchemaMaking.h"
#include "widgets/canvas/Easel.h"
#include "widgets/common/Dialogs.h"
#include "widgets/common/Notice.h"
#include "widgets/common/Parts.h"
#include "widgets/form/FormView.h"
#include "widgets/source/FindBar.h"
#include "widgets/source/SourceEditor.h"
#include "widgets/workspace/CanvasPane.h"
#include "widgets/workspace/Inspector.h"
#include "widgets/workspace/Reviews.h"

#include <QSplitter>

namespace lw {
namespace {

bool takesPicture(const Schema &field)
{
    return field.notes.asset == "picture" ||
           std::ranges::any_of(field.branches(),
                               [](const Schema *branch) { return takesPicture(*branch); });
}

} // namespace

Page::Page(Studio &studio, Address address, View view)
    : m_studio(studio), m_project(studio.project), m_anchor(m_project, std::move(address)),
      m_view(view), m_selected(m_anchor.address().path),
      m_document(new FormDocument(m_project, m_anchor.address().file)), m_header(new PageHeader),
      m_subjectBar(new SubjectBar), m_inspector(new Inspector(m_project, studio.views)),
      m_notice(new Notice), m_splitter(new QSplitter), m_texts(new QSplitter)
{
    setProperty("look", "surface");
    m_document->setParent(this);
    m_inspector->display(m_anchor.address());
    m_texts->setChildrenCollapsible(false);
    m_texts->addWidget(m_inspector);
    auto *side = new QWidget;
    QBoxLayout *sideLayout = column(side);
    sideLayout->addWidget(m_subjectBar);
    sideLayout->addWidget(m_texts, 1);
    m_splitter->addWidget(side);
    QBoxLayout *layout = column(this);
    layout->addWidget(m_header);
    layout->addWidget(m_notice);
    layout->addWidget(m_splitter, 1);

    connect(m_header, &PageHeader::viewChosen, this, &Page::viewChosen);
    connect(m_header, &PageHeader::changesWanted, this, &Page::showChanges);
    connect(m_subjectBar, &SubjectBar::renameWanted, this, [this] { m_canvas->easel()->rename(); });
    connect(m_subjectBar, &SubjectBar::sourceWanted, this, [this](bool isWanted) {
        m_isSourceBeside = isWanted;
        setView(m_view);
        selectInSource(m_selected);
    });
    connect(m_inspector, &Inspector::selected, this, [this](const Address &value) {
        if (value.file == this->address().file)
            selectInSource(m_selected = value.path);
        // The whole record's form stays while the user works in it.
        if (m_inspector->address() != this->address())
            selectOnCanvas(value);
    });
    connect(m_inspector, &Inspector::openWanted, this, &Page::openWanted);
    connect(m_inspector, &Inspector::playWanted, this, &Page::playWanted);
    connect(m_inspector, &Inspector::refused, this, [this](const QString &reason) {
        m_refusal = reason;
        refresh();
    });
    connect(&m_anchor, &RecordAnchor::moved, this, &Page::showSubject);
    connect(&m_anchor, &RecordAnchor::moved, this, &Page::addressChanged);
    connect(&m_project, &Project::analysisChanged, this, &Page::refresh);
    connect(&m_project, &Project::modifiedChanged, this, &Page::showNotice);
    connect(&studio.changes, &Changes::changed, this, &Page::refresh);
    setView(view);
}

Page::~Page() { delete m_splitter; }

const FamilyViews &Page::views() const
{
    return viewsOf(m_studio.views, m_project.analysis()->partOf(address().file));
}

bool Page::hasDrawing() const
{
    return record() && !views().sceneIn(record()->kind(), record()->value).empty();
}

bool Page::canDraw() const
{
    return hasDrawing() || (record() && !views().starters(record()->kind()).empty());
}

void Page::makeSource()
{
    m_sourceSide = new QWidget;
    m_source = new SourceEditor(m_project, m_studio.changes, address().file);
    m_findBar = new FindBar(*m_source);
    QBoxLayout *layout = column(m_sourceSide);
    layout->addWidget(m_source, 1);
    layout->addWidget(m_findBar);
    m_texts->addWidget(m_sourceSide);
    m_texts->setSizes({1200, 1000});
    connect(m_source, &SourceEditor::caretMoved, this, &Page::followCaret);
}

void Page::makeCanvas()
{
    m_canvas = new CanvasPane(m_project, m_studio.habits);
    m_splitter->insertWidget(0, m_canvas);
    m_splitter->setCollapsible(0, false);
    m_splitter->setSizes({6800, 3200});
    connect(m_canvas, &CanvasPane::selectionChanged, this, &Page::followCanvas);
    connect(m_canvas, &CanvasPane::openWanted, this, &Page::openWanted);
    connect(m_canvas, &CanvasPane::playWanted, this, [this](const Path &part) {
        if (const Record *played = record())
            Q_EMIT playWanted({.fromKind = played->kind(), .fromId = played->id, .fromPath = part});
    });
}

void Page::setView(View view)
{
    const bool hadSource = m_source && m_sourceSide->isVisibleTo(this);
    const Address selected{address().file, m_selected};
    m_view = view == View::Canvas && !canDraw() ? View::Form : view;
    m_header->setView(m_view);
    if (showsSource() && !m_source)
        makeSource();
    if (m_view == View::Canvas && !m_canvas)
        makeCanvas();
    setFocusProxy(m_view == View::Canvas   ? static_cast<QWidget *>(m_canvas)
                  : m_view == View::Source ? static_cast<QWidget *>(m_source)
                                           : m_inspector);
    if (m_sourceSide)
        m_sourceSide->setVisible(showsSource());
    if (m_canvas)
        m_canvas->setVisible(m_view == View::Canvas);
    m_subjectBar->setVisible(m_view == View::Canvas);
    m_inspector->setVisible(showsForm());
    refresh();
    selectOnCanvas(selected);
    showSubject();
    m_selected = selected.path;
    if (!hadSource)
        selectInSource(m_selected);
    if (m_selected != address().path)
        m_inspector->form().reveal(m_selected, false);
}

QString Page::title() const
{
    if (const Record *shown = record())
        return toQt(m_project.analysis()->partOf(address().file)->family().labelOf(*shown))
            .simplified();
    return address().path.empty() ? pathToQt(fs::path(address().file).filename())
                                  : toQt(address().path.last());
}

QIcon Page::pageIcon() const
{
    return icon(
        record()
            ? m_project.analysis()->partOf(address().file)->family().kind(record()->kind()).icon
            : "code-context");
}

void Page::refresh()
{
    QStringList facts{toQt(address().file)};
    if (const Record *shown = record()) {
        const QString noun = toQt(capitalised(
            m_project.analysis()->partOf(address().file)->family().kind(shown->kind()).noun));
        facts.prepend(shown->notes().isAnonymous ? noun : noun + " " + toQt(shown->id));
        if (m_view == View::Canvas)
            m_canvas->display(address(), *shown, views());
    }
    m_header->display(title(), facts.join("  ·  "), m_studio.changes.isChanged(address()),
                      canDraw());
    if (m_view == View::Canvas)
        showSubject();
    showNotice();
}

void Page::showSubject()
{
    const auto subject = m_view == View::Canvas ? m_canvas->subject() : std::nullopt;
    if (const Address shown = subject ? subject->address : address();
        shown != m_inspector->address())
        m_inspector->display(shown);
    m_subjectBar->display(subject ? subject->title : title(), subject && subject->canRename,
                          m_isSourceBeside);
}

void Page::showNotice()
{
    const auto problems = m_project.analysis()->diagnosticsIn(address().file);
    if (m_project.clashIn(address().file)) {
        m_notice->say(tr("Another program has changed the same parts of this file as you."),
                      tr("See both"),
                      [this] { reviewClash(this, m_project, Address(address()).file); });
    } else if (m_document->isReadOnly()) {
        if (problems.empty() || !m_project.isCurrent(*m_project.analysis(), address().file))
            return;
        m_notice->say(
            tr("Line %1: %2").arg(problems.front().line).arg(toQt(problems.front().message)) +
                (m_view == View::Source ? QString()
                                        : " " + tr("The form is read-only until that is mended.")),
            tr("Go to the line"), [this] { goToSyntaxError(); });
    } else if (!address().path.empty() && !m_document->route(address().path).last().value) {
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
    setView(showsSource() ? m_view : View::Both);
    if (const auto &error = m_project.file(address().file)->revision->error())
        m_source->select(error->span);
    m_source->setFocus();
}

void Page::makeSchema()
{
    const auto made = makeSchemaFor(m_project, Address(address()).file);
    if (reportFailure(this, made ? Result<>() : std::unexpected(made.error())))
        Q_EMIT openWanted({*made, {}});
}

void Page::takePicture(const fs::path &file)
{
    if (hasDrawing()) {
        setView(View::Canvas);
        return m_canvas->easel()->takePicture(file);
    }
    const PartAnalysis *part = m_document->part();
    const auto asset = m_project.importAsset(file, part ? part->family() : Family::none());
    if (!reportFailure(this, asset ? Result<>() : std::unexpected(asset.error())))
        return;
    std::vector fields{m_selected};
    for (const Property &property : (*m_document->route(address().path).last().shape)->properties)
        fields.push_back(address().path / property.key);
    const auto field = std::ranges::find_if(fields, [this](const Path &path) {
        return takesPicture(*m_document->route(path).last().declared);
    });
    if (field == fields.end())
        return m_notice->say(tr("The picture is among the assets now, as %1. Select a field for a "
                                "picture to use it there.")
                                 .arg(toQt(*asset)));
    const Route route = m_document->route(*field);
    const std::string_view mainKey =
        route.last().value.isMap() ? route.last().notes().shortKey : "";
    m_document->set(mainKey.empty() ? *field : *field / mainKey, *asset);
    reveal(*field);
}

void Page::showChanges() { reviewChanges(this, m_studio.changes, Address(address()), title()); }

void Page::find(bool toReplace)
{
    if (!showsSource())
        setView(View::Both);
    m_findBar->open(toReplace);
}

void Page::finishEditing() { m_inspector->form().finishEditing(); }

} // namespace lw
