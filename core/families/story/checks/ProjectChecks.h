#pragma once

#include "project/Analysis.h"
#include "story/checks/Check.h"

namespace lw::story {

/// What every game must have.
void checkEssentials(ProjectCheck &check, const Settings &settings);

/// Flags, variables, choices and tiles, which are defined or used anywhere.
void checkNames(ProjectCheck &check, const Settings &settings);

void checkCallCycles(ProjectCheck &check);

/// What can be told of a campaign from its first turn.
void checkCampaign(ProjectCheck &check);

/// What on maps, stages and in dungeons cannot be got to, or away from.
void checkReach(ProjectCheck &check);

/// The areas and borders of regions, against each other and against the roads.
void checkRegionsOnMap(ProjectCheck &check);

/// The checks that open the pictures of dolls and balloons.
void checkStagePictures(ProjectCheck &check);

} // namespace lw::story
