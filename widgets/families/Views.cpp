#include "widgets/families/Views.h"

#include "widgets/families/abilities/AbilitiesViews.h"
#include "widgets/families/forage/ForageViews.h"
#include "widgets/families/kit/KitViews.h"
#include "widgets/families/story/StoryViews.h"
#include "widgets/families/terrain/TerrainViews.h"

namespace lw {

FamilyViewList allFamilyViews()
{
    static const std::array views{&story::views(), &forage::views(), &kit::views(),
                                  &terrain::views(), &abilities::views()};
    return views;
}

} // namespace lw
