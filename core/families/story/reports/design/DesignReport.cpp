// sim design: the summary, and the files that it writes.

#include "document/Writers.h"
#include "project/Analysis.h"
#include "story/reports/Reports.h"
#include "story/reports/design/Design.h"

#include <cmath>

namespace lw::story {
namespace {

using namespace sim;

/// The stretches of minutes with no reward, of one kind or of any.
std::vector<std::pair<double, double>> gapsIn(const Diary &diary, std::string_view kind = {})
{
    std::vector<std::pair<double, double>> gaps{{0, diary.minutes()}};
    for (const Moment &moment : diary.moments) {
        if (moment.isReward && (kind.empty() || moment.kind == kind)) {
            gaps.back().second = moment.minute;
            gaps.emplace_back(moment.minute, diary.minutes());
        }
    }
    return gaps;
}

double longestGap(const Diary &diary, std::string_view kind = {})
{
    return rounded(std::ranges::max(
        gapsIn(diary, kind) |
        std::views::transform([](const auto &gap) { return gap.second - gap.first; })));
}

Names unmetOf(const Diary &diary, const DesignSettings &settings)
{
    Names unmet;
    for (const RewardKind &kind : settings.rewards) {
        if (kind.isExpected && positionOf(diary.moments, kind.kind, &Moment::kind) == none)
            unmet.push_back(fmt::format("{} was expected, and never came.", inQuotes(kind.kind)));
    }
    const NodeRef targets = settings.root["targets"];
    for (const NodeRef target :
         targets.isList() ? std::vector(targets.begin(), targets.end()) : std::vector{targets}) {
        const std::string_view id = diary.persona["id"].text();
        const NodeRef mustClear = target["must_clear"];
        const bool isMeant = target["persona"].textOr(id) == id;
        if (!diary.clearedAt &&
            (mustClear.isList() ? contains(mustClear.texts(), id) : isMeant && mustClear.isTrue()))
            unmet.emplace_back("It had to clear the game, and did not.");
        const double minutes = diary.clearedAt.value_or(diary.minutes());
        if (const double goal = target["close_to"].number();
            isMeant && goal > 0 && std::abs(minutes - goal) > target["within"].number(goal / 10))
            unmet.push_back(
                fmt::format("It took {:.1f} minutes, and the target is {}.", minutes, goal));
    }
    return unmet;
}

Value summaryOf(const Diary &diary, const DesignSettings &settings)
{
    Value rewards = Value::map();
    Value gaps = Value::map();
    for (const RewardKind &kind : settings.rewards) {
        if (kind.isExpected)
            continue;
        rewards.set(kind.kind, std::ranges::count_if(diary.moments, [&kind](const Moment &each) {
                        return each.isReward && each.kind == kind.kind;
                    }));
        gaps.set(kind.kind, longestGap(diary, kind.kind));
    }
    Value dry = Value::list();
    for (const auto &[from, to] : gapsIn(diary)) {
        if (to - from > settings.root["memos"]["dry"].number(5))
            dry.append(Value::map({{"from", rounded(from)}, {"to", rounded(to)}}));
    }
    Value bosses = Value::list();
    for (const auto &[troop, minute, level, attempts, isWon] : diary.bosses)
        bosses.append(Value::map({{"troop", troop},
                                  {"minute", rounded(minute)},
                                  {"level", level},
                                  {"attempts", attempts},
                                  {"won", isWon}}));
    Names problems = diary.problems;
    addNew(problems, unmetOf(diary, settings));
    return Value::map({{"id", diary.persona["id"].text()},
                       {"cleared", diary.clearedAt.has_value()},
                       {"clear_min", diary.clearedAt ? Value(rounded(*diary.clearedAt)) : Value()},
                       {"end_min", rounded(diary.minutes())},
                       {"minutes", rounded(diary.clearedAt.value_or(diary.minutes()))},
                       {"days", diary.days},
                       {"deepest", diary.deepest},
                       {"level", diary.level},
                       {"battles", diary.battles},
                       {"lost", diary.lost},
                       {"retries", diary.retries},
                       {"wipes", diary.wipes},
                       {"stranded", diary.stranded},
                       {"rewards", rewards},
                       {"gap", longestGap(diary)},
                       {"kind_gap", gaps},
                       {"dry", dry},
                       {"release", {}},
                       {"bosses", bosses},
                       {"duels", diary.duels},
                       {"problems", Value::list({problems.begin(), problems.end()})}});
}

Value jsonIn(const fs::path &file)
{
    return Value::fromJson(readTextFile(file).value_or(TextFile()).text).value_or(Value());
}

/// The summary of the run whose folder's name comes last.
Value earlierSummary(const fs::path &root)
{
    Names names = listFiles(root);
    std::erase_if(names, [](const std::string &name) { return !name.ends_with("/summary.json"); });
    return names.empty() ? Value() : jsonIn(root / names.back());
}

/// How many of a tester's memos there are of each kind.
Value memosIn(const fs::path &folder)
{
    Value counts = Value::map();
    for (const std::string &name : folder.empty() ? Names() : listFiles(folder)) {
        const std::string text = readTextFile(folder / name).value_or(TextFile()).text;
        for (const std::string_view line :
             name.ends_with(".jsonl") ? split(text, '\n') : std::vector<std::string_view>{text}) {
            if (const std::string kind = Value::fromJson(line).value_or(Value())["kind"].text();
                !kind.empty())
                counts.set(kind, numberOf(counts[kind]) + 1);
        }
    }
    return counts;
}

std::string textOf(const Value &summary, const Value &earlier, const DesignSettings &settings)
{
    const Names columns{"id",      "cleared", "minutes", "days",  "deepest",  "level",
                        "battles", "lost",    "retries", "wipes", "stranded", "gap"};
    std::vector<Names> table{columns};
    Names notes;
    for (const auto &[key, persona] : summary["personas"].members()) {
        const std::string &id = persona["id"].text();
        std::ranges::transform(
            columns, std::back_inserter(table.emplace_back()),
            [&persona = persona](const std::string &name) { return persona[name].text(); });
        notes.push_back(fmt::format("{}: rewards {}", id, toJson(persona["rewards"])));
        for (const char *list : {"bosses", "duels", "dry", "problems"}) {
            for (const Value::Member &entry : persona[list].members())
                notes.push_back(fmt::format("{}: {} {}", id, list, toJson(entry.value)));
        }
        for (const Value::Member &before : earlier["personas"].members()) {
            if (before.value["id"].text() == id)
                notes.push_back(
                    fmt::format("{}: against the last run, minutes {:+.1f} and gap {:+.1f}", id,
                                numberOf(persona["minutes"]) - numberOf(before.value["minutes"]),
                                numberOf(persona["gap"]) - numberOf(before.value["gap"])));
        }
    }
    if (!summary["memos"].members().empty())
        notes.push_back("The testers' memos: " + toJson(summary["memos"]));
    if (!settings.unused.empty())
        notes.push_back("These settings change nothing here: " + joined(settings.unused, ", "));
    return fmt::format("{}\n\n{}", asTable(table), joined(notes, "\n"));
}

Result<> writeFiles(const fs::path &folder, const BatchReport &report,
                    const std::vector<Diary> &diaries, const DesignSettings &settings)
{
    Names lanes;
    for (const RewardKind &kind : settings.rewards)
        lanes.push_back(kind.kind);
    std::map<std::string, std::string> files{
        {"summary.json", toJson(report.json, JsonLayout::indented()) + "\n"},
        {"report.md",
         fmt::format("# Pacing\n\n![Rewards over time](band.png)\n\nEach band is a persona, in the "
                     "order of the table, with a white line every ten minutes. "
                     "Its lanes are {}. Red is a game over, and black the ending.\n\n    {}\n",
                     joined(lanes, ", "), replaced(report.text, "\n", "\n    "))}};
    for (const Diary &diary : diaries) {
        std::string &timeline = files[fmt::format("timeline-{}.jsonl", diary.persona["id"].text())];
        for (const auto &[minute, kind, text, isReward] : diary.moments)
            timeline += toJson(Value::map({{"minute", rounded(minute)},
                                           {"kind", kind},
                                           {"text", text},
                                           {"reward", isReward}})) +
                        "\n";
        if (!diary.log.empty())
            files["debug.log"] += joined(diary.log, "\n") + "\n";
    }
    std::error_code error;
    if (fs::create_directories(folder, error);
        error || !drawBand(folder / "band.png", diaries, settings.rewards))
        return failure("{} cannot be written to.", folder.string());
    for (const auto &[name, text] : files) {
        if (Result<> written = writeTextFile(folder / name, text, Encoding::Utf8); !written)
            return written;
    }
    return {};
}

Result<BatchReport> run(const PartAnalysis &part, const BatchRequest &request)
{
    const auto model = modelOf(part);
    const fs::path config = request.has("--config")
                                ? request.text("--config")
                                : part.index->assets().folder().parent_path() / "designeval.yaml";
    const auto settings = model ? DesignSettings::read(**model, config, request.has("--config"))
                                : std::unexpected(model.error());
    if (!settings)
        return std::unexpected(settings.error());
    std::vector<NodeRef> personas =
        request.has("--only") ? std::vector<NodeRef>() : settings->personas;
    for (const std::string &id : request.list("--only")) {
        const Id found =
            positionOf(settings->personas, id, [](NodeRef each) { return each["id"].text(); });
        if (found == none)
            return failure("There is no persona called {}.", inQuotes(id));
        personas.push_back(settings->personas[found]);
    }
    const fs::path root = request.text("--root");
    fs::path folder = request.text("-o");
    std::error_code error;
    if (fs::exists(folder, error))
        return failure("{} exists already. Name a new folder.", folder.string());
    for (int number = 1; folder.empty() || fs::exists(folder, error); ++number)
        folder = root / fmt::format("run-{:04}", number);

    std::vector<Diary> diaries(personas.size());
    request.forEach(personas.size(), [&](std::size_t i) {
        diaries[i] = playAs(**model, *settings, personas[i], request.has("-v"));
    });
    BatchReport report{{},
                       Value::map({{"version", 1},
                                   {"game", (*model)->game["id"].text()},
                                   {"personas", Value::list()},
                                   {"memos", memosIn(request.text("--memos"))}})};
    for (const Diary &diary : diaries) {
        report.json.child("personas")->append(summaryOf(diary, *settings));
        addNew(report.problems, diary.problems);
    }
    report.text = textOf(report.json, earlierSummary(root), *settings);
    if (const Result<> written = writeFiles(folder, report, diaries, *settings); !written)
        return std::unexpected(written.error());
    report.text += fmt::format("\nThe report is in {}.", folder.string());
    return report;
}

} // namespace

const Batch &designBatch()
{
    static const Batch batch{
        "design",
        "Play the whole game as several personas, and report its pacing",
        {{"--config", "The settings. By default the game's designeval.yaml, if it has one"},
         {"--only", "Only these personas, as A,B"},
         {"-o", "A new folder for the report. By default one under --root"},
         {"--root", "Where earlier runs are, to compare with", BatchOption::Kind::Text,
          "build/designeval"},
         {"--memos", "A folder of testers' memos, to count"},
         switchOption("-v", "Also write every decision to debug.log")},
        run};
    return batch;
}

} // namespace lw::story
