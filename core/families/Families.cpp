#include "families/Families.h"

#include "abilities/AbilitiesFamily.h"
#include "forage/ForageFamily.h"
#include "kit/KitFamily.h"
#include "story/StoryFamily.h"
#include "terrain/TerrainFamily.h"
#include "terrain/model/Files.h"

namespace lw {

Families allFamilies()
{
    static const std::vector<const Family *> families{
        &story::family(),   &forage::family(),    &kit::family(),
        &terrain::family(), &abilities::family(),
    };
    return families;
}

std::optional<Extract> extractIn(NodeRef root)
{
    const Schema *schema = root["$schema"] ? nullptr : terrain::schemaOfExtract(root);
    return schema ? std::optional(Extract{&terrain::family(), schema}) : std::nullopt;
}

} // namespace lw
