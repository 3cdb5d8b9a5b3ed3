#pragma once

#include "abilities/model/Layout.h"

namespace lw::abilities {

/// One effect as it is applied. Controllers are named by their place in the World.
struct Application {
    Id effect;
    Id source;
    Id target;
    int level = 1;
    std::shared_ptr<const TextMap<double>> given = {}; ///< By the caller.
    std::vector<double> captured = {};                 ///< One for each of Effect::captured.

    std::optional<double> givenFor(const Magnitude &magnitude) const
    {
        if (!given || magnitude.type != Magnitude::Type::SetByCaller)
            return std::nullopt;
        const auto found = given->find(magnitude.at.value["DataTag"].text());
        return found == given->end() ? std::nullopt : std::optional(found->second);
    }
};

/// An effect that lasts, or waits its turn to.
struct Instance : Application {
    std::uint64_t order = 0; ///< Of application. 0 while this place is free.
    std::string handle = {}; ///< If it was loaded with one.
    Time duration = never;
    Time start = 0;
    Time end = never;
    int stacks = 1;
    bool isWaiting = false;
};

/// A modifier that acts on a current value.
struct Holding {
    Id instance;
    const Modifier *modifier;
    double amount;
    Id reads; ///< The controller whose attribute it follows. None where `amount` is fixed.
};

/// One attribute of one controller.
struct Gauge {
    Id who;
    Id attribute;

    auto operator<=>(const Gauge &) const = default;
};

struct Granted : Grant {
    std::uint64_t byInstance; ///< The order of the effect that takes it away again, or 0.
};

/// One actor's attributes, tags, effects and abilities.
struct Controller {
    struct Number {
        double base = 0;
        double current = 0;
        double announcedBase = 0;
        std::vector<Holding> holdings;
        std::map<Gauge, int> followers; ///< Each with how many of its modifiers read this.
        bool isStale = false;
        bool hasMoved = false;
    };

    struct Counts {
        int own = 0;
        int total = 0; ///< With those of the tags under it.
        int cues = 0;
    };

    bool has(Id tag) const { return tag != none && tags[tag].total > 0; }

    /// The first of some tags that it has, or with `false` lacks.
    Id firstOf(const Ids &wanted, bool isOwned) const
    {
        const auto found =
            std::ranges::find_if(wanted, [&](Id tag) { return has(tag) == isOwned; });
        return found == wanted.end() ? none : *found;
    }

    std::string name;
    NodeRef document; ///< That it was loaded from.
    std::shared_ptr<const Layout> layout;
    std::vector<Number> numbers = {}; ///< By attribute.
    std::vector<Counts> tags = {};
    Ids instances = {}; ///< In the order of application.
    std::vector<Granted> grants = {};
    std::vector<Time> heldSince = {}; ///< By input action. `never` while it is not held.
    Id target = none;
    double x = 0;
    double y = 0;
    bool isActive = true;
};

/// An ability that is running.
struct Run {
    std::uint64_t serial;
    Id who;
    Granted grant;
    Id target;
    std::size_t task = 0;
    bool hasBegun = false; ///< The task has.
    bool isRaised = false; ///< The event that it waits for has come.
    bool hadTag = false;
    Time since = 0; ///< When the task began, or last looked.
    Time heldSince = never;
};

/// The first test that an ability fails.
struct Refusal {
    enum class Test : std::uint8_t {
        None,
        Granted,
        Idle,
        Required,
        Blocked,
        Unblocked,
        Cost,
        Cooldown
    };

    Test test = Test::None;
    Id subject = none; ///< The tag, the ability that blocks, or the attribute.
    double needed = 0;

    explicit operator bool() const { return test != Test::None; }
};

struct Happening {
    enum class Kind : std::uint8_t {
        Changed,
        TagGained,
        TagLost,
        Applied,
        Queued,
        Renewed,
        Rejected,
        Executed,
        Removed,
        CueBurst,
        CueAdded,
        CueRemoved,
        Raised,
        Activated,
        Refused,
        Ended,
        Cancelled,
        TaskBegan,
        TaskTicked,
        TaskReleased,
        ActionStarted,
        ActionCompleted,
        Buffered,
        Down,
        Notice,
        Problem,
    };

    Kind kind;
    Id who = none;
    Id subject = none; ///< The attribute, tag, effect, ability or action.
    Id source = none;
    Id cause = none; ///< The effect that changed it, the tag that it lacks, or the task's number.
    double before = 0;
    double after = 0;
    Refusal refusal = {};
    std::string_view text = {};
    Written at = {};
};

class World;

class Observer {
public:
    virtual ~Observer() = default;
    virtual void saw(const World &world, const Happening &happening) = 0;
};

/// One line of how a current value comes about.
struct Reckoning {
    enum class Stage : std::uint8_t { Base, Modifier, Channel, Most, Least };

    Stage stage;
    double amount;
    double result;
    const Holding *holding = nullptr;
    Id subject = none; ///< The channel, or the attribute that bounds it.
};

} // namespace lw::abilities
