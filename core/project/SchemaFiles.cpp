#include "project/SchemaFiles.h"

#include "document/Lines.h"
#include "project/QtText.h"

#include <QUrl>

namespace lw {
namespace {

Result<SharedTree> readSchema(const fs::path &path)
{
    const auto file = readTextFile(path);
    if (!file)
        return failure("{}: {}", path.string(), file.error().message);
    const ParseResult tree =
        Tree::parse(file->text, formatOf(path.native()).value_or(Format::Json));
    if (tree)
        return *tree;
    const Position position = LineIndex(file->text).position(tree.error().span.begin);
    return failure("{}:{}:{}: {}", path.string(), position.line, position.column,
                   tree.error().message);
}

} // namespace

Result<std::shared_ptr<const SchemaSet>> loadSchemaFile(const fs::path &path,
                                                        const std::vector<SchemaFolder> &folders)
{
    const auto fetch = [&folders](const std::string &uri) -> Result<SharedTree> {
        for (const auto &[base, folder] : folders) {
            if (uri.starts_with(base))
                return readSchema(folder / fs::path(uri.substr(base.size())).relative_path());
        }
        if (const QUrl url(toQt(uri)); url.isLocalFile())
            return readSchema(url.toLocalFile().toStdString());
        return failure("The schema refers to {}, and Lorewright fetches nothing. Say which folder "
                       "holds it with --schema-dir.",
                       uri);
    };
    const QUrl url = QUrl::fromLocalFile(pathToQt(fs::absolute(path).lexically_normal()));
    return SchemaSet::load({url.toString(QUrl::FullyEncoded).toStdString()}, fetch);
}

std::shared_ptr<const SchemaSet> loadBuiltInSchemas(const Names &names)
{
    Names uris;
    for (const std::string &name : names)
        uris.push_back("qrc:/schemas/" + name);
    const auto set =
        SchemaSet::load(uris, [](const std::string &uri) { return readSchema(uri.substr(3)); });
    if (!set)
        qFatal("%s", set.error().c_str());
    return *set;
}

} // namespace lw
