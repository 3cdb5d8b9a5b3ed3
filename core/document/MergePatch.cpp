#include "document/MergePatch.h"

namespace lw {

Value patched(Value target, const Value &patch)
{
    if (patch.kind() != Kind::Map)
        return patch;
    if (target.kind() != Kind::Map)
        target = Value::map();
    for (const Value::Member &change : patch.members()) {
        if (change.value.kind() == Kind::Null)
            std::erase_if(target.members(),
                          [&](const Value::Member &each) { return each.key == change.key; });
        else
            target.set(change.key, patched(target[change.key], change.value));
    }
    return target;
}

Value patchBetween(const Value &before, const Value &after)
{
    if (after.kind() != Kind::Map)
        return after;
    Value patch = Value::map();
    for (const auto &[key, value] : after.members()) {
        if (before[key] != value)
            patch.set(key, patchBetween(before[key], value));
    }
    for (const auto &[key, value] : before.members()) {
        if (before.kind() == Kind::Map && !patch.child(key) && after[key] != value)
            patch.set(key, {});
    }
    return patch;
}

} // namespace lw
