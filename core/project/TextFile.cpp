#include "project/TextFile.h"

#include "project/QtText.h"

#include <QFile>
#include <QSaveFile>
#include <QStringConverter>

namespace lw {
namespace {

constexpr qint64 largestFile = 64LL * 1024 * 1024;

QStringConverter::Encoding codecOf(Encoding encoding)
{
    return encoding == Encoding::Utf16BigEndian ? QStringConverter::Utf16BE
                                                : QStringConverter::Utf16LE;
}

std::unexpected<SyntaxError> refused(std::string_view code, std::string message)
{
    return std::unexpected(SyntaxError{{}, std::move(message), code});
}

void collect(const fs::path &folder, const std::string &prefix, std::vector<fs::path> &followed,
             Names &files, Names *folders)
{
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        std::error_code ignored;
        if (name.starts_with('.') || name == "node_modules")
            continue;
        // A link that leads round in a circle is listed, so that reading it says so.
        if (entry->is_regular_file(ignored) ||
            ignored == std::errc::too_many_symbolic_link_levels) {
            files.push_back(prefix + name);
        } else if (entry->is_directory(ignored)) {
            // Each link is followed once, so that a loop of links ends.
            if (entry->is_symlink(ignored)) {
                const fs::path target = fs::canonical(entry->path(), ignored);
                if (contains(followed, target) || (fs::canonical(folder, ignored) / "")
                                                      .native()
                                                      .starts_with((target / "").native()))
                    continue;
                followed.push_back(target);
            }
            if (folders)
                folders->push_back(prefix + name);
            collect(entry->path(), prefix + name + "/", followed, files, folders);
        }
    }
}

} // namespace

std::expected<TextFile, SyntaxError> decoded(std::string bytes)
{
    const auto marked = QStringConverter::encodingForData(bytes);
    if (marked == QStringConverter::Utf16LE || marked == QStringConverter::Utf16BE) {
        QStringDecoder decoder(*marked, QStringConverter::Flag::ConvertInitialBom);
        const QString text = decoder(bytes);
        if (bytes.size() % 2 == 0 && text.isValidUtf16()) {
            return TextFile{text.toStdString(), marked == QStringConverter::Utf16LE
                                                    ? Encoding::Utf16LittleEndian
                                                    : Encoding::Utf16BigEndian};
        }
    } else if (QByteArrayView(bytes).isValidUtf8()) {
        return TextFile{std::move(bytes)};
    }
    return refused("encoding", "This file is neither UTF-8 nor UTF-16 with a byte order mark. "
                               "Save it as UTF-8 in a text editor.");
}

std::expected<TextFile, SyntaxError> readTextFile(const fs::path &path)
{
    // Opening a pipe or a device could wait for ever.
    if (std::error_code error; fs::is_other(path, error))
        return refused("unreadable", "This is not an ordinary file.");
    QFile file(pathToQt(path));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return refused("unreadable", fmt::format("This file cannot be read: {}.",
                                                 file.errorString().toStdString()));
    const qint64 size = file.size();
    if (size > largestFile)
        return refused("limit", "This file is larger than 64 MB, which is the limit.");
    std::string bytes(static_cast<std::size_t>(size), '\0');
    if (file.read(bytes.data(), size) != size)
        return refused("unreadable", "This file changed or failed while it was being read.");
    return decoded(std::move(bytes));
}

Result<> writeTextFile(const fs::path &path, std::string_view text, Encoding encoding)
{
    QByteArray bytes = QByteArray::fromRawData(text.data(), std::ssize(text));
    if (encoding != Encoding::Utf8) {
        text.remove_prefix(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
        bytes = QStringEncoder(codecOf(encoding), QStringConverter::Flag::WriteBom)(toQt(text));
    }
    QSaveFile file(pathToQt(path));
    // commit() does not notice that what was still in the buffer could not be written.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() &&
        file.commit())
        return {};
    return failure("{} could not be saved: {}.", inQuotes(path.filename().string()),
                   file.errorString().toStdString());
}

Names listFiles(const fs::path &folder, Names *folders)
{
    Names files;
    std::vector<fs::path> followed;
    collect(folder, "", followed, files, folders);
    std::ranges::sort(files);
    return files;
}

} // namespace lw
