#pragma once

#include "project/Outline.h"
#include "project/Transaction.h"

namespace lw {

/// A value in a file.
struct Written {
    const Outline *file = nullptr;
    NodeRef value;

    /// A field, or this value itself where that field is not written.
    Written operator[](std::string_view key) const
    {
        return {file, value[key] ? value[key] : value};
    }

    Written with(NodeRef other) const { return {file, other}; }
};

Address addressOf(Written written);
Origin originOf(Written written);

} // namespace lw
