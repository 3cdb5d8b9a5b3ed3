#include "document/Edit.h"

#include "document/EntryChange.h"

namespace lw {

Edit Edit::set(Path path, Value value) { return {Verb::Set, std::move(path), std::move(value)}; }

Edit Edit::insert(Path path, Value value)
{
    return {Verb::Insert, std::move(path), std::move(value)};
}

Edit Edit::remove(Path path) { return {Verb::Remove, std::move(path)}; }

Edit Edit::move(Path path, std::size_t position)
{
    return {.verb = Verb::Move, .path = std::move(path), .position = position};
}

Edit Edit::renameKey(Path path, std::string key)
{
    return {.verb = Verb::RenameKey, .path = std::move(path), .key = std::move(key)};
}

std::optional<Path> Edit::follow(const Path &other, bool inList) const
{
    if (verb == Verb::Set || path.empty() || other.size() < path.size() ||
        !other.startsWith(path.parent()))
        return other;
    const Path rest = other.after(path.size());
    const bool isTarget = other.startsWith(path);
    if (isTarget && verb == Verb::Remove)
        return std::nullopt;
    if (isTarget && verb == Verb::RenameKey)
        return (path.parent() / key).joined(rest);

    const auto edited = toIndex(path.last());
    const auto old = toIndex(other[path.size() - 1]);
    if (!inList || !edited || !old)
        return other;
    std::size_t index = *old;
    if (verb != Verb::Insert && index > *edited)
        --index;
    if ((verb == Verb::Insert && index >= *edited) || (verb == Verb::Move && index >= position))
        ++index;
    return (path.parent() / (isTarget && verb == Verb::Move ? position : index)).joined(rest);
}

Result<EntryChange> EntryChange::of(const Edit &edit, Kind kind, const Names &keys)
{
    const std::string &step = edit.path.last();
    const std::string parent = inQuotes(edit.path.parent().pointer());
    if (kind < Kind::List)
        return failure("{} is neither a map nor a list, so it has no {}.", parent, inQuotes(step));
    if (kind == Kind::Map && edit.verb == Edit::Verb::Insert)
        return failure("{} is a map, and insert works on lists. Use set to add a key.", parent);
    if (kind == Kind::List && edit.verb == Edit::Verb::RenameKey)
        return failure("{} is a list, and its elements have no keys.", parent);
    if (kind == Kind::Map && std::ranges::count(keys, step) > 1)
        return failure("{} is written twice. Delete or rename one in the source first.",
                       inQuotes(step));

    auto index = static_cast<std::size_t>(std::ranges::find(keys, step) - keys.begin());
    if (kind == Kind::List)
        index = step == "-" ? keys.size() : toIndex(step).value_or(keys.size() + 1);
    const bool adds =
        edit.verb == Edit::Verb::Insert || (edit.verb == Edit::Verb::Set && index == keys.size() &&
                                            (kind == Kind::Map || step == "-"));
    if (index >= keys.size() + (adds ? 1 : 0))
        return failure("There is nothing at {}.", inQuotes(edit.path.pointer()));
    if (edit.verb == Edit::Verb::Move && edit.position >= keys.size())
        return failure("There is no position {} among {} entries.", edit.position, keys.size());
    if (edit.verb == Edit::Verb::RenameKey && edit.key != step && contains(keys, edit.key))
        return failure("There is already an entry called {} here.", inQuotes(edit.key));

    EntryChange change{
        adds ? Edit::Verb::Insert : edit.verb, index, edit.position, {{}, edit.value}};
    if (kind == Kind::Map)
        change.member.key = edit.verb == Edit::Verb::RenameKey ? edit.key : step;
    return change;
}

Result<> applyEdit(Value &root, const Edit &edit)
{
    if (edit.path.empty()) {
        if (edit.verb != Edit::Verb::Set)
            return failure("The whole document can only be replaced.");
        root = edit.value;
        return {};
    }
    Value *parent = &root;
    for (const std::string &step : edit.path.parent()) {
        parent = parent->child(step);
        if (!parent)
            return failure("There is nothing at {}.", inQuotes(edit.path.parent().pointer()));
    }
    // An empty value becomes the collection that its first entry calls for.
    if (parent->kind() == Kind::Null)
        *parent = edit.verb == Edit::Verb::Insert || edit.path.last() == "-" ? Value::list()
                                                                             : Value::map();

    Names keys;
    for (const Value::Member &member : parent->members())
        keys.push_back(member.key);
    const auto change = EntryChange::of(edit, parent->kind(), keys);
    if (!change)
        return std::unexpected(change.error());
    change->applyTo(parent->members(), change->member);
    return {};
}

} // namespace lw
