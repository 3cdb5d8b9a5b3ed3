#pragma once

#include "project/Findings.h"
#include "project/Rules.h"

#include <unordered_set>

namespace lw {

/// The check of one unit: its schema, what its annotations call for, and its family's rules. It is
/// also all that those rules may read or report to.
class RecordCheck : public Lookup, public Reporter, private MistakeListener {
public:
    static SharedFindings run(const Unit &unit, const SourceFile &file, const Index &index,
                              const Rules &rules);

    const std::string &file() const { return m_file; }

    /// Reports a breach of what fields and values go together.
    template<typename... Arguments>
    Diagnostic &refuse(NodeRef value, fmt::format_string<Arguments...> format,
                       Arguments &&...arguments)
    {
        return report(value, "schema", fmt::format(format, std::forward<Arguments>(arguments)...));
    }

    template<typename... Arguments>
    Diagnostic &warn(NodeRef value, std::string_view code, fmt::format_string<Arguments...> format,
                     Arguments &&...arguments)
    {
        return report(value, code, fmt::format(format, std::forward<Arguments>(arguments)...),
                      Severity::Warning);
    }

    void use(std::string_view kind, std::string id, Span span, Use::Role role = Use::Role::Read);

    /// Checks that the part `range` of a site's text is an ID of one of `kinds`.
    bool requireId(const Site &site, Span range, std::span<const std::string_view> kinds,
                   std::string_view owner = {}, const Names &also = {});
    bool requireId(const Site &site, Span range, std::string_view kind,
                   std::string_view owner = {});

    /// Reports the part `range` of a site's text as no name that is known, and offers the nearest.
    Diagnostic &reportUnknown(const Site &site, Span range, std::string_view code,
                              std::string message, const Names &candidates);

    /// Checks that an asset exists. `name` is the text of `value`, or is made from it. Returns
    /// the diagnostic if it does not.
    Diagnostic *requireAsset(NodeRef value, std::string_view name, bool isKey = false);

    void requireVersion(int version, std::string_view word, Span span);

    /// Whether a value, or a key of it, has been reported already.
    bool isFaulty(NodeRef value) const
    {
        return !m_faulty.empty() && m_faulty.contains(&value.entry());
    }

private:
    class NameListener;

    RecordCheck(const Unit &unit, const SourceFile &file, const Index &index, const Rules &rules,
                Findings &findings);

    void found(const Site &site, Mistake mistake) override;
    Names idsOf(std::string_view kind) override { return ids(kind); }

    void walk(const Site &site);
    void walkEntry(const Site &entry);
    void checkRepeatedKeys(const Site &map);
    void checkVersion(const Site &site);
    void checkScalar(const Site &site);
    void checkReference(const Site &site);
    void checkAsset(const Site &site);
    void checkExpression(const Site &site);

    const Unit &m_unit;
    const std::string &m_file;
    const Rules &m_rules;
    Findings &m_findings;
    std::unordered_set<const Entry *> m_faulty;
    std::unordered_map<const Entry *, std::string> m_unknownKeys; ///< To the key that was meant.
    int m_versionAsked = 0; ///< By a value around the one being walked.
};

} // namespace lw
