#pragma once

#include "widgets/canvas/Drawing.h"
#include "widgets/common/FamilyViews.h"

namespace lw::story {

const FamilyViews &views();

std::unique_ptr<Scene> makeMapScene(Drawing &drawing);
std::unique_ptr<Scene> makeStageScene(Drawing &drawing);
std::unique_ptr<Scene> makeDungeonScene(Drawing &drawing);

QWidget *makeStartForm(const Index &index, PlayOptions &start);

/// The name of the place that `id` names, or else the ID.
QString placeName(const Drawing &drawing, NodeRef id);

/// "if flag.met", or nothing for an entry with no condition.
QString conditionOf(NodeRef entry);

/// A colour as the game writes it. Not valid if it is none.
QColor colourOf(NodeRef colour);

/// The game's places but the drawing's own, to choose from.
Choices placeChoices(const Drawing &drawing,
                     const std::function<void(const std::string &id)> &take);

/// Sets the file of a picture field, which may be written in its long form.
void setPicture(Drawing &drawing, const Address &field, const std::string &asset);

/// Adds the action that makes the selected point or spot the start, in place of any other.
void addStartAction(Drawing &drawing, QMenu &menu, const Address &entry);

/// Removes a field of a free value.
void erase(Value &map, std::string_view key);

} // namespace lw::story
