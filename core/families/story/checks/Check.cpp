#include "story/checks/Check.h"

#include "base/Cycles.h"

namespace lw::story {

bool Check::has(std::string_view key) const
{
    const NodeRef field = value[key];
    return field.isSet() || record.isFaulty(field) || field.isMap() ||
           (field.isFalse() && !site.shape->member(key).notes.expression.empty());
}

NodeRef Check::target(std::string_view key, std::string_view kind) const
{
    return value[key].isSet() ? record.record(kind, value[key].text()) : NodeRef();
}

NodeRef Check::within(std::string_view definition) const
{
    const Site *outer =
        site.closest([definition](const Site &each) { return each.declared->name == definition; });
    return outer ? outer->value : NodeRef();
}

void Check::atMostOne(Keys keys) const
{
    std::string_view first;
    for (const NodeRef field : value) {
        if (!contains(keys, field.key()) || !has(field.key()) || field.key() == first)
            continue;
        if (!first.empty()) {
            record.report(field.keySpan(), "schema",
                          fmt::format("{} cannot go with {}. Keep one of them.",
                                      inQuotes(field.key()), inQuotes(first)));
            return;
        }
        first = field.key();
    }
}

void Check::atLeastOne(Keys keys) const
{
    if (std::ranges::none_of(keys, [this](std::string_view key) { return has(key); }))
        record.refuse(value, "{} needs {}.", capitalised(nameOf(site)),
                      quotedList(Names(keys.begin(), keys.end())));
}

void Check::exactlyOne(Keys keys) const
{
    atLeastOne(keys);
    atMostOne(keys);
}

void Check::needs(Keys keys, std::string_view needed) const
{
    if (!has(needed))
        forbid(keys, fmt::format("works only together with {}", inQuotes(needed)));
}

void Check::forbid(Keys keys, std::string_view reason) const
{
    for (const std::string_view key : keys) {
        if (has(key))
            record.report(value[key].keySpan(), "schema",
                          fmt::format("{} {}.", inQuotes(key), reason));
    }
}

void Check::uniqueBy(NodeRef list, std::string_view key, std::string_view noun) const
{
    std::unordered_map<std::string_view, NodeRef> firsts;
    for (const NodeRef element : list) {
        const NodeRef id = element[key];
        if (id.isSet() && !firsts.emplace(id.text(), id).second) {
            record
                .report(id, "duplicate-id",
                        fmt::format("There is already {} called {}.", withArticle(noun),
                                    inQuotes(id.text())))
                .related.push_back({{}, firsts[id.text()].span()});
        }
    }
}

std::vector<Cycle> findCycles(const Names &names, const NextSteps &next)
{
    std::unordered_map<std::string_view, std::size_t> positions;
    for (std::size_t i = 0; i < names.size(); ++i)
        positions.emplace(names[i], i);
    const auto following = [&](std::size_t from) {
        std::vector<std::size_t> found;
        for (const NodeRef step : next(names[from])) {
            if (const auto position = positions.find(step.text()); position != positions.end())
                found.push_back(position->second);
        }
        return found;
    };
    std::vector<Cycle> cycles;
    for (const std::vector<std::size_t> &circle : lw::findCycles(names.size(), following)) {
        const std::vector<NodeRef> steps = next(names[circle.back()]);
        Cycle &cycle =
            cycles.emplace_back(*std::ranges::find(steps, names[circle.front()], &NodeRef::text));
        for (const std::size_t position : circle)
            cycle.names.push_back(names[position]);
    }
    return cycles;
}

} // namespace lw::story
