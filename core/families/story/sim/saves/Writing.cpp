#include "story/sim/battle/Tactics.h"
#include "story/sim/engine/Values.h"
#include "story/sim/novel/Phrases.h"
#include "story/sim/saves/Saves.h"

#include <QByteArray>
#include <QtEndian>

namespace lw::story::sim {
namespace {

std::string base64(const std::string &bytes)
{
    return QByteArray::fromStdString(bytes).toBase64().toStdString();
}

void add(Value &map, std::string_view key, Value value)
{
    map.members().push_back({std::string(key), std::move(value)});
}

template<typename T>
Value idsOf(const Table<T> &table, const std::vector<Id> &ids)
{
    Value list = Value::list();
    for (const Id id : ids)
        list.append(table.idOf(id));
    return list;
}

Value valueOf(const Model &model, const Actor &actor, const Member &member)
{
    Value gear = Value::map();
    Value states = Value::map();
    Value tree = Value::map();
    for (std::size_t slot = 0; slot < member.gear.size(); ++slot) {
        if (member.gear[slot] != none)
            add(gear, model.slots[slot], model.items[member.gear[slot]].id);
    }
    for (const Affliction &held : member.states)
        add(states, model.states[held.state].id, held.turns);
    for (Id node = 0; node < member.tree.size(); ++node) {
        if (member.tree[node] > 0)
            add(tree, actor.actorClass->tree[node].id, member.tree[node]);
    }
    return Value::map({{"id", actor.id},
                       {"level", member.level},
                       {"exp", member.experience},
                       {"hp", member.hp},
                       {"mp", member.mp},
                       {"equip", gear},
                       {"learnt", idsOf(model.skills, member.learnt)},
                       {"states", states},
                       {"sp", member.skillPoints},
                       {"tree", tree},
                       {"back", member.isInBackRow},
                       {"tactics", sim::valueOf(model, member.tactics)}});
}

void addVariables(const Model &model, const State &state, Value &saved)
{
    ByName<Datum> all = state.otherVariables;
    for (Id id = 0; id < model.variables.size(); ++id) {
        // One that starts otherwise than an unset one is kept even so, in case the content changes.
        const Variable &variable = model.variables[id];
        if (state.variables[id] != variable.initial || variable.initial.isTruthy())
            all[variable.name] = state.variables[id];
    }
    for (const auto &[name, value] : all)
        add(*saved.child(name.starts_with("flag.") ? "flags" : "vars"),
            name.substr(name.find('.') + 1), toValue(value));
}

void addProgress(const Model &model, const State &state, Value &saved)
{
    auto done = state.done;
    for (Id mark = 0; mark < model.marks.size(); ++mark) {
        if (state.spent[mark])
            done.insert(model.marks[mark]);
    }
    for (const std::string &mark : done)
        add(*saved.child("done"), mark, true);
    for (const auto &[choice, answer] : state.answers)
        add(*saved.child("chose"), choice, answer);
    for (Id event = 0; event < model.events.size(); ++event) {
        if (const State::Runs &runs = state.runs[event]; runs.count > 0)
            add(*saved.child("ran"), model.events[event].id, Value::list({runs.count, runs.order}));
    }
    for (const auto &[cell, glyph] : state.put)
        add(*saved.child("put"), cell, textOf(glyph));
    for (const auto &[floor, seen] : state.mapped)
        add(*saved.child("mapped"), floor, base64(seen));
}

Value valueOf(const Model &model, const State &state)
{
    const Crawl &crawl = state.crawl;
    const std::string_view location = model.locations[state.location].id;
    Value saved = Value::map({{"party", idsOf(model.actors, state.party)},
                              {"gold", state.gold},
                              {"location", location},
                              {"spot", state.spot},
                              {"steps", state.steps},
                              {"frames", state.tick},
                              {"pos", Value::map({{"in", crawl.cells ? location : ""},
                                                  {"X", crawl.at.x},
                                                  {"Y", crawl.at.y},
                                                  {"facing", crawl.facing}})},
                              {"roamers", Value::list()}});
    for (const char *key :
         {"actors", "items", "flags", "vars", "done", "chose", "ran", "put", "mapped"})
        add(saved, key, Value::map());
    for (Id actor = 0; actor < model.actors.size(); ++actor) {
        if (state.members[actor])
            add(*saved.child("actors"), model.actors[actor].id,
                valueOf(model, model.actors[actor], *state.members[actor]));
    }
    for (Id item = 0; item < model.items.size(); ++item) {
        if (state.bag[item] > 0)
            add(*saved.child("items"), model.items[item].id, state.bag[item]);
    }
    for (const Roamer &roamer : crawl.roamers)
        saved.child("roamers")->append(Value::map({{"kind", roamer.kind},
                                                   {"troop", model.troops.idOf(roamer.troop)},
                                                   {"x", roamer.at.x},
                                                   {"y", roamer.at.y},
                                                   {"calm", roamer.calm},
                                                   {"walk", roamer.walk}}));
    addVariables(model, state, saved);
    addProgress(model, state, saved);
    return saved;
}

bool isInScene(const State &state)
{
    return state.scene.start &&
           (state.prompt.kind == Prompt::Kind::Line || state.prompt.kind == Prompt::Kind::Choice);
}

} // namespace

bool canSave(const Model &model, const State &state)
{
    if (state.isAtTitle)
        return false;
    const bool isSafe = model.locations[state.location].definition["safe"].isTrue();
    return isInScene(state) ? isSafe || model.game["ui"]["message"].text() == "novel"
                            : isSafe && state.prompt.kind == Prompt::Kind::Menu;
}

Value saveOf(const Model &model, const State &state)
{
    const Scene &scene = state.scene;
    const State &kept = isInScene(state) ? *scene.start : state;
    std::string generator = "pcg:" + std::string(16, '\0');
    qToBigEndian<quint64>(kept.random.high(), &generator[4]);
    qToBigEndian<quint64>(kept.random.low(), &generator[12]);
    Value save = Value::map({{"format_version", saveFormat},
                             {"game_id", model.game["id"].text()},
                             {"data_version", model.game["data_version"].integer()},
                             {"rand", base64(generator)}});
    if (isInScene(state)) {
        Value cursor = scene.event == none ? Value::map({{"arrival", true}})
                                           : Value::map({{"event", model.events[scene.event].id}});
        add(cursor, "line", scene.line);
        add(cursor, "answers", Value::list({scene.answers.begin(), scene.answers.end()}));
        add(save, "cursor", std::move(cursor));
    }
    add(save, "state", valueOf(model, kept));
    return save;
}

void keepSave(Machine &machine, std::size_t slot)
{
    const Value &save = machine.manner.shelf->saves.at(slot) = saveOf(machine.model, machine.state);
    machine.state.staging.notice = machine.words(phrase::saved);
    machine.emit("saved", Value::map({{"slot", slot + 1}, {"data", save}}));
}

} // namespace lw::story::sim
