#include "project/Changes.h"

#include "document/Difference.h"

#include <QtConcurrentRun>

namespace lw {
namespace {

/// The committed record that the one at `path` was.
const Record *earlierSelf(const Outline &now, const Path &path, const Outline *committed)
{
    const auto record = std::ranges::find(now.records, path, &Record::path);
    if (!committed || record == now.records.end())
        return nullptr;
    const auto found = std::ranges::find(committed->records, record->key, &Record::key);
    return found == committed->records.end() ? nullptr : &*found;
}

Span linesOf(const Record &record)
{
    const std::string_view text = record.outline->source.revision->tree()->text();
    return {lineStart(text, record.value.entrySpan().begin),
            nextLineStart(text, record.value.span().end)};
}

std::string_view textOf(const Record &record)
{
    return record.value.span().in(record.outline->source.revision->tree()->text());
}

FileChanges compareFile(const Outline &now, const LastCommit &commit, const FileChanges *last)
{
    const SourceFile &source = now.source;
    FileChanges changes{source.revision,
                        last && last->committed && last->committed->source.schema == source.schema
                            ? last->committed
                            : nullptr,
                        {},
                        {}};
    if (!changes.committed) {
        const auto bytes = commit.bytesOf(source.path);
        if (bytes == source.revision->text() || (!bytes && commit.ignores(source.path)))
            return changes;
        SourceFile old = source;
        old.revision = bytes ? Revision::fromBytes(*bytes, source.revision->format(),
                                                   source.revision->dialect())
                             : nullptr;
        changes.committed = bytes ? std::make_shared<const Outline>(old) : nullptr;
    }
    changes.hunks = lineHunks(changes.committed ? changes.committed->source.revision->text() : "",
                              source.revision->text());
    std::unordered_map<std::uint64_t, std::string_view> before;
    for (const Record &record :
         changes.committed ? std::span(changes.committed->records) : std::span<const Record>())
        before.emplace(record.key, textOf(record));
    for (const Record &record : now.records) {
        if (before[record.key] != textOf(record))
            changes.changedRecords.insert(record.path);
    }
    return changes;
}

} // namespace

Changes::Changes(Project &project) : m_project(project)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(250);
    connect(&project, &Project::analysisChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_pause, &QTimer::timeout, this, &Changes::start);
}

Changes::State Changes::compare(const fs::path &root, const Analysis &analysis, const State &last)
{
    const LastCommit commit(root);
    State state{commit.id(), {}};
    for (const PartAnalysis &part :
         commit.id().empty() ? std::span<const PartAnalysis>() : std::span(analysis.parts)) {
        for (const FileAnalysis &file : part.files) {
            const SourceFile &source = file.outline->source;
            const auto found = last.files.find(source.path);
            const auto known =
                found != last.files.end() && last.commit == state.commit ? found->second : nullptr;
            // A commit holds where a link points, and not what is there.
            if (std::error_code error; known && known->now == source.revision)
                state.files[source.path] = known;
            else if (!fs::is_symlink(root / source.path, error))
                state.files[source.path] = std::make_shared<const FileChanges>(
                    compareFile(*file.outline, commit, known.get()));
        }
    }
    return state;
}

void Changes::start()
{
    if (m_work.isRunning())
        return m_pause.start();
    m_work = QtConcurrent::run(
        [this, root = m_project.root(), analysis = m_project.analysis(), last = m_state] {
            State state = compare(root, *analysis, *last);
            QMetaObject::invokeMethod(this, &Changes::deliver, Qt::QueuedConnection);
            return state;
        });
}

void Changes::deliver()
{
    m_state = std::make_shared<const State>(m_work.result());
    Q_EMIT changed();
}

void Changes::finish()
{
    m_project.finishChecking();
    m_work.waitForFinished();
    start();
    deliver();
}

const FileChanges *Changes::State::of(std::string_view file) const
{
    const auto found = files.find(file);
    return found == files.end() || found->second->hunks.empty() ? nullptr : found->second.get();
}

bool Changes::State::isChanged(std::string_view file, const Path &path) const
{
    const FileChanges *changes = of(file);
    return changes && (path.empty() || changes->changedRecords.contains(path));
}

std::pair<std::string, std::string> Changes::textsOf(const Address &address)
{
    finish();
    const FileChanges *file = of(address.file);
    const Record *record = m_project.analysis()->recordAround(address.file, address.path);
    if (!file)
        return {};
    if (address.path.empty() || !record)
        return {std::string(file->committed ? file->committed->source.revision->text() : ""),
                std::string(file->now->text())};
    const auto lines = [](const Record *each) {
        return each ? std::string(linesOf(*each).in(each->outline->source.revision->tree()->text()))
                    : "";
    };
    return {lines(earlierSelf(*record->outline, address.path, file->committed.get())),
            lines(record)};
}

Result<> Changes::revert(const Address &address)
{
    finish();
    const FileChanges *file = of(address.file);
    const Step step{"Revert", address.file, address.path};
    if (!file)
        return {};
    if (address.path.empty()) {
        if (!file->committed || !file->committed->source.revision->isReadable())
            return failure("The last commit has no text of this file to go back to.");
        m_project.apply(
            step, Splice::between(file->now->text(), file->committed->source.revision->text()));
        return {};
    }
    const Record *record = m_project.analysis()->recordAround(address.file, address.path);
    const Record *earlier =
        record ? earlierSelf(*record->outline, address.path, file->committed.get()) : nullptr;
    if (!earlier || file->now->error())
        return m_project.apply(step, {Edit::remove(address.path)});
    // The committed text has the record's comments too, and serves if it reads the same here.
    const Splice exact{record->value.span(), std::string(textOf(*earlier))};
    const ParseResult tree = file->now->tree()->reparse(exact);
    Value intended(file->now->tree()->root());
    if (!tree || !applyEdit(intended, Edit::set(address.path, Value(earlier->value))) ||
        !intended.matches((*tree)->root().node()))
        return m_project.apply(step, editsBetween(record->value, earlier->value, address.path));
    m_project.apply(step, exact);
    return {};
}

} // namespace lw
