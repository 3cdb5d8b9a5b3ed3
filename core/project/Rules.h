#pragma once

#include "expr/Type.h"
#include "project/Diagnostic.h"
#include "schema/Mistakes.h"

namespace lw {

class ProjectCheck;
class RecordCheck;

/// A name inside an expression that stands for something of the content.
struct Mention {
    const Site &site;
    std::string_view kind;
    std::string_view id;
    Span range; ///< Within the text of the site.
};

/// A family's checks, beyond those that follow from its schemas. Several threads use it at once.
class Rules {
public:
    virtual ~Rules() = default;

    /// Stands for all that the rules read from the index when they were made. When it changes,
    /// every record is checked again. Anything else that a rule reads must go through its
    /// RecordCheck.
    virtual std::uint64_t fingerprint() const { return 0; }

    /// The version of the format that the content declares, for `x-since`.
    virtual int version() const { return std::numeric_limits<int>::max(); }
    virtual std::string versionHint(int) const { return {}; }

    /// Whether the content may use names that the family does not know.
    virtual bool isNewerThanKnown() const { return false; }
    virtual bool hasStrictTypes() const { return false; }

    /// Whether a later record may take an earlier one's ID. The rules then judge that themselves.
    virtual bool allowsRepeatedIds() const { return false; }

    /// Whether checkProject() can tell what a file that does not parse leaves in doubt.
    virtual bool toleratesBrokenFiles() const { return false; }

    /// How grave a breach of the schema is in a file, if it counts at all.
    virtual std::optional<Severity> severityOf(const Site &, const Mistake &,
                                               std::string_view) const
    {
        return Severity::Error;
    }

    /// Called for each value that has the type and the keys that its schema asks for.
    virtual void check(const Site &, RecordCheck &) const {}

    /// Called with the type of each expression that is a whole value.
    virtual void checkResult(const Site &, const expr::Type &, RecordCheck &) const {}

    /// Checks a name in an expression, and returns its type where the content declares one.
    virtual const expr::Type *checkMention(const Mention &mention, RecordCheck &check) const;

    /// The checks that need the whole project.
    virtual void checkProject(ProjectCheck &) const {}
};

} // namespace lw
