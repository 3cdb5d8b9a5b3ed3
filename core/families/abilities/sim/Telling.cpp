#include "abilities/sim/Telling.h"

#include "abilities/model/Wording.h"

namespace lw::abilities {
namespace {

using What = Happening::Kind;

/// How one kind of happening is told. In the words, `{0}` is who and `{1}` the subject.
struct Telling {
    std::string_view event;
    std::string_view subject;
    std::string_view words;
};

constexpr auto tellings = std::to_array<Telling>({
    {"attribute", "attribute", "{0}: {1} {2}"},
    {"tag_added", "tag", "{0} gains {1}."},
    {"tag_removed", "tag", "{0} loses {1}."},
    {"effect_applied", "effect", "{1} begins on {0}."},
    {"effect_queued", "effect", "{1} waits its turn on {0}."},
    {"effect_renewed", "effect", "{1} is renewed on {0}."},
    {"effect_refused", "effect", "{1} is refused, since {0} lacks {2}."},
    {"effect_executed", "effect", ""},
    {"effect_removed", "effect", "{1} ends on {0}."},
    {"cue", "tag", "Cue {1} on {0}."},
    {"cue_added", "tag", "Cue {1} starts on {0}."},
    {"cue_removed", "tag", "Cue {1} stops on {0}."},
    {"raised", "tag", "{1} is raised on {0}."},
    {"activated", "ability", "{0} activates {1}."},
    {"ability_refused", "ability", "{1} is refused. {2}"},
    {"ended", "ability", "{1} ends."},
    {"cancelled", "ability", "{1} is cancelled."},
    {"task", "ability", "{1}: {2}."},
    {"task_tick", "ability", ""},
    {"released", "ability", "{1} was held for {2} s."},
    {"input_started", "action", ""},
    {"input_completed", "action", ""},
    {"buffered", "action", "{1} is kept in the buffer."},
    {"down", "", "{0} is down."},
    {"notice", "", "{2}"},
    {"problem", "", "{2}"},
});
static_assert(tellings.size() == std::to_underlying(What::Problem) + 1);

const Named *subjectOf(std::string_view type, Id id, const Model &model)
{
    if (type == "attribute" || type == "tag")
        return type == "tag" ? static_cast<const Named *>(&model.tags[id]) : &model.attributes[id];
    if (type == "effect" || type == "ability")
        return type == "effect" ? static_cast<const Named *>(&model.effects[id])
                                : &model.abilities[id];
    return type.empty() ? nullptr : &model.actions[id];
}

/// Adds what only some kinds have to an event, and gives it in words.
std::string addDetails(const Happening &it, const World &world, Value &details, Written &at)
{
    const Model &model = world.model();
    switch (it.kind) {
    case What::Changed: {
        const double base = world.controllers[it.who].numbers[it.subject].base;
        details.set("from", rounded(it.before));
        details.set("to", rounded(it.after));
        details.set("base", rounded(base));
        const std::string change = it.before == it.after
                                       ? "has a base of " + shown(base)
                                       : shown(it.before) + " → " + shown(it.after);
        if (it.cause == none)
            return change;
        details.set("effect", model.effects[it.cause].name);
        at = model.effects[it.cause].at;
        return fmt::format("{} ({})", change, model.effects[it.cause].name);
    }
    case What::Rejected:
        details.set("lacks", model.tags[it.cause].name);
        return model.tags[it.cause].name;
    case What::Refused:
        details.set("test", nameOf(it.refusal.test));
        return reasonOf(it.refusal, world, it.who);
    case What::TaskBegan: {
        const Task &task = model.abilities[it.subject].tasks[it.cause];
        details.set("type", task.at.value["Type"].text());
        at = task.at;
        return sentenceOf(task);
    }
    case What::TaskTicked:
    case What::TaskReleased:
        details.set("seconds", it.after);
        return shown(it.after);
    default:
        return std::string(it.text);
    }
}

} // namespace

std::pair<Time, Time> timeLeftOfTag(const World &world, Id who, Id tag)
{
    std::pair<Time, Time> longest;
    for (const Id id : world.controllers[who].instances) {
        const Instance &own = world.instance(id);
        if (!own.isWaiting &&
            world.model().firstMatched(world.model().effects[own.effect].granted, {tag}) != none)
            longest = std::max(longest, {world.timeLeft(own), own.duration});
    }
    return longest;
}

std::string reasonOf(const Refusal &refusal, const World &world, Id who)
{
    const Model &model = world.model();
    const std::string &owner = world.controllers[who].name;
    switch (refusal.test) {
    case Refusal::Test::None:
        break;
    case Refusal::Test::Granted:
        return fmt::format("{} {}.", owner,
                           world.controllers[who].isActive ? "has not been granted it"
                                                           : "is not active");
    case Refusal::Test::Idle:
        return "It is running already.";
    case Refusal::Test::Required:
        return fmt::format("It needs the tag {}, which {} lacks.", model.tags[refusal.subject].name,
                           owner);
    case Refusal::Test::Blocked:
        return fmt::format("It is blocked by the tag {}, which {} has.",
                           model.tags[refusal.subject].name, owner);
    case Refusal::Test::Unblocked:
        return fmt::format("It is blocked while {} runs.",
                           model.abilities[refusal.subject].label());
    case Refusal::Test::Cost:
        return fmt::format("It costs {} {}, and {} has {}.", shown(refusal.needed),
                           model.attributes[refusal.subject].name, owner,
                           shown(world.current(who, refusal.subject)));
    case Refusal::Test::Cooldown: {
        const Time left = timeLeftOfTag(world, who, refusal.subject).first;
        return left == 0 || left == never
                   ? fmt::format("It is on cooldown while {} has {}.", owner,
                                 model.tags[refusal.subject].name)
                   : fmt::format("It is on cooldown for another {} s.",
                                 shown(std::ceil(secondsOf(left) * 100) / 100));
    }
    }
    return {};
}

Event eventOf(const Happening &happening, const World &world)
{
    const Telling &telling = tellings.at(std::to_underlying(happening.kind));
    const Named *subject = subjectOf(telling.subject, happening.subject, world.model());
    const std::string_view who =
        happening.who == none ? std::string_view() : world.controllers[happening.who].name;
    Event event{tickOf(world.now()), std::string(telling.event),
                Value::map({{"time", secondsOf(world.now())}})};
    if (!who.empty())
        event.details.set("who", who);
    if (subject)
        event.details.set(telling.subject, subject->name);
    if (happening.source != none)
        event.details.set("source", world.controllers[happening.source].name);
    Written at = subject ? subject->at : happening.at;
    const std::string more = addDetails(happening, world, event.details, at);
    const std::string_view name = !subject                       ? ""
                                  : telling.subject == "ability" ? subject->label()
                                                                 : subject->name;
    event.details.set(happening.kind == What::Problem ? "message" : "text",
                      fmt::format(fmt::runtime(telling.words), who, name, more));
    if (at.file)
        event.origin = originOf(at);
    return event;
}

} // namespace lw::abilities
