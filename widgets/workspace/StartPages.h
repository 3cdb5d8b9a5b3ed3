#pragma once

// What fills the window while there is nothing to edit. Each page says what to do next.

#include "project/Project.h"

#include <QWidget>

namespace lw {

struct WelcomeActions {
    std::function<void()> chooseFolder;
    std::function<void()> makeProject;
    std::function<void()> copyExample;
    std::function<void(const QString &)> openFolder;
};

QWidget *makeWelcomePage(const QStringList &recentFolders, const WelcomeActions &actions);

/// For a game with no tab open.
QWidget *makeEmptyPage(const Project &project);

QWidget *makeNoGamePage(const Project &project, Families families);

} // namespace lw
