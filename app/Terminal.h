#pragma once

#include "app/Commands.h"
#include "project/Analysis.h"

namespace lw::app {

/// Writes a line to standard output. Control characters in it are spelt out, so that content
/// cannot steer the terminal.
void printResult(std::string_view line);

/// The same, to standard error.
void printMessage(std::string_view line);

/// Says why a command stops.
Status stop(std::string_view reason, Status status = Status::Refused);

/// `1 error`, `3 errors`.
std::string counted(std::size_t count, std::string_view noun);

/// Reads and checks the game that holds `path`, and prints the errors that may spoil playing it.
Result<SharedAnalysis> loadGame(const fs::path &path);

} // namespace lw::app
