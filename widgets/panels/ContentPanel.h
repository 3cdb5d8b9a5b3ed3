#pragma once

#include "widgets/panels/OutlinePanel.h"

namespace lw {

class RecordCommands;

/// A project's records, by kind.
class ContentPanel final : public OutlinePanel {
    Q_OBJECT

public:
    ContentPanel(Project &project, const Changes &changes, RecordCommands &commands);

protected:
    std::function<OutlineModel::Listing()> lister() override;
    void started() override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void remove(const Address &address) override;

private:
    RecordCommands &m_commands;
};

} // namespace lw
