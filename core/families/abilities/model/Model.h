#pragma once

// A pack, compiled: every name is resolved to an Id. A name that the pack lacks is `none`, and
// whatever needs it is left out of play.

#include "abilities/model/Entities.h"
#include "abilities/model/Inputs.h"
#include "expr/Program.h"
#include "project/Index.h"

namespace lw::abilities {

struct TagUse {
    enum class Role : std::uint8_t { Grants, Needs, Blocks, Labels, Matches, Cues, Other };

    Role role;
    Written at;
    std::string_view by; ///< The name of the entity.
};

/// Its `at` is its declaration, if it has one.
struct Tag : Named {
    Id parent = none;
    bool isKnown = false;   ///< It is declared, or one under it is.
    bool isGranted = false; ///< Something grants it, or one under it.
    std::vector<TagUse> uses = {};
};

struct Limit {
    double number;
    Id attribute = none;
};

/// An attribute as one set defines it.
struct Definition : Named {
    enum class Category : std::uint8_t { Statistic, Resource, Meta };

    Id attribute = none;
    Id set = none;
    double start = 0;
    Limit least{-INFINITY};
    Limit most{INFINITY};
    Category category = Category::Statistic;
};

/// A name that sets define and effects use.
struct Attribute : Named {
    Id definition = none; ///< The first.
};

struct AttributeSet : Named {
    Ids definitions;
    Ids dependencies;
};

/// What `lorewright.yaml` puts in the place of the game's code.
struct StandIn : Named {
    struct Formula {
        Id attribute; ///< That an execution adds to. None where the result is one number.
        expr::Program program;
    };

    std::vector<Formula> formulas;
    Ids captured;      ///< The attributes that it reads as they were when the effect was applied.
    std::string fault; ///< Why it cannot run.

    bool isOneFormula() const
    {
        return fault.empty() && !formulas.empty() && formulas.front().attribute == none;
    }
};

struct Magnitude {
    enum class Type : std::uint8_t {
        ScalableFloat,
        AttributeBased,
        CustomCalculation,
        SetByCaller
    };

    Written at = {};
    Type type = Type::ScalableFloat;
    bool isConstant = false;
    bool readsTarget = false;
    double value = 0;
    Id attribute = none; ///< That backs it, or at which its curve is read.
    double coefficient = 1;
    double before = 0;
    double after = 0;
    Id standIn = none;

    /// The field that names the game's code, where it has any.
    std::string_view codeKey() const
    {
        return type == Type::ScalableFloat ? "Curve"
               : type == Type::SetByCaller ? "DataTag"
                                           : "CalculatorClass";
    }

    double of(double backing) const { return (backing + before) * coefficient + after; }
};

enum class Operation : std::uint8_t { Add, AddPost, Multiply, Override };

struct Modifier {
    Written at;
    Id attribute;
    Operation operation;
    Id channel;
    Magnitude magnitude;
};

struct Grant {
    Written at;
    Id ability;
    Id action;
    int level;
    bool goesWithEffect;
};

struct Effect : Named {
    enum class Lasting : std::uint8_t { Instant, HasDuration, Infinite };
    enum class Stacking : std::uint8_t { Parallel, Sequence, Merge };

    struct Execution {
        Written at;
        Id standIn;
    };

    Lasting lasting = Lasting::Instant;
    Stacking stacking = Stacking::Parallel;
    Magnitude duration;
    bool isPeriodic = false;
    Time period = 0; ///< 0 where it is too short to play.
    bool executesAtOnce = false;
    int priority = 0;
    std::vector<Modifier> modifiers;
    std::vector<Execution> executions;
    std::vector<Grant> abilities;
    Ids granted;
    Ids required;
    Ids cues;
    Ids captured;

    /// Whether a modifier acts on the current value while the effect lasts, and not on the base.
    bool holds(const Modifier &modifier) const
    {
        return lasting != Lasting::Instant &&
               (!isPeriodic || modifier.operation == Operation::Multiply);
    }
};

inline constexpr Time shortestPeriod = second / 1000;

struct Task {
    enum class Type : std::uint8_t {
        Unknown,
        Shown, ///< Only the game's pictures would change.
        Delay,
        Event,
        InputRelease,
        InputPress,
        TagAdded,
        TagRemoved,
        TagChanged,
        ApplyToOwner,
        ApplyToTarget,
        ApplyInRadius,
        RemoveFromOwner,
    };

    Written at;
    Type type = Type::Unknown;
    Time delay = 0;
    Time interval = 0;
    int priority = 0;
    Id tag = none; ///< The event, the tag that it waits on, or the one that it spares.
    Id effect = none;
    Id action = none;
    double radius = 0;

    bool waitsOnTag() const { return type >= Type::TagAdded && type <= Type::TagChanged; }
};

/// The types of task that can be played.
Names taskTypes();

struct Ability : Named {
    Ids labels;
    Ids required;
    Ids blocked;
    Ids owned;
    Ids blocks;
    Ids cancels;
    Id cost = none;
    Id cooldown = none;
    std::vector<Task> tasks;
};

class Model {
public:
    struct Document {
        std::optional<Entity> entity;
        Written at;
    };

    explicit Model(std::shared_ptr<const Index> source);

    NodeRef settings() const { return index->settings(); }

    /// Whether `tag` is `query`, or lies under it.
    bool matches(Id tag, Id query) const;

    /// The first of `queries` that one of `tags` matches.
    Id firstMatched(const Ids &tags, const Ids &queries) const;

    /// Null for a name that nothing defines.
    const Definition *definitionOf(Id attribute) const;

    Grant grantOf(Written at) const;

    /// The platforms that have mappings of their own.
    Names platforms() const;

    std::shared_ptr<const Index> index;
    std::vector<Document> documents;
    Table<Tag> tags;
    Table<Attribute> attributes;
    Table<Definition> definitions;
    Table<AttributeSet> sets;
    Table<Named> channels;
    Table<StandIn> standIns; ///< Named `calculators/NAME`, `curves/NAME` or `set_by_caller/NAME`.
    Table<Effect> effects;
    Table<Ability> abilities;
    Table<Named> controllers;
    Table<InputAction> actions;
    Table<ActionSet> actionSets;
    Table<InputModifier> inputModifiers;
    Table<Named> inputs;
    std::vector<Binding> bindings;
    Id health = none;
};

} // namespace lw::abilities
