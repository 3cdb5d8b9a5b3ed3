#pragma once

#include "kit/model/Merger.h"

#include <variant>

namespace lw::kit {

inline constexpr std::size_t none = SIZE_MAX;

inline constexpr auto leverNames = std::to_array<std::string_view>(
    {"scoring", "doubles", "consistency", "bounce", "stamina", "grip", "eyesight", "composure",
     "training", "practice", "insight", "travel", "protect", "followers"});
inline constexpr auto fieldNames = std::to_array<std::string_view>(
    {"weight", "grip", "length", "profile", "shape", "material", "texture", "system", "spin",
     "integrated", "finish", "brand", "item", "tier"});
inline constexpr auto balanceNames =
    std::to_array<std::string_view>({"balanced", "noseHeavy", "tailHeavy", "unstable", "none"});
inline constexpr auto opNames =
    std::to_array<std::string_view>({"eq", "in", "ne", "notIn", "gte", "lte", "gt", "lt"});
inline constexpr auto kindNames = std::to_array<std::string_view>({"block", "clash", "synergy"});

/// A name's position in one of those lists, or else the list's size.
constexpr std::size_t placeIn(std::span<const std::string_view> names, std::string_view name)
{
    return static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
}

inline constexpr std::size_t brandField = placeIn(fieldNames, "brand");
inline constexpr std::size_t itemField = placeIn(fieldNames, "item");

enum class Balance : std::uint8_t { Balanced, NoseHeavy, TailHeavy, Unstable, None };

using Effects = std::array<double, leverNames.size()>;

/// The levers that are numbers in their ranges.
Effects effectsOf(NodeRef effects);

/// A field's value. Values of two types are never equal.
using Scalar = std::variant<std::monostate, bool, double, std::string>;

/// The members of a list, or else the value itself.
inline std::vector<NodeRef> membersOf(NodeRef value)
{
    return value.isList() ? std::vector(value.begin(), value.end()) : std::vector{value};
}

Scalar scalarOf(const Value &value);
Value toValue(const Scalar &scalar);

/// An item, or what stands in for one.
struct Piece {
    std::string name;
    std::size_t slot;
    std::array<Scalar, fieldNames.size()> fields = {};
    Effects effects = {};
    double tilt = 0;
    double stability = 0;
    const Merged *record = nullptr;

    const Scalar &brand() const { return fields[brandField]; }
    bool hasBrand() const { return brand().index() != 0; }
};

struct Condition {
    enum class Shape : std::uint8_t { Field, Equipped, SameBrand, Balanced, Sponsored, Signature };
    enum class Op : std::uint8_t { Eq, In, Ne, NotIn, Gte, Lte, Gt, Lt };

    /// `written` fits a shape. `slotCalled` gives the position of a slot.
    Condition(NodeRef written, const std::function<std::size_t(std::string_view)> &slotCalled);

    /// Whether a value of its field passes.
    bool admits(const Scalar &value) const;

    bool needsItsSlots() const { return shape != Shape::Equipped || isEquipped; }
    bool orders() const { return op >= Op::Gte; }

    /// The keys that its shape reads.
    std::span<const std::string_view> keys() const;

    Shape shape;
    std::vector<std::size_t> slots;
    std::size_t field = 0;
    Op op = Op::Eq;
    std::vector<Scalar> values; ///< Sorted, each once. An ordering has its number, or nothing.
    bool isEquipped = false;
    Balance balance = Balance::None;
    NodeRef written;
};

struct Rule {
    enum class Kind : std::uint8_t { Block, Clash, Synergy };

    const Merged *record;
    Kind kind;
    std::vector<Condition> when;
    Effects effects;

    std::string_view name() const { return record->value["name"].text(); }
    std::string_view kindName() const { return kindNames.at(std::to_underlying(kind)); }
    bool isBlock() const { return kind == Kind::Block; }
    Written conditionAt(std::size_t index) const
    {
        return {record->where("when").file, record->where("when").value.at(index)};
    }
};

} // namespace lw::kit
