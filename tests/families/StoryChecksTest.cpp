#include "families/Families.h"
#include "project/Checker.h"
#include "project/RecordEdits.h"
#include "support/RandomEdits.h"
#include "support/Test.h"

using namespace lw;
using namespace lw::test;

namespace {

std::unique_ptr<Project> opened(const fs::path &root)
{
    auto project = std::move(*Project::open(root, allFamilies()));
    project->finishChecking();
    return project;
}

std::string report(const Analysis &analysis, bool withAssets = true)
{
    std::string text;
    for (const Diagnostic &diagnostic : analysis.diagnostics)
        text += withAssets || diagnostic.code != "missing-asset" ? toText(diagnostic) + "\n" : "";
    return text;
}

/// A game whose only command stands on line 5.
std::string withCommand(std::string_view command)
{
    return fmt::format("locations:\n  home:\n    name: Home\n    on_enter:\n      - {}\n", command);
}

} // namespace

class StoryChecksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMistakeIsReportedOnceOnItsLine_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("mended");
        const auto row = [](const char *command, const char *code, const char *mended = "") {
            QTest::newRow(command) << code << mended;
        };
        row("move: hoem", "unknown-reference", "move: home");
        row("join: Sela", "unknown-reference", "join: sela");
        row("give: {item: roap}", "unknown-reference", "give: {item: rope}");
        row("sya: Hello", "schema", "say: Hello");
        row("say: {txet: Hello}", "schema", "say: {text: Hello}");
        row("say: {text: Hello, side: lfet}", "schema", "say: {text: Hello, side: left}");
        row("say: You have {glod}.", "expression", "say: You have {gold}.");
        row("say: '{item.roep} left'", "unknown-reference", "say: '{item.rope} left'");
        row("gold: 1 +", "expression");
        row("gold: actor.hero.hpp", "expression", "gold: actor.hero.hp");
        row("say: An open { brace", "expression");
        row("if: !moved", "unquoted-expression", "if: \"!moved\"");
        row("say: {text: Hello, you}", "cut-value", "say: {text: \"Hello, you\"}");
        row("image: nowhere.png", "missing-asset");
        row("game_over: true", "version");
        row("end: false", "schema");
        row("{say: Hi, gold: 1}", "schema");
        row("{say: Hi, then: []}", "schema");
        row("give: rope", "schema");
        row("give: {item: rope, count: -1}", "schema");
        row("set: {flag.lonely: true}", "unused-flag");
        row("if: flag.never", "unset-flag");
        row("say: \"open", "syntax");
    }

    void aMistakeIsReportedOnceOnItsLine()
    {
        QFETCH(QString, code);
        QFETCH(QString, mended);
        const Sandbox folder;
        folder.writeGame(withCommand(QTest::currentDataTag()));
        const auto project = opened(folder.root());
        const Diagnostics found = project->analysis()->diagnostics;
        QVERIFY2(found.size() == 1, report(*project->analysis()).c_str());
        QCOMPARE(toQt(found[0].code), code);
        QCOMPARE(found[0].line, 5U);
        if (mended.isEmpty())
            return;
        QVERIFY2(!found[0].fixes.empty(), found[0].message.c_str());
        VERIFY_RESULT(project->apply(found[0], found[0].fixes[0]));
        project->finishChecking();
        COMPARE_TEXT(project->file("data/test.yaml")->revision->text(),
                     withCommand(mended.toStdString()));
        COMPARE_TEXT(report(*project->analysis()), "");
    }

    void eachRuleOfTheFormatHasItsCode_data()
    {
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("code");
        const auto row = [](const char *name, const char *content, const char *code) {
            QTest::newRow(name) << content << code;
        };
        row("a null definition", "events: {e: }", "schema");
        row("a chained resume_to", "locations: {a: {resume_to: b}, b: {resume_to: home}}",
            "schema");
        row("a cycle of calls", "events: {a: {do: [{call: b}]}, b: {do: [{call: a}]}}", "schema");
        row("a repeated person", "locations: {a: {people: [{id: p, name: A}, {id: p, name: B}]}}",
            "duplicate-id");
        row("an unknown slot", "items: {hat: {name: Hat, kind: equip, slot: hed}}",
            "unknown-reference");
        row("an unknown stat", "items: {hat: {name: Hat, stats: {atkk: 1}}}", "schema");
        row("an effect of two kinds", "skills: {zap: {name: Zap, effects: [{damage: 1, heal: 1}]}}",
            "schema");
        row("a battle name in a class",
            "classes: {c: {stats: {mhp: turn, mmp: 1, atk: 1, def: 1, mat: 1, mdf: 1, agi: 1, luk: "
            "1}, exp_for: level}}",
            "expression");
        row("a battle name in a place", "locations: {a: {exits: [{to: home, when: a.hp > 0}]}}",
            "expression");
        row("an unknown item in set", "events: {e: {do: [{set: {item.roap: 1}}]}}",
            "unknown-reference");
        row("a set that reads itself", "events: {e: {do: [{set: {var.a: 1, var.b: var.a}}]}}",
            "set-order");
        row("a development target", "events: {e: {do: [{set: {actor.hero.hp: 1}}]}}",
            "development-only");
        row("a function as a value", "events: {e: {do: [{gold: floor}]}}", "function-as-value");
        row("an unknown screen", "events: {e: {do: [{open: stauts}]}}", "unknown-reference");
        row("an unknown song", "events: {e: {do: [{music: hymn}]}}", "unknown-reference");
        row("an unknown trigger", "events: {e: {trigger: entr, location: home, do: []}}", "schema");
        row("an enter event with no place", "events: {e: {trigger: enter, do: []}}", "no-effect");
        row("an unknown tile",
            "locations: {a: {dungeon: {map: '#SX#', tiles: {S: {start: true}}}}}", "schema");
        row("an unused tile",
            "locations: {a: {dungeon: {map: '#S#', tiles: {S: {start: true}, X: {name: Box}}}}}",
            "schema");
        row("a dungeon with no start", "locations: {a: {dungeon: {map: '#.#'}}}", "schema");
        row("an unknown point", "locations: {a: {exits: [{to: home, at: gate}]}}",
            "unknown-reference");
        row("a shop with unknown goods", "shops: {s: {name: S, goods: [roap]}}",
            "unknown-reference");
        row("a glob that matches nothing", "events: {e: {do: [{image: {files: [cg/*.png]}}]}}",
            "missing-asset");
        row("an unknown section", "evnets: {}", "schema");
        row("a second document", "events: {}\n---\nevents: {}", "ignored-document");
    }

    void eachRuleOfTheFormatHasItsCode()
    {
        QFETCH(QString, content);
        QFETCH(QString, code);
        const Sandbox folder;
        folder.writeGame("locations: {home: {name: Home}}\n");
        folder.write("data/more.yaml", content.toStdString());
        const auto project = opened(folder.root());
        QVERIFY2(project->analysis()->diagnostics.size() == 1,
                 report(*project->analysis()).c_str());
        QCOMPARE(toQt(project->analysis()->diagnostics[0].code), code);
    }

    void anUnquotedColourIsCaught()
    {
        const Sandbox folder;
        folder.writeGame(
            "locations: {home: {name: Home}}\nitems:\n  gem:\n    name: Gem\n    color: #ff8800\n");
        const auto project = opened(folder.root());
        QCOMPARE(project->analysis()->diagnostics.size(), 1U);
        const Diagnostic found = project->analysis()->diagnostics[0];
        COMPARE_TEXT(found.code, "unquoted-colour");
        VERIFY_RESULT(project->apply(found, found.fixes.at(0)));
        QVERIFY(
            project->file("data/test.yaml")->revision->text().ends_with("color: \"#ff8800\"\n"));
    }

    void aMisspeltScopeIsNotBlamedOnWhatUsesIt()
    {
        for (const char *field : {"scope: slef", "scoep: self"}) {
            const Sandbox folder;
            folder.writeGame(
                fmt::format("locations: {{home: {{name: Home}}}}\nskills: {{rest: "
                            "{{{}}}}}\ntactic_targets: {{me: {{name: Me, scope: self}}}}\n"
                            "tactic_actions: {{nap: {{name: Nap, use: rest, target: me}}}}\n",
                            field));
            const auto project = opened(folder.root());
            QVERIFY2(project->analysis()->diagnostics.size() == 1,
                     report(*project->analysis()).c_str());
        }
    }

    void anIdDefinedTwiceNamesBothPlaces()
    {
        const Sandbox folder;
        folder.writeGame("locations: {home: {name: Home}}\nitems: {rope: {name: Other}}\n");
        COMPARE_TEXT(report(*opened(folder.root())->analysis()),
                     "data/test.yaml:2:9: error: There is already an item called \"rope\". The "
                     "first is in data/base.yaml, on line 7. [duplicate-id]\n");
    }

    void aBrokenFileHidesNothingElseAndBlamesNothingElse()
    {
        const Sandbox folder;
        folder.writeGame(withCommand("call: meeting") + "      - move: hoem\n");
        folder.write("data/broken.yaml", "events:\n  meeting:\n    do: [\n");
        const Diagnostics found = opened(folder.root())->analysis()->diagnostics;
        QCOMPARE(found.size(), 2U);
        COMPARE_TEXT(found[0].code, "syntax");
        QVERIFY(found[1].message.contains("hoem"));
    }

    void theExampleIsClean() { COMPARE_TEXT(report(*opened(example())->analysis()), ""); }

    void realGamesHaveOnlyTheirKnownWarnings()
    {
        NEEDS_CORPUS();
        QStringList found;
        for (const fs::path &game : corpusGames()) {
            for (const Diagnostic &each : Diagnostics(opened(game)->analysis()->diagnostics)) {
                if (each.code != "missing-asset")
                    found << toQt(fmt::format("{} {}:{} {}", game.filename().string(), each.file,
                                              each.line, each.code));
            }
        }
        found.sort();
        QCOMPARE(found, QStringList({"go-zen data/story_finale.yaml:65 unused-flag",
                                     "go-zen data/story_town.yaml:107 unused-flag",
                                     "go-zen data/story_town.yaml:24 unused-flag",
                                     "stage-test data/main.yaml:44 unset-flag",
                                     "stage-test data/main.yaml:64 unset-flag"}));
    }

    void aNewRecordOfAnyKindIsValid()
    {
        NEEDS_CORPUS();
        for (const char *game : {"go-zen", "five-banners"}) {
            const auto project = opened(corpus() / "gozen" / game);
            const SharedAnalysis before = project->analysis();
            const Index &index = *before->game()->index;
            for (const RecordKind &kind : index.family().kinds()) {
                if (kind.plural.empty() || index.ofKind(kind.name).empty() ||
                    !canCreateRecord(index, kind.name) ||
                    kind.name == "tactic_condition") // The game has as many as its rules allow.
                    continue;
                VERIFY_RESULT(createRecord(*project, index, kind.name, "fresh"));
                project->finishChecking();
                for (const Diagnostic &each : project->analysis()->diagnostics)
                    QVERIFY2(each.severity != Severity::Error || each.code == "missing-asset",
                             toText(each).c_str());
                project->undo();
            }
            QVERIFY(project->modifiedFiles().empty());
        }
    }

    void checkingAfterEditsEqualsCheckingAnew()
    {
        std::vector<fs::path> games{example()};
        if (!corpus().empty())
            std::ranges::copy(corpusGames(), std::back_inserter(games));
        Random random(4, 4);
        for (const fs::path &game : games) {
            Snapshot snapshot = *readSnapshot(game, allFamilies());
            SharedAnalysis last = checkAll(snapshot);
            for (int i = 0; i < 60; ++i) {
                SourceFile &file = snapshot[0].files[random.below(snapshot[0].files.size())];
                const auto spliced = spliceEdit(file.revision->tree(),
                                                randomEdit(random, file.revision->tree()->root()));
                VERIFY_RESULT(spliced);
                file.revision = file.revision->next(spliced->tree->sharedText());
                last = checkProject(*checkRecords(snapshot, last.get()));
                COMPARE_TEXT(report(*last), report(*checkAll(snapshot)));
                // However broken, it starts or says why not.
                if (const auto simulation = last->game()->family().play(*last->game(), {})) {
                    Events events;
                    (*simulation)->begin(events);
                    QVERIFY(!events.empty());
                }
            }
        }
    }
};

LW_TEST(StoryChecksTest)
#include "StoryChecksTest.moc"
