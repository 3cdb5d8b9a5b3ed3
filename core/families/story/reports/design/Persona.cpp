// A persona needs to know nothing of a game. Of what is on offer it takes what it has tried least
// since the story last moved on. Words in the settings only tilt that.

#include "story/reports/design/Design.h"
#include "story/sim/dungeon/Floor.h"
#include "story/sim/dungeon/Walking.h"
#include "story/sim/party/Bag.h"

namespace lw::story::sim {
namespace {

constexpr int mostDecisions = 30'000;
constexpr int mostInVain = 3000; ///< Decisions in a row after which nothing new has happened.
constexpr double never = 1e9;

bool mentions(const Offer &offer, NodeRef words)
{
    const Names all = words.isList() ? words.texts() : Names{words.string()};
    return std::ranges::any_of(all, [&offer](const std::string &word) {
        return !word.empty() && (offer.id == word || offer.label.contains(word));
    });
}

class Persona {
public:
    Persona(const Model &model, const DesignSettings &settings, NodeRef persona, bool keepsLog)
        : m_settings(settings), m_persona(persona), m_game(settings.root["game"]),
          m_keepsLog(keepsLog), m_seed(toNumber<std::uint64_t>(persona["seed"].text()).value_or(1)),
          m_chooser(m_seed, 1),
          m_rig(model, newGame(model, {m_seed, 7 * m_seed + 1}, m_diary.problems), {}),
          m_machine(m_rig.machine), m_state(m_rig.state), m_chronicler(settings, m_rig, m_diary)
    {
        m_diary.persona = persona;
    }

    Diary play()
    {
        const Model &model = m_machine.model;
        startAt(m_machine, m_state.location,
                model.events.find(model.game["start"]["event"].text()));
        m_machine.run();
        m_chronicler.catchUp();
        const int days = m_persona["days"].integer(m_game["days"].integer(30));
        for (int decisions = 0; decisions < mostDecisions && m_state.outcome == Outcome::Playing &&
                                m_inVain < mostInVain && m_diary.days <= days && !m_diary.clearedAt;
             ++decisions) {
            decide();
            m_machine.run();
            m_chronicler.catchUp();
        }
        m_diary.days = std::min(m_diary.days, days);
        if (m_inVain >= mostInVain)
            m_chronicler.note("stuck", std::string(m_machine.here().id));
        fightDuels(model, m_state, m_settings.root["duels"], m_diary);
        return m_diary;
    }

private:
    void decide()
    {
        const Prompt &prompt = m_state.prompt;
        if (prompt.kind == Prompt::Kind::Line)
            return m_machine.answer(0);
        noteProgress();
        if (prompt.showsBattle) {
            const bool triesAgain =
                !m_game["retry"].isFalse() && ++m_attempts < m_game["tries"].integer(10);
            m_attempts = triesAgain ? m_attempts : 0;
            return take(triesAgain ? 0 : 1);
        }
        if (prompt.kind == Prompt::Kind::Screen)
            shop();
        if (prompt.kind != Prompt::Kind::Choice && prompt.kind != Prompt::Kind::Menu)
            return take(plainAnswerTo(prompt));
        if (prompt.kind == Prompt::Kind::Menu && lookAfterParty())
            return;
        if (prompt.kind == Prompt::Kind::Menu &&
            m_state.location == m_machine.model.realm.location) {
            m_diary.seconds += 3 * m_settings.time("menu");
            m_machine.answer(none);
            return playGreedily(m_machine);
        }
        const std::size_t best = prompt.offers.empty()
                                     ? none
                                     : pickByScore(prompt.offers.size(), false, [&](std::size_t i) {
                                           return reluctanceFor(prompt.offers[i]);
                                       });
        if (best == none ||
            (prompt.kind == Prompt::Kind::Menu && reluctanceFor(prompt.offers[best]) >= never))
            m_inVain = mostInVain;
        else
            take(best);
    }

    std::string keyOf(const Offer &offer) const
    {
        return fmt::format("{} {} {}", m_machine.here().id, m_state.crawl.key, offer.label);
    }

    void take(std::size_t index)
    {
        const Offer &offer = m_state.prompt.offers.at(index);
        const bool isMenu = m_state.prompt.kind == Prompt::Kind::Menu;
        ++m_tried[keyOf(offer)];
        ++m_triedEver[keyOf(offer)];
        m_diary.seconds += isMenu ? m_settings.time(m_state.crawl.cells ? "turn" : "menu") : 0;
        if (isMenu && (mentions(offer, m_game["sleep"]) || mentions(offer, m_game["sleep_words"])))
            m_chronicler.note("day", asWords(++m_diary.days));
        if (m_keepsLog)
            m_diary.log.push_back(fmt::format("{} {:.2f} {}: {}", m_persona["id"].text(),
                                              m_diary.minutes(), m_machine.here().id, offer.label));
        m_wasExploring = offer.id == "explore" ? m_state.steps : -1;
        m_machine.answer(index);
    }

    /// Forgets what has been tried once a flag, the party or the depth has changed.
    void noteProgress()
    {
        std::size_t story = m_state.party.size() +
                            static_cast<std::size_t>(std::ranges::count(m_state.spent, true));
        for (Id id = 0; id < m_state.variables.size(); ++id)
            story += m_machine.model.variables[id].name.starts_with("flag.") &&
                             m_state.variables[id].isTruthy()
                         ? 1U
                         : 0U;
        const std::size_t anything = story + m_state.done.size() + m_triedEver.size() +
                                     static_cast<std::size_t>(m_diary.level);
        if (story > std::exchange(m_story, std::max(story, m_story)))
            m_tried.clear();
        m_inVain =
            anything > std::exchange(m_anything, std::max(anything, m_anything)) ? 0 : m_inVain + 1;
        if (m_wasExploring == m_state.steps && m_state.prompt.kind == Prompt::Kind::Menu)
            m_exhausted[m_state.crawl.key] = m_story + m_state.done.size();
    }

    double countOf(const std::map<std::string, int> &counts, const Offer &offer) const
    {
        const auto found = counts.find(keyOf(offer));
        return found == counts.end() ? 0 : found->second;
    }

    double reluctanceInDungeon(const Offer &offer, double tried) const
    {
        const Dungeon &dungeon = *m_machine.here().dungeon;
        const std::string_view manner = m_persona["explore"].textOr("events");
        if (offer.id == "explore") {
            const auto done = m_exhausted.find(m_state.crawl.key);
            return done != m_exhausted.end() && done->second == m_story + m_state.done.size()
                       ? never
                   : manner == "all" ? -2
                                     : 0.4;
        }
        const Glyph glyph = glyphOf(offer.id);
        if (codePointCount(offer.id) != 1 ||
            mentions({{}, {}, {}, {}, offer.id}, m_game["skip_tiles"]))
            return never;
        const bool isStairs = offer.id == m_game["stairs"].textOr(">");
        if (isStairs && m_persona["floors"].integer() > 0 &&
            m_machine.amount("var.floor") >= m_persona["floors"].integer())
            return never - 1;
        const NodeRef commands = dungeon.tile(glyph).definition["do"];
        if (isStairs)
            return tried + (manner == "stairs" ? -1 : 0.2);
        return tried +
               (std::ranges::any_of(commands, [](NodeRef command) { return command.has("move"); })
                    ? 1.5
                    : 0);
    }

    double reluctanceFor(const Offer &offer)
    {
        const bool isChoice = m_state.prompt.kind == Prompt::Kind::Choice;
        const bool isPreferred =
            mentions(offer, m_persona["prefer"]) || mentions(offer, m_game["prefer"]) ||
            std::ranges::any_of(m_persona["policies"],
                                [&offer](NodeRef answer) { return mentions(offer, answer); });
        if (offer.kind == "menu" || mentions(offer, m_game["never"]) ||
            mentions(offer, m_persona["avoid"]) ||
            (!isPreferred && mentions(offer, m_game["opt_in"])))
            return never;
        const double tried =
            countOf(isChoice && m_persona["rotate"].isTrue() ? m_triedEver : m_tried, offer);
        if (isChoice)
            return tried / 2 -
                   (isPreferred ? 4
                    : mentions(offer, m_game["stairs_words"]) ||
                            mentions(offer, m_game["gate_words"])
                        ? 2
                        : 0) +
                   (mentions(offer, m_game["home_words"]) != isWorn() ? 0.1 : 0);
        const double chance = m_chooser.fraction() / 10;
        if (m_state.crawl.cells)
            return reluctanceInDungeon(offer, tried) + chance;
        const bool isRest =
            mentions(offer, m_game["sleep"]) || mentions(offer, m_game["sleep_words"]);
        const bool isOnward = offer.kind == "exit" || mentions(offer, m_game["dive"]) ||
                              mentions(offer, m_game["dive_words"]);
        return (isOnward ? tried + 0.5 : tried * 4) + countOf(m_triedEver, offer) / 20 + chance -
               (offer.isNew || offer.isMarked || isPreferred ? 1 : 0) -
               (isRest && isWorn() ? 100 : 0);
    }

    bool isWorn() const
    {
        return m_rig.shareLeft(Fighter::Hp) < m_game["worn_hp"].number(0.4) ||
               m_rig.shareLeft(Fighter::Mp) < m_game["worn_mp"].number();
    }

    void shop()
    {
        const Model &model = m_machine.model;
        for (Id shop = 0; shop < model.shops.size(); ++shop) {
            const std::string_view id = model.shops[shop].id;
            if (m_state.prompt.speaker != model.shops[shop].name)
                continue;
            for (const NodeRef supply :
                 m_game["supply_shop"].textOr(id) == id ? m_game["supplies"] : NodeRef()) {
                const Id item =
                    model.items.find(m_game["supplies"].isMap() ? supply.key() : supply.text());
                while (item != none && m_state.bag[item] < std::min(supply.number(3), 99.0) &&
                       buy(m_machine, shop, item, 1)) {
                }
            }
            if (!m_game["shops"].isSet() || contains(m_game["shops"].texts(), id))
                buyBetterGear(m_machine, shop);
        }
    }

    /// True if that has taken this decision.
    bool lookAfterParty()
    {
        const Model &model = m_machine.model;
        m_attempts = 0;
        for (const Id actor : m_state.party) {
            allocatePoints(m_machine, actor);
            equipBest(m_machine, actor);
            for (Id item = 0; item < model.items.size() && isWorn(); ++item) {
                if (model.items[item].event == none)
                    std::ignore = useItem(m_machine, item, actor);
            }
        }
        m_state.messages.clear();
        const bool wasWorn = std::exchange(m_wasWorn, isWorn());
        if (!m_wasWorn || wasWorn || !m_state.crawl.cells)
            return grind();
        const Id item = model.items.find(m_game["back_item"].text());
        const Id event = model.events.find(m_game["back_event"].text());
        const bool hasItem = item != none && m_state.bag[item] > 0;
        if (!hasItem && (item != none || event == none)) {
            ++m_diary.stranded;
            m_diary.seconds += m_settings.time("stranded");
            m_chronicler.note("stranded", m_state.crawl.key);
            return false;
        }
        m_machine.answer(none);
        if (hasItem && model.items[item].event != none &&
            useItem(m_machine, item, m_state.party.front()))
            return true;
        if (hasItem)
            give(m_machine, item, -1);
        m_machine.call(event);
        return true;
    }

    /// Fights `grind` more battles on each floor.
    bool grind()
    {
        if (!m_state.crawl.cells || m_machine.here().encounters.troops.empty() || m_wasWorn ||
            m_ground[m_state.crawl.key] >= m_persona["grind"].integer())
            return false;
        ++m_ground[m_state.crawl.key];
        m_machine.answer(none);
        meetFoes(m_machine, m_machine.here().encounters);
        return true;
    }

    const DesignSettings &m_settings;
    NodeRef m_persona;
    NodeRef m_game;
    bool m_keepsLog;
    std::uint64_t m_seed;
    Random m_chooser;
    Diary m_diary;
    Rig m_rig;
    Machine &m_machine;
    State &m_state;
    Chronicler m_chronicler;
    std::map<std::string, int> m_tried, m_triedEver, m_ground;
    std::map<std::string, std::size_t>
        m_exhausted; ///< By floor, the progress at which nothing was left to explore.
    std::size_t m_story = 0;
    std::size_t m_anything = 0;
    std::int64_t m_wasExploring = -1; ///< The step count at which it last set out to.
    int m_inVain = 0;
    int m_attempts = 0;
    bool m_wasWorn = false;
};

} // namespace

Diary playAs(const Model &model, const DesignSettings &settings, NodeRef persona, bool keepsLog)
{
    return Persona(model, settings, persona, keepsLog).play();
}

} // namespace lw::story::sim
