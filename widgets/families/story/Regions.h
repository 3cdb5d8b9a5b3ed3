#pragma once

// The regions of a campaign, on its map. A region and its point share an ID.

#include "widgets/canvas/Drawing.h"

namespace lw::story {

bool isCampaignMap(const Drawing &drawing);

/// Adds each region's area in its owner's colour. They come before the points.
void sketchRegions(const Drawing &drawing, Sketch &sketch, std::size_t layer);

/// Adds a line for each border, between the points of `pointLayer`.
void sketchBorders(const Drawing &drawing, Sketch &sketch, std::size_t layer,
                   std::size_t pointLayer);

/// Gives an area to the region that the user chooses, or to a new one.
void addRegionArea(Drawing &drawing, const Polygon &area);

/// These write both sides. They do nothing unless both IDs are regions.
void addBorder(const Drawing &drawing, Transaction &transaction, const std::string &a,
               const std::string &b);
void removeBorder(const Drawing &drawing, Transaction &transaction, const std::string &a,
                  const std::string &b);

} // namespace lw::story
