#include "document/Writers.h"

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

namespace lw {
namespace {

void write(std::string &out, const Value &value, JsonLayout layout, NodeRef example,
           std::string_view source)
{
    const bool isMap = value.kind() == Kind::Map;
    if (example.size() > 0 && !example.span().in(source).contains('\n'))
        layout.indentStep.clear();
    const bool oneLine = layout.indentStep.empty();
    const std::string padding = isMap ? layout.spacing.padding : "";
    const std::string closing = oneLine ? padding : layout.newline + layout.indentation;
    layout.indentation += layout.indentStep;
    const std::string opening = oneLine ? padding : layout.newline + layout.indentation;
    const std::string between = oneLine ? layout.spacing.comma : "," + opening;

    out += isMap ? '{' : '[';
    for (const Value::Member &member : value.members()) {
        out += &member == value.members().data() ? opening : between;
        if (isMap)
            out.append(jsonString(member.key)).append(layout.spacing.colon);
        if (member.value.isCollection())
            write(out, member.value, layout, exampleFor(example, member.key, member.value), source);
        else
            out += toJson(member.value, layout);
    }
    if (!value.members().empty())
        out += closing;
    out += isMap ? '}' : ']';
}

} // namespace

std::string jsonString(std::string_view text)
{
    rapidjson::StringBuffer buffer;
    rapidjson::Writer(buffer).String(text.empty() ? "" : text.data(),
                                     static_cast<rapidjson::SizeType>(text.size()));
    return {buffer.GetString(), buffer.GetSize()};
}

std::string toJson(const Value &value, const JsonLayout &layout, NodeRef example,
                   std::string_view source)
{
    if (value.kind() == Kind::String)
        return jsonString(value.text());
    if (value.isCollection()) {
        std::string out;
        write(out, value, layout, example, source);
        return out;
    }
    return isOneOf(value.text(), {"", "inf", "-inf", "nan", "-nan"}) ? "null" : value.text();
}

NodeRef exampleFor(NodeRef example, std::string_view key, const Value &value)
{
    if (const NodeRef same = example[key])
        return same;
    // In a map, other keys hold other things, and only a collection is worth imitating.
    if (example.isMap() && !value.isCollection())
        return {};
    for (std::size_t i = example.size(); i-- > 0;) {
        if (example.at(i).kind() == value.kind() && example.at(i).isSet())
            return example.at(i);
    }
    return {};
}

} // namespace lw
