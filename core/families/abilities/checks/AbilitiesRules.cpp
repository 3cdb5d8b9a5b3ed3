#include "abilities/checks/Checks.h"

namespace lw::abilities {
namespace {

/// 3
template<typename Thing>
void checkNames(const PackCheck &check, const Table<Thing> &table, Entity entity)
{
    for (const Thing &thing : table) {
        const Thing &first = table[table.find(thing.name)];
        const auto nameOf = [entity](const Thing &each) {
            return entity == Entity::Controller ? each.at["OwnerActor"]["ActorID"]
                                                : each.at["Name"];
        };
        if (&first != &thing && !nameOf(thing).value.text().empty())
            check.repeat(nameOf(thing), nameOf(first),
                         fmt::format("There is already {} called {}.",
                                     withArticle(namesOf(entity).noun), inQuotes(thing.name)));
    }
}

class AbilitiesRules final : public Rules {
public:
    /// Two sets may each have a Health.
    bool allowsRepeatedIds() const override { return true; }

    void check(const Site &site, RecordCheck &check) const override
    {
        checkWriting(site, check);
        checkValues(site, check);
    }

    void checkProject(ProjectCheck &project) const override
    {
        const PackCheck check{project, *model(project.part())};
        checkNames(check, check.model.controllers, Entity::Controller);
        checkNames(check, check.model.sets, Entity::AttributeSet);
        checkNames(check, check.model.effects, Entity::Effect);
        checkNames(check, check.model.abilities, Entity::Ability);
        checkNames(check, check.model.actions, Entity::Action);
        checkNames(check, check.model.actionSets, Entity::ActionSet);
        checkNames(check, check.model.inputModifiers, Entity::Modifier);
        for (const auto run : {checkAttributes, checkControllers, checkEffects, checkAbilities,
                               checkTags, checkInput})
            run(check);
    }

    const std::shared_ptr<const Model> &model(const PartAnalysis &part) const
    {
        std::call_once(m_hasModel, [&] { m_model = std::make_shared<const Model>(part.index); });
        return m_model;
    }

private:
    mutable std::once_flag m_hasModel;
    mutable std::shared_ptr<const Model> m_model;
};

} // namespace

std::unique_ptr<Rules> makeRules() { return std::make_unique<AbilitiesRules>(); }

std::shared_ptr<const Model> modelOf(const PartAnalysis &part)
{
    return static_cast<const AbilitiesRules &>(*part.rules).model(part);
}

} // namespace lw::abilities
