#pragma once

#include "support/Changes.h"

namespace lw::test {

/// Adds a row of test data for each case in a file under `tests/`.
void addCases(std::string_view file);

/// Makes a row's fault and its near miss in a template, after the changes `first`.
void tryCase(std::string_view templateName, const std::string &first = {});

} // namespace lw::test
