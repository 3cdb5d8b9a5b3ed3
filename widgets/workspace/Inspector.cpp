#include "widgets/workspace/Inspector.h"

#include "widgets/common/BriefingView.h"
#include "widgets/common/ElidedLabel.h"
#include "widgets/common/Parts.h"
#include "widgets/form/Describing.h"
#include "widgets/form/FormView.h"

namespace lw {

Inspector::Inspector(Project &project, FamilyViewList views)
    : m_project(project), m_views(views), m_briefing(new BriefingView(project, tr("Briefing"), 7)),
      m_help(new ElidedLabel("help"))
{
    m_help->setText(tr("Select a field to read what it is for."));
    QBoxLayout *layout = column(this);
    layout->addWidget(m_briefing);
    layout->addWidget(m_help);
    connect(m_briefing, &BriefingView::openWanted, this, &Inspector::openWanted);
    connect(m_briefing, &BriefingView::playWanted, this, &Inspector::playWanted);
    connect(&project, &Project::analysisChanged, this, &Inspector::exhibit);
}

void Inspector::exhibit()
{
    const Analysis &analysis = *m_project.analysis();
    const Record *record =
        m_exhibit || !m_form ? nullptr : analysis.recordAt(m_address.file, m_address.path);
    if (record)
        m_exhibit =
            viewsOf(m_views, analysis.partOf(m_address.file)).makeExhibit(*record, *m_document);
    if (record && m_exhibit)
        static_cast<QBoxLayout *>(layout())->insertWidget(1, m_exhibit);
}

void Inspector::brief()
{
    const auto source = [address = m_address, views = m_views](const Analysis &analysis) {
        const Record *record = analysis.recordAt(address.file, address.path);
        const PartAnalysis *part = analysis.partOf(address.file);
        return record ? viewsOf(views, part).brief(*part, *record) : Briefing();
    };
    const bool saysAny =
        viewsOf(m_views, m_project.analysis()->partOf(m_address.file)).hasBriefings();
    m_briefing->setSource(saysAny ? BriefingView::Source(source) : nullptr);
}

Inspector::~Inspector() { delete m_form; }

void Inspector::display(const Address &address)
{
    const Address before = std::exchange(m_address, address);
    brief();
    // It may be the exhibit's own doing that the record has moved.
    if (m_exhibit && before != address) {
        m_exhibit->hide();
        std::exchange(m_exhibit, nullptr)->deleteLater();
    }
    if (before.file == address.file) {
        m_form->setRoot(address.path);
        return exhibit();
    }
    if (m_form)
        m_form->finishEditing();
    delete m_form;
    delete m_document;
    m_document = new FormDocument(m_project, address.file, m_views);
    m_document->setParent(this);
    m_form = new FormView(*m_document, address.path);
    static_cast<QBoxLayout *>(layout())->insertWidget(1, m_form, 1);
    setFocusProxy(m_form);
    connect(m_form, &FormView::selected, this, [this](const Path &path) {
        m_help->setText(helpOf(m_document->route(path).last()));
        Q_EMIT selected({m_address.file, path});
    });
    connect(m_document, &FormDocument::refused, this, &Inspector::refused);
    connect(m_document, &FormDocument::openWanted, this, &Inspector::openWanted);
    exhibit();
}

} // namespace lw
