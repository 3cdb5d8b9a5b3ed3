#include "abilities/checks/Checks.h"
#include "abilities/sim/Session.h"
#include "abilities/sim/Tally.h"
#include "playtest/Playthrough.h"
#include "project/PlaytestFile.h"

namespace lw::abilities {
namespace {

std::string twoPlaces(double number) { return shown(std::round(number * 100) / 100); }
std::string percent(double share) { return fmt::format("{:.1f}%", 100 * share); }

/// One table of the report, as text and as JSON.
struct Section {
    std::string_view key;
    std::vector<Names> rows;
    Value json = Value::list();
};

std::array<Section, 4> sectionsOf(const Tally &tally, const Model &model)
{
    Section damage{"damage_by_effect", {{"Damage by", "Total", "A second", "Share"}}};
    for (const auto &[effect, amount] : tally.damageByEffect) {
        const std::string &name = model.effects[effect].name;
        damage.rows.push_back({name, twoPlaces(amount), twoPlaces(tally.perSecond(amount)),
                               percent(amount / tally.damage)});
        damage.json.append(Value::map({{"effect", name}, {"damage", rounded(amount)}}));
    }
    Section abilities{"abilities", {{"Ability", "Uses", "Running"}}};
    for (const auto &[ability, uptime] : tally.abilities) {
        const std::string &name = model.abilities[ability].name;
        abilities.rows.push_back(
            {name, std::to_string(uptime.count), percent(tally.share(uptime))});
        abilities.json.append(Value::map(
            {{"ability", name}, {"uses", uptime.count}, {"uptime", rounded(tally.share(uptime))}}));
    }
    Section resources{"resources", {{"Resource", "Spent", "A second", "Regained", "Lowest"}}};
    for (const auto &[attribute, flow] : tally.resources) {
        const std::string &name = model.attributes[attribute].name;
        resources.rows.push_back({name, twoPlaces(flow.spent),
                                  twoPlaces(tally.perSecond(flow.spent)), twoPlaces(flow.gained),
                                  twoPlaces(flow.lowest)});
        resources.json.append(Value::map({{"attribute", name},
                                          {"spent", rounded(flow.spent)},
                                          {"gained", rounded(flow.gained)},
                                          {"lowest", rounded(flow.lowest)}}));
    }
    Section effects{"effects", {{"Effect", "On", "Uptime"}}};
    for (const auto &[key, uptime] : tally.effects) {
        const std::string &name = model.effects[key.second].name;
        const std::string on = key.first ? "target" : "player";
        effects.rows.push_back({name, on, percent(tally.share(uptime))});
        effects.json.append(
            Value::map({{"effect", name}, {"on", on}, {"uptime", rounded(tally.share(uptime))}}));
    }
    return {std::move(damage), std::move(abilities), std::move(resources), std::move(effects)};
}

BatchReport reportOf(const Tally &tally, const Arena &arena)
{
    const std::vector<Controller> &cast = arena.world.controllers;
    const std::string &target = cast[arena.target()].name;
    BatchReport report{
        fmt::format("{} against {}{}, for {} s.\n\n", cast[player].name, target,
                    cast.size() > 2 ? fmt::format(" and {} more", cast.size() - 2) : "",
                    shown(secondsOf(tally.length))) +
            asTable(
                {{"Damage a second", twoPlaces(tally.perSecond(tally.damage))},
                 {"  to the target alone", twoPlaces(tally.perSecond(tally.damageToTarget))},
                 {"Time to kill", tally.timeToKill ? twoPlaces(secondsOf(*tally.timeToKill)) + " s"
                                                   : "not within this time"},
                 {"Kills", std::to_string(tally.kills)}}),
        Value::map(
            {{"player", cast[player].name},
             {"target", target},
             {"targets", cast.size() - 1},
             {"seconds", secondsOf(tally.length)},
             {"damage", rounded(tally.damage)},
             {"dps", rounded(tally.perSecond(tally.damage))},
             {"target_dps", rounded(tally.perSecond(tally.damageToTarget))},
             {"time_to_kill", tally.timeToKill ? Value(secondsOf(*tally.timeToKill)) : Value()},
             {"kills", tally.kills},
             {"applications", tally.applications}}),
        tally.problems};
    for (Section &section : sectionsOf(tally, arena.model())) {
        report.text += section.rows.size() > 1 ? "\n\n" + asTable(section.rows) : "";
        report.json.set(section.key, std::move(section.json));
    }
    Names notices = tally.notices;
    if (arena.model().health == none)
        notices.emplace_back(
            R"(No attribute is called Health, so nothing counts as damage. "health" in lorewright.yaml names another.)");
    for (const std::string &notice : notices)
        report.text += (&notice == notices.data() ? "\n\nNote: " : "\nNote: ") + notice;
    report.json.set("notes", Value::list({notices.begin(), notices.end()}));
    return report;
}

Result<Rotation> rotationOf(const BatchRequest &request, Arena &arena)
{
    const Model &model = arena.model();
    Rotation rotation{{}, timeOf(request.number("--seconds")), timeOf(request.number("--gap"))};
    for (const std::string &name : request.list("--rotation")) {
        rotation.abilities.push_back(model.abilities.find(name));
        if (const Result<> learnt = perform(arena, "learn", name); !learnt)
            return std::unexpected(learnt.error());
    }
    return rotation;
}

Result<BatchReport> run(const PartAnalysis &part, const BatchRequest &request)
{
    Result<Playtest> playtest;
    if (request.has("--script")) {
        const auto file = GivenFile::read(request.text("--script"));
        playtest = file ? file->toPlaytest() : std::unexpected(file.error());
    }
    if (!playtest)
        return std::unexpected(playtest.error());
    const std::size_t colon = playtest->from.find(':');
    const PlayOptions options{playtest->seed.value_or(request.whole("--seed")),
                              playtest->from.substr(0, colon), playtest->from.substr(colon + 1),
                              playtest->state};
    Tally tally;
    Result<Arena> arena =
        openArena(modelOf(part), options,
                  {std::string(request.text("--player")), std::string(request.text("--target")),
                   request.whole("--targets")},
                  tally);
    if (!arena)
        return std::unexpected(arena.error());
    if (request.has("--event-delay"))
        arena->world.eventDelay = timeOf(request.number("--event-delay"));
    if (!request.has("--script")) {
        const Result<Rotation> rotation = rotationOf(request, *arena);
        if (!rotation)
            return std::unexpected(rotation.error());
        follow(*rotation, *arena, tally);
        return reportOf(tally, *arena);
    }
    tally.start(*arena);
    Playthrough playthrough(watchedSimulation(std::move(*arena), tally), options.seed,
                            Playthrough::Pace::EveryAction);
    for (const Event &event : playthrough.follow(*playtest)) {
        if (event.kind == "problem")
            tally.problems.push_back(event.details["message"].text());
    }
    tally.finish(arenaOf(playthrough.simulation()));
    return reportOf(tally, arenaOf(playthrough.simulation()));
}

} // namespace

const Batch &batch()
{
    using enum BatchOption::Kind;
    static const Batch report{
        "abilities",
        "Damage a second, time to kill, resource use and uptime of a rotation or a playtest",
        {{"--rotation", "Abilities with commas between. The first that can be is activated"},
         {"--script", "A playtest to follow instead"},
         {"--seconds", "How long the rotation goes on", Number, "60", 0.001, 1e6},
         {"--gap", "The least seconds from one activation to the next", Number, "1", 0.001, 1e6},
         {"--event-delay", "The seconds after which an awaited event raises itself", Number, "", 0,
          1e6},
         {"--player", "The controller that fights"},
         {"--target", "The controller that it aims at"},
         {"--targets", "How many targets there are", Whole, "", 1, 10'000},
         {"--seed", "For stand-ins that draw random numbers", Whole, "1", 0, 1.9e19}},
        run};
    return report;
}

} // namespace lw::abilities
