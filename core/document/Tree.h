#pragma once

#include "document/Dialect.h"
#include "document/Splice.h"

#include <memory>

namespace lw {

inline constexpr std::size_t deepestNesting = 200;

/// Why a text does not parse.
struct SyntaxError {
    Span span;
    std::string message;
    std::string_view code = "syntax";
    std::optional<Splice> repair = {}; ///< Puts the offending value in quotes.
    bool isRaw = false;                ///< The message is still in the YAML library's words.
};

class Tree;
using SharedText = std::shared_ptr<const std::string>;
using SharedTree = std::shared_ptr<const Tree>;
using ParseResult = std::expected<SharedTree, SyntaxError>;

/// A text and the values that it holds. Immutable, so any thread may read it.
class Tree {
public:
    /// What the readers noticed about the text as a whole.
    struct Traits {
        bool anchors = false;          ///< Anchors, aliases or merge keys.
        bool documentMarkers = false;  ///< `---` or `...`.
        std::optional<Span> looseJson; ///< The first comment or trailing comma.
    };

    static ParseResult parse(SharedText text, Format format, Dialect dialect = {});
    static ParseResult parse(std::string text, Format format, Dialect dialect = {});

    /// The tree of another revision of this text. It reads only the entry around the change where
    /// that is certain to give the same result, and shares everything else with this tree.
    ParseResult reparse(const SharedText &text, Untouched known = {0, 0}) const;
    ParseResult reparse(const Splice &splice) const;

    std::string_view text() const { return *m_text; }
    const SharedText &sharedText() const { return m_text; }
    Format format() const { return m_format; }
    Dialect dialect() const { return m_dialect; }
    const Traits &traits() const { return m_traits; }

    /// A list of the documents in the text. A file with nothing in it has none.
    NodeRef documents() const { return {&m_documents, 0}; }
    NodeRef root(std::size_t document) const { return documents().at(document); }

    /// Whether paths start with the number of a document. See Dialect::listsDocuments.
    bool isStream() const { return m_dialect.listsDocuments && documents().size() > 1; }

    /// The value that paths start from.
    NodeRef root() const { return isStream() ? documents() : root(0); }

    /// Where the byte at `index` of a scalar's value stands in the text.
    /// For the end of a range, white space that the value lacks is not passed.
    std::size_t sourceOffset(NodeRef scalar, std::size_t index, bool endsRange = false) const;

private:
    friend class Reparser;

    static ParseResult read(SharedText text, Format format, Dialect dialect, std::size_t depth);

    SharedText m_text;
    Format m_format = Format::Json;
    Dialect m_dialect;
    Traits m_traits;
    Entry m_documents;
    std::vector<std::shared_ptr<const void>> m_storage; ///< All that the nodes point into.
};

} // namespace lw
