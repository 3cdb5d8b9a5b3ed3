#include "families/Families.h"
#include "project/Changes.h"
#include "project/Checker.h"
#include "support/RandomEdits.h"
#include "support/Test.h"

using namespace lw;
using namespace lw::test;

/// Keeps the checking threads as busy as they can be. `./dev sanitize thread` watches it.
class ThreadsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editsThatOvertakeTheChecksEndInTheRightAnalysis()
    {
        const Sandbox folder(example());
        folder.write("lorewright.yaml", "content:\n  - {files: 'own/*.json', schema: s.json, "
                                        "records: {kind: thing, at: '/*'}}\n");
        folder.write(
            "s.json",
            R"({"additionalProperties": {"allOf": [{"properties": {"a": {"type": "integer"}}}], "if": {"required": ["a"]}, "then": {"required": ["b"]}}})");
        for (int i = 0; i < 8; ++i)
            folder.write(fmt::format("own/{}.json", i),
                         fmt::format(R"({{"x{0}": {{"a": 1}}, "y{0}": {{"b": 2}}}})", i));
        const auto project = std::move(*Project::open(folder.root(), allFamilies()));
        const Names files{"data/harbour.yaml", "data/cast.yaml", "own/0.json", "own/1.json",
                          "s.json"};
        Random random(6, 6);
        for (int i = 0; i < 300; ++i) {
            const std::string &file = files[random.below(files.size())];
            const SharedRevision revision = project->file(file)->revision;
            if (random.below(3) == 0) {
                project->apply({"Typing", file},
                               Splice{{revision->text().size(), revision->text().size()}, "\n"});
                project->undo();
            } else {
                VERIFY_RESULT(
                    project->apply({"Edit", file}, {randomEdit(random, revision->tree()->root())}));
            }
            if (random.below(10) == 0)
                project->finishChecking();
        }
        for (const std::string &file : files)
            VERIFY_RESULT(project->save(file));
        project->finishChecking();
        QVERIFY(project->analysis()->diagnostics ==
                checkAll(*readSnapshot(folder.root(), allFamilies()))->diagnostics);
    }

    void anySequenceOfEditsUndoesToTheOriginal()
    {
        Random random(7, 7);
        for (int round = 0; round < 40; ++round) {
            const Sandbox folder;
            const std::string name = round % 2 == 0 ? "a.json" : "a.yaml";
            folder.write(name, randomDocument(random, *formatOf(name)));
            const auto project = std::move(*Project::open(folder.root(), allFamilies()));
            for (int i = 0; i < 10; ++i)
                VERIFY_RESULT(project->apply(
                    {"Edit", name, {}, random.below(3)},
                    {randomEdit(random, project->file(name)->revision->tree()->root())}));
            const std::string edited(project->file(name)->revision->text());
            while (project->history().undoable())
                project->undo();
            COMPARE_TEXT(project->file(name)->revision->text(), folder.read(name));
            while (project->history().redoable())
                project->redo();
            COMPARE_TEXT(project->file(name)->revision->text(), edited);
        }
    }
};

LW_TEST(ThreadsTest)
#include "ThreadsTest.moc"
