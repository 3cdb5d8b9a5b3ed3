#include "document/Writers.h"
#include "project/Checker.h"
#include "support/Test.h"

using namespace lw;
using namespace lw::test;

namespace {

/// Checks each case of one group of the JSON Schema test suite, and names those judged wrongly.
Names wrongCases(NodeRef group, std::string_view draft)
{
    const Sandbox folder;
    Value schema(group["schema"]);
    // The suite says which draft a schema is by its folder.
    if (draft == "draft4" && !group["schema"]["$schema"])
        schema.set("$schema", "http://json-schema.org/draft-04/schema#");
    folder.write("schema.json", toJson(schema));
    for (const NodeRef test : group["tests"])
        folder.write(fmt::format("cases/{}.json", group["tests"].indexOf(test)),
                     toJson(Value(test["data"])));
    const Run run =
        folder.run({"check", "cases", "--schema", "schema.json", "--schema-dir",
                    "http://localhost:1234/=" + pathToQt(corpus() / "json-schema-suite/remotes")});
    Names wrong;
    for (const NodeRef test : group["tests"]) {
        const bool isValid =
            !run.out.contains(fmt::format("cases/{}.json:", group["tests"].indexOf(test)));
        if (isValid != test["valid"].isTrue() || run.out.contains("-schema]") || run.status < 0)
            wrong.push_back(
                fmt::format("{} / {}", group["description"].text(), test["description"].text()));
    }
    return wrong;
}

Run checked(std::string_view schema, std::string_view data)
{
    const Sandbox folder;
    folder.write("s.yaml", schema);
    folder.write("a.yaml", data);
    return folder.run({"check", "a.yaml", "--schema", "s.yaml"});
}

} // namespace

class SchemaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTestSuitePasses_data()
    {
        QTest::addColumn<int>("count");
        QTest::newRow("draft7") << 927;
        QTest::newRow("draft6") << 839;
        QTest::newRow("draft4") << 618;
    }

    void theTestSuitePasses()
    {
        NEEDS_CORPUS();
        QFETCH(int, count);
        const fs::path folder = corpus() / "json-schema-suite/tests" / QTest::currentDataTag();
        std::size_t cases = 0;
        QStringList wrong;
        for (const std::string &name : listDataFiles(folder)) {
            const SharedRevision file = Revision::read(folder / name, {});
            for (const NodeRef group : file->tree()->root()) {
                cases += group["tests"].size();
                std::ranges::transform(wrongCases(group, QTest::currentDataTag()),
                                       std::back_inserter(wrong), toQt);
            }
        }
        QVERIFY2(wrong.empty(), qPrintable(wrong.join('\n')));
        QCOMPARE(static_cast<int>(cases), count);
    }

    void aSchemaMayBeYamlInSeveralFiles()
    {
        const Sandbox folder;
        folder.write("my schemas/main.yaml", "$id: https://example.com/main.yaml\nproperties:\n  "
                                             "hp: {$ref: 'parts.yaml#/$defs/hp'}\n");
        folder.write("my schemas/parts.yaml", "$defs:\n  hp: {minimum: 1}\n");
        folder.write("a.json", "{\"hp\": 0}");
        QVERIFY(folder.run({"check", "a.json", "--schema", "my schemas/main.yaml"})
                    .out.starts_with("a.json:1:8: error"));
    }

    void aKeywordThatIsNotEnforcedIsNamed()
    {
        const Run run = checked("type: object\nunevaluatedProperties: false\n", "a: 1");
        QVERIFY2(run.out.starts_with("s.yaml:2:24: warning: \"unevaluatedProperties\""),
                 run.out.c_str());
        QVERIFY(
            checked("dependentRequired: {a: [b]}\n", "a: 1").out.contains("unenforced-keyword"));
    }

    void renamedKeywordsOfANewerDraftAreEnforced()
    {
        const std::string schema =
            "$schema: https://json-schema.org/draft/2020-12/schema\nprefixItems: [{type: "
            "string}]\nitems: false\n";
        QCOMPARE(checked(schema, "[a]").status, 0);
        QCOMPARE(checked(schema, "[a, b]").status, 1);
    }

    void aBrokenSchemaIsReportedInItsOwnFile()
    {
        for (const char *schema :
             {"type: object\nproperties: {a: {type: strnig}}\n",
              "type: object\nproperties: {a: {$ref: '#/nowhere'}}\n",
              "type: object\npattern: '('\n", "type: object\n$ref: '#'\n",
              "type: object\nitems: {$ref: absent.json}\n", "type: object\nitems: [\n"}) {
            const Run run = checked(schema, "a: 1");
            QCOMPARE(run.status, 1);
            QVERIFY2(run.out.starts_with("s.yaml:2:"), run.out.c_str());
        }
    }

    void aSchemaThatIsPartOfItselfIsRefused()
    {
        QVERIFY(checked("allOf: [{$ref: '#'}]\n", "a: 1").out.contains("leads back to itself"));
    }
};

LW_TEST(SchemaTest)
#include "SchemaTest.moc"
