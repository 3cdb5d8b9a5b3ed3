#pragma once

#include "widgets/canvas/Drawing.h"
#include "widgets/common/FamilyViews.h"

#include <QWidget>

namespace lw {

class Easel;

/// The canvas of one record: an easel for the drawing that it holds, or else ways to begin one.
class CanvasPane final : public QWidget {
    Q_OBJECT

public:
    CanvasPane(Project &project, CanvasHabits &habits) : m_project(project), m_habits(habits) {}

    /// Shows a record of a family, as it is now. It does nothing while that stays the same.
    void display(const Address &address, const Record &record, const FamilyViews &views);

    /// Null while the record holds no drawing.
    Easel *easel() const { return m_easel; }

    /// Selects the figure or the tile that a value belongs to, if there is one.
    void select(const Address &address, bool showsIt);

    /// The entry whose form goes with what is selected, and what it is called.
    struct Subject {
        Address address;
        QString title;
        bool canRename = false;
    };

    std::optional<Subject> subject() const;

Q_SIGNALS:
    void selectionChanged();
    void openWanted(const lw::Address &address);
    void playWanted(const lw::Path &part);

private:
    QWidget *makeStarters(const Record &record, const FamilyViews &views);

    Project &m_project;
    CanvasHabits &m_habits;
    std::pair<Address, std::string> m_shown; ///< The record, and its kind of drawing.
    QWidget *m_content = nullptr;
    Easel *m_easel = nullptr;
};

} // namespace lw
