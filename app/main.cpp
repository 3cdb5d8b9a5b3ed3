#include "app/Commands.h"
#include "families/Families.h"
#include "project/Batch.h"

#include <CLI/CLI.hpp>

#include <cstdio>

using namespace lw::app;

namespace {

/// Declares the commands, and runs the one that was given.
class CommandLine {
public:
    CommandLine()
    {
        m_program.set_version_flag("--version", "Lorewright " LOREWRIGHT_VERSION);
        m_program.add_option("PATH", m_path, "A game's folder or a file, to open in the editor");
        m_program.require_subcommand(0, 1);
        addNew();
        addCheck();
        addValueCommands();
        addEval();
        addPlay();
        addTrace();
        addSim();
        addShot();
    }

    int run(int argc, char **argv)
    {
        try {
            m_program.parse(argc, argv);
        } catch (const CLI::ParseError &error) {
            return m_program.exit(error) == 0 ? 0 : static_cast<int>(Status::BadUsage);
        }
        if (m_command && !m_path.empty()) {
            m_program.exit(CLI::ExtrasError({m_path}));
            return static_cast<int>(Status::BadUsage);
        }
        return static_cast<int>(m_command ? m_command() : edit(m_path));
    }

private:
    template<typename Options>
    std::pair<CLI::App &, Options &> add(const std::string &name, const std::string &summary,
                                         Status (*function)(const Options &),
                                         CLI::App *parent = nullptr)
    {
        const auto options = std::make_shared<Options>();
        CLI::App &command = *(parent ? parent : &m_program)->add_subcommand(name, summary);
        command.callback([=, this] { m_command = [=] { return function(*options); }; });
        if constexpr (std::is_same_v<Options, CheckOptions>)
            command.add_option("--format", options->format)
                ->check(CLI::IsMember({"text", "json", "sarif", "github"}));
        else if constexpr (requires { options->format; })
            command.add_option("--format", options->format)->check(CLI::IsMember({"text", "json"}));
        return {command, *options};
    }

    void addCheck()
    {
        auto [command, options] = add("check", "Check projects, folders or files", check);
        command.add_option("PATH", options.paths)->required();
        command
            .add_option("--schema", options.schema,
                        "Check every file against this schema and nothing else")
            ->check(CLI::ExistingFile);
        command
            .add_option("--schema-dir", options.schemaFolders,
                        "The folder that holds the schemas under a base URI")
            ->type_name("URI=DIR")
            ->allow_extra_args(false)
            ->check([](const std::string &pair) {
                return pair.contains('=') ? "" : "Write it as URI=DIR.";
            });
        command.add_option("--only", options.only)->check(CLI::IsMember({"structure", "layout"}));
    }

    void addValueCommands()
    {
        const auto addOne = [this](const char *name, const char *summary, auto *function) {
            auto [command, options] = add(name, summary, function);
            command.add_option("FILE", options.file)->required();
            command
                .add_option("POINTER", options.pointer,
                            "A JSON Pointer, such as /locations/plaza/name")
                ->required(function != get);
            if (function == set || function == insert)
                command.add_option("JSON", options.json)->required();
            command
                .add_option("--document", options.document, "Which document of a YAML file, from 0")
                ->check(m_whole);
        };
        addOne("get", "Print a value as JSON", get);
        addOne("set", "Replace a value or add a key; a last step - appends", set);
        addOne("insert", "Insert a value before a list index", insert);
        addOne("remove", "Remove a key or an element", lw::app::remove);
    }

    void addNew()
    {
        auto [command, options] = add("new", "Make a project from a template", create);
        command.add_option("DIR", options.folder);
        command.add_option("--template", options.name)->type_name("NAME")->capture_default_str();
        command.add_flag("--list", options.lists, "Name the templates");
    }

    void addEval()
    {
        auto [command, options] = add("eval", "Print the value of an expression", eval);
        // An expression may start with a minus sign, and then looks like an option.
        command.allow_extras();
        command.add_option("EXPR", options.expression);
        command.add_option("--project", options.project, "Evaluate in this game's starting state");
        command.parse_complete_callback([&command, &options] {
            const auto extras = command.remaining();
            if (extras.size() + command.count("EXPR") != 1)
                throw CLI::ValidationError("eval takes one expression. Put it in quotes.");
            if (!extras.empty())
                options.expression = extras.front();
        });
    }

    void addPlay()
    {
        auto [command, options] = add("play", "Play a game in the terminal", play);
        command.add_option("PROJECT", options.project)->required();
        command.add_option("--family", options.family, "Which of the project's families to play");
        command.add_option("--seed", options.seed, "The same seed gives the same game")
            ->check(m_whole);
        command
            .add_option("--from", options.from, "Start at a record, such as a place or an event")
            ->type_name("KIND:ID");
        command.add_option("--at", options.at, "Start at a part of that record, such as /do/3")
            ->type_name("POINTER");
        command.add_option("--state", options.state, "Start from a playtest's state, or a save")
            ->type_name("FILE");
        command.add_flag("--dev", options.isDevelopment, "Allow what is only for development");
        command.add_option("--language", options.language, "Play in this language")
            ->type_name("CODE");
        command.add_option("--save", options.save, "Write the game's saves to this file")
            ->type_name("FILE");
        command
            .add_option("--auto", options.automaticActions, "Take up to this many random actions")
            ->check(m_whole)
            ->excludes(command.add_option("--script", options.script, "Follow a playtest")
                           ->type_name("FILE"));
    }

    void addTrace()
    {
        auto [command, options] = add("trace", "Read a recorded game back", trace);
        const auto isTime = [](const std::string &text) {
            return lw::tickAt(text) ? "" : "Write it as seconds, or as MM:SS.";
        };
        command.add_option("FILE", options.file)->required();
        command.add_option("--only", options.kinds, "Show only these kinds of line")
            ->delimiter(',')
            ->allow_extra_args(false);
        command.add_option("--from", options.from, "Show from this time")->check(isTime);
        command.add_option("--to", options.to, "Show up to this time")->check(isTime);
        command.add_flag("--input", options.showsInput, "Show the input lines too");
        command.add_flag("--check", options.checks, "Report what went wrong in the game");
        command
            .add_option("--music-late", options.allowedDelay,
                        "How many seconds late a song may start")
            ->check(CLI::Range(0.0, 1e6));
    }

    void addSim()
    {
        CLI::App *reports = m_program.add_subcommand("sim", "Report on many runs of a game");
        reports->require_subcommand(1);
        for (const lw::Family *family : lw::allFamilies()) {
            for (const lw::Batch *batch : family->batches()) {
                auto [command, options] =
                    add(std::string(batch->name), std::string(batch->summary), sim, reports);
                options.family = family->name();
                options.batch = batch;
                command.add_option("PROJECT", options.project)->required();
                command
                    .add_option("--jobs", options.threads,
                                "How many threads. By default, one for each core")
                    ->check(m_whole)
                    ->check(CLI::Range(1, 1024));
                for (const lw::BatchOption &option : batch->options)
                    addBatchOption(command, option, options.values[std::string(option.name)]);
            }
        }
    }

    void addBatchOption(CLI::App &command, const lw::BatchOption &option, std::string &value)
    {
        using enum lw::BatchOption::Kind;
        const std::string name(option.name);
        const std::string help(option.help);
        value = option.fallback;
        if (option.kind == Switch) {
            command.add_flag_callback(name, [&value] { value = "true"; }, help);
            return;
        }
        CLI::Option *added = command.add_option(name, value, help)->capture_default_str();
        added->required(!name.starts_with('-'));
        if (option.kind == Whole)
            added->check(m_whole);
        if (option.kind != Text) {
            added->type_name("NUMBER")->check([&option](const std::string &text) {
                const double number = lw::toNumber<double>(text).value_or(NAN);
                return number >= option.least && number <= option.most
                           ? ""
                           : fmt::format("It must be a number from {} to {}.", option.least,
                                         option.most);
            });
        }
        if (!option.choices.empty())
            added->check(CLI::IsMember(option.choices));
    }

    void addShot()
    {
        auto [command, options] = add("shot", "Save a picture of a view", shot);
        command.add_option("PROJECT", options.project)->required();
        command.add_option("--open", options.record, "The record to show")->type_name("KIND:ID");
        command.add_option("--view", options.view)
            ->check(CLI::IsMember({"form", "source", "canvas", "play", "window"}));
        command.add_option("--out", options.out)->type_name("FILE.png")->required();
        command.add_option("--size", options.size)->type_name("WxH");
        command.add_option("--theme", options.theme)->check(CLI::IsMember({"light", "dark"}));
    }

    CLI::App m_program{
        "Lorewright edits, checks and plays game content. Without a command it opens the editor.",
        "lorewright"};
    const CLI::Validator m_whole{[](const std::string &text) {
                                     return lw::toNumber<std::uint64_t>(text)
                                                ? ""
                                                : "It must be a whole number, 0 or more.";
                                 },
                                 ""};
    std::string m_path;
    std::function<Status()> m_command;
};

} // namespace

int main(int argc, char **argv)
{
    const int status = CommandLine().run(argc, argv);
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0)
        return status;
    std::perror("lorewright: The output could not be written");
    return static_cast<int>(Status::Refused);
}
