#pragma once

// Where packs and their files are. A project is one pack, or has them beside each other or under
// `packs/` or `mods/`.

#include "project/Index.h"

namespace lw::kit {

/// What a file holds, in the order in which a pack applies them.
enum class Role : std::uint8_t { Manifest, Settings, Slots, Items, Rules, Patches };

Role roleOf(std::string_view file);
const Schema &fileSchemaOf(Role role);
const Schema &recordSchemaOf(Role role);

bool holdsPacks(const fs::path &root);

/// Pack by pack, each in the order in which the game reads it.
Names packFilesIn(const fs::path &root);

/// Absent while the file does not parse.
NodeRef rootOf(const Outline &file);

/// The entries of a list, or a lone record.
std::vector<NodeRef> recordsIn(const Outline &file);

struct Pack {
    std::string id;
    std::string folder; ///< From the project's root, with its slash.
    std::vector<const Outline *> files = {};
    const Outline *manifest = nullptr;
    bool isWorkedIn = false;
};

/// In load order. There is at least one.
std::vector<Pack> packsOf(const Index &index);

} // namespace lw::kit
