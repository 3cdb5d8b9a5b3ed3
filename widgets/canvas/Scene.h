#pragma once

#include "project/Analysis.h"
#include "widgets/canvas/Tool.h"

class QMenu;

namespace lw {

/// A figure on the clipboard.
struct Copy {
    std::size_t layer;
    std::string key; ///< In a layer that is keyed.
    Value value;
};

/// What a family tells the canvas about one record: what is drawn there, with which tools, and what
/// else must change when a figure comes or goes.
class Scene {
    Q_DECLARE_TR_FUNCTIONS(Scene)

public:
    explicit Scene(Drawing &drawing) : m_drawing(drawing) {}
    virtual ~Scene() = default;

    virtual Sketch sketch() = 0;

    /// The first is the one that selects.
    virtual std::vector<ToolEntry> tools() = 0;

    /// Starts whatever is too slow for sketch(). During a drag, the analysis is that of the content
    /// as it would be if the drag ended now.
    virtual void survey(const SharedAnalysis &) {}

    /// The part of the record whose form suits while nothing is selected, if it is not the whole.
    virtual std::optional<Address> settings() const { return std::nullopt; }

    /// A strip to stand under the canvas, or null.
    virtual QWidget *makePanel() { return nullptr; }

    virtual void remove(const Figure &figure, Transaction &transaction)
    {
        transaction.remove(figure.entry);
    }

    virtual void write(const Board &board, const TextGrid &cells, Transaction &transaction)
    {
        if (transaction.value(*board.text).text() != cells.text())
            transaction.set(*board.text, cells.text());
    }

    /// Makes a copy fit to be added, or returns false to leave it out. `renamed` has the new keys
    /// of those pasted before it.
    virtual bool preparePaste(Copy &, const TextMap<std::string> &, Transaction &) { return true; }

    /// The record that a double click on a figure goes to.
    virtual const Record *targetOf(const Figure &) const { return nullptr; }

    /// The part of the record to play from, for a point with no figure. As in PlayOptions.
    virtual Path playablePathAt(Point) const { return {}; }

    /// Adds to the context menu, which is about the drawing's selection.
    virtual void addActions(QMenu &) {}

    /// Whether records of a kind can be dropped on the canvas, and what that does.
    virtual bool takes(const Record &) const { return false; }
    virtual void take(const Record &, Point, const Figure *) {}

    /// Puts an asset that has been dropped or chosen to use.
    virtual bool usesPictures() const { return true; }
    virtual void usePicture(const std::string &) {}

protected:
    Drawing &m_drawing;
};

} // namespace lw
