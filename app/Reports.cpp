#include "app/Reports.h"

#include "app/Terminal.h"
#include "document/Writers.h"
#include "project/QtText.h"

#include <QUrl>

namespace lw::app {
namespace {

/// A workflow command, which GitHub shows at the line.
std::string toGithub(const Diagnostic &diagnostic)
{
    const auto text = [](std::string_view raw) {
        return replaced(replaced(replaced(raw, "%", "%25"), "\r", "%0D"), "\n", "%0A");
    };
    return fmt::format(
        "::{} file={},line={},col={},title={}::{}",
        diagnostic.severity == Severity::Info ? "notice" : nameOf(diagnostic.severity),
        replaced(replaced(text(diagnostic.file), ":", "%3A"), ",", "%2C"), diagnostic.line,
        diagnostic.column, diagnostic.code, text(diagnostic.message));
}

Value toSarif(const Diagnostics &diagnostics)
{
    Value results = Value::list();
    Value rules = Value::list();
    for (const Diagnostic &diagnostic : diagnostics) {
        if (const Value rule = Value::map({{"id", diagnostic.code}});
            !contains(rules.members(), Value::Member{{}, rule}))
            rules.append(rule);
        const std::string uri = (diagnostic.file.starts_with('/') ? "file://" : "") +
                                QUrl::toPercentEncoding(toQt(diagnostic.file), "/").toStdString();
        const Value place = Value::map(
            {{"artifactLocation", Value::map({{"uri", uri}})},
             {"region",
              Value::map({{"startLine", diagnostic.line}, {"startColumn", diagnostic.column}})}});
        results.append(Value::map(
            {{"ruleId", diagnostic.code},
             {"level",
              diagnostic.severity == Severity::Info ? "note" : nameOf(diagnostic.severity)},
             {"message", Value::map({{"text", diagnostic.message}})},
             {"locations", Value::list({Value::map({{"physicalLocation", place}})})}}));
    }
    const Value driver =
        Value::map({{"name", "Lorewright"}, {"version", LOREWRIGHT_VERSION}, {"rules", rules}});
    const Value run = Value::map({{"tool", Value::map({{"driver", driver}})},
                                  {"columnKind", "unicodeCodePoints"},
                                  {"results", results}});
    return Value::map({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                       {"version", "2.1.0"},
                       {"runs", Value::list({run})}});
}

} // namespace

void printDiagnostics(const Diagnostics &diagnostics, std::string_view format)
{
    if (format == "sarif")
        return printResult(toJson(toSarif(diagnostics), JsonLayout::indented()));
    Value list = Value::list();
    for (const Diagnostic &diagnostic : diagnostics) {
        if (format == "json")
            list.append(toValue(diagnostic));
        else
            printResult(format == "github" ? toGithub(diagnostic) : toText(diagnostic));
    }
    if (format == "json")
        printResult(toJson(list, JsonLayout::indented()));
}

} // namespace lw::app
