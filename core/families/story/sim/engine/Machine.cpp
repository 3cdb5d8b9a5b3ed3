#include "story/sim/engine/Machine.h"

#include "story/sim/campaign/Campaign.h"
#include "story/sim/dungeon/Roamers.h"
#include "story/sim/field/Field.h"
#include "story/sim/screens/Title.h"

namespace lw::story::sim {
namespace {

constexpr std::size_t deepestStack = 64;
constexpr int mostStarts = 10'000;
constexpr int mostCommands = 1'000'000;

} // namespace

void Machine::run()
{
    for (finishRunning();
         state.prompt.kind == Prompt::Kind::None && state.outcome == Outcome::Playing;
         finishRunning()) {
        if (state.startsInARow > mostStarts) {
            interrupt(
                "Events keep starting without a decision of the player's, so they were stopped.");
            state.isArriving = state.isAfterHookDue = state.isWinHookDue = false;
        }
        // What only lasts until the end of an event.
        state.music.forcedMood = {};
        state.staging.portraits.clear();
        state.staging.isPlacedByHand = false;
        state.scene.start.reset();
        ++state.scene.number;
        if (state.isAtTitle)
            showTitle(*this);
        else if (startNext())
            ++state.startsInARow;
        else if (state.whenIdle)
            std::exchange(state.whenIdle, {})(*this);
        else
            offerMenu(*this);
    }
}

void Machine::finishRunning()
{
    Running &running = state.running;
    for (int commands = 0;
         state.prompt.kind == Prompt::Kind::None && state.outcome == Outcome::Playing; ++commands) {
        if (commands > mostCommands) {
            interrupt(
                "Commands keep running without waiting for the player, so they were stopped.");
            state.battle.phase = Battle::Phase::Off;
            state.isAfterHookDue = false;
            return;
        }
        if (!state.messages.empty()) {
            say({.text = std::move(state.messages.front())});
            state.messages.erase(state.messages.begin());
        } else if (!running.stack.empty()) {
            runCommand();
        } else if (state.battle.isOn()) {
            advanceBattle(*this);
        } else if (!running.queue.empty()) {
            running.stack.push_back(std::move(running.queue.front()));
            running.queue.erase(running.queue.begin());
        } else if (!runAfterHook(*this, {})) {
            return;
        }
    }
}

void Machine::runCommand()
{
    Frame &frame = state.running.stack.back();
    if (frame.script == none || frame.next == model.scripts[frame.script].size()) {
        const Task task = std::move(frame.task);
        state.running.stack.pop_back();
        if (task)
            task(*this);
        return;
    }
    m_command = &model.scripts[frame.script][frame.next++];
    m_source = m_command->source;
    m_command->run(*this);
}

bool Machine::startNext()
{
    if (std::exchange(state.isWinHookDue, false)) {
        startScene(model.battle.afterWin);
        return true;
    }
    if (state.isArriving) {
        state.isArriving = false;
        keepPosition(none);
        arrive(*this);
        return true;
    }
    if (endCampaign(*this))
        return true;
    if (state.isInterrupted)
        return false;
    for (const Id id : model.autoEvents) {
        const Id location = model.events[id].location;
        if ((location == none || location == state.location) && isDue(id)) {
            startScene(id);
            return true;
        }
    }
    return letRoamersComeAndGo(*this);
}

void Machine::keepPosition(Id event)
{
    Scene &scene = state.scene;
    scene = {nullptr, event, 0, {}, scene.number, scene.barriers};
    // A save has no place for a hook that is due, nor for any arrival but the first.
    const bool isFirst = event != none &&
                         model.events[event].id == model.game["start"]["event"].text() &&
                         state.runs[event].count == 0;
    if (manner.shelf && state.isArriving == isFirst && !state.isWinHookDue)
        scene.start = std::make_shared<const State>(state);
}

void Machine::startScene(Id event)
{
    keepPosition(event);
    setSource(model.events[event].source);
    if (contains(model.autoEvents, event))
        spend(model.events[event].once);
    call(event);
}

void Machine::raiseBarrier(bool canBeReplayed)
{
    ++state.scene.barriers;
    if (!canBeReplayed)
        state.scene.start.reset();
}

void Machine::answer(std::size_t offer)
{
    const Prompt prompt = std::exchange(state.prompt, {});
    ++state.tick;
    state.staging.notice.clear();
    setSource(prompt.source);
    if (prompt.kind == Prompt::Kind::Line)
        return;
    if (prompt.kind == Prompt::Kind::Choice)
        state.scene.answers.push_back(offer);
    if (prompt.kind == Prompt::Kind::Menu)
        state.isInterrupted = false;
    // With nobody to decide, a choice is no way out of an event that never stops.
    if (!manner.isQuiet || prompt.kind == Prompt::Kind::Menu)
        state.startsInARow = 0;
    if (offer < prompt.offers.size() && prompt.offers[offer].take)
        prompt.offers[offer].take(*this);
}

void Machine::spend(Id once)
{
    if (once != none)
        state.spent[once] = true;
}

void Machine::push(Frame frame)
{
    if (frame.script == none && !frame.task)
        return;
    std::vector<Frame> &stack = state.running.stack;
    stack.push_back(std::move(frame));
    if (stack.size() > deepestStack &&
        std::cmp_greater(stack.size(), deepestStack + static_cast<std::size_t>(std::ranges::count(
                                                          stack, none, &Frame::script))))
        interrupt(fmt::format("Events call each other more than {} deep, so they were stopped.",
                              deepestStack));
}

void Machine::call(Id event)
{
    if (event == none)
        return;
    countRun(event);
    push({model.events[event].script, 0, event});
}

void Machine::countRun(Id event)
{
    state.runs[event] = {state.runs[event].count + 1, ++state.runCount};
    if (!manner.isQuiet)
        emit("scene", Value::map({{"event", model.events[event].id}}));
}

void Machine::stop()
{
    state.running.stack.clear();
    state.running.queue.clear();
}

void Machine::emit(std::string_view kind, Value details)
{
    cue(kind, [&details]() -> const Value & { return details; });
    if (!manner.isQuiet)
        m_events.push_back(
            {state.tick, std::string(kind), std::move(details), model.originOf(m_source)});
}

void Machine::problem(std::string message, Source source)
{
    m_events.push_back(problemEvent(state.tick, std::move(message),
                                    model.originOf(source.file == none ? m_source : source)));
}

void Machine::report(const Result<> &result)
{
    if (!result)
        problem(result.error());
}

void Machine::interrupt(std::string message)
{
    problem(std::move(message));
    stop();
    state.whenIdle = {};
    state.startsInARow = 0;
    state.isInterrupted = true;
}

void Machine::ask(Prompt prompt)
{
    if (prompt.kind == Prompt::Kind::Line || prompt.kind == Prompt::Kind::Choice)
        ++state.scene.line;
    else if (prompt.kind != Prompt::Kind::Menu)
        raiseBarrier();
    prompt.source = m_source;
    state.prompt = std::move(prompt);
}

void Machine::say(Prompt line)
{
    if (manner.isQuiet)
        return;
    ++state.linesTold;
    const bool isRead =
        line.readKey == 0 || (manner.shelf && manner.shelf->readKeys.contains(line.readKey));
    emit("say", Value::map({{"who", line.speaker}, {"text", line.text}, {"read", isRead}}));
    line.kind = Prompt::Kind::Line;
    ask(std::move(line));
}

} // namespace lw::story::sim
