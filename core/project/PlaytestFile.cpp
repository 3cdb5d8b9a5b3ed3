#include "project/PlaytestFile.h"

#include "base/Spelling.h"
#include "document/SyntaxHints.h"
#include "project/Analysis.h"
#include "project/SchemaFiles.h"
#include "schema/Mistakes.h"

#include <unordered_set>

namespace lw {
namespace {

constexpr int latestVersion = 1;

NodeRef firstRepeatedKey(NodeRef value)
{
    std::unordered_set<std::string_view> keys;
    for (const NodeRef entry : value) {
        if (value.isMap() && !keys.insert(entry.key()).second)
            return entry;
        if (const NodeRef inner = firstRepeatedKey(entry))
            return inner;
    }
    return {};
}

struct FirstMistake final : MistakeListener {
    void found(const Site &site, Mistake mistake) override
    {
        if (!first)
            first = {mistake.message + didYouMean(mistake.suggestion),
                     site.value.entrySpan().begin};
    }
    Names idsOf(std::string_view) override { return {}; }

    std::optional<FoundMistake> first;
};

} // namespace

std::optional<FoundMistake> firstMistakeIn(NodeRef value, const Schema &schema)
{
    FirstMistake listener;
    findMistakes(Site(value, schema), listener);
    return listener.first;
}

GivenFile::GivenFile(std::string name, SharedTree tree)
    : m_name(std::move(name)), m_tree(std::move(tree)), m_lines(m_tree->text())
{
}

Result<GivenFile> GivenFile::read(const fs::path &path)
{
    const auto file = readTextFile(path);
    if (!file)
        return failure("{}: {}", path.string(), file.error().message);
    // Without tags, an unquoted `!flag.met` is the expression that was meant.
    const auto tree =
        Tree::parse(file->text, formatOf(path.string()).value_or(Format::Yaml), {.hasTags = false});
    if (!tree) {
        const SyntaxError error = withLikelyCause(tree.error(), file->text);
        return failure("{}:{}: {}", path.string(),
                       LineIndex(file->text).position(error.span.begin).line, error.message);
    }
    GivenFile given(path.string(), *tree);
    if (const NodeRef repeat = firstRepeatedKey(given.root()))
        return given.failureAt(repeat.keySpan().begin,
                               fmt::format("The key {} is written twice.", inQuotes(repeat.key())));
    if (const NodeRef second = (*tree)->root(1); !second.isNull())
        return given.failureAt(second.start(), "A second document starts here. There may be one.");
    return given;
}

std::unexpected<std::string> GivenFile::failureAt(std::size_t offset,
                                                  std::string_view message) const
{
    return failure("{}:{}: {}", m_name, m_lines.position(offset).line, message);
}

Origin GivenFile::originOf(NodeRef value) const
{
    return {m_name, m_lines.position(value.start()).line, pathAt(root(), value.start())};
}

Result<> GivenFile::check(const Schema &schema) const
{
    if (root().isNull())
        return failureAt(0, "The file is empty.");
    if (const auto mistake = firstMistakeIn(root(), schema))
        return failureAt(mistake->offset, mistake->message);
    return {};
}

bool GivenFile::looksLikePlaytest() const
{
    return root()["version"] || root()["family"] || root()["steps"].isList() ||
           (root().size() == 1 && root()["state"]);
}

Result<Playtest> GivenFile::toPlaytest() const
{
    static const auto schemas = loadBuiltInSchemas({"playtest.schema.json"});
    if (const NodeRef version = root()["version"]; version.integer() > latestVersion)
        return failureAt(version.start(), "This playtest is from a newer Lorewright.");
    if (const Result<> checked = check(schemas->root()); !checked)
        return std::unexpected(checked.error());
    Playtest playtest{root()["family"].string(), toNumber<std::uint64_t>(root()["seed"].text()),
                      root()["from"].string(),   root()["language"].string(),
                      Value(root()["state"]),    {}};
    if (root().has("seed") && !playtest.seed)
        return failureAt(root()["seed"].start(), "The seed must be a whole number of 64 bits.");
    const auto part = Path::fromPointer(root()["at"].text());
    if (!part)
        return failureAt(root()["at"].start(), part.error());
    playtest.at = *part;
    for (const NodeRef step : root()["steps"]) {
        playtest.steps.push_back({std::string(step.isMap() ? step.at(0).key() : step.text()),
                                  Value(step.at(0)), originOf(step)});
    }
    return playtest;
}

Result<Value> readState(const fs::path &path)
{
    const auto file = GivenFile::read(path);
    if (!file)
        return std::unexpected(file.error());
    if (!file->root().isMap())
        return failure("{} holds neither a playtest nor a save.", path.string());
    if (!file->looksLikePlaytest())
        return Value(file->root());
    const auto playtest = file->toPlaytest();
    return playtest ? Result<Value>(playtest->state) : std::unexpected(playtest.error());
}

Result<const PartAnalysis *> partOfFamily(const Analysis &analysis, std::string_view family)
{
    for (const PartAnalysis &part : analysis.parts) {
        if (family.empty() ? &part == analysis.game() : part.family().name() == family)
            return &part;
    }
    return failure("This project has no content of the family {}.", inQuotes(family));
}

Result<std::unique_ptr<Simulation>> startPlaytest(const Analysis &analysis,
                                                  const Playtest &playtest, bool isDevelopment,
                                                  bool isScripted)
{
    const auto part = partOfFamily(analysis, playtest.family);
    if (!part)
        return std::unexpected(part.error());
    PlayOptions options{playtest.seed.value_or(1),
                        {},
                        {},
                        playtest.state,
                        playtest.language,
                        isDevelopment,
                        isScripted,
                        playtest.at};
    if (playtest.from.empty() && !playtest.at.empty())
        return failure("Say which record {} is a part of.", inQuotes(playtest.at.pointer()));
    if (!playtest.from.empty()) {
        const auto record = analysis.findRecord(playtest.from);
        if (!record)
            return std::unexpected(record.error());
        // The last two steps may be a square of a grid, which is written as text.
        const Path &at = playtest.at;
        if (const NodeRef whole = (*record)->value;
            !whole.find(at) && whole.find(at.parent().parent()).kind() != Kind::String)
            return failure("{} has no part {} to start at.", inQuotes(playtest.from),
                           inQuotes(at.pointer()));
        options.fromKind = (*record)->kind();
        options.fromId = (*record)->id;
    }
    return (*part)->family().play(**part, options);
}

} // namespace lw
