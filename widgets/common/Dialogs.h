#pragma once

#include "base/Result.h"

#include <QDialog>
#include <QDialogButtonBox>

#include <functional>

class QBoxLayout;

namespace lw {

/// A dialog with a heading, a sentence or two, and buttons. All of its text is plain.
class Dialog final : public QDialog {
    Q_OBJECT

public:
    enum Answer : std::uint8_t { Cancel, Accept, Destroy };

    /// The first of `answers` is the default. A button Cancel is added unless one answers so.
    Dialog(QWidget *parent, const QString &heading, const QString &detail,
           const std::vector<std::pair<QString, Answer>> &answers);

    /// Puts a widget between the text and the buttons.
    Dialog &with(QWidget *content);

    /// Shows it until the user gives an answer. Accept counts only if `isAcceptable`.
    Answer ask(const std::function<bool()> &isAcceptable = [] { return true; });

private:
    QBoxLayout *m_layout;
    std::function<bool()> m_isAcceptable;
};

/// Says why something was not done, if it was not. Returns whether it was.
bool reportFailure(QWidget *parent, const Result<> &result);

/// Asks for a name until `use` takes it, or the user gives up.
void askForName(QWidget *parent, const QString &heading, const QString &detail,
                const std::string &suggestion,
                const std::function<Result<>(const std::string &)> &use);

} // namespace lw
