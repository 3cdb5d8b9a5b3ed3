#include "support/Tester.h"

#include "widgets/preview/GameScreen.h"

namespace lw::test {
namespace {

QQuickItem *itemShowing(QQuickItem &item, const QString &text)
{
    if (item.isVisible() && (item.property("text") == text || item.objectName() == text))
        return &item;
    QQuickItem *found = nullptr;
    for (QQuickItem *child : item.childItems()) {
        QQuickItem *inner = itemShowing(*child, text);
        found = inner && (!found || inner->objectName() == text) ? inner : found;
    }
    return found;
}

} // namespace

QQuickView &screenOf(User &user)
{
    return *static_cast<QQuickView *>(user.editing().preview.gameScreen()->surface());
}

QQuickItem *onScreen(User &user, const QString &text)
{
    screenOf(user).grabWindow();
    return itemShowing(*screenOf(user).rootObject(), text);
}

void clickOnScreen(User &user, const QString &text)
{
    const QQuickItem *item = onScreen(user, text);
    if (!item)
        throw std::runtime_error("The preview does not show " + text.toStdString());
    QTest::mouseClick(&screenOf(user), Qt::LeftButton, {}, item->mapToScene({5, 5}).toPoint());
    user.settle();
}

void chooseOnScreen(User &user, const QString &list, const QString &typed)
{
    clickOnScreen(user, list);
    for (const QChar letter : typed)
        QTest::keyClick(&screenOf(user), letter.toLatin1());
    QTest::keyClick(&screenOf(user), Qt::Key_Return);
    user.settle();
}

} // namespace lw::test
