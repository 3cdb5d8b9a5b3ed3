#pragma once

#include "base/Result.h"

#include <QMessageBox>

#include <functional>

namespace lw {

/// Asks a question in plain text. `choices` are a button's text and its role, the default first.
/// Returns the role of the button pressed. Cancel is added, and gives RejectRole.
QMessageBox::ButtonRole
ask(QWidget *parent, const QString &question, const QString &detail,
    const std::vector<std::pair<QString, QMessageBox::ButtonRole>> &choices);

/// Says why something was not done, if it was not. Returns whether it was.
bool reportFailure(QWidget *parent, const Result<> &result);

/// Asks for an ID until `use` takes it, or the user gives up.
void askForId(QWidget *parent, const QString &title, const std::string &suggestion,
              const std::function<Result<>(const std::string &)> &use);

} // namespace lw
