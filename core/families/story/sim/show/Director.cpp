#include "story/sim/show/Director.h"

#include "story/scenes/WorldMap.h"
#include "story/sim/novel/Reader.h"
#include "story/sim/saves/Saves.h"
#include "story/sim/screens/Settings.h"

namespace lw::story::sim {
namespace {

/// What is left of a longer reel is not shown.
constexpr std::size_t mostFrames = 2000;

/// What the player may do at a line besides reading on.
Value controlsOf(const Machine &machine, const Reader &reader)
{
    const State &state = machine.state;
    const Shelf &shelf = *machine.manner.shelf;
    return Value::map({{"canRollBack", reader.reach(state) > 0},
                       {"canSkip", Reader::canSkip(state, shelf)},
                       {"canSkipScene", Reader::canSkipScene(machine.model, state, shelf)},
                       {"canSave", canSave(machine.model, state)}});
}

} // namespace

void Director::beginReel()
{
    m_frames = Value::list();
    m_cues = Value::list();
    m_last = {};
}

void Director::witness(const Machine &machine, std::string_view kind, const Value &details)
{
    static const std::unordered_map<std::string_view, Handler> handlers{
        {"say", &Director::onLine},
        {"rollback", &Director::onRollback},
        {"place", &Director::onPlace},
        {"wait", &Director::onWait},
        {"effect", &Director::onEffect},
        {"sfx", &Director::onSound},
        {"step", &Director::onStep},
        {"travel", &Director::onTravel},
        {"battle", &Director::onBattle},
        {"move", &Director::onMove},
        {"strike", &Director::onStrike},
        {"hit", &Director::onHit},
        {"verdict", &Director::onVerdict},
        {"act", &Director::onBattleLine},
        {"faction", &Director::onFaction},
        {"march", &Director::onMarch},
        {"clash_skill", &Director::onClashSkill},
        {"clash_hit", &Director::onClashLine},
        {"armies", &Director::onArmies},
        {"clash", &Director::onClashEnd},
    };
    if (const auto handler = handlers.find(kind); handler != handlers.end())
        (this->*handler->second)(machine, details);
    else if (isOneOf(kind, {"voice", "notice", "music", "stand"}))
        addCue(kind, details);
    else if (kind == "saved")
        addCue("notice", Value::map({{"text", machine.state.staging.notice}}));
}

Value Director::screenOf(Machine &machine, const Reader &reader) const
{
    Value last = sectionsOf(machine, m_moment);
    last.set("cues", m_cues);
    last.set("controls", controlsOf(machine, reader));
    // A choice that asks nothing itself is about the line before it.
    const State &state = machine.state;
    if (state.prompt.kind == Prompt::Kind::Choice && state.prompt.text.empty() &&
        state.scene.line > 1 && !m_backlog.empty()) {
        last.child("menu")->set("title", m_backlog.back().second["who"]);
        last.child("menu")->set("text", m_backlog.back().second["text"]);
    }
    last.set("asides", asidesOf(machine));
    const auto lines = m_backlog | std::views::values;
    last.set("backlog", Value::list({lines.begin(), lines.end()}));
    Value frames = m_frames;
    frames.append(std::move(last));
    return Value::map({{"style", styleOf(machine)},
                       {"settings", settingsOf(*machine.manner.shelf)},
                       {"reel", std::move(frames)}});
}

void Director::addCue(std::string_view kind, Value details)
{
    details.set("kind", kind);
    if (m_cues.members().size() < mostFrames)
        m_cues.append(std::move(details));
}

void Director::hold(const Machine &machine, double seconds, bool canBeHurried)
{
    if (m_frames.members().size() < mostFrames && seconds > 0) {
        Value sections = onCopy(machine.model, machine.state, machine.manner,
                                [this](Machine &copy) { return sectionsOf(copy, m_moment); });
        Value frame = Value::map({{"seconds", seconds},
                                  {"canBeHurried", canBeHurried},
                                  {"cues", std::exchange(m_cues, Value::list())}});
        for (const auto &[name, section] : sections.members()) {
            if (!m_last.isCollection() || m_last[name] != section)
                frame.set(name, section);
        }
        m_frames.append(std::move(frame));
        m_last = std::move(sections);
    }
    m_moment.caption.clear();
    m_moment.reactions.clear();
}

void Director::onLine(const Machine &machine, const Value &details)
{
    const int longest = machine.model.game["ui"]["backlog"].integer(300);
    ++m_moment.line;
    m_backlog.emplace_back(machine.state.linesTold, details);
    while (std::ssize(m_backlog) > std::max(longest, 0))
        m_backlog.pop_front();
}

/// Drops the lines since the moment gone back to, and the one that is about to be told again.
void Director::onRollback(const Machine &machine, const Value &)
{
    const State &state = machine.state;
    const std::uint64_t last = state.linesTold - (state.prompt.kind == Prompt::Kind::Line ? 1 : 0);
    while (!m_backlog.empty() && m_backlog.back().first > last)
        m_backlog.pop_back();
}

void Director::onPlace(const Machine &, const Value &) { ++m_moment.arrival; }

void Director::onWait(const Machine &machine, const Value &details)
{
    hold(machine, numberOf(details["seconds"]), details["skip"] == Value(true));
}

void Director::onEffect(const Machine &machine, const Value &details)
{
    const Value &written = details["value"];
    const std::string &name = (written.isCollection() ? written["name"] : written).text();
    const double ticks = name == "fade" ? 60 : name == "flash" ? 20 : 24;
    const double seconds = std::max(numberOf(written["seconds"], ticks / ticksPerSecond), 0.0);
    const double held = std::max(numberOf(written["hold"]), 0.0);
    addCue("effect", Value::map({{"name", name},
                                 {"who", written["who"].text()},
                                 {"seconds", seconds},
                                 {"hold", held},
                                 {"colour", colourOf(written["color"].text(), "#000000")}}));
    // What follows a fade is first seen as the screen comes back.
    if (name == "fade")
        hold(machine, seconds / 2 + held);
}

void Director::addSound(const Model &model, std::string_view name)
{
    for (const std::string_view ending : {".ogg", ".wav"}) {
        if (const std::string file = fmt::format("sfx/{}{}", name, ending); model.hasAsset(file))
            return addCue("sound", Value::map({{"file", file}}));
    }
}

void Director::onSound(const Machine &machine, const Value &details)
{
    const Value &written = details["value"];
    const std::size_t before = m_cues.members().size();
    addSound(machine.model, (written.isCollection() ? written["name"] : written).text());
    if (written["wait"] != Value(true) || m_cues.members().size() == before)
        return;
    m_cues.members().back().value.set("isAwaited", true);
    hold(machine, 0.1);
}

void Director::onStep(const Machine &machine, const Value &) { hold(machine, 0.16); }

void Director::onTravel(const Machine &machine, const Value &details)
{
    const WorldMap map(machine.here().definition["map"]);
    const std::size_t road = toNumber<std::size_t>(details["road"].text()).value_or(0);
    const double seconds = std::abs(numberOf(details["to"]) - numberOf(details["from"])) *
                           std::min(0.45 + 0.15 * stepsOf(map.roads.at(road)), 1.5);
    Value cue = details;
    cue.set("line", lw::toValue(map.lineOf({road, 1})));
    cue.set("seconds", seconds);
    addCue("travel", std::move(cue));
    hold(machine, seconds);
}

} // namespace lw::story::sim
