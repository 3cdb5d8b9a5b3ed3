#include "app/Console.h"
#include "app/Terminal.h"
#include "document/Writers.h"
#include "project/PlaytestFile.h"

namespace lw::app {
namespace {

/// Writes the game's saves to the file of `--save`. What was there before is kept beside it.
class SaveFile {
public:
    explicit SaveFile(fs::path path) : m_path(std::move(path)) {}

    bool hasFailed() const { return m_hasFailed; }

    void write(const Value &save)
    {
        if (m_path.empty())
            return printMessage("This save lasts until play stops. To keep it, use --save FILE.");
        std::error_code error;
        if (!m_isOurs && fs::exists(m_path, error))
            fs::copy_file(m_path, unusedBackupName(), error);
        const Result<> written =
            error ? failure("{} could not be backed up: {}", m_path.string(), error.message())
                  : writeTextFile(m_path, toJson(save, JsonLayout::indented()) + "\n",
                                  Encoding::Utf8);
        m_isOurs |= written.has_value();
        m_hasFailed |= !written;
        if (!written)
            stop(written.error());
    }

private:
    fs::path unusedBackupName() const
    {
        fs::path name = m_path.string() + ".bak";
        std::error_code error;
        for (int number = 2; fs::exists(name, error); ++number)
            name = fmt::format("{}.bak{}", m_path.string(), number);
        return name;
    }

    fs::path m_path;
    bool m_isOurs = false;
    bool m_hasFailed = false;
};

/// The playtest of `--script`, if any, with the command line laid over it.
Result<Playtest> playtestOf(const PlayCommandOptions &options)
{
    Result<Playtest> playtest;
    if (!options.script.empty()) {
        const auto file = GivenFile::read(options.script);
        playtest = file ? file->toPlaytest() : std::unexpected(file.error());
    }
    if (!playtest)
        return playtest;
    if (!options.state.empty()) {
        auto state = readState(options.state);
        if (!state)
            return std::unexpected(state.error());
        playtest->state = std::move(*state);
    }
    const auto layOver = [](std::string &written, const std::string &given) {
        written = given.empty() ? written : given;
    };
    layOver(playtest->family, options.family);
    layOver(playtest->from, options.from);
    layOver(playtest->language, options.language);
    const auto part = Path::fromPointer(options.at);
    if (!part)
        return std::unexpected(part.error());
    if (!options.from.empty() || !part->empty())
        playtest->at = *part;
    playtest->seed = options.seed.value_or(playtest->seed.value_or(1));
    return playtest;
}

} // namespace

Status play(const PlayCommandOptions &options)
{
    const auto playtest = playtestOf(options);
    if (!playtest)
        return stop(playtest.error());
    const auto analysis = loadGame(options.project);
    if (!analysis)
        return stop(analysis.error());
    const bool isScripted = !options.script.empty();
    auto simulation =
        startPlaytest(**analysis, *playtest, options.isDevelopment || isScripted, isScripted);
    if (!simulation)
        return stop(simulation.error());

    Playthrough playthrough(std::move(*simulation), *playtest->seed,
                            isScripted ? Playthrough::Pace::EveryAction
                                       : Playthrough::Pace::DecisionsOnly);
    SaveFile saves(options.save);
    const bool isByHand = !isScripted && !options.automaticActions;
    Console console(playthrough, options.format == "json", [&](const Value &save) {
        if (isByHand || !options.save.empty())
            saves.write(save);
    });
    console.show(playthrough.begin());
    if (isScripted)
        console.show(playthrough.follow(*playtest));
    for (std::size_t taken = 0; taken < options.automaticActions && playthrough.canAct(); ++taken)
        console.show(playthrough.takeRandom());
    while (isByHand && playthrough.canAct() && console.takeTurn()) {
    }
    console.show({playthrough.end()});
    return saves.hasFailed() || (isScripted && console.hasShownProblem()) ? Status::Refused
                                                                          : Status::Fine;
}

} // namespace lw::app
