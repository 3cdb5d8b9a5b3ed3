#include "forage/model/Lock.h"

#include "forage/model/Folders.h"
#include "project/Project.h"

#include <cmath>

namespace lw::forage {

std::vector<Drift> driftsOf(const Survey &survey)
{
    const World &world = survey.world;
    const Record *lock = world.index->find("lock", "lock");
    std::unordered_map<std::string_view, Number> locked;
    for (const NodeRef entry : lock ? lock->value["values"] : NodeRef())
        locked.emplace(entry.key(),
                       static_cast<Number>(std::clamp<double>(entry.number(), 0, greatestValue)));
    std::vector<Drift> drifts;
    for (std::size_t i = 0; i < world.items.size(); ++i) {
        const auto value = survey.economy().worths[i].value;
        const auto found = value ? locked.find(world.items[i].record->id) : locked.end();
        if (value && found == locked.end())
            drifts.push_back({i, {}, false});
        else if (value && found->second != *value)
            drifts.push_back(
                {i, found->second,
                 found->second != 0 &&
                     static_cast<long double>(std::abs(*value - found->second)) * 1000 >
                         static_cast<long double>(world.params.driftBudget) * found->second});
    }
    return drifts;
}

Result<> updateLock(Project &project)
{
    project.finishChecking();
    const SharedAnalysis analysis = project.analysis();
    const PartAnalysis &part = *analysis->partWithKind("reaction");
    const auto survey = surveyOf(part);
    const std::string &folder = part.index->folder();
    const Record *lock = part.index->find("lock", "lock");
    const std::string file = lock ? lock->file()
                                  : folder + contentFolderIn(project.root() / folder).value_or("") +
                                        std::string(lockName);
    if (!project.file(file)) {
        if (auto created = project.createFile(file, "{\n  \"format\": 1,\n  \"values\": {}\n}\n");
            !created)
            return created;
    }
    std::map<std::string, Number> values;
    for (const Drift &drift : driftsOf(*survey))
        values.emplace(survey->world.items[drift.item].record->id,
                       *survey->economy().worths[drift.item].value);
    Value all = Value::map();
    std::vector<Edit> edits;
    for (const auto &[id, value] : values) {
        all.members().push_back({id, value});
        edits.push_back(Edit::set({"values", id}, value));
    }
    const bool isEmpty = !lock || lock->value["values"].size() == 0;
    return project.apply({"Update the lock", file},
                         isEmpty ? std::vector{Edit::set({"values"}, all)} : edits);
}

} // namespace lw::forage
