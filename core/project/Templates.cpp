#include "project/Templates.h"

#include "base/Spelling.h"
#include "project/QtText.h"

#include <QDirIterator>

namespace lw {
namespace {

constexpr auto home = ":/resources/templates/";

} // namespace

Names templateNames()
{
    Names names;
    for (const QString &name : QDir(home).entryList(QDir::Dirs))
        names.push_back(name.toStdString());
    return names;
}

std::string describeTemplate(std::string_view name)
{
    QFile file(home + toQt(name) + ".txt");
    return file.open(QIODevice::ReadOnly) ? file.readAll().trimmed().toStdString() : "";
}

Result<> copyTemplate(std::string_view name, const fs::path &folder)
{
    if (!contains(templateNames(), name))
        return failure("There is no template {}. There are {}.", inQuotes(name),
                       quotedList(templateNames(), "and"));
    if (std::error_code error; fs::exists(folder, error) &&
                               !(fs::is_directory(folder, error) && fs::is_empty(folder, error)))
        return failure("There is already something at {}. Name a new or an empty folder.",
                       folder.string());
    const QDir source(home + toQt(name));
    const QDir copy(pathToQt(folder));
    for (QDirIterator files(source.path(), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString target = copy.filePath(source.relativeFilePath(files.next()));
        if (!QDir().mkpath(QFileInfo(target).path()) || !QFile::copy(files.filePath(), target) ||
            !QFile::setPermissions(target, QFile::permissions(target) | QFile::WriteOwner))
            return failure("{} could not be written.", target.toStdString());
    }
    return {};
}

} // namespace lw
