#include "story/scenes/Stage.h"
#include "story/scenes/Striding.h"
#include "story/sim/dungeon/Floor.h"
#include "story/sim/dungeon/Roamers.h"
#include "story/sim/dungeon/Walking.h"
#include "story/sim/novel/Phrases.h"
#include "story/sim/novel/Reader.h"

namespace lw::story::sim {
namespace {

void fire(Machine &machine, const Tile &tile, Square cell)
{
    if (tile.isOnce)
        machine.state.done.insert(cellKey(machine.state.crawl, cell));
    machine.push(tile.script);
}

/// Runs a tile's commands, after asking if it is one that asks.
void setOff(Machine &machine, const Form &form, Square cell)
{
    const Tile &tile = *form.tile;
    machine.setSource(tile.source);
    if (form.trigger() != Tile::Trigger::Look)
        return fire(machine, tile, cell);
    const std::string_view ask = tile.definition["ask"].text();
    machine.ask({Prompt::Kind::Choice,
                 {},
                 std::string(machine.model.translated(
                     tile.definition["question"].textOr(tile.definition["name"].text()))),
                 {{ask.empty() ? machine.words(phrase::examine)
                               : std::string(machine.model.translated(ask)),
                   [&tile, cell](Machine &self) { fire(self, tile, cell); }, Offer::Often},
                  {machine.words(phrase::cancel), {}, Offer::Seldom}}});
    retell(machine);
}

bool answersButton(const Form &form)
{
    return form.isLive && form.trigger() != Tile::Trigger::Step;
}

/// A roamer on the party's cell, or else the cell's own commands.
bool meetWhatIsHere(Machine &machine)
{
    if (meetRoamer(machine))
        return true;
    const Form form = formAt(machine, machine.state.crawl.at);
    const bool fires = form.isLive && form.trigger() != Tile::Trigger::Bump;
    if (fires)
        setOff(machine, form, machine.state.crawl.at);
    return fires;
}

bool rollForFoes(Machine &machine)
{
    const Encounters &encounters = machine.here().encounters;
    if (!encounters.rate || machine.state.isCalm)
        return false;
    double chance = machine.number(encounters.rate);
    if (encounters.gauge > 0) {
        const double gauge = std::min(1.0, machine.amount("var.gauge") + chance);
        machine.write("var.gauge", gauge);
        chance = gauge * encounters.gauge;
    }
    if (!rollsEncounter(machine, chance))
        return false;
    machine.write("var.gauge", 0);
    meetFoes(machine, encounters);
    return true;
}

bool completesFloor(Machine &machine)
{
    State &state = machine.state;
    state.crawl.wasJustCompleted = machine.amount("var.explored") >= 100 && isFullySeen(state) &&
                                   state.done.insert(state.crawl.key + "#complete").second;
    const Id script = machine.here().dungeon->complete;
    if (!state.crawl.wasJustCompleted || script == none)
        return false;
    machine.pushTask([key = state.crawl.key](Machine &self) {
        if (self.state.crawl.key == key)
            meetWhatIsHere(self);
    });
    machine.push(script);
    return true;
}

} // namespace

void turnBy(Machine &machine, int quarters)
{
    machine.state.crawl.facing = (machine.state.crawl.facing + quarters) & 3;
}

void examine(Machine &machine)
{
    const Crawl &crawl = machine.state.crawl;
    for (const Square cell : {crawl.at + stepToward(crawl.facing), crawl.at}) {
        if (const Form form = formAt(machine, cell); answersButton(form))
            return setOff(machine, form, cell);
    }
}

bool stepForward(Machine &machine)
{
    State &state = machine.state;
    Crawl &crawl = state.crawl;
    settleRoamers(machine);
    std::vector<Square> trail;
    stride(trail, crawl.at, crawl.facing,
           [&machine](Square cell) { return formAt(machine, cell).footing(); });
    state.hasMoved = !trail.empty();
    if (trail.empty()) {
        const Square ahead = crawl.at + stepToward(crawl.facing);
        const Form form = formAt(machine, ahead);
        if (answersButton(form))
            setOff(machine, form, ahead);
        return answersButton(form);
    }
    machine.raiseBarrier(true);
    const Square before = std::exchange(crawl.at, trail.back());
    state.steps += std::ssize(trail);
    for (const Square cell : trail)
        reveal(machine, cell);
    const std::string_view spin = formAt(machine, crawl.at).tile->definition["spin"].text();
    turnBy(machine, spin == "random" ? 1 + static_cast<int>(state.random.below(3))
                                     : wordAs<int>(spin, {"", "right", "back", "left"}));
    if (!machine.manner.isQuiet)
        machine.emit("step", Value::map({{"x", crawl.at.x},
                                         {"y", crawl.at.y},
                                         {"facing", facingName(crawl.facing)}}));
    if (completesFloor(machine) || meetWhatIsHere(machine))
        return true;
    moveRoamers(machine, before);
    return meetRoamer(machine) || rollForFoes(machine);
}

void offerSteps(Machine &machine, Offers &offers)
{
    const Crawl &crawl = machine.state.crawl;
    const Peek peek(machine);
    const Form ahead = formAt(machine, crawl.at + stepToward(crawl.facing));
    const auto turning = [](int quarters) {
        return [quarters](Machine &self) { turnBy(self, quarters); };
    };
    offers.push_back({machine.words(phrase::forward), stepForward,
                      ahead.isSolid && !ahead.isLive ? Offer::Rare : Offer::Often, "do", "forward",
                      "w"});
    offers.push_back(
        {machine.words(phrase::turnLeft), turning(3), Offer::Seldom, "do", "left", "a"});
    offers.push_back(
        {machine.words(phrase::turnRight), turning(1), Offer::Seldom, "do", "right", "d"});
    offers.push_back(
        {machine.words(phrase::turnBack), turning(2), Offer::Rare, "do", "around", "s"});
    if (answersButton(ahead) || answersButton(formAt(machine, crawl.at)))
        offers.push_back(
            {machine.words(phrase::examine), examine, Offer::Usual, "do", "examine", "e"});
    if (machine.amount("var.explored") < 100)
        offers.push_back(
            {machine.words(phrase::explore), explore, Offer::Usual, "do", "explore", "x"});
    for (Offer &offer : offers)
        offer.about = {"step"};
    std::vector<Glyph> listed;
    for (const Square cell : crawl.cells->bounds()) {
        if (isBuiltIn((*crawl.cells)[cell]) || cell == crawl.at || !isSeen(machine.state, cell))
            continue;
        // A tile that looks like a wall is a secret, unless the map marks it.
        const Form form = formAt(machine, cell);
        const NodeRef tile = form.tile->definition;
        if (!form.isLive || contains(listed, form.glyph) ||
            (form.tile->look == Tile::Look::Wall && !tile["mark"].isSet()))
            continue;
        listed.push_back(form.glyph);
        offers.push_back(
            {machine.words(phrase::goTo, machine.model.translated(tile["name"].textOr(tile.key()))),
             [glyph = form.glyph](Machine &self) { walkTo(self, glyph, true); }, Offer::Seldom,
             "do", tile.key()});
    }
}

} // namespace lw::story::sim
