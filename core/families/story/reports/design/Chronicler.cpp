#include "story/reports/design/Design.h"

namespace lw::story::sim {

Chronicler::Chronicler(const DesignSettings &settings, Rig &rig, Diary &diary)
    : m_settings(settings), m_rig(rig), m_diary(diary)
{
    for (const RewardKind &kind : settings.rewards)
        m_values.push_back(kind.isSkills ? skillCount() : rig.machine.number(kind.value));
}

double Chronicler::skillCount() const
{
    double count = 0;
    for (const Id actor : m_rig.state.party)
        count += static_cast<double>(m_rig.machine.member(actor).skills.size());
    return count;
}

void Chronicler::note(std::string kind, std::string text, bool isReward)
{
    m_diary.moments.push_back({m_diary.minutes(), std::move(kind), std::move(text), isReward});
}

void Chronicler::reward(const RewardKind &kind, const std::string &text)
{
    Machine &machine = m_rig.machine;
    if (machine.holds(kind.when) && !machine.holds(kind.unless, false) &&
        (m_seen.insert(kind.kind + " " + text).second || !kind.isFirstOnly))
        note(kind.kind, kind.label.empty() ? text : fmt::format("{}: {}", kind.label, text),
             !kind.isExpected);
}

void Chronicler::readBattle(const Event &event)
{
    const Model &model = m_rig.machine.model;
    const std::string &id = event.details["troop"].text();
    const bool isWon = event.details["result"].text() == "win";
    ++m_diary.battles;
    m_diary.lost += event.details["result"].text() == "lose" ? 1 : 0;
    m_diary.seconds += m_settings.time("battle") +
                       numberOf(event.details["turns"]) * m_settings.time("battle_turn");
    const Troop &troop = model.troops[model.troops.find(id)];
    const NodeRef named = m_settings.root["game"]["bosses"];
    if (!contains(named.texts(), id) && std::ranges::none_of(troop.members, [&model](Id enemy) {
            return model.enemies[enemy].isBoss;
        }))
        return;
    auto boss = std::ranges::find(m_diary.bosses, id, &Diary::BossFight::troop);
    if (boss == m_diary.bosses.end())
        boss = m_diary.bosses.insert(boss, {id, m_diary.minutes(), m_diary.level});
    boss->attempts += boss->isWon ? 0 : 1;
    boss->isWon |= isWon;
    note("boss", fmt::format("{}: {}", id, event.details["result"].text()));
}

void Chronicler::read(const Event &event)
{
    const auto text = [&event](std::string_view key) { return event.details[key].text(); };
    const std::string &kind = event.kind;
    if (kind == "say")
        m_diary.seconds +=
            m_settings.time("line") +
            static_cast<double>(codePointCount(text("text"))) / m_settings.time("chars_per_sec");
    else if (kind == "battle_end")
        readBattle(event);
    else if (isOneOf(kind, {"notice", "choice", "step", "retry", "shop", "place"}))
        m_diary.seconds += m_settings.time(kind == "place" ? "move" : kind);
    m_diary.retries += kind == "retry" ? 1 : 0;
    if (kind == "game_over") {
        ++m_diary.wipes;
        note("wipe", std::string(m_rig.machine.here().id));
    }
    for (const NodeRef shown : kind == "image" ? m_settings.root["time"]["images"] : NodeRef()) {
        if (const auto pattern = Pattern::compile(shown["match"].text());
            pattern && pattern->isFoundIn(text("picture")))
            m_diary.seconds += shown["sec"].number();
    }

    const std::string builtIn = kind == "level" ? fmt::format("{} {}", text("actor"), text("level"))
                                : kind == "join"  ? text("actor")
                                : kind == "image" ? text("picture")
                                : kind == "place"
                                    ? std::string(trimmed(text("id") + " " + text("floor")))
                                : kind == "item" && numberOf(text("change")) > 0 ? text("item")
                                                                                 : "";
    for (const RewardKind &each : m_settings.rewards) {
        if (each.images && kind == "image" && each.images->isFoundIn(text("picture")))
            reward(each, text("picture"));
        else if (each.events && kind == "scene" && each.events->isFoundIn(text("event")))
            reward(each, text("event"));
        else if (!each.images && !each.events && !each.value && !builtIn.empty() &&
                 each.kind == (kind == "image" ? "picture" : kind))
            reward(each, builtIn);
    }
}

void Chronicler::catchUp()
{
    Machine &machine = m_rig.machine;
    const Peek peek(machine);
    double levels = 0;
    for (const Id actor : m_rig.state.party)
        levels += machine.member(actor).level;
    m_diary.level = rounded(ratio(levels, static_cast<double>(m_rig.state.party.size())), 1);
    m_diary.deepest = machine.amount("var.deepest");
    for (const Event &event : Events(m_rig.events))
        read(event);
    for (std::size_t i = 0; i < m_values.size(); ++i) {
        const RewardKind &kind = m_settings.rewards[i];
        if (const double now = kind.isSkills ? skillCount() : machine.number(kind.value);
            now > m_values[i])
            reward(kind, asWords(m_values[i] = now));
    }
    if (!m_diary.clearedAt &&
        (m_rig.state.outcome == Outcome::Cleared || machine.holds(m_settings.cleared, false))) {
        m_diary.clearedAt = m_diary.minutes();
        note("cleared", std::string(machine.here().id));
    }
    m_rig.collectProblems(m_diary.problems);
}

} // namespace lw::story::sim
