#pragma once

#include "playtest/Playthrough.h"
#include "project/Coordinates.h"
#include "project/Project.h"
#include "project/RecordEdits.h"
#include "widgets/preview/Keepsakes.h"

#include <QTimer>

namespace lw {

/// The game that is being played in the editor.
class Player : public QObject {
    Q_OBJECT

public:
    explicit Player(Project &project);
    ~Player() override { keep(); }

    /// Starts anew on the content as it is now, saved or not.
    Result<> start(const PlayOptions &options);
    Result<> restart() { return start(PlayOptions(m_options)); }
    void stop();
    void take(int actionIndex);

    /// Does nothing, and says why, unless the game knows such an action now.
    Result<> act(std::string_view verb, const Value &arguments);
    void advance(int milliseconds);

    /// Null while nothing plays.
    const Playthrough *playthrough() const { return m_playthrough ? &*m_playthrough : nullptr; }

    /// The content that is being played.
    const PartAnalysis &game() const { return *m_game; }

    const SharedAnalysis &analysis() const { return m_analysis; }
    Keepsakes &keepsakes() { return m_keepsakes; }

    /// A screen says where on the drawing of a record, given as `KIND:ID`, the party is.
    void standAt(std::string_view record, Point point);

    /// Whether the content has been edited since.
    bool isStale() const;

Q_SIGNALS:
    void startedOrStopped();
    void happened(const lw::Events &events);
    void partyMoved(const std::optional<std::pair<lw::Address, lw::Point>> &party);

private:
    void keep();
    Project &m_project;
    SharedAnalysis m_analysis;
    const PartAnalysis *m_game = nullptr;
    PlayOptions m_options;
    Keepsakes m_keepsakes;
    Value m_kept; ///< The game's, when they were last read or written.
    QTimer m_keeping;
    std::optional<Playthrough> m_playthrough;
};

} // namespace lw
