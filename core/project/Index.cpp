#include "project/Index.h"

namespace lw {

Index::Index(const Part &part, std::vector<SharedOutline> outlines)
    : m_family(part.family), m_assets(part.assets), m_folder(part.folder), m_root(part.root),
      m_settings(part.settings ? part.settings->tree() : nullptr), m_outlines(std::move(outlines))
{
    std::size_t count = 0;
    for (const SharedOutline &outline : m_outlines)
        count += outline->records.size();
    m_records.reserve(count);
    for (const SharedOutline &outline : m_outlines) {
        m_files.emplace(outline->source.path, outline.get());
        for (const Record &record : outline->records)
            add(record);
        if (const Revision &revision = *outline->source.revision; revision.error()) {
            m_brokenTexts.push_back(revision.text());
            m_brokenFingerprint = mixHash(m_brokenFingerprint, revision.text());
        }
    }
}

void Index::add(const Record &record)
{
    if (!m_records.emplace(record.key, &record).second) {
        m_repeats.push_back(&record);
        return;
    }
    List &list = m_lists[listKey(record.kind(), record.ownerId())];
    list.records.push_back(&record);
    list.fingerprint = mixHash(list.fingerprint, record.key);
}

NodeRef Index::settings() const
{
    return m_settings ? m_settings->root()["families"][m_family->name()] : NodeRef();
}

const Outline *Index::outline(std::string_view file) const
{
    const auto found = m_files.find(file);
    return found == m_files.end() ? nullptr : found->second;
}

const Record *Index::find(std::string_view kind, std::string_view id) const
{
    const auto found = m_records.find(Record::keyOf(kind, id));
    return found == m_records.end() ? nullptr : found->second;
}

Records Index::ofKind(std::string_view kind) const { return ofOwner(kind, ""); }

Records Index::ofOwner(std::string_view kind, std::string_view owner) const
{
    const auto found = m_lists.find(listKey(kind, owner));
    return found == m_lists.end() ? Records() : found->second.records;
}

bool Index::mayBeInBrokenFile(std::string_view id) const
{
    return std::ranges::any_of(
        m_brokenTexts, [id](std::string_view text) { return text.empty() || text.contains(id); });
}

std::uint64_t Index::answer(Question::Topic topic, std::uint64_t key) const
{
    using enum Question::Topic;
    if (topic == Assets || topic == BrokenFiles)
        return topic == Assets ? m_assets->fingerprint() : m_brokenFingerprint;
    if (topic == Ids) {
        const auto list = m_lists.find(key);
        return list == m_lists.end() ? 0 : list->second.fingerprint;
    }
    const auto record = m_records.find(key);
    if (record == m_records.end())
        return 0;
    return topic == Exists ? 1 : record->second->hash + 1;
}

bool Lookup::exists(std::string_view kind, std::string_view id)
{
    note(Question::Topic::Exists, Record::keyOf(kind, id));
    return m_questions.back().answer != 0;
}

NodeRef Lookup::record(std::string_view kind, std::string_view id)
{
    note(Question::Topic::Content, Record::keyOf(kind, id));
    const Record *record = m_index.find(kind, id);
    return record ? record->value : NodeRef();
}

Names Lookup::writtenIds(std::string_view kind, std::string_view owner)
{
    note(Question::Topic::Ids, Index::listKey(kind, owner));
    Names ids;
    for (const Record *record : m_index.ofOwner(kind, owner))
        ids.emplace_back(record->ownId());
    return ids;
}

Names Lookup::ids(std::string_view kind, std::string_view owner)
{
    Names ids = writtenIds(kind, owner);
    std::ranges::move(family().impliedIds(kind, *this), std::back_inserter(ids));
    return ids;
}

std::vector<NodeRef> Lookup::records(std::string_view kind)
{
    note(Question::Topic::Ids, Index::listKey(kind));
    std::vector<NodeRef> values;
    for (const Record *record : m_index.ofKind(kind)) {
        note(Question::Topic::Content, record->key);
        values.push_back(record->value);
    }
    return values;
}

const Assets &Lookup::assets()
{
    note(Question::Topic::Assets, 0);
    return m_index.assets();
}

bool Lookup::mayBeInBrokenFile(std::string_view id)
{
    note(Question::Topic::BrokenFiles, 0);
    return m_index.mayBeInBrokenFile(id);
}

std::vector<Question> Lookup::takeQuestions()
{
    const auto subject = [](const Question &question) {
        return std::pair(question.key, question.topic);
    };
    std::ranges::sort(m_questions, {}, subject);
    m_questions.erase(std::ranges::unique(m_questions, {}, subject).begin(), m_questions.end());
    return std::move(m_questions);
}

void Lookup::note(Question::Topic topic, std::uint64_t key)
{
    m_questions.push_back({topic, key, m_index.answer(topic, key)});
}

} // namespace lw
