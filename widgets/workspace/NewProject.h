#pragma once

#include "project/TextFile.h"

class QWidget;

namespace lw {

/// Asks for a template, a name and a place, and makes the project. Nothing if the user gives up.
std::optional<fs::path> askForNewProject(QWidget *parent);

} // namespace lw
