#pragma once

#include "story/sim/Model.h"

namespace lw::story {

using Effect = std::function<void(Machine &)>;

/// Builds a Model from the records of an index.
class Compiler {
public:
    static Result<std::shared_ptr<const Model>> compile(const Index &index);

    Model &model() { return *m_model; }

    /// The value of any record.
    NodeRef record(std::string_view kind, std::string_view id) const;

    // These take values of the record being compiled.
    Source sourceOf(NodeRef value) const { return {m_file, value.start()}; }
    Formula formula(NodeRef expression);
    Text text(NodeRef words, std::string_view fallback = {});

    /// None for an empty list. `last` is run after the commands.
    Id script(NodeRef commands, Effect last = {});
    Id scriptOf(Effect effect, NodeRef source);

    Id variable(std::string_view name);

    /// The mark for something that has `once: true`.
    Id once(NodeRef owner, std::string_view name);

private:
    explicit Compiler(const Index &index) : m_index(index) {}

    void enter(const Record &record);
    expr::Binder binder();
    void addTables();
    void addActors();
    void addEvents();

    const Index &m_index;
    std::shared_ptr<Model> m_model = std::make_shared<Model>();
    std::unordered_map<const Outline *, std::size_t> m_files;
    std::size_t m_file = none;
};

/// What one command does.
Effect compileCommand(NodeRef command, Compiler &compiler);
Effect compileAssignments(NodeRef assignments, Compiler &compiler);
void compileLocation(NodeRef definition, Location &location, Compiler &compiler);

/// Reports, when it is reached, that `id` is no `noun`.
Effect unknown(std::string_view noun, NodeRef id);

/// Moves the party to the place that `destination` names.
Effect travel(NodeRef destination, NodeRef at, Compiler &compiler);

} // namespace lw::story
