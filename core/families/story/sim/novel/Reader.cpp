#include "story/sim/novel/Reader.h"

#include "story/sim/screens/Settings.h"

namespace lw::story::sim {
namespace {

constexpr std::size_t mostLines = 300;

bool isReading(const State &state)
{
    const Prompt &prompt = state.prompt;
    return (prompt.kind == Prompt::Kind::Line || prompt.kind == Prompt::Kind::Choice) &&
           !state.battle.isOn() && !prompt.showsBattle;
}

} // namespace

void Reader::arrive(const Machine &machine)
{
    const State &state = machine.state;
    const int earlierScenes = machine.model.game["ui"]["rollback"].integer(8);
    if (!m_lines.empty() && m_lines.back()->scene.barriers != state.scene.barriers)
        m_lines.clear();
    if (!isReading(state) || earlierScenes <= 0)
        return;
    m_lines.push_back(std::make_shared<const State>(state));
    std::size_t first = m_lines.size() - 1;
    for (int scenes = 0; first > 0 && m_lines.size() - first < mostLines; --first) {
        if (m_lines[first - 1]->scene.number != m_lines[first]->scene.number &&
            ++scenes > earlierScenes)
            break;
    }
    m_lines.erase(m_lines.begin(), m_lines.begin() + static_cast<std::ptrdiff_t>(first));
}

void Reader::answer(Machine &machine, std::size_t offer)
{
    const Prompt &prompt = machine.state.prompt;
    machine.manner.shelf->readKeys.insert(
        offer < prompt.offers.size() ? prompt.offers[offer].readKey : prompt.readKey);
    machine.answer(offer);
    machine.run();
    arrive(machine);
}

std::size_t Reader::reach(const State &state, bool toChoice) const
{
    const std::size_t earlier = m_lines.size() - (isReading(state) && !m_lines.empty() ? 1 : 0);
    for (std::size_t back = 1; toChoice && back <= earlier; ++back) {
        if (m_lines[earlier - back]->prompt.kind == Prompt::Kind::Choice)
            return back;
    }
    return toChoice ? 0 : earlier;
}

void Reader::rollBack(Machine &machine, std::size_t lines)
{
    const std::size_t from = reach(machine.state);
    const std::uint64_t tick = machine.state.tick;
    m_lines.resize(from - lines + 1);
    machine.state = *m_lines.back();
    machine.state.tick = tick + 1;
    machine.emit("rollback", Value::map({{"from", from + 1}, {"to", m_lines.size()}}));
    retell(machine);
}

bool Reader::canSkip(const State &state, const Shelf &shelf)
{
    return isReading(state) && state.prompt.kind == Prompt::Kind::Line &&
           (skipsUnread(shelf) || state.prompt.readKey == 0 ||
            shelf.readKeys.contains(state.prompt.readKey));
}

void Reader::skipWhile(Machine &machine, const std::function<bool()> &goesOn)
{
    machine.emit("skip",
                 Value::map({{"on", true}, {"unread", skipsUnread(*machine.manner.shelf)}}));
    while (canSkip(machine.state, *machine.manner.shelf) && goesOn())
        answer(machine, 0);
    machine.emit("skip", Value::map({{"on", false}}));
}

void Reader::skip(Machine &machine)
{
    skipWhile(machine, [] { return true; });
}

bool Reader::canSkipScene(const Model &model, const State &state, const Shelf &shelf)
{
    const std::vector<Frame> &stack = state.running.stack;
    const auto outermost =
        std::ranges::find_if(stack, [](const Frame &frame) { return frame.event != none; });
    if (outermost == stack.end() || !canSkip(state, shelf))
        return false;
    std::vector events{outermost->event};
    for (std::size_t i = 0; i < events.size(); ++i) {
        const StoryEvent &event = model.events[events[i]];
        if (!std::ranges::all_of(event.readKeys, [&shelf](std::uint64_t key) {
                return shelf.readKeys.contains(key);
            }))
            return false;
        for (const Id called : event.calls) {
            if (!contains(events, called))
                events.push_back(called);
        }
    }
    return true;
}

void Reader::skipScene(Machine &machine)
{
    skipWhile(machine, [&scene = machine.state.scene, number = machine.state.scene.number] {
        return scene.number == number;
    });
}

void retell(Machine &machine)
{
    const Prompt &prompt = machine.state.prompt;
    machine.setSource(prompt.source);
    if (prompt.kind == Prompt::Kind::Line)
        machine.emit("say",
                     Value::map({{"who", prompt.speaker}, {"text", prompt.text}, {"read", true}}));
    if (prompt.kind != Prompt::Kind::Choice)
        return;
    Value labels = Value::list();
    for (const Offer &offer : prompt.offers)
        labels.append(offer.label);
    machine.emit("choice", Value::map({{"prompt", prompt.text}, {"options", labels}}));
}

} // namespace lw::story::sim
