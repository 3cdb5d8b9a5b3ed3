#include "widgets/canvas/Easel.h"

#include "project/RecordEdits.h"
#include "widgets/canvas/FigureEdits.h"
#include "widgets/canvas/LayerList.h"
#include "widgets/common/Dialogs.h"
#include "widgets/common/Notice.h"
#include "widgets/common/Parts.h"

#include <QActionGroup>
#include <QButtonGroup>
#include <QFileDialog>
#include <QShortcut>

namespace lw {

Easel::Easel(Project &project, Address record, CanvasHabits &habits, const FamilyViews &views,
             std::string_view kind)
    : m_drawing(project, std::move(record), habits, views, kind), m_canvas(new Canvas(m_drawing)),
      m_tools(new QButtonGroup(this)), m_notice(new Notice), m_hint(plainLabel({}, "help")),
      m_position(plainLabel({}, "muted"))
{
    m_drawing.resketch();
    setFocusProxy(m_canvas);
    m_hint->setAccessibleName(tr("Hint"));
    m_hint->setWordWrap(true);
    m_hint->setFixedHeight(2 * fontMetrics().height() + 10);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QBoxLayout *middle = row(nullptr);
    middle->addWidget(makeToolBar());
    middle->addWidget(m_canvas, 1);
    QBoxLayout *layout = column(this);
    layout->addWidget(makeTopBar());
    layout->addWidget(m_notice);
    layout->addLayout(middle, 1);
    if (QWidget *panel = m_drawing.scene().makePanel())
        layout->addWidget(panel);
    layout->addWidget(m_hint);

    connect(&project, &Project::textChanged, this, [this](const std::string &file) {
        if (isVisible() && m_drawing.project().file(file)->revision->isParsed())
            m_drawing.resketch();
    });
    connect(&project, &Project::analysisChanged, this, [this] {
        if (isVisible())
            m_drawing.catchUp();
    });
    connect(&m_drawing, &Drawing::sketched, this, &Easel::offerRescaling);
    connect(&m_drawing, &Drawing::layersChanged, m_canvas, &Canvas::invalidate);
    connect(&m_drawing, &Drawing::refused, this, [this](const QString &reason) {
        m_refusal = reason;
        refresh();
    });
    connect(&m_drawing, &Drawing::brushChanged, this, [this] {
        const auto swatch =
            std::ranges::find(m_drawing.sketch().palette, m_drawing.brush, &Swatch::glyph);
        if (swatch != m_drawing.sketch().palette.end() && swatch->definition)
            m_drawing.select(std::vector{*swatch->definition});
        // Choosing a tile means painting with it next.
        if (m_canvas->currentTool() == 0 || m_canvas->currentTool() + 2 >= m_canvas->tools().size())
            m_canvas->setTool(1);
    });
    connect(m_canvas, &Canvas::changed, this, &Easel::refresh);
    connect(m_canvas, &Canvas::renameWanted, this, &Easel::rename);
    refresh();
}

Easel::~Easel() { qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly)); }

QToolButton *Easel::addButton(QBoxLayout &bar, std::string_view icon, const QString &name,
                              const QList<QKeySequence> &keys, const std::function<void()> &run)
{
    QToolButton *button = iconButton(icon, name);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(tr("%1 (%2)").arg(name, keys.front().toString(QKeySequence::NativeText)));
    connect(button, &QToolButton::clicked, this, [this, run] {
        m_canvas->setFocus();
        run();
    });
    auto *shortcut = new QShortcut(this);
    shortcut->setKeys(keys);
    shortcut->setContext(Qt::WidgetWithChildrenShortcut);
    connect(shortcut, &QShortcut::activated, button, &QToolButton::click);
    bar.addWidget(button);
    return button;
}

QWidget *Easel::makeToolBar()
{
    QFrame *strip = frame("tools");
    QBoxLayout *bar = column(strip, {3, 4, 3, 4}, 1);
    for (std::size_t i = 0; i < m_canvas->tools().size(); ++i) {
        const ToolEntry &entry = m_canvas->tools()[i];
        QToolButton *button = addButton(*bar, entry.icon, entry.name, {entry.key}, [this, i] {
            m_refusal.clear();
            m_canvas->setTool(i);
        });
        button->setCheckable(true);
        button->setMinimumSize(28, 22);
        m_tools->addButton(button, static_cast<int>(i));
    }
    bar->addStretch();
    return strip;
}

QToolButton *Easel::makeSnapButton()
{
    CanvasHabits &habits = m_drawing.habits();
    QToolButton *button = iconButton("snap", tr("Snapping"));
    auto *menu = new QMenu(button);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    const auto addSwitch = [this, menu](const QString &name, const QKeySequence &keys,
                                        const std::function<bool()> &isOn,
                                        const std::function<void()> &flip) {
        QAction *action = menu->addAction(name, keys, this, [this, flip] {
            flip();
            m_canvas->invalidate();
        });
        action->setCheckable(true);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        addAction(action);
        connect(menu, &QMenu::aboutToShow, action, [=] { action->setChecked(isOn()); });
    };
    for (const auto &[name, key, flag] :
         {std::tuple(tr("Snap to Pixels"), Qt::Key_P, &habits.snapsToPixels),
          {tr("Snap to Other Corners"), Qt::Key_C, &habits.snapsToVertices},
          {tr("Snap to the Grid"), Qt::Key_G, &habits.snapsToGrid}})
        addSwitch(name, Qt::SHIFT | key, [flag] { return *flag; }, [flag] { *flag = !*flag; });
    menu->addSeparator();
    for (const int size : {4, 8, 10, 16, 32, 64}) {
        addSwitch(
            tr("Grid of %1 Pixels").arg(size), {},
            [&habits, size] { return habits.gridSize == size; },
            [&habits, size] {
                habits.gridSize = size;
                habits.snapsToGrid = true;
            });
    }
    return button;
}

QWidget *Easel::makeTopBar()
{
    QFrame *strip = frame("header");
    QBoxLayout *bar = row(strip, {3, 3, 6, 3}, 2);
    if (m_drawing.scene().usesPictures())
        addButton(*bar, "insert-image", tr("Choose a picture"), {Qt::CTRL | Qt::Key_I}, [this] {
            choosePicture();
        })->setMinimumWidth(28);
    if (m_drawing.sketch().backdrop)
        bar->addWidget(makeSnapButton());
    QToolButton *layers = addButton(*bar, "dialog-layers", tr("Layers"), {Qt::Key_L}, [] {});
    layers->setCheckable(true);
    if (m_drawing.sketch().layers.empty()) {
        layers->setEnabled(false);
        layers->hide();
    }
    layers->setText(tr("Layers"));
    layers->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(layers, &QToolButton::toggled, this,
            [this, list = static_cast<QWidget *>(nullptr)](bool isOn) mutable {
                delete std::exchange(list, isOn ? makeLayerList(m_drawing) : nullptr);
                if (list) {
                    list->setParent(m_canvas);
                    list->move(6, 6);
                    list->show();
                }
            });
    bar->addStretch();
    m_position->setAccessibleName(tr("Position"));
    m_position->setFixedWidth(fontMetrics().horizontalAdvance("-00000, -00000"));
    m_position->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    bar->addWidget(m_position);
    bar->addSpacing(8);
    addButton(*bar, ":zoom-out", tr("Zoom out"), {Qt::Key_Minus},
              [this] { m_canvas->zoomTo(m_canvas->zoom() / 2); });
    QToolButton *zoom =
        addButton(*bar, {}, tr("Zoom to 100%"), {Qt::Key_1}, [this] { m_canvas->zoomTo(1); });
    zoom->setFixedWidth(fontMetrics().horizontalAdvance("3200%") + 14);
    connect(m_canvas, &Canvas::zoomChanged, zoom,
            [this, zoom] { zoom->setText(tr("%1%").arg(qRound(m_canvas->zoom() * 100))); });
    addButton(*bar, ":zoom-in", tr("Zoom in"), {Qt::Key_Plus, Qt::Key_Equal},
              [this] { m_canvas->zoomTo(m_canvas->zoom() * 2); });
    addButton(*bar, "zoom-fit-best", tr("Fit"), {Qt::Key_0}, [this] { m_canvas->fit(); });
    return strip;
}

void Easel::refresh()
{
    m_tools->button(static_cast<int>(m_canvas->currentTool()))->setChecked(true);
    m_hint->setText(m_refusal.isEmpty() ? m_canvas->hint() : m_refusal);
    m_position->setText(m_canvas->position());
}

void Easel::choosePicture()
{
    const QString file = QFileDialog::getOpenFileName(
        this, tr("Choose a picture"), pathToQt(m_drawing.part().index->assets().folder()),
        tr("Pictures (*.png *.jpg *.jpeg *.webp *.gif)"));
    if (!file.isEmpty())
        takePicture(file.toStdString());
}

void Easel::takePicture(const fs::path &file)
{
    const auto asset = m_drawing.project().importAsset(file, m_drawing.part().family());
    m_drawing.project().finishChecking();
    if (reportFailure(this, asset ? Result<>() : std::unexpected(asset.error())))
        m_drawing.scene().usePicture(*asset);
}

void Easel::offerRescaling()
{
    const auto size = m_drawing.pictureSize();
    if (!size)
        return m_notice->say({});
    const auto first = m_drawing.part().index->assets().firstSize(*m_drawing.sketch().backdrop);
    QSize &before = m_drawing.habits()
                        .drawnFor.try_emplace(m_drawing.record(), first->width, first->height)
                        .first->second;
    if (m_drawing.sketch().figures.empty())
        before = *size;
    const auto settle = [this, &before, now = *size](bool rescales) {
        const QSizeF old = std::exchange(before, now);
        if (rescales)
            commit(m_drawing, tr("Rescale"),
                   rescaled(m_drawing.sketch(),
                            {now.width() / old.width(), now.height() / old.height()}),
                   {});
        m_notice->say({});
    };
    m_notice->say(
        before == *size ? QString()
                        : tr("The picture was %1 by %2, and is now %3 by %4.")
                              .arg(before.width())
                              .arg(before.height())
                              .arg(size->width())
                              .arg(size->height()),
        tr("Rescale the drawing"), [settle] { settle(true); }, [settle] { settle(false); });
}

void Easel::rename()
{
    const Figure *figure = m_drawing.selectedFigure();
    if (!figure || !m_drawing.sketch().layers[figure->layer].isKeyed)
        return;
    const Address entry = figure->entry;
    askForName(this,
               tr("Rename the %1").arg(m_drawing.sketch().layers[figure->layer].noun.toLower()),
               tr("Everything that refers to it is changed too. Its ID:"), entry.path.last(),
               [&](const std::string &id) {
                   m_drawing.project().finishChecking();
                   const std::vector<Record> &records =
                       m_drawing.part().index->outline(entry.file)->records;
                   const auto record = std::ranges::find(records, entry.path, &Record::path);
                   Result<> renamed;
                   m_drawing.edit(tr("Rename"), [&](Transaction &transaction) {
                       renamed = record == records.end()
                                     ? failure("It is no longer in the file.")
                                     : renameRecord(transaction, m_drawing.part(), *record, id);
                       return std::vector{renamed ? entry.parent() / id : entry};
                   });
                   return renamed;
               });
}

} // namespace lw
