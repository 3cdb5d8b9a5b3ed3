// Reads a save: its refusals, and its repairs against the content as it is now.

#include "document/Writers.h"
#include "project/PlaytestFile.h"
#include "project/SchemaFiles.h"
#include "story/sim/battle/Tactics.h"
#include "story/sim/campaign/Campaign.h"
#include "story/sim/dungeon/Floor.h"
#include "story/sim/engine/Values.h"
#include "story/sim/party/Bag.h"
#include "story/sim/saves/Saves.h"

#include <QByteArray>
#include <QtEndian>
#include <cmath>

namespace lw::story::sim {
namespace {

std::optional<std::string> bytesOf(NodeRef base64)
{
    const auto bytes = QByteArray::fromBase64Encoding(QByteArray::fromStdString(base64.string()),
                                                      QByteArray::AbortOnBase64DecodingErrors);
    return bytes ? std::optional((*bytes).toStdString()) : std::nullopt;
}

double amountOf(NodeRef number) { return plus(0, std::trunc(Machine::bounded(number.number()))); }

std::string_view idOf(NodeRef actor)
{
    return actor.key().empty() ? actor["id"].text() : actor.key();
}

Result<> checkWhose(const Model &model, NodeRef save)
{
    static const auto schemas = loadBuiltInSchemas({"story/save.schema.json"});
    if (save["game_id"].isSet() && save["game_id"].text() != model.game["id"].text())
        return failure("It is from the game {}, and this is {}.", inQuotes(save["game_id"].text()),
                       inQuotes(model.game["id"].text()));
    if (save["format_version"].number() > saveFormat)
        return failure("Its format is {}, and the newest that can be read is {}.",
                       save["format_version"].text(), saveFormat);
    if (save["data_version"].number() > model.game["data_version"].number())
        return failure("It is from data version {} of the game, and this is {}.",
                       save["data_version"].text(), model.game["data_version"].integer());
    if (const auto mistake = firstMistakeIn(save, schemas->root()))
        return std::unexpected(mistake->message);
    const NodeRef actors = save["state"]["actors"];
    const Names party = save["state"]["party"].texts();
    for (const std::string &member : party) {
        if (std::ranges::count(party, member) > 1)
            return failure("{} is in the party twice.", inQuotes(member));
        if (positionOf(actors, member, idOf) == none)
            return failure("{} is in the party, and has no record among the actors.",
                           inQuotes(member));
    }
    return {};
}

class Loader {
public:
    Loader(Machine &machine, NodeRef saved)
        : m_machine(machine), m_model(machine.model), m_state(machine.state), m_saved(saved)
    {
    }

    void run()
    {
        m_state.location = 0;
        readProgress();
        for (const NodeRef actor : m_saved["actors"]) {
            if (const Id id = known(m_model.actors, "actors", idOf(actor)); id != none)
                readMember(id, actor);
        }
        m_state.party = m_model.actors.findAll(m_saved["party"]);
        for (const NodeRef count : m_saved["items"]) {
            if (const Id item = known(m_model.items, "items", count.key()); item != none)
                m_state.bag[item] = amountOf(count);
        }
        readMaps();
        readPlace();
        if (!m_saved["vars"]["campaign_actions"])
            grantActions(m_machine);
        std::ranges::sort(m_state.repairs);
    }

private:
    void repair(std::string path, std::string_view id, std::string reason)
    {
        m_state.repairs.push_back({std::move(path), std::string(id), std::move(reason)});
    }

    template<typename T>
    Id known(const Table<T> &table, const std::string &path, std::string_view id)
    {
        const Id found = table.find(id);
        if (found == none)
            repair(path, id, "is no longer defined");
        return found;
    }

    void readProgress()
    {
        m_state.gold = amountOf(m_saved["gold"]);
        m_state.steps = expr::truncated(amountOf(m_saved["steps"]));
        m_state.tick = static_cast<std::uint64_t>(amountOf(m_saved["frames"]));
        for (const NodeRef flag : m_saved["flags"])
            m_machine.write(fmt::format("flag.{}", flag.key()), flag.isTrue());
        for (const NodeRef variable : m_saved["vars"])
            m_machine.write(fmt::format("var.{}", variable.key()), toDatum(Value(variable)));
        for (const NodeRef mark : m_saved["done"]) {
            const std::string_view name = m_saved["done"].isList() ? mark.text() : mark.key();
            if (const Id id = m_model.marks.find(name); id != none)
                m_state.spent[id] = !mark.isFalse();
            else if (!mark.isFalse())
                m_state.done.emplace(name);
        }
        for (const NodeRef answer : m_saved["chose"])
            m_state.answers.emplace(answer.key(), answer.text());
        for (const NodeRef runs : m_saved["ran"]) {
            const State::Runs read{expr::truncated(amountOf(runs.at(0))),
                                   expr::truncated(amountOf(runs.at(1)))};
            m_state.runCount = std::max(m_state.runCount, read.order);
            if (const Id event = m_model.events.find(runs.key()); event != none)
                m_state.runs[event] = read;
        }
    }

    void readGearAndTree(Id actor, NodeRef saved, const std::string &path)
    {
        Member &member = m_machine.member(actor);
        std::ranges::fill(member.gear, none);
        for (const NodeRef worn : saved["equip"]) {
            const Id slot = positionOf(m_model.slots, worn.key());
            const Id item = m_model.items.find(worn.text());
            if (slot != none && item != none && suits(m_model, actor, item, slot)) {
                member.gear[slot] = item;
            } else if (worn.isSet()) {
                repair(fmt::format("{}/equip/{}", path, worn.key()), worn.text(),
                       "can no longer be worn there");
            }
        }
        const std::vector<TreeNode> &tree = m_model.actors[actor].actorClass->tree;
        std::ranges::fill(member.tree, 0);
        for (const NodeRef level : saved["tree"]) {
            const Id node = positionOf(tree, level.key(), &TreeNode::id);
            const int kept = node == none ? 0
                                          : member.tree[node] = std::clamp(level.integer(), 0,
                                                                           tree[node].highestLevel);
            member.skillPoints += std::max(level.integer(), 0) - kept;
            if (kept != level.integer())
                repair(path + "/tree", level.key(), "no longer fits, and its points are refunded");
        }
    }

    void readMember(Id actor, NodeRef saved)
    {
        const std::string path = fmt::format("actors/{}", idOf(saved));
        introduce(m_machine, actor);
        Member &member = m_machine.member(actor);
        member.level = std::min(saved["level"].integer(), 100'000);
        member.experience = amountOf(saved["exp"]);
        member.hp = amountOf(saved["hp"]);
        member.mp = amountOf(saved["mp"]);
        member.skillPoints = saved["sp"].integer();
        member.isInBackRow = saved["back"].isTrue();
        readGearAndTree(actor, saved, path);
        for (const NodeRef skill : saved["learnt"]) {
            if (const Id id = known(m_model.skills, path + "/learnt", skill.text()); id != none)
                member.learnt.push_back(id);
        }
        for (const NodeRef turns : saved["states"]) {
            if (const Id id = known(m_model.states, path + "/states", turns.key()); id != none)
                afflict(member.states, {id, std::max(turns.integer(), 0)});
        }
        if (const NodeRef written = saved["tactics"]; written["mode"].isSet()) {
            if (auto tactics = tacticsFrom(m_model, actor, Value(written));
                tactics && written["version"].integer() <= 1)
                member.tactics = std::move(*tactics);
            else
                repair(path + "/tactics", idOf(saved), "no longer fit, and are reset");
        }
        refresh(m_machine, actor);
    }

    const Location *locationOf(std::string_view key) const
    {
        const std::string_view floor = key.substr(0, key.rfind('@'));
        const Id id = std::min(m_model.locations.find(floor),
                               m_model.locations.find(floor.substr(0, floor.rfind('/'))));
        return id == none ? nullptr : &m_model.locations[id];
    }

    void readMaps()
    {
        for (const NodeRef seen : m_saved["mapped"]) {
            const Location *location = locationOf(seen.key());
            const auto bytes = bytesOf(seen);
            const TextGrid *drawn =
                location && location->dungeon ? location->dungeon->drawn.get() : nullptr;
            if (location && bytes &&
                (drawn ? std::cmp_equal(bytes->size(), drawn->width() * drawn->height())
                       : location->dungeon || bytes->size() == location->points.size()))
                m_state.mapped.emplace(seen.key(), *bytes);
            else
                repair("mapped", seen.key(), "no longer fits");
        }
        for (const NodeRef put : m_saved["put"]) {
            const Location *location = locationOf(put.key());
            if (location && location->dungeon &&
                location->dungeon->tiles.contains(glyphOf(put.text())))
                m_state.put.emplace(put.key(), glyphOf(put.text()));
            else
                repair("put", put.key(), "no longer fits");
        }
    }

    void readPlace()
    {
        const Id saved = known(m_model.locations, "location", m_saved["location"].text());
        const Id start = m_model.locations.find(m_model.game["start"]["location"].text());
        m_state.location = saved != none ? saved : start != none ? start : 0;
        const Location &here = m_machine.here();
        const bool hasSpot = contains(here.spots, m_saved["spot"].text());
        if (!hasSpot && m_saved["spot"].isSet())
            repair("spot", m_saved["spot"].text(), "is no longer there");
        standOn(m_machine, hasSpot ? m_saved["spot"].text() : here.startSpot);
        if (!here.dungeon)
            return;
        Crawl &crawl = m_state.crawl;
        layFloor(m_machine);
        const Peek peek(m_machine);
        const NodeRef position = m_saved["pos"];
        crawl.at = {position["X"].integer(-1), position["Y"].integer(-1)};
        crawl.facing = position["facing"].integer() & 3;
        if (saved == none || locationOf(position["in"].textOr(here.id)) != &here ||
            formAt(m_machine, crawl.at).tile->look == Tile::Look::Wall) {
            repair("pos", here.id, "no longer fits");
            standAtEntrance(m_machine, {}, {});
        }
        for (const NodeRef each : m_saved["roamers"]) {
            const Roamer roamer{static_cast<Id>(each["kind"].integer()),
                                m_model.troops.find(each["troop"].text()),
                                {each["x"].integer(), each["y"].integer()},
                                std::max(each["calm"].integer(), 0),
                                std::clamp(each["walk"].integer(), 0, 1'000'000)};
            if (roamer.kind < here.dungeon->roamers.size() &&
                (roamer.troop != none || !each["troop"].isSet()) &&
                !formAt(m_machine, roamer.at).isSolid)
                crawl.roamers.push_back(roamer);
            else
                repair("roamers/" + m_saved["roamers"].stepTo(each), each["troop"].text(),
                       "no longer fits");
        }
    }

    Machine &m_machine;
    const Model &m_model;
    State &m_state;
    NodeRef m_saved;
};

Result<State> stateOf(const Machine &machine, NodeRef save)
{
    if (const Result<> checked = checkWhose(machine.model, save); !checked)
        return std::unexpected(checked.error());
    State state = blankState(machine.model, machine.state.random);
    if (save["rand"].isSet()) {
        const std::string bytes = bytesOf(save["rand"]).value_or("");
        if (bytes.size() != 20 || !bytes.starts_with("pcg:"))
            return failure(R"(Its "rand" is damaged.)");
        state.random = {qFromBigEndian<quint64>(&bytes[4]), qFromBigEndian<quint64>(&bytes[12])};
    }
    Events ignored;
    Machine loading(machine.model, state, ignored, {.isQuiet = true});
    Loader(loading, save["state"]).run();
    if (state.party.empty())
        return failure("Nobody in its party is in the game as it is now.");
    return state;
}

} // namespace

bool looksLikeSave(const Value &given)
{
    return std::ranges::any_of(given.members(), [](const Value::Member &member) {
        return isOneOf(member.key, {"format_version", "game_id", "state"});
    });
}

Result<> loadSave(Machine &machine, const Value &save)
{
    const auto tree = Tree::parse(toJson(save), Format::Json);
    Result<State> state =
        tree ? stateOf(machine, (*tree)->root()) : std::unexpected(tree.error().message);
    if (!state)
        return failure("The save cannot be loaded. {}", state.error());
    state->scene.barriers = machine.state.scene.barriers + 1;
    machine.state = std::move(*state);
    return {};
}

} // namespace lw::story::sim
