#include "expr/Program.h"
#include "playtest/Random.h"
#include "support/Test.h"

using namespace lw;

namespace {

/// Knows `gold`, which is 7.
struct Purse final : expr::Environment {
    expr::Datum load(expr::Slot) override { return 7; }

    static std::optional<expr::Binding> bind(std::span<const std::string_view> names)
    {
        return names.front() == "gold" ? std::optional(expr::Binding()) : std::nullopt;
    }
};

Result<expr::Datum> evaluate(std::string_view text)
{
    Purse purse;
    return expr::Program(text, Purse::bind).evaluate(purse);
}

} // namespace

class ExpressionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void valuesFollowTheFormat()
    {
        for (const auto &[text, value] :
             std::initializer_list<std::pair<const char *, const char *>>{
                 {"1 + 2 * 3", "7"},
                 {"7 % 3", "1"},
                 {"-1 % 3", "2"},
                 {"10 / 0", "0"},
                 {"5 % 0", "0"},
                 {"7.9 % 2.9", "1"},
                 {"clamp(150, 0, 99)", "99"},
                 {"floor(2.7) + ceil(0.2)", "3"},
                 {"round(-2.5)", "-3"},
                 {"int(-2.7)", "-2"},
                 {"'a' < 'b'", "true"},
                 {"true == 1", "false"},
                 {"nil == 0", "false"},
                 {"not 0 == 1", "false"},
                 {"2 && 'x'", "true"},
                 {"0 or ''", "false"},
                 {"'n' + 1 + 2", "n12"},
                 {"true + nil + 1", "2"},
                 {"0 ? 1 : 0 ? 2 : 3", "3"},
                 {"len('剣🗡')", "2"},
                 {R"('a\nb\'')", "anb'"},
                 {"max(1, 5, 3,)", "5"},
                 {"min(4, 5, 3, 9, 8, 7, gold - 5)", "2"},
                 {"(gold ? true : 1) == true", "true"},
                 {"0.1 + 0.2", "0.30000000000000004"},
                 {"100000.5", "100000.5"},
                 {"1234567.5", "1.2345675e+06"},
                 {"pow(10, 15)", "1e+15"},
                 {"1 / 100000", "1e-05"},
                 {"nil", ""},
                 {"false && 1 - 'a'", "false"}}) {
            const auto result = evaluate(text);
            COMPARE_TEXT(text + (" = " + (result ? result->toText() : result.error())),
                         fmt::format("{} = {}", text, value));
        }
    }

    void brokenExpressionsDoNotParse()
    {
        for (const char *text :
             {"1 +", "(1", "a..b", "'open", "1 $ 2", "f(1,", "a ? b", "", "a = 1", "1e3"})
            QVERIFY2(!expr::parse(text), text);
        QVERIFY(!expr::parse(fmt::format("{0:(>5000}1{0:)>5000}", "")));
    }

    void textIsNoNumber()
    {
        QVERIFY(!evaluate("1 - 'a'"));
        QVERIFY(!evaluate("'3' * 2"));
    }

    void bracesInTextAreFilledOrLeftAsWritten()
    {
        Purse purse;
        Names failures;
        COMPARE_TEXT(expr::Template("{{x} costs {gold / 2}}", Purse::bind).fill(purse, failures),
                     "{x} costs 3.5}");
        QVERIFY(failures.empty());
        COMPARE_TEXT(expr::Template("{silver} and {gold", Purse::bind).fill(purse, failures),
                     "{silver} and {gold");
        QCOMPARE(failures.size(), 1U);
    }

    void theGeneratorDrawsAsGoDoes()
    {
        Random random(1, 2);
        QCOMPARE(random.next(), 0xc4f5a58656eef510U);
        QCOMPARE(random.next(), 0x9dcec3ad077dec6cU);
        QCOMPARE(random.next(), 0xc8d04605312f8088U);
        random = {1, 2};
        QVERIFY(random.fraction() == 0.6764556596678251 && random.fraction() == 0.4613862177205994);
        random = {1, 2};
        for (const auto &[count, drawn] :
             {std::pair(6U, 4U), {6U, 3U}, {4U, 0U}, {1U, 0U}, {100U, 23U}})
            QCOMPARE(random.below(count), drawn);
        QCOMPARE(Random(1, 2).next() >> 32U, 3304433030U);
        std::vector numbers{0, 1, 2, 3, 4};
        Random(1, 2).shuffle(numbers);
        QCOMPARE(numbers, (std::vector{1, 4, 2, 0, 3}));
    }
};

LW_TEST(ExpressionTest)
#include "ExpressionTest.moc"
