#include "app/window/Preferences.h"

#include "project/QtText.h"

#include <QDir>
#include <QStandardPaths>

namespace lw::app {
namespace {

QString tabsKey(const fs::path &folder)
{
    return "tabs/" + pathToQt(folder).toUtf8().toPercentEncoding();
}

} // namespace

Preferences::Preferences(const QString &file)
    : m_settings(file.isEmpty()
                     ? QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
                           "/lorewright/editor.ini"
                     : file,
                 QSettings::IniFormat)
{
    m_settings.setValue("version", 1);
}

QStringList Preferences::recentFolders() const
{
    QStringList folders = m_settings.value("recent").toStringList();
    folders.removeIf([](const QString &folder) { return !QDir(folder).exists(); });
    return folders;
}

void Preferences::noteOpened(const fs::path &folder)
{
    QStringList folders = QStringList(pathToQt(folder)) + recentFolders();
    folders.removeDuplicates();
    m_settings.setValue("recent", folders.mid(0, 8));
}

Appearance Preferences::appearance() const
{
    return static_cast<Appearance>(std::clamp(m_settings.value("appearance").toInt(), 0, 2));
}

void Preferences::setAppearance(Appearance appearance)
{
    m_settings.setValue("appearance", static_cast<int>(appearance));
}

View Preferences::view() const
{
    return static_cast<View>(std::clamp(m_settings.value("view").toInt(), 0, 2));
}

void Preferences::setView(View view) { m_settings.setValue("view", static_cast<int>(view)); }

std::vector<Address> Preferences::tabs(const fs::path &folder) const
{
    std::vector<Address> tabs;
    const QStringList parts = m_settings.value(tabsKey(folder)).toStringList();
    for (qsizetype i = 0; i + 1 < parts.size(); i += 2)
        tabs.push_back({parts[i].toStdString(),
                        Path::fromPointer(parts[i + 1].toStdString()).value_or(Path())});
    return tabs;
}

void Preferences::setTabs(const fs::path &folder, const std::vector<Address> &tabs)
{
    QStringList parts;
    for (const Address &tab : tabs)
        parts << toQt(tab.file) << toQt(tab.path.pointer());
    m_settings.setValue(tabsKey(folder), parts);
}

} // namespace lw::app
