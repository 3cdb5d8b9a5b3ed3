#include "widgets/families/Views.h"

#include "widgets/families/forage/ForageViews.h"
#include "widgets/families/kit/KitViews.h"
#include "widgets/families/story/StoryViews.h"

namespace lw {

FamilyViewList allFamilyViews()
{
    static const std::array views{&story::views(), &forage::views(), &kit::views()};
    return views;
}

} // namespace lw
