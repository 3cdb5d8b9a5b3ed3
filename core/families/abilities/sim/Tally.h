#pragma once

#include "abilities/sim/Arena.h"
#include "project/Batch.h"

namespace lw::abilities {

/// What a fight came to. It watches, and then finish() sums it up.
class Tally final : public Observer {
public:
    /// For how long something was on.
    struct Uptime {
        std::uint64_t count = 0;
        int open = 0;
        Time since = 0;
        Time total = 0;

        void add(int change, Time now);
    };

    struct Flow {
        double spent = 0;
        double gained = 0;
        double lowest = INFINITY;
    };

    void saw(const World &world, const Happening &happening) override;

    /// Notes the effects that the player and the target start with.
    void start(const Arena &arena);
    void finish(const Arena &arena);

    double share(const Uptime &uptime) const
    {
        return length > 0 ? secondsOf(uptime.total) / secondsOf(length) : 0;
    }
    double perSecond(double amount) const { return length > 0 ? amount / secondsOf(length) : 0; }

    Time length = 0;
    std::uint64_t applications = 0;
    double damage = 0; ///< To all the targets.
    double damageToTarget = 0;
    std::map<Id, double> damageByEffect;
    std::optional<Time> timeToKill;
    std::size_t kills = 0;
    Ids fallen;                   ///< Targets that are down, until somebody takes them.
    std::map<Id, Flow> resources; ///< The player's.
    std::map<Id, Uptime> abilities;
    std::map<std::pair<bool, Id>, Uptime> effects; ///< Whether on the target, and the effect.
    Names problems;
    Names notices;
};

/// How the player fights by itself.
struct Rotation {
    Ids abilities = {}; ///< The first that can be is activated. Empty for all, slowest first.
    Time length = 60 * second;
    Time gap = second; ///< From one activation to the next, at least.
};

/// Fights, and puts each target that goes down back on its feet. Unless the arena has a delay for
/// events, they raise themselves after a quarter of a second.
void follow(Rotation rotation, Arena &arena, Tally &tally);

const Batch &batch();

} // namespace lw::abilities
