#include "widgets/families/abilities/AbilitiesViews.h"

#include "abilities/model/Wording.h"
#include "abilities/sim/Tally.h"
#include "project/QtText.h"

namespace lw::abilities {
namespace {

void briefTag(const Model &model, const Tag &tag, Briefing &briefing)
{
    const std::array roles{tr("grants %1"),
                           tr("needs %1"),
                           tr("is blocked by %1"),
                           tr("is labelled %1"),
                           tr("blocks or cancels what is labelled %1"),
                           tr("plays the cue %1"),
                           tr("names %1")};
    for (const Tag &each : model.tags) {
        for (const TagUse &use : model.matches(model.tags.idOf(each), model.tags.idOf(tag))
                                     ? std::span(each.uses)
                                     : std::span<const TagUse>())
            briefing.remarks.push_back({toQt(use.by),
                                        roles.at(std::to_underlying(use.role)).arg(toQt(each.name)),
                                        lw::addressOf(use.at)});
    }
    briefing.headline = briefing.remarks.empty() ? tr("Nothing uses this tag.") : QString();
}

void briefAttribute(const Model &model, std::string_view name, Briefing &briefing)
{
    const Id attribute = model.attributes.find(name);
    for (const Effect &effect : model.effects) {
        for (const Modifier &modifier : effect.modifiers) {
            if (attribute != none &&
                (modifier.attribute == attribute || modifier.magnitude.attribute == attribute))
                briefing.remarks.push_back({toQt(effect.name),
                                            toQt(formulaOfModifier(modifier.at.value)),
                                            lw::addressOf(modifier.at)});
        }
    }
    briefing.headline =
        briefing.remarks.empty() ? tr("No modifier changes or reads this attribute.") : QString();
}

/// The bindings of a mapping, or of an action.
void briefBindings(const Model &model, const Record &record, Briefing &briefing)
{
    const Ids conflicts = conflictsOf(model);
    const bool isMapping = record.kind() == "mapping";
    for (Id id = 0; id < model.bindings.size(); ++id) {
        const Binding &binding = model.bindings[id];
        const std::string_view action = binding.at.value["Action"].text();
        if (isMapping ? binding.at.file != record.outline ||
                            !record.value.span().covers(binding.at.value.span())
                      : action != record.id)
            continue;
        const Id other =
            conflicts[id] != none
                ? conflicts[id]
                : static_cast<Id>(std::ranges::find(conflicts, id) - conflicts.begin());
        const QString keys = toQt(captionOf(binding, model));
        briefing.remarks.push_back(
            {isMapping                  ? toQt(action)
             : binding.platform.empty() ? tr("Everywhere")
                                        : toQt(binding.platform),
             other < conflicts.size()
                 ? tr("%1   ⚠ clashes with %2")
                       .arg(keys, toQt(model.bindings[other].at.value["Action"].text()))
                 : keys,
             lw::addressOf(binding.at)});
    }
}

void briefController(const std::shared_ptr<const Model> &model, const Record &record,
                     Briefing &briefing)
{
    const auto arena = Arena::open(model, {.player = record.id, .targets = 1}, nullptr);
    if (!arena)
        return;
    const Controller &own = arena->world.controllers[player];
    for (const Id attribute : own.layout->attributes) {
        if (const Controller::Number &number = own.numbers[attribute];
            number.current != number.base)
            briefing.remarks.push_back(
                {toQt(model->attributes[attribute].name),
                 tr("%1 with its effects, from a base of %2")
                     .arg(toQt(shown(number.current)), toQt(shown(number.base))),
                 lw::addressOf(model->attributes[attribute].at)});
    }
}

/// Offers to declare the undeclared tags that are used within a record, or anywhere.
void proposeTags(const Model &model, const Record *record, Briefing &briefing)
{
    Names tags;
    for (const Tag &tag : model.tags) {
        const auto isInside = [record](const TagUse &use) {
            return !record || (use.at.file == record->outline &&
                               record->value.span().covers(use.at.value.span()));
        };
        if (!tag.isKnown && isWellFormed(tag.name) && std::ranges::any_of(tag.uses, isInside))
            tags.push_back(tag.name);
    }
    if (tags.empty())
        return;
    briefing.proposals.push_back({tags.size() == 1 ? tr("Declare %1").arg(toQt(tags.front()))
                                                   : tr("Declare %1 tags").arg(tags.size()),
                                  [tags](Project &project) { return declareTags(project, tags); }});
    if (briefing.headline.isEmpty() && briefing.remarks.empty())
        briefing.headline = tr("No registry declares %1.").arg(toQt(quotedList(tags)));
}

QString twoPlaces(double number) { return toQt(shown(std::round(number * 100) / 100)); }

void addTally(const Tally &tally, const Model &model, Briefing &briefing)
{
    const auto add = [&](const Named &thing, const QString &text, double share) {
        briefing.remarks.push_back(
            {toQt(thing.label()), text, lw::addressOf(thing.at), 1, std::pair(0.0, share)});
    };
    const auto begin = [&](const auto &rows, const QString &heading) {
        if (!rows.empty())
            briefing.remarks.push_back(Remark::heading(heading));
    };
    begin(tally.damageByEffect, tr("Damage"));
    for (const auto &[effect, amount] : tally.damageByEffect)
        add(model.effects[effect], tr("%1 a second").arg(twoPlaces(tally.perSecond(amount))),
            amount / tally.damage);
    begin(tally.abilities, tr("Abilities, and how long they run"));
    for (const auto &[ability, uptime] : tally.abilities)
        add(model.abilities[ability], tr("Uses: %1").arg(uptime.count), tally.share(uptime));
    begin(tally.resources, tr("Resources"));
    for (const auto &[attribute, flow] : tally.resources)
        briefing.remarks.push_back(
            {toQt(model.attributes[attribute].label()),
             tr("%1 spent, %2 regained, and %3 at its lowest")
                 .arg(twoPlaces(flow.spent), twoPlaces(flow.gained), twoPlaces(flow.lowest)),
             lw::addressOf(model.attributes[attribute].at), 1});
    for (std::optional<bool> side; const auto &[key, uptime] : tally.effects) {
        if (std::exchange(side, key.first) != key.first)
            briefing.remarks.push_back(Remark::heading(key.first ? tr("Uptime on the target")
                                                                 : tr("Uptime on the player")));
        add(model.effects[key.second], tr("%1%").arg(std::round(100 * tally.share(uptime))),
            tally.share(uptime));
    }
    begin(tally.problems, tr("Left out"));
    for (const std::string &problem : tally.problems)
        briefing.remarks.push_back({{}, toQt(problem)});
}

class AbilitiesViews final : public FamilyViews {
public:
    std::string_view family() const override { return "abilities"; }
    bool hasBriefings() const override { return true; }

    FieldEditor *makeEditor(std::string_view widget, FormDocument &document, const Cell &cell,
                            QWidget *parent) const override
    {
        return (widget == "own-tag"     ? makeTagField
                : widget == "own-input" ? makeInputField
                                        : makeFormulaField)(document, cell, parent);
    }

    Briefing brief(const PartAnalysis &part, const Record &record) const override
    {
        const auto model = modelOf(part);
        Briefing briefing;
        if (const Effect *effect = model->effects.writtenAs(record.value))
            briefEffect(model, *effect, briefing);
        else if (const Ability *ability = model->abilities.writtenAs(record.value))
            briefAbility(model, *ability, briefing);
        else if (const InputModifier *modifier = model->inputModifiers.writtenAs(record.value))
            briefModifier(model, *modifier, briefing);
        else if (const Tag *tag = model->tags.writtenAs(record.value))
            briefTag(*model, *tag, briefing);
        else if (record.kind() == "attribute")
            briefAttribute(*model, record.id, briefing);
        else if (record.kind() == "controller")
            briefController(model, record, briefing);
        else if (isOneOf(record.kind(), {"mapping", "input_action"}))
            briefBindings(*model, record, briefing);
        proposeTags(*model, record.kind() == "tag_registry" ? nullptr : &record, briefing);
        return briefing;
    }

    Briefing balance(const PartAnalysis &part) const override
    {
        const auto model = modelOf(part);
        Tally tally;
        auto arena = Arena::open(model, {}, &tally);
        if (!arena)
            return {toQt(arena.error())};
        follow({}, *arena, tally);
        const auto nameOf = [&](Id who) { return toQt(arena->world.controllers[who].name); };
        Briefing briefing{
            tr("In a minute of one ability a second, the slowest that is ready first, %1 does %2 "
               "damage a second.")
                .arg(nameOf(player), twoPlaces(tally.perSecond(tally.damage))) +
            " " +
            (tally.timeToKill
                 ? tr("%1 is down after %2 s.")
                       .arg(nameOf(arena->target()), twoPlaces(secondsOf(*tally.timeToKill)))
                 : tr("%1 is never down.").arg(nameOf(arena->target())))};
        addTally(tally, *model, briefing);
        return briefing;
    }
};

} // namespace

const FamilyViews &views()
{
    static const AbilitiesViews abilities;
    return abilities;
}

} // namespace lw::abilities
