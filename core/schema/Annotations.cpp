#include "schema/Annotations.h"

namespace lw {
namespace {

/// A list of names, or just one.
Names namesOf(NodeRef value)
{
    return value.isList() || !value ? value.texts() : Names{value.string()};
}

/// An annotation is a map, or just the value of its `kind`.
NodeRef kindOf(NodeRef annotation) { return annotation.isMap() ? annotation["kind"] : annotation; }

template<auto member>
void readText(Annotations &notes, NodeRef value)
{
    notes.*member = value.text();
}

template<auto member>
void readNode(Annotations &notes, NodeRef value)
{
    notes.*member = value;
}

template<auto member>
void readNumber(Annotations &notes, NodeRef value)
{
    notes.*member = value.integer();
}

template<auto member>
void readSwitch(Annotations &notes, NodeRef value)
{
    notes.*member = value.isTrue();
}

void readRecord(Annotations &notes, NodeRef value)
{
    notes.record = {kindOf(value).string(), namesOf(value["id"]), value["label"].string(),
                    value["scoped"].isTrue(), value["anonymous"].isTrue()};
}

void readReference(Annotations &notes, NodeRef value)
{
    if (kindOf(value).isSet()) {
        notes.reference = {namesOf(kindOf(value)), value["of"].string(), namesOf(value["from"]),
                           namesOf(value["also"]), value["soft"].isTrue()};
    }
}

} // namespace

void Annotations::fillFrom(const Annotations &other)
{
    using A = Annotations;
    for (const auto text : {&A::title, &A::description, &A::group, &A::unit, &A::widget, &A::asset,
                            &A::expression, &A::templateContext, &A::suggestions, &A::patternHelp})
        this->*text = (this->*text).empty() ? other.*text : this->*text;
    for (const auto node : {&A::defaultValue, &A::startingValue, &A::inlineKeys})
        this->*node = this->*node ? this->*node : other.*node;
    record = record ? record : other.record;
    reference = reference ? reference : other.reference;
    isPrimary |= other.isPrimary;
}

void Annotations::read(NodeRef source)
{
    static const std::unordered_map<std::string_view, void (*)(Annotations &, NodeRef)> readers{
        {"title", readText<&Annotations::title>},
        {"description", readText<&Annotations::description>},
        {"default", readNode<&Annotations::defaultValue>},
        {"x-start", readNode<&Annotations::startingValue>},
        {"x-group", readText<&Annotations::group>},
        {"x-unit", readText<&Annotations::unit>},
        {"x-widget", readText<&Annotations::widget>},
        {"x-asset", readText<&Annotations::asset>},
        {"x-expr", readText<&Annotations::expression>},
        {"x-template", readText<&Annotations::templateContext>},
        {"x-suggest", readText<&Annotations::suggestions>},
        {"x-more-keys", readText<&Annotations::moreKeys>},
        {"x-short", readText<&Annotations::shortKey>},
        {"x-pattern-help", readText<&Annotations::patternHelp>},
        {"x-inline", readNode<&Annotations::inlineKeys>},
        {"x-with", readNode<&Annotations::companionOf>},
        {"format",
         [](Annotations &notes, NodeRef format) {
             if (notes.widget.empty() && isOneOf(format.text(), {"color", "textarea", "markdown"}))
                 notes.widget = format.text() == "color" ? "colour" : "long";
         }},
        {"x-record", readRecord},
        {"x-ref", readReference},
        {"x-since", readNumber<&Annotations::since>},
        {"x-strict-since", readNumber<&Annotations::strictSince>},
        {"x-primary", readSwitch<&Annotations::isPrimary>},
        {"x-warn", readSwitch<&Annotations::onlyWarns>},
    };
    for (const NodeRef keyword : source) {
        if (const auto reader = readers.find(keyword.key()); reader != readers.end())
            reader->second(*this, keyword);
    }
}

} // namespace lw
