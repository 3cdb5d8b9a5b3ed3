#include "kit/model/Merger.h"

#include "base/Spelling.h"
#include "document/MergePatch.h"
#include "document/Writers.h"
#include "schema/Mistakes.h"
#include "schema/Validation.h"

namespace lw::kit {
namespace {

/// A slot or an item loads with whatever of it is usable.
bool isUsable(Role role, NodeRef record)
{
    const Schema &schema = recordSchemaOf(role);
    if (role == Role::Rules)
        return accepts(schema, record.node());
    return std::ranges::all_of(schema->required, [&](std::string_view key) {
        return record[key] && accepts(schema.member(key), record[key].node());
    });
}

std::string firstMistakeIn(Role role, NodeRef record)
{
    struct First final : MistakeListener {
        void found(const Site &, Mistake mistake) override
        {
            message = message.empty() ? mistake.message : message;
        }
        Names idsOf(std::string_view) override { return {}; }

        std::string message;
    } first;
    findMistakes(Site(record, recordSchemaOf(role)), first);
    return first.message;
}

} // namespace

std::string_view pastOf(Touch::Kind kind)
{
    return std::array{"added", "replaced", "patched", "removed"}.at(std::to_underlying(kind));
}

std::string targetOf(Role role, std::string_view id)
{
    return fmt::format("kit{}:{}",
                       role == Role::Rules   ? "Rule"
                       : role == Role::Items ? "Item"
                                             : "Slot",
                       id);
}

Written Merged::where(std::string_view key) const
{
    for (const Touch &touch : touches | std::views::reverse) {
        if (touch.kind != Touch::Kind::Patch)
            return touch.by[key];
        if (touch.by.value["merge"][key])
            return touch.by["merge"][key];
    }
    std::unreachable();
}

Merger::Merger(std::shared_ptr<const Index> source)
    : index(std::move(source)), packs(packsOf(*index))
{
    for (std::size_t pack = 0; pack < packs.size(); ++pack) {
        checkManifest(pack);
        for (const Outline *file : packs[pack].files) {
            const Role role = roleOf(file->source.path);
            if (role == Role::Settings && rootOf(*file).isMap())
                settings = patched(std::move(settings), Value(rootOf(*file)));
            if (role < Role::Slots)
                continue;
            if (rootOf(*file).isMap())
                notices.push_back(
                    {{file, rootOf(*file).at(0)},
                     "loose-json",
                     Severity::Info,
                     "A lone record is read as a list of one, but the game may refuse it."});
            for (const NodeRef record : recordsIn(*file)) {
                if (role == Role::Patches)
                    patch(pack, {file, record});
                else if (isUsable(role, record))
                    add(role, pack, {file, record});
                else if (role == Role::Rules)
                    leftOut.push_back({file, record});
            }
        }
    }
}

const Merged *Merger::find(Role role, std::string_view id) const
{
    const auto found = m_targets.find(targetOf(role, id));
    return found == m_targets.end() ? nullptr : &records[found->second];
}

bool Merger::judges(std::string_view id) const
{
    return (packs.front().id == "core" || !id.starts_with("core.")) &&
           (id.ends_with('.') || !index->mayBeInBrokenFile(id));
}

void Merger::checkManifest(std::size_t pack)
{
    const Pack &own = packs[pack];
    if (own.files.empty())
        return;
    const Written manifest{own.files.front(), rootOf(*own.files.front())};
    const auto earlier = std::span(packs).first(pack);
    if (const auto twin = std::ranges::find(earlier, own.id, &Pack::id);
        twin != earlier.end() && manifest.value)
        notices.push_back(
            {manifest["id"], "pack-order", Severity::Warning,
             fmt::format("The pack in {} has the ID {} too. Give each its own, in pack.json.",
                         inQuotes(twin->folder.empty() ? "." : twin->folder), inQuotes(own.id))});
    for (const NodeRef wanted : manifest.value["requires"]) {
        if (std::ranges::count(earlier, wanted.text(), &Pack::id) == 0 &&
            judges(wanted.string() + "."))
            notices.push_back({{manifest.file, wanted},
                               "pack-order",
                               Severity::Warning,
                               fmt::format("The pack {} {}.", inQuotes(wanted.text()),
                                           std::ranges::count(packs, wanted.text(), &Pack::id) > 0
                                               ? "must load before this one"
                                               : "is not here")});
    }
}

void Merger::add(Role role, std::size_t pack, Written record)
{
    const std::string_view id = record.value["id"].text();
    const auto [place, isNew] = m_targets.try_emplace(targetOf(role, id), records.size());
    Merged &merged = isNew ? records.emplace_back(role, std::string(id)) : records[place->second];
    if (merged.value && merged.touches.back().pack == pack) {
        const Written first = merged.where("id");
        const bool isOneFile = first.file == record.file;
        notices.push_back({record["id"], "duplicate-id",
                           isOneFile && role == Role::Rules ? Severity::Error : Severity::Warning,
                           fmt::format("The ID {} is in this {} twice, and {}.", inQuotes(id),
                                       isOneFile ? "file" : "pack",
                                       isOneFile ? "this one is left out" : "this one wins"),
                           first});
        if (isOneFile)
            return;
    }
    merged.touches.push_back(
        {merged.value ? Touch::Kind::Replace : Touch::Kind::Add, pack, record});
    merged.value = record.value;
}

void Merger::patch(std::size_t pack, Written patch)
{
    const auto skip = [&](std::string_view key, std::string_view why) {
        notices.push_back({patch[key], "patch-skipped", Severity::Warning,
                           fmt::format("This patch is skipped. {}", why)});
    };
    const NodeRef merge = patch.value["merge"];
    const NodeRef target = patch.value["target"];
    const bool removes = patch.value["remove"].isTrue();
    if (!target || !accepts(recordSchemaOf(Role::Patches).member("target"), target.node()))
        return;
    if (removes ? bool(merge) : !merge.isMap())
        return skip("target",
                    R"(It needs either "merge" with the fields to change, or "remove": true.)");
    const auto found = m_targets.find(target.text());
    if (found == m_targets.end() || !records[found->second].value) {
        NearestName nearest(target.text());
        for (const Merged &record :
             found == m_targets.end() ? std::span(records) : std::span<Merged>())
            nearest.offer(targetOf(record.role, record.id));
        if (judges(target.text().substr(target.text().find(':') + 1)))
            skip("target",
                 found == m_targets.end()
                     ? "Nothing that is loaded before it has this ID." + didYouMean(nearest.name())
                     : fmt::format("The pack {} has removed this.",
                                   inQuotes(packs[records[found->second].touches.back().pack].id)));
        return;
    }
    Merged &merged = records[found->second];
    const SharedTree tree =
        removes ? nullptr
                : Tree::parse(toJson(patched(Value(merged.value), Value(merge))), Format::Json)
                      .value_or(nullptr);
    if (!removes && (!tree || tree->root()["id"].text() != merged.id))
        return skip("merge", "It may not change the ID.");
    if (tree && !isUsable(merged.role, tree->root()))
        return skip("merge", firstMistakeIn(merged.role, tree->root()));
    merged.touches.push_back({removes ? Touch::Kind::Remove : Touch::Kind::Patch, pack, patch});
    merged.value = tree ? tree->root() : NodeRef();
    merged.tree = tree;
}

} // namespace lw::kit
