#pragma once

#include "widgets/workspace/Page.h"

#include <QStackedWidget>

class QTabWidget;

namespace lw {

/// The tabs of a project, and what shows while there are none.
class Workspace : public QStackedWidget {
    Q_OBJECT

public:
    Workspace(Project &project, Changes &changes, Families families, FamilyViewList views);

    ~Workspace() override;

    FamilyViewList views() const { return m_studio.views; }

    Page *currentPage() const;
    std::vector<Address> addresses() const;

    /// Shows a record, or a file if the path is empty. Null if there is no such file.
    Page *open(const Address &address);

    /// Shows the record or else the file that holds a value, and goes to the value.
    void reveal(const Address &address, std::optional<Span> span = {});

    /// The view in which records open. Files without a schema open as source, and drawings
    /// on the canvas until the user turns from it.
    View view() const { return m_view; }
    void setView(View view);

    /// Marks on a record's canvas where the running game's party is.
    void showParty(const std::optional<std::pair<Address, Point>> &party);

    void closeCurrent();
    void close(const Address &address);
    void showNext(int step);

Q_SIGNALS:
    void currentPageChanged();
    void playWanted(const lw::PlayOptions &options);

private:
    Page *page(int index) const;
    void closeTab(int index);
    void refreshTabs();
    void reopen(const std::string &from, const std::string &to);
    void showRestored(const Step &step);

    Project &m_project;
    Studio m_studio;
    QTabWidget *m_tabs;
    bool m_opensOnCanvas = true; ///< For the records that hold a drawing.
    View m_view = View::Form;
};

} // namespace lw
