#pragma once

#include "project/RecordEdits.h"
#include "widgets/panels/Badge.h"

#include <QAbstractItemModel>

namespace lw {

/// Headings with entries under them: kinds and their records, or folders and their files.
class OutlineModel final : public QAbstractItemModel {
public:
    struct Entry {
        std::string label;
        std::string detail; ///< The filter looks here too.
        Address address;
        Badge badge = {};
        bool showsDetail = false; ///< Another entry has the same label.
    };

    struct Section {
        std::string name; ///< What tells it from the others.
        Entry heading;    ///< It has an address if it stands for one thing, with no entries.
        std::string_view icon;

        std::vector<Entry> entries = {};
    };

    using QAbstractItemModel::QAbstractItemModel;

    /// Resets the model only if its shape changes.
    void show(std::vector<Section> sections);

    std::size_t entryCount() const;
    const Section &sectionOf(const QModelIndex &index) const;
    const Entry &entryOf(const QModelIndex &index) const;
    QModelIndex indexOf(const Address &address) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &index) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &) const override { return 1; }
    QVariant data(const QModelIndex &index, int role) const override;

private:
    std::vector<Section> m_sections;
};

} // namespace lw
