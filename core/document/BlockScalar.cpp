#include "document/BlockScalar.h"

#include "base/Text.h"
#include "document/Lines.h"

namespace lw {

BlockScalar readBlockScalar(std::string_view source, std::size_t header,
                            std::optional<std::size_t> column)
{
    const std::string_view signs =
        Span{header, std::min(source.find_first_not_of("|>+-123456789", header), source.size())}.in(
            source);
    const bool folds = signs.starts_with('>');
    const bool keeps = signs.contains('+');
    std::optional<std::size_t> indent;
    if (const auto digit = std::ranges::find_if(signs, isDigit); digit != signs.end())
        indent = column.value_or(0) + static_cast<std::size_t>(*digit - '0');

    BlockScalar scalar{{}, {header, lineEnd(source, header)}};
    std::size_t breaks = 0; // Since the last line of text.
    bool wasPlain = false;
    for (std::size_t at = nextLineStart(source, header); at < source.size();
         at = nextLineStart(source, at)) {
        const std::size_t end = lineEnd(source, at);
        const std::string_view line = Span{at, end}.in(source);
        const std::size_t spaces = std::min(line.find_first_not_of(' '), line.size());
        if (spaces == line.size() && spaces <= indent.value_or(spaces)) {
            breaks += end < source.size() ? 1U : 0U;
            scalar.span.end = keeps ? end : scalar.span.end;
            continue;
        }
        const bool isMarker = isOneOf(trimmedRight(line.substr(0, 4)), {"---", "..."});
        if (isMarker || (column && spaces <= *column) || spaces < indent.value_or(0))
            break;
        indent = indent.value_or(spaces);
        const bool isPlain = !isBlank(line[*indent]);
        if (folds && wasPlain && isPlain)
            scalar.text += breaks == 1 ? " " : std::string(breaks - 1, '\n');
        else
            scalar.text.append(breaks, '\n');
        scalar.text += line.substr(*indent);
        scalar.span.end = end;
        wasPlain = isPlain;
        breaks = end < source.size() ? 1 : 0;
    }
    if (!signs.contains('-'))
        scalar.text.append(keeps ? breaks : scalar.text.empty() ? 0 : std::min(breaks, 1UZ), '\n');
    return scalar;
}

} // namespace lw
