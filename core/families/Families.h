#pragma once

#include "project/Family.h"

namespace lw {

/// Every family that Lorewright knows.
Families allFamilies();

/// A piece of a family's content in a file of its own, outside any game.
struct Extract {
    const Family *family;
    const Schema *schema;
};

/// Goes by the shape of a file that names no schema.
std::optional<Extract> extractIn(NodeRef root);

} // namespace lw
