#pragma once

#include "abilities/model/Basics.h"

namespace lw::abilities {

using Vector = std::array<double, 3>;

inline double lengthOf(const Vector &v) { return std::hypot(v[0], v[1], v[2]); }

/// One spelling for the names of one key, such as `Key.LeftCtrl` and `Key.LeftControl`.
std::string usualNameOf(std::string_view input);

/// Whether an input is an axis, as far as its name tells.
bool isAxis(std::string_view input);

/// The device that an input's name begins with. Empty if it is none.
std::string_view deviceOf(std::string_view input);

/// "Q" for `Key.Q`, and "Left click" for `Mouse.LeftButton`.
std::string captionOf(std::string_view input);

/// The inputs that most devices have.
Names commonInputs();

struct InputAction : Named {
    enum class Trigger : std::uint8_t { OnPressed, OnReleased, WhileHeld, OnTap, OnDoubleTap };

    std::size_t axes = 0; ///< 0 for one that is on or off.
    Trigger trigger = Trigger::OnPressed;
    Time longestTap = 0;
    Time longestGap = 0;
    bool consumes = true;
};

struct ActionSet : Named {
    Ids actions;
    int priority = 0;
    Ids required;
    Ids blocked;
    bool isExclusive = false;
    Time bufferWindow = 0; ///< 0 without a buffer.
    std::size_t bufferSize = 0;
};

struct InputModifier : Named {
    Id standIn = none; ///< For a custom one.
};

/// A value after one input modifier. A custom modifier passes it through.
Vector shaped(Vector value, NodeRef modifier);

/// The parameters that a type of input modifier reads.
std::vector<std::string_view> parametersOf(std::string_view type);

struct Binding {
    enum class Form : std::uint8_t { Simple, Chord, Bundle, Composite };

    Written at;
    std::string_view platform = {}; ///< Empty for all.
    Id set = none;
    Id action = none;
    Form form = Form::Simple;
    Ids inputs = {}; ///< Of a composite: right, left, up, down, forward and backward, or none.
    Ids modifiers = {};
    Ids required = {};
    int priority = 0;
    Time hold = 0;

    bool isFor(std::string_view wanted) const { return platform.empty() || platform == wanted; }
};

inline constexpr std::array<std::string_view, 6> directionNames{"Right", "Left",    "Up",
                                                                "Down",  "Forward", "Backward"};

} // namespace lw::abilities
