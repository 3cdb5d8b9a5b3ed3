// Whatever the player chooses from, as rows. One small function dresses the rows of each role.

#include "story/sim/campaign/Campaign.h"
#include "story/sim/novel/Phrases.h"
#include "story/sim/novel/Portraits.h"
#include "story/sim/party/Bag.h"
#include "story/sim/screens/Gallery.h"
#include "story/sim/screens/Settings.h"
#include "story/sim/show/Sections.h"

#include <cmath>

namespace lw::story::sim {
namespace {

struct Row {
    Machine &machine;
    const Model &model;
    About about;
    Value &value;

    void name(std::string_view kind, const Named &record) const
    {
        value.set("text", record.name);
        value.set("subject", subjectOf(kind, record));
        value.set("help", model.translated(record.definition["desc"].text()));
        value.set("colour", colourOf(record.definition["color"].text(), ""));
    }
    void note(const std::string &text) const { value.set("note", text); }
    void price(double amount) const { note(fmt::format("{} {}", amount, model.term("currency"))); }
    void add(Value fact) const { value.child("facts")->append(std::move(fact)); }
    void addBonuses(const Stats &stats) const
    {
        for (std::size_t stat = 0; stat < stats.size(); ++stat) {
            if (stats.at(stat) != 0)
                add(factOf(nameOfStat(model, stat), fmt::format("{:+}", stats.at(stat))));
        }
    }
    void describe(Id item) const
    {
        name("item", model.items[item]);
        add(factOf(machine.words(phrase::owned), asWords(countOf(machine, item))));
        addBonuses(model.items[item].stats);
    }
    Id owner() const { return machine.state.prompt.about.id; }
};

void item(const Row &row)
{
    row.describe(row.about.id);
    row.note(fmt::format("×{}", row.machine.state.bag[row.about.id]));
}

void skill(const Row &row)
{
    const Skill &used = row.model.skills[row.about.id];
    row.name("skill", used);
    row.note(used.mp > 0 ? fmt::format("{} {}", used.mp, row.model.term("mp")) : "");
}

void trade(const Row &row)
{
    const bool buys = row.about.role == "buy";
    const double price = row.model.items[row.about.id].price;
    row.describe(row.about.id);
    row.price(buys ? price : std::floor(price / 2));
    row.value.set("group", row.machine.words(buys ? phrase::buying : phrase::selling));
}

void slot(const Row &row)
{
    row.value.set("text", "—");
    if (row.about.id != none)
        row.describe(row.about.id);
    row.value.set("group", nameOfSlot(row.model, row.about.detail));
    row.value.set("isWorn", row.about.id != none);
}

void gear(const Row &row)
{
    const Stats after =
        onCopy(row.model, row.machine.state, {.isQuiet = true}, [&row](Machine &copy) {
            wear(copy, row.owner(), row.about.detail, row.about.id);
            return copy.member(row.owner()).stats;
        });
    if (row.about.id != none)
        row.name("item", row.model.items[row.about.id]);
    row.value.set("group", nameOfSlot(row.model, row.about.detail));
    for (std::size_t stat = 0; stat < after.size(); ++stat) {
        if (const double change = after.at(stat) - row.machine.member(row.owner()).stats.at(stat);
            change != 0)
            row.add(factOf(nameOfStat(row.model, stat), asWords(after.at(stat)), change));
    }
}

void node(const Row &row)
{
    const ActorClass &owner = *row.model.actors[row.owner()].actorClass;
    const TreeNode &shown = owner.tree[row.about.id];
    const int level = row.machine.member(row.owner()).tree[row.about.id];
    if (shown.skill != none)
        row.name("skill", row.model.skills[shown.skill]);
    row.value.set("text", shown.name);
    if (shown.definition["desc"].isSet())
        row.value.set("help", row.model.translated(shown.definition["desc"].text()));
    row.note(fmt::format("{}/{}", level, shown.highestLevel));
    row.addBonuses(shown.stats);
    Value needs = Value::list();
    for (const auto &[other, least] : shown.needs) {
        if (other == none)
            continue;
        needs.append(other);
        row.add(factOf(owner.tree[other].name, fmt::format("≥ {}", least)));
    }
    const bool isLaidOut = std::ranges::any_of(owner.tree, [](const TreeNode &each) {
        return each.definition.has("col") || each.definition.has("row");
    });
    row.value.set("needs", std::move(needs));
    row.value.set("share", static_cast<double>(level) / shown.highestLevel);
    row.value.set("column", isLaidOut ? shown.definition["col"].integer()
                                      : static_cast<int>(row.about.id % 3));
    row.value.set("row", isLaidOut ? shown.definition["row"].integer()
                                   : static_cast<int>(row.about.id / 3));
}

void tactics(const Row &row)
{
    const NodeRef preset = row.model.game["battle"]["tactic_presets"][row.value["id"].text()];
    row.value.set("help", row.model.translated(preset["description"].text()));
}

void fusion(const Row &row)
{
    const Fusion &recipe = row.model.fusions[row.about.id];
    row.describe(recipe.result);
    row.price(recipe.price);
    for (const Id part : std::set(recipe.parts.begin(), recipe.parts.end()))
        row.add(factOf(row.model.items[part].name,
                       fmt::format("{}/{}", row.machine.state.bag[part],
                                   std::ranges::count(recipe.parts, part))));
}

void saveSlot(const Row &row)
{
    const Value &saved = row.machine.manner.shelf->saves.at(row.about.id)["state"];
    const Id place = row.model.locations.find(saved["location"].text());
    row.value.set("text", row.machine.words(phrase::saveSlot, row.about.id + 1));
    row.note(!saved.isCollection() ? row.machine.words(phrase::emptySlot)
             : place == none       ? saved["location"].text()
                                   : asWords(row.model.locations[place]));
    for (const auto &[key, member] : saved["party"].members()) {
        if (const Id actor = row.model.actors.find(member.text()); actor != none)
            row.add(factOf(row.model.actors[actor].name,
                           fmt::format("{} {}", row.model.term("level"),
                                       saved["actors"][member.text()]["level"].text())));
    }
    if (saved.isCollection())
        row.add(factOf(row.model.term("currency"), saved["gold"].text()));
}

void member(const Row &row)
{
    row.value.set("member", memberOf(row.machine, row.about.id));
    row.value.set("subject", subjectOf("actor", row.model.actors[row.about.id]));
    row.value.set("fighter", positionOf(row.machine.state.party, row.about.id));
}

void general(const Row &row)
{
    const Value shown = generalOf(row.machine, row.about.id);
    for (const char *key : {"subject", "face", "facts"})
        row.value.set(key, shown[key]);
    const bool wouldJoin = row.about.role == "general" && !row.machine.state.prompt.closed.empty();
    row.value.set("text", wouldJoin ? row.machine.words(phrase::takeAlong, shown["name"].text())
                                    : shown["name"]);
    row.note(row.about.role == "general" ? shown["troops"].text()
                                         : asWords(row.model.realm.tactics[row.about.detail]));
    if (row.about.role == "tactic")
        row.value.set("group", row.machine.words(phrase::tactics));
}

void region(const Row &row)
{
    row.name("region", row.model.realm.regions[row.about.id]);
    row.note(asWords(Board(row.machine).troopsIn(row.about.id)));
}

void order(const Row &row)
{
    if (const int cost = row.model.realm.orders[row.about.id].cost;
        !row.model.realm.countsOrders && cost > 0)
        row.note(cost <= 3 ? joined(Names(static_cast<std::size_t>(cost), "●"), "")
                           : fmt::format("{} ●", cost));
}

void keepsake(const Row &row)
{
    const NodeRef gallery = row.model.game["gallery"];
    const NodeRef scene = gallery["scenes"].at(row.about.id);
    const NodeRef page = scene["pages"].at(row.about.detail);
    if (row.about.role == "cg") {
        row.value.set(
            "picture",
            Value::map({{"file", picturesOf(row.model, gallery["cgs"].at(row.about.id)).front()}}));
    } else if (row.about.role == "song") {
        const Named &song = row.model.songs[row.about.id];
        row.value.set("subject", subjectOf("song", song));
        row.value.set("picture", pictureOf(gallery["music_pictures"][song.id].at(0)));
        row.note(song.id == row.machine.state.music.song ? "♪" : "");
    } else {
        const Id place = row.model.locations.find(scene["location"].text());
        for (const NodeRef picture :
             {place == none ? NodeRef() : row.model.locations[place].definition["background"],
              scene["background"], scene["picture"], page["picture"]}) {
            if (picture.isSet())
                row.value.set("picture", pictureOf(picture));
        }
        row.value.set("subject", "event:" + scene["event"].string());
        row.note(scene["group"].string());
    }
}

const std::unordered_map<std::string_view, void (*)(const Row &)> dressers{
    {"item", item},
    {"skill", skill},
    {"buy", trade},
    {"sell", trade},
    {"slot", slot},
    {"wear", gear},
    {"node", node},
    {"tactics", tactics},
    {"fusion", fusion},
    {"save", saveSlot},
    {"member", member},
    {"row", member},
    {"general", general},
    {"tactic", general},
    {"sent", general},
    {"region", region},
    {"order", order},
    {"cg", keepsake},
    {"scene", keepsake},
    {"song", keepsake},
    {"profile",
     [](const Row &row) { row.value.set("profile", profileOf(row.machine, row.about.id)); }},
    {"locked", [](const Row &row) { row.value.set("text", "? ? ?"); }},
    {"fighter", [](const Row &row) { row.value.set("fighter", row.about.id); }},
    {"step", [](const Row &row) { row.value.set("isPlaced", true); }},
    {"point", [](const Row &row) { row.value.set("isPlaced", true); }},
    {"entry",
     [](const Row &row) {
         const Location &here = row.machine.here();
         row.value.set("isPlaced", isOnStage(here.definition["stage"], here.entries[row.about.id]));
     }},
};

/// `position` is -1 for what is listed and not offered.
Value rowOf(Machine &machine, const Offer &offer, int position)
{
    const bool isRead =
        machine.manner.shelf && machine.manner.shelf->readKeys.contains(offer.readKey);
    Value value = Value::map(
        {{"text",
          std::string_view(offer.label).substr(0, offer.label.size() - (offer.isMarked ? 2 : 0))},
         {"label", offer.label},
         {"offer", position},
         {"id", offer.id},
         {"role", offer.about.role},
         {"key", offer.shortcut},
         {"isMarked", offer.isMarked},
         {"isRead", isRead && offer.readKey != 0},
         {"facts", Value::list()}});
    if (const auto dresser = dressers.find(offer.about.role); dresser != dressers.end())
        dresser->second({machine, machine.model, offer.about, value});
    return value;
}

std::string_view kindOf(const Prompt &prompt)
{
    if (prompt.kind == Prompt::Kind::Menu)
        return "place";
    if (prompt.kind == Prompt::Kind::Choice || prompt.about.role.empty())
        return prompt.kind == Prompt::Kind::Screen ? "list" : "choice";
    return prompt.about.role;
}

} // namespace

Value listOf(Machine &machine)
{
    const Prompt &prompt = machine.state.prompt;
    if (prompt.offers.empty())
        return {};
    const std::string_view kind = kindOf(prompt);
    Value rows = Value::list();
    Value sent = Value::list();
    auto closed = prompt.closed.begin();
    for (std::size_t position = 0; position <= prompt.offers.size(); ++position) {
        for (; closed != prompt.closed.end() && closed->first == position; ++closed)
            (closed->second.role == "sent" ? sent : rows)
                .append(rowOf(machine, {.label = {}, .about = closed->second}, -1));
        if (position < prompt.offers.size())
            rows.append(rowOf(machine, prompt.offers[position], static_cast<int>(position)));
    }
    // The terminal's words for what is closed are rows here.
    const bool hasOwnText = !isOneOf(kind, {"item", "skill", "equip", "tree", "status", "profile"});
    Value menu = Value::map({{"kind", kind},
                             {"key", fmt::format("{} {} {} {}", kind, prompt.speaker,
                                                 prompt.source.offset, prompt.about.id)},
                             {"title", prompt.speaker},
                             {"text", hasOwnText ? prompt.text : ""},
                             {"keeper", portraitOf(machine.model, none, prompt.face)},
                             {"rows", std::move(rows)},
                             {"sent", std::move(sent)},
                             {"back", offerAbout(prompt, {"back"})}});
    if (isOneOf(kind, {"skill", "equip", "tree", "status", "tactics"}))
        menu.set("member", memberOf(machine, prompt.about.id));
    if (kind == "menu" && !machine.state.party.empty())
        menu.set("leader", memberOf(machine, machine.state.party.front()));
    if (kind == "tree")
        menu.set(
            "text",
            trimmed(fmt::format(
                "{}  {}",
                machine.words(phrase::skillPoints, machine.member(prompt.about.id).skillPoints),
                machine.model.actors[prompt.about.id].actorClass->definition["sp_pitch"].text())));
    if (kind == "profile")
        menu.set("profile", profileOf(machine, prompt.about.id));
    if (kind == "shop")
        menu.set("subject", subjectOf("shop", machine.model.shops[prompt.about.id]));
    return menu;
}

Value asidesOf(Machine &machine)
{
    Value asides = Value::map();
    const auto add = [&](std::string_view name, const Phrase &title, Value rows) {
        rows.append(Value::map({{"text", machine.words(phrase::back)}, {"verb", "close"}}));
        asides.set(name, Value::map({{"kind", name},
                                     {"key", name},
                                     {"title", machine.words(title)},
                                     {"rows", std::move(rows)}}));
    };
    for (const std::string_view verb : {"save", "load"}) {
        Value rows = Value::list();
        for (Id slot = 0; slot < machine.manner.shelf->saves.size(); ++slot) {
            Value row = rowOf(machine, {.label = {}, .about = {"save", slot}}, -1);
            if (verb == "save" || machine.manner.shelf->saves.at(slot).isCollection())
                row.set("verb", verb);
            row.set("value", slot + 1);
            rows.append(std::move(row));
        }
        add(verb, verb == "save" ? phrase::save : phrase::load, std::move(rows));
    }
    Value rows = Value::list();
    for (const Offer &offer : settingsScreen(machine).offers)
        rows.append(Value::map({{"text", offer.label}, {"verb", "setting"}, {"value", offer.id}}));
    add("config", phrase::config, std::move(rows));
    return asides;
}

} // namespace lw::story::sim
