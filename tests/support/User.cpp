#include "support/User.h"

#include "widgets/form/RowWidget.h"
#include "widgets/form/fields/FieldEditor.h"

#include <QStandardPaths>

namespace lw::test {

void forgetPreferences()
{
    QDir(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/lorewright")
        .removeRecursively();
}

User::User(const fs::path &path)
{
    m_window.resize(1400, 900);
    if (const auto opened = path.empty() ? Result<>() : m_window.open(path); !opened)
        throw std::runtime_error(opened.error());
    m_window.show();
    if (!QTest::qWaitForWindowActive(&m_window))
        throw std::runtime_error("The window did not become active.");
    settle();
}

Page &User::page()
{
    if (!editing().workspace.currentPage())
        throw std::runtime_error("No tab is open.");
    return *editing().workspace.currentPage();
}

void User::settle()
{
    for (int round = 0; round < 2; ++round) {
        if (m_window.editing())
            project().finishChecking();
        LatestJob::finishAll();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    // With no window manager, nothing gives the focus back when a popup or a dialog closes.
    if (m_window.isVisible() && !QApplication::activePopupWidget() &&
        !QApplication::activeModalWidget() && QApplication::activeWindow() != &m_window) {
        m_window.activateWindow();
        QApplication::processEvents();
    }
}

QWidget *User::keyTarget()
{
    QWidget *top = QApplication::activePopupWidget()   ? QApplication::activePopupWidget()
                   : QApplication::activeModalWidget() ? QApplication::activeModalWidget()
                                                       : &m_window;
    return top->focusWidget() ? top->focusWidget() : top;
}

void User::press(const QKeySequence &keys)
{
    for (uint i = 0; i < static_cast<uint>(keys.count()); ++i) {
        QTest::keyClick(keyTarget(), keys[i].key(), keys[i].keyboardModifiers());
        settle();
    }
}

void User::type(const QString &text)
{
    for (const QChar c : text) {
        QTest::sendKeyEvent(QTest::Click, keyTarget(),
                            c.unicode() < 128 ? QTest::asciiToKey(c.toLatin1()) : Qt::Key_unknown,
                            QString(c), {});
        settle();
    }
}

void User::click(QWidget &widget, QPoint point)
{
    QWidget *top = widget.window();
    QTest::mouseClick(top->windowHandle(), Qt::LeftButton, {},
                      widget.mapTo(top, point.isNull() ? widget.rect().center() : point));
    settle();
}

void User::click(const QString &name, QWidget *within)
{
    click(named<QAbstractButton>(name, within));
}

void User::clickEntry(const QString &list, const QString &text)
{
    const auto &view = named<QTreeView>(list);
    for (int column = 0; column < view.model()->columnCount(); ++column) {
        const auto found = view.model()->match(view.model()->index(0, column), Qt::DisplayRole,
                                               text, 1, Qt::MatchStartsWith | Qt::MatchRecursive);
        if (!found.empty())
            return click(*view.viewport(), view.visualRect(found.front()).center());
    }
    throw std::runtime_error("There is no entry " + text.toStdString());
}

void User::goTo(const QString &name)
{
    press(Qt::CTRL | Qt::Key_P);
    type(name);
    press(Qt::Key_Return);
}

RowWidget &User::row(std::string_view pointer)
{
    const Path path = page().address().path.joined(*Path::fromPointer(pointer));
    form().reveal(path, false);
    settle();
    for (RowWidget *widget : form().findChildren<RowWidget *>()) {
        const Row &shown = widget->row();
        if (widget->isVisible() && shown.role != Row::Role::Group &&
            ((shown.path == path && shown.role != Row::Role::Adder) ||
             std::ranges::count(shown.cells, path, &Cell::path) > 0))
            return *widget;
    }
    throw std::runtime_error("The form has no row for " + std::string(pointer));
}

FieldEditor &User::field(std::string_view pointer)
{
    for (FieldEditor *editor : row(pointer).editors() | std::views::reverse) {
        if (editor->cell().path.pointer().ends_with(pointer))
            return *editor;
    }
    throw std::runtime_error("The form has no editor for " + std::string(pointer));
}

void User::retype(std::string_view pointer, const QString &text)
{
    click(*field(pointer).focusProxy());
    press(QKeySequence::SelectAll);
    if (text.isEmpty())
        press(Qt::Key_Backspace);
    type(text);
    if (QApplication::activePopupWidget())
        press(Qt::Key_Escape);
}

void User::onDialog(const std::function<void(QWidget &)> &act)
{
    auto *timer = new QTimer(&m_window);
    timer->callOnTimeout([timer, act] {
        if (QWidget *dialog = QApplication::activeModalWidget()) {
            timer->stop();
            act(*dialog);
        }
    });
    timer->start(1);
}

void User::answer(const QString &button)
{
    onDialog([this, button](QWidget &dialog) {
        QTest::mouseClick(&named<QAbstractButton>(button, &dialog), Qt::LeftButton);
    });
}

} // namespace lw::test
