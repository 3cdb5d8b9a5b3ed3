#pragma once

#include "document/Value.h"

#include <memory>

namespace lw {

/// Where in the content something is written.
struct Origin {
    std::string file;
    std::size_t line = 0;
    Path path;
};

/// Something that the player does.
struct Action {
    std::string verb;
    std::string label;
    std::size_t index = 0;    ///< Among the actions on offer, since two may share a label.
    bool isFormality = false; ///< It decides nothing, like going on to the next line.

    bool operator==(const Action &) const = default;
};

/// Something that happened.
struct Event {
    std::uint64_t tick = 0; ///< Sixtieths of a second of game time.
    std::string kind;
    Value details = Value::map();
    std::optional<Origin> origin = {};
};

using Events = std::vector<Event>;

enum class Outcome : std::uint8_t { Playing, Cleared, Over };

/// One named value of a state, for people to read.
struct StateEntry {
    std::string group;
    std::string name;
    std::string value;

    bool operator==(const StateEntry &) const = default;
};

/// A game in progress. It does no input or output and reads no clock, so the same content, seed and
/// actions always give the same events. Reading it never changes it.
class Simulation {
public:
    virtual ~Simulation() = default;

    /// Runs up to the first moment at which the player is needed.
    virtual void begin(Events &events) = 0;

    virtual std::vector<Action> actions() const = 0;

    /// `action` is one of actions().
    virtual void apply(const Action &action, Events &events) = 0;

    virtual std::uint64_t tick() const = 0;
    virtual Outcome outcome() const = 0;
    virtual std::vector<StateEntry> state() const = 0;

    /// What is on screen, as the properties of the family's QML screen.
    virtual Value screen() const = 0;

    /// Where what is on screen is written.
    virtual std::optional<Origin> origin() const = 0;

    /// The value of an expression in the present state, as text.
    virtual Result<std::string> evaluate(std::string_view expression) const = 0;

    /// An event as a line for people, or nothing if it is not worth one.
    virtual std::string describe(const Event &event) const = 0;
};

} // namespace lw
