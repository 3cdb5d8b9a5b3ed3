#include "kit/KitFamily.h"

#include "kit/checks/Checks.h"
#include "kit/sim/Bench.h"
#include "kit/sim/Sweep.h"
#include "project/RecordEdits.h"
#include "schema/Wording.h"

namespace lw::kit {
namespace {

constexpr auto recordKinds = std::to_array<RecordKind>({
    {"kit_rule", "rule", "Rules", "view-filter"},
    {"kit_item", "item", "Items", "tag"},
    {"kit_slot", "slot", "Slots", "view-list-details"},
    {"patch", "patch", "Patches", "edit-entry"},
    {"kit_settings", "settings", "Settings", "configure"},
    {"pack", "pack", "Packs", "package"},
});

/// Where new records go: the pack that is being worked in, or else the first.
const Pack &homeIn(const std::vector<Pack> &packs)
{
    const auto working = std::ranges::find_if(packs, &Pack::isWorkedIn);
    return working == packs.end() ? packs.front() : *working;
}

/// Names a new record after its ID, and gives it a place for its levers.
void complete(std::string_view kind, Value &record)
{
    const std::string &id = record["id"].text();
    record.set("name", capitalised(replaced(id.substr(id.rfind('.') + 1), "-", " ")).substr(0, 40));
    if (kind != "kit_slot")
        record.set("effects", Value::map());
}

class KitFamily final : public Family {
public:
    std::string_view name() const override { return "kit"; }
    std::string_view hallmark() const override
    {
        return "Kit rules are in data/kit/rules.json or data/kit/rules/.";
    }
    bool recognises(const fs::path &root) const override { return holdsPacks(root); }

    std::vector<FileRole> files(const fs::path &root) const override
    {
        std::vector<FileRole> files;
        for (std::string &path : packFilesIn(root))
            files.push_back({path, &fileSchemaOf(roleOf(path))});
        return files;
    }

    /// A lone record counts as a list of one.
    const Schema *schemaOf(NodeRef root) const override
    {
        for (const auto &[key, role] : {std::pair("when", Role::Rules),
                                        {"kind", Role::Rules},
                                        {"target", Role::Patches},
                                        {"slot", Role::Items}}) {
            if (root[key])
                return &recordSchemaOf(role);
        }
        return nullptr;
    }

    std::span<const RecordKind> kinds() const override { return recordKinds; }
    std::unique_ptr<Rules> rules(const Index &) const override { return makeRules(); }

    Names suggestions(std::string_view topic, const Site &, const PartAnalysis &part) const override
    {
        const auto catalogue = catalogueOf(part);
        Names names;
        for (const Slot &slot :
             topic == "slot" ? std::span(catalogue->slots) : std::span<const Slot>())
            names.push_back(slot.id);
        for (const Merged &record :
             topic == "target" ? std::span(catalogue->merger.records) : std::span<const Merged>())
            names.push_back(targetOf(record.role, record.id));
        return names;
    }

    std::string idFor(std::string_view kind, std::string_view typed,
                      const Index &index) const override
    {
        const std::string id = replaced(replaced(lowered(trimmed(typed)), " ", "-"), "_", "-");
        return id.empty() || id.contains('.') || !isOneOf(kind, {"kit_rule", "kit_item"})
                   ? id
                   : fmt::format("{}.{}.{}", homeIn(packsOf(index)).id,
                                 kind == "kit_rule" ? "kitrule" : "item", id);
    }

    /// For the first of its kind in a pack, and for a rule of the pack that is being worked in.
    std::optional<NewFile> fileFor(std::string_view kind, const std::string &id, NodeRef like,
                                   const Index &index) const override
    {
        if (like || !isOneOf(kind, {"kit_rule", "kit_item", "kit_slot"}))
            return std::nullopt;
        const Role role = kind == "kit_rule"   ? Role::Rules
                          : kind == "kit_item" ? Role::Items
                                               : Role::Slots;
        const std::vector<Pack> packs = packsOf(index);
        const std::string usual =
            fmt::format("{}data/kit/{}s.json", homeIn(packs).folder, kind.substr(4));
        const Outline *known = index.outline(usual);
        if (known &&
            (role != Role::Rules || (!rootOf(*known).isMap() && !homeIn(packs).isWorkedIn)))
            return std::nullopt;
        Value record = startingValue(recordSchemaOf(role), valuesFrom(index));
        record.set("id", id);
        complete(kind, record);
        const std::string path =
            known ? replaced(usual, "rules.json", "rules/" + replaced(id, "/", "-") + ".json")
                  : usual;
        return NewFile{path.substr(index.folder().size()), Value::list({std::move(record)}), {"0"}};
    }

    void completeNewRecord(std::string_view kind, Value &record, Lookup &) const override
    {
        if (kind != "patch")
            complete(kind, record);
    }

    bool canPlayFrom(std::string_view kind) const override
    {
        return kind == "kit_rule" || kind == "kit_item";
    }

    Result<std::unique_ptr<Simulation>> play(const PartAnalysis &part,
                                             const PlayOptions &options) const override
    {
        return startSimulation(catalogueOf(part), options);
    }

    std::vector<const Batch *> batches() const override { return {&batch()}; }
};

} // namespace

const Family &family()
{
    static const KitFamily kit;
    return kit;
}

} // namespace lw::kit
