#pragma once

#include "playtest/Playthrough.h"

namespace lw::app {

/// Shows a playthrough as lines of text or of JSON, and lets a person play it.
class Console {
public:
    /// Each save that the game makes is given to `keepSave`.
    Console(Playthrough &playthrough, bool asJson, std::function<void(const Value &)> keepSave);

    void show(const Events &events);
    bool hasShownProblem() const { return m_hasShownProblem; }

    /// Offers the actions, and takes one. False when the player stops.
    bool takeTurn();

private:
    void tell(std::string_view line) const;

    /// False if the line left the game as it was.
    bool obey(std::string_view line, const std::vector<Action> &actions);
    void showState() const;

    Playthrough &m_playthrough;
    bool m_asJson;
    std::function<void(const Value &)> m_keepSave;
    bool m_hasShownProblem = false;
};

} // namespace lw::app
