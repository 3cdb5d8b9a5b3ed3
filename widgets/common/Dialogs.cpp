#include "widgets/common/Dialogs.h"

#include "widgets/common/Parts.h"

#include <QPushButton>

namespace lw {

Dialog::Dialog(QWidget *parent, const QString &heading, const QString &detail,
               const std::vector<std::pair<QString, Answer>> &answers)
    : QDialog(parent ? parent->window() : nullptr), m_layout(column(this, {20, 18, 20, 16}, 8))
{
    setWindowTitle(tr("Lorewright"));
    setMinimumWidth(440);
    QLabel *title = plainLabel(heading);
    title->setFont(emphasised(title->font(), 1.2));
    for (QLabel *label : {title, plainLabel(detail, "muted")}) {
        label->setWordWrap(true);
        m_layout->addWidget(label);
    }
    auto *buttons = new QDialogButtonBox;
    buttons->setContentsMargins(0, 8, 0, 0);
    m_layout->addWidget(buttons);
    auto all = answers;
    if (std::ranges::none_of(all, [](const auto &each) { return each.second == Cancel; }))
        all.emplace_back(tr("Cancel"), Cancel);
    for (const auto &[text, answer] : all) {
        constexpr std::array roles{QDialogButtonBox::RejectRole, QDialogButtonBox::AcceptRole,
                                   QDialogButtonBox::DestructiveRole};
        QPushButton *button = buttons->addButton(text, roles.at(answer));
        button->setDefault(answer == all.front().second);
        if (button->isDefault())
            button->setFocus();
        connect(button, &QPushButton::clicked, this, [this, given = answer] {
            if (given != Accept || m_isAcceptable())
                done(given);
        });
    }
}

Dialog &Dialog::with(QWidget *content)
{
    m_layout->insertWidget(m_layout->count() - 1, content, 1);
    return *this;
}

Dialog::Answer Dialog::ask(const std::function<bool()> &isAcceptable)
{
    m_isAcceptable = isAcceptable;
    return static_cast<Answer>(exec());
}

bool reportFailure(QWidget *parent, const Result<> &result)
{
    if (!result)
        Dialog(parent, Dialog::tr("That could not be done"), toQt(result.error()),
               {{Dialog::tr("OK"), Dialog::Cancel}})
            .ask();
    return result.has_value();
}

void askForName(QWidget *parent, const QString &heading, const QString &detail,
                const std::string &suggestion,
                const std::function<Result<>(const std::string &)> &use)
{
    auto *field = new QLineEdit(toQt(suggestion));
    field->setAccessibleName(detail);
    field->selectAll();
    QLabel *problem = plainLabel({}, "error");
    problem->setWordWrap(true);
    QObject::connect(field, &QLineEdit::textEdited, problem, &QLabel::clear);
    Dialog question(parent, heading, detail, {{Dialog::tr("Create"), Dialog::Accept}});
    question.with(field).with(problem);
    field->setFocus();
    question.ask([&] {
        const Result<> used = use(field->text().trimmed().toStdString());
        problem->setText(used ? QString() : toQt(used.error()));
        return used.has_value();
    });
}

} // namespace lw
