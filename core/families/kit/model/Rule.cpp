#include "kit/model/Rule.h"

#include "schema/Validation.h"

namespace lw::kit {

Effects effectsOf(NodeRef effects)
{
    Effects levers{};
    const Schema &schema = recordSchemaOf(Role::Rules).member("effects");
    for (const NodeRef lever : effects) {
        if (contains(leverNames, lever.key()) && accepts(schema.member(lever.key()), lever.node()))
            levers.at(placeIn(leverNames, lever.key())) = lever.number();
    }
    return levers;
}

Scalar scalarOf(const Value &value)
{
    if (value.kind() == Kind::Number)
        return toNumber<double>(value.text()).value_or(0);
    if (value.kind() == Kind::Bool)
        return value.text() == "true";
    return value.kind() == Kind::String ? Scalar(value.text()) : Scalar();
}

Value toValue(const Scalar &scalar)
{
    return std::visit(
        []<typename Held>(const Held &held) {
            if constexpr (std::same_as<Held, std::monostate>)
                return Value();
            else
                return Value(held);
        },
        scalar);
}

Condition::Condition(NodeRef source, const std::function<std::size_t(std::string_view)> &slotCalled)
    : written(source)
{
    static const auto branches = recordSchemaOf(Role::Rules).member("when").element(0).branches();
    const auto fits = [source](const Schema *branch) {
        return source[(*branch)->required.back()] && accepts(*branch, source.node());
    };
    shape = static_cast<Shape>(std::ranges::find_if(branches, fits) - branches.begin());
    const NodeRef subject = written[keys().front()];
    if (shape == Shape::Balanced)
        balance = static_cast<Balance>(placeIn(balanceNames, subject.text()));
    else if (shape != Shape::SameBrand)
        slots.push_back(slotCalled(subject.text()));
    for (const NodeRef member : subject)
        slots.push_back(slotCalled(member.kind() == Kind::String ? member.text() : ""));
    isEquipped = shape == Shape::Equipped && written["equipped"].isTrue();
    if (shape != Shape::Field)
        return;
    field = placeIn(fieldNames, written["field"].text());
    op = static_cast<Op>(placeIn(opNames, written["op"].textOr("eq")));
    const NodeRef value = written["value"];
    for (const NodeRef member : orders() ? std::vector{value} : membersOf(value)) {
        if (orders() ? member.kind() == Kind::Number : !member.isCollection() && !member.isNull())
            values.push_back(scalarOf(Value(member)));
    }
    std::ranges::sort(values, std::less());
    values.erase(std::ranges::unique(values).begin(), values.end());
}

bool Condition::admits(const Scalar &value) const
{
    if (!orders())
        return value.index() != 0 && contains(values, value) == (op <= Op::In);
    if (values.empty() || !std::holds_alternative<double>(value))
        return false;
    const double excess = std::get<double>(value) - std::get<double>(values.front());
    return op == Op::Gte   ? excess >= 0
           : op == Op::Lte ? excess <= 0
           : op == Op::Gt  ? excess > 0
                           : excess < 0;
}

std::span<const std::string_view> Condition::keys() const
{
    static const std::array<std::vector<std::string_view>, 6> all{{{"slot", "field", "op", "value"},
                                                                   {"slot", "equipped"},
                                                                   {"sameBrand"},
                                                                   {"balance"},
                                                                   {"sponsored"},
                                                                   {"signature"}}};
    return all.at(std::to_underlying(shape));
}

} // namespace lw::kit
