#include "families/Families.h"
#include "project/Project.h"
#include "support/Cases.h"

using namespace lw;
using namespace lw::test;

namespace {

const std::string world = "public/config/world.json";

std::string recordsOf(const Changed &folder, std::string_view kind)
{
    const SharedAnalysis analysis = folder.checked();
    return quotedList(Lookup(*analysis->game()->index).writtenIds(kind), "and");
}

} // namespace

class TerrainChecksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachFaultIsReportedOnItsField_data() { addCases("families/terrain-checks.txt"); }
    void eachFaultIsReportedOnItsField() { tryCase("terrain"); }

    void onlyTheEnginesOwnRulesAreErrors_data() { addCases("families/terrain-checks.txt"); }
    void onlyTheEnginesOwnRulesAreErrors()
    {
        QFETCH(const QString, faulty);
        const int number = QString(QTest::currentDataTag()).mid(1, 2).toInt();
        const Changed folder(templateCalled("terrain"), faulty.toStdString());
        const SharedAnalysis analysis = folder.checked();
        QCOMPARE(analysis->diagnostics.at(0).severity, number <= 8    ? Severity::Error
                                                       : number == 18 ? Severity::Info
                                                                      : Severity::Warning);
        QCOMPARE(analysis->game()->family().play(*analysis->game(), {}).has_value(), number > 8);
    }

    void aFixMendsItsFault_data()
    {
        QTest::addColumn<QString>("fault");
        for (const char *fault :
             {"world/doorForcing=", "world/terrain/mud={}",
              "devices/snare/glyph=", "devices/snare/trigger=entre", "devices/snare/trigger=turn",
              "world/terrain/door/components/2/reach=",
              "world/terrain/door/components/2/actions/0/tile=doorOpn",
              "world/terrain/wall/components/1/component=blockSight",
              "world/terrain/wall/components/1/component=blocksMovement",
              "world/terrain/straw/components/1={component: slowsMovement, cots: 3}",
              "magic/magic/interactions/0/component=flamable",
              "magic/magic/namedFields/smoke/components/0/component=regenerates"})
            QTest::newRow(fault) << fault;
    }

    void aFixMendsItsFault()
    {
        QFETCH(const QString, fault);
        const Changed folder(templateCalled("terrain"), fault.toStdString());
        const auto project = Project::open(folder.root(), allFamilies()).value();
        project->finishChecking();
        const Diagnostic problem = project->analysis()->diagnostics.at(0);
        VERIFY_RESULT(project->apply(problem, problem.fixes.at(0)));
        project->finishChecking();
        for (const Diagnostic &left : project->analysis()->diagnostics)
            QFAIL(toText(left).c_str());
    }

    void aFileThatIsNotJsonStopsPlayAndLeavesTheRestUnjudged()
    {
        const Changed folder(templateCalled("terrain"), "");
        folder.write(world, "{\"terrain\": {\n");
        COMPARE_TEXT(folder.problems(), "syntax world");
        const Run run = folder.run({"play", ".", "--auto", "1"});
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains("world.json is not JSON"), run.err.c_str());
        folder.write(world, "");
        QCOMPARE(folder.run({"check", "."}).status, 1);
        QCOMPARE(folder.run({"sim", "terrain", "."}).status, 1);
    }

    void playAndTheReportSayWhichValuesTakeTheirDefaults()
    {
        const Changed folder(templateCalled("terrain"), "world/balance/doorChance='0.4'");
        for (const QStringList &command :
             {QStringList{"play", ".", "--auto", "1"}, {"sim", "terrain", ".", "--seeds", "1"}}) {
            const Run run = folder.run(command);
            QCOMPARE(run.status, 0);
            QVERIFY2(run.out.contains("Quotes make it text. It takes its default"),
                     run.out.c_str());
        }
    }

    void everyLayoutOfTheFilesGivesTheSameRecords()
    {
        const Changed bare;
        bare.write("world.json",
                   R"({"terrain": [{"id": "mud", "components": []}, "a note"], "music": {}})");
        bare.write("creatures.json", R"({"_comment": "Who lives here", "rat": {"hp": 2}})");
        bare.write("devices.json",
                   R"({"meta": {"by": "me"}, "devices": {"pin": {"glyph": "^", "trigger": "enter",
            "components": [{"component": "onEnter", "actions": []}]}}})");
        bare.write("magic.json", R"({"namedFields": [{"id": "fog"}], "interactions": []})");
        COMPARE_TEXT(bare.problems(), "");
        for (const auto &[kind, id] : {std::pair("terrain", "mud"),
                                       {"creature", "rat"},
                                       {"device", "pin"},
                                       {"named_field", "fog"}})
            COMPARE_TEXT(recordsOf(bare, kind), inQuotes(id));
    }

    void ofARepeatedKeyTheLastCounts()
    {
        const Changed folder;
        folder.write("world.json",
                     R"({"terrain": {"mud": {"components": [{"component": "blocksMovement"}]},
            "mud": {"components": [{"component": "slowsMovement", "cost": 2, "cost": 5}]}}})");
        folder.write("test.yaml", "state: {map: '@m', legend: {m: {terrain: mud}}}\nsteps:\n  - "
                                  "expect: cost(1, 0) == 5\n");
        const SharedAnalysis analysis = folder.checked();
        QCOMPARE(analysis->count(Severity::Warning), 2U);
        QCOMPARE(analysis->count(Severity::Error), 0U);
        QCOMPARE(folder.run({"play", ".", "--script", "test.yaml"}).status, 0);
    }

    void aFileInTheConfigFolderIsCheckedInItsGame()
    {
        const Changed folder(templateCalled("terrain"), "devices/brazier/allowedTerrain/0=flor");
        QVERIFY(folder.run({"check", "public/config/devices.json"})
                    .out.contains(R"(Did you mean "floor"?)"));
    }

    void anotherGamesWorldIsLeftAlone()
    {
        const Changed folder;
        folder.write("world.json", R"({"terrain": {"grass": {"speed": 1}}})");
        folder.write("devices.json", R"({"phone": {"name": "Phone"}})");
        QVERIFY(!folder.checked()->game());
        folder.write(world, folder.read("world.json"));
        COMPARE_TEXT(folder.problems(), "schema world/terrain/grass");
    }

    void anExtractIsCheckedAlone_data()
    {
        QTest::addColumn<QString>("extract");
        QTest::addColumn<QString>("code");
        const auto row = [](const char *name, const char *text, const char *code) {
            QTest::newRow(name) << text << code;
        };
        row("list", R"([{"component": "slowsMovement", "cost": 0}])", "schema");
        row("door",
            R"([{"component": "blocksMovement"}, {"component": "interact", "actions": [{"kind": "forceDoor", "tile": "gap"}]}])",
            "out-of-reach");
        row("record", R"({"components": [{"component": "flammable"}, {"component": "glows"}]})",
            "unknown-name");
        row("device",
            R"({"glyph": "^", "trigger": "near", "components": [{"component": "flammable"}]})",
            "schema");
        row("devices",
            R"({"pin": {"glyph": "^", "trigger": "turn", "components": [{"component": "flammable"}]}})",
            "idle-device");
        row("fields", R"({"fog": {"power": 0, "components": [{"component": "regenerates"}]}})",
            "refused-component");
        row("interaction",
            R"({"effect": {"element": "fire"}, "component": "wet", "actions": [{"kind": "boil"}]})",
            "unknown-name");
        row("doors", R"({"doorGeneration": {"tile": "door"}, "balance": {"doorChance": 25}})",
            "schema");
    }

    void anExtractIsCheckedAlone()
    {
        QFETCH(const QString, extract);
        QFETCH(const QString, code);
        const Sandbox folder;
        folder.write("piece.json", extract.toStdString());
        const Value report =
            Value::fromJson(folder.run({"check", "piece.json", "--format", "json"}).out).value();
        QCOMPARE(report.members().size(), 1U);
        QCOMPARE(toQt(report["0"]["code"].text()), code);
    }

    void aRoomIsCheckedAgainstTheContent()
    {
        const Changed folder(templateCalled("terrain"), "creatures/families/rat=");
        folder.write("playtests/odd.yaml", "family: terrain\nstate: {map: '@?'}\n");
        folder.write("playtests/other.yaml", "family: story\nstate: {gold: 3}\n");
        COMPARE_TEXT(folder.problems(),
                     "room odd/state/map; unknown-reference wine-cellar/state/legend/r");
    }
};

LW_TEST(TerrainChecksTest)
#include "TerrainChecksTest.moc"
