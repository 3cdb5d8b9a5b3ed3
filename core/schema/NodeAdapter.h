#pragma once

// Shows a Node to valijson. Only Validation.cpp includes this.

#include "document/Node.h"

#include <valijson/internal/frozen_value.hpp>

#include <cmath>

namespace lw {

class NodeAdapter final : public valijson::adapters::Adapter {
public:
    /// What valijson sees of a map's entry.
    struct ObjectMember;

    /// Steps through entries, giving each as an Item.
    template<typename Item>
    class Iterator {
    public:
        struct Arrow {
            Item item;
            const Item *operator->() const { return &item; }
        };

        explicit Iterator(const Entry *entry) : m_entry(entry) {}
        Item operator*() const { return Item(*m_entry); }
        Arrow operator->() const { return {**this}; }
        Iterator &operator++() { return *this = Iterator(m_entry + 1); }
        Iterator &operator--() { return *this = Iterator(m_entry - 1); }
        void advance(std::ptrdiff_t count) { m_entry += count; }
        bool operator==(const Iterator &) const = default;

    private:
        const Entry *m_entry;
    };

    template<typename Item>
    struct Collection {
        using const_iterator = Iterator<Item>;

        const Node *node;

        std::size_t size() const { return node->entries().size(); }
        const_iterator begin() const { return const_iterator(node->entries().data()); }
        const_iterator end() const { return const_iterator(node->entries().data() + size()); }
        const_iterator find(std::string_view key) const
        {
            const Entry *entry = node->find(key);
            return entry ? const_iterator(entry) : end();
        }
    };

    using Array = Collection<NodeAdapter>;
    using Object = Collection<ObjectMember>;

    explicit NodeAdapter(const Node &node) : m_node(&node) {}
    explicit NodeAdapter(const Entry &entry) : m_node(&entry.node) {}

    static const Node &nodeOf(const Adapter &adapter)
    {
        return *static_cast<const NodeAdapter &>(adapter).m_node;
    }

    Array asArray() const { return {m_node}; }
    Array getArray() const { return {m_node}; }
    Object asObject() const { return {m_node}; }

    bool hasStrictTypes() const override { return true; }
    bool isArray() const override { return m_node->kind == Kind::List; }
    bool isBool() const override { return m_node->kind == Kind::Bool; }
    bool isNull() const override { return m_node->kind == Kind::Null; }
    bool isObject() const override { return m_node->kind == Kind::Map; }
    bool isString() const override { return m_node->kind == Kind::String; }
    bool isNumber() const override
    {
        return m_node->kind == Kind::Number && isDigit(m_node->text().back());
    }
    bool isInteger() const override { return isNumber() && asDouble() == std::trunc(asDouble()); }
    bool isDouble() const override { return isNumber() && !isInteger(); }

    bool maybeArray() const override { return isArray(); }
    bool maybeBool() const override { return isBool(); }
    bool maybeDouble() const override { return isNumber(); }
    bool maybeInteger() const override { return isInteger(); }
    bool maybeNull() const override { return isNull(); }
    bool maybeObject() const override { return isObject(); }
    bool maybeString() const override { return isString(); }

    bool asBool() const override { return m_node->text() == "true"; }
    double asDouble() const override { return toNumber<double>(m_node->text()).value_or(0); }
    std::int64_t asInteger() const override { return std::llround(asDouble()); }
    std::string asString() const override { return std::string(m_node->text()); }
    bool getBool() const override { return asBool(); }
    double getDouble() const override { return asDouble(); }
    double getNumber() const override { return asDouble(); }
    std::int64_t getInteger() const override { return asInteger(); }
    std::string getString() const override { return asString(); }
    std::size_t getArraySize() const override { return m_node->size; }
    std::size_t getObjectSize() const override { return m_node->size; }

    bool asBool(bool &out) const override { return give(out, asBool(), isBool()); }
    bool asDouble(double &out) const override { return give(out, asDouble(), isNumber()); }
    bool asInteger(std::int64_t &out) const override { return give(out, asInteger(), isInteger()); }
    bool asString(std::string &out) const override { return give(out, asString(), isString()); }
    bool getBool(bool &out) const override { return asBool(out); }
    bool getDouble(double &out) const override { return asDouble(out); }
    bool getNumber(double &out) const override { return asDouble(out); }
    bool getInteger(std::int64_t &out) const override { return asInteger(out); }
    bool getString(std::string &out) const override { return asString(out); }
    bool getArraySize(std::size_t &out) const override
    {
        return give(out, getArraySize(), isArray());
    }
    bool getObjectSize(std::size_t &out) const override
    {
        return give(out, getObjectSize(), isObject());
    }

    bool applyToArray(ArrayValueCallback visit) const override
    {
        return std::ranges::all_of(m_node->entries(),
                                   [&](const Entry &entry) { return visit(NodeAdapter(entry)); });
    }

    bool applyToObject(ObjectMemberCallback visit) const override
    {
        return std::ranges::all_of(m_node->entries(), [&](const Entry &entry) {
            return visit(std::string(entry.key()), NodeAdapter(entry));
        });
    }

    bool equalTo(const Adapter &other, bool) const override
    {
        return sameValue(*m_node, nodeOf(other));
    }
    valijson::adapters::FrozenValue *freeze() const override { return new Frozen(*m_node); }

private:
    /// A value of a schema, whose tree outlives valijson's copy of it.
    class Frozen final : public valijson::adapters::FrozenValue {
    public:
        explicit Frozen(const Node &node) : m_node(node) {}
        FrozenValue *clone() const override { return new Frozen(m_node); }
        bool equalTo(const Adapter &other, bool) const override
        {
            return sameValue(m_node, nodeOf(other));
        }

    private:
        Node m_node;
    };

    template<typename T>
    static bool give(T &out, T value, bool isValid)
    {
        out = std::move(value);
        return isValid;
    }

    const Node *m_node;
};

struct NodeAdapter::ObjectMember {
    explicit ObjectMember(const Entry &entry) : first(entry.key()), second(entry) {}

    std::string first;
    NodeAdapter second;
};

} // namespace lw
