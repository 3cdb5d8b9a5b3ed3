// The part of the director that follows battles and campaigns.

#include "story/sim/campaign/Campaign.h"
#include "story/sim/novel/Phrases.h"
#include "story/sim/novel/Portraits.h"
#include "story/sim/show/Director.h"

namespace lw::story::sim {
namespace {

Id positionIn(const Value &value) { return toNumber<Id>(value.text()).value_or(0); }

bool isOnAuto(const Battle &battle) { return battle.autoTurnsLeft > 0; }

/// One of `ui.battle_fx`. Those that make a battle longer are off on Auto, unless it says
/// otherwise.
double strengthOf(const Machine &machine, std::string_view effect)
{
    const NodeRef settings = machine.model.game["ui"]["battle_fx"];
    return isOnAuto(machine.state.battle) ? settings["auto"][effect].number()
                                          : settings[effect].number(1);
}

std::string_view looksOf(NodeRef usage)
{
    std::string_view look = usage["anim"].textOr("slash");
    for (const NodeRef effect : usage["effects"]) {
        if (isOneOf(effect["element"].text(), {"fire", "ice", "thunder", "holy", "dark"}))
            return usage["fx"].textOr(effect["element"].text());
        if (!usage["anim"].isSet() && !effect.has("damage") && effect == usage["effects"].at(0))
            look = effect.has("heal") || effect.has("revive") ? "heal" : "buff";
    }
    return usage["fx"].textOr(usage["effects"].isSet() ? look : "none");
}

Value cutInOf(const Machine &machine, Id actor, std::string picture, std::string_view name)
{
    const NodeRef who = actor == none ? NodeRef() : machine.model.actors[actor].definition;
    const NodeRef lines = who["cutin_lines"];
    Value portrait = portraitOf(machine.model, actor, who["cutin"].textOr(picture));
    if (who["cutin"].isSet())
        portrait.set("box", Value(who["cutin_box"]));
    return Value::map(
        {{"picture", std::move(portrait)},
         {"name", name},
         {"line", lines.isSet()
                      ? machine.model.translated(lines.at(machine.state.tick % lines.size()).text())
                      : ""}});
}

} // namespace

void Director::holdInBattle(const Machine &machine, double seconds)
{
    const NodeRef settings = machine.model.game["battle"];
    const double tempo = settings["tempo"].number(1) *
                         (isOnAuto(machine.state.battle) ? settings["auto_tempo"].number(1) : 1);
    hold(machine, seconds / std::clamp(tempo, 0.1, 100.0));
}

void Director::onBattle(const Machine &, const Value &)
{
    ++m_moment.battle;
    m_moment.spoils.clear();
}

void Director::onMove(const Machine &machine, const Value &details)
{
    const Model &model = machine.model;
    const Id position = positionIn(details["fighter"]);
    const Fighter &user = machine.state.battle.fighters[position];
    const Id skill = model.skills.find(details["skill"].text());
    const Named &used =
        skill == none
            ? static_cast<const Named &>(model.items[model.items.find(details["item"].text())])
            : model.skills[skill];
    m_usage = skill == none ? used.definition["use"] : used.definition;
    m_fx = looksOf(m_usage);
    if (m_usage["cutin"].isTrue()) {
        const std::string picture =
            user.isEnemy()
                ? mainField(model.enemies[user.enemy].definition["image"], "file").string()
                : faceOf(machine, user.actor, {});
        const double seconds = 1 + 0.3 * strengthOf(machine, "charge");
        Value cue = cutInOf(machine, user.isEnemy() ? none : user.actor, picture, used.name);
        cue.set("seconds", seconds);
        addCue("cutin", std::move(cue));
        hold(machine, seconds);
    }
    m_moment.reactions[position] = "act";
    addCue("move", details);
    addSound(model, m_usage["sfx"].text());
}

void Director::onStrike(const Machine &, const Value &details)
{
    addCue("strike", Value::map({{"fighter", details},
                                 {"look", m_fx},
                                 {"colour", colourOf(m_usage["color"].text(), "")}}));
}

void Director::onHit(const Machine &machine, const Value &details)
{
    if (!machine.state.battle.isOn())
        return;
    const std::string &what = details["what"].text();
    m_moment.reactions[positionIn(details["fighter"])] = what == "damage" ? "hit"
                                                         : what == "heal" ? "heal"
                                                         : what == "fall" ? "fall"
                                                                          : "";
    addCue("hit", details);
}

void Director::onVerdict(const Machine &machine, const Value &details)
{
    const NodeRef settings = machine.model.game["ui"]["battle_fx"]["auto"];
    if (details.text() == "win")
        holdInBattle(machine, isOnAuto(machine.state.battle) ? settings["win"].number(0.4) : 0.4);
}

void Director::onBattleLine(const Machine &machine, const Value &details)
{
    if (machine.state.battle.verdict != Verdict::Undecided &&
        machine.state.battle.phase == Battle::Phase::End)
        return m_moment.spoils.push_back(details["text"].text());
    const auto shows = [this](std::string_view reaction) {
        return contains(m_moment.reactions | std::views::values, reaction);
    };
    const double pause = shows("fall")  ? 0.25 * strengthOf(machine, "finish")
                         : shows("hit") ? 0.1 * strengthOf(machine, "hitstop")
                                        : 0;
    m_moment.caption = details["text"].text();
    holdInBattle(machine, (isOnAuto(machine.state.battle) ? 0.42 : 0.6) + pause);
}

void Director::onFaction(const Machine &machine, const Value &details)
{
    const Realm &realm = machine.model.realm;
    const Faction &faction = realm.factions[realm.factions.find(details.text())];
    addCue("banner", Value::map({{"text", machine.words(phrase::turnOf, faction)},
                                 {"colour", colourOf(realm, realm.factions.find(faction.id))}}));
    hold(machine, 0.9);
}

void Director::onMarch(const Machine &machine, const Value &details)
{
    m_moment.march = details;
    hold(machine, machine.state.location == machine.model.realm.location ? 0.8 : 0);
}

void Director::onClashSkill(const Machine &machine, const Value &details)
{
    m_clashSkill = machine.model.realm.skills.find(details.text());
}

void Director::onClashLine(const Machine &, const Value &details)
{
    m_moment.caption += (m_moment.caption.empty() ? "" : " ") + details["text"].text();
}

void Director::onArmies(const Machine &machine, const Value &details)
{
    const Model &model = machine.model;
    const Id skill = std::exchange(m_clashSkill, none);
    const std::string caption = std::exchange(m_moment.caption, {});
    for (const Value::Member &side : details["sides"].members()) {
        for (const auto &[key, band] : side.value.members()) {
            if (skill == none || band["strikes"] != Value(true) ||
                !model.realm.skills[skill].definition["cutin"].isTrue())
                continue;
            Value cue =
                cutInOf(machine, model.actors.find(band["actor"].text()),
                        leaderOf(machine, band)["file"].text(), model.realm.skills[skill].name);
            cue.set("seconds", 1.1);
            addCue("cutin", std::move(cue));
            hold(machine, 1.1);
        }
    }
    m_moment.armies = details;
    m_moment.caption = caption;
    hold(machine, 0.8);
}

void Director::onClashEnd(const Machine &machine, const Value &)
{
    hold(machine, m_moment.armies.isCollection() ? 0.6 : 0);
    m_moment.armies = m_moment.march = {};
}

} // namespace lw::story::sim
