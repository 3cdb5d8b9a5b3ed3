#include "story/sim/engine/Compiler.h"
#include "story/sim/novel/Phrases.h"

namespace lw::story::sim {
namespace {

void compileRegion(Compiler &compiler, Region &region, NodeRef definition)
{
    const Realm &realm = compiler.model.realm;
    const auto variable = [&](std::string_view name, Datum initial) {
        return compiler.variable(fmt::format("var.region_{}_{}", region.id, name),
                                 std::move(initial));
    };
    region.neighbours = realm.regions.findAll(definition["next"]);
    region.defenders = compiler.model.troops.find(definition["defend"].text());
    region.owner = variable("owner", definition["owner"].text());
    region.troops = variable("troops", std::max(definition["troops"].integer(), 0));
    region.fought = variable("fought", 0);
    for (const std::string &name : realm.valueNames)
        region.values.push_back(variable(name, definition["values"][name].number()));
}

void compileFaction(Compiler &compiler, Faction &faction, NodeRef definition)
{
    const Model &model = compiler.model;
    faction.capital = model.realm.regions.find(definition["capital"].text());
    faction.generals = model.enemies.findAll(definition["generals"]);
    std::ranges::stable_sort(faction.generals, std::greater(), [&model](Id enemy) {
        return model.enemies[enemy].definition["stats"]["atk"].number();
    });
    for (const NodeRef rule : definition["ai"])
        faction.rules.push_back({rule, compiler.formula(rule["when"]),
                                 compiler.formula(rule["draft"], {"t"}),
                                 compiler.formula(rule["where"], {"s", "t"}),
                                 compiler.formula(rule["by"], {"s", "t"})});
}

void addBuiltInTactics(Compiler &compiler, Realm &realm)
{
    using enum ClashTactic::Pick;
    for (const auto &[id, label, pick, by, deal, take] :
         {std::tuple("front", phrase::frontTactic, Random, "", 1.0, 1.0),
          std::tuple("weakest", phrase::weakestTactic, Least, "t.troops", 0.75, 1.0),
          std::tuple("strongest", phrase::strongestTactic, Most, "t.troops", 1.2, 1.0),
          std::tuple("leader", phrase::leaderTactic, Least, "t.hp", 0.8, 1.0),
          std::tuple("guard", phrase::guardTactic, Random, "", 0.6, 0.6)}) {
        const std::string_view name =
            compiler.model.language == "ja" ? label.japanese : label.english;
        const Id added = realm.tactics.add(id);
        realm.tactics[added] = {{{}, id, name, {}},
                                pick,
                                std::string_view(id) == "leader",
                                {},
                                compiler.formula({}, {"a", "t"}, by),
                                deal,
                                take};
    }
}

void compileClash(Compiler &compiler, Realm &realm, NodeRef clash)
{
    const LocalNames ofMarch{"a", "b", "power", "defense"};
    const LocalNames ofStrike{"a", "b", "round"};
    realm.power = compiler.formula(clash["power"], ofMarch, "a.troops * (0.8 + rand() * 0.4)");
    realm.defense = compiler.formula(clash["defense"], ofMarch, "b.troops * 1.25");
    realm.won = compiler.formula(clash["won"], ofMarch, "a.troops * (1 - 0.5 * defense / power)");
    realm.lost = compiler.formula(clash["lost"], ofMarch, "a.troops * 0.5");
    realm.held = compiler.formula(clash["held"], ofMarch, "b.troops - power * 0.4");
    realm.hit = compiler.formula(clash["hit"], ofStrike, "a.troops * 0.15 * (0.8 + rand() * 0.4)");
    realm.garrison = std::clamp(clash["garrison"].number(realm.garrison), 0.0, 1.0);
    realm.capture = clash["capture"].number(realm.capture);
    realm.rounds = Compiler::positive(clash["rounds"], realm.rounds, 100);
    realm.units = static_cast<std::size_t>(Compiler::positive(clash["units"], 4, 4));

    std::vector<NodeRef> tactics(clash["tactics"].begin(), clash["tactics"].end());
    std::ranges::sort(tactics, {}, &NodeRef::key);
    for (const NodeRef written : tactics) {
        ClashTactic &tactic = realm.tactics[realm.tactics.add(written.key())];
        tactic = {{},
                  wordAs<ClashTactic::Pick>(written["pick"].text(), {"random", "least", "most"}),
                  written["all"].isTrue(),
                  compiler.formula(written["where"], {"a", "t", "round"}),
                  compiler.formula(written["by"], {"a", "t", "round"}),
                  written["deal"].number(1),
                  written["take"].number(1)};
        compiler.name(tactic, written, "label");
    }
    if (tactics.empty())
        addBuiltInTactics(compiler, realm);
    for (const NodeRef written : clash["skills"]) {
        ClashSkill &skill = realm.skills[realm.skills.add(written.key())];
        skill = {{},
                 Compiler::positive(written["charge"], 2),
                 compiler.formula(written["power"], ofStrike),
                 compiler.formula(written["heal"], ofStrike),
                 written["all"].isTrue(),
                 compiler.model.enemies.findAll(written["foes"])};
        compiler.name(skill, written, "label");
    }
}

void compileOrder(Compiler &compiler, Order &order, NodeRef written)
{
    compiler.name(order, written, "label");
    order.when = compiler.formula(written["when"]);
    order.where = compiler.formula(written["where"], {"t"});
    order.cost = std::max(written["cost"].integer(1), 0);
    order.perTurn = Compiler::positive(written["per_turn"], 1);
    order.mostGenerals = static_cast<std::size_t>(Compiler::positive(written["generals"], 1));
    order.lastsUntilTaken = written["until_taken"].isTrue();
    order.marches = written["march"].isTrue();
    order.general = written["general"].textOr(order.marches ? "ready" : "");
    order.target = written["target"].textOr(order.marches ? "border" : "");
    order.fight = wordAs<Order::Fight>(written["fight"].text(), {"", "battle", "clash_view"});
    order.branches = {compiler.script(written["on_win"]), compiler.script(written["on_lose"]),
                      compiler.script(written["on_draw"])};
    order.script = compiler.script(written["do"]);
    order.used = compiler.variable(fmt::format("var.order_{}_used", order.id));
}

} // namespace

void compileCampaign(Compiler &compiler)
{
    Model &model = compiler.model;
    Realm &realm = model.realm;
    const NodeRef campaign = model.game["campaign"];
    for (const Region &region : realm.regions) {
        for (const NodeRef value : region.definition["values"]) {
            if (!contains(realm.valueNames, value.key()))
                realm.valueNames.emplace_back(value.key());
        }
    }
    compiler.define(realm.regions, compileRegion);
    if (!campaign.isSet())
        return;
    realm.definition = campaign;
    realm.source = compiler.sourceOf(campaign);
    realm.location = model.locations.find(campaign["location"].text());
    realm.player = realm.factions.find(campaign["player"].text());
    realm.countsOrders = campaign["count"].text() == "orders";
    for (const auto &[name, id, initial] :
         std::initializer_list<std::tuple<const char *, Id *, Datum>>{
             {"turn", &realm.turn, 1},
             {"actions", &realm.actions, 1},
             {"general", &realm.general, ""},
             {"target", &realm.target, ""},
             {"result", &realm.result, ""},
             {"taken", &realm.taken, 0},
             {"clash", &realm.clash, ""},
             {"marching", &realm.marching, 0},
             {"ended", &realm.ended, ""}})
        *id = compiler.variable(fmt::format("var.campaign_{}", name), initial);
    compileClash(compiler, realm, campaign["clash"]);
    for (Id actor = 0; actor < model.actors.size(); ++actor) {
        const NodeRef written = campaign["generals"][model.actors[actor].id];
        const auto variable = [&](std::string_view name, int initial) {
            return compiler.variable(fmt::format("var.general_{}_{}", written.key(), name),
                                     initial);
        };
        if (const Id tactic = realm.tactics.find(written["tactic"].text()); written)
            realm.generals.push_back({actor, written["might"].number(), tactic == none ? 0 : tactic,
                                      realm.skills.findAll(written["skills"]),
                                      variable("troops", std::max(written["troops"].integer(), 0)),
                                      variable("acted", 0), variable("out", 0)});
    }
    realm.actionsPerTurn = compiler.formula(campaign["actions"]);
    realm.win = compiler.formula(campaign["win"]);
    realm.lose = compiler.formula(campaign["lose"]);
    for (const NodeRef order : campaign["orders"])
        compileOrder(compiler, realm.orders[realm.orders.add(order.key())], order);
    compiler.define(realm.factions, compileFaction);
}

} // namespace lw::story::sim
