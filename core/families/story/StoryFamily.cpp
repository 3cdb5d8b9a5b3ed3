#include "story/StoryFamily.h"

#include "project/Analysis.h"
#include "project/SchemaFiles.h"
#include "story/Content.h"
#include "story/Contexts.h"
#include "story/Suggestions.h"
#include "story/checks/StoryRules.h"
#include "story/reports/Reports.h"
#include "story/sim/StorySimulation.h"

namespace lw::story {
namespace {

constexpr auto recordKinds = std::to_array<RecordKind>({
    {"game", "game", "Game", "configure"},
    {"location", "place", "Places", "mark-location"},
    {"event", "event", "Events", "dialog-messages"},
    {"actor", "actor", "Actors", "im-user"},
    {"class", "class", "Classes", "system-users"},
    {"item", "item", "Items", "tag"},
    {"shop", "shop", "Shops", "view-bank"},
    {"skill", "skill", "Skills", "tools-wizard"},
    {"state", "state", "States", "love"},
    {"element", "element", "Elements", "color-picker"},
    {"enemy", "enemy", "Enemies", "tools-report-bug"},
    {"troop", "troop", "Troops", "flag"},
    {"ai", "set of AI rules", "AI rules", "code-context"},
    {"tactic_condition", "tactic condition", "Tactic conditions", "view-filter"},
    {"tactic_target", "tactic target", "Tactic targets", "crosshairs"},
    {"tactic_action", "tactic action", "Tactic actions", "system-run"},
    {"stone_set", "stone set", "Stone sets", "draw-polygon"},
    {"fusion", "fusion", "Fusions", "merge"},
    {"music", "music section", "Music settings", "view-media-equalizer"},
    {"song", "song", "Songs", "music-amarok"},
    {"profile", "profile", "Profiles", "view-pim-contacts"},
    {"region", "region", "Regions", "globe"},
    {"faction", "faction", "Factions", "flag-black"},
    {"slot", "equipment slot"},
    {"preset", "tactic preset"},
    {"clash_tactic", "clash tactic"},
    {"clash_skill", "clash skill"},
    {"node", "skill tree node"},
    {"verb", "command"},
    {"scene", "gallery scene"},
    {"declared", "declaration"},
});

const SchemaSet &schemas()
{
    static const auto set = loadBuiltInSchemas(
        {"story/game.schema.json", "story/data.schema.json", "story/language.schema.json"});
    return *set;
}

class StoryFamily final : public Family {
public:
    std::string_view name() const override { return "story"; }

    std::string_view hallmark() const override
    {
        return "A story game has a file game.yaml beside a folder data.";
    }

    bool recognises(const fs::path &root) const override
    {
        std::error_code error;
        if (!fs::is_regular_file(root / "game.yaml", error))
            return false;
        // One that has lost its data folder is still told so.
        return fs::is_directory(root / "data", error) || readTextFile(root / "game.yaml")
                                                             .value_or(TextFile())
                                                             .text.contains("schema_version");
    }

    std::vector<FileRole> files(const fs::path &root) const override
    {
        std::vector<FileRole> files{{"game.yaml", &schemas().root(0)}};
        for (const auto &[folder, schema] : {std::pair("data/", 1UZ), std::pair("lang/", 2UZ)}) {
            for (const std::string &name : listFiles(root / folder)) {
                if (formatOf(name) == Format::Yaml)
                    files.push_back({folder + name, &schemas().root(schema)});
            }
        }
        return files;
    }

    std::string assetFolder(const fs::path &) const override { return "assets"; }

    Dialect dialect() const override
    {
        return {.goNumbers = true,
                .laterMergeWins = true,
                .hasTags = false,
                .readsLaterDocuments = false,
                .needsPlainUtf8 = true};
    }

    std::span<const RecordKind> kinds() const override { return recordKinds; }
    std::unique_ptr<Rules> rules(const Index &index) const override { return makeRules(index); }

    const expr::Type *expressionContext(std::string_view context, const Site &site) const override
    {
        const auto isTroopEvent = [](const Site &outer) {
            return outer.declared->name == "troop_event";
        };
        return contextNamed(context == "command" && site.closest(isTroopEvent) ? "troop_command"
                                                                               : context);
    }

    Names impliedIds(std::string_view kind, Lookup &lookup) const override
    {
        return builtInIds(kind, lookup);
    }

    Names suggestions(std::string_view topic, const Site &site,
                      const PartAnalysis &part) const override
    {
        return suggest(topic, site, part);
    }

    std::string pictureFor(std::string_view face, const Site &site, Lookup &lookup) const override
    {
        return facePictureAt(face, site, lookup);
    }

    void completeNewRecord(std::string_view kind, Value &value, Lookup &lookup) const override
    {
        const Names skills = lookup.ids("skill");
        if (kind == "tactic_action" && !skills.empty())
            value.set("use", skills.front());
        if (kind == "stone_set")
            value.set("stats", Value::map({{"atk", 1}}));
        const Names stones = equipmentIds(lookup);
        if (kind == "stone_set" && !stones.empty())
            value.set("stones", Value::list({stones.front()}));
        const Names targets = kind == "tactic_action" && !skills.empty()
                                  ? targetsFor(lookup.record("skill", skills.front()), lookup)
                                  : Names();
        if (!targets.empty())
            value.set("target", targets.front());
        const Names songs = kind == "song" ? lookup.assets().ofKind("audio") : Names();
        if (kind == "song")
            value.set("file", songs.empty() ? "song.ogg" : songs.front());
    }

    bool canPlayFrom(std::string_view kind) const override
    {
        return isOneOf(
            kind, {"location", "event", "troop", "enemy", "shop", "region", "faction", "game"});
    }

    Result<std::unique_ptr<Simulation>> play(const PartAnalysis &part,
                                             const PlayOptions &options) const override
    {
        return startSimulation(*part.index, options);
    }

    std::vector<const Batch *> batches() const override
    {
        return {&battleBatch(), &floorsBatch(), &diveBatch(), &campaignBatch(), &designBatch()};
    }

    void checkTrace(const Events &trace, double musicDelay, TraceFaults &faults) const override
    {
        checkStoryTrace(trace, musicDelay, faults);
    }
};

} // namespace

const Family &family()
{
    static const StoryFamily story;
    return story;
}

} // namespace lw::story
