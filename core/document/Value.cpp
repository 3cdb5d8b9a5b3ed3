#include "document/Value.h"

#include "document/Tree.h"

namespace lw {
namespace {

bool sameScalar(Kind kind, std::string_view a, std::string_view b)
{
    return kind == Kind::Number ? sameNumber(a, b) : a == b;
}

template<typename Members>
auto *findMember(Members &members, Kind kind, std::string_view step)
{
    if (kind == Kind::List) {
        const std::size_t index = toIndex(step).value_or(members.size());
        return index < members.size() ? &members[index].value : nullptr;
    }
    const auto found = std::ranges::find(members, step, &Value::Member::key);
    return found == members.end() ? nullptr : &found->value;
}

} // namespace

Value::Value(double number) : m_kind(Kind::Number), m_text(fmt::format("{}", number)) {}

Value::Value(const Node &node) : m_kind(node.kind), m_text(node.text())
{
    m_members.reserve(node.entries().size());
    for (const Entry &entry : node.entries())
        m_members.push_back({std::string(entry.key()), Value(entry.node)});
}

Value Value::number(std::string_view spelling)
{
    Value value(spelling);
    value.m_kind = Kind::Number;
    return value;
}

Value Value::list(std::vector<Value> elements)
{
    Value value;
    value.m_kind = Kind::List;
    for (Value &element : elements)
        value.append(std::move(element));
    return value;
}

Value Value::map(std::vector<Member> members)
{
    Value value;
    value.m_kind = Kind::Map;
    value.m_members = std::move(members);
    return value;
}

Value Value::map() { return map({}); }

Result<Value> Value::fromJson(std::string_view json)
{
    const auto tree = Tree::parse(std::string(json), Format::Json);
    if (!tree)
        return std::unexpected(tree.error().message);
    if (!(*tree)->root())
        return failure("There is no value here.");
    return Value((*tree)->root());
}

Value *Value::child(std::string_view step) { return findMember(m_members, m_kind, step); }

const Value &Value::operator[](std::string_view step) const
{
    static const Value null;
    const Value *found = findMember(m_members, m_kind, step);
    return found ? *found : null;
}

void Value::set(std::string_view key, Value value)
{
    if (Value *existing = child(key))
        *existing = std::move(value);
    else
        m_members.push_back({std::string(key), std::move(value)});
}

void Value::append(Value element) { m_members.push_back({{}, std::move(element)}); }

bool Value::matches(const Node &node) const
{
    return m_kind == node.kind && sameScalar(m_kind, m_text, node.text()) &&
           std::ranges::equal(
               m_members, node.entries(), [](const Member &ours, const Entry &theirs) {
                   return ours.key == theirs.key() && ours.value.matches(theirs.node);
               });
}

bool Value::operator==(const Value &other) const
{
    return m_kind == other.m_kind && sameScalar(m_kind, m_text, other.m_text) &&
           m_members == other.m_members;
}

} // namespace lw
