#pragma once

#include "project/Analysis.h"
#include "project/Transaction.h"

#include <QString>

namespace lw {

class Drawing;
class Scene;

/// A way to begin a drawing in a record that has none.
struct Starter {
    std::string_view icon;
    QString title;
    QString help;
    std::function<void(Transaction &, const Address &record, const Index &)> begin;
};

/// What a family adds to the window, beyond what follows from its schemas. It holds no state.
class FamilyViews {
public:
    virtual ~FamilyViews() = default;

    /// As in Family::name().
    virtual std::string_view family() const { return {}; }

    /// Which kind of drawing a record of this kind and value holds. Empty for none.
    virtual std::string_view sceneIn(std::string_view, NodeRef) const { return {}; }
    virtual std::unique_ptr<Scene> makeScene(std::string_view, Drawing &) const;
    virtual std::vector<Starter> starters(std::string_view) const { return {}; }
};

using FamilyViewList = std::span<const FamilyViews *const>;

/// Those of a part's family, or else views that add nothing.
const FamilyViews &viewsOf(FamilyViewList all, const PartAnalysis *part);

} // namespace lw
