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

    static SharedRevision fromBytes(std::string bytes, Format format, Dialect dialect);

    /// The file as it is now. Should that not parse, it falls back on this revision's tree.
    SharedRevision reread(const fs::path &path) const;

    /// Whether the file's size and time show, without reading it, that it still has this text.
    bool isSurelyAt(const fs::path &path) const;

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
    /// A file's inode, size and time of last change.
    using Stamp = std::array<std::int64_t, 3>;

    static std::shared_ptr<Revision> make(std::expected<TextFile, SyntaxError> file, Format format,
                                          Dialect dialect);
    static std::optional<Stamp> stampOf(const fs::path &path);
    void parse() const;

    SharedText m_text;
    Format m_format = Format::Yaml;
    Dialect m_dialect;
    Encoding m_encoding = Encoding::Utf8;
    bool m_isReadable = true;
    mutable std::optional<Stamp> m_stamp; ///< Only the thread that owns the project uses it.

    mutable std::mutex m_parsing;
    mutable std::atomic<bool> m_isParsed = false;
    mutable std::atomic<SharedTree> m_latestTree; ///< An earlier revision's, until this one parses.
    mutable SharedTree m_tree;
    mutable std::optional<SyntaxError> m_error;
};

} // namespace lw
