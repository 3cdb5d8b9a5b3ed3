#include "story/sim/engine/Values.h"

#include <cmath>

namespace lw::story::sim {

Datum toDatum(const Value &value)
{
    Datum::List elements;
    switch (value.kind()) {
    case Kind::Null:
        return {};
    case Kind::Bool:
        return value == Value(true);
    case Kind::Number:
        return numberOf(value);
    case Kind::String:
        return value.text();
    case Kind::List:
        for (const Value::Member &member : value.members())
            elements.push_back(toDatum(member.value));
        return Datum::list(std::move(elements));
    default:
        return lazyObject([value](std::string_view name) { return toDatum(value[name]); });
    }
}

Value toValue(const Datum &datum)
{
    if (datum.isSwitch())
        return datum.isTruthy();
    if (!datum.isNumber())
        return datum.toText();
    // JSON has no infinity.
    return std::isnan(datum.toNumber()) ? 0 : std::clamp(datum.toNumber(), -1e308, 1e308);
}

} // namespace lw::story::sim
