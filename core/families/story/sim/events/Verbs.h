#pragma once

// Each verb is one small function. It runs once, when the game is compiled, and returns what the
// command does each time that it is reached.

#include "story/sim/engine/Compiler.h"

namespace lw::story::sim {

/// A command being compiled.
struct Written {
    NodeRef command;
    NodeRef value; ///< Of the verb.
    Compiler &compiler;
    const Model &model;
};

using Verbs = std::unordered_map<std::string_view, Task (*)(const Written &)>;

/// Lines, choices, the flow of commands, battles and travel.
const Verbs &flowVerbs();
const Verbs &partyVerbs();
const Verbs &stagingVerbs();

Task compileCommand(NodeRef command, Compiler &compiler);
Task compileAssignments(const Written &written);
Task compileLine(const Written &written);
Task compileChoice(const Written &written);

/// Gives `use` the position that `id` has in `table`, or else reports the ID.
template<typename T, typename Use>
Task with(const Table<T> &table, std::string_view noun, NodeRef id, Use use)
{
    const Id found = table.find(id.text());
    if (found == none)
        return unknown(noun, id);
    return [found, use](Machine &machine) { use(machine, found); };
}

/// Tells that something was left out, as the game leaves it out.
Task ignoring(std::string_view what);

} // namespace lw::story::sim
