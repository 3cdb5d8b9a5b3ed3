#include "document/Value.h"
#include "support/Test.h"

using namespace lw;
using namespace lw::test;

namespace {

/// The lines, problems and ending of a run of `play --format json`.
std::string transcript(const Run &run)
{
    std::string text;
    for (const std::string_view line : split(trimmed(run.out), '\n')) {
        const Value event = Value::fromJson(line).value_or(Value());
        const std::string &kind = event["t"].text();
        if (kind == "say")
            text += event["text"].text() + "|";
        else if (kind == "problem" || kind == "end")
            text += kind == "end" ? event["result"].text() : "problem|";
    }
    return text;
}

std::string played(std::string_view content, const QByteArray &input = {})
{
    const Sandbox folder;
    folder.writeGame(content);
    return transcript(folder.run({"play", ".", "--format", "json"}, input));
}

/// Plays commands, written as a flow list, on arrival in the first place.
std::string ran(std::string_view commands, std::string_view more = {}, const QByteArray &input = {})
{
    return played(
        fmt::format("locations:\n  home: {{name: Home, on_enter: [{}]}}\n{}", commands, more),
        input);
}

} // namespace

class StoryPlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theExampleCanBeWon()
    {
        const Run run = Sandbox(example()).run({"play", ".", "--format", "json"},
                                               "2\n1\n1\n2\n1\n2\n3\n1\n1\n");
        QVERIFY2(transcript(run).ends_with("Seven, eight... nine.|cleared"), run.out.c_str());
    }

    void theLockedExitNeedsItsKey()
    {
        const Run run = Sandbox(example()).run({"play", ".", "--from", "location:causeway"});
        QVERIFY(run.out.contains("Try the tower door"));
        QVERIFY(!run.out.contains("Unlock the tower"));
    }

    void setTakesItsTargetsInByteOrder()
    {
        COMPARE_TEXT(ran("{set: {var.b: var.a, var.a: 5}}, {say: '{var.a} {var.b}'}"),
                     "5 5|stopped");
    }

    void endStopsCallersToo()
    {
        COMPARE_TEXT(ran("{call: inner}, {say: after}",
                         "events: {inner: {do: [{say: in}, {end: true}, {say: never}]}}"),
                     "in|stopped");
    }

    void theListGoesOnAfterAMoveAndOnlyTheLastPlaceGreets()
    {
        COMPARE_TEXT(ran("{move: hall}, {move: yard}, {say: 'in {location}'}",
                         "  hall: {on_enter: [{say: hall}]}\n  yard: {on_enter: [{say: yard}]}"),
                     "in yard|yard|stopped");
    }

    void hiddenOptionsAreNotOffered()
    {
        COMPARE_TEXT(ran("{choice: [{label: A, when: gold > 0, do: [{say: a}]}, {label: B, do: "
                         "[{say: b}]}]}, {choice: [{label: C, when: false}]}, {say: done}",
                         {}, "1\n"),
                     "b|done|stopped");
    }

    void goldAndItemsStopAtZero()
    {
        COMPARE_TEXT(ran("{gold: 7.9}, {say: '{gold}'}, {gold: -20}, {give: {item: rope, count: "
                         "2}}, {take: {item: rope, count: 5}}, {say: '{gold} {item.rope}'}"),
                     "7|0 0|stopped");
    }

    void membersJoinLeaveAndHeal()
    {
        const std::string text =
            ran("{join: sela}, {hurt: {who: all, amount: 99}}, {heal: sela}, {say: '{members} "
                "{actor.hero.hp} {actor.sela.hp}'}, {leave: sela}, {say: '{members}'}");
        QVERIFY2(text.ends_with("2 1 20|1|stopped"), text.c_str());
    }

    void triggeredEventsRunOnceWhenAsked()
    {
        COMPARE_TEXT(
            played("locations:\n  home: {exits: [{to: yard}]}\n  yard: {exits: [{to: "
                   "home}]}\nevents:\n"
                   "  greet: {trigger: enter, location: yard, once: true, do: [{say: first}]}\n"
                   "  tired: {trigger: auto, when: steps == 3, once: true, do: [{say: tired}, "
                   "{clear: true}]}\n",
                   "1\n1\n1\n"),
            "first|tired|cleared");
    }

    void aFailingExpressionIsAProblemAndPlayGoesOn()
    {
        COMPARE_TEXT(ran("{if: \"1 - 'a'\", then: [{say: yes}], else: [{say: no}]}"),
                     "problem|no|stopped");
    }

    void endlessRecursionIsStopped()
    {
        COMPARE_TEXT(ran("{call: loop}", "events: {loop: {do: [{call: loop}, {gold: 1}]}}"),
                     "problem|stopped");
    }

    void aMissingPictureDoesNotStopPlay()
    {
        COMPARE_TEXT(ran("{image: nowhere.png}, {say: on}"), "on|stopped");
    }

    void aSeedDecidesEverything()
    {
        const Sandbox folder(example());
        const auto play = [&](const char *seed) {
            return folder.run({"play", ".", "--auto", "60", "--seed", seed, "--format", "json"})
                .out;
        };
        COMPARE_TEXT(play("7"), play("7"));
        QVERIFY(play("7") != play("8"));
    }
};

LW_TEST(StoryPlayTest)
#include "StoryPlayTest.moc"
