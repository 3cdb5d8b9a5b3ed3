#include "document/YamlEvents.h"

#include "document/Lines.h"

#include <libfyaml.h>

namespace lw {
namespace {

Span spanOf(fy_token *token, std::size_t start)
{
    const fy_mark *begin = fy_token_start_mark(token);
    const fy_mark *end = fy_token_end_mark(token);
    return begin && end ? Span{start + begin->input_pos, start + end->input_pos} : Span{};
}

std::string_view textOf(fy_token *token)
{
    std::size_t size = 0;
    const char *text = fy_token_get_text(token, &size);
    return text ? std::string_view(text, size) : std::string_view();
}

void describeScalar(fy_token *token, std::size_t start, YamlEvent &event)
{
    event.type = YamlEvent::Type::Scalar;
    event.style = Style::Empty;
    if (!token)
        return;
    const fy_scalar_style style = fy_token_scalar_style(token);
    if (style != FYSS_LITERAL && style != FYSS_FOLDED)
        event.text = textOf(token);
    event.span = spanOf(token, start);
    switch (style) {
    case FYSS_SINGLE_QUOTED:
    case FYSS_DOUBLE_QUOTED:
        event.style = style == FYSS_SINGLE_QUOTED ? Style::SingleQuoted : Style::DoubleQuoted;
        event.span = {event.span.begin - 1, event.span.end + 1};
        break;
    case FYSS_LITERAL:
        event.style = Style::Literal;
        break;
    case FYSS_FOLDED:
        event.style = Style::Folded;
        break;
    default:
        event.style = event.text.empty() ? Style::Empty : Style::Plain;
    }
}

void describeBracket(fy_token *token, std::size_t start, YamlEvent &event)
{
    const fy_token_type type = token ? fy_token_get_type(token) : FYTT_NONE;
    if (type == FYTT_FLOW_SEQUENCE_START || type == FYTT_FLOW_MAPPING_START ||
        type == FYTT_FLOW_SEQUENCE_END || type == FYTT_FLOW_MAPPING_END) {
        event.style = Style::Flow;
        event.span = spanOf(token, start);
    }
}

void describeProperties(fy_token *anchor, fy_token *tag, std::size_t start, YamlEvent &event)
{
    if (anchor) {
        event.anchor = spanOf(anchor, start);
        --event.anchor->begin;
    }
    if (tag)
        event.tag = spanOf(tag, start);
}

/// The end of the dash, if the last line up to `offset` that says anything is a dash alone.
std::optional<std::size_t> bareDashUpTo(std::string_view text, std::size_t offset)
{
    for (std::size_t start = lineStart(text, offset);; start = lineStart(text, start - 1)) {
        std::string_view line = Span{start, lineEnd(text, start)}.in(text);
        line = trimmedRight(line.substr(0, line.find('#')));
        if (!line.empty() || start == lineStart(text, 0))
            return trimmed(line) == "-" ? std::optional(start + line.size()) : std::nullopt;
    }
}

YamlEvent describe(fy_event &source, std::size_t start)
{
    YamlEvent event;
    switch (source.type) {
    case FYET_SCALAR:
        describeScalar(source.scalar.value, start, event);
        describeProperties(source.scalar.anchor, source.scalar.tag, start, event);
        break;
    case FYET_ALIAS:
        event.type = YamlEvent::Type::Alias;
        event.style = Style::Alias;
        event.text = textOf(source.alias.anchor);
        event.span = spanOf(source.alias.anchor, start);
        --event.span.begin;
        break;
    case FYET_SEQUENCE_START:
    case FYET_MAPPING_START:
        event.type =
            source.type == FYET_MAPPING_START ? YamlEvent::Type::Map : YamlEvent::Type::List;
        describeBracket(fy_event_get_token(&source), start, event);
        describeProperties(fy_event_get_anchor_token(&source), fy_event_get_tag_token(&source),
                           start, event);
        break;
    case FYET_SEQUENCE_END:
    case FYET_MAPPING_END:
        event.type = YamlEvent::Type::End;
        describeBracket(fy_event_get_token(&source), start, event);
        break;
    case FYET_DOCUMENT_START:
    case FYET_DOCUMENT_END:
        if (!fy_document_event_is_implicit(&source)) {
            event.type = YamlEvent::Type::DocumentMarker;
            event.span = spanOf(fy_event_get_token(&source), start);
        }
        break;
    default:
        break;
    }
    return event;
}

} // namespace

YamlEvents::YamlEvents(std::string_view text) : m_text(text), m_start(lineStart(text, 0))
{
    open(text.substr(m_start));
}

YamlEvents::~YamlEvents() { close(); }

void YamlEvents::open(std::string_view input)
{
    fy_diag_cfg reporting{};
    reporting.level = FYET_ERROR;
    reporting.module_mask = ~0U;
    m_diagnostics = fy_diag_create(&reporting);
    fy_diag_set_collect_errors(m_diagnostics, true);

    // Without the flag, a `]` on a line of its own under its key is refused.
    fy_parse_cfg parsing{};
    parsing.flags = FYPCF_SLOPPY_FLOW_INDENTATION;
    parsing.diag = m_diagnostics;
    m_parser = fy_parser_create(&parsing);
    fy_parser_set_string(m_parser, input.data(), input.size());
}

void YamlEvents::close()
{
    fy_parser_event_free(m_parser, std::exchange(m_event, nullptr));
    // On a tab after the colon of a "? key", libfyaml 0.7 releases something twice, and would crash
    // here. Such a parser is left as it is.
    if (!error() || !m_text.contains('\t') || !m_text.contains('?'))
        fy_parser_destroy(m_parser);
    fy_diag_destroy(m_diagnostics);
}

bool YamlEvents::advance()
{
    fy_parser_event_free(m_parser, m_event);
    m_event = fy_parser_parse(m_parser);
    return m_event != nullptr;
}

bool YamlEvents::next(YamlEvent &event)
{
    if (!advance() && !fillEmptyEntry())
        return false;
    return describeCurrent(event);
}

bool YamlEvents::readAgainWith(Filler filler, YamlEvent &event)
{
    const int type = m_types.back();
    m_types.pop_back();
    return restartWith(filler) && m_event->type == type && describeCurrent(event);
}

bool YamlEvents::describeCurrent(YamlEvent &event)
{
    m_types.push_back(static_cast<std::uint8_t>(m_event->type));
    event = describe(*m_event, m_start);
    if (m_fillers.empty())
        return true;
    for (Span *span : {&event.span, event.anchor ? &*event.anchor : nullptr,
                       event.tag ? &*event.tag : nullptr}) {
        if (span)
            *span = {unfilled(span->begin), unfilled(span->end)};
    }
    if (event.style == Style::Plain && event.span.length() == 0) {
        event.style = Style::Empty;
        event.text = {};
    }
    return true;
}

// libfyaml 0.7 refuses a bare dash in a list that is not indented under its key.
bool YamlEvents::fillEmptyEntry()
{
    const auto failed = error();
    if (!failed || !failed->message.contains("expected node content"))
        return false;
    // The error is at what follows the dash, or else on the last line.
    const std::size_t errorLine = lineStart(m_text, failed->span.begin);
    auto dash = errorLine > m_start ? bareDashUpTo(m_text, errorLine - 1) : std::nullopt;
    const auto isOpen = [&] {
        return dash && (m_fillers.empty() || m_fillers.back().place < *dash);
    };
    if (!isOpen() || columnOf(m_text, *dash) <= indentationAt(m_text, errorLine).size())
        dash = bareDashUpTo(m_text, errorLine);
    return isOpen() && restartWith({*dash, " ~"});
}

bool YamlEvents::restartWith(Filler filler)
{
    close();
    if (m_fillers.empty())
        m_filled = m_text;
    m_filled.insert(filler.place + m_filled.size() - m_text.size(), filler.text);
    m_fillers.push_back(filler);
    open(std::string_view(m_filled).substr(m_start));
    // The filler was a guess, and a wrong one if what came before it now reads otherwise.
    const auto isAgain = [this](int type) { return advance() && m_event->type == type; };
    return std::ranges::all_of(m_types, isAgain) && advance();
}

std::size_t YamlEvents::unfilled(std::size_t offset) const
{
    for (const auto &[place, filler] : m_fillers)
        offset -= offset > place ? std::min(offset - place, filler.size()) : 0;
    return offset;
}

std::optional<SyntaxError> YamlEvents::error() const
{
    void *position = nullptr;
    const fy_diag_error *first = fy_diag_errors_iterate(m_diagnostics, &position);
    if (!first && !fy_parser_get_stream_error(m_parser))
        return std::nullopt;
    const std::size_t at = std::min(first ? unfilled(spanOf(first->fyt, m_start).begin) : 0,
                                    trimmedRight(m_text).size());
    return SyntaxError{.span = {at, lineEnd(m_text, at)},
                       .message = first ? first->msg : "unreadable text",
                       .isRaw = true};
}

} // namespace lw
