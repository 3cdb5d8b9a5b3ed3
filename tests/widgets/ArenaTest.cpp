#include "support/Changes.h"
#include "support/Forms.h"
#include "support/Tester.h"
#include "widgets/common/PlotView.h"
#include "widgets/form/RowWidget.h"
#include "widgets/form/fields/FieldEditor.h"

#include <QTreeWidget>

using namespace lw;
using namespace lw::test;

namespace {

QString valueOf(User &user, std::string_view expression)
{
    return toQt(user.editing().player.playthrough()->simulation().evaluate(expression).value());
}

void playPaused(User &user)
{
    user.press(Qt::Key_F5);
    clickOnScreen(user, "Pause");
}

void pressOnGround(User &user, Qt::MouseButton button, bool releases = true)
{
    const QPoint point = onScreen(user, "ground")->mapToScene({20, 70}).toPoint();
    QTest::mouseEvent(releases ? QTest::MouseClick : QTest::MousePress, &screenOf(user), button, {},
                      point);
    user.settle();
}

} // namespace

/// The forms and the preview of the abilities family.
class ArenaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { forgetPreferences(); }

    void theOfficialHeroHitsForEighteen()
    {
        NEEDS_CORPUS();
        const Sandbox folder(corpus() / "ugas/rpg");
        User user(folder.root());
        playPaused(user);
        pressOnGround(user, Qt::LeftButton);
        QCOMPARE(valueOf(user, "target.Health"), "200");
        clickOnScreen(user, "Raise Event.Montage.HitWindow");
        QCOMPARE(valueOf(user, "target.Health"), "182");
        QVERIFY(onScreen(user, "182 / 200"));
    }

    void keysPlayAndARefusalSaysWhy()
    {
        const Sandbox folder(templateCalled("abilities"));
        User user(folder.root());
        playPaused(user);
        QTest::keyClick(&screenOf(user), Qt::Key_E);
        QTest::keyClick(&screenOf(user), Qt::Key_E);
        user.settle();
        QVERIFY(onScreen(user, "Kindle is refused. It is on cooldown for another 10 s."));
        clickOnScreen(user, "Step");
        QVERIFY(onScreen(user, "GE_Kindled") && onScreen(user, "State.Kindled"));
        pressOnGround(user, Qt::RightButton, false);
        QCOMPARE(valueOf(user, "player.Armour"), "10");
        QTest::mouseRelease(&screenOf(user), Qt::RightButton);
        chooseOnScreen(user, "Apply an effect to the target", "Soak");
        QCOMPARE(valueOf(user, "player.Armour + target.Health"), "154");
        clickOnScreen(user, "target.Health");
        QVERIFY(onScreen(user, "Health of Mud crab is 150") && onScreen(user, "At most MaxHealth"));
    }

    void thePadStandsInForAGamepad()
    {
        const Sandbox folder(templateCalled("abilities"));
        User user(folder.root());
        playPaused(user);
        chooseOnScreen(user, "Choose a target", "crab 2");
        clickOnScreen(user, "Pad");
        chooseOnScreen(user, "Platform", "Console");
        clickOnScreen(user, "Gamepad.FaceLeft");
        clickOnScreen(user, "Pause");
        QTRY_COMPARE(valueOf(user, "target.Health"), "185");
        QVERIFY(onScreen(user, "Target: Mud crab 2"));
    }

    void aFormulaChangesOnlyWhatDiffersAndThePlotFollows()
    {
        const Sandbox folder(templateCalled("abilities"));
        User user(folder.root());
        user.goTo("GE_Burning");
        QCOMPARE(user.named<PlotView>("Plot").plot().lines.at(0).points.back().y(), 176);
        user.retype("/Modifiers/0/Magnitude", "-2 * Source.Glow");
        user.press(Qt::Key_Return);
        COMPARE_TEXT(user.textOf("entities/burning.yaml"),
                     replaced(folder.read("entities/burning.yaml"), "-0.75", "-2.0"));
        QCOMPARE(user.named<PlotView>("Plot").plot().lines.at(0).points.back().y(), 136);
        user.retype("/Modifiers/0/Magnitude", "-7");
        user.press(Qt::Key_Return);
        QVERIFY(user.textOf("entities/burning.yaml")
                    .contains("      Type: ScalableFloat\n      Value: -7\nGrantedTags"));
        user.goTo("Flare");
        const Plot &line = user.named<PlotView>("Time line").plot();
        QCOMPARE(line.lanes.at(1).to, 6);
        QCOMPARE(line.lanes.at(3).to, 4.4);
    }

    void aTagIsPickedFromTheTreeOrDeclaredInOneClick()
    {
        const Sandbox folder(templateCalled("abilities"));
        User user(folder.root());
        user.goTo("Kindle");
        const std::string_view pointer = "/Tags/ActivationBlockedTags/0";
        user.click("Choose from a list (Alt+Down)", &user.field(pointer));
        const auto &tree = user.named<QTreeWidget>("Tags", QApplication::activePopupWidget());
        QCOMPARE(tree.currentItem()->text(1) + "; " + tree.currentItem()->text(3),
                 "GE_Dazed; GA_Flare, GA_Kindle, GA_Swing");
        user.type("soak");
        user.press(Qt::Key_Return);
        QVERIFY(user.textOf("entities/kindle.yaml").contains("- State.Soaked\n"));
        user.retype(pointer, "State.Asleep");
        user.click("Add to the registry", &user.field(pointer));
        COMPARE_TEXT(user.textOf("entities/tags.yaml"),
                     folder.read("entities/tags.yaml") + "  - Tag: State.Asleep\n");
    }

    void aKeyIsBoundByPressingItAndItsConflictIsMarked()
    {
        const Sandbox folder(templateCalled("abilities"));
        User user(folder.root());
        user.goTo("Keyboard and mouse");
        const std::string_view pointer = "/Bindings/1/Inputs/0";
        user.click("Bind by pressing (F2)", &user.field(pointer));
        user.press(Qt::Key_Tab);
        COMPARE_TEXT(user.textOf("entities/keyboard.yaml"),
                     replaced(folder.read("entities/keyboard.yaml"),
                              "Mouse\n        Input: Mouse.RightButton",
                              "Keyboard\n        Input: Key.Tab"));
        user.press(Qt::Key_F2);
        user.click(*user.field(pointer).focusProxy());
        QVERIFY(user.field(pointer).focusProxy()->accessibleDescription().startsWith(
            "Mouse.LeftButton is bound to both \"Swing\" and \"Brace\"."));
    }

    void aModifierShowsWhatItMakesOfAStick()
    {
        const Sandbox folder(templateCalled("abilities"));
        User user(folder.root());
        user.goTo("GentleStart");
        user.retype("/Params/Exponent", "2");
        QVERIFY(user.named<QLabel>("Result").text().endsWith("0.25, 0.00"));
        QTest::keyClick(&user.named("Stick"), Qt::Key_Right);
        QVERIFY(user.named<QLabel>("Result").text().endsWith("0.30, 0.00"));
    }

    void recordsOfEveryTypeAreMadeWithoutErrors()
    {
        const Sandbox folder(templateCalled("abilities"));
        User user(folder.root());
        for (const char *kind :
             {"Ability", "Effect", "Controller", "Attribute", "Attribute set", "Tag",
              "Input action", "Action set", "Mapping", "Input modifier"}) {
            create(user, kind, "Fresh");
            COMPARE_TEXT(user.page().record()->id, "Fresh");
        }
        for (const Diagnostic &problem : user.project().analysis()->diagnostics)
            QVERIFY2(problem.severity != Severity::Error, toText(problem).c_str());
        QVERIFY(folder.read("entities/effect_fresh.yaml")
                    .ends_with("gameplay_effect.json\nName: Fresh\nDurationPolicy: Instant\n"));
    }
};

LW_TEST(ArenaTest)
#include "ArenaTest.moc"
