#include "widgets/preview/Keepsakes.h"

#include "document/Writers.h"
#include "project/QtText.h"

#include <QCryptographicHash>
#include <QStandardPaths>

namespace lw {

void Keepsakes::open(const fs::path &project)
{
    const QByteArray name =
        QCryptographicHash::hash(pathToQt(project).toUtf8(), QCryptographicHash::Sha1).toHex();
    m_file =
        fs::path(
            QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString()) /
        "lorewright/preview" / (name.toStdString() + ".json");
}

bool Keepsakes::read()
{
    if (std::error_code error; !fs::exists(m_file, error))
        return true;
    const Value found =
        Value::fromJson(readTextFile(m_file).value_or(TextFile()).text).value_or(Value());
    if (found["version"] != Value(1)) {
        m_trouble = fmt::format(
            "Saves made here are not kept, since {} is damaged or from a newer Lorewright.",
            m_file.string());
        return false;
    }
    // What could not be written is newer than the file.
    if (m_trouble.empty())
        m_kept = found;
    return true;
}

Value Keepsakes::get(std::string_view name)
{
    read();
    return m_kept[name];
}

void Keepsakes::put(std::string_view name, const Value &value)
{
    const bool mayWrite = read() && !m_file.empty();
    if (m_kept[name] == value)
        return;
    m_kept.set(name, value);
    if (!mayWrite)
        return;
    std::error_code ignored;
    fs::create_directories(m_file.parent_path(), ignored);
    const Result<> written =
        writeTextFile(m_file, toJson(m_kept, JsonLayout::compact()), Encoding::Utf8);
    m_trouble = written ? "" : "Saves made here are not kept. " + written.error();
}

} // namespace lw
