#pragma once

#include "project/Project.h"
#include "widgets/canvas/Scene.h"
#include "widgets/common/LatestJob.h"
#include "widgets/common/SearchPopup.h"

namespace lw {

class FamilyViews;

/// What all the canvases of a project have in common.
struct CanvasHabits {
    bool snapsToPixels = true;
    bool snapsToVertices = true;
    bool snapsToGrid = false;
    int gridSize = 16;
    std::map<QString, bool> isHidden; ///< By the name of the layer.
    std::map<QString, bool> isLocked;
    std::map<Address, QSize> drawnFor; ///< The size of picture that each record's drawing suits.
    std::optional<std::pair<Address, Point>> party; ///< Where it is in the running game.
};

/// A figure, or one of its vertices.
struct Pick {
    std::size_t figure;
    std::optional<std::size_t> vertex = {};

    auto operator<=>(const Pick &) const = default;
};

using Picks = std::set<Pick>;

/// Figures as a gesture has changed them so far, by their index.
using Draft = std::map<std::size_t, Figure>;

/// A problem, at its place on the canvas.
struct Mark {
    Point at;
    Severity severity;
    QString message;
};

/// One record's sketch, kept up with its files, and what is selected in it. Every change that a
/// canvas makes goes through here.
class Drawing : public QObject {
    Q_OBJECT

public:
    Drawing(Project &project, Address record, CanvasHabits &habits, const FamilyViews &views,
            std::string_view kind);
    ~Drawing() override;

    Project &project() const { return m_project; }
    const Address &record() const { return m_record; }
    const std::string &kind() const { return m_kind; }
    CanvasHabits &habits() const { return m_habits; }
    Scene &scene() const { return *m_scene; }
    const Sketch &sketch() const { return m_sketch; }

    /// Valid until the project next changes.
    NodeRef value(const Address &address) const { return Transaction(m_project).value(address); }
    const PartAnalysis &part() const { return *m_analysis->partOf(m_record.file); }

    /// Takes the content, and what the checks know of it, as they are now.
    void catchUp();
    void resketch();

    bool isShown(std::size_t layer) const;

    /// Whether its figures can be taken hold of.
    bool isLive(std::size_t layer) const;

    /// Makes one step of what `change` gathers, and selects what it returns.
    bool edit(const QString &label,
              const std::function<std::vector<Address>(Transaction &)> &change);

    /// The same for setting one value, which leaves the selection alone.
    bool set(const QString &label, const Address &address, Value value);

    /// Shows what the checks would find after a transaction, until the next sketch.
    void tryOut(const Transaction &transaction);

    const Draft &draft() const { return m_draft; }
    void setDraft(Draft draft);

    /// Changes a board on the canvas alone, until the next sketch.
    void paintBoard(std::size_t board, TextGrid cells);

    const Picks &picks() const { return m_picks; }
    const std::vector<Address> &selection() const { return m_selection; }
    void select(const Picks &picks);
    void select(std::vector<Address> addresses);
    Address addressOf(Pick pick) const;
    std::optional<Pick> pickAt(const Address &address) const;

    /// The figure that all that is selected belongs to, if there is one.
    const Figure *selectedFigure() const;

    const std::vector<Mark> &marks() const { return m_marks; }
    const std::vector<Tint> &tints() const { return m_tints; }
    void setTints(std::vector<Tint> tints);

    /// Where on the picture a point may go. Without a picture of a known size, it has no far sides.
    std::optional<QSize> pictureSize() const;

    Glyph brush = '.';
    std::optional<std::size_t> currentBoard;

Q_SIGNALS:
    void sketched();
    void figuresChanged(const QRectF &area);
    void groundChanged(std::optional<QRectF> area);
    void layersChanged();
    void marksChanged();
    void selectionChanged();
    void brushChanged();
    void boardChosen();
    void refused(const QString &reason);
    void openWanted(const lw::Address &address);
    void playWanted(const lw::Path &part);

    /// Asks the user, at the pointer. `more` is as in SearchPopup.
    void choiceWanted(const lw::Choices &choices, const lw::MoreChoices &more);

private:
    void takeAnalysis(const SharedAnalysis &analysis);
    std::optional<Point> placeOf(const Diagnostic &diagnostic) const;
    void reportChanges(const Sketch &old);
    void findPicks();

    Project &m_project;
    Address m_record;
    std::string m_kind;
    CanvasHabits &m_habits;
    SharedAnalysis m_analysis; ///< The last that knew the record's file.
    Sketch m_sketch;
    Draft m_draft;
    std::vector<Address> m_selection;
    Picks m_picks;
    std::vector<Mark> m_marks;
    std::vector<Tint> m_tints;
    LatestJob m_trial;
    std::unique_ptr<Scene> m_scene;
};

} // namespace lw
