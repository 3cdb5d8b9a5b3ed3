#pragma once

#include "project/RecordEdits.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;
class QTreeView;

namespace lw {

/// The diagnostics of a project, the gravest first. A click goes to the place, or applies the fix.
class ProblemsPanel final : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Project &project);

    /// Goes to the problem after the current one, or before it.
    void goToNext(int step);

Q_SIGNALS:
    void chosen(const lw::Address &address, lw::Span span);

private:
    class Model;

    void refresh();
    void activate(const QModelIndex &index);

    Project &m_project;
    Model *m_model;
    QTreeView *m_list;
    QLineEdit *m_filter;
    QLabel *m_empty;
    std::size_t m_lastCount =
        0; ///< Of diagnostics. While it stays the same, so does the current row.
    std::array<QToolButton *, 4> m_toggles; ///< One for each Urgency.
};

} // namespace lw
