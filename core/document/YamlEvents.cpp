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
    event.text = textOf(token);
    event.span = spanOf(token, start);
    switch (const fy_scalar_style style = fy_token_scalar_style(token)) {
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
    fy_parser_set_string(m_parser, text.data() + m_start, text.size() - m_start);
}

YamlEvents::~YamlEvents()
{
    fy_parser_event_free(m_parser, m_event);
    fy_parser_destroy(m_parser);
    fy_diag_destroy(m_diagnostics);
}

bool YamlEvents::next(YamlEvent &event)
{
    fy_parser_event_free(m_parser, m_event);
    m_event = fy_parser_parse(m_parser);
    if (m_event)
        event = describe(*m_event, m_start);
    return m_event != nullptr;
}

std::optional<SyntaxError> YamlEvents::error() const
{
    void *position = nullptr;
    const fy_diag_error *first = fy_diag_errors_iterate(m_diagnostics, &position);
    if (!first && !fy_parser_get_stream_error(m_parser))
        return std::nullopt;
    const std::size_t at =
        std::min(first ? spanOf(first->fyt, m_start).begin : 0, trimmedRight(m_text).size());
    return SyntaxError{.span = {at, lineEnd(m_text, at)},
                       .message = first ? first->msg : "unreadable text",
                       .isRaw = true};
}

} // namespace lw
