#include "widgets/workspace/Inspector.h"

#include "widgets/common/ElidedLabel.h"
#include "widgets/common/Parts.h"
#include "widgets/form/Describing.h"
#include "widgets/form/FormView.h"

namespace lw {

Inspector::Inspector(Project &project) : m_project(project), m_help(new ElidedLabel("help"))
{
    m_help->setText(tr("Select a field to read what it is for."));
    column(this)->addWidget(m_help);
}

Inspector::~Inspector() { delete m_form; }

void Inspector::display(const Address &address)
{
    if (std::exchange(m_address, address).file == address.file)
        return m_form->setRoot(address.path);
    if (m_form)
        m_form->finishEditing();
    delete m_form;
    delete m_document;
    m_document = new FormDocument(m_project, address.file);
    m_document->setParent(this);
    m_form = new FormView(*m_document, address.path);
    static_cast<QBoxLayout *>(layout())->insertWidget(0, m_form, 1);
    setFocusProxy(m_form);
    connect(m_form, &FormView::selected, this, [this](const Path &path) {
        m_help->setText(helpOf(m_document->route(path).last()));
        Q_EMIT selected({m_address.file, path});
    });
    connect(m_document, &FormDocument::refused, this, &Inspector::refused);
    connect(m_document, &FormDocument::openWanted, this, &Inspector::openWanted);
}

} // namespace lw
