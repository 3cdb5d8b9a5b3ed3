// Working in a pack: its place in the load order, and its changes to what earlier packs have.

#include "document/MergePatch.h"
#include "document/Writers.h"
#include "kit/checks/Checks.h"
#include "project/ProjectSettings.h"
#include "project/QtText.h"
#include "widgets/common/Dialogs.h"
#include "widgets/families/kit/KitViews.h"

namespace lw::kit {
namespace {

std::size_t workingIn(const Merger &merger)
{
    const auto found = std::ranges::find_if(merger.packs, &Pack::isWorkedIn);
    return found == merger.packs.end() ? none
                                       : static_cast<std::size_t>(found - merger.packs.begin());
}

Result<Address> applyAt(Project &project, const Address &address, const std::vector<Edit> &edits)
{
    const Result<> applied = project.apply({"Change in a pack", address.file, address.path}, edits);
    return applied ? Result<Address>(address) : std::unexpected(applied.error());
}

Result<> outcomeOf(const Result<Address> &address)
{
    return address ? Result<>() : std::unexpected(address.error());
}

/// Adds a record to a list, in a file that may be new or hold a lone one.
Result<Address> append(Project &project, const std::string &file, Value record)
{
    if (const auto made = project.file(file) ? Result<>() : project.createFile(file, "[]\n"); !made)
        return std::unexpected(made.error());
    const SharedTree tree = project.file(file)->revision->tree();
    const NodeRef root = tree ? tree->root() : NodeRef();
    const Path path{std::to_string(root.isMap() ? 1 : root.size())};
    const Edit edit = root.isMap() ? Edit::set({}, Value::list({Value(root), std::move(record)}))
                                   : Edit::insert(path, std::move(record));
    return applyAt(project, {file, path}, {edit});
}

Result<> changeSetting(Project &project, const std::string &key, const Value &value)
{
    const std::string file(ProjectSettings::fileName);
    if (auto made = project.file(file) ? Result<>() : project.createFile(file, "version: 1\n");
        !made)
        return made;
    Transaction transaction(project);
    transaction.set({file, {"families", "kit", key}}, value);
    return project.apply({"Change the packs", file}, transaction);
}

/// The edits that write a change into a record, or into what a patch merges, where nulls stay.
void addEdits(const Path &path, NodeRef now, const Value &change, bool isPatch,
              std::vector<Edit> &edits)
{
    for (const auto &[key, value] : change.members()) {
        if (value.kind() == Kind::Map && now[key].isMap())
            addEdits(path / key, now[key], value, isPatch, edits);
        else if (value.kind() != Kind::Null || isPatch)
            edits.push_back(Edit::set(path / key, value));
        else if (now[key])
            edits.push_back(Edit::remove(path / key));
    }
}

/// Gives the address of the record's fields in the pack, or an empty one if the user gave up.
Result<Address> writeInPack(Project &project, const Merger &merger, const Merged &record,
                            const Value &change)
{
    const Pack &pack = merger.packs[workingIn(merger)];
    const auto own =
        std::ranges::find(record.touches | std::views::reverse, workingIn(merger), &Touch::pack);
    if (own.base() != record.touches.begin()) {
        const bool isPatch = own->kind == Touch::Kind::Patch;
        const Address address = addressOf(own->by[isPatch ? "target" : "id"]).parent();
        const Address fields = isPatch ? address / "merge" : address;
        std::vector<Edit> edits;
        addEdits(fields.path, isPatch ? own->by.value["merge"] : own->by.value, change, isPatch,
                 edits);
        return applyAt(project, fields, edits);
    }
    const Dialog::Answer answer =
        Dialog(QApplication::activeWindow(),
               tr("Change “%1” in %2?")
                   .arg(toQt(record.value["name"].textOr(record.id)), toQt(pack.id)),
               tr("It belongs to an earlier pack. A patch holds only what you change, and follows "
                  "later changes to the rest. A replacement is a whole copy."),
               {{tr("Patch"), Dialog::Accept}, {tr("Replace"), Dialog::Destroy}})
            .ask();
    if (answer == Dialog::Accept) {
        const auto patch =
            append(project, pack.folder + "patches/kit.json",
                   Value::map({{"target", targetOf(record.role, record.id)}, {"merge", change}}));
        return patch ? *patch / "merge" : patch;
    }
    const char *name = record.role == Role::Rules   ? "rules"
                       : record.role == Role::Items ? "items"
                                                    : "slots";
    return answer == Dialog::Cancel
               ? Address()
               : append(project, fmt::format("{}data/kit/{}.json", pack.folder, name),
                        patched(Value(record.value), change));
}

} // namespace

std::optional<Address> divertToPack(Project &project, const std::string &file,
                                    const std::vector<Edit> &edits)
{
    if (edits.empty() || !project.analysis()->partOf(file)->index->settings()["working"].isSet())
        return std::nullopt;
    project.finishChecking();
    const SharedAnalysis analysis = project.analysis();
    const Record *written = analysis->recordAround(file, edits.front().path.parent());
    const auto catalogue = catalogueOf(*analysis->partOf(file));
    const Merger &merger = catalogue->merger;
    const Merged *record =
        written && workingIn(merger) != none ? merger.find(roleOf(file), written->id) : nullptr;
    const auto isEarlier = [&](const Touch &touch) {
        return touch.by.value == written->value && touch.pack < workingIn(merger);
    };
    if (!record || !record->value || std::ranges::none_of(record->touches, isEarlier))
        return std::nullopt;
    Value after(written->value);
    for (Edit edit : edits) {
        edit.path = edit.path.after(written->path.size());
        if (!applyEdit(after, edit))
            return std::nullopt;
    }
    const Value change = patchBetween(Value(written->value), after);
    const Result<Address> fields =
        change["id"].kind() != Kind::Null
            ? failure("A pack cannot change the ID of what an earlier one has.")
        : change.members().empty() ? Address()
                                   : writeInPack(project, merger, *record, change);
    if (!reportFailure(QApplication::activeWindow(), outcomeOf(fields)))
        return Address();
    return Address{fields->file,
                   fields->path.joined(edits.front().path.after(written->path.size()))};
}

void addHistory(const Merger &merger, const Merged &record, Briefing &briefing)
{
    if (const std::size_t working = workingIn(merger);
        working != none && record.value && record.touches.back().pack < working) {
        briefing.proposals.push_back(
            {tr("Remove in %1").arg(toQt(merger.packs[working].id)),
             [file = merger.packs[working].folder + "patches/kit.json",
              target = targetOf(record.role, record.id)](Project &project) {
                 return outcomeOf(
                     append(project, file, Value::map({{"target", target}, {"remove", true}})));
             }});
    }
    if (record.touches.size() < 2)
        return;
    briefing.remarks.push_back(Remark::heading(tr("Packs")));
    for (const Touch &touch : record.touches) {
        const Written id = touch.by[touch.kind < Touch::Kind::Patch ? "id" : "target"];
        briefing.remarks.push_back(
            {toQt(merger.packs[touch.pack].id),
             tr("%1 it %2")
                 .arg(toQt(pastOf(touch.kind)),
                      toQt(touch.kind == Touch::Kind::Patch
                               ? "in " + quotedList(touch.by.value["merge"].keys(), "and")
                               : "")),
             addressOf(id).parent(), 1});
    }
    if (record.value)
        briefing.remarks.push_back(Remark::heading(tr("As merged")));
    for (const NodeRef field : record.value) {
        if (field.key() != "id" && field.key() != "when")
            briefing.remarks.push_back(
                {toQt(capitalised(field.key())),
                 toQt(field.key() == "effects" ? effectsInWords(effectsOf(field))
                      : field.isCollection()   ? toJson(Value(field))
                                               : field.string()),
                 addressOf(record.where(field.key())), 1});
    }
}

Briefing briefPack(const Merger &merger, const Outline &manifest)
{
    const auto own = static_cast<std::size_t>(
        std::ranges::find(merger.packs, &manifest, &Pack::manifest) - merger.packs.begin());
    const Pack &pack = merger.packs.at(own);
    Briefing briefing{
        pack.isWorkedIn
            ? tr("You are working in this pack. What you change in earlier packs is written here.")
            : tr("Packs load in this order, and the last change wins.")};
    for (std::size_t i = 0; const Pack &each : merger.packs)
        briefing.remarks.push_back(
            {QString("%1. %2").arg(++i).arg(toQt(each.id)), toQt(each.folder),
             each.manifest ? std::optional(Address{each.manifest->source.path, {}})
                           : std::nullopt});
    const auto offer = [&briefing](const QString &title, const std::string &key,
                                   const Value &value) {
        briefing.proposals.push_back(
            {title, [key, value](Project &project) { return changeSetting(project, key, value); }});
    };
    if (own > 0)
        offer(pack.isWorkedIn ? tr("Stop working in it") : tr("Work in this pack"), "working",
              pack.isWorkedIn ? "" : pack.id);
    for (const std::size_t other : {own - 1, own + 1}) {
        if (other >= merger.packs.size() || merger.packs[std::min(own, other)].id == "core")
            continue;
        Value order = Value::list();
        for (std::size_t i = 0; i < merger.packs.size(); ++i)
            order.append(merger.packs[i == own ? other : i == other ? own : i].id);
        offer(other < own ? tr("Load earlier") : tr("Load later"), "packs", order);
    }
    return briefing;
}

} // namespace lw::kit
