#include "document/Splice.h"

#include "base/Text.h"

namespace lw {
namespace {

/// Counts the bytes that match, given a test of a run of them. Whole runs compare far faster than
/// single bytes, and files are large while edits are small.
template<typename RunMatches>
std::size_t matchingBytes(std::size_t known, std::size_t limit, RunMatches runMatches)
{
    std::size_t count = std::min(known, limit);
    for (const std::size_t run : {4096U, 64U, 1U}) {
        while (count + run <= limit && runMatches(count, run))
            count += run;
    }
    return count;
}

bool splitsCharacter(std::string_view text, std::size_t at)
{
    return at > 0 && at < text.size() &&
           (!startsCodePoint(text[at]) || (text[at] == '\n' && text[at - 1] == '\r'));
}

} // namespace

void Untouched::add(const Splice &splice, std::string_view source)
{
    if (!splice.isEmpty()) {
        head = std::min(head, splice.span.begin);
        tail = std::min(tail, source.size() - splice.span.end);
    }
}

Splice Splice::between(std::string_view before, std::string_view after, Untouched known)
{
    const std::size_t shorter = std::min(before.size(), after.size());
    const std::size_t beforeTail = shorter - std::min(known.tail, shorter);
    std::size_t head = matchingBytes(known.head, beforeTail, [&](std::size_t at, std::size_t run) {
        return before.substr(at, run) == after.substr(at, run);
    });
    while (splitsCharacter(before, head) || splitsCharacter(after, head))
        --head;
    std::size_t tail =
        matchingBytes(known.tail, shorter - head, [&](std::size_t at, std::size_t run) {
            return before.substr(before.size() - at - run, run) ==
                   after.substr(after.size() - at - run, run);
        });
    while (splitsCharacter(before, before.size() - tail) ||
           splitsCharacter(after, after.size() - tail))
        --tail;
    return {{head, before.size() - tail}, std::string(Span{head, after.size() - tail}.in(after))};
}

std::string Splice::appliedTo(std::string_view source) const
{
    std::string result;
    result.reserve(source.size() - span.length() + text.size());
    result.append(source.substr(0, span.begin)).append(text).append(source.substr(span.end));
    return result;
}

Splice Splice::inverse(std::string_view source) const
{
    return {{span.begin, span.begin + text.size()}, std::string(span.in(source))};
}

} // namespace lw
