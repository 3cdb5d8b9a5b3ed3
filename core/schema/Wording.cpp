#include "schema/Wording.h"

#include "base/Spelling.h"

#include <array>

namespace lw {
namespace {

std::string counted(std::size_t count, std::string_view one, std::string_view many)
{
    return fmt::format("{} {}", count, count == 1 ? one : many);
}

std::string describeType(const Schema &schema)
{
    constexpr std::array<std::string_view, 7> words{
        "empty", "true or false", "a whole number",   "a number",
        "text",  "a list",        "a group of fields"};
    if (!schema.notes.expression.empty())
        return "an expression";
    if (schema.branches().empty() || !schema->types.empty())
        return std::string(
            words.at(static_cast<std::size_t>(schema.mainType().value_or(Type::Null))));
    std::string all;
    for (const Schema *branch : schema.branches()) {
        if (const std::string word = describeType(*branch); !all.contains(word))
            all += (all.empty() ? "" : " or ") + word;
    }
    return all;
}

Mistake wrongType(const Site &site, const std::string &name)
{
    const std::string wanted = describeType(*site.declared);
    if (site.value.isNull())
        return {Keyword::Type, fmt::format("{} is empty, and must be {}.", name, wanted)};
    const bool isQuoted =
        site.value.style() == Style::DoubleQuoted || site.value.style() == Style::SingleQuoted;
    const bool looksRight =
        isQuoted && (toNumber<double>(site.text()) || isOneOf(site.text(), {"true", "false"}));
    const bool opensWithBrace = site.value.isMap() && site.value.style() == Style::Flow &&
                                site.declared->allows(Type::String);
    return {Keyword::Type,
            fmt::format("{} must be {}, not {}.{}", name, wanted, describeValue(site.value),
                        looksRight       ? " Quotes make it text."
                        : opensWithBrace ? " Text that starts with \"{\" needs quotes."
                                         : "")};
}

Mistake wrongOption(const Site &site, const std::string &name)
{
    constexpr std::size_t mostListed = 10;
    Names options;
    for (const Option &option : *(*site.declared)->options) {
        if (!option.value.text().empty())
            options.push_back(option.value.string());
    }
    const std::string suggestion = nearestName(site.text(), options);
    std::string message =
        site.isKey ? fmt::format("{} is not one that {} takes.", name, nameOf(*site.parent))
                   : fmt::format("{} cannot be {}.", name, describeValue(site.value));
    if (suggestion.empty() && !options.empty() && options.size() <= mostListed)
        message += fmt::format(" Use {}.", quotedList(options));
    return {Keyword::Options, message, suggestion};
}

/// What the value must be or have, to follow "must".
std::string demand(const Site &site, Keyword keyword)
{
    const Schema &schema = *site.declared;
    switch (keyword) {
    case Keyword::Constant:
        return "be " + describeValue(*schema->constant);
    case Keyword::Minimum:
    case Keyword::Maximum:
        return fmt::format("be {}, not {}", describeRange(schema), site.text());
    case Keyword::MultipleOf:
        return *schema->multipleOf == 1 ? "be a whole number"
                                        : fmt::format("be a multiple of {}", *schema->multipleOf);
    case Keyword::MinLength:
        return *schema->minLength == 1
                   ? "not be empty"
                   : "have at least " + counted(*schema->minLength, "character", "characters");
    case Keyword::MaxLength:
        return fmt::format("have at most {}, not {}",
                           counted(*schema->maxLength, "character", "characters"),
                           codePointCount(site.text()));
    case Keyword::Pattern:
        if (!schema.notes.patternHelp.empty())
            return fmt::format("be {}", schema.notes.patternHelp);
        if (schema.mainType() == Type::Integer || schema.mainType() == Type::Number)
            return fmt::format("be {}, not {}", describeType(schema), describeValue(site.value));
        return fmt::format("match the pattern {}", schema->pattern->source());
    case Keyword::MinItems:
        return "have at least " + counted(*schema->minItems, "entry", "entries");
    case Keyword::MaxItems:
        return "have at most " + counted(*schema->maxItems, "entry", "entries");
    case Keyword::MinProperties:
        return "have at least " + counted(*schema->minProperties, "entry", "entries");
    case Keyword::MaxProperties:
        return "have at most " + counted(*schema->maxProperties, "entry", "entries");
    case Keyword::Contains:
        return "have an entry of the kind that its schema asks for";
    case Keyword::OneOf:
        return "fit just one of its shapes, and it fits several";
    case Keyword::False:
        return "not be here";
    default:
        return "be something else: its schema rules out " +
               (site.isKey ? "this name" : describeValue(site.value));
    }
}

} // namespace

Mistake describeMistake(const Site &site, Keyword keyword)
{
    const std::string name = capitalised(nameOf(site));
    if (keyword == Keyword::Type)
        return wrongType(site, name);
    if (keyword == Keyword::Options)
        return wrongOption(site, name);
    return {keyword == Keyword::False ? Keyword::Not : keyword,
            fmt::format("{} must {}.", name, demand(site, keyword))};
}

std::string unknownKeyMessage(const Site &map, std::string_view key)
{
    if (map.declared->notes.widget == "command")
        return fmt::format("There is no command called {}.", inQuotes(key));
    return fmt::format("{} has no field called {}.", capitalised(nameOf(map)), inQuotes(key));
}

std::string describeValue(NodeRef value)
{
    if (value.isCollection())
        return value.isList() ? "a list" : "a group of fields";
    if (value.isNull())
        return "empty";
    return value.kind() == Kind::String ? inQuotes(value.text()) : std::string(value.writtenText());
}

std::string describeRange(const Schema &schema)
{
    const std::optional<Bound> &low = schema->minimum;
    const std::optional<Bound> &high = schema->maximum;
    if (low && high && !low->isExclusive && !high->isExclusive)
        return fmt::format("from {} to {}", low->value, high->value);
    const std::string from =
        low ? fmt::format("{} {}", low->isExclusive ? "above" : "at least", low->value) : "";
    const std::string to =
        high ? fmt::format("{} {}", high->isExclusive ? "below" : "at most", high->value) : "";
    return from + (low && high ? " and " : "") + to;
}

std::string humanised(std::string_view key)
{
    std::string words;
    for (std::size_t i = 0; i < key.size(); ++i) {
        const bool startsWord = i > 0 && key[i] >= 'A' && key[i] <= 'Z' && key[i - 1] >= 'a';
        if (startsWord)
            words += " " + lowered(key.substr(i, 1));
        else
            words += key[i] == '_' ? ' ' : key[i];
    }
    return capitalised(words);
}

} // namespace lw
