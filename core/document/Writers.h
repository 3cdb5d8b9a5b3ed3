#pragma once

#include "document/Tree.h"
#include "document/Value.h"

namespace lw {

/// How a collection in brackets is spaced.
struct FlowSpacing {
    std::string colon = ": ";
    std::string comma = ", ";
    std::string padding = {}; ///< Inside braces.
};

/// How JSON is laid out.
struct JsonLayout {
    FlowSpacing spacing = {};
    std::string indentStep = {};  ///< Empty for one line.
    std::string indentation = {}; ///< Of the line on which the value starts.
    std::string newline = "\n";

    static JsonLayout compact() { return {{":", ","}}; }
    static JsonLayout indented() { return {{}, "  "}; }
};

std::string jsonString(std::string_view text);

/// Collections that stand on one line in `example`, a value of `source`, do so in the result too.
std::string toJson(const Value &value, const JsonLayout &layout = {}, NodeRef example = {},
                   std::string_view source = {});

std::string yamlDoubleQuoted(std::string_view text);

/// Whether every YAML reader, of version 1.1 or 1.2, takes `text` without quotes for that text.
bool canStandUnquoted(std::string_view text, bool inFlow);

/// The child of `example` that a new entry under `key` should look like.
NodeRef exampleFor(NodeRef example, std::string_view key, const Value &value);

/// Writes values as YAML in the manner of a given text. Where a function takes an `example`, it
/// follows that value's quotes and its choice of flow or block.
class YamlWriter {
public:
    /// A `cautious` writer uses only double quotes and brackets, which are right anywhere.
    YamlWriter(const Tree &tree, bool cautious);

    std::string key(std::string_view text, bool inFlow, char quote = 0) const;
    std::string flow(const Value &value, NodeRef example, bool inFlow) const;

    bool prefersBlock(const Value &value, NodeRef example) const;

    /// The entries of a collection, the first without its indentation.
    std::string block(const Value &value, NodeRef example, std::size_t column) const;

    /// One entry at `column`, from its key or dash on.
    std::string blockEntry(Kind collection, const Value::Member &member, NodeRef example,
                           std::size_t column) const;

    /// What follows the colon or the dash of an entry at `column`.
    std::string afterIndicator(Kind collection, const Value &value, NodeRef example,
                               std::size_t column) const;

private:
    std::string scalar(const Value &value, NodeRef example, bool inFlow) const;
    std::optional<std::string> blockScalar(const Value &value, NodeRef example,
                                           std::size_t column) const;
    void learnHabits(NodeRef value, std::size_t &budget);

    std::string_view m_text;
    std::string m_newline;
    bool m_cautious;
    std::optional<std::size_t> m_mapIndent;
    std::optional<std::size_t> m_listIndent;
    std::optional<std::string> m_bracePadding; ///< Set when the text has maps in braces.
    bool m_hasFlowLists = false;
};

} // namespace lw
