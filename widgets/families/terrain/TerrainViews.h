#pragma once

#include "terrain/model/Model.h"
#include "widgets/common/FamilyViews.h"

#include <QCoreApplication>

namespace lw::terrain {

const FamilyViews &views();

inline QString tr(const char *text) { return QCoreApplication::translate("Terrain", text); }

/// Its glyph in its colour, on the colour of its cell.
Emblem emblemOf(const Sort &sort);

/// A closed, an open and a locked terrain that turn into each other.
Result<Address> makeDoor(Project &project, const Index &index, const std::string &id);

std::unique_ptr<Scene> makeRoomScene(Drawing &drawing);

/// The chance of a door, by floor.
QWidget *makeDoorPlot(FormDocument &document);

/// The interactions of `magic.json`, by element and component.
QWidget *makeSpellGrid(FormDocument &document);

} // namespace lw::terrain
