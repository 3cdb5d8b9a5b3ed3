#pragma once

#include "base/Text.h"

#include <functional>
#include <memory>
#include <stdexcept>
#include <variant>

namespace lw::expr {

/// Stops an evaluation. It never leaves Program::evaluate.
struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// What an expression gives: nil, a switch, a number, text, a list or an object.
class Datum {
public:
    using List = std::vector<Datum>;
    /// Gives a field by name, or nothing where there is no such field.
    using Object = std::function<std::optional<Datum>(std::string_view)>;

    Datum() = default;
    Datum(bool flag) : m_value(flag) {}
    Datum(double number) : m_value(number) {}
    template<std::integral Integer>
    Datum(Integer number) : m_value(static_cast<double>(number))
    {
    }
    Datum(std::string text) : m_value(std::move(text)) {}
    Datum(std::string_view text) : m_value(std::string(text)) {}
    Datum(const char *text) : m_value(std::string(text)) {}

    static Datum list(List elements);
    static Datum object(Object fields);
    static Datum objectWith(std::vector<std::pair<std::string, Datum>> fields);

    bool isNil() const { return m_value.index() == 0; }
    bool isSwitch() const { return std::holds_alternative<bool>(m_value); }
    bool isNumber() const { return std::holds_alternative<double>(m_value); }
    const std::string *asText() const { return std::get_if<std::string>(&m_value); }
    const List *asList() const;
    std::optional<Datum> field(std::string_view name) const;

    bool isTruthy() const;
    double toNumber() const; ///< Throws Failure for text, lists and objects.
    std::string toText() const;

    bool operator==(const Datum &) const = default;

private:
    std::variant<std::monostate, bool, double, std::string, std::shared_ptr<const List>,
                 std::shared_ptr<const Object>>
        m_value;
};

/// A number cut toward zero, and held to what an integer can carry.
std::int64_t truncated(double number);

} // namespace lw::expr
