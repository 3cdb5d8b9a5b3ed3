#include "app/Terminal.h"
#include "document/Writers.h"
#include "families/Families.h"
#include "playtest/Playthrough.h"

#include <map>

namespace lw::app {
namespace {

/// What is said, or else every detail as `name=value`.
std::string summaryOf(const Event &event)
{
    const std::string &who = event.details["who"].text();
    for (const char *key : {"text", "message", "label"}) {
        if (const std::string &words = event.details[key].text(); !words.empty())
            return replaced(who.empty() ? words : fmt::format("{}: {}", who, words), "\n", " ");
    }
    std::string summary;
    for (const auto &[key, value] : event.details.members()) {
        if (!isOneOf(key, {"file", "line"}))
            summary += fmt::format("{}={} ", key, toJson(value, JsonLayout::compact()));
    }
    return summary;
}

Events wanted(const Events &events, const TraceOptions &options)
{
    const std::uint64_t first = options.from.empty() ? 0 : *tickAt(options.from);
    const std::uint64_t last = options.to.empty() ? UINT64_MAX : *tickAt(options.to);
    Events kept;
    std::ranges::copy_if(events, std::back_inserter(kept), [&](const Event &event) {
        const bool isAskedFor = contains(options.kinds, event.kind);
        return event.tick >= first && event.tick <= last &&
               (event.kind == "input" ? options.showsInput || isAskedFor
                                      : options.kinds.empty() || isAskedFor);
    });
    return kept;
}

} // namespace

Status trace(const TraceOptions &options)
{
    const auto file = readTextFile(options.file);
    if (!file)
        return stop(fmt::format("{}: {}", options.file, file.error().message));
    const Trace recorded = Trace::read(file->text);
    if (recorded.events.empty() && recorded.unreadable.empty())
        return stop(fmt::format("{} is empty.", options.file));
    TraceFaults faults = recorded.unreadable;
    for (const Family *family : options.checks ? allFamilies() : Families())
        family->checkTrace(recorded.events, options.allowedDelay, faults);
    std::ranges::stable_sort(faults, {}, &TraceFault::line);

    std::map<std::string, std::size_t> counts;
    for (const Event &event : recorded.events)
        ++counts[event.kind];
    Value report =
        Value::map({{"events", Value::list()}, {"lines", Value::map()}, {"faults", Value::list()}});
    std::string text;
    for (const Event &event : wanted(recorded.events, options)) {
        text.append(trimmedRight(
            fmt::format("{} {} {}", clockOf(event.tick), event.kind, summaryOf(event)))) += '\n';
        report.child("events")->append(toValue({event.tick, event.kind, event.details}));
    }
    text += "lines:";
    for (const auto &[kind, count] : counts) {
        text += fmt::format(" {}={}", kind, count);
        report.child("lines")->set(kind, count);
    }
    for (const auto &[line, code, message] : faults) {
        text += fmt::format("\n{}:{}: error: {} [{}]", options.file, line, message, code);
        report.child("faults")->append(
            Value::map({{"line", line}, {"code", code}, {"message", message}}));
    }
    printResult(options.format == "json" ? toJson(report, JsonLayout::indented()) : text);
    return faults.empty() ? Status::Fine : Status::Refused;
}

} // namespace lw::app
