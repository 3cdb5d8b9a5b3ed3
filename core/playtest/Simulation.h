#pragma once

#include "document/Value.h"

#include <memory>

namespace lw {

inline constexpr std::uint64_t ticksPerSecond = 60;

/// Where in the content something is written.
struct Origin {
    std::string file;
    std::size_t line = 0;
    Path path;
};

/// Something that the player does. In a playtest it is written `verb: arguments`.
struct Action {
    std::string verb;
    Value arguments = {};
    std::string label = {};
    std::size_t index = 0;     ///< Among the actions on offer, since two may share a label.
    bool isFormality = false;  ///< It decides nothing, like going on to the next line.
    bool isDefault = false;    ///< A playtest takes it when its next step is for a later moment.
    std::uint32_t weight = 1;  ///< How often a random player takes it. 0 is never.
    std::string shortcut = {}; ///< What may be typed for it in a terminal.

    bool operator==(const Action &) const = default;
};

/// Something that happened.
struct Event {
    std::uint64_t tick = 0; ///< Of game time.
    std::string kind;
    Value details = Value::map();
    std::optional<Origin> origin = {};
};

using Events = std::vector<Event>;

Event problemEvent(std::uint64_t tick, std::string message, std::optional<Origin> origin = {});

/// A value as a number, where it spells one.
inline double numberOf(const Value &value, double fallback = 0)
{
    return toNumber<double>(value.text()).value_or(fallback);
}

enum class Outcome : std::uint8_t { Playing, Cleared, Over };

/// One named value of a state, for people to read.
struct StateEntry {
    std::string group;
    std::string name;
    std::string value;
    std::string key = {};  ///< What the action `set` calls it, if it can be changed.
    bool isDetail = false; ///< Of the last entry that is none.

    bool operator==(const StateEntry &) const = default;
};

/// A game in progress. It does no input or output and reads no clock, so the same content, seed and
/// actions always give the same events. Reading it never changes it.
class Simulation {
public:
    virtual ~Simulation() = default;

    /// A game that goes on from here by itself.
    virtual std::unique_ptr<Simulation> clone() const = 0;

    /// Runs up to the first moment at which the player is needed.
    virtual void begin(Events &events) = 0;

    /// The actions on offer. actionFor() may know more.
    virtual std::vector<Action> actions() const = 0;

    /// The action that a step of a playtest means now, or why it means none. This one finds it
    /// among actions(): by its arguments, else by its label, else by a part of its label.
    virtual Result<Action> actionFor(std::string_view verb, const Value &arguments) const;

    /// `action` comes from actions() or actionFor(), in this state.
    virtual void apply(const Action &action, Events &events) = 0;

    /// Lets game time pass.
    virtual void advance(std::uint64_t milliseconds, Events &events) = 0;

    /// Assumes an outcome, such as `battle: win`, in place of the next roll of that name.
    virtual Result<> force(std::string_view roll, const Value &outcome, Events &events);

    virtual std::uint64_t tick() const = 0;
    virtual Outcome outcome() const = 0;
    virtual std::vector<StateEntry> state() const = 0;

    /// What `set` could add to the state, each with a value to give it.
    virtual std::vector<StateEntry> additions() const { return {}; }

    /// What a player keeps from one game to the next, such as saves and settings.
    virtual Value keepsakes() const { return {}; }

    /// What is on screen, as the properties of the family's QML screen.
    virtual Value screen() const = 0;

    /// What a terminal shows above the actions, such as a map.
    virtual std::string sketch() const { return {}; }

    /// Where what is on screen is written.
    virtual std::optional<Origin> origin() const = 0;

    /// The value of an expression in the present state, as text.
    virtual Result<std::string> evaluate(std::string_view expression) const = 0;

    /// An event as a line for people, or nothing if it is not worth one.
    virtual std::string describe(const Event &event) const = 0;
};

} // namespace lw
