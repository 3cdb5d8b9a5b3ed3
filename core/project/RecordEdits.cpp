#include "project/RecordEdits.h"

#include "document/Stream.h"
#include "document/Writers.h"
#include "project/References.h"
#include "schema/Wording.h"

namespace lw {
namespace {

/// Where in a file the records of some kind are collected.
struct Home {
    const Outline *file = nullptr;
    Path collection;
    const Schema *record = nullptr;
    bool isList = false;
};

std::optional<Home> homeIn(const Site &site, std::string_view kind, const Path &path)
{
    const Schema &schema = *site.shape;
    for (const Schema *entry : {schema->additionalProperties, schema->items}) {
        if (entry && entry->notes.record && entry->notes.record->kind == kind &&
            !entry->notes.record->isScoped)
            return Home{nullptr, path, entry,
                        site.value.isCollection() ? site.value.isList() : entry == schema->items};
    }
    constexpr std::size_t deepest = 4;
    for (const auto &[key, property] : schema->properties) {
        if (!property->leadsToRecord || path.size() == deepest)
            continue;
        if (auto home = homeIn(site.child(key), kind, path / key))
            return home;
    }
    return std::nullopt;
}

/// In a file of several documents, it may be inside any of them.
std::optional<Home> homeIn(const SourceFile &file, std::string_view kind)
{
    const Tree &tree = *file.revision->tree();
    const Site root(tree.root(), *file.schema);
    auto home = homeIn(root, kind, {});
    for (const NodeRef document : tree.isStream() ? root.value : NodeRef())
        home = home ? home : homeIn(root.child(document), kind, {root.value.stepTo(document)});
    return home;
}

/// Prefers the file that the user is in, and then the one that has most of the kind.
std::optional<Home> homeOf(const Index &index, std::string_view kind, std::string_view nearFile)
{
    std::optional<Home> best;
    std::pair<std::size_t, std::size_t> bestScore;
    for (const SharedOutline &outline : index.outlines()) {
        auto home =
            outline->source.revision->error() ? std::nullopt : homeIn(outline->source, kind);
        if (!home)
            continue;
        const NodeRef root = outline->source.revision->tree()->root();
        const std::size_t count = root.find(home->collection).size();
        const std::pair score(count > 0 && outline->source.path == nearFile ? SIZE_MAX : count,
                              root.find(home->collection.parent()) ? 1UZ : 0UZ);
        if (!best || score > bestScore) {
            home->file = outline.get();
            best = home;
            bestScore = score;
        }
    }
    return best;
}

Result<> checkFree(const Index &index, std::string_view kind, const std::string &id)
{
    if (trimmed(id).empty())
        return failure("It needs an ID.");
    if (index.find(kind, id))
        return failure("There is already {} called {}.",
                       withArticle(index.family().kind(kind).noun), inQuotes(id));
    return {};
}

bool hasOwnFile(const Index &index, std::string_view kind)
{
    return index.family()
        .fileFor(kind, index.family().idFor(kind, "new", index), {}, index)
        .has_value();
}

Result<Address> createInOwnFile(Project &project, const Index &index, std::string_view kind,
                                const std::string &id, const NewFile &file)
{
    const std::string path = index.folder() + file.path;
    const Address address{path, file.record};
    Result<> made = takesId(index, kind) ? checkFree(index, kind, id) : Result<>();
    if (made)
        made = project.createFile(path, (formatOf(path) == Format::Yaml
                                             ? toYaml(file.content)
                                             : toJson(file.content, JsonLayout::indented())) +
                                            "\n");
    return made ? Result<Address>(address) : std::unexpected(made.error());
}

/// Writes the ID into a record that holds its own.
void giveId(Value &value, const RecordAnnotation &notes, const std::string &id)
{
    if (!notes.idFields.empty()) {
        const std::string_view field = notes.idFields.front();
        const std::size_t slash = field.find('/');
        Value *outer =
            slash == std::string_view::npos ? nullptr : value.child(field.substr(0, slash));
        const bool isNumbered = value[field].kind() == Kind::Number && toNumber<std::int64_t>(id);
        (outer ? *outer : value)
            .set(outer ? field.substr(slash + 1) : field,
                 isNumbered ? Value(*toNumber<std::int64_t>(id)) : Value(id));
    } else if (!notes.isAnonymous && !value.isCollection())
        value = id;
}

} // namespace

ValueSource valuesFrom(const Index &index)
{
    return [&index](const Schema &schema) -> std::optional<Value> {
        const auto &reference = schema.notes.reference;
        const Names known =
            reference && !reference->isSoft ? Lookup(index).ids(reference->kinds.front())
            : schema.notes.asset.empty()    ? Names()
                                            : index.assets().ofKind(schema.notes.asset);
        return known.empty() ? std::nullopt : std::optional<Value>(typedFor(schema, known.front()));
    };
}

bool canCreateRecord(const Index &index, std::string_view kind)
{
    return hasOwnFile(index, kind) || homeOf(index, kind, {}).has_value();
}

bool takesId(const Index &index, std::string_view kind)
{
    const auto home = homeOf(index, kind, {});
    return (hasOwnFile(index, kind) && !index.family().idFor(kind, "new", index).empty()) ||
           (home && !home->record->notes.record->isAnonymous);
}

std::string numbered(std::string_view wanted,
                     const std::function<bool(const std::string &)> &isTaken)
{
    std::string id(wanted);
    for (int number = 2; isTaken(id); ++number)
        id = fmt::format("{}_{}", wanted, number);
    return id;
}

std::string freeId(const Index &index, std::string_view kind, std::string_view wanted)
{
    const Records records = index.ofKind(kind);
    const auto numberOf = [](const Record *record) { return toNumber<std::int32_t>(record->id); };
    if (!records.empty() && std::ranges::all_of(records, [&](const Record *record) {
            return numberOf(record).has_value();
        }))
        return std::to_string(std::int64_t{1} + *numberOf(std::ranges::max(records, {}, numberOf)));
    const auto proper = [&](const std::string &id) {
        return index.family().idFor(kind, id, index);
    };
    return proper(numbered(
        wanted, [&](const std::string &id) { return index.find(kind, proper(id)) != nullptr; }));
}

Duplication editsDuplicating(NodeRef siblings, const Path &path,
                             const std::optional<RecordAnnotation> &notes, const std::string &id)
{
    const NodeRef original = siblings.child(path.last());
    const std::size_t position = siblings.indexOf(original) + 1;
    Value value(original);
    const Path copy = siblings.isList() ? path.parent() / position : path.parent() / id;
    if (notes && !id.empty() && (siblings.isList() || !notes->idFields.empty()))
        giveId(value, *notes, id);
    if (!siblings.isList())
        return {copy, {Edit::set(copy, value), Edit::move(copy, position)}};
    return {copy, {Edit::insert(copy, value)}};
}

bool canRemoveRecord(const Index &index, const Record &record)
{
    return !record.path.empty() || hasOwnFile(index, record.kind());
}

Result<Address> createRecord(Project &project, const Index &index, std::string_view kind,
                             const std::string &id, std::string_view nearFile)
{
    if (const auto file = index.family().fileFor(kind, id, {}, index))
        return createInOwnFile(project, index, kind, id, *file);
    const std::string_view noun = index.family().kind(kind).noun;
    const auto home = homeOf(index, kind, nearFile);
    if (!home)
        return failure("No readable file of this project can hold {}.", withArticle(noun));
    const RecordAnnotation &notes = *home->record->notes.record;
    if (const auto free = checkFree(index, kind, id); !free && !notes.isAnonymous)
        return std::unexpected(free.error());

    const NodeRef siblings = home->file->source.revision->tree()->root().find(home->collection);
    Value value = startingEntry(*home->record, siblings, valuesFrom(index));
    if (home->record->property(notes.labelField) && !notes.isAnonymous) {
        std::erase_if(value.members(),
                      [&](const Value::Member &member) { return member.key == notes.labelField; });
        value.members().insert(value.members().begin(), {notes.labelField, humanised(id)});
    }
    if (home->isList || !notes.idFields.empty())
        giveId(value, notes, id);
    Lookup lookup(index);
    index.family().completeNewRecord(kind, value, lookup);

    const std::string file = home->file->source.path;
    const SourceFile &source = *project.file(file);
    const NodeRef root = source.revision->tree()->root();
    const Path path = home->isList ? home->collection / root.find(home->collection).size()
                                   : home->collection / id;
    const auto applied =
        project.apply({fmt::format("New {}", noun), file, path},
                      {editSetting(root, *home->file->source.schema, path, std::move(value))});
    return applied ? Result<Address>({file, path}) : std::unexpected(applied.error());
}

Result<Address> duplicateRecord(Project &project, const Index &index, const Record &record,
                                const std::string &id)
{
    if (record.path.empty()) {
        const auto file = index.family().fileFor(record.kind(), id, record.value, index);
        return file ? createInOwnFile(project, index, record.kind(), id, *file)
                    : failure("A game has only one of these.");
    }
    if (const auto free = checkFree(index, record.kind(), id); !free && !record.notes().isAnonymous)
        return std::unexpected(free.error());
    const NodeRef siblings =
        record.outline->source.revision->tree()->root().find(record.path.parent());
    const auto [path, edits] = editsDuplicating(siblings, record.path, record.notes(), id);
    const Address copy{record.file(), path};
    const auto applied = project.apply({"Duplicate", copy.file, copy.path}, edits);
    return applied ? Result<Address>(copy) : std::unexpected(applied.error());
}

Result<> deleteRecord(Project &project, const Record &record)
{
    if (record.path.empty())
        return project.trashFile(std::string(record.file()));
    return project.apply({"Delete", record.file(), record.path}, {Edit::remove(record.path)});
}

Result<> renameRecord(Transaction &transaction, const PartAnalysis &part, const Record &record,
                      const std::string &id)
{
    if (id == record.ownId())
        return {};
    if (trimmed(id).empty() || part.index->find(record.kind(), scopedId(record.ownerId(), id)))
        return checkFree(*part.index, record.kind(),
                         trimmed(id).empty() ? id : scopedId(record.ownerId(), id));
    std::vector<Address> keys;
    const auto rewrite = [&](const Outline &file, Span span) {
        const NodeRef root = file.source.revision->tree()->root();
        const Address address{file.source.path, pathAt(root, span.begin)};
        const NodeRef value = root.find(address.path);
        if (value.key() == record.ownId() && value.keySpan().covers(span))
            keys.push_back(address);
        else if (value.text() == record.ownId())
            transaction.set(address, id);
    };
    part.forEachUse([&](const Use &use, const Outline &file, Span span) {
        if (use.kind == record.kind() && use.id == record.id)
            rewrite(file, span);
    });
    rewrite(*record.outline, record.idSpan);
    // Inner keys first, while the paths to them still hold.
    std::ranges::sort(keys, std::greater(), [](const Address &key) { return key.path.size(); });
    for (const Address &key : keys)
        transaction.add(key.file, Edit::renameKey(key.path, id));
    return {};
}

std::size_t countUses(const PartAnalysis &part, const Record &record)
{
    std::size_t count = 0;
    part.forEachUse([&](const Use &use, const Outline &file, Span span) {
        const bool isInside = &file == record.outline && record.value.span().covers(span);
        count += use.kind == record.kind() && use.id == record.id && !isInside ? 1U : 0U;
    });
    return count;
}

} // namespace lw
