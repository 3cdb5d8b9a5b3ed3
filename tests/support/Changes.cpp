#include "support/Changes.h"

#include "document/Edit.h"
#include "document/Writers.h"
#include "families/Families.h"
#include "project/Checker.h"

namespace lw::test {

Value yaml(std::string_view text)
{
    return Value(Tree::parse(std::string(text), Format::Yaml).value()->root());
}

fs::path templateCalled(std::string_view name) { return example().parent_path() / name; }

Changed::Changed(const fs::path &original, std::string_view changes) : Sandbox(original)
{
    for (const std::string_view words : split(changes, ';')) {
        if (!trimmed(words).empty())
            change(trimmed(words));
    }
}

void Changed::change(std::string_view words) const
{
    const std::string_view name = words.substr(0, words.find_first_of("/=>+"));
    const Names files = listFiles(root());
    const auto file =
        std::ranges::find(files, name, [](const fs::path &each) { return each.stem().string(); });
    if (file == files.end())
        throw std::runtime_error(fmt::format("There is no file {}", name));
    const std::string_view rest = words.substr(name.size());
    if (rest[0] == '>' || rest[0] == '+')
        write(std::string(rest.substr(1)), read(*file));
    if (rest[0] == '>' || rest == "=")
        fs::remove(root() / *file);
    if (rest[0] != '/')
        return;
    const Path path =
        rest[1] == '=' ? Path() : Path::fromPointer(rest.substr(0, rest.find('='))).value();
    const std::string_view value = rest.substr(rest.find('=') + 1);
    Edit edit = value.empty() ? Edit::remove(path) : Edit::set(path, yaml(value));
    if (formatOf(*file) == Format::Yaml) {
        const SharedTree tree = *Tree::parse(read(*file), Format::Yaml, {.listsDocuments = true});
        if (path.size() == 1 && toIndex(path[0]) == tree->root().size())
            edit.verb = Edit::Verb::Insert;
        return write(*file, spliceEdit(tree, edit).value().tree->text());
    }
    Value content = Value::fromJson(read(*file)).value();
    applyEdit(content, edit).value();
    write(*file, toJson(content, JsonLayout::indented()));
}

SharedAnalysis Changed::checked() const { return checkAll(*readSnapshot(root(), allFamilies())); }

std::string Changed::problems() const
{
    std::string lines;
    for (const SharedAnalysis analysis = checked(); const Diagnostic &each : analysis->diagnostics)
        lines += fmt::format("{}{} {}{}", lines.empty() ? "" : "; ", each.code,
                             fs::path(each.file).stem().string(), each.path.pointer());
    return lines;
}

} // namespace lw::test
