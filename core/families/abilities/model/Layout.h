#pragma once

#include "abilities/model/Model.h"

namespace lw::abilities {

/// The attributes of one controller, and how they bound each other.
struct Layout {
    struct Entry {
        const Definition *definition = nullptr; ///< Null for an attribute that it lacks.
        Limit least{-INFINITY}; ///< Neither names an attribute that it lacks, or closes a circle.
        Limit most{INFINITY};
        Ids bounded = {};     ///< The attributes that this one bounds.
        std::size_t rank = 0; ///< Higher than that of each of its bounds.
    };

    /// Of several definitions of one name, the first counts.
    Layout(const Model &model, const Ids &definitions);

    bool has(Id attribute) const
    {
        return attribute < entries.size() && entries[attribute].definition;
    }

    std::vector<Entry> entries; ///< By attribute.
    Ids attributes;             ///< In the order in which they are defined.
    std::vector<Ids> circles;
};

/// The definitions that a controller has by its sets, and by attributes that stand alone.
Ids definitionsOf(NodeRef controller, const Model &model);

/// Every definition, with those of `set` and of the sets that it needs first.
Ids allDefinitions(const Model &model, Id set = none);

/// "Health → MaxHealth → Health"
template<typename Thing>
std::string circleOf(const Ids &circle, const Table<Thing> &table)
{
    std::string text;
    for (const Id id : circle)
        text += table[id].name + " → ";
    return text + table[circle.front()].name;
}

} // namespace lw::abilities
