#pragma once

#include "project/RecordEdits.h"
#include "widgets/common/FamilyViews.h"

#include <set>

namespace lw {

/// A collection, or one of its groups of fields, that can be folded away.
struct Fold {
    Path path;
    std::string group = {};

    auto operator<=>(const Fold &) const = default;
};

/// What a form shows and edits: one file as it last parsed, and what the user has folded or asked
/// to see in it. Every change that a form makes goes through here.
class FormDocument : public QObject {
    Q_OBJECT

public:
    FormDocument(Project &project, std::string file, FamilyViewList views = {});

    Project &project() const { return m_project; }
    const std::string &file() const { return m_file; }
    const Tree *tree() const { return m_tree.get(); }
    Route route(const Path &path) const
    {
        return {m_tree ? m_tree->root() : NodeRef(), *m_schema, path};
    }

    /// What the checks last knew of the file's family, or null. Valid until the next event.
    const PartAnalysis *part() const { return m_project.analysis()->partOf(m_file); }

    const FamilyViews &views() const { return viewsOf(m_views, part()); }

    /// Why the family does not allow a field there. Empty if it does.
    QString objectionTo(const Site &site) const;

    bool hasSchema() const { return m_schema != &Schema::anything(); }

    /// True while the file does not parse.
    bool isReadOnly() const { return m_isReadOnly; }

    /// Takes the file as it is now, waiting for it to be parsed.
    void catchUp();

    /// Whether an optional field is shown although it is not written.
    bool isRevealed(const Path &path) const { return m_revealed.contains(path); }
    bool isFolded(const Fold &fold, bool byDefault) const;
    void setFolded(const Fold &fold, bool isFolded);

    // Changes of one gesture are undone together.
    bool set(const Path &path, Value value, std::uint64_t gesture = 0);
    void remove(const Path &path, std::uint64_t gesture = 0);
    bool rename(const Path &path, const std::string &key);

    void applyFix(const Diagnostic &diagnostic);

    // These ask for the focus to go to their result.
    void addField(const Path &path);
    void insert(const Path &list, std::size_t index, Value value);
    void duplicate(const Path &path);
    void move(const Path &path, std::size_t position);
    void replace(const Path &path, Value value);

    /// The smallest valid value, which refers to things that the project has.
    Value startingValueOf(const Schema &schema, NodeRef siblings = {}) const
    {
        return startingEntry(schema, siblings, values());
    }
    ValueSource values() const;

Q_SIGNALS:
    void changed();
    void refused(const QString &reason);
    void focusWanted(const lw::Path &path);
    void openWanted(const lw::Address &address);

private:
    bool apply(const QString &label, const std::vector<Edit> &edits, std::uint64_t gesture = 0);
    void follow(const Edit &edit, bool inList);

    Project &m_project;
    std::string m_file;
    FamilyViewList m_views;
    const Schema *m_schema = &Schema::anything();
    std::set<std::shared_ptr<const void>>
        m_schemaOwners; ///< An open menu may hold an earlier schema.
    SharedRevision m_revision;
    SharedTree m_tree;
    bool m_isReadOnly = true;
    std::set<Path> m_revealed;
    std::map<Fold, bool> m_folds;
};

} // namespace lw
