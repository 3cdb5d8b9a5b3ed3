#include "abilities/model/Layout.h"

#include "base/Cycles.h"

namespace lw::abilities {

Layout::Layout(const Model &model, const Ids &definitions) : entries(model.attributes.size())
{
    for (const Id id : definitions) {
        const Definition &definition = model.definitions[id];
        if (!has(definition.attribute)) {
            entries[definition.attribute] = {&definition, definition.least, definition.most};
            attributes.push_back(definition.attribute);
        }
    }
    const auto limitsOf = [this](Id attribute) {
        return std::array{&entries[attribute].least, &entries[attribute].most};
    };
    const auto boundsOf = [&](Id attribute) {
        Ids bounds;
        for (const Limit *limit : limitsOf(attribute)) {
            if (has(limit->attribute) && !contains(bounds, limit->attribute))
                bounds.push_back(limit->attribute);
        }
        return bounds;
    };
    circles = findCycles(entries.size(), boundsOf);
    for (const Ids &circle : circles) {
        for (Limit *limit : limitsOf(circle.back()))
            limit->attribute = limit->attribute == circle.front() ? none : limit->attribute;
    }
    Ids unranked(entries.size());
    Ids ranked;
    for (const Id attribute : attributes) {
        for (Limit *limit : limitsOf(attribute))
            limit->attribute = has(limit->attribute) ? limit->attribute : none;
        for (const Id bound : boundsOf(attribute)) {
            entries[bound].bounded.push_back(attribute);
            ++unranked[attribute];
        }
        if (unranked[attribute] == 0)
            ranked.push_back(attribute);
    }
    for (std::size_t rank = 0; rank < ranked.size(); ++rank) {
        entries[ranked[rank]].rank = rank;
        for (const Id next : entries[ranked[rank]].bounded) {
            if (--unranked[next] == 0)
                ranked.push_back(next);
        }
    }
}

Ids definitionsOf(NodeRef controller, const Model &model)
{
    Ids definitions;
    const auto addIfAlone = [&](NodeRef entry) {
        const Id id = model.definitions.find(entry["Name"].text());
        if (id != none && model.definitions[id].set == none)
            definitions.push_back(id);
    };
    for (const NodeRef entry : controller["AttributeSets"]) {
        if (const Id set = model.sets.find(entry["Name"].text()); set != none)
            std::ranges::copy(model.sets[set].definitions, std::back_inserter(definitions));
    }
    for (const NodeRef entry : controller["AttributeSets"])
        std::ranges::for_each(entry["Attributes"], addIfAlone);
    return definitions;
}

Ids allDefinitions(const Model &model, Id set)
{
    Ids definitions;
    if (set != none) {
        definitions = model.sets[set].definitions;
        for (const Id needed : model.sets[set].dependencies)
            std::ranges::copy(model.sets[needed].definitions, std::back_inserter(definitions));
    }
    for (Id id = 0; id < model.definitions.size(); ++id)
        definitions.push_back(id);
    return definitions;
}

} // namespace lw::abilities
