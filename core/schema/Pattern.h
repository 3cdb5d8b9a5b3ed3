#pragma once

#include "base/Result.h"

#include <memory>

namespace lw {

/// A regular expression of a schema, compiled once. Any thread may use it.
class Pattern {
public:
    static Result<Pattern> compile(std::string_view source);

    const std::string &source() const { return m_source; }
    bool isFoundIn(std::string_view text) const;

private:
    std::string m_source;
    std::shared_ptr<void> m_code;
};

} // namespace lw
