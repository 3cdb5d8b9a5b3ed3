#include "families/Families.h"

#include "forage/ForageFamily.h"
#include "kit/KitFamily.h"
#include "story/StoryFamily.h"

namespace lw {

Families allFamilies()
{
    static const std::vector<const Family *> families{
        &story::family(),
        &forage::family(),
        &kit::family(),
    };
    return families;
}

} // namespace lw
