// Plain places, stages and dungeons.

#include "story/sim/dungeon/Floor.h"
#include "story/sim/dungeon/Roamers.h"
#include "story/sim/novel/Phrases.h"
#include "story/sim/novel/Portraits.h"
#include "story/sim/show/Sections.h"

namespace lw::story::sim {
namespace {

/// What the screen knows of any entry of the place's menu.
Value entryOf(Machine &machine, const MenuEntry &entry)
{
    const auto position = static_cast<Id>(&entry - machine.here().entries.data());
    Value bubbles = Value::list();
    for (const NodeRef bubble : entry.definition["bubbles"]) {
        if (machine.seemsTrue(bubble["when"]))
            bubbles.append(machine.shown(mainField(bubble, "text")));
    }
    return Value::map({{"name", machine.fill(entry.label)},
                       {"offer", offerAbout(machine.state.prompt, {"entry", position})},
                       {"isMarked", machine.holds(entry.mark, false)},
                       {"picture", pictureOf(entry.definition["image"])},
                       {"bubbles", std::move(bubbles)}});
}

bool isPresent(Machine &machine, const MenuEntry &entry)
{
    return !machine.isSpent(entry.once) && machine.holds(entry.when);
}

/// Whether a figure of one of a stage's lists is the way to an entry.
bool leadsTo(std::string_view list, NodeRef figure, const MenuEntry &entry)
{
    const auto names = [&](std::string_view kind, std::string_view key) {
        return entry.kind == kind && figure[key].isSet() && figure[key].text() == entry.id;
    };
    return list == "people"  ? names("talk", "id")
           : list == "exits" ? names("exit", "to")
                             : figure == entry.definition || names("do", "action");
}

constexpr std::array<std::string_view, 4> stageLists{"people", "things", "exits", "spots"};

Value figuresOf(Machine &machine, std::string_view list)
{
    const NodeRef written = machine.here().definition["stage"][list];
    Value figures = Value::list();
    for (const NodeRef figure : written) {
        const auto entry = std::ranges::find_if(machine.here().entries, [&](const MenuEntry &each) {
            return leadsTo(list, figure, each) && isPresent(machine, each);
        });
        if (entry == machine.here().entries.end())
            continue;
        Value shown = entryOf(machine, *entry);
        shown.set("index", written.indexOf(figure));
        shown.set("isHidden",
                  list == "spots" ? !figure["name"].isSet() : figure["trigger"].text() == "step");
        if (list == "things")
            shown.set("ask", figure["ask"].isSet()
                                 ? std::string(machine.model.translated(figure["ask"].text()))
                                 : machine.words(phrase::examine));
        if (list == "people") {
            shown.set("doll", Value(figure["doll"]));
            shown.set("icon", iconOf(figure["doll"], shown["picture"]));
        }
        figures.append(std::move(shown));
    }
    return figures;
}

/// A dungeon's field, or what its present look puts in its place.
class Dressing {
public:
    explicit Dressing(Machine &machine)
        : m_look(lookOf(machine)), m_own(machine.here().dungeon->definition)
    {
    }

    NodeRef operator[](std::string_view key) const
    {
        return m_look.has(key) ? m_look[key] : m_own[key];
    }

    Value surface(std::string_view name) const
    {
        const std::string key =
            isOneOf(name, {"wall", "door"}) ? std::string(name) : fmt::format("{}_texture", name);
        const bool isRecoloured = key != name && m_look.has(name) && !m_look.has(key);
        Value picture = isRecoloured ? Value() : pictureOf((*this)[key]);
        if (!picture.isCollection() && (*this)["theme"].isSet() && !isRecoloured)
            return Value::map(
                {{"file", fmt::format("dungeon/themes/{}/{}.jpg", (*this)["theme"].text(), name)}});
        if (picture.isCollection())
            return picture;
        return key == name || !(*this)[name].isSet()
                   ? Value::map({{"hint", name}})
                   : Value::map({{"plain", colourOf((*this)[name].text(), "#404040")}});
    }

    Value pictureOfTile(NodeRef tile) const
    {
        Value picture = pictureOf(tile["picture"]);
        if (const NodeRef swapped = (*this)["pictures"][picture["file"].text()]; swapped.isSet())
            picture.set("file", swapped.text());
        return picture;
    }

private:
    NodeRef m_look;
    NodeRef m_own;
};

Value cellOf(Square cell) { return Value::map({{"x", cell.x}, {"y", cell.y}}); }

char signOf(const Form &form)
{
    return form.tile->look == Tile::Look::Wall || form.glyph == ' ' ? '#'
           : form.tile->look == Tile::Look::Door                    ? 'D'
                                                                    : '.';
}

/// The cells around the party, as rows of `#`, `D` and `.`, and the pictures among them.
void addSurroundings(Machine &machine, const Dressing &dressing, int depth, Value &view)
{
    const Block window = Block{machine.state.crawl.at, 1, 1}.grown(depth + 2);
    std::string cells;
    Value things = Value::list();
    for (const Square cell : window) {
        const Form form = formAt(machine, cell);
        const NodeRef tile = form.tile->definition;
        cells += signOf(form);
        if (!tile["picture"].isSet())
            continue;
        Value thing = cellOf(cell);
        thing.set("picture", dressing.pictureOfTile(tile));
        thing.set("size", tile["size"].number(0.6));
        thing.set("isFlat", tile["flat"].isTrue());
        thing.set("pointsAway", tile["away"].isTrue());
        things.append(std::move(thing));
    }
    for (const Roamer &roamer : roamersInSight(machine)) {
        const NodeRef kind = machine.here().dungeon->roamers[roamer.kind].definition;
        Value thing = cellOf(roamer.at);
        thing.set("picture", pictureOf(kind[kind["picture"].isSet() ? "picture" : "icon"]));
        thing.set("size", kind["size"].number(0.8));
        thing.set("isRoamer", true);
        if (window.holds(roamer.at))
            things.append(std::move(thing));
    }
    view.set("reach", depth + 2);
    view.set("cells", std::move(cells));
    view.set("things", std::move(things));
}

/// The same for what has been seen, where a space has not. With `showsAll`, for the whole window,
/// and with a mark on each cell that has commands.
Value minimapOf(Machine &machine, bool showsAll)
{
    constexpr int reach = 7;
    const Crawl &crawl = machine.state.crawl;
    const Block window = Block{crawl.at, 1, 1}.grown(reach);
    const auto isShown = [&](Square cell) {
        return showsAll ? crawl.cells->bounds().holds(cell) : isSeen(machine.state, cell);
    };
    std::string cells;
    Value marks = Value::list();
    const auto mark = [&](Square cell, NodeRef owner, std::string_view colour,
                          std::string_view symbol) {
        Value added = cellOf(cell - crawl.at);
        added.set("colour", colourOf(owner["mark"].text(), colour));
        added.set("symbol", symbol);
        marks.append(std::move(added));
    };
    for (const Square cell : window) {
        if (!isShown(cell)) {
            cells += ' ';
            continue;
        }
        const Form form = formAt(machine, cell);
        const NodeRef tile = form.tile->definition;
        cells += signOf(form);
        if (showsAll && form.isLive)
            mark(cell, tile, "#fbbf24", textOf(form.glyph));
        else if (tile["mark"].isSet() || tile["symbol"].isSet())
            mark(cell, tile, "#ffffff", tile["symbol"].text());
    }
    for (const Roamer &roamer : roamersInSight(machine)) {
        if (window.holds(roamer.at) &&
            (isShown(roamer.at) || kingsDistance(roamer.at, crawl.at) <= 3))
            mark(roamer.at, machine.here().dungeon->roamers[roamer.kind].definition, "#e0524a", {});
    }
    return Value::map({{"reach", reach}, {"cells", std::move(cells)}, {"marks", std::move(marks)}});
}

} // namespace

Value peopleOf(Machine &machine)
{
    Value people = Value::list();
    for (const MenuEntry &entry : machine.here().entries) {
        if (entry.kind == "talk" && entry.definition["image"].isSet() && isPresent(machine, entry))
            people.append(entryOf(machine, entry));
    }
    return people;
}

bool isOnStage(NodeRef stage, const MenuEntry &entry)
{
    return std::ranges::any_of(stageLists, [&](std::string_view list) {
        return std::ranges::any_of(stage[list],
                                   [&](NodeRef figure) { return leadsTo(list, figure, entry); });
    });
}

Value stageOf(Machine &machine)
{
    const State &state = machine.state;
    const Id leader = state.party.empty() ? none : state.party.front();
    Value stage = Value::map({{"place", machine.here().id}, {"spot", state.spot}});
    if (leader != none) {
        stage.set("doll", Value(machine.model.actors[leader].definition["doll"]));
        stage.set("leader", portraitOf(machine.model, leader, faceOf(machine, leader, {})));
    }
    for (const std::string_view list : stageLists)
        stage.set(list, figuresOf(machine, list));
    return stage;
}

Value dungeonOf(Machine &machine)
{
    constexpr int deepest = 16;
    const Crawl &crawl = machine.state.crawl;
    const Dressing dressing(machine);
    const int depth = std::clamp(dressing["depth"].integer(5), 1, deepest);
    const NodeRef ahead = formAt(machine, crawl.at + stepToward(crawl.facing)).tile->definition;
    Value view = cellOf(crawl.at);
    view.set("key", crawl.key);
    view.set("isDrawn", machine.here().dungeon->drawn != nullptr);
    view.set("facing", crawl.facing);
    view.set("depth", depth);
    view.set("darkness", std::clamp(dressing["darkness"].number(0.5), 0.0, 1.0));
    for (const char *name : {"wall", "door", "floor", "ceiling"})
        view.set(name, dressing.surface(name));
    addSurroundings(machine, dressing, depth, view);
    view.set("minimap", dressing["no_map"].isTrue() ? Value() : minimapOf(machine, false));
    view.set("overlay", minimapOf(machine, true));
    view.set("hint", machine.model.translated(ahead["hint"].textOr(ahead["name"].text())));
    return view;
}

} // namespace lw::story::sim
