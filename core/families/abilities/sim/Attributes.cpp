// The part of World that keeps attributes and tags.

#include "abilities/sim/World.h"

namespace lw::abilities {

using What = Happening::Kind;

double World::amountOf(const Holding &holding) const
{
    const Magnitude &magnitude = holding.modifier->magnitude;
    return holding.reads == none ? holding.amount
                                 : magnitude.of(current(holding.reads, magnitude.attribute));
}

double World::reckon(Gauge gauge, std::vector<Reckoning> *lines) const
{
    using enum Reckoning::Stage;
    const Controller::Number &number = controllers[gauge.who].numbers[gauge.attribute];
    double value = number.base;
    const auto note = [&](Reckoning::Stage stage, double amount, const Holding *holding,
                          Id subject) {
        if (lines)
            lines->push_back({stage, amount, value, holding, subject});
    };
    const auto each = [&](Operation operation, const auto &act) {
        for (const Holding &holding : number.holdings) {
            if (holding.modifier->operation == operation)
                act(holding, amountOf(holding));
        }
    };
    const auto add = [&](const Holding &holding, double amount) {
        value += amount;
        note(Modifier, amount, &holding, none);
    };
    note(Base, value, nullptr, none);
    each(Operation::Add, add);
    thread_local std::vector<std::pair<Id, double>> channels;
    channels.clear();
    each(Operation::Multiply, [&](const Holding &holding, double amount) {
        const Id channel = holding.modifier->channel;
        const auto known = std::ranges::find(channels, channel, &std::pair<Id, double>::first);
        if (channel != none) {
            (known == channels.end() ? channels.emplace_back(channel, 0) : *known).second += amount;
        } else {
            value *= 1 + amount;
            note(Modifier, amount, &holding, none);
        }
    });
    for (const auto &[channel, sum] : channels) {
        value *= 1 + sum;
        note(Channel, sum, nullptr, channel);
        for (const Holding &holding :
             std::span(number.holdings).first(lines ? number.holdings.size() : 0)) {
            if (holding.modifier->operation == Operation::Multiply &&
                holding.modifier->channel == channel)
                note(Modifier, amountOf(holding), &holding, channel);
        }
    }
    each(Operation::AddPost, add);
    int highest = std::numeric_limits<int>::min();
    each(Operation::Override, [&](const Holding &holding, double amount) {
        const int priority = model().effects[m_instances[holding.instance].effect].priority;
        value = priority >= highest ? amount : value;
        highest = std::max(highest, priority);
        note(Modifier, amount, &holding, none);
    });
    const Layout::Entry &entry = controllers[gauge.who].layout->entries[gauge.attribute];
    value = std::min(value, limitOf(gauge.who, entry.most));
    note(Most, limitOf(gauge.who, entry.most), nullptr, entry.most.attribute);
    value = std::max(value, limitOf(gauge.who, entry.least));
    note(Least, limitOf(gauge.who, entry.least), nullptr, entry.least.attribute);
    return value;
}

std::vector<Reckoning> World::explain(Gauge gauge) const
{
    std::vector<Reckoning> lines;
    reckon(gauge, &lines);
    std::erase_if(lines, [](const Reckoning &line) { return std::isinf(line.amount); });
    return lines;
}

void World::markStale(Gauge gauge)
{
    Controller::Number &number = numberOf(gauge);
    if (!std::exchange(number.hasMoved, true))
        m_moves.push_back({gauge, number.current});
    if (!std::exchange(number.isStale, true))
        m_stale.push_back(gauge);
}

void World::settle()
{
    // The list grows as it is walked.
    for (std::size_t next = 0; next != m_stale.size();) {
        const Gauge gauge = m_stale[next++];
        Controller::Number &number = numberOf(gauge);
        const Layout::Entry &entry = controllers[gauge.who].layout->entries[gauge.attribute];
        number.isStale = false;
        const double value = reckon(gauge, nullptr);
        if (!std::isfinite(value))
            report(entry.definition->at,
                   fmt::format("{} has grown too large to count, and stays as it was.",
                               inQuotes(entry.definition->name)));
        if (!std::isfinite(value) || std::exchange(number.current, value) == value)
            continue;
        for (const Id bounded : entry.bounded)
            markStale({gauge.who, bounded});
        for (const auto &[follower, count] : number.followers)
            markStale(follower);
    }
    m_stale.clear();
}

void World::announce(Id effect, Id source)
{
    settle();
    for (const auto &[gauge, before] : m_moves) {
        Controller::Number &number = numberOf(gauge);
        number.hasMoved = false;
        if (observer && (number.current != before || number.base != number.announcedBase))
            tell({What::Changed, gauge.who, gauge.attribute, source, effect, before,
                  number.current});
        number.announcedBase = number.base;
        if (gauge.attribute == model().health && before > 0 && number.current <= 0)
            m_fallen.push_back(gauge.who);
    }
    m_moves.clear();
}

void World::write(Gauge gauge, Operation operation, double amount, Written at)
{
    double &base = numberOf(gauge).base;
    const double value = operation == Operation::Override   ? amount
                         : operation == Operation::Multiply ? base * (1 + amount)
                                                            : base + amount;
    if (!std::isfinite(value))
        return report(at, fmt::format("{} would grow too large to count, and stays as it is.",
                                      inQuotes(model().attributes[gauge.attribute].name)));
    base = value;
    if (!contains(m_written, gauge.attribute))
        m_written.push_back(gauge.attribute);
}

void World::clampWritten(Id who)
{
    const Layout &layout = *controllers[who].layout;
    std::ranges::sort(m_written, {}, [&](Id attribute) { return layout.entries[attribute].rank; });
    for (const Id attribute : m_written) {
        const Layout::Entry &entry = layout.entries[attribute];
        double &base = numberOf({who, attribute}).base;
        base = std::max(limitOf(who, entry.least), std::min(limitOf(who, entry.most), base));
        markStale({who, attribute});
        settle();
    }
    m_written.clear();
}

void World::setBase(Gauge gauge, double value)
{
    write(gauge, Operation::Override, value, model().attributes[gauge.attribute].at);
    clampWritten(gauge.who);
    announce();
}

bool World::dependsOn(Gauge gauge, Gauge other) const
{
    std::vector reached{other};
    const auto reach = [&reached](Gauge next) {
        if (!contains(reached, next))
            reached.push_back(next);
    };
    for (std::size_t next = 0; next != reached.size();) {
        const auto [who, attribute] = reached[next++];
        for (const Id bounded : controllers[who].layout->entries[attribute].bounded)
            reach({who, bounded});
        std::ranges::for_each(controllers[who].numbers[attribute].followers | std::views::keys,
                              reach);
    }
    return contains(reached, gauge);
}

void World::hold(Id id, const Modifier &modifier)
{
    const Instance &held = m_instances[id];
    const Magnitude &magnitude = modifier.magnitude;
    const auto amount = canChange(held.target, modifier) ? take(magnitude, held) : std::nullopt;
    if (!amount)
        return;
    const Gauge changed{held.target, modifier.attribute};
    const Gauge read{magnitude.readsTarget ? held.target : held.source, magnitude.attribute};
    const bool isBased = magnitude.type == Magnitude::Type::AttributeBased;
    const bool follows = isBased && !dependsOn(read, changed);
    if (follows)
        ++numberOf(read).followers[changed];
    else if (isBased)
        report(magnitude.at,
               fmt::format(
                   "{} changes {} by {}, which depends on it. The amount stays as it was at first.",
                   inQuotes(model().effects[held.effect].name),
                   inQuotes(model().attributes[changed.attribute].name),
                   inQuotes(model().attributes[read.attribute].name)),
               What::Notice);
    numberOf(changed).holdings.push_back({id, &modifier, *amount, follows ? read.who : none});
    markStale(changed);
}

void World::release(Id instance, Gauge gauge)
{
    std::erase_if(numberOf(gauge).holdings, [&](const Holding &holding) {
        if (holding.instance == instance && holding.reads != none) {
            auto &followers =
                numberOf({holding.reads, holding.modifier->magnitude.attribute}).followers;
            if (const auto link = followers.find(gauge); --link->second == 0)
                followers.erase(link);
        }
        return holding.instance == instance;
    });
    markStale(gauge);
}

void World::grantTag(Id who, Id tag, int count)
{
    auto &tags = controllers[who].tags;
    tags[tag].own += count;
    for (; tag != none; tag = model().tags[tag].parent) {
        const bool had = tags[tag].total > 0;
        tags[tag].total += count;
        if (had != (tags[tag].total > 0))
            tell({had ? What::TagLost : What::TagGained, who, tag});
    }
}

} // namespace lw::abilities
