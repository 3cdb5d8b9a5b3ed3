#pragma once

#include "project/Outline.h"

namespace lw {

using SharedOutline = std::shared_ptr<const Outline>;
using Records = std::span<const Record *const>;

/// Something that a check asked of the index.
struct Question {
    enum class Topic : std::uint8_t { Exists, Content, Ids, Assets, BrokenFiles };

    Topic topic;
    std::uint64_t key;
    std::uint64_t answer; ///< A fingerprint of what it was told.
};

/// All the records of one family's files.
class Index {
public:
    Index(const Part &part, std::vector<SharedOutline> outlines);

    const Family &family() const { return *m_family; }
    const Assets &assets() const { return *m_assets; }
    const std::string &folder() const { return m_folder; } ///< See Part::folder.
    const fs::path &root() const { return m_root; }

    /// What `lorewright.yaml` says under the family's name.
    NodeRef settings() const;

    const std::vector<SharedOutline> &outlines() const { return m_outlines; }
    const Outline *outline(std::string_view file) const;

    /// The first definition of an ID.
    const Record *find(std::string_view kind, std::string_view id) const;

    /// First definitions, in the order in which the game reads them.
    Records ofKind(std::string_view kind) const;

    /// The scoped records of one owner.
    Records ofOwner(std::string_view kind, std::string_view owner) const;

    /// Later definitions of IDs that were taken.
    Records repeats() const { return m_repeats; }

    bool hasBrokenFiles() const { return !m_brokenTexts.empty(); }

    /// Whether a file that does not parse might define `id`.
    bool mayBeInBrokenFile(std::string_view id) const;

    std::uint64_t answer(Question::Topic topic, std::uint64_t key) const;

    static std::uint64_t listKey(std::string_view kind, std::string_view owner = {})
    {
        return Record::keyOf(kind, owner);
    }

private:
    struct List {
        std::vector<const Record *> records;
        std::uint64_t fingerprint = 0;
    };

    void add(const Record &record);

    const Family *m_family;
    std::shared_ptr<const Assets> m_assets;
    std::string m_folder;
    fs::path m_root;
    SharedTree m_settings;
    std::vector<SharedOutline> m_outlines;
    std::unordered_map<std::string_view, const Outline *> m_files;
    std::unordered_map<std::uint64_t, const Record *> m_records;
    std::unordered_map<std::uint64_t, List> m_lists;
    std::vector<const Record *> m_repeats;
    std::vector<std::string_view> m_brokenTexts;
    std::uint64_t m_brokenFingerprint = 0;
};

/// Reads an index and notes each question, so that whatever was worked out from the answers can be
/// kept for as long as they stay the same.
class Lookup {
public:
    explicit Lookup(const Index &index) : m_index(index) {}

    const Family &family() const { return m_index.family(); }
    /// For the game's root and settings. What is looked up in it directly is not noted.
    const Index &index() const { return m_index; }

    bool exists(std::string_view kind, std::string_view id);

    /// A record's value. Absent if there is no such record.
    NodeRef record(std::string_view kind, std::string_view id);

    /// The IDs that are written, without their owner's part.
    Names writtenIds(std::string_view kind, std::string_view owner = {});

    /// The same, with those that the family implies.
    Names ids(std::string_view kind, std::string_view owner = {});

    /// The values of all records of a kind.
    std::vector<NodeRef> records(std::string_view kind);

    const Assets &assets();
    bool mayBeInBrokenFile(std::string_view id);

    std::vector<Question> takeQuestions();

private:
    void note(Question::Topic topic, std::uint64_t key);

    const Index &m_index;
    std::vector<Question> m_questions;
};

} // namespace lw
