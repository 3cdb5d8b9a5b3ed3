#include "terrain/TerrainFamily.h"

#include "project/RecordEdits.h"
#include "schema/Wording.h"
#include "terrain/checks/Checks.h"
#include "terrain/model/Files.h"
#include "terrain/sim/Report.h"
#include "terrain/sim/Session.h"

namespace lw::terrain {
namespace {

constexpr auto recordKinds = std::to_array<RecordKind>({
    {"terrain", "terrain", "Terrains", "view-grid"},
    {"world", "floors and doors", "Floors and doors", "edit-map"},
    {"creature", "creature family", "Creature families", "tools-report-bug"},
    {"hazard", "hazard", "Hazards", "flash"},
    {"device", "device", "Devices", "edit-bomb"},
    {"magic", "spell grid", "Spell grid", "table"},
    {"interaction", "interaction", "Interactions", "tools-wizard"},
    {"named_field", "named field", "Named fields", "draw-donut"},
    {"room", "room", "Rooms", "draw-rectangle"},
});

/// Where the records of a kind go in a file that is new.
struct Home {
    std::string_view kind;
    std::string_view file;
    std::string_view table;
    std::string_view glyph;
};

constexpr auto homes = std::to_array<Home>({
    {"terrain", "world", "/terrain", ":"},
    {"creature", "creatures", "/families", "c"},
    {"hazard", "creature-rules", "/hazards", "*"},
    {"device", "devices", "", "^"},
    {"named_field", "magic", "/magic/namedFields", "○"},
    {"interaction", "magic", "/magic/interactions", ""},
});

Value newRoom()
{
    TextGrid map(17, 11, '#');
    for (const Square cell : map.bounds().grown(-1))
        map.set(cell, '.');
    map.set({3, 5}, '@');
    return Value::map(
        {{"version", 1}, {"family", "terrain"}, {"state", Value::map({{"map", map.text()}})}});
}

void complete(std::string_view kind, Value &record)
{
    const auto *home = std::ranges::find(homes, kind, &Home::kind);
    if (home == homes.end() || home->glyph.empty())
        return;
    const auto place = std::ranges::find_if(record.members(), [](const Value::Member &member) {
        return !isOneOf(member.key, {"id", "name"});
    });
    record.members().insert(place, {"glyph", home->glyph});
    if (kind == "device")
        record.set(
            "components",
            Value::list({Value::map({{"component", "onEnter"}, {"actions", Value::list()}})}));
}

class TerrainFamily final : public Family {
public:
    std::string_view name() const override { return "terrain"; }
    std::string_view hallmark() const override
    {
        return R"(Terrain is in a world.json with "terrain", in public/config/ or the folder itself.)";
    }
    bool recognises(const fs::path &root) const override
    {
        return configFolderIn(root).has_value();
    }
    std::vector<FileRole> files(const fs::path &root) const override { return filesIn(root); }
    std::span<const RecordKind> kinds() const override { return recordKinds; }
    std::unique_ptr<Rules> rules(const Index &) const override { return makeRules(); }

    Names suggestions(std::string_view topic, const Site &, const PartAnalysis &part) const override
    {
        const auto model = modelOf(part);
        if (topic == "element")
            return model->elements();
        if (topic == "status")
            return simulatedStatuses();
        // Of the cards, those that are the game's own. The schema has the rest.
        Names names = topic == "kind" ? Names() : model->componentsInUse();
        if (topic == "component")
            std::erase_if(names,
                          [](const std::string &each) { return !titleOfComponent(each).empty(); });
        for (const Option &option : topic == "marker" ? knownComponents() : std::vector<Option>())
            names.push_back(option.value.string());
        return names;
    }

    std::string idFor(std::string_view kind, std::string_view typed, const Index &) const override
    {
        if (kind == "interaction")
            return {};
        return kind == "room" ? replaced(trimmed(typed), "/", "-") : std::string(trimmed(typed));
    }

    /// For a room, and for the first record of a file that the game lacks.
    std::optional<NewFile> fileFor(std::string_view kind, const std::string &id, NodeRef like,
                                   const Index &index) const override
    {
        if (kind == "room")
            return NewFile{fmt::format("playtests/{}.yaml", id), like ? Value(like) : newRoom()};
        const auto *home = std::ranges::find(homes, kind, &Home::kind);
        if (home == homes.end() || like)
            return std::nullopt;
        const std::string path = pathOfFile(home->file, index);
        if (index.outline(index.folder() + path))
            return std::nullopt;
        const Path table = Path::fromPointer(home->table).value();
        const Path at = table / (kind == "interaction" ? "0" : id);
        const Schema &schema = schemaCalled(home->file);
        Value record = startingValue(kind == "creature" ? shapeOf(schema, {}).member(id)
                                                        : *Route({}, schema, at).last().declared,
                                     valuesFrom(index));
        if (kind != "interaction")
            record.members().insert(record.members().begin(), {"name", humanised(id)});
        complete(kind, record);
        Value content = kind == "interaction" ? Value::list({std::move(record)})
                                              : Value::map({{id, std::move(record)}});
        for (const std::string &key : table | std::views::reverse)
            content = Value::map({{key, std::move(content)}});
        return NewFile{path, std::move(content), at};
    }

    void completeNewRecord(std::string_view kind, Value &record, Lookup &) const override
    {
        complete(kind, record);
    }

    bool canPlayFrom(std::string_view kind) const override
    {
        return !this->kind(kind).plural.empty();
    }

    Result<std::unique_ptr<Simulation>> play(const PartAnalysis &part,
                                             const PlayOptions &options) const override
    {
        return startSimulation(part, options);
    }

    std::vector<const Batch *> batches() const override { return {&batch()}; }
};

} // namespace

const Family &family()
{
    static const TerrainFamily terrain;
    return terrain;
}

} // namespace lw::terrain
