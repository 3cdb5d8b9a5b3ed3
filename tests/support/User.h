#pragma once

#include "app/window/MainWindow.h"
#include "support/Test.h"
#include "widgets/form/FormView.h"

namespace lw {
class FieldEditor;
class RowWidget;
} // namespace lw

namespace lw::test {

/// Works the real window with mouse and keys. What it cannot find, it throws about.
class User {
public:
    explicit User(const fs::path &path);

    app::MainWindow &window() { return m_window; }
    app::Editing &editing() { return *m_window.editing(); }
    Project &project() { return *editing().project; }
    Page &page();
    FormView &form() { return named<FormView>("Form"); }

    /// Waits until the checks and the window have caught up.
    void settle();

    void press(const QKeySequence &keys);
    void type(const QString &text);
    void click(QWidget &widget, QPoint point = {});

    /// Clicks the visible button with this accessible name or text.
    void click(const QString &name, QWidget *within = nullptr);

    /// Clicks the entry with this text in the list or tree of this accessible name.
    void clickEntry(const QString &list, const QString &text);

    /// Opens a record through Go to a Record.
    void goTo(const QString &name);

    /// Scrolls to a value of the current record. `pointer` starts at the record.
    RowWidget &row(std::string_view pointer);
    FieldEditor &field(std::string_view pointer);

    /// Clicks a field, and types over what it holds.
    void retype(std::string_view pointer, const QString &text);

    /// Does `act` to the next dialog that opens.
    void onDialog(const std::function<void(QWidget &)> &act);
    void answer(const QString &button);

    std::string textOf(std::string_view file)
    {
        return std::string(project().file(file)->revision->text());
    }

    template<typename Widget = QWidget>
    Widget &named(const QString &name, QWidget *within = nullptr)
    {
        for (Widget *widget : (within ? within : &m_window)->findChildren<Widget *>()) {
            if (widget->isVisible() &&
                (widget->accessibleName() == name || widget->property("text") == name))
                return *widget;
        }
        throw std::runtime_error("Nothing on screen is called " + name.toStdString());
    }

private:
    QWidget *keyTarget();

    app::Preferences m_preferences;
    app::MainWindow m_window{m_preferences};
};

/// Makes the next User a new one, with no layout or tabs remembered.
void forgetPreferences();

} // namespace lw::test
