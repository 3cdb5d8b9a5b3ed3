#pragma once

#include "document/Node.h"

namespace lw {

/// A JSON value that belongs to no document: what an edit writes, or a report prints. Maps keep
/// their order and numbers their spelling.
class Value {
public:
    struct Member;

    Value();
    Value(std::string text) : Value(Kind::String, std::move(text)) {}
    Value(std::string_view text) : Value(std::string(text)) {}
    Value(const char *text) : Value(std::string(text)) {}
    Value(bool flag) : Value(Kind::Bool, flag ? "true" : "false") {}
    Value(double number);
    template<std::integral Integer>
    Value(Integer number) : Value(Kind::Number, std::to_string(number))
    {
    }
    explicit Value(const Node &node);
    explicit Value(NodeRef value) : Value(value.node()) {}

    // Defined below, where Member is complete.
    Value(const Value &other);
    Value(Value &&other) noexcept;
    Value &operator=(const Value &other);
    Value &operator=(Value &&other) noexcept;
    ~Value();

    static Value number(std::string_view spelling);
    static Value list(std::vector<Value> elements = {});
    static Value map(std::vector<Member> members);
    static Value map();
    static Result<Value> fromJson(std::string_view json);

    Kind kind() const { return m_kind; }
    bool isCollection() const { return m_kind >= Kind::List; }
    const std::string &text() const { return m_text; }

    /// A list's elements are members without keys.
    const std::vector<Member> &members() const { return m_members; }
    std::vector<Member> &members() { return m_members; }

    Value *child(std::string_view step);
    const Value &operator[](std::string_view step) const; ///< Null when there is none.
    void set(std::string_view key, Value value);
    void append(Value element);

    /// Whether `node` is this value, with its keys in this order.
    bool matches(const Node &node) const;
    bool operator==(const Value &other) const;

private:
    Value(Kind kind, std::string text);
    Kind m_kind = Kind::Null;
    std::string m_text;
    std::vector<Member> m_members;
};

struct Value::Member {
    std::string key;
    Value value;

    bool operator==(const Member &) const = default;
};

inline Value::Value() = default;
inline Value::Value(Kind kind, std::string text) : m_kind(kind), m_text(std::move(text)) {}
inline Value::Value(const Value &) = default;
inline Value::Value(Value &&) noexcept = default;
inline Value &Value::operator=(const Value &) = default;
inline Value &Value::operator=(Value &&) noexcept = default;
inline Value::~Value() = default;

} // namespace lw
