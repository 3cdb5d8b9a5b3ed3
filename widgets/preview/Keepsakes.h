#pragma once

#include "document/Value.h"
#include "project/TextFile.h"

namespace lw {

/// What the preview remembers of one project: saves, read lines, settings and the start. It is a
/// JSON map in the user's data folder, with `version` 1. Until open(), it lasts only in memory.
class Keepsakes {
public:
    void open(const fs::path &project);

    /// As the file has it now, since another window may have played.
    Value get(std::string_view name);
    void put(std::string_view name, const Value &value);

    /// Why the file is not being written, if it is not. One that cannot be read is left alone.
    const std::string &trouble() const { return m_trouble; }

private:
    bool read();

    fs::path m_file;
    Value m_kept = Value::map({{"version", 1}});
    std::string m_trouble;
};

} // namespace lw
