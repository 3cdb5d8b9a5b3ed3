#include "abilities/model/Entities.h"
#include "abilities/model/Wording.h"
#include "document/Writers.h"
#include "project/SchemaFiles.h"
#include "schema/Validation.h"
#include "support/Cases.h"
#include "support/RandomEdits.h"

#include <rapidcheck.h>

using namespace lw;
using namespace lw::test;

namespace {

/// A value that follows a schema, but for a slip here and there.
Value sampleOf(const Schema &schema, Random &random, std::uint64_t slipsOneIn)
{
    static const Value odd = yaml(
        R"([null, true, 0, -1, 1, 0.5, 1.5, 2.0, -0.1, "", "A.B", "a.b", "A..B", "1", Add, [], {}, [1], [A]])");
    const auto anyOdd = [&] { return odd.members()[random.below(odd.members().size())].value; };
    if (random.below(slipsOneIn) == 0)
        return anyOdd();
    if (const auto &options = schema->options)
        return Value((*options)[random.below(options->size())].value);
    Value value = schema.mainType() == Type::Array ? Value::list() : Value::map();
    for (const auto &[key, property] : schema->properties) {
        if (schema.isRequired(key) ? random.below(slipsOneIn) != 0 : random.below(2) == 0)
            value.set(key, sampleOf(*property, random, slipsOneIn));
    }
    for (std::uint64_t count = schema->items ? random.below(3) : 0; count > 0; --count)
        value.append(sampleOf(*schema->items, random, slipsOneIn));
    switch (schema.mainType().value_or(Type::Null)) {
    case Type::Array:
    case Type::Object:
        return value;
    case Type::String:
        return "State.Fine";
    case Type::Boolean:
        return false;
    case Type::Integer:
        return random.below(4);
    case Type::Number:
        return 0.25 * static_cast<double>(random.below(6));
    default:
        return anyOdd();
    }
}

/// The codes of a project's problems, and how many different things each is about.
std::string summaryOf(const Run &run)
{
    std::map<std::string, std::set<std::string>> subjects;
    for (const Value all = Value::fromJson(run.out).value();
         const auto &[key, problem] : all.members())
        subjects[problem["code"].text()].emplace(split(problem["message"].text(), '"').at(1));
    std::string text;
    for (const auto &[code, names] : subjects)
        text += fmt::format("{} {}; ", code, names.size());
    return text;
}

} // namespace

class AbilitiesChecksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachFaultIsReportedWhereItIs_data() { addCases("families/abilities-checks.txt"); }
    void eachFaultIsReportedWhereItIs() { tryCase("abilities"); }

    void theSchemasJudgeAsTheOfficialOnesDo()
    {
        NEEDS_CORPUS();
        for (const abilities::EntityNames &names : abilities::entityNames) {
            const auto set =
                loadSchema(
                    schemaUri(corpus() / "ugas/schemas", std::string(names.schema) + ".json"), {})
                    .value();
            const std::array schemas{&set->root(),
                                     &abilities::schemaOf(*abilities::entityOfKind(names.kind))};
            std::array<int, 2> verdicts{};
            QVERIFY(rc::check([&](std::uint64_t seed) {
                Random random(seed, 1);
                for (std::size_t turn = 0; turn < 20; ++turn) {
                    const std::string json =
                        toJson(sampleOf(*schemas.at(turn % 2), random, 8 + 4 * turn));
                    const SharedTree tree = *Tree::parse(json, Format::Json);
                    const bool isValid = accepts(*schemas[0], tree->root().node());
                    ++verdicts.at(isValid ? 1 : 0);
                    if (accepts(*schemas[1], tree->root().node()) != isValid)
                        RC_FAIL(json);
                }
            }));
            QVERIFY2(verdicts[0] > 50 && verdicts[1] > 50, std::string(names.schema).c_str());
        }
    }

    void theOfficialFilesHaveTheirKnownGapsAndNoMore()
    {
        NEEDS_CORPUS();
        const auto check = [](const char *path) {
            return Sandbox().run({"check", pathToQt(corpus() / path), "--format", "json"});
        };
        COMPARE_TEXT(summaryOf(check("ugas/rpg")),
                     "never-granted 2; stale-state 1; undeclared-tag 10; unknown-reference 2; ");
        COMPARE_TEXT(summaryOf(check("ugas/examples")),
                     "never-granted 8; no-effect 1; undeclared-tag 12; unknown-reference 12; ");
        QCOMPARE(check("ugas/rpg").status, 0);
        const Value last =
            Value::fromJson(check("ugas/rpg/entities/input_actions.yaml").out).value()["3"];
        COMPARE_TEXT(toJson(Value::list({last["line"], last["path"], last["document"]})),
                     R"([51, "/Tags/ActionTags/0", 3])");
        QCOMPARE(
            Sandbox().run({"play", pathToQt(corpus() / "ugas/examples"), "--auto", "30"}).status,
            0);
    }

    void everyCommentOfTheOfficialFilesSurvivesAnEditOfAnyValue()
    {
        NEEDS_CORPUS();
        for (const std::string &name : listFiles(corpus() / "ugas")) {
            const std::string text =
                name.ends_with(".yaml") ? bytesOf(corpus() / "ugas" / name) : "";
            const SharedTree tree = *Tree::parse(text, Format::Yaml, {.listsDocuments = true});
            const std::function<void(NodeRef, const Path &)> editAll = [&](NodeRef value,
                                                                           const Path &path) {
                for (const NodeRef inner : value)
                    editAll(inner, path / value.stepTo(inner));
                if (value && !value.isCollection())
                    COMPARE_TEXT(spliceEdit(tree, Edit::set(path, "New")).value().tree->text(),
                                 Splice(value.span(), "New").appliedTo(text));
            };
            editAll(tree->root(), {});
        }
    }

    void aPackIsFoundByItsFilesAndClaimsNoOthers()
    {
        const Sandbox folder;
        const std::string effect =
            "Name: Hit\nDurationPolicy: Instant\nModifiers: [{Attribute: Grit, Operation: Add, "
            "Magnitude: {Type: ScalableFloat, Value: 1}}]\n";
        const std::string attribute = R"({"Name": "Grit", "DefaultBaseValue": 1})";
        folder.write("sorted/Effects/hit.yaml", "---\n" + effect + "---\n");
        folder.write("sorted/Attributes/grit.json", attribute);
        folder.write("sorted/package.json", R"({"name": "tools"})");
        folder.write("deep/lorewright.yaml", "families: {abilities: {}}\n");
        folder.write("deep/a/b/hit.yaml", effect);
        folder.write("deep/c/grit.json", attribute);
        folder.write("stray.yaml", effect);
        folder.write("other/unit.json", R"({"Name": "Knight", "Type": "Cavalry"})");
        for (const char *path :
             {"sorted", "sorted/Effects/hit.yaml", "deep", "deep/a/b/hit.yaml", "other"}) {
            const Run run = folder.run({"check", path});
            QVERIFY2(run.status == 0 && run.out.empty(), (path + run.out + run.err).c_str());
        }
    }

    void aWrappedAbilityIsUnwrappedWithItsComments()
    {
        const Changed folder(templateCalled("abilities"), "");
        folder.write("entities/old.yaml",
                     "# top\nAbility: # why\n  Name: GA_Old\n  # what\n  Tasks: []\n");
        const Fix fix = folder.checked()->diagnostics.at(0).fixes.at(0);
        COMPARE_TEXT(fix.splice.value().appliedTo(folder.read("entities/old.yaml")),
                     "# top\n# why\nName: GA_Old\n# what\nTasks: []\n");
    }

    void aFormulaReadsBackAsItWasTyped()
    {
        const auto tidied = [](std::string_view typed) {
            const auto magnitude = abilities::magnitudeFrom(typed);
            return magnitude ? abilities::formulaOf(
                                   (*Tree::parse(toJson(*magnitude), Format::Json))->root())
                             : "none";
        };
        for (const char *formula : {"-2.5", "1.5 × (Target.Might + 2) − 10", "caller(Data.Damage)",
                                    "curve(Growth, Level) or 3", "calculator(MMC_Crit)"})
            COMPARE_TEXT(tidied(formula), formula);
        COMPARE_TEXT(tidied("5 - might / 2"), "-0.5 × Source.might + 5");
        for (const char *formula : {"Might * Glow", "1,5", "2 +", "other.Might"})
            COMPARE_TEXT(tidied(formula), "none");
    }
};

LW_TEST(AbilitiesChecksTest)
#include "AbilitiesChecksTest.moc"
