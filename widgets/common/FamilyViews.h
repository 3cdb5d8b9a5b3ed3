#pragma once

#include "widgets/common/Briefing.h"

class QQmlEngine;
class QWidget;

namespace lw {

class Drawing;
class FieldEditor;
class FormDocument;
class Player;
class Scene;
struct Cell;

/// A way to begin a drawing in a record that has none.
struct Starter {
    std::string_view icon;
    QString title;
    QString help;
    std::function<void(Transaction &, const Address &record, const Index &)> begin;
};

/// A way to add several records that belong together, as one step.
struct Maker {
    QString noun;
    std::string_view icon;
    std::string_view kind; ///< Of the records that it adds.
    QString prompt;        ///< Asks for the ID.
    std::function<Result<Address>(Project &, const Index &, const std::string &id)> make;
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

    virtual std::vector<Maker> makers() const { return {}; }

    /// A picture or a table to stand over a record's form, or null. It keeps itself up to date.
    virtual QWidget *makeExhibit(const Record &, FormDocument &) const { return nullptr; }

    /// The editor for a field whose `x-widget` starts with `own-`.
    virtual FieldEditor *makeEditor(std::string_view, FormDocument &, const Cell &, QWidget *) const
    {
        return nullptr;
    }

    /// Takes over edits that a form is about to make, if they belong elsewhere. It gives where they
    /// went, or an empty address if the user gave up. Nothing if it leaves them to the form.
    virtual std::optional<Address> divert(Project &, const std::string &,
                                          const std::vector<Edit> &) const
    {
        return std::nullopt;
    }

    /// Readies an engine for the family's screen, which may need types of its own.
    virtual void equipScreen(QQmlEngine &, Player &) const {}

    /// The kind and ID, which are alike, of the record that plays from a title screen, if any does.
    virtual std::string_view titleRecord() const { return {}; }

    /// A form that keeps `start` up to date with the state, seed and language to play with. A
    /// family with a title has one.
    virtual QWidget *makeStartForm(const PartAnalysis &, PlayOptions &) const { return nullptr; }

    virtual bool hasBriefings() const { return false; }

    // Any thread may ask for these: what to say over a record's form, and in the Balance panel.
    virtual Briefing brief(const PartAnalysis &, const Record &) const { return {}; }

    virtual Briefing balance(const PartAnalysis &) const { return {}; }
};

using FamilyViewList = std::span<const FamilyViews *const>;

/// Those of a part's family, or else views that add nothing.
const FamilyViews &viewsOf(FamilyViewList all, const PartAnalysis *part);

} // namespace lw
