#pragma once

#include "widgets/panels/OutlinePanel.h"

namespace lw {

/// A project's JSON and YAML files, by folder.
class FilesPanel final : public OutlinePanel {
    Q_OBJECT

public:
    explicit FilesPanel(Project &project);

protected:
    std::vector<OutlineModel::Section> sections() override;

private:
    std::optional<Names> m_files; ///< Listed when first needed.
};

} // namespace lw
