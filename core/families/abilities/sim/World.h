#pragma once

// The rules of play. Nothing is stepped: whatever is to happen later is a timer, so time costs only
// what happens in it. A current value is kept, and worked out again when something that it depends
// on moves. Those dependencies never form a circle, since the link that would close one is cut.

#include "abilities/sim/Controller.h"
#include "playtest/Random.h"

#include <queue>

namespace lw::abilities {

/// Controllers, and all that passes between them. A value: a copy goes on by itself.
class World {
public:
    World(const Model &model, std::uint64_t seed);

    const Model &model() const { return *m_model; }
    Time now() const { return m_now; }
    std::uint64_t applications() const { return m_applications; } ///< With periodic executions.

    std::vector<Controller> controllers;
    Observer *observer = nullptr;
    Time frame = (second + 59) / 60;
    std::optional<Time> eventDelay; ///< After which an awaited event raises itself.

    void tell(const Happening &happening) const
    {
        if (observer)
            observer->saw(*this, happening);
    }

    /// Tells of something that is wrong at a place, the first time.
    void report(Written at, std::string_view message,
                Happening::Kind kind = Happening::Kind::Problem);

    // Loading and saving. All controllers are added before any is restored.
    Id add(NodeRef document, std::string name, std::shared_ptr<const Layout> layout);
    void restore(Id who, Written at);
    Value saved(Id who) const;
    Ids activeSets(Id who) const;

    // Time
    Time nextDue() const;
    Time nextFrame(Time from) const { return (from + frame - 1) / frame * frame; }
    void runTo(Time time);

    /// Lets abilities go on after something has been done to the world.
    void catchUp();

    // Attributes
    double current(Id who, Id attribute) const
    {
        return controllers[who].numbers[attribute].current;
    }
    double limitOf(Id who, const Limit &limit) const
    {
        return limit.attribute == none ? limit.number : current(who, limit.attribute);
    }
    std::vector<Reckoning> explain(Gauge gauge) const;
    void setBase(Gauge gauge, double value);

    /// A count below 0 takes away what has been granted, and never more.
    void grantTag(Id who, Id tag, int count = 1);

    // Effects
    bool apply(Application application);

    /// Takes so many stacks away, the oldest first. -1 is all. False if there are none.
    bool remove(Id who, Id effect, int stacks = -1);

    const Instance &instance(Id id) const { return m_instances[id]; }
    Time timeLeft(const Instance &instance) const;
    int stacksOf(Id who, Id effect) const;

    // Abilities
    void grant(Id who, const Grant &grant, std::uint64_t byInstance = 0);
    const Granted *grantOf(Id who, Id ability) const;
    Refusal refusalOf(Id who, const Granted *grant) const;

    /// Says nothing of a refusal, which is for the caller to tell.
    Refusal activate(Id who, const Granted *grant);
    bool cancel(Id who, Id ability);
    void raise(Id who, Id tag);
    const std::vector<Run> &runs() const { return m_runs; }
    const Run *runOf(Id who, Id ability) const;
    const Task *taskOf(const Run &run) const;

    // Formulas
    Result<std::string> evaluate(std::string_view expression, Id source,
                                 std::span<const Vector> actions) const;

    /// A value after an input modifier. A custom one's stand-in is given each axis that is not 0.
    Vector shapedBy(const InputModifier &modifier, Id who, Vector value);

private:
    struct Timer {
        Time time;
        bool isExpiry; ///< Executions of the same moment come first.
        std::uint64_t order;
        Id instance;

        auto operator<=>(const Timer &) const = default;
    };

    struct Move {
        Gauge gauge;
        double before;
    };

    class Reader;

    Controller::Number &numberOf(Gauge gauge)
    {
        return controllers[gauge.who].numbers[gauge.attribute];
    }
    double reckon(Gauge gauge, std::vector<Reckoning> *lines) const;
    double amountOf(const Holding &holding) const;
    void markStale(Gauge gauge);
    void settle();
    void announce(Id effect = none, Id source = none);
    void write(Gauge gauge, Operation operation, double amount, Written at);
    void clampWritten(Id who);
    bool dependsOn(Gauge gauge, Gauge other) const;
    void hold(Id instance, const Modifier &modifier);
    void release(Id instance, Gauge gauge);

    Result<double> valueOf(const expr::Program &formula, const Application &application, double x,
                           Random &random) const;
    Result<double> valueOf(const Magnitude &magnitude, const Application &application,
                           Random &random) const;
    std::optional<double> take(const Magnitude &magnitude, const Application &application);

    bool canChange(Id who, const Modifier &modifier);
    void execute(const Application &application);
    void runCalculator(const Effect::Execution &execution, const Application &application);
    std::optional<Time> durationOf(const Application &application);
    void capture(Application &application) const;
    Id firstInstance(Id who, Id effect) const;
    Id enlist(Application application, Time duration);
    void start(Id instance, Time left);
    void executeOnApplication(Id instance);
    void renew(Id instance, Time duration);
    void withdraw(Id instance);
    void countCues(const Instance &instance, int count);
    void fire(const Timer &timer);
    void restoreEffect(Id who, Written entry);
    Value savedEffects(Id who) const;

    Refusal shortfallOf(Id who, const Granted &grant) const;
    void applyNamed(Id effect, Written name, const Run &run, Id target);
    Run *runCalled(std::uint64_t serial);
    Time wakeOf(const Run &run) const;
    void beginTask(Run run, const Task &task);
    bool hasFinished(Run &run, const Task &task);
    bool proceed(std::uint64_t serial);
    void end(std::uint64_t serial, Happening::Kind how);
    void cancelAll(const std::function<bool(const Run &)> &isWanted);
    void resume();
    void buryFallen();

    const Model *m_model;
    Random m_random;
    Time m_now = 0;
    std::uint64_t m_serial = 0;
    std::uint64_t m_applications = 0;
    std::vector<Instance> m_instances;
    Ids m_freeInstances;
    std::priority_queue<Timer, std::vector<Timer>, std::greater<>> m_timers;
    std::vector<Run> m_runs;
    std::set<std::pair<const Entry *, std::size_t>> m_reported;

    // Empty between one change and the next.
    std::vector<Gauge> m_stale;
    std::vector<Move> m_moves;
    Ids m_written;
    Ids m_fallen;
};

/// The word for a test, as in playtests: `cooldown`. Empty where none failed.
std::string_view nameOf(Refusal::Test test);

} // namespace lw::abilities
