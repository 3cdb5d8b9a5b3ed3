// The numbers in the names of rows are those of the format's worked examples.

#include "support/Pack.h"

using namespace lw;
using namespace lw::test;

namespace {

const auto effect = [](std::string_view name, std::string_view lasts, std::string_view modifiers,
                       std::string_view more = {}) {
    return Pack::effect(name, lasts, modifiers, more);
};

void row(const char *name, const Names &documents, const char *steps, const char *settings = "")
{
    QTest::newRow(name) << documents << QString(steps) << QString(settings);
}

void addPipelineRows()
{
    row("1 the whole pipeline",
        {effect("A", "Infinite",
                "V Add 20, V Add 10, V Multiply 0.1 C, V Multiply 0.15 C, V Multiply 0.5, V "
                "Multiply 1")},
        "on A; player.V == 487.5");
    row("2 channels",
        {effect("A", "Infinite", "V Multiply 0.2 C"), effect("B", "Infinite", "V Multiply 0.3 D")},
        "on A; on A; player.V == 140; on B; player.V == 182");
    const Names buckets{
        effect("A", "Infinite", "V Multiply 0.2 A, V Multiply 0.15 A, V Multiply 0.5 B"),
        effect("B", "Infinite", "V Multiply 0.2, V Multiply 0.15, V Multiply 0.5"),
        effect("C", "Infinite", "V Multiply 0.01*Backing C")};
    row("3 buckets", buckets,
        "on A; player.V == 202.5; remove: {effect: A, on: player}; on B; player.V == 207");
    row("4 a main stat", buckets,
        "set: {Backing: 50}; on C; on A; player.V == 303.75; remove: {effect: A, on: player}; on "
        "B; player.V == 310.5");
    row("5 override priority",
        {effect("A", "Infinite", "V Override 0", "Priority: 10"),
         effect("B", "Infinite", "V Override 50", "Priority: 5")},
        "on A; on B; player.V == 0");
    row("12 added last", {effect("A", "Infinite", "V AddPost 10, V Multiply 0.5, V Add 20")},
        "on A; player.V == 190");
    row("13 the latest override",
        {effect("A", "Infinite", "Health Override 30"),
         effect("B", "Infinite", "Health Override 500")},
        "set: {Health: 60}; on A; on B; player.Health == 100; remove: {effect: B, on: player}; "
        "player.Health == 30; remove: {effect: A, on: player}; player.Health == 60");
    row("14 crossed bounds", {"{Name: X, DefaultBaseValue: 40, Clamping: {Min: V, Max: Backing}}"},
        "set: {V: 50, Backing: 30}; player.X == 50");
    row("20 attribute based",
        {effect("A", "Instant", "V Override 1.5*Backing+10"),
         effect("B", "Instant", "V Override (Backing+2)*1.5+10")},
        "on A; player.V == 40; on B; player.V == 43");
    row("a modifier follows its source",
        {effect("A", "Infinite", "V Add Source.Backing, Mana Add Target.Backing")},
        "apply: A; set: {Backing: 30, target.Backing: 5}; target.V == 130; target.Mana == 105");
    row("a circle of modifiers is frozen",
        {effect("A", "Infinite", "V Add Backing"), effect("B", "Infinite", "Backing Add V")},
        "on A; on B; player.Backing == 140; player.V == 240; set: {V: 0}; player.Backing == 140");
}

void addBaseRows()
{
    const Names halved{effect("Half", "3", "MaxHealth Multiply -0.5"),
                       effect("Hit", "Instant", "Health Add -10")};
    row("9 each execution clamps",
        {effect("A", "Instant", "Health Add 10"), effect("B", "Instant", "Health Add -30")},
        "on A; on B; player.Health == 70; apply: B; apply: A; target.Health == 80");
    row("15 instant order",
        {effect("A", "Instant", "V Add 10, V Multiply 1"),
         effect("B", "Instant", "V Multiply 1, V Add 10")},
        "on A; player.V == 220; apply: B; target.V == 210");
    row("16 no overheal",
        {effect("A", "Instant", "Health Add 25"), effect("B", "Instant", "Health Add -25")},
        "set: {Health: 90}; on A; on B; player.Health == 75");
    row("17 a lower bound for a time", halved,
        "on Half; player.Health == 50; player.base.Health == 100; advance: 2999; player.Health == "
        "50; advance: 1; player.Health == 100");
    row("18 written meanwhile", halved,
        "on Half; on Hit; player.base.Health == 50; advance: 3000; player.Health == 50");
    row("19 a bound's own bound",
        {effect("A", "Infinite", "MaxHealth Add 500"), effect("B", "Instant", "Health Add 600")},
        "on A; on B; player.base.Health == 200");
    row("bounds are clamped first", {effect("A", "Instant", "Health Add 50, MaxHealth Add 50")},
        "on A; player.Health == 150");
}

void addTimeRows()
{
    row("21 periodic",
        {effect("A", "10", "Health Add -5", "Period: {Period: 1}"),
         effect("B", "10", "Health Add -5", "Period: {Period: 1, ExecuteOnApplication: true}")},
        "on A; apply: B; advance: 60000; player.Health == 50; target.Health == 45");
    row("22 a periodic bonus", {effect("A", "3", "V Multiply 0.1", "Period: {Period: 1}")},
        "on A; player.V == 110; advance: 2500; player.V == 110; advance: 500; player.V == 100");
    const auto policy = [](const char *name) {
        return Names{effect("A", "4", "V Add 10", fmt::format("ExecutionPolicy: {}", name))};
    };
    row("23 parallel", policy("RunInParallel"),
        "on A; advance: 1000; on A; advance: 1000; on A; advance: 500; player.V == 130; advance: "
        "2000; player.V == 120; advance: 1499; player.V == 110; advance: 1; player.V == 100");
    row("23 sequence", policy("RunInSequence"),
        "on A; advance: 1000; on A; advance: 1000; on A; player.V == 110; advance: 9999; player.V "
        "== 110; advance: 1; player.V == 100");
    row("23 merge", policy("RunInMerge"),
        "on A; advance: 1000; on A; advance: 1000; on A; player.V == 110; player.stacks('A') == 3; "
        "advance: 3999; player.V == 110; advance: 1; player.V == 100");
    row("removal by stacks", policy("RunInSequence"),
        "on A; on A; on A; advance: 1000; remove: {effect: A, on: player, stacks: 1}; advance: "
        "7999; player.V == 110; advance: 1; player.V == 100");
    row("a merge keeps its phase",
        {effect("A", "2", "V Add 1", "Period: {Period: 1}, ExecutionPolicy: RunInMerge")},
        "on A; advance: 500; on A; advance: 500; player.V == 101; advance: 9000; player.V == 102");
    row("an idle year", {effect("A", "Infinite", "V Add 1", "Period: {Period: 86400}")},
        "on A; advance: 31536000000; player.V == 465");
}

void addTagAndCodeRows()
{
    const Names stun{effect("A", "Infinite", "", "GrantedTags: [State.Debuff.Stunned.Magic]"),
                     effect("B", "Instant", "V Add 1", "ApplicationRequiredTags: [State.Debuff]")};
    row("7 tags match upward", stun,
        "on A; has('State.Debuff.Stunned'); count('State.Debuff.Stunned') == 0; "
        "!has('State.Debuff.Stunned.Physical')");
    row("tags set by hand", stun,
        "set: {tag.State.Debuff: 2}; on A; revoke: State.Debuff; count('State.Debuff') == 1; set: "
        "{tag.State.Debuff: false}; has('State.Debuff')");
    row("required tags", stun, "on B; player.V == 100; on A; on B; player.V == 101");
    row("stand-ins",
        {effect("A", "Instant",
                "V Add calculator(C), Mana Add curve(K), Backing Add caller(Data.D)",
                "Executions: [{CalculatorClass: X}]")},
        "apply: {effect: A, level: 3}; target.V == 140; target.Mana == 109; target.Backing == 27; "
        "target.Health == 73; apply: {effect: A, with: {Data.D: -2}}; target.Backing == 25",
        "calculators: {C: 2 * source.Backing, X: {Health: -target.Backing}}, curves: {K: x * x}, "
        "set_by_caller: {Data.D: 7}");
    row("captured on application",
        {effect("A", "2", "", "Period: {Period: 1}, Executions: [{CalculatorClass: X}]")},
        "apply: A; set: {Backing: 1}; advance: 1000; target.V == 120; target.Mana == 101",
        "calculators: {X: {V: captured.Backing, Mana: source.Backing}}");
}

std::string timesOf(const Events &events, std::string_view kind, std::string_view key,
                    std::string_view name)
{
    std::string times;
    for (const Event &event : events)
        times += event.kind == kind && event.details[key].text() == name
                     ? event.details["time"].text() + " "
                     : "";
    return times;
}

} // namespace

class AbilitiesEffectsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void effectsFollowTheRules_data()
    {
        QTest::addColumn<Names>("documents");
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("settings");
        addPipelineRows();
        addBaseRows();
        addTimeRows();
        addTagAndCodeRows();
    }

    void effectsFollowTheRules()
    {
        QFETCH(const Names, documents);
        QFETCH(const QString, steps);
        QFETCH(const QString, settings);
        COMPARE_TEXT(Pack(documents, settings.toStdString()).play(steps.toStdString()), "");
    }

    /// Example 6.
    void tagsAndCuesSignalOnlyTheirFirstAndLast()
    {
        const Events events =
            Pack({effect("A", "2", "",
                         "GrantedTags: [State.Debuff.Stunned.Magic], GameplayCues: "
                         "[GameplayCue.Stars]")})
                .eventsOf("on A; advance: 1000; on A; count('State.Debuff.Stunned.Magic') == 2; "
                          "advance: 1000; has('State'); advance: 1000; !has('State')");
        QCOMPARE(std::ranges::count(events, "problem", &Event::kind), 0);
        COMPARE_TEXT(timesOf(events, "tag_added", "tag", "State") +
                         timesOf(events, "tag_removed", "tag", "State"),
                     "0 3 ");
        COMPARE_TEXT(timesOf(events, "cue_added", "tag", "GameplayCue.Stars") +
                         timesOf(events, "cue_removed", "tag", "GameplayCue.Stars"),
                     "0 3 ");
    }

    void theSizeOfStepsChangesNothing()
    {
        const Pack pack(
            {effect("A", "3", "Health Add -0.1*Health", "Period: {Period: 0.7}"),
             effect("B", "2.1", "Health Add 3, MaxHealth Multiply -0.2", "Period: {Period: 0.3}")});
        const auto story = [&](int steps) {
            std::string script = "on A; on B";
            for (int step = 0; step < steps; ++step)
                script += fmt::format("; advance: {}", 4200 / steps);
            std::string text;
            for (const Event &event : pack.eventsOf(script))
                text += event.details["time"].text() + event.details["text"].text();
            return text;
        };
        QVERIFY(story(1).contains("2.8Player: Health"));
        COMPARE_TEXT(story(600), story(1));
    }

    void whatCannotBePlayedIsNamed()
    {
        const auto problemOf = [](const Names &documents, std::string_view steps) {
            return Pack(documents, "calculators: {Bad: 'pow(10, 400)', Typo: source.Helth}")
                .play(steps);
        };
        COMPARE_TEXT(problemOf({effect("A", "Infinite", "V Add 1", "Period: {Period: 0}")},
                               "on A; advance: 5000; player.V == 100"),
                     "\"A\" has a period of less than a millisecond, so it does not repeat.\n");
        COMPARE_TEXT(problemOf({"{Name: X, DefaultBaseValue: 1, Clamping: {Max: Y}}",
                                "{Name: Y, DefaultBaseValue: 2, Clamping: {Max: X}}"},
                               "player.X == 1"),
                     "These bounds go round in a circle, so the last is left out: X → Y → X.\n");
        QVERIFY(problemOf({effect("A", "Instant", "V Override calculator(Mine)")},
                          "on A; on A; player.V == 100")
                    .starts_with("The calculator \"Mine\" is the game's own code"));
        QVERIFY(problemOf({effect("A", "Instant", "V Override caller(Data.D)")}, "on A")
                    .starts_with("The game's code sets \"Data.D\""));
        QVERIFY(problemOf({effect("A", "Instant", "V Add calculator(Typo)")}, "on A")
                    .contains("Did you mean \"Health\"?"));
        QVERIFY(problemOf({effect("A", "Instant", "Mana Add calculator(Bad)")},
                          "on A; player.Mana == 100")
                    .starts_with("Part of \"A\" is left out."));
        COMPARE_TEXT(problemOf({effect("A", "Infinite", "V Add V", "Period: {Period: 0.001}")},
                               "on A; advance: 2000; player.V > 1"),
                     "\"V\" would grow too large to count, and stays as it is.\n");
    }

    void aTagCannotBeTakenFromItsEffectOrBelowNone()
    {
        const Pack pack({effect("A", "1", "", "GrantedTags: [Wet]")});
        QVERIFY(
            pack.play("on A; revoke: Wet").starts_with("Step 2: Player has Wet from an effect"));
        COMPARE_TEXT(pack.play("revoke: Wet"), "Step 1: Player does not have Wet itself.\n");
    }

    /// Examples 8, 10 and 11.
    void theOfficialPackComesToItsOwnNumbers()
    {
        NEEDS_CORPUS();
        const Sandbox folder;
        folder.write("test.yaml", R"(steps:
  - expect: player.WeaponDamage == 18
  - tap: Mouse.LeftButton
  - advance: 5000
  - expect: target.Health == 200
  - raise: Event.Montage.HitWindow
  - expect: target.base.Health == 182
  - set: {Strength: 60}
  - expect: player.WeaponDamage == 19.2
  - tap: Key.1
  - raise: Event.Montage.HitWindow
  - expect: target.Health == 162.8
)");
        const Run run = folder.run({"play", pathToQt(corpus() / "ugas/rpg"), "--family",
                                    "abilities", "--script", "test.yaml"});
        QVERIFY2(run.status == 0, run.out.c_str());
        QVERIFY(run.out.contains("There is no effect called \"GE_WhirlwindCost\""));
    }
};

LW_TEST(AbilitiesEffectsTest)
#include "AbilitiesEffectsTest.moc"
