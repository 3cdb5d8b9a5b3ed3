#pragma once

#include "project/Journal.h"
#include "project/Watcher.h"
#include "widgets/common/BriefingView.h"
#include "widgets/panels/ContentPanel.h"
#include "widgets/panels/FilesPanel.h"
#include "widgets/panels/ProblemsPanel.h"
#include "widgets/preview/PreviewPanel.h"
#include "widgets/preview/StatePanel.h"
#include "widgets/workspace/RecordCommands.h"
#include "widgets/workspace/Workspace.h"

#include <QCoreApplication>

namespace lw::app {

/// An open project and the widgets that show it, wired to each other. The window places them.
struct Editing {
    explicit Editing(std::unique_ptr<Project> opened);

    /// The record on the current tab, if there is one.
    const Record *currentRecord() const;

    /// Writes what is typed but held back until the user leaves the field.
    void finishTyping();

    /// Whether any kind of record is known.
    bool hasRecords() const;

    /// Whether some family of the project has anything to say on its balance.
    bool hasBalance() const;

    /// Saves every modified file. False if one was not saved.
    bool saveAll();

    /// Asks what to do about edits that are not saved. False if the user would rather stay.
    bool mayClose();

    std::unique_ptr<Project> project;
    Journal journal{*project};
    Watcher watcher{*project};
    Changes changes{*project};
    Player player{*project};
    Workspace workspace;
    RecordCommands records{*project, workspace};
    QTabWidget outlines;
    ContentPanel content{*project, changes, records};
    FilesPanel files{*project, changes};
    ProblemsPanel problems{*project};
    BriefingView balance{*project, QCoreApplication::translate("Editing", "Balance")};
    PreviewPanel preview;
    StatePanel state{player};
};

} // namespace lw::app
