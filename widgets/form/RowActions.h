#pragma once

#include "widgets/form/Rows.h"

#include <QAction>

namespace lw {

/// One thing that can be done to a row.
struct RowAction {
    QString text;
    std::string_view icon;
    QKeySequence keys;
    std::function<void()> run;
};

/// The keys of the actions, whichever row they apply to.
QList<QKeySequence> rowActionKeys();

/// What can be done to a row. Popups open under `anchor`.
std::vector<RowAction> actionsFor(const Row &row, FormDocument &document, QWidget &anchor);

/// Adds to the end of the row's list, or offers the fields that its maps lack.
void addTo(const Row &row, FormDocument &document, QWidget &anchor);

/// Gives a value another branch of its union, after asking if that loses some of it.
void reshape(FormDocument &document, const Path &path, const Schema &branch, QWidget &anchor);

} // namespace lw
