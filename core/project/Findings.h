#pragma once

#include "project/Diagnostic.h"
#include "project/Index.h"

namespace lw {

/// A place where the content names a record, a flag or an asset.
struct Use {
    enum class Role : std::uint8_t { Read, Write, Define };

    std::string_view kind; ///< A literal, or text of a schema.
    std::string id;
    Span span;
    Role role = Role::Read;
};

/// What checking one unit found. It stays true while the unit's text and the answers to its
/// questions stay the same, wherever in the file the unit moves.
struct Findings {
    std::size_t origin = 0; ///< Where the unit started when the spans here were taken.
    Diagnostics diagnostics;
    std::vector<Use> uses;
    std::vector<Question> questions;
};

using SharedFindings = std::shared_ptr<const Findings>;

/// Words diagnostics about the values of one file.
class Reporter {
public:
    Reporter(const Tree &tree, Diagnostics &diagnostics) : m_tree(tree), m_diagnostics(diagnostics)
    {
    }

    const Tree &tree() const { return m_tree; }

    Diagnostic &report(Span span, std::string_view code, std::string message,
                       Severity severity = Severity::Error);
    Diagnostic &report(NodeRef value, std::string_view code, std::string message,
                       Severity severity = Severity::Error);

    /// Where the part `range` of a site's text stands in the file.
    Span spanOf(const Site &site, Span range) const;

    /// Adds "Did you mean", and the fix that puts `name` in place of the part `range` of the text.
    static void suggest(Diagnostic &diagnostic, NodeRef value, bool isKey, Span range,
                        std::string_view name);

protected:
    /// Says which part of the file most reports are about, so that their paths are found quickly.
    void focusOn(NodeRef value, const Path &path);

    bool m_onlyWarns = false;

private:
    const Tree &m_tree;
    Diagnostics &m_diagnostics;
    NodeRef m_focus;
    const Path *m_focusPath = nullptr;
};

} // namespace lw
