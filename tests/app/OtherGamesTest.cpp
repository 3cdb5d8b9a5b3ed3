#include "support/User.h"
#include "widgets/form/RowWidget.h"
#include "widgets/form/fields/FieldEditor.h"

using namespace lw;
using namespace lw::test;

namespace {

constexpr const char *minecraftSettings =
    "version: 1\n"
    "content:\n"
    "  - files: data/items.json\n"
    "    schema: schemas/items_schema.json\n"
    "    records: {kind: item, at: \"/*\", id: id, label: displayName}\n"
    "  - files: data/foods.json\n"
    "    schema: schemas/foods_schema.json\n"
    "    records: {kind: food, at: \"/*\", id: name, label: displayName}\n"
    "    refs: [{at: \"/*/id\", kind: item}]\n";

/// A user at the form of `a.yaml`, whose first line names its schema.
struct Desk {
    static constexpr std::string_view modeline = "# yaml-language-server: $schema=s.yaml\n";

    Desk(std::string_view schema, std::string_view data)
        : user((folder.write("s.yaml", schema),
                folder.write("a.yaml", fmt::format("{}{}", modeline, data)),
                folder.root() / "a.yaml"))
    {
    }

    std::string text() { return user.textOf("a.yaml").substr(modeline.size()); }

    QStringList labels()
    {
        QStringList all;
        for (const Row &row : user.form().rows())
            all << row.label;
        all.removeAll(QString());
        return all;
    }

    Sandbox folder;
    User user;
};

} // namespace

class OtherGamesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { forgetPreferences(); }

    void aShortSettingsFileMakesAGameOfAnyData()
    {
        NEEDS_CORPUS();
        const Sandbox folder(corpus() / "minecraft-data");
        folder.write("lorewright.yaml", minecraftSettings);
        COMPARE_TEXT(folder.run({"check", "."}).out, "");
        const std::string foods = folder.read("data/foods.json");

        User user(folder.root());
        user.goTo("bread");
        user.goTo("mushroom_stew");
        QCOMPARE(user.page().title(), "Mushroom Stew");
        user.editing().workspace.open({"data/foods.json", {"0"}});
        user.retype("/foodPoints", "5");
        user.retype("/id", "99999");
        user.press(QKeySequence::Save);
        COMPARE_TEXT(folder.read("data/foods.json"), std::string(foods)
                                                         .replace(foods.find("4.0"), 1, "5")
                                                         .replace(foods.find("759"), 3, "99999"));
        COMPARE_TEXT(folder.run({"check", "."}).out,
                     "data/foods.json:3:11: error: There is no item called \"99999\". "
                     "[unknown-reference]\n");
    }

    void aNewRecordGetsTheNextNumber()
    {
        const Sandbox folder;
        folder.write("lorewright.yaml",
                     "content: [{files: a.json, records: {kind: item, at: '/*', id: id}}]\n");
        folder.write("a.json", "[{\"id\": 4, \"name\": \"Rope\"}]");
        User user(folder.root());
        user.answer("Create");
        user.editing().records.create("item");
        COMPARE_TEXT(user.textOf("a.json"),
                     "[{\"id\": 4, \"name\": \"Rope\"}, {\"id\": 5, \"name\": \"\"}]");
    }

    void keysAreIdsAndASchemaMayDescribeEachEntry()
    {
        const Sandbox folder;
        folder.write(
            "lorewright.yaml",
            "content:\n  - files: config/**/*.json\n    schema: creature.json\n    schema_at: /*\n"
            "    records: {kind: creature, at: /*}\n    refs: [{at: /*/upgrades/*, kind: "
            "creature}]\n");
        folder.write("creature.json", R"({"required": ["hp"]})");
        folder.write("config/a.json", R"({"imp": {"hp": 1, "upgrades": ["familar"]}})");
        folder.write("config/more/b.json", R"({"familiar": {}})");
        COMPARE_TEXT(folder.run({"check", "."}).out,
                     "config/a.json:1:33: error: There is no creature called \"familar\". Did you "
                     "mean \"familiar\"? [unknown-reference]\n"
                     "config/more/b.json:1:2: error: \"familiar\" needs \"hp\". [schema]\n");
    }

    void settingsChooseSeveritiesAndTheGamesFolder()
    {
        const Sandbox game;
        game.writeGame(
            "locations: {home: {background: no.png, on_enter: [{set: {flag.x: true}}]}}\n");
        const Sandbox folder;
        fs::copy(game.root(), folder.root() / "game", fs::copy_options::recursive);
        folder.write("lorewright.yaml", "families: {story: {root: game}}\nchecks: {missing-asset: "
                                        "ignore, unused-flag: error}\n");
        const Run run = folder.run({"check", "."});
        QCOMPARE(split(trimmed(run.out), '\n').size(), 1U);
        QVERIFY2(run.out.starts_with("game/data/test.yaml:1:") &&
                     run.out.contains("error: The flag"),
                 run.out.c_str());
    }

    void mistakesInTheSettingsAreReportedThere()
    {
        const Sandbox folder;
        folder.write("a.json", "[]");
        folder.write("lorewright.yaml", "content:\n  - files: ../*.json\n  - files: a.json\n    "
                                        "schema: absent.json\n    refs: [{at: /*, kind: ghost}]\n");
        const std::string report = folder.run({"check", "."}).out;
        for (const char *line : {"lorewright.yaml:2:12: error", "lorewright.yaml:4:13: error",
                                 "lorewright.yaml:5:27: error"})
            QVERIFY2(report.contains(line), report.c_str());
    }

    void aFileNamesItsOwnSchemaAndNothingIsFetched()
    {
        const Sandbox folder;
        folder.write(
            "s.json",
            R"({"properties": {"hp": {"type": "integer"}}, "additionalProperties": false})");
        folder.write("data/a.json", R"({"$schema": "../s.json", "hp": "x"})");
        folder.write("data/b.yaml", "# yaml-language-server: $schema=../s.json\nhp: x\n");
        for (const char *name : {"data/c.json", "data/d.json"})
            folder.write(name,
                         fmt::format("{{\"$schema\": \"https://example.invalid/{}\"}}", name));
        const std::string report = folder.run({"check", "data"}).out;
        QCOMPARE(split(trimmed(report), '\n').size(), 3U);
        QVERIFY2(report.contains("a.json:1:32: error") && report.contains("b.yaml:2:5: error") &&
                     report.contains("info: The schema"),
                 report.c_str());
    }

    void reportsSuitCodeHosts()
    {
        const Sandbox folder;
        folder.write("a, b.json", "{\"100%\": 1, \"100%\": 2}");
        QVERIFY(folder.run({"check", ".", "--format", "github"})
                    .out.starts_with(
                        "::error file=a%2C b.json,line=1,col=13,title=duplicate-id::\"100%25\""));
        const Value result = Value::fromJson(folder.run({"check", ".", "--format", "sarif"}).out)
                                 .value()["runs"]["0"]["results"]["0"];
        COMPARE_TEXT(result["locations"]["0"]["physicalLocation"]["artifactLocation"]["uri"].text(),
                     "a%2C%20b.json");
        COMPARE_TEXT(result["ruleId"].text(), "duplicate-id");
    }

    void formsFollowConditionsAndDependencies()
    {
        Desk desk("allOf:\n  - properties: {armed: {type: boolean}, owner: {type: string}, since: "
                  "{type: integer}}\n    required: [armed]\n"
                  "dependencies: {owner: [since]}\nif: {properties: {armed: {const: true}}}\nthen: "
                  "{properties: {damage: {type: integer}}, required: [damage]}\n"
                  "else: {properties: {charm: {type: integer}}, required: [charm]}\n",
                  "armed: false\nowner: me\n");
        QCOMPARE(desk.labels(), QStringList({"Armed", "Owner", "Since", "Charm"}));
        desk.user.click(desk.user.field("/armed"));
        QCOMPARE(desk.labels(), QStringList({"Armed", "Owner", "Since", "Damage"}));
    }

    void patternsAndTuplesPickTheEditors()
    {
        Desk desk("properties:\n  pair: {items: [{title: Lit, type: boolean}, {enum: [a, "
                  "b]}]}\npatternProperties: {'^n_': {type: number}}\n",
                  "pair: [true, a]\nn_x: 1\n");
        QCOMPARE(desk.user.field("/pair/0").cell().editor, Editor::Switch);
        QCOMPARE(desk.user.field("/pair/1").cell().editor, Editor::Options);
        QCOMPARE(desk.user.field("/n_x").cell().editor, Editor::Number);
    }

    void changingShapeKeepsWhatItCanAndSaysWhatItLoses()
    {
        Desk desk("properties:\n  use:\n    oneOf:\n      - {properties: {kind: {const: heal}, "
                  "note: {type: string}, hp: {type: integer}}, required: [kind, hp]}\n"
                  "      - {properties: {kind: {const: give}, note: {type: string}, item: {type: "
                  "string}}, required: [kind, item]}\n",
                  "use: {kind: heal, note: x, hp: 5}\n");
        QString warning;
        desk.user.onDialog([&](QWidget &dialog) {
            warning = dialog.findChildren<QLabel *>().back()->text();
            desk.user.click("Change", &dialog);
        });
        desk.user.field("/use").setFocus();
        desk.user.press(Qt::Key_Down);
        QVERIFY2(warning.contains("\"hp\""), qPrintable(warning));
        COMPARE_TEXT(desk.text(), "use: {kind: give, item: \"\", note: x}\n");
        desk.user.press(QKeySequence::Undo);
        COMPARE_TEXT(desk.text(), "use: {kind: heal, note: x, hp: 5}\n");
    }

    void aShapeDoesNotFlipWhileTyping()
    {
        Desk desk("properties:\n  use:\n    anyOf: [{properties: {item: {type: string}}}, "
                  "{properties: {hp: {title: Life, minimum: 10}}}]\n",
                  "use: {hp: 50}\n");
        desk.user.retype("/use/hp", "2");
        QCOMPARE(desk.labels(), QStringList({"Use", "Life"}));
    }

    void defaultsAreHintsAndAreNeverWritten()
    {
        Desk desk("properties:\n  hp: {type: integer, default: 10}\n  more: {properties: {a: "
                  "{default: 1}}}\n",
                  "{}\n");
        desk.user.click("Add field");
        desk.user.press(Qt::Key_Return);
        QCOMPARE(QApplication::focusWidget()->property("placeholderText"), "10");
        desk.user.press(Qt::Key_Tab);
        QVERIFY(desk.user.project().modifiedFiles().empty());
    }

    void aSchemaThatRequiresItselfUnfoldsOnDemand()
    {
        Desk desk("properties: {next: {$ref: '#'}}\nrequired: [next]\n", "{}\n");
        QCOMPARE(desk.labels().size(), 1);
        desk.user.click("Add");
        QVERIFY(desk.labels().size() > 1);
    }

    void aLongIntegerIsShownAndSteppedExactly()
    {
        Desk desk("properties: {seed: {type: integer}}\n", "seed: 9007199254740993\n");
        desk.user.field("/seed").setFocus();
        desk.user.press(Qt::Key_Up);
        COMPARE_TEXT(desk.text(), "seed: 9007199254740994\n");
    }

    void editingASchemaUpdatesOpenForms()
    {
        Desk desk("properties: {hp: {title: Health}}\n", "hp: 1\n");
        VERIFY_RESULT(desk.user.project().apply(
            {"Edit", "s.yaml"}, {Edit::set({"properties", "hp", "title"}, "Life")}));
        desk.user.settle();
        QCOMPARE(desk.labels(), QStringList("Life"));
    }

    void aFileWithoutASchemaHasAFormAndCanBeGivenOne()
    {
        const Sandbox folder;
        folder.write(
            "data/spells.json",
            R"([{"id": "zap", "name": "Zap", "cost": 2}, {"id": "mend", "name": "Mend", "cost": 3}])");
        User user(folder.root() / "data/spells.json");
        user.click("Show form");
        user.retype("/0/cost", "4");
        user.click("Make a schema");
        user.press(QKeySequence::Save);
        user.goTo("mend");
        QCOMPARE(user.page().title(), "Mend");
        COMPARE_TEXT(folder.run({"check", "."}).out, "");
        folder.write("data/spells.json", R"([{"id": "zap", "name": "Zap", "cost": "two"}])");
        QCOMPARE(folder.run({"check", "."}).status, 1);
    }

    void theLastOfManyRecordsIsCheckedAsItIsTyped()
    {
        const Sandbox folder;
        std::string records;
        for (int i = 0; i < 20'000; ++i)
            records += fmt::format("- {{id: r{0}, next: r{0}}}\n", i);
        folder.write("a.yaml", records);
        folder.write("lorewright.yaml", "content: [{files: a.yaml, records: {kind: row, at: '/*', "
                                        "id: id}, refs: [{at: '/*/next', kind: row}]}]\n");
        User user(folder.root());
        user.editing().workspace.open({"a.yaml", {"19999"}});
        user.retype("/next", "zz");
        QCOMPARE(user.project().analysis()->diagnostics.size(), 1U);
        QCOMPARE(user.project().analysis()->diagnostics[0].line, 20'000U);
    }
};

LW_TEST(OtherGamesTest)
#include "OtherGamesTest.moc"
