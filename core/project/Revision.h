#pragma once

#include "project/TextFile.h"

#include <atomic>
#include <mutex>

namespace lw {

class Revision;
using SharedRevision = std::shared_ptr<const Revision>;

/// One state of a file's text. It is parsed once, by whichever thread first asks for its tree.
class Revision {
public:
    static SharedRevision read(const fs::path &path, Dialect dialect);

    /// The revision that follows this one. `tree` is its tree, where that is known already.
    SharedRevision next(SharedText text, SharedTree tree = nullptr) const;

    std::string_view text() const { return *m_text; }
    Format format() const { return m_format; }
    Dialect dialect() const { return m_dialect; }
    Encoding encoding() const { return m_encoding; }

    /// False when the file could not be turned into text. It must then never be written.
    bool isReadable() const { return m_isReadable; }

    /// Whether tree() and error() can answer without parsing.
    bool isParsed() const { return m_isParsed; }

    /// The tree of this text, or else of the last revision that parsed, or else null.
    const SharedTree &tree() const;
    const std::optional<SyntaxError> &error() const;

private:
    void parse() const;

    SharedText m_text;
    Format m_format = Format::Yaml;
    Dialect m_dialect;
    Encoding m_encoding = Encoding::Utf8;
    bool m_isReadable = true;

    mutable std::mutex m_parsing;
    mutable std::atomic<bool> m_isParsed = false;
    mutable std::atomic<SharedTree> m_latestTree; ///< An earlier revision's, until this one parses.
    mutable SharedTree m_tree;
    mutable std::optional<SyntaxError> m_error;
};

} // namespace lw
