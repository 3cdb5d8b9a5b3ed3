// Any text parses and evaluates, or says why not.

#include "expr/Completion.h"
#include "expr/Program.h"
#include "fuzz/Fuzz.h"

using namespace lw;
using namespace lw::test;

namespace {

struct Things final : expr::Environment {
    expr::Datum load(expr::Slot slot) override
    {
        return slot.index == 1 ? expr::Datum::list({1, "two"})
                               : expr::Datum::objectWith({{"a", 1e300}, {"b", "text"}});
    }

    static std::optional<expr::Binding> bind(std::span<const std::string_view> names)
    {
        return names.front().size() <= 2 ? std::optional(expr::Binding{{0, names.front().size()}})
                                         : std::nullopt;
    }
};

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const auto text = textOf(data, size);
    if (!text)
        return -1;
    const auto term = expr::parse(*text);
    require((term ? term->span : term.error().span).end <= size, "a span lies in the text");
    Things things;
    const auto value = expr::Program(*text, Things::bind).evaluate(things);
    require(term || !value, "what does not parse has no value");
    require(value ? value->toText().size() < 1'000'000 : !value.error().empty(),
            "a failure has a reason");
    Names failures;
    expr::Template(*text, Things::bind).fill(things, failures);
    require(expr::complete(*text, size, expr::Type::any, [](auto) { return Names(); }).span.end ==
                size,
            "a completion ends at the caret");
    return 0;
}
