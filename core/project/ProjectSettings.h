#pragma once

#include "project/Diagnostic.h"
#include "project/Revision.h"
#include "schema/Schema.h"

namespace lw {

/// What a project's `lorewright.yaml` says. Whatever is missing or wrong in it says nothing.
class ProjectSettings {
public:
    static constexpr std::string_view fileName = "lorewright.yaml";
    static const Schema &schema();

    ProjectSettings() = default;
    explicit ProjectSettings(const Revision &file) : m_tree(file.tree()) {}

    NodeRef root() const { return m_tree ? m_tree->root() : NodeRef(); }

    /// The entries of `content` whose `files` take in a file.
    std::vector<NodeRef> contentFor(std::string_view path) const;

    /// Whether it names a file, as content or as a schema.
    bool mentions(std::string_view path) const;

    /// The folder of a family's files, ending in a slash, or empty for the project's own.
    std::string folderOf(std::string_view family) const;

    /// Gives diagnostics the severity that `checks` asks for, and drops those it ignores.
    void applyTo(Diagnostics &diagnostics) const;

private:
    SharedTree m_tree;
};

/// Matches a path against a pattern in which `**` stands for any number of folders.
bool matchesGlob(std::string_view glob, std::string_view path);

} // namespace lw
