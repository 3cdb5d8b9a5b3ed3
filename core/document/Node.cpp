#include "document/Node.h"

#include <cmath>

namespace lw {

const Entry NodeRef::absent{};

std::string_view NodeRef::writtenText() const
{
    return node().respelled ? static_cast<const char *>(node().data) + node().size : text();
}

int NodeRef::integer(int fallback) const
{
    const double value = number(fallback);
    return std::isfinite(value) ? static_cast<int>(std::clamp(value, -2e9, 2e9)) : fallback;
}

NodeRef NodeRef::at(std::size_t index) const
{
    return {index < size() ? &node().entries()[index] : nullptr, start()};
}

NodeRef NodeRef::child(std::string_view step) const
{
    return isList() ? at(toIndex(step).value_or(size())) : (*this)[step];
}

NodeRef NodeRef::find(const Path &path) const
{
    NodeRef value = *this;
    for (const std::string &step : path)
        value = value.child(step);
    return value;
}

std::size_t NodeRef::indexOf(NodeRef child) const
{
    return static_cast<std::size_t>(child.m_entry - node().entries().data());
}

std::string NodeRef::stepTo(NodeRef child) const
{
    return isList() ? std::to_string(indexOf(child)) : std::string(child.key());
}

Names NodeRef::keys() const
{
    Names keys;
    for (const NodeRef member : *this)
        keys.emplace_back(member.key());
    return keys;
}

Names NodeRef::texts() const
{
    Names texts;
    for (const NodeRef element : *this)
        texts.emplace_back(element.text());
    return texts;
}

std::vector<NodeRef> NodeRef::writtenEntries() const
{
    std::vector<NodeRef> written;
    for (const Entry &entry : std::span(node().entries().data(), size() + node().mergeKeys)) {
        if (!entry.inherited)
            written.emplace_back(&entry, start());
    }
    if (node().mergeKeys > 0)
        std::ranges::sort(written, {}, &NodeRef::entryStart);
    return written;
}

bool sameNumber(std::string_view a, std::string_view b)
{
    const auto isWhole = [](std::string_view text) {
        return text != "-0" && text.find_first_not_of("-0123456789") == std::string_view::npos;
    };
    if (a == b || (isWhole(a) && isWhole(b)))
        return a == b;
    const auto number = toNumber<double>(a);
    return number && number == toNumber<double>(b);
}

bool sameValue(const Node &a, const Node &b)
{
    if (a.kind != b.kind)
        return false;
    if (!a.isCollection())
        return a.kind == Kind::Number ? sameNumber(a.text(), b.text()) : a.text() == b.text();
    if (a.size != b.size)
        return false;
    for (std::size_t i = 0; i < a.size; ++i) {
        const Entry &ours = a.entries()[i];
        const Entry *theirs = &b.entries()[i];
        if (theirs->key() != ours.key())
            theirs = b.find(ours.key());
        if (!theirs || !sameValue(ours.node, theirs->node))
            return false;
    }
    return true;
}

std::uint64_t valueHash(const Node &node)
{
    if (node.kind == Kind::Number)
        return std::hash<double>()(toNumber<double>(node.text()).value_or(0));
    std::uint64_t hash = mixHash(static_cast<std::uint64_t>(node.kind), node.text());
    for (const Entry &entry : node.entries()) {
        hash = node.kind == Kind::Map ? hash + mixHash(valueHash(entry.node), entry.key())
                                      : mixHash(hash, valueHash(entry.node));
    }
    return hash;
}

Path pathAt(NodeRef root, std::size_t offset)
{
    Names steps;
    for (NodeRef value = root; value.style() != Style::Alias;) {
        const auto found = std::ranges::find_if(value, [offset](NodeRef child) {
            return !child.entry().inherited && child.entrySpan().covers({offset, offset});
        });
        if (found == value.end())
            break;
        steps.push_back(value.stepTo(*found));
        value = *found;
    }
    return Path(std::move(steps));
}

NodeRef nearestTo(NodeRef root, const Path &path)
{
    for (const std::string &step : path) {
        const NodeRef child = root.child(step);
        if (!child)
            break;
        root = child;
    }
    return root;
}

} // namespace lw
