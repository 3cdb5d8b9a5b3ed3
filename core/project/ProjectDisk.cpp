// The part of Project that keeps its documents and its folder in step.

#include "project/Project.h"
#include "project/QtText.h"

#include <QFile>

#include <sys/file.h>
#include <unistd.h>

namespace lw {
namespace {

/// Keeps other Lorewrights from saving in a folder, for as long as it lives.
class FolderLock {
public:
    explicit FolderLock(const fs::path &folder)
        : m_descriptor(::open(folder.c_str(), O_RDONLY | O_CLOEXEC))
    {
        ::flock(m_descriptor, LOCK_EX);
    }
    ~FolderLock() { ::close(m_descriptor); }
    FolderLock(const FolderLock &) = delete;
    FolderLock &operator=(const FolderLock &) = delete;

private:
    int m_descriptor;
};

bool isSame(const Revision &a, const Revision &b)
{
    return a.text() == b.text() && a.isReadable() == b.isReadable() && a.encoding() == b.encoding();
}

} // namespace

SharedRevision Project::changedOnDisk(const std::string &path) const
{
    const Revision &saved = *m_saved.at(path);
    if (std::error_code error; saved.isSurelyAt(m_root / path) || !fs::exists(m_root / path, error))
        return nullptr;
    const SharedRevision now = saved.reread(m_root / path);
    return isSame(*now, saved) ? nullptr : now;
}

bool Project::seesHalfWrittenFile() const
{
    return std::ranges::any_of(m_saved, [this](const auto &entry) {
        const auto &[path, saved] = entry;
        const SharedRevision now = changedOnDisk(path);
        return now && !saved->error() && (now->error() || now->text().empty());
    });
}

void Project::takeFromDisk(const std::string &path)
{
    const SharedRevision theirs = changedOnDisk(path);
    const bool hadClash = m_conflicts.erase(path) > 0;
    if (!theirs && hadClash)
        Q_EMIT modifiedChanged();
    if (!theirs)
        return;
    const Merged merged = isModified(path)
                              ? merge(*m_saved.at(path), *file(path)->revision, *theirs)
                              : Merged{std::string(theirs->text())};
    if (merged.conflicts.empty())
        adopt(path, theirs, merged.text);
    else
        m_conflicts[path] = {theirs, merged};
}

void Project::adopt(const std::string &path, const SharedRevision &theirs, const std::string &text)
{
    const SharedRevision before = file(path)->revision;
    const bool isTheirs = text == theirs->text();
    const Splice splice = Splice::between(before->text(), text);
    if (!before->isReadable())
        m_history.forget(path);
    else
        m_history.record({"Changes from another program", path}, before->text(), splice);
    m_saved[path] = theirs;
    replace(path, isTheirs ? theirs : theirs->next(std::make_shared<const std::string>(text)),
            splice);
}

const Project::Clash *Project::clashIn(std::string_view path) const
{
    const auto found = m_conflicts.find(path);
    return found == m_conflicts.end() ? nullptr : &found->second;
}

void Project::resolve(const std::string &path, const std::vector<bool> &takesTheirs)
{
    if (const auto clash = m_conflicts.extract(path))
        adopt(path, clash.mapped().theirs,
              merge(*m_saved.at(path), *file(path)->revision, *clash.mapped().theirs, takesTheirs)
                  .text);
}

Result<> Project::save(const std::string &path)
{
    const FolderLock lock(m_root);
    takeFromDisk(path);
    if (clashIn(path)) {
        Q_EMIT modifiedChanged();
        return failure("Another program has changed the same parts of {}.", inQuotes(path));
    }
    if (!isModified(path))
        return {};
    const SharedRevision revision = file(path)->revision;
    std::error_code error;
    fs::create_directories((m_root / path).parent_path(), error);
    if (auto written = writeTextFile(m_root / path, revision->text(), revision->encoding());
        !written)
        return written;
    m_saved[path] = revision->next(std::make_shared<const std::string>(revision->text()));
    m_modified.erase(path);
    m_history.endGesture();
    Q_EMIT modifiedChanged();
    return {};
}

Result<> Project::recover(const std::string &path, const std::string &savedText,
                          const std::string &text)
{
    if (!openFile(path)) {
        if (const auto created = createFile(path, savedText); !created)
            return created;
    }
    const SharedRevision now = file(path)->revision;
    if (isModified(path)) {
        // Another editor's journal has been restored already.
        const auto revisionOf = [&](const std::string &each) {
            return now->next(std::make_shared<const std::string>(each));
        };
        const Merged merged = merge(*revisionOf(savedText), *revisionOf(text), *now);
        if (!merged.conflicts.empty())
            return failure(
                "These edits to {} clash with those just restored. They will be offered again.",
                inQuotes(path));
        apply({"Recover", path}, Splice::between(now->text(), merged.text));
        return {};
    }
    if (!now->isReadable())
        return failure("{} cannot be read as it is now. These edits will be offered again.",
                       inQuotes(path));
    m_saved[path] = now->next(std::make_shared<const std::string>(savedText));
    apply({"Recover", path}, Splice::between(now->text(), text));
    takeFromDisk(path);
    Q_EMIT modifiedChanged();
    return {};
}

Result<> Project::createFile(const std::string &path, std::string_view text)
{
    std::error_code error;
    const fs::path inside = fs::weakly_canonical(m_root / path, error).lexically_relative(m_root);
    if (inside.empty() || *inside.begin() == ".." || !formatOf(path))
        return failure("{} is not a JSON or YAML file inside the project.", inQuotes(path));
    if (fs::exists(fs::symlink_status(m_root / path, error)))
        return failure("There is already a file {}.", inQuotes(path));
    fs::create_directories((m_root / path).parent_path(), error);
    if (auto written = writeTextFile(m_root / path, text, Encoding::Utf8); !written)
        return written;
    refresh();
    openFile(path);
    return {};
}

Result<std::string> Project::importAsset(const fs::path &file, const Family &family)
{
    const auto part = std::ranges::find(m_snapshot, &family, &Part::family);
    if (part == m_snapshot.end() || part->assets->folder().empty())
        return failure("This project has no folder for assets.");
    auto name = part->assets->import(file);
    refresh();
    return name;
}

Result<> Project::trashFile(const std::string &path)
{
    // Its edits go to the trash with it, so that it can be had back whole.
    if (auto saved = file(path) ? save(path) : Result<>(); !saved)
        return saved;
    if (!QFile::moveToTrash(pathToQt(m_root / path)))
        return failure("{} could not be moved to the trash, so it is still there.", inQuotes(path));
    refresh();
    return {};
}

void Project::refresh()
{
    auto snapshot = readSnapshot(m_root, m_families, [this](const std::string &path) {
        return file(path) ? file(path)->revision : nullptr;
    });
    if (!snapshot)
        return;
    for (const Part &part : *snapshot) {
        if (const auto earlier = std::ranges::find(m_snapshot, part.family, &Part::family);
            earlier != m_snapshot.end())
            part.assets->succeed(*earlier->assets);
    }
    std::set<std::string> found;
    std::unordered_map<std::string_view, SourceFile *> arrivals; // By text.
    for (Part &part : *snapshot) {
        for (SourceFile &source : part.files) {
            found.insert(source.path);
            if (!file(source.path))
                arrivals.emplace(source.revision->text(), &source);
        }
    }
    std::vector<std::pair<std::string, std::string>> renames;
    std::vector<std::pair<const Family *, SourceFile>> kept;
    for (const Part &part : m_snapshot) {
        for (const SourceFile &source : part.files) {
            std::error_code error;
            const bool isGone =
                !found.contains(source.path) && !fs::exists(m_root / source.path, error);
            if (auto twin = isGone ? arrivals.extract(m_saved.at(source.path)->text())
                                   : decltype(arrivals)::node_type()) {
                renames.emplace_back(source.path, twin.mapped()->path);
                m_saved[twin.mapped()->path] =
                    std::exchange(twin.mapped()->revision, source.revision);
            } else if (isGone && !isModified(source.path)) {
                m_history.forget(source.path);
            } else if (!found.contains(source.path)) {
                // A file that is gone stays for as long as it has edits that are not saved.
                kept.emplace_back(part.family, source);
            }
        }
    }
    for (const auto &[family, source] : kept)
        std::ranges::find(snapshot->begin(), snapshot->end() - 1, family, &Part::family)
            ->files.push_back(source);
    for (const auto &[from, to] : renames) {
        m_history.rename(from, to);
        if (m_modified.erase(from) > 0)
            m_modified.insert(to);
    }
    m_isRefreshing = true;
    takeFiles(std::move(*snapshot));
    std::erase_if(m_conflicts, [this](const auto &clash) { return !file(clash.first); });
    for (const auto &[path, source] : m_files)
        takeFromDisk(path);
    m_isRefreshing = false;
    requestCheck();
    for (const auto &[from, to] : renames)
        Q_EMIT fileRenamed(from, to);
    Q_EMIT filesChanged();
    Q_EMIT modifiedChanged();
}

} // namespace lw
