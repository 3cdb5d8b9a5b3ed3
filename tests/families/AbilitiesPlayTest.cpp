// The numbers in the names of rows are those of the format's worked examples.

#include "document/Writers.h"
#include "support/Pack.h"

using namespace lw;
using namespace lw::test;

namespace {

void row(const char *name, const Names &documents, const std::string &steps)
{
    QTest::newRow(name) << documents << toQt(steps);
}

std::string keys(std::string_view names)
{
    std::string list;
    for (const std::string_view name : split(names, ' '))
        list += fmt::format("{{Device: Custom, Input: {}}}, ", name);
    return "Inputs: [" + list + "]";
}

/// Two actions, `A` and `B`, whose abilities add 1 to `V` and to `Backing`.
Names controls(std::string_view a, const std::string &bindings, const Names &more = {},
               std::string_view set = {})
{
    Names documents{
        fmt::format("{{Name: A, {}}}", a),
        "{Name: B, ValueType: Digital}",
        fmt::format("{{Name: S, Actions: [A, B], {}}}", set),
        "{ActionSet: S, Bindings: [" + bindings + "]}",
        Pack::effect("AddA", "Instant", "V Add 1"),
        Pack::effect("AddB", "Instant", "Backing Add 1"),
        Pack::effect("Stun", "0.15", "", "GrantedTags: [Stunned]"),
        "{OwnerActor: {ActorID: Hero}, AttributeSets: [{Name: Core}], GrantedAbilities: "
        "[{AbilityClass: DoA, InputID: A}, {AbilityClass: DoB, InputID: B}]}"};
    for (const char name : {'A', 'B'})
        documents.push_back(
            fmt::format("{{Name: Do{0}, Tags: {{BlockedByTags: [Stunned]}}, Tasks: [{{Type: "
                        "ApplyEffectToOwner, Params: {{EffectClass: Add{0}}}}}]}}",
                        name));
    documents.insert(documents.end(), more.begin(), more.end());
    return documents;
}

/// A stick goes through modifiers, which are written as `TYPE, Params: {...}`.
void shapes(const char *name, const Names &modifiers, std::string_view pushed, double x, double y)
{
    Names documents;
    std::string names;
    for (const std::string &modifier : modifiers) {
        names += fmt::format("M{}, ", documents.size());
        documents.push_back(fmt::format("{{Name: M{}, Type: {}}}", documents.size(), modifier));
    }
    const auto axes = split(pushed, ' ');
    row(name,
        controls("ValueType: Axis2D",
                 fmt::format("{{Action: A, {}, Modifiers: [{}]}}", keys("Stick.X Stick.Y"), names),
                 documents),
        fmt::format("press: {{Stick.X: {}, Stick.Y: {}}}; abs(action('A').x - {}) + "
                    "abs(action('A').y - {}) < 0.0001",
                    axes[0], axes[1], x, y));
}

void addModifierRows()
{
    const std::string zone =
        "DeadZone, Params: {InnerThreshold: 0.15, OuterThreshold: 0.95, DeadZoneShape: ";
    shapes("26 inside a radial dead zone", {zone + "Radial}"}, "0.1 0.1", 0, 0);
    shapes("26 radial", {zone + "Radial}"}, "0.33 0.44", 0.3, 0.4);
    shapes("26 axial", {zone + "Axial}"}, "0.33 0.44", 0.225, 0.3625);
    shapes("28 a power", {"ResponseCurve, Params: {CurveType: Exponential, Exponent: 2}"}, "-0.5 0",
           -0.25, 0);
    shapes("28 an S", {"ResponseCurve, Params: {CurveType: SCurve}"}, "0.25 2", 0.15625, 1);
    shapes("29 scaled, then clamped",
           {"Sensitivity, Params: {Multiplier: 2}", "Clamp, Params: {Min: -1, Max: 1}"}, "0.8 0", 1,
           0);
    shapes("29 clamped, then scaled",
           {"Clamp, Params: {Min: -1, Max: 1}", "Sensitivity, Params: {Multiplier: 2}"}, "0.8 0",
           1.6, 0);
    shapes("30 at the threshold", {"TriggerThreshold"}, "0.5 0", 0, 0);
    shapes("30 above it", {"TriggerThreshold"}, "0.51 0", 1, 0);
    shapes("a curve of points",
           {"ResponseCurve, Params: {CurveType: Custom, CurvePoints: [{In: 0, Out: 0}, {In: 0.5, "
            "Out: 0.1}]}"},
           "-0.25 0.9", -0.05, 0.1);
    shapes("swizzled, inverted and scaled",
           {"AxisSwizzle, Params: {SwizzleOrder: YXZ}", "AxisInvert, Params: {InvertY: true}",
            "AxisScale, Params: {ScaleX: 3}"},
           "0.1 0.2", 0.6, -0.1);
    shapes("normalised", {"Normalize"}, "0.03 0.04", 0.6, 0.8);
    shapes("radially scaled", {"RadialScaling, Params: {MaxRadius: 2}"}, "0.6 0.8", 0.3, 0.4);
}

void addInputRows()
{
    const std::string both =
        fmt::format("{{Action: A, {}}}, {{Action: B, {}}}", keys("One"), keys("Two"));
    const auto firing = [&](const char *trigger) {
        return controls(fmt::format("ValueType: Digital, TriggerBehavior: {}", trigger), both);
    };
    row("27 a composite",
        controls("ValueType: Axis2D",
                 "{Action: A, CompositeInputs: {Up: {Device: Keyboard, Input: Key.W}, Down: "
                 "{Device: Keyboard, Input: Key.S}, Right: {Device: Keyboard, Input: Key.D}}}"),
        "press: [Key.W, Key.D]; abs(action('A').x - 0.7071) + abs(action('A').y - 0.7071) < "
        "0.0001; release: Key.D; press: Key.S; action('A').x == 0 && action('A').y == 0");
    row("31 a tap", firing("OnTap"),
        "press: One; advance: 150; player.V == 100; release: One; player.V == 101; press: One; "
        "advance: 250; release: One; player.V == 101");
    row("32 a double tap", firing("OnDoubleTap"),
        "press: One; advance: 100; release: One; advance: 250; press: One; advance: 100; player.V "
        "== 100; release: One; player.V == 101; tap: One; player.V == 101");
    row("on release", firing("OnReleased"),
        "press: A; advance: 900; player.V == 100; release: A; player.V == 101");
    row("while held", firing("WhileHeld"),
        "press: One; advance: 999; release: One; advance: 999; player.V == 160");
    row("held long enough",
        controls("ValueType: Digital",
                 fmt::format("{{Action: A, {}, HoldThreshold: 0.5}}", keys("One"))),
        "press: One; advance: 499; player.V == 100; advance: 1; player.V == 101");
    row("33 the buffer",
        controls("ValueType: Digital", both, {},
                 "InputBuffer: {Enabled: true, BufferWindow: 0.12}"),
        "on Stun; tap: One; advance: 100; tap: Two; advance: 10; tap: One; advance: 39; "
        "player.Backing == 20; advance: 1; player.Backing == 21; advance: 500; player.V == 100");
    const auto chord = [](int priority) {
        return controls("ValueType: Digital",
                        fmt::format("{{Action: A, {}, Priority: {}}}, {{Action: B, {}}}",
                                    keys("Shift One"), priority, keys("One")));
    };
    row("35 a chord outranks", chord(1),
        "press: [Shift, One]; player.V == 101; player.Backing == 20");
    row("35 equal ranks", chord(0), "press: [Shift, One]; player.V == 101; player.Backing == 21");
    row("a set that goes off releases nothing",
        controls("ValueType: Digital, TriggerBehavior: OnReleased", both,
                 {Pack::effect("Off", "1", "", "GrantedTags: [Away]")},
                 "ActivationTags: {BlockedTags: [Away]}"),
        "press: One; on Off; action('A').x == 0; release: One; advance: 2000; player.V == 100");
}

void addAbilityRows()
{
    const std::string wait = "Tasks: [{Type: WaitDelay, Params: {Duration: 1}}]";
    row("24 cost and cooldown",
        {Pack::effect("Pay", "Instant", "Mana Add -50"),
         Pack::effect("Cool", "5", "", "GrantedTags: [Cooldown.X]"),
         "{Name: X, Cost: Pay, Cooldown: Cool}"},
        "activate: X; player.Mana == 50; advance: 3000; refusal('X') == 'cooldown'; activate: X; "
        "player.Mana == 50; advance: 2000; activate: X; player.Mana == 0; advance: 5000; "
        "refusal('X') == 'cost'");
    row("blocking and cancelling",
        {"{Name: X, Tags: {AbilityTags: [Spell.Fire], ActivationOwnedTags: [Busy], "
         "BlockAbilitiesWithTags: [Melee]}, " +
             wait + "}",
         "{Name: Y, Tags: {AbilityTags: [Melee.Sword]}}",
         "{Name: Z, Tags: {CancelAbilitiesWithTags: [Spell]}}"},
        "activate: X; has('Busy'); refusal('X') == 'already active'; refusal('Y') == 'blocked by "
        "ability'; activate: Z; !active('X'); !has('Busy'); refusal('Y') == ''");
    row("tags refuse in order",
        {"{Name: X, Tags: {ActivationRequiredTags: [Armed], ActivationBlockedTags: [Stunned]}}",
         Pack::effect("Arm", "Infinite", "", "GrantedTags: [Armed]")},
        "grant: Stunned; refusal('X') == 'required tag'; on Arm; refusal('X') == 'blocking tag'");
    row("falling cancels", {"{Name: X, " + wait + "}"},
        "activate: X; set: {Health: 0}; !active('X')");
    row("an effect takes its ability back",
        {"{OwnerActor: {}, AttributeSets: [{Name: Core}]}", "{Name: X, " + wait + "}",
         Pack::effect("Gift", "0.5", "", "GrantedAbilities: [{AbilityClass: X}]")},
        "refusal('X') == 'not granted'; on Gift; activate: X; active('X'); advance: 500; "
        "!active('X'); refusal('X') == 'not granted'");
    row("an effect that grants itself",
        {"{Name: X, Tasks: [{Type: ApplyEffectToOwner, Params: {EffectClass: Gift}}]}",
         Pack::effect("Gift", "1", "V Add 1", "GrantedAbilities: [{AbilityClass: X}]")},
        "on Gift; activate: X; player.V == 102; advance: 1000; player.V == 100");
    row("a radius spares some",
        {"{Name: X, Tasks: [{Type: ApplyEffectToActorsInRadius, Params: {EffectClass: Hit, Radius: "
         "5, IgnoreTargetsWithTag: Immune}}]}",
         Pack::effect("Hit", "Instant", "V Add 1")},
        "grant: {tag: Immune, on: 2}; activate: X; target.V == 101; player.V == 100; target: 2; "
        "target.V == 100; target: 3; target.V == 100");
}

Value jsonOf(const Run &run) { return Value::fromJson(run.out).value_or(Value(run.err)); }

} // namespace

class AbilitiesPlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void inputAndAbilitiesFollowTheRules_data()
    {
        QTest::addColumn<Names>("documents");
        QTest::addColumn<QString>("steps");
        addModifierRows();
        addInputRows();
        addAbilityRows();
    }

    void inputAndAbilitiesFollowTheRules()
    {
        QFETCH(const Names, documents);
        QFETCH(const QString, steps);
        COMPARE_TEXT(Pack(documents).play(steps.toStdString()), "");
    }

    /// Example 25.
    void aPollingTaskLooksOnFrames()
    {
        std::string times;
        for (const Event &event :
             Pack({"{Name: X, Tasks: [{Type: WaitTagAdded, TickInterval: 0.1, Params: {WaitTag: "
                   "Go}}]}"},
                  "frame: 0.04")
                 .eventsOf("activate: X; advance: 130; grant: Go; advance: 500"))
            times += isOneOf(event.kind, {"task_tick", "ended"})
                         ? event.details["time"].text() + " "
                         : "";
        COMPARE_TEXT(times, "0.12 0.24 0.24 ");
    }

    /// Example 34.
    void anExclusiveSetSwitchesOffThoseNotAboveIt()
    {
        const Events events =
            Pack({"{Name: Low, Actions: [A]}", "{Name: Middle, Actions: [A], Priority: 5}",
                  "{Name: High, Actions: [A], Priority: 9}",
                  "{Name: Menu, Actions: [A], Priority: 5, Exclusive: true}"})
                .eventsOf("save: ~");
        COMPARE_TEXT(toJson(events.back().details["data"]["ActiveActionSets"]),
                     R"(["High", "Menu"])");
    }

    void aSavedControllerGoesOnWhereItWas()
    {
        const Changed folder(templateCalled("abilities"), "warden/Mood=grim");
        folder.write("first.yaml", "steps:\n- tap: Key.E\n- apply: {effect: GE_Burning, on: "
                                   "player}\n- advance: 1500\n- activate: GA_Swing\n- save\n");
        QCOMPARE(
            folder.run({"play", ".", "--script", "first.yaml", "--save", "playtests/saved.json"})
                .status,
            0);
        QVERIFY(folder.read("playtests/saved.json").contains("\"Mood\": \"grim\""));
        folder.write("second.yaml", R"(steps:
- expect: player.Might == 30 && player.Health == 114 && count("State.Kindled") == 1 && !has("State.Swinging")
- advance: 500
- expect: player.Health == 108
- advance: 3000
- expect: player.Might == 20 && player.Health == 96 && !has("State.Kindled") && has("State.Alive")
)");
        const Run second =
            folder.run({"play", ".", "--script", "second.yaml", "--state", "playtests/saved.json"});
        QVERIFY2(second.status == 0, second.out.c_str());
        fs::rename(folder.root() / "playtests/saved.json", folder.root() / "entities/warden.json");
        fs::remove(folder.root() / "entities/warden.yaml");
        COMPARE_TEXT(folder.problems(), "unknown-key warden/Mood");
    }

    void theTemplatePlaysAndTheSameSeedGivesTheSameGame()
    {
        const Sandbox folder;
        QCOMPARE(folder.run({"new", "marsh", "--template", "abilities"}).status, 0);
        QCOMPARE(folder.run({"play", "marsh", "--script", "marsh/playtests/opening.yaml"}).status,
                 0);
        const auto game = [&](const char *seed) {
            return folder
                .run({"play", "marsh", "--auto", "200", "--seed", seed, "--format", "json"})
                .out;
        };
        QVERIFY(game("3").contains("GE_Burning") && !game("3").contains("\"problem\""));
        QVERIFY(game("3") == game("3") && game("3") != game("4"));
        QVERIFY(folder.run({"play", "marsh"}, "Flare\nFlare\nadvance 400\nFlare\n")
                    .out.contains("on cooldown for another 5.6 s"));
    }

    void aRotationAndAPlaytestAreSummedUp()
    {
        const Sandbox folder(templateCalled("abilities"));
        const Value swings = jsonOf(folder.run({"sim", "abilities", ".", "--rotation", "GA_Swing",
                                                "--seconds", "10", "--format", "json"}));
        COMPARE_TEXT(toJson(Value::list({swings["dps"], swings["time_to_kill"],
                                         swings["abilities"]["0"]["uptime"]})),
                     "[15, null, 0.55]");
        const Value longer = jsonOf(folder.run({"sim", "abilities", ".", "--rotation", "GA_Swing",
                                                "--gap", "0.001", "--format", "json"}));
        COMPARE_TEXT(longer["time_to_kill"].text(), "7.4");
        const Value script = jsonOf(folder.run(
            {"sim", "abilities", ".", "--script", "playtests/opening.yaml", "--format", "json"}));
        COMPARE_TEXT(
            toJson(Value::list({script["damage"], script["target_dps"],
                                script["resources"]["0"]["spent"], script["effects"]["3"]})),
            R"([63, 7.8, 25, {"effect": "GE_Burning", "on": "target", "uptime": 0.8}])");
        QVERIFY(folder.run({"sim", "abilities", ".", "--rotation", "GA_Swign"})
                    .err.contains("Did you mean \"GA_Swing\"?"));
    }
};

LW_TEST(AbilitiesPlayTest)
#include "AbilitiesPlayTest.moc"
