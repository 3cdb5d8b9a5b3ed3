#include "support/Forms.h"

#include <QComboBox>
#include <QTimer>

namespace lw::test {

void create(User &user, const QString &kind, const QString &name)
{
    user.onDialog([&](QWidget &) {
        user.type(name);
        user.press(Qt::Key_Return);
    });
    user.click("New record");
    user.type(kind);
    user.press(Qt::Key_Return);
    user.settle();
}

void choose(User &user, QWidget &within, const QString &list, const QString &option)
{
    auto &box = user.named<QComboBox>(list, &within);
    box.showPopup();
    box.view()->setCurrentIndex(box.model()->index(box.findText(option), 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
    user.settle();
}

} // namespace lw::test
