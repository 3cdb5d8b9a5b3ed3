#include "base/Listing.h"
#include "terrain/model/Sentence.h"
#include "terrain/sim/Round.h"

namespace lw::terrain {
namespace {

/// How often in a row the pulse of a field may lay a field.
constexpr int longestLineage = 20;

Lineage extended(Lineage lineage, const Record *field, const Record *interaction)
{
    ++lineage.length;
    for (const Record *cause : {field, interaction}) {
        if (!contains(lineage.causes, cause))
            lineage.causes.push_back(cause);
    }
    return lineage;
}

} // namespace

void Round::tell(std::string_view kind, const Cause &cause, NodeRef part, std::string_view what)
{
    tell(kind, cause.owner.at, {cause.record, part},
         fmt::format("{} ({}): {}.", cause.owner.sort->name, cause.title, what))
        .details.set("by", cause.title);
}

void Round::use(const Occupant &owner)
{
    const Component &interact = *owner.sort->find("interact");
    if (interact.deed("operateDoor"))
        makeNoise(DoorLoudness);
    if (interact.deed("forceDoor"))
        makeNoise(m_game.model->doors.noise);
    run(interact.deeds, {owner, 0, owner.sort->record, std::string(interact.title)});
}

void Round::trigger(const Occupant &owner, std::string_view component,
                    std::span<const std::size_t> targets)
{
    const Component *triggered = owner.sort->find(component);
    if (!triggered || !m_level.isThere(owner))
        return;
    const auto causeBy = [&](std::string_view title, std::optional<std::size_t> target = {}) {
        return Cause{owner, target, owner.sort->record, std::string(title)};
    };
    for (const std::size_t target : targets)
        run(triggered->deeds, causeBy(triggered->title, target));
    if (const Component *consumed = owner.sort->find("consumedOnTrigger"))
        destroy(causeBy(consumed->title), consumed->written);
    if (Thing *thing = m_level.thing(owner);
        thing && thing->charges != endless && --thing->charges == 0)
        destroy(causeBy("Last charge"), owner.sort->record->value["charges"]);
}

void Round::touch(Square cell, const Names &elements, int power, const Occupant *field)
{
    const Lineage lineage = field ? m_level.thing(*field)->lineage : Lineage();
    for (const Occupant &occupant : m_level.occupantsAt(cell)) {
        if (field && occupant.sort == field->sort)
            continue;
        // A loop that hurts the actor on whom it depends comes to an end by itself.
        const bool mayNeverEnd = field && !(occupant.isActor() && power > 0);
        for (const Interaction &interaction : m_game.model->interactions) {
            if (contains(elements, interaction.element) &&
                occupant.sort->has(interaction.component) && m_level.isThere(occupant))
                run(interaction.deeds,
                    {occupant, occupant.isActor() ? std::optional(occupant.serial) : std::nullopt,
                     interaction.record, interaction.name(),
                     mayNeverEnd ? extended(lineage, field->sort->record, interaction.record)
                                 : Lineage()});
        }
    }
    if (const auto actor = m_level.actorAt(cell); actor && power > 0)
        tell("damage", cell, {(field ? field->sort : m_level.actors[*actor].sort)->record},
             fmt::format("{}: {}.", field ? field->sort->name : "The spell", hurt(*actor, power)));
}

void Round::run(const std::vector<Deed> &deeds, const Cause &cause)
{
    for (const Deed &deed : deeds) {
        const bool hasTarget = cause.target && m_level.actors[*cause.target].hp > 0;
        if (deed.kind == "status" && hasTarget) {
            giveStatus(deed, cause);
        } else if (deed.kind == "damage" && hasTarget) {
            tell("damage", cause, deed.written, hurt(*cause.target, deed.amount));
        } else if (deed.kind == "destroy") {
            destroy(cause, deed.written);
        } else if (deed.kind == "field") {
            layField(deed, cause);
        } else if (deed.kind == "forceDoor") {
            force(deed, cause);
        } else if (deed.kind == "operateDoor") {
            m_level.setTerrain(cause.owner.at, *deed.sort);
            tell("door", cause, deed.written,
                 fmt::format("it {}s into {}", deed.operation, deed.sort->name));
        }
    }
}

void Round::giveStatus(const Deed &deed, const Cause &cause)
{
    Actor &target = m_level.actors[*cause.target];
    if (target.holds(deed.status))
        return;
    target.statuses.push_back({deed.status, deed.turns});
    tell("status", cause, deed.written,
         fmt::format("{} is {} for {}", target.sort->name, deed.status,
                     countOf(deed.turns, "turn")));
}

void Round::force(const Deed &deed, const Cause &cause)
{
    const int needed = m_game.model->doors.attempts;
    if (const int made = m_level.countAttempt(cause.owner.at); made < needed)
        return tell("forced", cause, deed.written,
                    fmt::format("it holds, after {} of {}", made, countOf(needed, "attempt")));
    m_level.setTerrain(cause.owner.at, *deed.sort);
    tell("door", cause, deed.written, fmt::format("it gives way into {}", deed.sort->name));
}

void Round::layField(const Deed &deed, const Cause &cause)
{
    if (cause.lineage.length <= longestLineage) {
        m_level.lay(*deed.sort, cause.owner.at, deed.turns).lineage = cause.lineage;
        return tell("field", cause, deed.written,
                    fmt::format("{} is laid for {}", deed.sort->name, countOf(deed.turns, "turn")));
    }
    Names names;
    for (const Record *record : cause.lineage.causes) {
        const Family &family = m_game.model->index->family();
        names.push_back(fmt::format("the {} {}", family.kind(record->kind()).noun,
                                    inQuotes(family.labelOf(*record))));
    }
    // The fields of the loop go, or their next pulses would begin it again.
    for (const Occupant &occupant : m_level.occupantsAt(cause.owner.at)) {
        if (contains(cause.lineage.causes, occupant.sort->record))
            m_level.remove(occupant);
    }
    if (m_loopsReported.insert(cause.lineage.causes).second)
        tell("problem", cause.owner.at, {cause.record, deed.written},
             fmt::format("{} have set each other off {} times in a row, with no end in sight, and "
                         "were cut short.",
                         capitalised(listed(names, "and")), longestLineage))
            .details.members()
            .front()
            .key = "message";
}

void Round::destroy(const Cause &cause, NodeRef part)
{
    const Occupant &owner = cause.owner;
    if (!m_level.isThere(owner))
        return;
    if (owner.sort->layer != Layer::Terrain) {
        m_level.remove(owner);
    } else {
        m_level.setTerrain(owner.at, *m_game.model->floor);
        if (const Component *regenerates = owner.sort->find("regenerates"))
            m_game.regrowths.push_back({owner.at, owner.sort, m_game.round + regenerates->turns});
    }
    tell("destroyed", cause, part, "it is gone");
}

} // namespace lw::terrain
