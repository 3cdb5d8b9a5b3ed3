#include "document/Writers.h"
#include "support/Changes.h"
#include "support/Forms.h"
#include "support/Tester.h"
#include "widgets/form/RowWidget.h"
#include "widgets/form/fields/FieldEditor.h"

using namespace lw;
using namespace lw::test;

namespace {

bool lists(User &user, const QString &list, const QString &text)
{
    return QTest::qWaitFor([&] {
        const QAbstractItemModel &model = *user.named<QTreeView>(list).model();
        return !model.match(model.index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchRecursive)
                    .empty();
    });
}

std::string compact(User &user, const std::string &file, const Path &path)
{
    return toJson(Value(user.project().file(file)->revision->tree()->root().find(path)),
                  JsonLayout::compact());
}

} // namespace

/// The families whose preview is a tool: forage and kit.
class WorkbenchesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { forgetPreferences(); }

    void aNewItemIsGatheredByANewReaction()
    {
        const Sandbox folder(templateCalled("forage"));
        User user(folder.root());
        create(user, "item", "Snail shell");
        QCOMPARE(user.page().title(), "Snail shell");
        create(user, "reaction", "Snails");
        choose(user, user.row("/reaction/then"), "Kind of value", "Something appears");
        user.retype("/reaction/then/appear/output", "core/snail-shell");
        user.retype("/reaction/then/appear/active_ms", "3 s");
        choose(user, user.row("/reaction/then/appear/at"), "Where", "Left");
        user.press(QKeySequence::Save);
        user.settle();
        const std::string file = "content/core/reactions/snails.json";
        for (const Diagnostic &problem : user.project().analysis()->diagnostics)
            QFAIL(toText(problem).c_str());
        QVERIFY(folder.read(file).contains("\"active_ms\": 3000"));

        user.click("From here");
        QMetaObject::invokeMethod(screenOf(user).rootObject(), "setTime", Q_ARG(double, 0.4));
        user.settle();
        const QQuickItem *shell = onScreen(user, "Snail shell");
        QVERIFY(shell);
        QTest::mouseDClick(&screenOf(user), Qt::LeftButton, {},
                           shell->mapToScene({5, 5}).toPoint());
        QVERIFY(lists(user, "State", "Snail shell"));
        NEEDS_CORPUS();
        QCOMPARE(folder
                     .run({"check", "--schema",
                           pathToQt(corpus() / "../sources/reaction.schema.json"), toQt(file)})
                     .status,
                 0);
    }

    void theLockIsUpdatedByOneAction()
    {
        const Sandbox folder(templateCalled("forage"));
        User user(folder.root());
        user.goTo("Fallen log");
        user.retype("/node/yield", "4");
        user.settle();
        COMPARE_TEXT(user.project().analysis()->diagnostics.at(0).code, "value-drift");
        user.press(Qt::Key_F7);
        QVERIFY(QTest::qWaitFor([&] {
            return std::ranges::count(user.window().findChildren<QAbstractButton *>(),
                                      "Update the lock", &QAbstractButton::text) > 0;
        }));
        user.click("Update the lock");
        user.settle();
        COMPARE_TEXT(
            user.textOf("content/values.lock.json"),
            replaced(folder.read("content/values.lock.json"), "moss\": 400", "moss\": 200"));
        QVERIFY(user.project().analysis()->diagnostics.empty());
    }

    void aRuleOfEachShapeIsBuiltAndFires_data()
    {
        QTest::addColumn<QString>("shape");
        for (const char *shape :
             {"Field", "Equipped", "Same brand", "Balance", "Sponsored", "Signature"})
            QTest::newRow(shape) << shape;
    }

    void aRuleOfEachShapeIsBuiltAndFires()
    {
        QFETCH(const QString, shape);
        const Sandbox folder(templateCalled("kit"));
        User user(folder.root());
        create(user, "rule", "Mine");
        if (shape != "Field")
            user.answer("Change");
        choose(user, user.row("/when/0"), "Kind of value", shape);
        if (shape == "Field") {
            choose(user, user.row("/when/0"), "Operator", "is one of");
            user.retype("/when/0/value", "21, 26");
            COMPARE_TEXT(compact(user, "core/data/kit/rules.json", {"22", "when", "0", "value"}),
                         "[21,26]");
        }
        user.retype("/effects/travel", "7");
        user.settle();
        COMPARE_TEXT(compact(user, "core/data/kit/rules.json", {"22", "effects"}),
                     R"({"travel":7})");
        user.click("Play");
        QVERIFY(!onScreen(user, "✓ Mine"));
        chooseOnScreen(user, "Darts", "needle");
        chooseOnScreen(user, "Flights", "pear");
        if (shape == "Sponsored")
            chooseOnScreen(user, "Sponsors", "kes");
        if (shape == "Signature")
            clickOnScreen(user, "Signature Darts");
        QVERIFY(onScreen(user, "✓ Mine"));
    }

    void aBlockTakesTheOtherPartOff()
    {
        User user(templateCalled("kit"));
        user.click("Play");
        chooseOnScreen(user, "Stems", "spindle");
        chooseOnScreen(user, "Flights", "one-piece");
        QVERIFY(onScreen(user, "Taken off") && !onScreen(user, "Spindle"));
    }

    void workingInAPackLeavesTheBaseAlone()
    {
        const Sandbox folder(templateCalled("kit"));
        folder.write("lorewright.yaml", "families: {kit: {working: pub-league}}\n");
        User user(folder.root());
        const std::string patches = "packs/pub-league/patches/kit.json";
        user.goTo("Wobble");
        user.answer("Patch");
        choose(user, user.row("/kind"), "Kind", "Synergy");
        COMPARE_TEXT(compact(user, patches, {"1"}),
                     R"({"target":"kitRule:core.kitrule.wobble","merge":{"kind":"synergy"}})");
        COMPARE_TEXT(user.page().address().file, patches);
        user.goTo("Parachute");
        choose(user, user.row("/kind"), "Kind", "Block");
        COMPARE_TEXT(compact(user, patches, {"0", "merge"}),
                     R"({"effects":{"scoring":-1},"kind":"block"})");
        user.goTo("Rattle");
        user.answer("Replace");
        choose(user, user.row("/kind"), "Kind", "Block");
        QVERIFY(compact(user, "packs/pub-league/data/kit/rules.json", {"1"})
                    .starts_with(R"({"id":"core.kitrule.rattle","name":"Rattle","kind":"block")"));
        user.goTo("Skating");
        create(user, "rule", "Mine");
        COMPARE_TEXT(user.page().address().file,
                     "packs/pub-league/data/kit/rules/pub-league.kitrule.mine.json");
        QVERIFY(!user.project().isModified("core/data/kit/rules.json"));
    }
};

LW_TEST(WorkbenchesTest)
#include "WorkbenchesTest.moc"
