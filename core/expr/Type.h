#pragma once

#include "expr/Syntax.h"

namespace lw::expr {

/// What is known of a value before it exists. The names of a context are the fields of one Object.
struct Type {
    enum class Kind : std::uint8_t { Any, Switch, Number, Text, List, Object, Function };

    struct Field {
        std::string name;
        const Type *type;
        int since = 0; ///< The first version of the content format that has it.
    };

    /// Fields named after things of the content: `prefix`, then any ID of that `kind`.
    struct IdFields {
        std::string_view prefix;
        std::string_view kind;
        const Type *type;
    };

    Kind kind = Kind::Any;
    std::vector<Field> fields = {};
    std::vector<IdFields> idFields = {};
    const Type *inner = nullptr; ///< A List's element or a Function's result.
    std::size_t fewestArguments = 0;
    std::size_t mostArguments = 0;

    const Field *field(std::string_view name) const;

    /// The family of fields with the longest prefix of `name`.
    const IdFields *idFieldsFor(std::string_view name) const;

    /// "a number", "text".
    std::string_view description() const;

    static const Type any;
    static const Type flag;
    static const Type number;
    static const Type text;
};

/// The type of a function that every expression has.
const Type *functionType(std::string_view name);

/// The names of the functions that need no context.
Names pureFunctionNames();

} // namespace lw::expr
