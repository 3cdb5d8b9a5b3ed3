#pragma once

#include "widgets/common/Briefing.h"
#include "widgets/common/LatestJob.h"

#include <QFrame>

class QBoxLayout;
class QLabel;
class QTreeView;

namespace lw {

/// Shows a briefing, and works it out anew on another thread after each check.
class BriefingView final : public QFrame {
    Q_OBJECT

public:
    using Source = std::function<Briefing(const Analysis &)>;

    /// With `mostLines`, it is only as high as what it says, and hides while that is nothing.
    BriefingView(Project &project, const QString &name, std::optional<int> mostLines = {});

    void setSource(Source source);

Q_SIGNALS:
    void openWanted(const lw::Address &address);
    void playWanted(const lw::PlayOptions &options);

protected:
    void showEvent(QShowEvent *) override { refresh(); }

private:
    class Model;

    void refresh();
    void display(Briefing briefing);
    void showProposals(const std::vector<Proposal> &proposals);

    Project &m_project;
    std::optional<int> m_mostLines;
    Source m_source;
    Model *m_model;
    QLabel *m_emblem;
    QLabel *m_headline;
    QWidget *m_figure = nullptr;
    QTreeView *m_list;
    QBoxLayout *m_buttons;
    std::vector<Proposal> m_proposals;
    LatestJob m_working;
};

} // namespace lw
