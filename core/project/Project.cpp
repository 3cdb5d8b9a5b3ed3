#include "project/Project.h"

#include "project/Checker.h"

#include <utility>

namespace lw {
namespace {

/// The quotes of `""` are there of necessity, and no style for what is typed into it to follow.
Spliced withoutEmptyQuotes(const SharedTree &tree, Edit edit)
{
    const NodeRef target = tree->root().find(edit.path);
    if (target.kind() != Kind::String || !target.text().empty())
        return {{}, tree};
    edit.value = {};
    return spliceEdit(tree, edit).value_or(Spliced{{}, tree});
}

} // namespace

Result<std::unique_ptr<Project>> Project::open(const fs::path &root, Families families,
                                               const OpenRevisions &readAhead)
{
    std::error_code error;
    const fs::path folder = fs::weakly_canonical(fs::absolute(root, error), error);
    auto snapshot = readSnapshot(folder, families, readAhead);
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

Result<SharedTree> Project::editableTree(const std::string &path) const
{
    const SourceFile *source = file(path);
    if (!source || source->revision->error())
        return failure("{} cannot be read as it is. Mend it in the source view first.",
                       inQuotes(path));
    return source->revision->tree();
}

/// Each keystroke in a field is made on the text as it was before the first, so that quotes which a
/// half-typed value needed do not stay behind.
Result<Spliced> Project::spliceTyping(const SharedTree &tree, const Edit &edit,
                                      std::uint64_t gesture)
{
    if (m_typing.gesture != gesture || m_typing.after != tree || m_typing.path != edit.path) {
        const Spliced base = withoutEmptyQuotes(tree, edit);
        m_typing = {gesture, edit.path, base.tree, tree, {}};
        m_typing.untouched.add(base.splice, tree->text());
    }
    auto spliced = spliceEdit(m_typing.before, edit);
    if (!spliced)
        return spliced;
    m_typing.untouched.add(spliced->splice, m_typing.before->text());
    spliced->splice = Splice::between(tree->text(), spliced->tree->text(), m_typing.untouched);
    m_typing.after = spliced->splice.isEmpty() ? tree : spliced->tree;
    return spliced;
}

void Project::commit(Step step, const std::vector<Edit> &edits, const Spliced &spliced)
{
    if (spliced.splice.isEmpty())
        return;
    const std::string path = step.file;
    const SharedRevision before = file(path)->revision;
    if (step.path.empty())
        step.path = edits.front().path;
    m_history.record(std::move(step), before->text(), spliced.splice);
    for (const Edit &edit : edits) {
        const auto isInList = [&edit](const Tree &tree) {
            return tree.root().find(edit.path.parent()).isList();
        };
        Q_EMIT edited(path, edit, isInList(*before->tree()) || isInList(*spliced.tree));
    }
    replace(path, before->next(spliced.tree->sharedText(), spliced.tree), spliced.splice);
}

Result<> Project::apply(Step step, const std::vector<Edit> &edits)
{
    const auto tree = editableTree(step.file);
    if (!tree)
        return std::unexpected(tree.error());
    const bool isTyping = step.gesture != 0 && edits.size() == 1 &&
                          edits.front().verb == Edit::Verb::Set && !edits.front().path.empty() &&
                          edits.front().path.last() != "-";
    const auto spliced =
        isTyping ? spliceTyping(*tree, edits.front(), step.gesture) : spliceEdits(*tree, edits);
    if (!spliced)
        return std::unexpected(spliced.error());
    commit(std::move(step), edits, *spliced);
    return {};
}

Result<> Project::apply(Step step, const Transaction &transaction)
{
    std::vector<Spliced> changes;
    for (const auto &[path, edits] : transaction.edits()) {
        const auto tree = editableTree(path);
        auto spliced = tree ? spliceEdits(*tree, edits) : std::unexpected(tree.error());
        if (!spliced)
            return std::unexpected(spliced.error());
        changes.push_back(std::move(*spliced));
    }
    step.transaction = changes.size() > 1 ? History::newGesture() : 0;
    for (auto spliced = changes.begin(); const auto &[path, edits] : transaction.edits()) {
        Step part = step;
        part.file = path;
        part.path = path == step.file ? step.path : Path();
        commit(std::move(part), edits, *spliced++);
    }
    return {};
}

std::function<SharedAnalysis()> Project::trial(const Transaction &transaction) const
{
    return [snapshot = m_snapshot, edits = transaction.edits(),
            last = analysis()]() mutable -> SharedAnalysis {
        for (Part &part : snapshot) {
            for (SourceFile &source : part.files) {
                const auto own = edits.find(source.path);
                if (own == edits.end() || source.revision->error())
                    continue;
                const auto spliced = spliceEdits(source.revision->tree(), own->second);
                if (!spliced)
                    return nullptr;
                source.revision = source.revision->next(spliced->tree->sharedText(), spliced->tree);
            }
        }
        return checkProject(*checkRecords(snapshot, last.get()));
    };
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
    auto &[saved, untouched] = m_sinceSaved[path];
    if (std::exchange(saved, m_saved.at(path)) != m_saved.at(path)) {
        untouched = {};
        untouched.add(Splice::between(saved->text(), before->text()), saved->text());
    }
    untouched.add(splice, before->text());
    if (revision->text().size() == saved->text().size() &&
        Splice::between(saved->text(), revision->text(), untouched).isEmpty())
        m_modified.erase(path);
    else
        m_modified.insert(path);
    requestCheck();
    Q_EMIT textChanged(path, splice, before->text());
    Q_EMIT modifiedChanged();
}

void Project::undo() { restore(&History::undoable, &History::undo, &Step::backward); }

void Project::redo() { restore(&History::redoable, &History::redo, &Step::forward); }

void Project::restore(const Step *(History::*next)() const, Step (History::*take)(),
                      Splice Step::*splice)
{
    while ((m_history.*next)()) {
        const Step step = (m_history.*take)();
        const SharedRevision before = file(step.file)->revision;
        const auto text =
            std::make_shared<const std::string>((step.*splice).appliedTo(before->text()));
        replace(step.file, before->next(text), step.*splice);
        if (const Step *more = (m_history.*next)();
            !more || step.transaction == 0 || more->transaction != step.transaction) {
            Q_EMIT stepRestored(step);
            return;
        }
    }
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
