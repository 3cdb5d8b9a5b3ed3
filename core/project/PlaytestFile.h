#pragma once

#include "document/Lines.h"
#include "playtest/Playtest.h"
#include "project/TextFile.h"

namespace lw {

struct Analysis;
struct PartAnalysis;
struct Schema;

/// The first way in which a value breaks a schema, and where its entry is written.
struct FoundMistake {
    std::string message;
    std::size_t offset;
};

std::optional<FoundMistake> firstMistakeIn(NodeRef value, const Schema &schema);

/// A JSON or YAML file that a command is given, such as a playtest or a save. Every failure names
/// the file and the line.
class GivenFile {
public:
    /// Refuses a repeated key, and a second document.
    static Result<GivenFile> read(const fs::path &path);

    const SharedTree &tree() const { return m_tree; }
    NodeRef root() const { return m_tree->root(); }
    Origin originOf(NodeRef value) const;

    /// Gives the first way in which the file breaks a schema.
    Result<> check(const Schema &schema) const;

    /// Whether it has a key that only playtests have.
    bool looksLikePlaytest() const;
    Result<Playtest> toPlaytest() const;

private:
    GivenFile(std::string name, SharedTree tree);
    std::unexpected<std::string> failureAt(std::size_t offset, std::string_view message) const;

    std::string m_name;
    SharedTree m_tree;
    LineIndex m_lines;
};

/// The `state` of a playtest, or else the whole file, for PlayOptions::state.
Result<Value> readState(const fs::path &path);

/// The part of a project that a family holds. With no name, the first game.
Result<const PartAnalysis *> partOfFamily(const Analysis &analysis, std::string_view family);

/// The game that a playtest is played in, before its first step and before Simulation::begin().
Result<std::unique_ptr<Simulation>> startPlaytest(const Analysis &analysis,
                                                  const Playtest &playtest, bool isDevelopment,
                                                  bool isScripted);

} // namespace lw
