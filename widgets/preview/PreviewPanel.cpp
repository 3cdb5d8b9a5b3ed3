#include "widgets/preview/PreviewPanel.h"

#include "widgets/common/Dialogs.h"
#include "widgets/common/Notice.h"
#include "widgets/common/Parts.h"
#include "widgets/preview/GameScreen.h"
#include "widgets/preview/PopOut.h"

#include <QActionGroup>
#include <QPushButton>
#include <QStackedLayout>

namespace lw {

PreviewPanel::PreviewPanel(Project &project, Player &player, FamilyViewList views)
    : m_project(project), m_player(player), m_views(views), m_notice(new Notice),
      m_pages(new QStackedLayout), m_popOut(new PopOut(tr("Preview")))
{
    m_bar = makeBar();
    m_pages->addWidget(makeIdlePage());
    QBoxLayout *layout = column(&m_popOut->content());
    layout->addWidget(m_bar);
    layout->addLayout(m_pages, 1);
    layout->addWidget(m_notice);
    column(this)->addWidget(m_popOut);

    connect(m_popOut, &PopOut::moved, this, [this](bool isFullScreen) {
        m_isFullScreen = isFullScreen;
        applySettings();
        if (m_player.playthrough())
            m_screen->takeFocus();
    });
    connect(m_popOut, &PopOut::keyWentUnused, this, [this](QEvent *event) {
        if (m_player.playthrough())
            m_screen->takeKey(*event);
    });
    connect(&player, &Player::startedOrStopped, this, &PreviewPanel::showScreen);
    connect(&player, &Player::happened, this, &PreviewPanel::show);
    connect(&project, &Project::analysisChanged, this, &PreviewPanel::showNotice);
    QTimer::singleShot(0, this, &PreviewPanel::applySettings);
}

QWidget *PreviewPanel::makeBar()
{
    const auto add = [this](std::string_view iconName, const QString &name,
                            const std::function<void()> &run) {
        QAction *action = addAction(icon(iconName), name);
        connect(action, &QAction::triggered, this, run);
        return action;
    };
    addAction(m_speed = makeSpeedAction());
    m_overlay =
        add("draw-polygon", tr("Show walk areas and triggers"), [this] { applySettings(); });
    m_mute = add({}, tr("Mute"), [this] { applySettings(); });
    m_start = add("configure", tr("Start with…"), [this] { chooseStart(); });
    for (QAction *action : {m_overlay, m_mute, m_start})
        action->setCheckable(true);
    m_whilePlaying << add("document-edit", tr("Edit what is on screen"),
                          [this] { editWhatIsSaid(); });
    addActions(m_popOut->actions());
    m_whilePlaying << add("view-refresh", tr("Restart"), [this] { report(m_player.restart()); });

    auto *bar = new QWidget;
    QLabel *heading = plainLabel(tr("Preview"));
    heading->setFont(emphasised(font()));
    QBoxLayout *layout = row(bar, {12, 2, 6, 2}, 2);
    layout->addWidget(heading, 1);
    // The window's own menu has Stop.
    auto *stop = new QAction(icon("media-playback-stop"), tr("Stop"), this);
    connect(stop, &QAction::triggered, &m_player, &Player::stop);
    m_whilePlaying << stop;
    for (QAction *action : actions() + QList{stop}) {
        QToolButton *button = iconButton({}, action->text());
        button->setDefaultAction(action);
        button->setPopupMode(QToolButton::InstantPopup);
        button->setToolButtonStyle(action == m_speed ? Qt::ToolButtonTextOnly
                                                     : Qt::ToolButtonIconOnly);
        layout->addWidget(button);
        connect(action, &QAction::visibleChanged, button,
                [=] { button->setVisible(action->isVisible()); });
    }
    return bar;
}

QAction *PreviewPanel::makeSpeedAction()
{
    auto *menu = new QMenu(tr("Speed"), this);
    auto *speeds = new QActionGroup(menu);
    for (const auto &[name, pace] : {std::pair(tr("½×"), 2.0),
                                     {tr("1×"), 1.0},
                                     {tr("2×"), 0.5},
                                     {tr("4×"), 0.25},
                                     {tr("At once"), 0.0}}) {
        QAction *action = speeds->addAction(menu->addAction(name, this, [this, name, pace] {
            m_pace = pace;
            m_speed->setIconText(name);
            applySettings();
        }));
        action->setCheckable(true);
        action->setChecked(pace == m_pace);
    }
    menu->menuAction()->setIconText(speeds->checkedAction()->text());
    menu->menuAction()->setToolTip(tr("Speed"));
    return menu->menuAction();
}

QWidget *PreviewPanel::makeIdlePage()
{
    auto *idle = new QWidget;
    auto *start = new QPushButton(icon("media-playback-start"), tr("Play from the start"));
    start->setEnabled(m_project.isGame());
    connect(start, &QPushButton::clicked, this, &PreviewPanel::playWanted);
    QBoxLayout *middle = column(idle, {16, 8, 16, 8}, 10);
    middle->addStretch();
    middle->addWidget(start, 0, Qt::AlignCenter);
    middle->addWidget(plainLabel(tr("Edits play without being saved."), "muted"), 0,
                      Qt::AlignCenter);
    middle->addStretch();
    return idle;
}

PlayOptions PreviewPanel::chosenStart() const
{
    const Value kept = m_player.keepsakes().get("start");
    return {.seed = toNumber<std::uint64_t>(kept["seed"].text()).value_or(1),
            .state = kept["state"],
            .language = kept["language"].text()};
}

void PreviewPanel::chooseStart()
{
    m_project.finishChecking();
    PlayOptions start = chosenStart();
    const auto answer = Dialog(this, tr("Start with"),
                               tr("Play and From here begin with these, until you reset them."),
                               {{tr("Keep"), Dialog::Accept}, {tr("Reset"), Dialog::Destroy}})
                            .with(views().makeStartForm(*m_project.analysis()->game(), start))
                            .ask();
    if (answer == Dialog::Destroy)
        start = {};
    if (answer != Dialog::Cancel)
        m_player.keepsakes().put("start", Value::map({{"seed", start.seed},
                                                      {"language", start.language},
                                                      {"state", start.state}}));
    applySettings();
}

Result<> PreviewPanel::start(PlayOptions options)
{
    m_project.finishChecking();
    const PartAnalysis *part = options.fromKind.empty()
                                   ? m_project.analysis()->game()
                                   : m_project.analysis()->partWithKind(options.fromKind);
    const std::string_view title = viewsOf(m_views, part).titleRecord();
    if (title.empty())
        return m_player.start(options);
    const PlayOptions chosen = chosenStart();
    options.seed = chosen.seed;
    options.state = chosen.state;
    options.language = chosen.language;
    if (options.fromKind.empty())
        options.fromKind = options.fromId = title;
    return m_player.start(options);
}

void PreviewPanel::showStills()
{
    m_pace = 0;
    m_mute->setChecked(true);
    applySettings();
}

void PreviewPanel::report(const Result<> &started)
{
    if (started)
        m_screen->takeFocus();
    else if (m_start->isChecked())
        m_notice->say(toQt(started.error()), m_start->text(), [this] { chooseStart(); });
    else
        m_notice->say(toQt(started.error()));
}

void PreviewPanel::makeScreen()
{
    m_family = m_player.game().family().name();
    delete m_screen;
    m_screen = new GameScreen(m_player, viewsOf(m_views, &m_player.game()));
    m_pages->addWidget(m_screen);
    connect(m_screen, &GameScreen::chosen, &m_player, &Player::take, Qt::QueuedConnection);
    connect(m_screen, &GameScreen::advanced, &m_player, &Player::advance, Qt::QueuedConnection);
    connect(
        m_screen, &GameScreen::acted, this,
        [this](const QString &verb, const QString &json) {
            // A screen that waits for an answer gets one even if the game refuses.
            if (!m_player.act(verb.toStdString(),
                              Value::fromJson(json.toStdString()).value_or(Value())) &&
                !m_screen->isWorkbench())
                m_player.advance(1);
        },
        Qt::QueuedConnection);
    connect(m_screen, &GameScreen::restarted, this, [this] { play({}); }, Qt::QueuedConnection);
    connect(m_screen, &GameScreen::subjectsPointedAt, this, &PreviewPanel::offerToEdit);
}

void PreviewPanel::showScreen()
{
    const bool isPlaying = m_player.playthrough() != nullptr;
    if (isPlaying && m_family != m_player.game().family().name())
        makeScreen();
    m_pages->setCurrentIndex(isPlaying ? 1 : 0);
    m_problem.reset();
    applySettings();
    showNotice();
}

void PreviewPanel::applySettings()
{
    const bool isPlaying = m_player.playthrough() != nullptr;
    m_bar->setVisible(!m_isFullScreen || !isPlaying);
    for (QAction *action : std::as_const(m_whilePlaying))
        action->setEnabled(isPlaying);
    for (const auto &[action, setting, value] :
         {std::tuple(m_speed, "pace", QVariant(m_pace)),
          {m_overlay, "showsOverlay", m_overlay->isChecked()},
          {m_mute, "isMuted", m_mute->isChecked()}}) {
        action->setVisible(isPlaying && m_screen->has(setting));
        if (m_screen)
            m_screen->set(setting, value);
    }
    m_mute->setIcon(icon(m_mute->isChecked() ? "audio-volume-muted" : "audio-volume-high"));
    const PlayOptions start = chosenStart();
    m_start->setVisible(!views().titleRecord().empty());
    m_start->setChecked(start.seed != 1 || !start.state.members().empty() ||
                        !start.language.empty());
}

void PreviewPanel::show(const Events &events)
{
    m_screen->display(m_player.playthrough()->simulation().screen());
    if (const auto problem = std::ranges::find(events, "problem", &Event::kind);
        problem != events.end())
        m_problem = *problem;
    else if (m_screen->isWorkbench() && !events.empty() &&
             !events.front().details["label"].text().empty())
        m_problem.reset();
    showNotice();
}

void PreviewPanel::showNotice()
{
    if (m_start->isVisible() == views().titleRecord().empty())
        applySettings();
    if (m_player.isStale())
        m_notice->say(tr("The content has changed since this game began."), tr("Restart"),
                      [this] { report(m_player.restart()); });
    else if (m_problem)
        m_notice->say(
            toQt(m_problem->details["message"].text()), m_problem->origin ? tr("Show") : QString(),
            [this, origin = m_problem->origin] {
                Q_EMIT placeWanted({origin->file, origin->path});
            },
            [this] { m_problem.reset(); });
    else if (m_player.playthrough() && m_player.game().index->hasBrokenFiles())
        m_notice->say(tr("A file cannot be read. It plays as it last could be, if it ever could."));
    else
        m_notice->say(m_player.playthrough() ? toQt(m_player.keepsakes().trouble()) : QString());
}

void PreviewPanel::editWhatIsSaid()
{
    if (const auto origin = m_player.playthrough()->simulation().origin())
        Q_EMIT placeWanted({origin->file, origin->path});
}

void PreviewPanel::offerToEdit(const QStringList &subjects, QPoint where)
{
    if (subjects.isEmpty())
        return;
    auto *menu = new QMenu(&m_popOut->content());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const QString &subject : subjects) {
        if (subject == "line") {
            menu->addAction(icon("document-edit"), tr("Edit this line"), this,
                            &PreviewPanel::editWhatIsSaid);
        } else if (const auto found = m_project.analysis()->findRecord(subject.toStdString())) {
            const Record &record = **found;
            const Family &family = m_player.game().family();
            const RecordKind kind = family.kind(record.kind());
            menu->addAction(
                icon(kind.icon),
                asCaption(tr("Edit the %1 %2")
                              .arg(toQt(kind.noun), toQt(inQuotes(family.labelOf(record))))),
                this, [this, address = Address{record.file(), record.path}] {
                    Q_EMIT placeWanted(address);
                });
        }
    }
    menu->popup(where);
}

} // namespace lw
