#include "widgets/preview/PreviewPanel.h"

#include "widgets/common/Notice.h"
#include "widgets/common/Parts.h"
#include "widgets/preview/GameScreen.h"

#include <QPushButton>
#include <QStackedLayout>

namespace lw {

PreviewPanel::PreviewPanel(Project &project, Player &player)
    : m_player(player), m_notice(new Notice), m_pages(new QStackedLayout), m_controls(new QWidget)
{
    QBoxLayout *controls = row(m_controls, {}, 2);
    const auto addControl = [&](std::string_view iconName, const QString &name,
                                const std::function<void()> &run) {
        QToolButton *button = iconButton(iconName, name);
        connect(button, &QToolButton::clicked, this, run);
        controls->addWidget(button);
    };
    addControl("document-edit", tr("Edit what is on screen"), [this] {
        if (const auto origin = m_player.playthrough()->simulation().origin())
            Q_EMIT placeWanted({origin->file, origin->path});
    });
    addControl("view-refresh", tr("Restart"), [this] { report(m_player.restart()); });
    addControl("media-playback-stop", tr("Stop"), [this] { m_player.stop(); });
    m_controls->setEnabled(false);

    QLabel *heading = plainLabel(tr("Preview"));
    heading->setFont(emphasised(font()));
    QBoxLayout *bar = row(nullptr, {12, 2, 6, 2});
    bar->addWidget(heading, 1);
    bar->addWidget(m_controls);

    auto *idle = new QWidget;
    auto *start = new QPushButton(icon("media-playback-start"), tr("Play from the start"));
    start->setEnabled(project.isGame());
    QBoxLayout *middle = column(idle, {16, 8, 16, 8}, 10);
    middle->addStretch();
    middle->addWidget(start, 0, Qt::AlignCenter);
    middle->addWidget(plainLabel(tr("Edits play without being saved."), "muted"), 0,
                      Qt::AlignCenter);
    middle->addStretch();
    m_pages->addWidget(idle);

    QBoxLayout *layout = column(this);
    layout->addLayout(bar);
    layout->addLayout(m_pages, 1);
    layout->addWidget(m_notice);

    connect(start, &QPushButton::clicked, this, &PreviewPanel::playWanted);
    connect(&player, &Player::startedOrStopped, this, &PreviewPanel::showScreen);
    connect(&player, &Player::happened, this, &PreviewPanel::show);
    connect(&project, &Project::analysisChanged, this, &PreviewPanel::showNotice);
}

void PreviewPanel::play(const PlayOptions &options) { report(m_player.start(options)); }

void PreviewPanel::report(const Result<> &started)
{
    if (started)
        m_screen->takeFocus();
    else
        m_notice->say(toQt(started.error()));
}

void PreviewPanel::showScreen()
{
    const bool isPlaying = m_player.playthrough() != nullptr;
    if (isPlaying && m_family != m_player.game().family().name()) {
        m_family = m_player.game().family().name();
        delete m_screen;
        m_screen = new GameScreen(m_player.game().family().name(),
                                  m_player.game().index->assets().folder());
        m_pages->addWidget(m_screen);
        connect(m_screen, &GameScreen::chosen, &m_player, &Player::take, Qt::QueuedConnection);
        connect(m_screen, &GameScreen::advanced, &m_player, &Player::advance, Qt::QueuedConnection);
        connect(
            m_screen, &GameScreen::acted, this,
            [this](const QString &verb, const QString &arguments) {
                m_player.act(verb.toStdString(),
                             Value::fromJson(arguments.toStdString()).value_or(Value()));
            },
            Qt::QueuedConnection);
    }
    m_pages->setCurrentIndex(isPlaying ? 1 : 0);
    m_controls->setEnabled(isPlaying);
    m_problem.reset();
    showNotice();
}

void PreviewPanel::show(const Events &events)
{
    m_screen->display(m_player.playthrough()->simulation().screen());
    const auto problem = std::ranges::find(events, "problem", &Event::kind);
    m_problem = problem == events.end() ? std::nullopt : std::optional(*problem);
    showNotice();
}

void PreviewPanel::showNotice()
{
    if (m_player.isStale())
        m_notice->say(tr("The content has changed since this game began."), tr("Restart"),
                      [this] { report(m_player.restart()); });
    else if (m_problem)
        m_notice->say(
            toQt(m_problem->details["message"].text()), m_problem->origin ? tr("Show") : QString(),
            [this] { Q_EMIT placeWanted({m_problem->origin->file, m_problem->origin->path}); });
    else if (m_player.playthrough() && m_player.game().index->hasBrokenFiles())
        m_notice->say(tr("A file cannot be read. It plays as it last could be, if it ever could."));
    else
        m_notice->say({});
}

} // namespace lw
