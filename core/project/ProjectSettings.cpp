#include "project/ProjectSettings.h"

#include "project/SchemaFiles.h"

#include <fnmatch.h>

namespace lw {
namespace {

using Steps = std::span<const std::string_view>;

bool matches(Steps glob, Steps path)
{
    if (glob.empty())
        return path.empty();
    if (glob.front() == "**" || glob.front() == ".")
        return matches(glob.subspan(1), path) ||
               (glob.front() == "**" && !path.empty() && matches(glob, path.subspan(1)));
    return !path.empty() &&
           (glob.front() == path.front() || fnmatch(std::string(glob.front()).c_str(),
                                                    std::string(path.front()).c_str(), 0) == 0) &&
           matches(glob.subspan(1), path.subspan(1));
}

} // namespace

const Schema &ProjectSettings::schema()
{
    static const auto set = loadBuiltInSchemas({"lorewright.schema.json"});
    return set->root();
}

std::vector<NodeRef> ProjectSettings::contentFor(std::string_view path) const
{
    std::vector<NodeRef> entries;
    std::ranges::copy_if(root()["content"], std::back_inserter(entries), [path](NodeRef entry) {
        return matchesGlob(entry["files"].text(), path);
    });
    return entries;
}

bool ProjectSettings::mentions(std::string_view path) const
{
    return std::ranges::any_of(root()["content"], [path](NodeRef entry) {
        return matchesGlob(entry["files"].text(), path) ||
               matchesGlob(entry["schema"].text(), path);
    });
}

std::string ProjectSettings::folderOf(std::string_view family) const
{
    const fs::path folder =
        (fs::path(root()["families"][family]["root"].text()) / "").lexically_normal();
    return folder.is_relative() && !folder.empty() && *folder.begin() != ".." && folder != "."
               ? folder.string()
               : "";
}

void ProjectSettings::applyTo(Diagnostics &diagnostics) const
{
    const NodeRef checks = root()["checks"];
    std::erase_if(diagnostics, [checks](const Diagnostic &each) {
        return checks[each.code].text() == "ignore";
    });
    for (Diagnostic &diagnostic : checks ? std::span(diagnostics) : std::span<Diagnostic>()) {
        for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Info})
            diagnostic.severity =
                checks[diagnostic.code].text() == nameOf(severity) ? severity : diagnostic.severity;
    }
}

bool matchesGlob(std::string_view glob, std::string_view path)
{
    std::vector<std::string_view> steps = split(glob, '/');
    steps.erase(
        std::ranges::unique(steps, [](auto a, auto b) { return a == "**" && b == a; }).begin(),
        steps.end());
    return matches(steps, split(path, '/'));
}

} // namespace lw
