#include "forage/sim/Character.h"

namespace lw::forage {

Number Character::count(std::size_t item) const
{
    const auto found = bag.find(item);
    return found == bag.end() ? 0 : found->second;
}

void Character::add(std::size_t item, Number units)
{
    const Number now = bag[item] = std::clamp<Number>(count(item) + units, 0, 1'000'000);
    while (std::ranges::count(worn, item) > now)
        worn.erase(std::ranges::find(worn, item));
    if (now == 0)
        bag.erase(item);
}

Number Character::healthCap() const
{
    return m_world->params.healthCap + m_world->params.perStamina * stamina;
}

Number Character::reach() const
{
    return 2 + m_world->params.perSenses * senses + (hasSecondHint ? 2 : 0);
}

NodeRef Character::wornBag() const
{
    for (const std::size_t item : worn) {
        if (const NodeRef wear = m_world->items[item]["wear"];
            wear["slot"].text() == "back" && !wear["look"].isTrue())
            return wear;
    }
    return {};
}

Number Character::load() const
{
    Number total = 0;
    for (const auto &[item, units] : bag)
        total += units * std::min<Number>(wholeOf(m_world->items[item]["weight"]), 1000);
    return total;
}

Number Character::loadLimit() const
{
    return std::min<Number>(m_world->params.baseLoad + m_world->params.perMight * might +
                                wholeOf(wornBag()["load_bonus"]),
                            1'000'000'000);
}

Number Character::capacity() const
{
    return wholeOf(wornBag()["places"], m_world->params.barePlaces);
}

Number Character::places() const
{
    const Number stack = m_world->params.stack;
    Number freeTools =
        stack > 0
            ? 2 - std::ranges::count_if(worn,
                                        [this](std::size_t item) {
                                            return m_world->items[item].record->value.has("tool");
                                        })
            : 0;
    Number taken = 0;
    for (const auto &[item, units] : bag) {
        const Number loose = units - std::ranges::count(worn, item);
        const Number riding =
            m_world->items[item]["tool"] ? std::clamp<Number>(freeTools, 0, loose) : 0;
        freeTools -= riding;
        taken += dividedUp(loose - riding, std::max<Number>(stack, 1));
    }
    return taken;
}

std::size_t Character::pace() const
{
    return load() * 1000 <= loadLimit() * m_world->params.lightLoad ? 0
           : load() <= loadLimit()                                  ? 1
                                                                    : 2;
}

std::string Character::overload() const
{
    if (places() > capacity())
        return "There is no place in the bag for it.";
    return load() > loadLimit() * m_world->params.greatestLoad / 1000
               ? "It would be too heavy to carry."
               : "";
}

Number Character::effect(std::string_view name) const
{
    std::map<std::string_view, Number> bySet;
    for (const std::size_t item : worn) {
        const NodeRef wear = m_world->items[item]["wear"];
        for (const NodeRef each : wear["look"].isTrue() ? NodeRef() : wear["effects"])
            bySet[wear["set"].text()] += each["effect"].text() == name ? wholeOf(each["value"]) : 0;
    }
    Number total = 0;
    for (const auto &[set, amount] : bySet) {
        const auto isMissing = [&](const Item &piece) {
            return piece["wear"]["set"].text() == set && !piece["wear"]["look"].isTrue() &&
                   !contains(worn, static_cast<std::size_t>(&piece - m_world->items.data()));
        };
        total += amount + (set.empty() || std::ranges::any_of(m_world->items, isMissing)
                               ? 0
                               : amount * m_world->params.setBonus / 100);
    }
    return total;
}

std::size_t Character::toolOf(std::string_view kind) const
{
    const auto rankOf = [this](std::size_t item) {
        return std::pair(-wholeOf(m_world->items[item]["tool"]["tier"]),
                         std::string_view(m_world->items[item].record->id));
    };
    std::size_t best = none;
    for (const std::size_t item : bag | std::views::keys) {
        if (!kind.empty() && m_world->items[item]["tool"]["kind"].text() == kind &&
            (best == none || rankOf(item) < rankOf(best)))
            best = item;
    }
    return best;
}

bool Character::use(std::size_t tool)
{
    const Number uses = wholeOf(m_world->items[tool]["tool"]["uses"]);
    if (uses == 0 || ++spentUses[tool] < uses)
        return false;
    spentUses.erase(tool);
    add(tool, -1);
    return true;
}

Number Character::durationOf(Number work, std::size_t tool, std::string_view speedEffect) const
{
    const Params &params = m_world->params;
    const Number toolTier = tool == none ? 1 : wholeOf(m_world->items[tool]["tool"]["tier"], 1);
    const Number speed =
        std::max<Number>(std::min(1000 + 150 * (toolTier - 1) + 10 * effect(speedEffect),
                                  Params::at(params.powerCaps, level)),
                         1000);
    const Number duration = std::max(params.shortestWork, dividedUp(work * 1000, speed));
    return static_cast<double>(health) * 100 <=
                   static_cast<double>(healthCap()) * static_cast<double>(params.lowHealth)
               ? dividedUp(3 * duration, 2)
               : duration;
}

void Character::wear(std::size_t item)
{
    const NodeRef wanted = m_world->items[item]["wear"];
    const std::string_view slot = wanted["slot"].text();
    const auto isInTheWay = [&](std::size_t other) {
        const NodeRef wear = m_world->items[other]["wear"];
        const std::string_view its = wear["slot"].text();
        return wear["look"].isTrue() == wanted["look"].isTrue() &&
               (its == slot || (its == "outfit" && isOneOf(slot, {"top", "legs"})) ||
                (slot == "outfit" && isOneOf(its, {"top", "legs"})));
    };
    while (std::ranges::count_if(worn, isInTheWay) > (slot == "jewelry" ? 1 : 0))
        worn.erase(std::ranges::find_if(worn, isInTheWay));
    worn.push_back(item);
}

} // namespace lw::forage
