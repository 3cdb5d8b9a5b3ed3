#include "widgets/workspace/RecordAnchor.h"

namespace lw {

RecordAnchor::RecordAnchor(Project &project, Address address)
    : m_project(project), m_address(std::move(address))
{
    connect(&project, &Project::analysisChanged, this, &RecordAnchor::follow);
    connect(&project, &Project::textChanged, this, &RecordAnchor::follow);
    connect(&project, &Project::edited, this,
            [this](const std::string &file, const Edit &edit, bool inList) {
                if (const auto path =
                        file == m_address.file ? edit.follow(m_address.path, inList) : std::nullopt;
                    path && *path != m_address.path) {
                    m_address.path = *path;
                    Q_EMIT moved();
                }
            });
    follow();
}

void RecordAnchor::moveTo(const Path &path)
{
    m_address.path = path;
    m_kind.clear();
    follow();
    Q_EMIT moved();
}

void RecordAnchor::follow()
{
    const SourceFile *source = m_project.file(m_address.file);
    if (m_address.path.empty() || !source || !source->revision->isParsed() ||
        !source->revision->tree())
        return;
    const Path before = m_address.path;
    const Analysis &analysis = *m_project.analysis();
    const Index *index = m_project.isCurrent(analysis, m_address.file)
                             ? analysis.partOf(m_address.file)->index.get()
                             : nullptr;
    // A change of the text may have moved it in its list.
    const Record *same = index ? index->find(m_kind, m_id) : nullptr;
    if (same && same->file() == m_address.file && (!record() || record()->key != same->key))
        m_address.path = same->path;
    // It has become the only document of its file.
    if (m_address.path.empty())
        return Q_EMIT moved();
    // Or it may be its key that is being retyped.
    const NodeRef siblings = source->revision->tree()->root().find(m_address.path.parent());
    if (const NodeRef value = siblings.child(m_address.path.last()))
        m_position = {siblings.indexOf(value), siblings.size()};
    else if (siblings.isMap() && siblings.size() == m_position.second &&
             m_position.first < siblings.size())
        m_address.path = m_address.path.parent() / siblings.at(m_position.first).key();
    if (const Record *now = index ? record() : nullptr) {
        // While an ID is being retyped it may be another record's for a moment.
        const bool isRepeated = std::ranges::count(index->repeats(), now->key, &Record::key) > 0;
        m_kind = now->notes().isAnonymous || isRepeated ? "" : now->kind();
        m_id = now->id;
    }
    if (m_address.path != before)
        Q_EMIT moved();
}

} // namespace lw
