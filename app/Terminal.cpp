#include "app/Terminal.h"

#include "families/Families.h"
#include "project/Checker.h"

#include <cstdio>

namespace lw::app {
namespace {

void print(std::FILE *stream, std::string_view line)
{
    std::string text;
    for (const char c : line) {
        if (c >= 0 && c < ' ' && c != '\n' && c != '\t')
            text += fmt::format("\\u{:04x}", c);
        else
            text += c;
    }
    text += '\n';
    std::fwrite(text.data(), 1, text.size(), stream);
}

} // namespace

void printResult(std::string_view line) { print(stdout, line); }

void printMessage(std::string_view line)
{
    std::fflush(stdout);
    print(stderr, line);
}

Status stop(std::string_view reason, Status status)
{
    printMessage(fmt::format("lorewright: {}", reason));
    return status;
}

std::string counted(std::size_t count, std::string_view noun)
{
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

Result<SharedAnalysis> loadGame(const fs::path &path)
{
    if (std::error_code error; !fs::exists(path, error))
        return failure("There is nothing at {}.", path.string());
    const auto root = projectAround(path, allFamilies());
    const auto snapshot = root ? readSnapshot(*root, allFamilies()) : Snapshot(1);
    if (!snapshot)
        return std::unexpected(snapshot.error());
    if (snapshot->front().family == &Family::none())
        return failure("{} is not a game that can be played. {}", path.string(),
                       hallmarksOf(allFamilies()));
    const SharedAnalysis analysis = checkRecords(*snapshot, nullptr);
    for (const Diagnostic &diagnostic : analysis->diagnostics) {
        if (diagnostic.severity == Severity::Error && diagnostic.code != "missing-asset")
            printMessage(toText(diagnostic));
    }
    return analysis;
}

} // namespace lw::app
