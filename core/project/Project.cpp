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
            m_saved.try_emplace(file.path, file.revision);
        }
    }
    std::erase_if(m_saved, [this](const auto &entry) { return !m_files.contains(entry.first); });
    requestCheck();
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
        snapshot.back().files.push_back({path, Revision::read(m_root / path, {})});
        takeFiles(std::move(snapshot));
        Q_EMIT fileOpened(path);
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
    const Splice splice = Splice::between(before->text(), tree->text());
    if (splice.isEmpty())
        return {};
    m_typing = setsOne && edits.front().path.last() != "-"
                   ? Typing{step.gesture, edits.front().path, base, tree}
                   : Typing();
    if (step.path.empty() && !edits.empty())
        step.path = edits.front().path;
    const std::string path = step.file;
    m_history.record(std::move(step), before->text(), splice);
    for (std::size_t i = 0; i < edits.size(); ++i)
        Q_EMIT edited(path, edits[i], inList[i]);
    replace(path, before->next(tree->sharedText(), tree), splice);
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
    m_history.record(std::move(step), source->revision->text(), splice);
    replace(path, source->revision->next(text), splice);
}

Result<> Project::apply(const Diagnostic &diagnostic, const Fix &wanted)
{
    // The arguments may belong to the analysis that finishing replaces.
    const SharedAnalysis owner = analysis();
    const Step step{wanted.title, diagnostic.file, diagnostic.path};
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

void Project::replace(const std::string &path, SharedRevision revision, const Splice &splice)
{
    const SharedRevision before = std::exchange(m_files.at(path)->revision, revision);
    if (revision->text() == m_saved.at(path)->text())
        m_modified.erase(path);
    else
        m_modified.insert(path);
    requestCheck();
    Q_EMIT textChanged(path, splice, before->text());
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
            before->next(std::make_shared<const std::string>(splice.appliedTo(before->text()))),
            splice);
    Q_EMIT stepRestored(step);
}

bool Project::isCurrent(const Analysis &analysis, std::string_view path) const
{
    return file(path) && analysis.revisionOf(path) == file(path)->revision;
}

bool Project::isModified(std::string_view path) const { return m_modified.contains(path); }

Names Project::modifiedFiles() const { return {m_modified.begin(), m_modified.end()}; }

void Project::requestCheck()
{
    if (!m_isRefreshing)
        m_checks.request(m_snapshot);
}

} // namespace lw
