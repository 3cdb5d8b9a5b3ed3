#include "support/RandomEdits.h"

#include "document/Writers.h"

namespace lw::test {
namespace {

std::string randomText(Random &random)
{
    static const Names texts{"word",
                             "two words",
                             "",
                             " pad ",
                             "no",
                             "12",
                             "1e3",
                             "a: b",
                             "a, b",
                             "#fff",
                             "x #y",
                             "!flag.x",
                             "*star",
                             "it's",
                             "\"quoted\"",
                             "C:\\temp",
                             "line\nbreak",
                             "ends\n",
                             " in\ndented\n\n",
                             "剣🗡",
                             "a/b~c",
                             "{gold}",
                             "[x]",
                             "- dash",
                             "tab\there",
                             "null",
                             "~",
                             "? q",
                             "<<",
                             "%x",
                             "---"};
    return texts[random.below(texts.size())];
}

class Author {
public:
    explicit Author(Random &random) : m_random(random), m_step(2 + 2 * random.below(2)) {}

    std::string block(const Value &value, std::size_t column, bool isCompact = false)
    {
        std::string text;
        for (const auto &[key, child] : value.members()) {
            const std::string indent(column, ' ');
            if (!std::exchange(isCompact, false))
                text +=
                    (isRare() ? "\n" : "") + (isRare() ? indent + comment() + "\n" : "") + indent;
            const bool inMap = value.kind() == Kind::Map;
            text += inMap ? scalar(key, false) + ":" : "-";
            if (!child.members().empty() && !isRare()) {
                if (!inMap && child.kind() == Kind::Map && !isRare())
                    text += " " + block(child, column + 2, true);
                else
                    text += ending() +
                            block(child, column + (inMap && child.kind() == Kind::List && isRare()
                                                       ? 0
                                                       : m_step));
            } else if (child.text() == "line\nbreak" && !isRare()) {
                text += fmt::format(" {1}-\n{0}  line\n{2}{0}  break\n", indent,
                                    isRare() ? '>' : '|', isRare() ? "\n" : "");
            } else {
                text += (child.kind() == Kind::Null && isRare() ? "" : " " + flow(child, false)) +
                        ending();
            }
        }
        return text;
    }

    std::string json(const Value &value, std::size_t column)
    {
        if (value.members().empty() || isRare())
            return toJson(value, isRare() ? JsonLayout::compact() : JsonLayout());
        const bool isMap = value.kind() == Kind::Map;
        std::string text = isMap ? "{\n" : "[\n";
        for (const auto &member : value.members()) {
            text += std::string(column + m_step, ' ') +
                    (isMap ? jsonString(member.key) + ": " : "") +
                    json(member.value, column + m_step);
            text += &member != &value.members().back() || isRare() ? "," : "";
            text += isRare() ? " //" + comment().substr(1) + "\n" : "\n";
        }
        return text + std::string(column, ' ') + (isMap ? "}" : "]");
    }

private:
    bool isRare() { return m_random.below(4) == 0; }
    std::string comment() { return fmt::format("# note{}.", ++m_comments); }
    std::string ending() { return isRare() ? "  " + comment() + "\n" : "\n"; }

    std::string scalar(const std::string &text, bool inFlow)
    {
        if (canStandUnquoted(text, inFlow) && !isRare())
            return text;
        return text.contains('\n') || isRare() ? yamlDoubleQuoted(text)
                                               : "'" + replaced(text, "'", "''") + "'";
    }

    std::string flow(const Value &value, bool inFlow)
    {
        if (!value.isCollection())
            return value.kind() == Kind::String ? scalar(value.text(), inFlow) : toJson(value);
        std::string text;
        for (const auto &[key, child] : value.members())
            text += (text.empty() ? "" : ", ") +
                    (value.kind() == Kind::Map ? scalar(key, true) + ": " : "") + flow(child, true);
        return value.kind() == Kind::Map ? "{" + text + "}" : "[" + text + "]";
    }

    Random &m_random;
    std::size_t m_step;
    int m_comments = 0;
};

} // namespace

Value randomValue(Random &random, int depth)
{
    const std::uint64_t kind = random.below(depth > 0 ? 10 : 6);
    if (kind < 6)
        return kind == 0   ? Value()
               : kind == 1 ? Value(random.below(2) == 0)
               : kind == 2 ? Value(static_cast<double>(random.below(40)) / 4 - 3)
                           : Value(randomText(random));
    Value value = kind < 8 ? Value::list() : Value::map();
    for (std::uint64_t count = random.below(5); count > 0; --count) {
        if (kind < 8)
            value.append(randomValue(random, depth - 1));
        else
            value.set(random.below(3) == 0 ? randomText(random) : fmt::format("k{}", count),
                      randomValue(random, depth - 1));
    }
    return value;
}

Edit randomEdit(Random &random, NodeRef root)
{
    Path path;
    NodeRef parent = root;
    while (parent.size() > 0) {
        const NodeRef child = parent.at(random.below(parent.size()));
        if (!child.isCollection() || random.below(4) == 0)
            break;
        path = path / parent.stepTo(child);
        parent = child;
    }
    std::string fresh = randomText(random);
    while (parent[fresh])
        fresh += "x";
    const std::uint64_t verb = parent.size() == 0 ? 0 : random.below(6);
    if (verb == 0)
        return Edit::set(parent.isCollection() ? path / (parent.isList() ? "-" : fresh) : path,
                         randomValue(random));
    path = path / parent.stepTo(parent.at(random.below(parent.size())));
    if (verb == 1)
        return parent.isList() ? Edit::insert(path, randomValue(random))
                               : Edit::renameKey(path, fresh);
    return verb == 2   ? Edit::remove(path)
           : verb == 3 ? Edit::move(path, random.below(parent.size()))
                       : Edit::set(path, randomValue(random));
}

std::string randomDocument(Random &random, Format format)
{
    const Value value = Value::map({{"first", randomValue(random, 3)},
                                    {"second", randomValue(random, 3)},
                                    {"third", randomValue(random, 2)}});
    Author author(random);
    std::string text =
        format == Format::Json ? author.json(value, 0) + "\n" : author.block(value, 0);
    if (random.below(4) == 0)
        text.pop_back();
    if (random.below(4) == 0)
        text = replaced(text, "\n", "\r\n");
    return random.below(8) == 0 ? std::string(byteOrderMark) + text : text;
}

} // namespace lw::test
