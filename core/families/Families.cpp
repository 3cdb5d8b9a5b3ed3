#include "families/Families.h"

#include "story/StoryFamily.h"

namespace lw {

Families allFamilies()
{
    static const std::vector<const Family *> families{
        &story::family(),
    };
    return families;
}

} // namespace lw
