#pragma once

#include "project/Diagnostic.h"

namespace lw::app {

/// Prints diagnostics as `text`, `json`, `sarif` or `github`.
void printDiagnostics(const Diagnostics &diagnostics, std::string_view format);

} // namespace lw::app
