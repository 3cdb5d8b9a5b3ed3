#pragma once

#include "document/Tree.h"

struct fy_diag;
struct fy_event;
struct fy_parser;

namespace lw {

/// One step of a YAML text, as libfyaml reports it. Its views last until the next event.
struct YamlEvent {
    enum class Type : std::uint8_t { DocumentMarker, Scalar, Alias, List, Map, End, Other };

    Type type = Type::Other;
    Style style = Style::Block;
    std::string_view text; ///< An alias's name, or a scalar's value unless it is a block scalar.

    /// With quotes, `*` and brackets. A block scalar's leaves out the header and takes in trailing
    /// blank lines. Block collections and empty values have none.
    Span span;
    std::optional<Span> anchor;
    std::optional<Span> tag;
};

/// Reads a text as YAML events.
class YamlEvents {
public:
    /// Text that libfyaml must be shown at some place, to read what stands there rightly. It
    /// changes no value, and the spans of events leave it out.
    struct Filler {
        std::size_t place;
        std::string_view text;
    };

    explicit YamlEvents(std::string_view text);
    ~YamlEvents();
    YamlEvents(const YamlEvents &) = delete;
    YamlEvents &operator=(const YamlEvents &) = delete;

    /// False at the end of the text and at an error.
    bool next(YamlEvent &event);
    /// Gives the last event anew. `filler` lies inside it.
    bool readAgainWith(Filler filler, YamlEvent &event);

    std::optional<SyntaxError> error() const;

private:
    void open(std::string_view input);
    void close();
    bool advance();
    bool describeCurrent(YamlEvent &event);
    bool fillEmptyEntry();
    bool restartWith(Filler filler);
    std::size_t unfilled(std::size_t offset) const;

    std::vector<std::uint8_t> m_types; ///< Of the events given so far.
    std::vector<Filler> m_fillers;     ///< In order.
    std::string m_filled;
    std::string_view m_text;
    std::size_t m_start; ///< After the byte order mark.
    fy_diag *m_diagnostics = nullptr;
    fy_parser *m_parser = nullptr;
    fy_event *m_event = nullptr;
};

} // namespace lw
