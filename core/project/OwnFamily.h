#pragma once

#include "project/ProjectSettings.h"
#include "project/Snapshot.h"

#include <set>

namespace lw {

/// The family that a project makes for itself, out of `lorewright.yaml` and the schemas that its
/// files name. It is made anew for each check, so that edits to those count at once.
class OwnFamily final : public Family {
public:
    /// Gives the files of `part` their schemas. Those that `last` loaded serve again if unchanged.
    OwnFamily(Part &part, const OwnFamily *last);

    std::span<const RecordKind> kinds() const override { return m_kinds; }
    std::unique_ptr<Rules> rules(const Index &index) const override;

    const ProjectSettings &settings() const { return m_settings; }

    /// What is wrong with the settings and the schemas. Each has its line already.
    const Diagnostics &diagnostics() const { return m_diagnostics; }

private:
    struct Loaded;

    /// Where a file's schema is named.
    struct Naming {
        std::string reference;
        const SourceFile *file;
        Span span;
    };

    void bind(SourceFile &file, const OwnFamily *last);
    std::shared_ptr<const Loaded> load(const std::string &uri,
                                       const std::vector<NodeRef> &content) const;
    SharedRevision read(const fs::path &path) const;
    void takeOver(const Loaded &loaded, const Naming &naming);
    void addKind(const std::string &name);
    void checkSettings();
    void report(const SourceFile &file, Span span, std::string_view code, std::string message,
                Severity severity);

    const Part *m_part; ///< Only while it is being made.
    const SourceFile *m_settingsFile = nullptr;
    ProjectSettings m_settings;
    TextMap<std::string> m_uris; ///< By folder and reference.
    TextMap<std::shared_ptr<const Loaded>> m_loaded;
    std::set<std::string> m_words; ///< What m_kinds refers to.
    std::vector<RecordKind> m_kinds;
    Diagnostics m_diagnostics;
};

} // namespace lw
