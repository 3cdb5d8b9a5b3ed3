#pragma once

#include "playtest/Playthrough.h"
#include "project/Project.h"

namespace lw {

/// The game that is being played in the editor.
class Player : public QObject {
    Q_OBJECT

public:
    explicit Player(Project &project) : m_project(project) {}

    /// Starts anew on the content as it is now, saved or not.
    Result<> start(const PlayOptions &options);
    Result<> restart() { return start(PlayOptions(m_options)); }
    void stop();
    void take(int actionIndex);

    /// Does nothing unless the game knows such an action now.
    void act(std::string_view verb, const Value &arguments);
    void advance(int milliseconds);

    /// Null while nothing plays.
    const Playthrough *playthrough() const { return m_playthrough ? &*m_playthrough : nullptr; }

    /// The content that is being played.
    const PartAnalysis &game() const { return *m_game; }

    /// Whether the content has been edited since.
    bool isStale() const;

Q_SIGNALS:
    void startedOrStopped();
    void happened(const lw::Events &events);

private:
    Project &m_project;
    SharedAnalysis m_analysis;
    const PartAnalysis *m_game = nullptr;
    PlayOptions m_options;
    std::optional<Playthrough> m_playthrough;
};

} // namespace lw
