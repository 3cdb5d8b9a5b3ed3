#pragma once

#include "project/TextFile.h"

struct git_repository;
struct git_tree;

namespace lw {

/// Lines that differ between two texts. Both ranges count lines from 0, and one may be empty.
struct Hunk {
    Span before;
    Span after;
};

std::vector<Hunk> lineHunks(std::string_view before, std::string_view after);

/// Merges two changes line by line. Where they meet, `favoured` wins.
std::string mergeLines(std::string_view base, std::string_view favoured, std::string_view other);

/// The last commit of the repository around a folder. Reading it runs no hook and no outside
/// filter.
class LastCommit {
public:
    explicit LastCommit(const fs::path &folder);
    ~LastCommit();
    LastCommit(const LastCommit &) = delete;
    LastCommit &operator=(const LastCommit &) = delete;

    /// Differs from commit to commit. Empty if there is none.
    const std::string &id() const { return m_id; }

    /// A file's bytes as a checkout would write them. Nothing if the commit lacks it.
    std::optional<std::string> bytesOf(const std::string &path) const;

    bool ignores(const std::string &path) const;

private:
    git_repository *m_repository = nullptr;
    git_tree *m_tree = nullptr;
    std::string m_id;
    fs::path m_prefix; ///< Of the folder, from the top of the repository.
};

} // namespace lw
