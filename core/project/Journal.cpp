#include "project/Journal.h"

#include "document/Writers.h"
#include "project/QtText.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QStandardPaths>
#include <QUuid>

#include <fstream>

namespace lw {
namespace {

constexpr int version = 1;

std::string checksumOf(std::string_view text)
{
    return QCryptographicHash::hash(QByteArrayView(text.data(), std::ssize(text)),
                                    QCryptographicHash::Sha256)
        .toHex()
        .toStdString();
}

std::string lineOf(const Splice &splice)
{
    return toJson(Value::map({{"at", splice.span.begin},
                              {"length", splice.span.length()},
                              {"text", splice.text}}),
                  JsonLayout::compact()) +
           "\n";
}

std::optional<Unsaved> read(const fs::path &journal)
{
    std::ifstream stream(journal, std::ios::binary);
    std::string line;
    std::getline(stream, line);
    const Value header = Value::fromJson(line).value_or(Value());
    if (header["version"] != Value(version) ||
        header["checksum"].text() != checksumOf(header["saved"].text()))
        return std::nullopt;
    Unsaved unsaved{header["file"].text(), header["saved"].text(), header["saved"].text(), journal};
    while (std::getline(stream, line)) {
        const Value splice = Value::fromJson(line).value_or(Value());
        const auto at = toNumber<std::size_t>(splice["at"].text());
        const auto length = toNumber<std::size_t>(splice["length"].text());
        if (!at || !length || *at > unsaved.text.size())
            break;
        unsaved.text.replace(*at, *length, splice["text"].text());
    }
    return unsaved;
}

} // namespace

Journal::Journal(Project &project)
    : m_project(project),
      m_folder(
          fs::path(
              QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString()) /
          "lorewright/recovery" / checksumOf(project.root().native()).substr(0, 20)),
      m_own(m_folder / fmt::format("{}-{}", QDateTime::currentMSecsSinceEpoch(),
                                   QUuid::createUuid().toString(QUuid::Id128).toStdString())),
      m_lock(pathToQt(m_own) + ".lock")
{
    m_writer.setMaxThreadCount(1);
    connect(&project, &Project::textChanged, this, &Journal::record);
    connect(&project, &Project::modifiedChanged, this, &Journal::tidy);
}

Journal::~Journal()
{
    m_writer.waitForDone();
    std::error_code error;
    fs::remove_all(m_own, error);
    m_lock.unlock();
    fs::remove(m_folder, error); // Only if it is empty.
}

void Journal::record(const std::string &path, const Splice &splice)
{
    if (!m_saved.contains(path))
        return;
    m_writer.start([this, path, splice] {
        const std::string line = lineOf(splice);
        if (QFile &file = m_files[path];
            file.isOpen() && file.write(line.data(), std::ssize(line)) != std::ssize(line)) {
            file.close();
            reportFailure();
        }
    });
}

void Journal::tidy()
{
    // A journal whose edits have all been undone is kept, since more are likely to follow.
    std::erase_if(m_saved, [this](const auto &entry) {
        const std::string &path = entry.first;
        const bool isDone =
            !m_project.file(path) ||
            (!m_project.isModified(path) && m_project.savedRevision(path) != entry.second);
        if (isDone)
            m_writer.start([this, path] { m_files[path].remove(); });
        return isDone;
    });
    for (const std::string &path : m_project.modifiedFiles()) {
        if (const SharedRevision saved = m_project.savedRevision(path);
            std::exchange(m_saved[path], saved) != saved)
            m_writer.start([this, path, saved, now = m_project.file(path)->revision] {
                begin(path, *saved, *now);
            });
    }
}

void Journal::reportFailure()
{
    Q_EMIT failed(
        tr("Edits cannot be kept for recovery in %1, so save often.").arg(pathToQt(m_folder)));
}

void Journal::begin(const std::string &path, const Revision &saved, const Revision &now)
{
    std::error_code error;
    fs::create_directories(m_own, error);
    fs::permissions(m_folder.parent_path(), fs::perms::owner_all, error);
    if (!m_lock.isLocked())
        m_lock.tryLock();

    const Value header = Value::map({{"version", version},
                                     {"file", path},
                                     {"checksum", checksumOf(saved.text())},
                                     {"saved", saved.text()}});
    const fs::path name = m_own / (checksumOf(path).substr(0, 20) + ".jsonl");
    QFile &file = m_files[path];
    file.close();
    file.setFileName(pathToQt(name));
    if (!writeTextFile(name,
                       toJson(header, JsonLayout::compact()) + "\n" +
                           lineOf(Splice::between(saved.text(), now.text())),
                       Encoding::Utf8) ||
        !file.open(QIODevice::Append | QIODevice::Unbuffered))
        reportFailure();
}

std::vector<Unsaved> Journal::leftBehind()
{
    std::vector<Unsaved> found;
    for (const std::string &name : listFiles(m_folder)) {
        const fs::path journal = m_folder / name;
        QLockFile lock(pathToQt(journal.parent_path()) + ".lock");
        lock.setStaleLockTime(0); // A lock is stale only once its process is gone.
        if (!name.ends_with(".jsonl") || !lock.tryLock())
            continue;
        auto unsaved = read(journal);
        if (unsaved && (unsaved->text == unsaved->savedText ||
                        readTextFile(m_project.root() / unsaved->file).value_or(TextFile()).text ==
                            unsaved->text))
            discard(*unsaved);
        else if (unsaved)
            found.push_back(std::move(*unsaved));
    }
    return found;
}

void Journal::discard(const Unsaved &unsaved)
{
    m_writer.waitForDone();
    std::error_code error;
    fs::remove(unsaved.journal, error);
    fs::remove(unsaved.journal.parent_path(), error); // Only if it is empty.
}

} // namespace lw
