#pragma once

#include <string>

namespace lw::abilities {

/// The input that a key is, from Qt's code for it and its scan code. Empty for a key with no name.
std::string inputOfKey(int key, unsigned scanCode);

/// The input that a mouse button is, from Qt's code for it.
std::string inputOfButton(unsigned button);

} // namespace lw::abilities
