#pragma once

#include "widgets/panels/OutlinePanel.h"

namespace lw {

/// A project's JSON and YAML files, by folder.
class FilesPanel final : public OutlinePanel {
    Q_OBJECT

public:
    FilesPanel(Project &project, const Changes &changes);

protected:
    std::function<OutlineModel::Listing()> lister() override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void remove(const Address &address) override;

private:
    void create();

    std::optional<Names> m_files; ///< Listed when first needed.
};

} // namespace lw
