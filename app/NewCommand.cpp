#include "app/Commands.h"
#include "app/Terminal.h"
#include "project/Templates.h"

namespace lw::app {

Status create(const NewOptions &options)
{
    if (options.lists) {
        for (const std::string &name : templateNames())
            printResult(fmt::format("{:<10} {}", name, describeTemplate(name)));
        return Status::Fine;
    }
    if (options.folder.empty())
        return stop("Say where the project goes, as in: lorewright new my-game", Status::BadUsage);
    const Result<> copied = copyTemplate(options.name, options.folder);
    if (!copied)
        return stop(copied.error(),
                    contains(templateNames(), options.name) ? Status::Refused : Status::BadUsage);
    printMessage(fmt::format("Made {} from the template {}.", options.folder, options.name));
    return Status::Fine;
}

} // namespace lw::app
