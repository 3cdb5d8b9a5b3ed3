#pragma once

#include "expr/Type.h"
#include "playtest/Trace.h"
#include "project/TextFile.h"
#include "schema/Site.h"

namespace lw {

class Index;
class Lookup;
class Rules;
struct Batch;
struct PartAnalysis;
struct Record;

/// A kind of record, as people see it.
struct RecordKind {
    std::string_view name;        ///< As in `x-record` and on the command line.
    std::string_view noun;        ///< "place"
    std::string_view plural = {}; ///< "Places". Empty for kinds that the content tree leaves out.
    std::string_view icon = {};
};

/// A file that a family reads, and the schema of what it holds.
struct FileRole {
    std::string path;
    const Schema *schema;
};

/// A file that holds one new record.
struct NewFile {
    std::string path; ///< From the family's folder. Its ending says whether it is JSON or YAML.
    Value content;
    Path record = {};
};

struct PlayOptions {
    std::uint64_t seed = 1;
    std::string fromKind = {}; ///< With `fromId`, the record to start from.
    std::string fromId = {};
    Value state = {}; ///< Values to start with, by name; or a save in the family's own format.
    std::string language = {};  ///< Empty for the game's own.
    bool isDevelopment = false; ///< Allows what a game allows only to its makers.
    bool isScripted = false;    ///< A playtest is followed.
    Path fromPath = {};         ///< A part of the record to start from, such as one of its lines.
    bool isOnScreen = false;    ///< Somebody watches, so what passes between prompts is shown too.
    Value keepsakes = {};       ///< What Simulation::keepsakes() last gave for this game.
};

/// One content format: its files, schemas, checks and simulation. It holds no state, and any thread
/// may use it. This base is the family of files that no other claims.
class Family {
public:
    virtual ~Family() = default;

    static const Family &none();

    virtual std::string_view name() const { return {}; }

    /// What a folder of this family holds, in a sentence for someone whose folder does not.
    virtual std::string_view hallmark() const { return {}; }
    virtual bool recognises(const fs::path &) const { return false; }

    /// Whether a folder is the game that a path belongs to, which is that folder or lies in it.
    virtual bool isRootOf(const fs::path &folder, const fs::path &) const
    {
        return recognises(folder);
    }

    /// The content files under `root`, in the order in which the game reads them.
    virtual std::vector<FileRole> files(const fs::path &) const { return {}; }
    /// The schema of a file, where what it holds decides that and not where it is. Otherwise null.
    virtual const Schema *schemaOf(NodeRef) const { return nullptr; }

    /// Where the assets of the content under `root` are, from there.
    virtual std::string assetFolder(const fs::path &) const { return {}; }
    virtual Dialect dialect() const { return {}; }

    virtual std::span<const RecordKind> kinds() const { return {}; }
    RecordKind kind(std::string_view name) const;

    /// What lists and tabs call a record.
    std::string labelOf(const Record &record) const;

    /// The checks that schemas cannot state, set up for the game as it is now.
    virtual std::unique_ptr<Rules> rules(const Index &index) const;

    /// The names of the expression context that `x-expr` or `x-template` calls `context`.
    virtual const expr::Type *expressionContext(std::string_view, const Site &) const
    {
        return nullptr;
    }

    /// IDs of a kind that exist without being written.
    virtual Names impliedIds(std::string_view, Lookup &) const { return {}; }

    /// What to offer in a field marked `x-suggest`.
    virtual Names suggestions(std::string_view, const Site &, const PartAnalysis &) const
    {
        return {};
    }

    /// The picture that a value of such a field stands for, as an asset name. `#WxH` after
    /// that means only so much of its top left.
    virtual std::string pictureFor(std::string_view, const Site &, Lookup &) const { return {}; }

    /// Why a field that is not written cannot be added there. Empty if it can.
    virtual std::string objectionTo(const Site &) const { return {}; }

    /// The ID for a new record, from what the user has typed or from a noun.
    virtual std::string idFor(std::string_view, std::string_view typed, const Index &) const
    {
        return std::string(typed);
    }

    /// The file for a new record of a kind and an ID, if it is to have one of its own. `like` is
    /// the record that it copies, or absent.
    virtual std::optional<NewFile> fileFor(std::string_view, const std::string &, NodeRef,
                                           const Index &) const
    {
        return std::nullopt;
    }

    /// Makes a new record's starting value satisfy the family's own checks too.
    virtual void completeNewRecord(std::string_view, Value &, Lookup &) const {}

    virtual bool canPlayFrom(std::string_view) const { return false; }
    virtual Result<std::unique_ptr<Simulation>> play(const PartAnalysis &,
                                                     const PlayOptions &) const;

    /// The reports of `lorewright sim`. They live as long as the program.
    virtual std::vector<const Batch *> batches() const { return {}; }

    /// Judges a recorded game. The number is how many seconds late something may start.
    virtual void checkTrace(const Events &, double, TraceFaults &) const {}
};

using Families = std::span<const Family *const>;

/// What Lorewright looks for in a folder, in sentences.
std::string hallmarksOf(Families families);

} // namespace lw
