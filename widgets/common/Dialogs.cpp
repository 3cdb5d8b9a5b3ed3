#include "widgets/common/Dialogs.h"

#include "widgets/common/Parts.h"

#include <QDialogButtonBox>
#include <QPushButton>

namespace lw {

QMessageBox::ButtonRole ask(QWidget *parent, const QString &question, const QString &detail,
                            const std::vector<std::pair<QString, QMessageBox::ButtonRole>> &choices)
{
    QMessageBox box(parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question + "\n\n" + detail);
    for (const auto &[text, role] : choices) {
        QPushButton *button = box.addButton(text, role);
        if (!box.defaultButton())
            box.setDefaultButton(button);
    }
    box.setEscapeButton(box.addButton(QMessageBox::tr("Cancel"), QMessageBox::RejectRole));
    box.exec();
    return box.clickedButton() ? box.buttonRole(box.clickedButton()) : QMessageBox::RejectRole;
}

bool reportFailure(QWidget *parent, const Result<> &result)
{
    if (!result) {
        QMessageBox box(QMessageBox::Warning, {}, toQt(result.error()), QMessageBox::Ok, parent);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
    return result.has_value();
}

void askForId(QWidget *parent, const QString &title, const std::string &suggestion,
              const std::function<Result<>(const std::string &)> &use)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(400);
    auto *field = new QLineEdit(toQt(suggestion));
    field->setAccessibleName(QDialog::tr("ID"));
    field->selectAll();
    QLabel *heading = plainLabel(title);
    heading->setFont(emphasised(heading->font(), 1.2));
    QLabel *problem = plainLabel({}, "error");
    problem->setWordWrap(true);
    auto *buttons = new QDialogButtonBox;
    buttons->addButton(QDialog::tr("Create"), QDialogButtonBox::AcceptRole)->setDefault(true);
    buttons->addButton(QDialog::tr("Cancel"), QDialogButtonBox::RejectRole);

    QBoxLayout *layout = column(&dialog, {18, 16, 18, 16}, 8);
    layout->addWidget(heading);
    layout->addWidget(
        plainLabel(QDialog::tr("Its ID, by which other content will refer to it:"), "muted"));
    layout->addWidget(field);
    layout->addWidget(problem);
    layout->addWidget(buttons);

    QObject::connect(field, &QLineEdit::textEdited, problem, &QLabel::clear);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        if (const auto used = use(field->text().trimmed().toStdString()))
            dialog.accept();
        else
            problem->setText(toQt(used.error()));
    });
    field->setFocus();
    dialog.exec();
}

} // namespace lw
