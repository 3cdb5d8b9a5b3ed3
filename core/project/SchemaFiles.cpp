#include "project/SchemaFiles.h"

#include "document/Writers.h"
#include "project/QtText.h"

#include <QUrl>

#include <ranges>

namespace lw {
namespace {

constexpr std::string_view wrapperUri = "lorewright:file";

SchemaSet::Fetched treeOf(const std::string &uri, const Revision &file)
{
    if (const auto &error = file.error())
        return std::unexpected(SchemaProblem{error->message, error->code, uri, error->span,
                                             LineIndex(file.text()).position(error->span.begin)});
    return file.tree();
}

SchemaSet::Fetched readBuiltIn(const std::string &uri)
{
    return treeOf(uri, *Revision::read(uri.substr(3), {}));
}

std::string wrapperOf(const std::string &uri, const Path &at)
{
    Value schema = Value::map({{"$ref", uri}});
    for (const std::string &step : at | std::views::reverse) {
        schema = step == "*" ? Value::map({{"items", schema},
                                           {"properties", Value::map({{"$schema", true}})},
                                           {"additionalProperties", schema}})
                             : Value::map({{"properties", Value::map({{step, schema}})}});
    }
    return toJson(schema);
}

} // namespace

std::optional<fs::path> SchemaSources::fileAt(const std::string &uri) const
{
    const QUrl url = QUrl(toQt(uri)).adjusted(QUrl::RemoveFragment);
    for (const auto &[base, folder] : folders) {
        if (const std::string whole = url.toString(QUrl::FullyEncoded).toStdString();
            whole.starts_with(base)) {
            const fs::path rest =
                QUrl::fromPercentEncoding(QByteArray::fromStdString(whole.substr(base.size())))
                    .toStdString();
            return fs::absolute(folder / rest.relative_path()).lexically_normal();
        }
    }
    return url.isLocalFile()
               ? std::optional(fs::path(url.toLocalFile().toStdString()).lexically_normal())
               : std::nullopt;
}

std::string schemaUri(const fs::path &folder, std::string_view reference)
{
    const QUrl base = QUrl::fromLocalFile(pathToQt(fs::absolute(folder / ".").lexically_normal()));
    return base.resolved(QUrl(toQt(replaced(reference, "\\", "/"))))
        .toString(QUrl::FullyEncoded)
        .toStdString();
}

bool isMetaSchemaUri(std::string_view uri)
{
    return QUrl(toQt(uri)).host() == "json-schema.org" && uri.contains("/schema");
}

SchemaSet::Loaded loadSchema(const std::string &uri, const SchemaSources &sources, const Path &at)
{
    return SchemaSet::load(
        {at.empty() ? uri : std::string(wrapperUri)},
        [&](const std::string &wanted) -> SchemaSet::Fetched {
            if (wanted == wrapperUri)
                return *Tree::parse(wrapperOf(uri, at), Format::Json);
            const auto path = sources.fileAt(wanted);
            if (!path && isMetaSchemaUri(wanted))
                return readBuiltIn("qrc:/schemas/schema.schema.json");
            if (!path)
                return std::unexpected(SchemaProblem{
                    fmt::format(
                        "The schema {} is not on this computer, and Lorewright fetches nothing.",
                        wanted),
                    "missing-schema"});
            const SharedRevision file =
                sources.read ? sources.read(*path) : Revision::read(*path, {});
            if (std::error_code error; !file->isReadable() && !fs::exists(*path, error))
                return std::unexpected(SchemaProblem{
                    fmt::format("There is no schema file {}.", inQuotes(path->filename().string())),
                    "missing-schema"});
            return treeOf(wanted, *file);
        });
}

Diagnostic toDiagnostic(const SchemaProblem &problem, const SchemaSources &sources,
                        const fs::path &root)
{
    const auto file = sources.fileAt(problem.uri);
    return {problem.code,
            problem.code == "unenforced-keyword" ? Severity::Warning : Severity::Error,
            problem.message,
            file ? file->lexically_relative(fs::absolute(root / ".").lexically_normal()).string()
                 : "",
            problem.span,
            problem.path,
            problem.position.line,
            problem.position.column};
}

std::shared_ptr<const SchemaSet> loadBuiltInSchemas(const Names &names)
{
    Names uris;
    for (const std::string &name : names)
        uris.push_back("qrc:/schemas/" + name);
    const auto set = SchemaSet::load(uris, readBuiltIn);
    if (!set)
        qFatal("%s", set.error().message.c_str());
    return *set;
}

} // namespace lw
