#pragma once

// sim design plays a whole game as several kinds of player, estimates the minutes that each would
// take, and reports how the rewards are spread over them.

#include "schema/Pattern.h"
#include "story/reports/Rig.h"

namespace lw::story::sim {

/// A kind of reward, and how it is recognised. One with none of the ways is built in.
struct RewardKind {
    std::string kind;
    std::string label = {};
    std::optional<Pattern> images = {};
    std::optional<Pattern> events = {};
    Formula value = {}; ///< A reward whenever it rises.
    bool isSkills = false;
    bool isFirstOnly = false;
    Formula when = {};
    Formula unless = {};
    bool isExpected = false;
};

/// designeval.yaml, with what it leaves out filled in.
struct DesignSettings {
    static Result<DesignSettings> read(const Model &model, const fs::path &file, bool mustExist);

    /// Seconds that something takes.
    double time(std::string_view key) const;

    SharedTree tree;
    NodeRef root;
    std::vector<NodeRef> personas;
    std::vector<RewardKind> rewards;
    Formula cleared;
    Names unused; ///< The keys that are accepted, and change nothing.
};

/// Something that happened to a persona, and when.
struct Moment {
    double minute;
    std::string kind;
    std::string text;
    bool isReward = false;
};

/// How one persona's game went.
struct Diary {
    struct BossFight {
        std::string troop;
        double minute;
        double level;
        int attempts = 0;
        bool isWon = false;
    };

    NodeRef persona;
    double seconds = 0;
    std::optional<double> clearedAt; ///< In minutes.
    int days = 1;
    double deepest = 0;
    double level = 0;
    int battles = 0, lost = 0, retries = 0, wipes = 0, stranded = 0;
    std::vector<Moment> moments;
    std::vector<BossFight> bosses;
    Value duels = Value::list();
    Names problems;
    Names log; ///< Every decision, where that was asked for.

    double minutes() const { return seconds / 60; }
};

/// Keeps a diary from the events of a game.
class Chronicler {
public:
    Chronicler(const DesignSettings &settings, Rig &rig, Diary &diary);

    /// Reads the events since the last call, and forgets them.
    void catchUp();

    void note(std::string kind, std::string text, bool isReward = false);

private:
    void read(const Event &event);
    void readBattle(const Event &event);
    void reward(const RewardKind &kind, const std::string &text);
    double skillCount() const;

    const DesignSettings &m_settings;
    Rig &m_rig;
    Diary &m_diary;
    std::vector<double> m_values; ///< Of each kind of reward, the highest so far.
    std::set<std::string> m_seen;
};

/// Measures the party as it ended against each troop of `duels`.
void fightDuels(const Model &model, const State &ending, NodeRef duels, Diary &diary);

Diary playAs(const Model &model, const DesignSettings &settings, NodeRef persona, bool keepsLog);

/// A picture with a row for each persona, and a mark for each reward. False if it cannot be
/// written.
bool drawBand(const fs::path &file, const std::vector<Diary> &diaries,
              const std::vector<RewardKind> &kinds);

} // namespace lw::story::sim
