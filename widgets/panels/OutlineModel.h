#pragma once

#include "project/RecordEdits.h"
#include "widgets/panels/Badge.h"

#include <QAbstractItemModel>

#include <list>

namespace lw {

/// Headings with entries under them: kinds and their records, or folders and their files.
class OutlineModel final : public QAbstractItemModel {
public:
    struct Entry {
        std::string_view label;
        std::string_view detail = {}; ///< The filter looks here too.
        const std::string *file = nullptr;
        const Path *path = nullptr;
        Badge badge = {};
        bool showsDetail = false; ///< Another entry has the same label.

        Address address() const { return {file ? *file : "", path ? *path : Path()}; }
        bool isAt(const Address &other) const
        {
            return file && *file == other.file && (path ? *path == other.path : other.path.empty());
        }
    };

    struct Section {
        std::string name; ///< What tells it from the others.
        Entry heading;    ///< It has an address if it stands for one thing, with no entries.
        std::string_view icon;

        std::vector<Entry> entries = {};
    };

    /// There may be very many entries, so they only refer to their text.
    struct Listing {
        std::vector<Section> sections = {};
        SharedAnalysis analysis = {};
        std::list<std::string> texts = {};

        const std::string &keep(std::string text) { return texts.emplace_back(std::move(text)); }
    };

    using QAbstractItemModel::QAbstractItemModel;

    /// Resets the model only if its shape changes.
    void show(Listing listing);

    std::size_t entryCount() const;
    const Section &sectionOf(const QModelIndex &index) const;
    const Entry &entryOf(const QModelIndex &index) const;
    QModelIndex indexOf(const Address &address) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &index) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &) const override { return 1; }
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    QMimeData *mimeData(const QModelIndexList &indexes) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    Listing m_listing;
};

} // namespace lw
