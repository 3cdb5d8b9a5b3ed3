#include "widgets/families/Views.h"

#include "widgets/families/story/StoryViews.h"

namespace lw {

FamilyViewList allFamilyViews()
{
    static const std::array views{&story::views()};
    return views;
}

} // namespace lw
