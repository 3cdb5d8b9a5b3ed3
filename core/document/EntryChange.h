#pragma once

#include "document/Edit.h"

namespace lw {

/// An edit as its collection sees it: which entry changes, and how. Adding a key is an Insert.
struct EntryChange {
    Edit::Verb verb;
    std::size_t index;
    std::size_t position; ///< Move: the entry's index afterwards.
    Value::Member member; ///< The new entry, or just the new key.

    /// `keys` has one key for each entry of the collection; those of a list are empty.
    static Result<EntryChange> of(const Edit &edit, Kind kind, const Names &keys);

    /// Makes the change in any sequence of things with a `key`, where `added` stands for `member`.
    template<typename Item>
    void applyTo(std::vector<Item> &items, Item added) const
    {
        const auto at = [&items](std::size_t i) {
            return items.begin() + static_cast<std::ptrdiff_t>(i);
        };
        if (verb == Edit::Verb::RenameKey) {
            items[index].key = added.key;
            return;
        }
        if (verb == Edit::Verb::Move)
            added = std::move(items[index]);
        if (verb != Edit::Verb::Insert)
            items.erase(at(index));
        if (verb != Edit::Verb::Remove)
            items.insert(at(verb == Edit::Verb::Move ? position : index), std::move(added));
    }
};

} // namespace lw
