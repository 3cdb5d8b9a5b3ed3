#include "widgets/common/FamilyViews.h"

#include "widgets/canvas/Scene.h"

namespace lw {

std::unique_ptr<Scene> FamilyViews::makeScene(std::string_view, Drawing &) const { return nullptr; }

const FamilyViews &viewsOf(FamilyViewList all, const PartAnalysis *part)
{
    static const FamilyViews none;
    const auto found =
        std::ranges::find(all, part ? part->family().name() : "", &FamilyViews::family);
    return found == all.end() ? none : **found;
}

} // namespace lw
