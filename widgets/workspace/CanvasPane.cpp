#include "widgets/workspace/CanvasPane.h"

#include "widgets/canvas/Easel.h"
#include "widgets/common/Dialogs.h"
#include "widgets/common/Parts.h"

#include <QPushButton>

namespace lw {

void CanvasPane::display(const Address &address, const Record &record, const FamilyViews &views)
{
    const std::string_view kind =
        views.sceneIn(record.kind(), Transaction(m_project).value(address));
    if (m_shown.first == address && m_shown.second == kind)
        return;
    m_shown = {address, std::string(kind)};
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    if (m_content) {
        m_content->hide();
        m_content->deleteLater();
    }
    m_easel = kind.empty() ? nullptr : new Easel(m_project, address, m_habits, views, kind);
    m_content = m_easel ? m_easel : makeStarters(record, views);
    (layout() ? layout() : column(this))->addWidget(m_content);
    setFocusProxy(m_content);
    if (m_easel) {
        connect(&m_easel->drawing(), &Drawing::selectionChanged, this,
                &CanvasPane::selectionChanged);
        connect(&m_easel->drawing(), &Drawing::openWanted, this, &CanvasPane::openWanted,
                Qt::QueuedConnection);
        connect(&m_easel->drawing(), &Drawing::playWanted, this, &CanvasPane::playWanted);
    }
    if (hadFocus)
        m_content->setFocus();
    Q_EMIT selectionChanged();
}

QWidget *CanvasPane::makeStarters(const Record &record, const FamilyViews &views)
{
    auto *page = new QWidget;
    QLabel *heading = plainLabel(tr("Nothing is drawn here yet"));
    heading->setFont(emphasised(font(), 1.35));
    QBoxLayout *list = column(nullptr, {}, 4);
    list->addWidget(heading);
    for (const Starter &starter : views.starters(record.kind())) {
        auto *button = new QPushButton(icon(starter.icon), starter.title);
        connect(button, &QPushButton::clicked, this, [this, starter] {
            const Address address = m_shown.first;
            Transaction transaction(m_project);
            starter.begin(transaction, address, *m_project.analysis()->partOf(address.file)->index);
            reportFailure(this,
                          m_project.apply({starter.title.toStdString(), address.file, address.path},
                                          transaction));
        });
        list->addSpacing(12);
        list->addWidget(button, 0, Qt::AlignLeft);
        list->addWidget(plainLabel(starter.help, "muted"));
        page->setFocusProxy(page->focusProxy() ? page->focusProxy() : button);
    }
    auto *centred = new QGridLayout(page);
    centred->addLayout(list, 0, 0, Qt::AlignCenter);
    return page;
}

void CanvasPane::select(const Address &address, bool showsIt)
{
    if (!m_easel)
        return;
    Drawing &drawing = m_easel->drawing();
    const auto pick = drawing.pickAt(address);
    drawing.select(address == drawing.record() ? std::vector<Address>() : std::vector{address});
    if (pick && showsIt) {
        const Figure &figure = drawing.sketch().figures[pick->figure];
        m_easel->canvas().bringIntoView(pick->vertex ? figure.vertices[*pick->vertex]
                                                     : figure.anchor());
    }
}

std::optional<CanvasPane::Subject> CanvasPane::subject() const
{
    if (!m_easel)
        return std::nullopt;
    const Drawing &drawing = m_easel->drawing();
    if (const Figure *figure = drawing.selectedFigure()) {
        const Layer &layer = drawing.sketch().layers[figure->layer];
        const std::string &step = figure->entry.path.last();
        const auto index = layer.isKeyed ? std::nullopt : toIndex(step);
        return Subject{figure->entry,
                       layer.noun + " " + (index ? QString::number(*index + 1) : toQt(step)),
                       layer.isKeyed};
    }
    for (const Swatch &swatch : drawing.sketch().palette) {
        if (swatch.definition && drawing.selection().size() == 1 &&
            swatch.definition->holds(drawing.selection().front()))
            return Subject{*swatch.definition, tr("Tile %1").arg(toQt(textOf(swatch.glyph)))};
    }
    const auto settings = drawing.scene().settings();
    if (settings && std::ranges::all_of(drawing.selection(),
                                        [&](const Address &each) { return settings->holds(each); }))
        return Subject{*settings, tr("Settings")};
    return std::nullopt;
}

} // namespace lw
