#include "story/sim/engine/Compiler.h"
#include "story/sim/party/Party.h"

namespace lw::story::sim {
namespace {

void compileClass(Compiler &compiler, ActorClass &compiled, NodeRef definition)
{
    const Model &model = compiler.model;
    for (std::size_t i = 0; i < statNames.size(); ++i)
        compiled.stats.at(i) = compiler.formula(definition["stats"][statNames.at(i)], {"level"});
    compiled.experience = compiler.formula(definition["exp_for"], {"level"});
    compiled.highestLevel = Compiler::positive(definition["max_level"], compiled.highestLevel);
    compiled.pointsPerLevel =
        static_cast<int>(std::clamp(compiler.setting(definition["sp"], 1), 0.0, 1e4));
    compiled.rules = compileRules(compiler, definition["ai"]);
    for (const NodeRef skill : definition["skills"])
        compiled.skills.emplace_back(skill["level"].integer(1),
                                     model.skills.find(skill["skill"].text()));
    for (const NodeRef written : definition["tree"]) {
        TreeNode &node = compiled.tree.emplace_back();
        node.definition = written;
        node.id = nodeId(written);
        node.skill = model.skills.find(written["skill"].text());
        node.name =
            written["name"].textOr(node.skill == none ? node.id : model.skills[node.skill].name);
        node.stats = Compiler::stats(written["stats"]);
        node.highestLevel = Compiler::positive(written["max"], node.highestLevel);
    }
    for (TreeNode &node : compiled.tree) {
        for (const NodeRef need : node.definition["requires"])
            node.needs.emplace_back(positionOf(compiled.tree, need["node"].text(), &TreeNode::id),
                                    Compiler::positive(need["level"], 1));
    }
}

void compileActor(Compiler &compiler, Actor &actor, NodeRef definition)
{
    static const ActorClass noClass{};
    const Id id = compiler.model.classes.find(definition["class"].text());
    actor.actorClass = id == none ? &noClass : &compiler.model.classes[id];
    const bool hasOwnRules = definition["ai"].isSet();
    actor.rules = hasOwnRules ? compileRules(compiler, definition["ai"]) : actor.actorClass->rules;
    actor.rulesId = (hasOwnRules ? definition : actor.actorClass->definition)["ai"].text();
}

void compileItem(Compiler &compiler, Item &item, NodeRef definition)
{
    const Model &model = compiler.model;
    item.stats = Compiler::stats(definition["stats"]);
    item.slot = definition["slot"].text();
    item.price = std::max(definition["price"].integer(), 0);
    if (definition.has("use"))
        item.usage = compileUsage(compiler, definition["use"], true);
    item.isConsumed = !definition["consume"].isFalse();
    item.event = model.events.find(definition["event"].text());
    item.eventWhen = compiler.formula(definition["event_when"]);
    item.element = model.elements.find(definition["element"].text());
    for (const NodeRef inflicted : definition["states"]) {
        if (const Id state = model.states.find(inflicted["state"].text()); state != none)
            item.inflictions.push_back({.kind = Effect::Kind::AddState,
                                        .subject = state,
                                        .chance = compiler.formula(inflicted["chance"])});
    }
    item.stateResistance = Compiler::factors(definition["state_resist"], model.states);
}

void compileStoneSet(Compiler &compiler, StoneSet &set, NodeRef definition)
{
    const Model &model = compiler.model;
    set.stones = model.items.findAll(definition["stones"]);
    set.skill = model.skills.find(definition["skill"].text());
    set.stats = Compiler::stats(definition["stats"]);
    set.family = definition["family"].textOr(definition["name"].textOr(set.id));
    set.meantFor = model.actors.findAll(definition["for"]);
    set.isExclusive = definition["only"].isTrue();
}

void compileProfile(Compiler &compiler, Profile &profile, NodeRef definition)
{
    const Model &model = compiler.model;
    const Id actor = model.actors.find(definition["actor"].textOr(profile.id));
    const Id enemy = model.enemies.find(definition["enemy"].text());
    if (!definition["name"].isSet() && (actor != none || enemy != none))
        profile.name = enemy != none ? model.enemies[enemy].name : model.actors[actor].name;
    profile.when = compiler.formula(definition["when"]);
    profile.lines.emplace_back("", compiler.text(definition["title"]));
    for (const NodeRef field : definition["fields"])
        profile.lines.emplace_back(model.translated(field["label"].text()),
                                   compiler.text(field["value"]));
    profile.lines.emplace_back("", compiler.text(definition["text"]));
    for (const NodeRef relation : definition["relations"]) {
        const Id other = model.actors.find(relation["who"].text());
        profile.lines.emplace_back(other == none ? relation["who"].text()
                                                 : model.actors[other].name,
                                   compiler.text(relation["text"], relation["kind"].text()));
    }
}

} // namespace

void compileParty(Compiler &compiler)
{
    Model &model = compiler.model;
    model.slots = slotsOf(model.game);
    model.mostMembers =
        static_cast<std::size_t>(Compiler::positive(model.game["max_party"], defaultPartySize));
    model.joinExperience = compiler.formula(model.game["join_exp"]);
    compiler.define(model.classes, compileClass);
    compiler.define(model.actors, compileActor);
    compiler.define(model.items, compileItem);
    compiler.define(model.stoneSets, compileStoneSet);
    compiler.define(model.profiles, compileProfile);
    for (const NodeRef fusion : compiler.lookup.records("fusion")) {
        const Fusion compiled{model.items.findAll(fusion["from"]),
                              model.items.find(fusion["to"].text()),
                              std::max(fusion["price"].number(), 0.0)};
        if (compiled.result != none && compiled.parts.size() == fusion["from"].size())
            model.fusions.push_back(compiled);
    }
}

} // namespace lw::story::sim
