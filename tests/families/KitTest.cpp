#include "document/Writers.h"
#include "kit/checks/Checks.h"
#include "kit/sim/Bench.h"
#include "kit/sim/Sweep.h"
#include "playtest/Random.h"
#include "support/Cases.h"

using namespace lw;
using namespace lw::kit;
using namespace lw::test;

namespace {

// The catalogue of the format's worked examples.
constexpr std::string_view exampleItems = R"([
  {id: d1, slot: darts, brand: ash, tier: elite, weight: 24, tilt: 3, effects: {scoring: 3}},
  {id: d2, slot: darts, brand: elm, tier: signature, weight: 20, effects: {grip: 60}},
  {id: f1, slot: flights, brand: ash, tier: pro, tilt: -1, effects: {bounce: 4}},
  {id: f2, slot: flights, brand: elm, integrated: true, stability: -1, effects: {grip: 50}},
  {id: s1, slot: stems, brand: ash, tier: pro}])";
constexpr std::string_view moulded =
    "{slot: flights, field: integrated, value: true}, {slot: stems, equipped: true}";

std::string rule(std::string_view id, std::string_view kind, std::string_view when,
                 std::string_view more = "effects: {travel: 1}")
{
    return fmt::format("{{id: core.{0}, name: {0}, kind: {1}, text: Why., when: [{2}], {3}}}", id,
                       kind, when, more);
}

struct Kit {
    /// `more` are further rules, and each of `packs` is a file's path and its content.
    explicit Kit(const std::string &more = {}, const std::map<std::string, std::string> &packs = {},
                 std::string_view items = exampleItems)
    {
        std::map<std::string, std::string> files = packs;
        files.emplace("data/kit/items.json", items);
        files.emplace("data/kit/rules.json",
                      fmt::format("[{}, {{id: core.maker, name: One maker, kind: synergy, text: "
                                  "Made to fit., when: [{{sameBrand: [darts, flights]}}], "
                                  "effects: {{scoring: 2}}, order: 10}}, {}, {}]",
                                  rule("moulded", "block", moulded, "order: 0"),
                                  rule("dive", "clash", "{balance: noseHeavy}",
                                       "effects: {scoring: -1.5}, order: 5"),
                                  more));
        for (const auto &[name, content] : files)
            folder.write(name, toJson(yaml(content), JsonLayout::indented()));
        analysis = folder.checked();
        catalogue = catalogueOf(*analysis->game());
    }

    /// The last readout after starting from a loadout and equipping some items.
    std::string readout(std::string_view state, const Names &equipping = {})
    {
        game = startSimulation(catalogue, {.state = yaml(state)}).value();
        game->begin(events);
        for (const std::string &item : equipping)
            game->apply(game->actionFor("equip", item).value(), events);
        return game->describe(events.back());
    }

    std::string operator[](std::string_view expression) const
    {
        return game->evaluate(expression).value();
    }

    std::string codes() const
    {
        std::string all;
        for (const Diagnostic &each : analysis->diagnostics)
            all += each.severity == Severity::Info
                       ? ""
                       : (all.empty() ? "" : " ") + std::string(each.code);
        return all;
    }

    Changed folder;
    SharedAnalysis analysis;
    std::shared_ptr<const Catalogue> catalogue;
    std::unique_ptr<Simulation> game;
    Events events;
};

bool holds(std::string_view condition, std::string_view state)
{
    Kit kit(rule("x", "synergy", condition));
    kit.readout(state);
    return kit["fires('core.x')"] == "true";
}

constexpr std::string_view ashes = "{equipped: {darts: d1, flights: f1}}";

Kit randomKit(Random &random)
{
    const auto any = [&random](std::initializer_list<const char *> words) {
        return std::string(words.begin()[random.below(words.size())]);
    };
    const auto slot = [&] { return any({"darts", "stems", "case"}); };
    const auto value = [&] { return any({"1", "2", "3", "a", "b", "true"}); };
    std::string items = "[";
    for (int i = 0; i < 7; ++i)
        items += fmt::format(
            "{{id: i{}, slot: {}, weight: {}, brand: {}, tilt: {}, effects: {{grip: {}}}}},", i,
            slot(), value(), any({"a", "b", "null"}), any({"0", "3"}), random.below(3));
    std::string rules = "[";
    for (int i = 0; i < 60; ++i) {
        std::string when;
        for (std::uint64_t count = 1 + random.below(3); count > 0; --count) {
            const std::string comparison =
                fmt::format("{{slot: {}, field: {}, op: {}, value: {}}},", slot(),
                            any({"weight", "weight", "brand"}),
                            any({"eq", "ne", "in", "notIn", "gte", "lte", "gt", "lt"}),
                            random.below(4) == 0 ? "[" + value() + "," + value() + "]" : value());
            when += std::array{comparison,
                               comparison,
                               comparison,
                               fmt::format("{{slot: {}, equipped: {}}},", slot(),
                                           any({"true", "false"})),
                               fmt::format("{{sameBrand: [{}, {}]}},", slot(), slot()),
                               fmt::format("{{balance: {}}},", any({"balanced", "noseHeavy"})),
                               fmt::format("{{{}: {}}},", any({"sponsored", "signature"}), slot())}
                        .at(random.below(7));
        }
        rules += rule(std::to_string(i), random.below(30) == 0 ? "block" : "synergy", when,
                      "effects: {grip: 1}") +
                 ",";
    }
    return Kit({}, {{"data/kit/rules.json", replaced(rules, "name: ", "name: r") + "]"}},
               items + "]");
}

void forEachLoadout(Loadout &loadout, std::size_t slot, const std::function<void()> &visit)
{
    if (slot == loadout.equipped.size())
        return visit();
    std::vector<const Piece *> options = loadout.catalogue->slots[slot].items;
    options.push_back(nullptr);
    for (const Piece *piece : options) {
        loadout.equipped[slot] = piece;
        forEachLoadout(loadout, slot + 1, visit);
    }
}

} // namespace

/// The numbered tests are the worked examples of the format.
class KitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void examples1To5Readouts()
    {
        Kit kit;
        COMPARE_TEXT(kit.codes(), "");
        COMPARE_TEXT(kit.readout("{}"), "Balance: none\nTotals: none");
        COMPARE_TEXT(kit.readout("{}", {"d1"}),
                     "Balance: noseHeavy\nclash dive: Why. (scoring -1.5)\nTotals: scoring +1.5");
        COMPARE_TEXT(kit.readout(ashes), "Balance: balanced\nsynergy One maker: Made to fit. "
                                         "(scoring +2)\nTotals: scoring +5, bounce +4");
        COMPARE_TEXT(kit.readout("{balance: noseHeavy}", {"d1", "f1"}),
                     "Balance: noseHeavy\nclash dive: Why. (scoring -1.5)\nsynergy One maker: Made "
                     "to fit. (scoring +2)\nTotals: scoring +3.5, bounce +4");
        COMPARE_TEXT(kit.readout("{}", {"d2", "f2"}),
                     "Balance: unstable\nsynergy One maker: Made to fit. (scoring +2)\nTotals: "
                     "scoring +2, grip +100");
        QVERIFY(kit.readout("{tvLights: true}", {"d2", "f2"}).ends_with("grip +200"));
    }

    void examples6And7Blocks()
    {
        Kit kit;
        kit.readout("{equipped: {stems: s1}}", {"f2"});
        COMPARE_TEXT(kit["equipped('stems')"] + kit["equipped('flights')"], "f2");
        kit.readout("{equipped: {stems: s1}}", {"f2", "s1"});
        COMPARE_TEXT(kit["equipped('stems')"] + kit["equipped('flights')"], "s1");
        COMPARE_TEXT(kit.readout("{equipped: {stems: s1, flights: f2}}"),
                     "Balance: none\nIllegal\nblock moulded: Why.\nTotals: grip +50");
        kit.readout("{equipped: {stems: s1, flights: f2}}", {"d1"});
        COMPARE_TEXT(kit["equipped('darts')"] + kit["equipped('stems')"] +
                         kit["equipped('flights')"],
                     "d1s1f2");
    }

    void examples8To11Conditions()
    {
        for (const auto &[test, expected] : {std::pair("gte, value: 24", true),
                                             {"gt, value: 24", false},
                                             {"lte, value: 24", true},
                                             {"lt, value: 24", false},
                                             {"eq, value: '24'", false},
                                             {"ne, value: '24'", true},
                                             {"eq, value: 24.0", true}})
            QCOMPARE(holds(fmt::format("{{slot: darts, field: weight, op: {}}}", test), ashes),
                     expected);
        for (const std::string item : {"f1", "f2", "null"})
            QCOMPARE(holds("{slot: flights, field: tier, op: notIn, value: [elite]}",
                           "{equipped: {flights: " + item + "}}"),
                     item == "f1");
        QVERIFY(holds("{sponsored: darts}", "{equipped: {darts: d1}, sponsors: [ash]}"));
        QVERIFY(!holds("{sponsored: darts}", "{equipped: {darts: d2}, sponsors: [ash]}"));
        QVERIFY(!holds("{signature: darts}", "{equipped: {darts: d2}}"));
        QVERIFY(holds("{signature: darts}", "{equipped: {darts: d2}, signatureItems: [d2]}"));
    }

    void example12Eyesight()
    {
        Kit kit(rule("x", "synergy", "{slot: darts, equipped: false}", "effects: {eyesight: 10}"));
        for (const auto &[base, expected] : {std::pair(50, "60"), {95, "100"}, {104, "104"}}) {
            kit.readout(fmt::format("{{eyesight: {}}}", base));
            COMPARE_TEXT(kit["eyesight"], expected);
        }
    }

    void examples13To15Packs()
    {
        const std::string patch =
            "[{target: 'kitRule:core.maker', merge: {effects: {doubles: 1}}}]";
        const std::string removal = "[{target: 'kitRule:core.maker', remove: true}]";
        QVERIFY(Kit({}, {{"packs/a/patches/p.json", patch}})
                    .readout(ashes)
                    .ends_with("scoring +5, doubles +1, bounce +4"));
        QVERIFY(Kit({}, {{"packs/a/data/kit/rules.json",
                          rule("maker", "synergy", "{sameBrand: [darts, flights]}",
                               "effects: {doubles: 1}")}})
                    .readout(ashes)
                    .ends_with("scoring +3, doubles +1, bounce +4"));
        Kit late({}, {{"packs/a/patches/p.json", removal}, {"packs/b/patches/p.json", patch}});
        QVERIFY(late.readout(ashes).ends_with("scoring +3, bounce +4"));
        COMPARE_TEXT(late.codes(), "patch-skipped");
        COMPARE_TEXT(Kit({}, {{"packs/a/patches/p.json", removal},
                              {"packs/b/patches/p.json", patch},
                              {"lorewright.yaml", "families: {kit: {packs: [b, a]}}"}})
                         .codes(),
                     "");
    }

    void examples16To19Findings()
    {
        const auto codesOf = [](const std::string &more) { return Kit(more).codes(); };
        const std::string weight = "{slot: darts, field: weight, op: ";
        COMPARE_TEXT(
            codesOf(rule("x", "synergy", weight + "gt, value: 24}, " + weight + "lte, value: 24}")),
            "never-fires");
        COMPARE_TEXT(codesOf(rule("x", "synergy", weight + "gt, value: 30}")), "no-items");
        COMPARE_TEXT(codesOf(rule("x", "synergy", "{sameBrand: [flights, darts]}")),
                     "duplicate-rule");
        COMPARE_TEXT(
            codesOf(rule("x", "clash", "{sameBrand: [flights, darts]}", "effects: {scoring: -2}")),
            "contradiction");
        const Kit shadowed(rule("x", "synergy", std::string(moulded) + ", {signature: darts}"));
        COMPARE_TEXT(shadowed.codes(), "shadowed");
        QVERIFY(shadowed.analysis->diagnostics[0].message.contains("core.moulded"));
        for (const std::string &faulty :
             {rule("x", "synergy", "{signature: darts}", "effects: {insight: 1.5}"),
              rule(std::string(41, 'x'), "synergy", "{signature: darts}"), rule("x", "synergy", ""),
              rule("x", "synergy", "{slot: Darts, equipped: true}")}) {
            Kit kit(faulty);
            COMPARE_TEXT(kit.codes(), "schema");
            QCOMPARE(kit.catalogue->rules.size(), 3);
            QVERIFY(kit.readout(ashes).ends_with("scoring +5, bounce +4"));
        }
    }

    void example20ABlockOfOneSlotRefuses()
    {
        Kit kit(rule("x", "block", "{slot: darts, field: weight, op: gt, value: 22}", "order: 0"));
        COMPARE_TEXT(kit.codes(), "odd-block");
        kit.readout("{}", {"d2", "d1"});
        COMPARE_TEXT(kit["equipped('darts')"], "d2");
        QCOMPARE(std::ranges::count(kit.events, "refused", &Event::kind), 1);
    }

    void halvesRoundAwayFromZero()
    {
        QVERIFY(Kit(rule("x", "clash", "{slot: darts, equipped: false}",
                         "effects: {travel: -1.0005, grip: 0.0004}"))
                    .readout("{}")
                    .ends_with("Totals: travel -1.001"));
    }

    void aFaultIsReportedAndItsNearMissIsNot_data() { addCases("families/kit-checks.txt"); }
    void aFaultIsReportedAndItsNearMissIsNot() { tryCase("kit", "kit/=[]"); }

    void whatTheAnalysisCallsDeadNeverFiresAndTheSweepCountsTheRest()
    {
        std::size_t deadCount = 0;
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            Random random(seed, 6);
            const Kit kit = randomKit(random);
            const std::vector<Rule> &rules = kit.catalogue->rules;
            QCOMPARE(rules.size(), 60);
            Loadout loadout(*kit.catalogue);
            loadout.sponsors = {"a", "b"};
            for (const Piece &item : kit.catalogue->items)
                loadout.signatureItems.insert(item.fields[itemField]);
            const Stock stock(*kit.catalogue);
            const Sweep sweep(stock, loadout, 1000, 1);
            std::vector<std::uint64_t> firings(rules.size());
            std::set<std::string> alive;
            std::set<std::string> legal;
            forEachLoadout(loadout, 0, [&] {
                for (const Rule *each : loadout.firing())
                    firings[static_cast<std::size_t>(each - rules.data())] +=
                        each->isBlock() || loadout.isLegal() ? 1U : 0U;
                for (const Balance balance : {Balance::Balanced, Balance::NoseHeavy}) {
                    loadout.forcedBalance = balance;
                    for (const Rule *each : loadout.firing())
                        (loadout.isLegal() ? legal : alive)
                            .insert(*alive.insert(each->record->id).first);
                }
                loadout.forcedBalance.reset();
            });
            QVERIFY(sweep.sums.firings == firings);
            std::size_t dead = 0;
            for (const Diagnostic &each : kit.analysis->diagnostics) {
                if (isOneOf(each.code, {"never-fires", "no-items", "shadowed"}))
                    QVERIFY2(
                        !(each.code == "shadowed" ? legal : alive).contains("core." + each.path[0]),
                        each.message.c_str());
                dead += isOneOf(each.code, {"never-fires", "no-items"}) ? 1U : 0U;
            }
            QCOMPARE(dead + alive.size(), rules.size());
            deadCount += dead;
        }
        QVERIFY(deadCount > 500);
    }

    void simListsRulesRangesAndWhatIsNotWorthTaking()
    {
        const Kit kit(
            {}, {},
            replaced(exampleItems, "{id: s1",
                     "{id: d3, slot: darts, brand: ash, tilt: 3, effects: {scoring: 2}}, {id: s1"));
        const Value report =
            *Value::fromJson(kit.folder.run({"sim", "kit", ".", "--format", "json"}).out);
        COMPARE_TEXT(report["loadouts"].text() + " " + report["legal"].text(), "24 20");
        COMPARE_TEXT(report["rules"]["2"]["id"].text() + " " + report["rules"]["2"]["fires"].text(),
                     "core.maker 5");
        COMPARE_TEXT(report["levers"]["0"]["most"].text() +
                         report["levers"]["0"]["best"]["equipped"]["darts"].text(),
                     "5d1");
        COMPARE_TEXT(toJson(report["never_worth_taking"], JsonLayout::compact()),
                     R"([{"id":"d3","better":"d1","ever_legal":true}])");
        QVERIFY(kit.folder.run({"sim", "kit", ".", "--most", "10"})
                    .out.contains("A seeded sample of 10 loadouts"));
    }

    void rulesAloneAreAWholeProjectInWhichEachCanFire()
    {
        const Sandbox folder;
        folder.write("data/kit/rules.json",
                     "// Ours.\n" +
                         replaced(bytesOf(templateCalled("kit") / "core/data/kit/rules.json"),
                                  "}\n]", "},\n]"));
        QVERIFY(folder.run({"check", "."}).out.contains("loose-json") &&
                folder.run({"check", "."}).err.contains("0 errors, 0 warnings"));
        const Value report = *Value::fromJson(
            folder.run({"sim", "kit", ".", "--format", "json", "--most", "200000"}).out);
        QCOMPARE(report["rules"].members().size(), 22);
        for (const Value::Member &each : report["rules"].members())
            QVERIFY2(each.value["fires"].text() != "0", each.value["id"].text().c_str());
        QCOMPARE(folder.run({"play", ".", "--family", "kit", "--auto", "30"}).status, 0);
    }

    void aPackAloneIsNotBlamedForWhatTheCoreHas()
    {
        COMPARE_TEXT(Changed(templateCalled("kit") / "packs/pub-league", "").problems(), "");
    }

    void everyRuleOfTheTemplateHasAnExampleThatFiresIt()
    {
        const Changed folder(templateCalled("kit"), "");
        COMPARE_TEXT(folder.problems(), "overridden rules/7/id");
        const auto catalogue = catalogueOf(*folder.checked()->game());
        QVERIFY(catalogue->rules.size() >= 20 && catalogue->items.size() >= 30);
        for (const Rule &each : catalogue->rules) {
            const auto game =
                startSimulation(catalogue, {.fromKind = "kit_rule", .fromId = each.record->id})
                    .value();
            COMPARE_TEXT(game->evaluate(fmt::format("fires('{}') && legal != {}", each.record->id,
                                                    each.isBlock()))
                             .value(),
                         "true");
        }
    }
};

LW_TEST(KitTest)
#include "KitTest.moc"
