#include "document/Writers.h"
#include "forage/model/Economy.h"
#include "project/SchemaFiles.h"
#include "schema/Validation.h"
#include "support/Cases.h"
#include "support/RandomEdits.h"

using namespace lw;
using namespace lw::test;

namespace {

/// Every field of the reference schema.
constexpr std::string_view fullFile = R"(
{$schema: s, format: 1, type: reaction, id: a/b, title: T, creator: a, description: D, ai_tools: [t],
 classes: [{id: a/c, name: C, base: plant, description: D}],
 items: [{id: a/i, name: I, description: D, kind: tool, rarity: rare, class: a/c, tier: 1, family: f, tags: [t, u],
   sprite: "a/k:i/j", weight: 1, food: {satiety: 1, hurt: 1}, tool: {kind: axe, tier: 1, uses: 1},
   fragment: {unlocks: a/r}, grade: {of: a/j, step: 2}, premium_later: true,
   wear: {slot: back, look: false, effects: [{effect: dig_speed_pct, value: 1}], set: a/s, places: 1, load_bonus: 1}}],
 reaction: {on: {resource: a/n},
   when: {hours: [1, 2], night: true, ready_for_ms: 1, on_tag: ruin, player_within: 1, unseen: true, chance_pct: 1, weather: fog},
   then: {appear: {output: a/i, yield: 1, active_ms: 1, respawn_ms: 1, level: 1, tool: rod, game: snap, sprite: "a/k:i", at: here}}}})";

/// The words of a schema, and values on each side of its limits.
void addEdges(NodeRef value, std::vector<Value> &edges)
{
    const auto add = [&edges](const Value &edge) {
        if (!contains(edges, edge))
            edges.push_back(edge);
    };
    for (const int limit : {value.integer() - 1, value.integer(), value.integer() + 1}) {
        if (isOneOf(value.key(), {"minimum", "maximum"}))
            add(limit);
        for (const std::string start : {"", "a/", "a/b:"}) {
            if (value.key() == "maxLength")
                add(start + std::string(static_cast<std::size_t>(limit) - start.size(), 'a'));
        }
    }
    if (value.key() == "const")
        add(Value(value));
    for (const NodeRef inner : value) {
        if (value.key() == "enum")
            add(Value(inner));
        addEdges(inner, edges);
    }
}

void addPaths(const Value &value, const Path &path, std::vector<Path> &paths)
{
    for (std::size_t i = 0; const auto &[key, inner] : value.members())
        addPaths(inner,
                 Path(paths.emplace_back(value.kind() == Kind::Map ? path / key : path / i++)),
                 paths);
}

/// Each value gone, doubled or set to each edge; each list longer; and some random edits.
std::vector<std::vector<Edit>> editsOf(const Value &file, const std::vector<Value> &edges)
{
    std::vector<Path> paths;
    addPaths(file, {}, paths);
    std::vector<std::vector<Edit>> edits;
    for (const Path &path : paths) {
        edits.push_back({Edit::remove(path)});
        edits.push_back({Edit::set(path / "more", 1)});
        for (const Value &edge : edges)
            edits.push_back({Edit::set(path, edge)});
        const Value *entry = &file;
        for (const std::string &step : path)
            entry = &(*entry)[step];
        for (const int count :
             path.last() == "0" ? std::vector{1, 2, 7, 8, 9, 10, 39, 40} : std::vector<int>()) {
            edits.emplace_back();
            for (int i = 0; i < count; ++i)
                edits.back().push_back(Edit::insert(
                    path, entry->isCollection() ? *entry : Value(fmt::format("w{}", i))));
        }
    }
    const SharedTree tree = *Tree::parse(toJson(file), Format::Json);
    for (Random random(5, 5); edits.size() % 1000 != 0;)
        edits.push_back({randomEdit(random, tree->root()), randomEdit(random, tree->root())});
    return edits;
}

} // namespace

class ForageChecksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTemplateIsClean()
    {
        COMPARE_TEXT(Changed(templateCalled("forage"), "").problems(), "");
    }

    void aFaultIsReportedAndItsNearMissIsNot_data() { addCases("families/forage-checks.txt"); }
    void aFaultIsReportedAndItsNearMissIsNot() { tryCase("forage", "values.lock/values={}"); }

    void theCorpusHasNoErrors()
    {
        NEEDS_CORPUS();
        for (const char *folder :
             {"reactions", "reactions/content", "reactions/content/extensions/ceosisrael"}) {
            const Run run = Sandbox(corpus() / folder).run({"check", "."});
            QVERIFY2(run.status == 0 && run.err.contains("0 errors, 0 warnings") &&
                         run.out.contains("incomplete-world"),
                     run.out.c_str());
        }
    }

    void theSchemaAcceptsWhatTheReferenceDoes()
    {
        NEEDS_CORPUS();
        const fs::path file = corpus() / "../sources/reaction.schema.json";
        const auto theirs = loadSchema(schemaUri({}, file.string()), {}).value();
        const auto ours = loadBuiltInSchemas({"forage/reaction.schema.json"});
        std::vector<Value> edges{Value(),
                                 true,
                                 false,
                                 1.5,
                                 "",
                                 "*",
                                 "A/b",
                                 "a/b/c",
                                 "é",
                                 "a/b\n",
                                 Value::list(),
                                 Value::map(),
                                 yaml("{cue: fish_rise, wait: 600}"),
                                 yaml("{tag: ruin, treasure: a/b}"),
                                 yaml("[a, a]"),
                                 yaml("{spread: 1}")};
        addEdges(Tree::parse(bytesOf(file), Format::Json).value()->root(), edges);
        std::array<int, 2> counts{};
        for (const char *reaction :
             {"", "{on: {treasure: a/b}, when: {night: true}, then: {wait: 600}}",
              "{on: {tag: ruin}, when: {night: true}, then: {cue: fish_rise, spread: 1}}"}) {
            Value sound = yaml(fullFile);
            if (*reaction != 0) {
                sound.set("reaction", yaml(reaction));
                sound.set("items", Value::list());
            }
            for (const std::vector<Edit> &edits : editsOf(sound, edges)) {
                Value changed = sound;
                if (!std::ranges::all_of(edits, [&](const Edit &edit) {
                        return applyEdit(changed, edit).has_value();
                    }))
                    continue;
                const SharedTree tree = *Tree::parse(toJson(changed), Format::Json);
                const bool isValid = accepts(theirs->root(), tree->root().node());
                QVERIFY2(accepts(ours->root(), tree->root().node()) == isValid,
                         (edits[0].path.pointer() + " in " + toJson(changed)).c_str());
                ++counts.at(isValid ? 1 : 0);
            }
        }
        QVERIFY(counts[0] > 10'000 && counts[1] > 2000);
    }

    void aLoopIsNamed()
    {
        const Changed game(templateCalled("forage"),
                           "values.lock/values={}; hat/recipe/inputs=[{item: core/twine, qty: 1}];"
                           "hat/recipe/outputs=[{item: core/rush, qty: 999, share_pct: 100}]");
        QVERIFY(game.run({"check", "."}).out.contains(R"("core/hat" → "core/twine" → "core/hat")"));
    }

    void aChainAtTheLimitsDoesNotOverflow()
    {
        const Changed game(templateCalled("forage"), "");
        for (int i = 1; i <= 12; ++i) {
            game.write(fmt::format("content/core/{}.json", i),
                       toJson(yaml(fmt::format(
                           "{{format: 1, type: recipe, id: core/r{0}, title: R, creator: core, "
                           "items: [{{id: core/i{0}, name: I, kind: material, "
                           "rarity: common, class: fibre, tier: 1, sprite: 'core/art:items/rush', "
                           "weight: 20}}], recipe: {{station: fire, "
                           "active_ms: 15000, level: 1, known: start, inputs: [{{item: {1}, qty: "
                           "999}}], outputs: [{{item: core/i{0}, qty: 1, share_pct: 100}}]}}}}",
                           i, i == 1 ? "core/rush" : fmt::format("core/i{}", i - 1)))));
        }
        const SharedAnalysis analysis = game.checked();
        const auto survey = forage::surveyOf(*analysis->game());
        const auto valueOf = [&](const char *id) {
            return *survey->economy().worths[survey->world.itemCalled(id)].value;
        };
        QCOMPARE(valueOf("core/i1"), 12'000 + 999 * 600);
        QCOMPARE(valueOf("core/i12"), forage::greatestValue);
        QVERIFY(game.problems().contains("value 12/recipe/outputs/0/item"));
    }

    void fieldsOfNewerVersionsAreNoErrorsAndSurviveAnEdit()
    {
        const Changed game(templateCalled("forage"),
                           "hat/items/0/bind=account; hat/items/0/wear/trait=cold_proof;"
                           "brambles/node/respawn_dawn=true; brambles/node/work=mine");
        QCOMPARE(game.run({"check", "."}).status, 0);
        const std::string before = game.read("content/core/recipes/hat.json");
        QCOMPARE(game.run({"set", "content/core/recipes/hat.json", "/items/0/weight", "2"}).status,
                 0);
        COMPARE_TEXT(game.read("content/core/recipes/hat.json"),
                     replaced(before, "\"weight\": 1", "\"weight\": 2"));
    }

    void aFileIsJudgedByItsOwnSchema()
    {
        const Changed game(
            templateCalled("forage"),
            "jackdaws/$schema=../../../own.json; jackdaws/reaction/when/player_has=core/moss;"
            "brambles/$schema=../../../own.json");
        game.write("own.json", R"({"properties": {"title": {"minLength": 10}}})");
        COMPARE_TEXT(game.problems(), "schema brambles/title");
    }

    void theItemsOfAFileOfAnotherTypeCount()
    {
        const Changed game(
            templateCalled("forage"),
            "values.lock/values={}; twine/type=npc; twine/recipe=; twine/npc={says: hello}");
        QVERIFY(!game.problems().contains("unknown"));
        QVERIFY(game.checked()->game()->index->find("item", "core/twine"));
    }
};

LW_TEST(ForageChecksTest)
#include "ForageChecksTest.moc"
