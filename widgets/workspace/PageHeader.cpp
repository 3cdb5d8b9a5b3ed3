#include "widgets/workspace/PageHeader.h"

#include "widgets/common/ElidedLabel.h"
#include "widgets/common/Parts.h"

#include <QButtonGroup>

namespace lw {

PageHeader::PageHeader()
    : m_title(new ElidedLabel), m_subtitle(new ElidedLabel("muted")),
      m_changed(linkButton(tr("Changed"))), m_views(new QButtonGroup(this))
{
    setProperty("look", "header");
    m_title->setFont(emphasised(font(), 1.35));
    QBoxLayout *titles = column(nullptr, {}, 1);
    titles->addWidget(m_title);
    titles->addWidget(m_subtitle);
    QBoxLayout *layout = row(this, {18, 8, 12, 8}, 2);
    layout->addLayout(titles, 1);
    layout->addWidget(m_changed);
    layout->addSpacing(8);
    m_changed->setToolTip(tr("Show how it differs from the last commit"));
    connect(m_changed, &QToolButton::clicked, this, &PageHeader::changesWanted);
    for (const auto &[name, view] : {std::pair(tr("Canvas"), View::Canvas),
                                     {tr("Form"), View::Form},
                                     {tr("Source"), View::Source},
                                     {tr("Both"), View::Both}}) {
        auto *button = new QToolButton;
        button->setText(name);
        button->setAccessibleName(tr("Show %1").arg(name.toLower()));
        button->setProperty("look", "segment");
        button->setCheckable(true);
        button->setFocusPolicy(Qt::NoFocus);
        m_views->addButton(button, static_cast<int>(view));
        layout->addWidget(button);
    }
    connect(m_views, &QButtonGroup::idClicked, this,
            [this](int id) { Q_EMIT viewChosen(static_cast<View>(id)); });
}

void PageHeader::display(const QString &title, const QString &subtitle, bool isChanged,
                         bool canDraw)
{
    m_title->setText(title);
    m_subtitle->setText(subtitle);
    m_changed->setVisible(isChanged);
    m_views->button(static_cast<int>(View::Canvas))->setVisible(canDraw);
}

void PageHeader::setView(View view) { m_views->button(static_cast<int>(view))->setChecked(true); }

SubjectBar::SubjectBar()
    : m_title(new ElidedLabel), m_rename(linkButton(tr("Rename"))),
      m_source(iconButton({}, tr("Source beside the canvas")))
{
    setProperty("look", "header");
    m_title->setFont(emphasised(font()));
    m_source->setText(tr("Source"));
    m_source->setCheckable(true);
    QBoxLayout *layout = row(this, {18, 3, 6, 3}, 4);
    layout->addWidget(m_title, 1);
    layout->addWidget(m_rename);
    layout->addWidget(m_source);
    connect(m_rename, &QToolButton::clicked, this, &SubjectBar::renameWanted);
    connect(m_source, &QToolButton::clicked, this, &SubjectBar::sourceWanted);
}

void SubjectBar::display(const QString &title, bool canRename, bool showsSource)
{
    m_title->setText(title);
    m_rename->setVisible(canRename);
    m_source->setChecked(showsSource);
}

} // namespace lw
