#include "app/Terminal.h"
#include "document/Writers.h"
#include "families/Families.h"
#include "project/Snapshot.h"

namespace lw::app {
namespace {

using Operation = std::function<Result<>(const Revision &file, const Path &path)>;

/// Runs an operation on the file that `options` names, once that and the pointer have been read.
Status withFile(const ValueOptions &options, const Operation &operation)
{
    const auto path = Path::fromPointer(options.pointer);
    if (!path)
        return stop(path.error(), Status::BadUsage);
    const SharedRevision file =
        Revision::read(options.file, dialectOf(options.file, allFamilies()));
    if (const auto &error = file->error()) {
        const auto [line, column] = LineIndex(file->text()).position(error->span.begin);
        printMessage(toText(
            {error->code, Severity::Error, error->message, options.file, {}, {}, line, column}));
        return Status::Refused;
    }
    const std::size_t count = file->tree()->documents().size();
    if (options.document > 0 && options.document >= count)
        return stop(fmt::format("{} has {}. The first is number 0.", options.file,
                                counted(count, "document")));
    const auto done = operation(*file, *path);
    return done ? Status::Fine : stop(done.error());
}

Status change(const ValueOptions &options, Edit::Verb verb)
{
    const auto value = verb == Edit::Verb::Remove ? Value() : Value::fromJson(options.json);
    if (!value) {
        return stop(
            fmt::format("The value is not JSON. {} Text needs double quotes, as in '\"plaza\"'.",
                        value.error()),
            Status::BadUsage);
    }
    return withFile(options, [&](const Revision &file, const Path &path) -> Result<> {
        const auto spliced =
            spliceEdit(file.tree(),
                       {.verb = verb, .path = path, .value = *value, .document = options.document});
        if (!spliced)
            return std::unexpected(spliced.error());
        return spliced->splice.isEmpty()
                   ? Result<>()
                   : writeTextFile(options.file, spliced->tree->text(), file.encoding());
    });
}

} // namespace

Status get(const ValueOptions &options)
{
    return withFile(options, [&](const Revision &file, const Path &path) -> Result<> {
        const NodeRef value = file.tree()->root(options.document).find(path);
        if (!value && !path.empty())
            return failure("There is nothing at {}.", inQuotes(options.pointer));
        printResult(toJson(Value(value), JsonLayout::indented()));
        return {};
    });
}

Status set(const ValueOptions &options) { return change(options, Edit::Verb::Set); }
Status insert(const ValueOptions &options) { return change(options, Edit::Verb::Insert); }
Status remove(const ValueOptions &options) { return change(options, Edit::Verb::Remove); }

} // namespace lw::app
