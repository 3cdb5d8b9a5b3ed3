#include "project/Project.h"

#include <utility>

namespace lw {
namespace {

/// The quotes of `""` are there of necessity, and no style for what is typed into it to follow.
SharedTree withoutEmptyQuotes(const SharedTree &tree, Edit edit)
{
    const NodeRef target = tree->root(edit.document).find(edit.path);
    if (target.kind() != Kind::String || !target.text().empty())
        return tree;
    edit.value = {};
    return spliceEdit(tree, edit).value_or(Spliced{{}, tree}).tree;
}

/// The part for files that no family claims.
Part &loosePart(Snapshot &snapshot)
{
    return snapshot.back().family == &Family::none() ? snapshot.back() : snapshot.emplace_back();
}

} // namespace

Result<std::unique_ptr<Project>> Project::open(const fs::path &root, Families families)
{
    std::error_code error;
    const fs::path folder = fs::weakly_canonical(fs::absolute(root, error), error);
    auto snapshot = readSnapshot(folder, families);
    if (!snapshot)
        return std::unexpected(snapshot.error());
    return std::unique_ptr<Project>(new Project(folder, families, std::move(*snapshot)));
}

Project::Project(fs::path root, Families families, Snapshot snapshot)
    : m_root(std::move(root)), m_families(families)
{
    connect(&m_checks, &CheckScheduler::checked, this, &Project::analysisChanged);
    takeFiles(std::move(snapshot));
}

void Project::takeFiles(Snapshot snapshot)
{
    m_snapshot = std::move(snapshot);
    m_files.clear();
    for (Part &part : m_snapshot) {
        for (SourceFile &file : part.files) {
            m_files.emplace(file.path, &file);
            m_onDisk.try_emplace(file.path, file.revision);
        }
    }
    std::erase_if(m_onDisk, [this](const auto &entry) { return !m_files.contains(entry.first); });
    m_checks.request(m_snapshot);
}

const SourceFile *Project::file(std::string_view path) const
{
    const auto found = m_files.find(path);
    return found == m_files.end() ? nullptr : found->second;
}

const SourceFile *Project::openFile(const std::string &path)
{
    if (std::error_code error;
        !file(path) && formatOf(path) && fs::is_regular_file(m_root / path, error)) {
        Snapshot snapshot = m_snapshot;
        loosePart(snapshot).files.push_back({path, Revision::read(m_root / path, {})});
        takeFiles(std::move(snapshot));
    }
    return file(path);
}

Result<> Project::apply(Step step, const std::vector<Edit> &edits)
{
    const SourceFile *source = file(step.file);
    if (!source || source->revision->error())
        return failure("{} cannot be read as it is. Mend it in the source view first.",
                       inQuotes(step.file));
    const SharedRevision before = source->revision;
    // Each keystroke in a field is made on the text as it was before the first, so that quotes
    // which a half-typed value needed do not stay behind.
    const bool setsOne = step.gesture != 0 && edits.size() == 1 &&
                         edits.front().verb == Edit::Verb::Set && !edits.front().path.empty();
    const bool retypes = setsOne && m_typing.gesture == step.gesture &&
                         m_typing.after == before->tree() && m_typing.path == edits.front().path;
    const SharedTree base = retypes   ? m_typing.before
                            : setsOne ? withoutEmptyQuotes(before->tree(), edits.front())
                                      : before->tree();
    SharedTree tree = base;
    std::vector<bool> inList;
    for (const Edit &edit : edits) {
        inList.push_back(tree->root(edit.document).find(edit.path.parent()).isList());
        auto spliced = spliceEdit(tree, edit);
        if (!spliced)
            return std::unexpected(spliced.error());
        tree = std::move(spliced->tree);
    }
    if (tree->text() == before->text())
        return {};
    m_typing = setsOne && edits.front().path.last() != "-"
                   ? Typing{step.gesture, edits.front().path, base, tree}
                   : Typing();
    if (step.path.empty())
        step.path = edits.front().path;
    const std::string path = step.file;
    m_history.record(std::move(step), before->text(), tree->text());
    for (std::size_t i = 0; i < edits.size(); ++i)
        Q_EMIT edited(path, edits[i], inList[i]);
    replace(path, before->next(tree->sharedText(), tree));
    return {};
}

void Project::apply(Step step, const Splice &splice)
{
    const SourceFile *source = file(step.file);
    if (!source || !source->revision->isReadable() || splice.isEmpty())
        return;
    const auto text =
        std::make_shared<const std::string>(splice.appliedTo(source->revision->text()));
    const std::string path = step.file;
    m_history.record(std::move(step), source->revision->text(), *text);
    replace(path, source->revision->next(text));
}

Result<> Project::apply(const Diagnostic &diagnostic, const Fix &fix)
{
    // The arguments may belong to the analysis that finishing replaces.
    const Step step{fix.title, diagnostic.file, diagnostic.path};
    const Fix wanted = fix;
    finishChecking();
    const auto offersIt = [&](const Diagnostic &current) {
        return contains(current.fixes, wanted);
    };
    if (std::ranges::none_of(analysis()->diagnosticsIn(step.file), offersIt))
        return failure("The text has changed, and this fix no longer applies.");
    if (!wanted.splice)
        return apply(step, wanted.edits);
    apply(step, *wanted.splice);
    return {};
}

void Project::replace(const std::string &path, SharedRevision revision)
{
    const SharedRevision before = std::exchange(m_files.at(path)->revision, revision);
    if (revision->text() == m_onDisk.at(path)->text())
        m_modified.erase(path);
    else
        m_modified.insert(path);
    m_checks.request(m_snapshot);
    Q_EMIT textChanged(path, Splice::between(before->text(), revision->text()), before->text());
    Q_EMIT modifiedChanged();
}

void Project::undo()
{
    if (m_history.undoable()) {
        const Step step = m_history.undo();
        restore(step, step.backward);
    }
}

void Project::redo()
{
    if (m_history.redoable()) {
        const Step step = m_history.redo();
        restore(step, step.forward);
    }
}

void Project::restore(const Step &step, const Splice &splice)
{
    const SharedRevision before = file(step.file)->revision;
    replace(step.file,
            before->next(std::make_shared<const std::string>(splice.appliedTo(before->text()))));
    Q_EMIT stepRestored(step);
}

bool Project::isCurrent(const Analysis &analysis, std::string_view path) const
{
    return file(path) && analysis.revisionOf(path) == file(path)->revision;
}

bool Project::isModified(std::string_view path) const { return m_modified.contains(path); }

Names Project::modifiedFiles() const { return {m_modified.begin(), m_modified.end()}; }

bool Project::hasChangedOnDisk(const std::string &path) const
{
    std::error_code error;
    if (!fs::exists(m_root / path, error))
        return false;
    const auto now = readTextFile(m_root / path);
    const Revision &known = *m_onDisk.at(path);
    return now ? !known.isReadable() || now->text != known.text() : known.isReadable();
}

Result<> Project::save(const std::string &path, bool overwrite)
{
    if (!isModified(path))
        return {};
    if (!overwrite && hasChangedOnDisk(path))
        return failure("Another program has changed {} since it was opened here.", inQuotes(path));
    const SharedRevision revision = file(path)->revision;
    if (auto written = writeTextFile(m_root / path, revision->text(), revision->encoding());
        !written)
        return written;
    m_onDisk[path] = revision;
    m_modified.erase(path);
    m_history.endGesture();
    Q_EMIT modifiedChanged();
    return {};
}

void Project::reload(const std::string &path)
{
    const SharedRevision before = file(path)->revision;
    const SharedRevision read = Revision::read(m_root / path, before->dialect());
    m_onDisk[path] = read;
    if (read->isReadable() && before->isReadable())
        m_history.record({"Reload", path}, before->text(), read->text());
    else
        m_history.forget(path);
    replace(path, read);
}

void Project::refresh()
{
    auto snapshot = readSnapshot(m_root, m_families, [this](const std::string &path) {
        return file(path) ? file(path)->revision : nullptr;
    });
    if (!snapshot)
        return;
    std::set<std::string> found;
    for (const Part &part : *snapshot) {
        for (const SourceFile &source : part.files)
            found.insert(source.path);
    }
    // A file that is gone stays for as long as it has edits that are not saved.
    for (const auto &[path, source] : m_files) {
        std::error_code error;
        const bool exists = fs::exists(m_root / path, error);
        const bool isContent = source->schema != &Schema::anything();
        if (found.contains(path))
            continue;
        if (exists || isModified(path))
            (isContent ? snapshot->front() : loosePart(*snapshot)).files.push_back(*source);
        else
            m_history.forget(path);
    }
    takeFiles(std::move(*snapshot));
    Names stale;
    for (const auto &[path, source] : m_files) {
        if (!isModified(path) && hasChangedOnDisk(path))
            stale.push_back(path);
    }
    for (const std::string &path : stale)
        reload(path);
    Q_EMIT filesChanged();
}

} // namespace lw
