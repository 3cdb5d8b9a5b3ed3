#pragma once

#include "project/RecordEdits.h"
#include "widgets/common/Theme.h"
#include "widgets/workspace/Page.h"

#include <QSettings>

namespace lw::app {

/// What the editor remembers between runs. None of it is kept in a project.
class Preferences {
public:
    /// Kept in `file`, or else in the user's own configuration folder.
    explicit Preferences(const QString &file = {});

    QStringList recentFolders() const;
    void noteOpened(const fs::path &folder);

    Appearance appearance() const;
    void setAppearance(Appearance appearance);

    View view() const;
    void setView(View view);

    /// The tabs of a project. The last is the current one, which therefore comes twice.
    std::vector<Address> tabs(const fs::path &folder) const;
    void setTabs(const fs::path &folder, const std::vector<Address> &tabs);

    QByteArray layout(const char *part) const
    {
        return m_settings.value(QString("layout/") + part).toByteArray();
    }
    void setLayout(const char *part, const QByteArray &state)
    {
        m_settings.setValue(QString("layout/") + part, state);
    }

private:
    QSettings m_settings;
};

} // namespace lw::app
