#include "story/reports/design/Design.h"
#include "story/sim/party/Party.h"

namespace lw::story::sim {

void fightDuels(const Model &model, const State &ending, NodeRef duels, Diary &diary)
{
    if (duels["personas"].isSet() &&
        !contains(duels["personas"].texts(), diary.persona["id"].text()))
        return;
    State start = ending;
    start.prompt = {};
    start.running = {};
    start.battle = {};
    start.outcome = Outcome::Playing;
    const int tries = std::clamp(duels["tries"].integer(20), 1, 100'000);
    for (const NodeRef entry : duels["list"]) {
        const auto troop = model.troops.require("troop", mainField(entry, "troop").text());
        double wins = 0;
        for (int i = 0; troop && i < tries; ++i) {
            Rig trial(model, start);
            trial.state.random = {static_cast<std::uint64_t>(i), 99};
            if (const std::vector<Id> fighters = model.actors.findAll(duels["fighters"]);
                !fighters.empty())
                trial.state.party = fighters;
            for (const Id actor : trial.state.party)
                introduce(trial.machine, actor);
            restoreParty(trial.machine);
            wins += trial.fight(*troop, 60) == Verdict::Win ? 1 : 0;
        }
        if (troop)
            diary.duels.append(
                Value::map({{"troop", model.troops[*troop].id}, {"win_rate", wins / tries}}));
        else
            addNew(diary.problems, {troop.error()});
    }
}

} // namespace lw::story::sim
