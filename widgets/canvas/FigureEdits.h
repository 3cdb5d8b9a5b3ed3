#pragma once

// What can be done to figures, whichever tool or command does it.

#include "widgets/canvas/Drawing.h"

namespace lw {

/// The figures with what is picked of them moved, and the lines that are tied to them.
Draft movedBy(const Sketch &sketch, const Picks &picks, Point offset);

/// Every figure stretched about the picture's corner.
Draft rescaled(const Sketch &sketch, Point factors);

/// Writes the numbers that differ, and a vertex that has been added.
void write(Transaction &transaction, const Sketch &sketch, const Draft &draft);

/// Makes a draft one step. `selection` is selected afterwards.
void commit(Drawing &drawing, const QString &label, const Draft &draft,
            std::vector<Address> selection);

/// A figure that would be left with too few vertices goes whole.
void removeSelection(Drawing &drawing);

/// The figures that are selected, whole or in part, as text for the clipboard. Empty if none can be
/// copied.
std::string copySelection(const Drawing &drawing);

/// Adds the figures of such a text, clear of those that they were copied from.
void paste(Drawing &drawing, std::string_view text);

/// An ID made of the letters and digits of a name.
std::string idFrom(std::string_view name, std::string_view fallback);

/// A key like `wanted` that a map does not have.
std::string freeKey(const Transaction &transaction, const Address &map, std::string_view wanted);

} // namespace lw
