#pragma once

#include "project/Analysis.h"
#include "terrain/model/Model.h"

namespace lw::terrain {

/// The check of one record against all the others.
struct TerrainCheck {
    ProjectCheck &project;
    const Model &model;
    const Record &record;

    template<Severity severity = Severity::Warning, typename... Arguments>
    Diagnostic &report(NodeRef at, std::string_view code, fmt::format_string<Arguments...> format,
                       Arguments &&...arguments) const
    {
        return project.report(*record.outline, at, code,
                              fmt::format(format, std::forward<Arguments>(arguments)...), severity);
    }

    /// Whether references to a layer can be judged.
    bool isLoaded(Layer layer) const;

    /// Reports a reference that names nothing declared, and gives what it names otherwise.
    const Sort *resolve(NodeRef id, Layer layer, Severity severity = Severity::Warning) const;
};

/// A terrain, a creature family, a hazard, a device or a named field.
void checkOwner(const TerrainCheck &check, const Sort &sort);

void checkInteraction(const TerrainCheck &check);
void checkDoorGeneration(const TerrainCheck &check);
void checkRoom(const TerrainCheck &check);

std::unique_ptr<Rules> makeRules();

/// The one model of a checked part.
std::shared_ptr<const Model> modelOf(const PartAnalysis &part);

/// The same, unless it has an error that the game would refuse to start with.
Result<std::shared_ptr<const Model>> playableModelOf(const PartAnalysis &part);

/// A sentence for each of the first few values that are not played as they are written.
Names badValuesIn(const PartAnalysis &part);

} // namespace lw::terrain
