#pragma once

// The dialogs in which the user sees two versions of their work, and chooses.

#include "project/Changes.h"
#include "project/Journal.h"

class QWidget;

namespace lw {

/// Shows both sides of each conflict in a file. False if the user leaves them unsettled.
bool reviewClash(QWidget *parent, Project &project, const std::string &file);

/// Offers the edits that a crash left unsaved, if there are any.
void offerRecovery(QWidget *parent, Project &project, Journal &journal);

/// Shows how a record or a file differs from the last commit, and offers to revert it.
void reviewChanges(QWidget *parent, Changes &changes, const Address &address, const QString &title);

} // namespace lw
