#include "project/PlaytestFile.h"
#include "project/SchemaFiles.h"
#include "story/reports/design/Design.h"

namespace lw::story::sim {
namespace {

constexpr std::string_view defaultSettings = R"(personas:
  - {id: direct, name: Goes straight on, seed: 1, explore: stairs}
  - {id: curious, name: Looks at what is in sight, seed: 2, explore: events}
  - {id: thorough, name: Walks every floor, seed: 3, explore: all, rotate: true}
)";

class SettingsReader {
public:
    SettingsReader(const Model &model, DesignSettings &settings)
        : m_model(model), m_settings(settings)
    {
    }

    Result<> run()
    {
        const NodeRef root = m_settings.root;
        for (const NodeRef persona : root["personas"]) {
            if (positionOf(m_settings.personas, persona["id"].text(),
                           [](NodeRef each) { return each["id"].text(); }) != none)
                return failure("There are two personas called {}.", inQuotes(persona["id"].text()));
            m_settings.personas.push_back(persona);
            noteUnused(persona, "personas", {"town", "night", "night_always"});
        }
        for (const char *list : {"rewards", "expects"}) {
            for (const NodeRef reward : root[list])
                addReward(reward, list);
        }
        for (const char *kind : {"level", "skill", "item", "join", "picture", "place"}) {
            if (!root["rewards"].isSet())
                m_settings.rewards.push_back({.kind = kind,
                                              .isSkills = std::string_view(kind) == "skill",
                                              .isFirstOnly = true});
        }
        m_settings.cleared = formulaOf(root["game"]["cleared"]);
        noteUnused(root["game"], "game",
                   {"dungeon", "gate", "inn", "talk", "evening", "town", "not_by_day", "stones",
                    "guard_tile", "gate_tile", "boss_done", "floor", "deepest", "place",
                    "repeat_tiles", "max_turns"});
        noteUnused(root["duels"], "duels", {"first", "later"});
        noteUnused(root, "", {"release"});
        return m_result;
    }

private:
    void noteUnused(NodeRef map, std::string_view path,
                    std::initializer_list<std::string_view> keys)
    {
        for (const std::string_view key : keys) {
            if (map[key])
                addNew(m_settings.unused,
                       {fmt::format("{}{}{}", path, path.empty() ? "" : ".", key)});
        }
    }

    Formula formulaOf(NodeRef written)
    {
        if (written.isNull())
            return {};
        if (const auto term = expr::parse(written.text()); !term)
            m_result = failure("{}: {}", inQuotes(written.text()), term.error().message);
        return {expr::Program(written.text(), std::bind_front(Scope::bind, std::cref(m_model)))};
    }

    std::optional<Pattern> patternOf(NodeRef written)
    {
        if (!written.isSet())
            return std::nullopt;
        const auto pattern =
            Pattern::compile(written.isList() ? joined(written.texts(), "|") : written.string());
        if (!pattern)
            m_result = failure("{}: {}", inQuotes(written.key()), pattern.error());
        return pattern ? std::optional(*pattern) : std::nullopt;
    }

    void addReward(NodeRef written, std::string_view list)
    {
        m_settings.rewards.push_back({written["kind"].string(), written["label"].string(),
                                      patternOf(written["images"]), patternOf(written["events"]),
                                      formulaOf(written["value"]), written["skills"].isSet(),
                                      written["first"].isTrue(), formulaOf(written["when"]),
                                      formulaOf(written["unless"]), list == "expects"});
        noteUnused(written, list, {"flow", "who", "names"});
    }

    const Model &m_model;
    DesignSettings &m_settings;
    Result<> m_result;
};

} // namespace

Result<DesignSettings> DesignSettings::read(const Model &model, const fs::path &file,
                                            bool mustExist)
{
    static const auto schemas = loadBuiltInSchemas({"story/design.schema.json"});
    DesignSettings settings;
    if (std::error_code error; mustExist || fs::exists(file, error)) {
        const auto given = GivenFile::read(file);
        if (const Result<> checked =
                given ? given->check(schemas->root()) : std::unexpected(given.error());
            !checked)
            return std::unexpected(checked.error());
        settings.tree = given->tree();
    } else {
        settings.tree = *Tree::parse(std::string(defaultSettings), Format::Yaml);
    }
    settings.root = settings.tree->root();
    if (const Result<> done = SettingsReader(model, settings).run(); !done)
        return failure("{}: {}", file.string(), done.error());
    return settings;
}

double DesignSettings::time(std::string_view key) const
{
    static const std::unordered_map<std::string_view, double> usual{
        {"chars_per_sec", 12}, {"line", 0.5}, {"notice", 1},    {"choice", 3}, {"step", 0.4},
        {"turn", 0.25},        {"move", 2},   {"menu", 2},      {"battle", 4}, {"battle_turn", 4},
        {"retry", 5},          {"shop", 20},  {"stranded", 120}};
    return root["time"][key].number(usual.at(key));
}

} // namespace lw::story::sim
