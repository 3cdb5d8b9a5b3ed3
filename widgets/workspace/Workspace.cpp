#include "widgets/workspace/Workspace.h"

#include "widgets/canvas/Viewport.h"

#include "project/ProjectSettings.h"
#include "widgets/common/Parts.h"
#include "widgets/workspace/StartPages.h"

#include <QTabBar>
#include <QTabWidget>

namespace lw {

Workspace::Workspace(Project &project, Changes &changes, Families families, FamilyViewList views)
    : m_project(project), m_studio{project, changes, views}, m_tabs(new QTabWidget)
{
    addWidget(project.isGame() || project.file(ProjectSettings::fileName)
                  ? makeEmptyPage(project)
                  : makeNoGamePage(project, families));
    addWidget(m_tabs);
    m_tabs->setTabsClosable(true);
    m_tabs->setMovable(true);
    m_tabs->setIconSize({16, 16});
    m_tabs->tabBar()->setAccessibleName(tr("Open records"));
    connect(m_tabs, &QTabWidget::tabCloseRequested, this, &Workspace::closeTab);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this](int index) {
        setCurrentIndex(index < 0 ? 0 : 1);
        Q_EMIT currentPageChanged();
    });
    connect(&project, &Project::analysisChanged, this, &Workspace::refreshTabs);
    connect(&project, &Project::modifiedChanged, this, &Workspace::refreshTabs);
    connect(&project, &Project::stepRestored, this, &Workspace::showRestored);
    connect(&project, &Project::fileRenamed, this, &Workspace::reopen);
    connect(&project, &Project::filesChanged, this, [this] {
        for (int i = m_tabs->count() - 1; i >= 0; --i) {
            if (!m_project.file(page(i)->address().file))
                closeTab(i);
        }
    });
}

Workspace::~Workspace()
{
    m_tabs->disconnect(this);
    delete m_tabs;
}

Page *Workspace::page(int index) const { return static_cast<Page *>(m_tabs->widget(index)); }

Page *Workspace::currentPage() const { return page(m_tabs->currentIndex()); }

std::vector<Address> Workspace::addresses() const
{
    std::vector<Address> addresses;
    for (int i = 0; i < m_tabs->count(); ++i)
        addresses.push_back(page(i)->address());
    return addresses;
}

Page *Workspace::open(const Address &address)
{
    const std::vector<Address> open = addresses();
    const auto found = std::ranges::find(open, address);
    auto index = static_cast<int>(found - open.begin());
    if (found == open.end()) {
        if (!m_project.openFile(address.file))
            return nullptr;
        if (!m_project.analysis()->partOf(address.file))
            m_project.finishIndexing();
        // A file of many records is opened for its text. They have their forms under Content.
        const Outline &outline =
            *m_project.analysis()->partOf(address.file)->index->outline(address.file);
        const bool suitsForm =
            !address.path.empty() || m_project.analysis()->recordAround(address.file, {}) ||
            (outline.records.empty() && outline.source.schema != &Schema::anything() &&
             !outline.source.revision->error());
        auto *page = new Page(m_studio, address, suitsForm ? m_view : View::Source);
        if (m_opensOnCanvas && page->hasDrawing())
            page->setView(View::Canvas);
        connect(page, &Page::playWanted, this, &Workspace::playWanted);
        connect(page, &Page::viewChosen, this, &Workspace::setView);
        connect(page, &Page::openWanted, this, [this](const Address &target) { reveal(target); });
        connect(page, &Page::addressChanged, this, &Workspace::refreshTabs);
        connect(page, &Page::addressChanged, this, &Workspace::currentPageChanged);
        index = m_tabs->insertTab(m_tabs->currentIndex() + 1, page, {});
        refreshTabs();
    }
    m_tabs->setCurrentIndex(index);
    return page(index);
}

void Workspace::reveal(const Address &wanted, std::optional<Span> span)
{

    m_project.finishChecking();
    const Record *record = m_project.analysis()->recordAround(wanted.file, wanted.path);
    // A record within a record that is the whole file has a form of its own.
    const Page *current = currentPage();
    const bool isHere = current && current->address() == Address{wanted.file, {}} &&
                        (!current->record() || current->view() != View::Form);
    if (Page *page = isHere ? currentPage() : open({wanted.file, record ? record->path : Path()}))
        page->reveal(wanted.path, span);
}

void Workspace::showRestored(const Step &step)
{
    // Typing in the source has no path, only the place where the text changed.
    const SharedRevision revision = m_project.file(step.file)->revision;
    const std::size_t offset = step.forward.span.begin;
    const Page *current = currentPage();
    if (current && currentPage()->revealOnCanvas({step.file, step.path}))
        return;
    if (!step.path.empty())
        reveal({step.file, step.path});
    else if (current && current->address().file == step.file && current->view() != View::Form)
        currentPage()->reveal(current->address().path, Span{offset, offset});
    else
        reveal({step.file, revision->error() ? Path() : pathAt(revision->tree()->root(), offset)},
               Span{offset, offset});
}

void Workspace::setView(View view)
{
    Page *page = currentPage();
    if (page && page->canDraw() && (view == View::Canvas || page->hasDrawing()))
        m_opensOnCanvas = view == View::Canvas;
    if (view != View::Canvas && (!page || page->record()))
        m_view = view;
    if (page) {
        page->setView(view);
        page->setFocus();
        Q_EMIT currentPageChanged();
    }
}

void Workspace::closeTab(int index)
{
    if (Page *closed = page(index)) {
        closed->finishEditing();
        delete closed;
    }
}

void Workspace::reopen(const std::string &from, const std::string &to)
{
    Page *current = currentPage();
    for (const Address &address : addresses()) {
        if (address.file != from)
            continue;
        Page *old = open(address);
        Page *renamed = open({to, address.path});
        renamed->setView(old->view());
        current = current == old ? renamed : current;
        delete old;
    }
    m_tabs->setCurrentWidget(current);
}

void Workspace::showParty(const std::optional<std::pair<Address, Point>> &party)
{
    const auto before = std::exchange(m_studio.habits.party, party);
    const Page *page = currentPage();
    const bool isShown = page && ((party && party->first == page->address()) ||
                                  (before && before->first == page->address()));
    if (auto *canvas = isShown && before != party ? page->findChild<Viewport *>() : nullptr)
        canvas->update();
}

void Workspace::closeCurrent() { closeTab(m_tabs->currentIndex()); }

void Workspace::close(const Address &address)
{
    const std::vector<Address> open = addresses();
    closeTab(static_cast<int>(std::ranges::find(open, address) - open.begin()));
}

void Workspace::showNext(int step)
{
    if (const int count = m_tabs->count(); count > 0)
        m_tabs->setCurrentIndex((m_tabs->currentIndex() + step + count) % count);
}

void Workspace::refreshTabs()
{
    for (int i = 0; i < m_tabs->count(); ++i) {
        const Page &shown = *page(i);
        const QString title =
            asCaption(fontMetrics().elidedText(shown.title(), Qt::ElideRight, 180));
        const QString text = m_project.isModified(shown.address().file) ? title + " •" : title;
        if (text != m_tabs->tabText(i))
            m_tabs->setTabText(i, text);
        if (const QIcon wanted = shown.pageIcon(); wanted.name() != m_tabs->tabIcon(i).name())
            m_tabs->setTabIcon(i, wanted);
        m_tabs->setTabToolTip(i, asToolTip(toQt(shown.address().file)));
    }
}

} // namespace lw
