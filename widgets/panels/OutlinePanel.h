#pragma once

#include "project/Changes.h"
#include "widgets/common/LatestJob.h"
#include "widgets/panels/OutlineModel.h"

#include <QTimer>
#include <QWidget>

#include <set>

class QBoxLayout;
class QLineEdit;
class QTreeView;

namespace lw {

/// A tree with a filter and badges, that keeps up with a project while it is shown.
class OutlinePanel : public QWidget {
    Q_OBJECT

public:
    /// Marks an entry as the one being edited.
    void select(const Address &address);

Q_SIGNALS:
    /// `takesFocus` is set when the user means to work there next.
    void opened(const lw::Address &address, bool takesFocus);

protected:
    OutlinePanel(Project &project, const Changes &changes, const QString &name);

    /// Work for any thread, which lists the entries as they are now.
    virtual std::function<OutlineModel::Listing()> lister() = 0;

    /// The model has its first entries.
    virtual void started() {}

    /// The user has pressed Delete on an entry.
    virtual void remove(const Address &address) = 0;

    void showEvent(QShowEvent *) override { refresh(); }
    void keyPressEvent(QKeyEvent *event) override;

    Project &m_project;
    OutlineModel *m_model;
    QTreeView *m_tree;
    QBoxLayout *m_bar;
    std::set<std::string> m_expanded; ///< The names of sections.

private:
    std::function<OutlineModel::Listing()> filteredLister();
    void refresh();
    void display(OutlineModel::Listing listing);
    void activate(const QModelIndex &index, bool takesFocus);

    const Changes &m_changes;
    QLineEdit *m_filter;
    QTimer m_refreshing;
    LatestJob m_listing;
    Address m_selected;
};

} // namespace lw
