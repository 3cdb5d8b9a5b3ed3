#include "terrain/model/Sentence.h"

#include "base/Listing.h"

namespace lw::terrain {
namespace {

std::string inWords(const Deed &deed)
{
    if (deed.kind == "status")
        return fmt::format("gives {} for {}", deed.status, countOf(deed.turns, "turn"));
    if (deed.kind == "damage")
        return fmt::format("deals {} damage", deed.amount);
    if (deed.kind == "field")
        return fmt::format("lays {} for {}", deed.sort->name, countOf(deed.turns, "turn"));
    if (deed.kind == "destroy")
        return "destroys it";
    return fmt::format("{} it into {}",
                       deed.kind == "forceDoor" ? "forces" : fmt::format("{}s", deed.operation),
                       deed.sort->name);
}

std::string ofInteract(const Component &interact, const Model &model)
{
    const std::string_view from = interact.isAdjacent ? "from the next cell" : "from its own cell";
    const Deed *only = interact.deeds.size() == 1 ? &interact.deeds.front() : nullptr;
    if (only && only->kind == "operateDoor")
        return fmt::format("{}s {} into {}", only->operation, from, only->sort->name);
    if (only && only->kind == "forceDoor")
        return fmt::format("is forced {} into {}, in {}", from, only->sort->name,
                           countOf(model.doors.attempts, "attempt"));
    return fmt::format("using it {} {}", from, deedsInWords(interact.deeds));
}

std::string ofTrigger(const Component &component, const Sort &sort)
{
    if (sort.layer == Layer::Creature ||
        (sort.layer == Layer::Device && sort.triggered() != component.name))
        return fmt::format("nothing sets off its “{}”", component.title);
    return fmt::format("{} {}",
                       component.name == "onEnter"  ? "stepping in"
                       : sort.trigger == "adjacent" ? "ending a round on or next to it"
                                                    : "ending a round here",
                       deedsInWords(component.deeds));
}

std::string inWords(const Component &component, const Sort &sort, const Model &model)
{
    const std::string_view name = component.name;
    if (name == "dampensSound")
        return fmt::format("dampens sound by {}", component.amount);
    if (name == "slowsMovement")
        return fmt::format("a step in takes {}", countOf(component.amount, "turn"));
    if (name == "onEnter" || name == "onStay")
        return ofTrigger(component, sort);
    if (name == "interact")
        return ofInteract(component, model);
    if (name == "consumedOnTrigger")
        return "is gone once set off";
    if (name == "regenerates" && sort.layer == Layer::Terrain)
        return fmt::format("grows back {} after it is destroyed", countOf(component.turns, "turn"));
    if (name == "regenerates" && sort.layer == Layer::Creature)
        return fmt::format("heals {} a round", component.amount);
    if (name == "flammable")
        return "is flammable";
    return component.title.empty() ? fmt::format("has “{}”, which only the game knows", name) : "";
}

/// What follows from a record's own fields.
Names ofFields(const Sort &sort, const Model &model)
{
    Names parts;
    if (sort.layer == Layer::Field && (sort.power > 0 || !sort.elements.empty()))
        parts.push_back(
            fmt::format("each round it touches its cell{}{}",
                        sort.elements.empty() ? "" : " with " + listed(sort.elements, "and"),
                        sort.power > 0 ? fmt::format(" for {} damage", sort.power) : ""));
    if (sort.charges != endless)
        parts.push_back("has " + countOf(sort.charges, "charge"));
    if (sort.turns != endless)
        parts.push_back("lasts " + countOf(sort.turns, "turn"));
    Names grounds = sort.allowedTerrain.value_or(Names());
    for (std::string &ground : grounds) {
        if (const Sort *terrain = model.find(Layer::Terrain, ground))
            ground = terrain->name;
    }
    if (sort.allowedTerrain)
        parts.push_back(grounds.empty() ? "cannot be placed anywhere"
                                        : "is placed only on " + listed(grounds, "or"));
    return parts;
}

} // namespace

std::string countOf(std::int64_t count, std::string_view noun)
{
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string deedsInWords(const std::vector<Deed> &deeds)
{
    Names words;
    for (const Deed &deed : deeds)
        words.push_back(inWords(deed));
    return words.empty() ? "does nothing" : listed(words, "and");
}

std::string sentenceOf(const Sort &sort, const Model &model)
{
    Names parts;
    if (sort.layer == Layer::Creature)
        parts.push_back(fmt::format("has {} hp, hits for {} and sees {}", sort.hp, sort.attack,
                                    countOf(sort.sight, "cell")));
    if (const bool hides = sort.has("blocksSight"); sort.blocksMovement())
        parts.emplace_back(hides ? "blocks walking and sight" : "blocks walking, but not sight");
    else if (hides)
        parts.emplace_back("blocks sight, but not walking");
    else if (sort.layer == Layer::Terrain)
        parts.emplace_back("can be walked on and seen through");
    for (const Component &component : sort.components)
        parts.push_back(inWords(component, sort, model));
    std::ranges::move(ofFields(sort, model), std::back_inserter(parts));

    std::string sentence;
    for (const std::string &part : parts) {
        if (!part.empty())
            sentence += fmt::format("{}{}.", sentence.empty() ? "" : " ", capitalised(part));
    }
    return sentence.empty() ? "Does nothing yet." : sentence;
}

std::string sentenceOf(const Interaction &interaction)
{
    return fmt::format("A spell of {} that touches something with “{}” {}.", interaction.element,
                       interaction.component, deedsInWords(interaction.deeds));
}

} // namespace lw::terrain
