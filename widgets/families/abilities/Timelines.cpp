// The plots over the forms of effects and abilities.

#include "abilities/model/Wording.h"
#include "abilities/sim/Arena.h"
#include "project/QtText.h"
#include "widgets/common/PlotView.h"
#include "widgets/families/abilities/AbilitiesViews.h"

namespace lw::abilities {
namespace {

using What = Happening::Kind;

/// Draws the attributes of one controller as they change.
struct Recorder final : Observer {
    void saw(const World &world, const Happening &it) override
    {
        if (it.kind == What::Changed && it.who == who && it.before != it.after)
            points[it.subject] << QPointF(secondsOf(world.now()), it.before)
                               << QPointF(secondsOf(world.now()), it.after);
        else if (it.kind >= What::Notice)
            remarks.push_back({tr("Note"), toQt(it.text)});
    }

    Id who = player;
    std::map<Id, QList<QPointF>> points;
    std::vector<Remark> remarks;
};

/// Whom the pack puts an effect on, as far as it tells.
Id receiverOf(const Arena &arena, Id effect)
{
    const Model &model = arena.model();
    const bool isForOthers = std::ranges::any_of(model.abilities, [effect](const Ability &ability) {
        return std::ranges::any_of(ability.tasks, [effect](const Task &task) {
            return task.effect == effect && (task.type == Task::Type::ApplyToTarget ||
                                             task.type == Task::Type::ApplyInRadius);
        });
    });
    const auto suits = [&](Id who) {
        return std::ranges::all_of(model.effects[effect].modifiers, [&](const Modifier &each) {
            return arena.world.controllers[who].layout->has(each.attribute);
        });
    };
    return suits(arena.target()) && (isForOthers || !suits(player)) ? arena.target() : player;
}

/// Applies an effect to a controller that has what it needs and nothing else that repeats. Gives
/// how long it lasts.
Time applyAlone(World &world, Id effect, Id who, Observer *observer)
{
    const Model &model = world.model();
    for (const Effect &other : model.effects) {
        if (other.isPeriodic || model.effects.idOf(other) == effect)
            world.remove(who, model.effects.idOf(other));
    }
    for (const Id tag : model.effects[effect].required)
        world.grantTag(who, tag);
    world.observer = observer;
    world.apply({effect, player, who});
    return world.stacksOf(who, effect) == 0
               ? 0
               : world.timeLeft(world.instance(world.controllers[who].instances.back()));
}

Plot courseOf(World world, const Effect &effect, Recorder &recorder)
{
    constexpr std::size_t mostLines = 4;
    constexpr Time mostPeriods = 500;
    const Time lasts =
        applyAlone(world, world.model().effects.idOf(effect), recorder.who, &recorder);
    Time length = lasts == never || lasts == 0 ? 4 * second : lasts + lasts / 4;
    if (effect.isPeriodic && effect.period > 0)
        length = lasts == never ? 10 * effect.period + effect.period / 2
                                : std::min(length, mostPeriods * effect.period);
    world.runTo(length);
    Plot plot{-secondsOf(length) / 10, secondsOf(length), tr("s")};
    for (auto [attribute, points] : recorder.points | std::views::take(mostLines)) {
        points.prepend({plot.from, points.front().y()});
        points.append({plot.to, points.back().y()});
        plot.lines.push_back({toQt(world.model().attributes[attribute].label()), points});
    }
    return plot;
}

/// So that an effect that restores has something to restore.
void halveResources(World &world, Id who)
{
    for (const Id attribute : world.controllers[who].layout->attributes) {
        if (world.controllers[who].layout->entries[attribute].definition->category ==
            Definition::Category::Resource)
            world.setBase({who, attribute}, world.current(who, attribute) / 2);
    }
}

QString formulasOf(const Effect &effect)
{
    QStringList parts;
    for (const Modifier &modifier : effect.modifiers)
        parts << toQt(formulaOfModifier(modifier.at.value));
    for (const Effect::Execution &execution : effect.executions)
        parts << toQt(execution.at.value["CalculatorClass"].text());
    for (const NodeRef tag :
         effect.lasting == Effect::Lasting::Instant ? NodeRef() : effect.at.value["GrantedTags"])
        parts << tr("grants %1").arg(toQt(tag.text()));
    return parts.join(";  ");
}

QString timingOf(const Effect &effect)
{
    if (effect.lasting == Effect::Lasting::Instant)
        return tr("At once");
    const QString length = effect.lasting == Effect::Lasting::Infinite
                               ? tr("Until it is removed")
                               : tr("For %1 s").arg(toQt(formulaOf(effect.duration.at.value)));
    return effect.isPeriodic
               ? tr("%1, every %2 s").arg(length, toQt(shown(secondsOf(effect.period))))
               : length;
}

} // namespace

void briefEffect(const std::shared_ptr<const Model> &model, const Effect &effect,
                 Briefing &briefing)
{
    const QString formulas = formulasOf(effect);
    briefing.headline = formulas.isEmpty()
                            ? tr("%1, it changes no attribute and no tag.").arg(timingOf(effect))
                            : tr("%1:  %2").arg(timingOf(effect), formulas);
    auto arena = Arena::open(model, {.targets = 1}, nullptr);
    if (!arena)
        return;
    Recorder recorder;
    recorder.who = receiverOf(*arena, model->effects.idOf(effect));
    Plot plot = courseOf(arena->world, effect, recorder);
    if (plot.lines.empty()) {
        recorder.remarks.clear();
        halveResources(arena->world, recorder.who);
        plot = courseOf(arena->world, effect, recorder);
    }
    briefing.remarks = recorder.remarks;
    if (plot.lines.empty())
        return;
    plot.lines.front().label = tr("%1:  %2").arg(toQt(arena->world.controllers[recorder.who].name),
                                                 plot.lines.front().label);
    briefing.makeFigure = [plot] { return new PlotView(plot, tr("Plot")); };
}

void briefAbility(const std::shared_ptr<const Model> &model, const Ability &ability,
                  Briefing &briefing)
{
    constexpr std::size_t mostLanes = 10;
    const auto arena = Arena::open(model, {.targets = 1}, nullptr);
    if (!arena)
        return;
    Plot plot{0, 0, tr("s")};
    const auto addEffect = [&](const QString &label, Id id, double at, int colour) {
        World world = arena->world;
        const Time lasts = id == none ? 0 : applyAlone(world, id, receiverOf(*arena, id), nullptr);
        const QString note = id == none ? tr("no such effect")
                             : lasts == 0 || lasts == never
                                 ? formulasOf(model->effects[id])
                                 : tr("%1 s").arg(toQt(shown(secondsOf(lasts))));
        plot.lanes.push_back({label, at, at + (lasts == never ? 1 : secondsOf(lasts)), note,
                              lasts == never, colour});
    };
    if (ability.at.value["Cost"].isSet())
        addEffect(tr("Cost"), ability.cost, 0, 1);
    if (ability.at.value["Cooldown"].isSet())
        addEffect(tr("Cooldown"), ability.cooldown, 0, 1);
    double time = 0;
    bool isOpen = false;
    for (const Task &task : ability.tasks) {
        const QString label = toQt(sentenceOf(task));
        const bool waits = task.type >= Task::Type::Event && task.type <= Task::Type::TagChanged;
        const double length = task.type == Task::Type::Delay ? secondsOf(task.delay)
                              : !waits
                                  ? 0
                                  : secondsOf(task.type == Task::Type::Event
                                                  ? arena->world.eventDelay.value_or(second / 2)
                                                  : second / 2);
        if (task.type >= Task::Type::ApplyToOwner && task.type != Task::Type::RemoveFromOwner)
            addEffect(label, task.effect, time, 2);
        else
            plot.lanes.push_back(
                {label, time, time + length, waits ? tr("until it happens") : QString(), waits});
        time += length;
        isOpen |= waits;
    }
    briefing.headline = isOpen     ? tr("It runs until what it waits for has happened.")
                        : time > 0 ? tr("It runs for %1 s.").arg(toQt(shown(time)))
                                   : tr("It is over at once.");
    if (plot.lanes.size() > mostLanes)
        briefing.headline += " " + tr("The first %1 steps are shown.").arg(mostLanes);
    plot.lanes.resize(std::min(plot.lanes.size(), mostLanes));
    for (const Plot::Lane &lane : plot.lanes)
        plot.to = std::max({plot.to, 1.15 * lane.to, 1.0});
    if (!plot.lanes.empty())
        briefing.makeFigure = [plot] { return new PlotView(plot, tr("Time line")); };
}

} // namespace lw::abilities
