#include "schema/Pattern.h"

#include "base/Text.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <array>

namespace lw {

Result<Pattern> Pattern::compile(std::string_view source)
{
    Pattern pattern;
    pattern.m_source = source;
    int error = 0;
    PCRE2_SIZE offset = 0;
    // The last two make `$` and `\u` mean what they do in JavaScript, as JSON Schema asks.
    pcre2_code *code =
        pcre2_compile(reinterpret_cast<PCRE2_SPTR>(pattern.m_source.c_str()), source.size(),
                      PCRE2_UTF | PCRE2_MATCH_INVALID_UTF | PCRE2_DOLLAR_ENDONLY | PCRE2_ALT_BSUX,
                      &error, &offset, nullptr);
    if (!code) {
        std::array<PCRE2_UCHAR, 200> reason{};
        pcre2_get_error_message(error, reason.data(), reason.size());
        return failure("The pattern {} is not valid: {}.", inQuotes(source),
                       reinterpret_cast<const char *>(reason.data()));
    }
    pcre2_jit_compile(code, PCRE2_JIT_COMPLETE);
    pattern.m_code = std::shared_ptr<pcre2_code>(code, pcre2_code_free);
    return pattern;
}

bool Pattern::isFoundIn(std::string_view text) const
{
    thread_local const std::unique_ptr<pcre2_match_data, void (*)(pcre2_match_data *)> match(
        pcre2_match_data_create(1, nullptr), pcre2_match_data_free);
    const auto search = [&](std::uint32_t options) {
        return pcre2_match(static_cast<const pcre2_code *>(m_code.get()),
                           reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data()),
                           text.size(), 0, options, match.get(), nullptr);
    };
    const int result = search(0);
    return (result == PCRE2_ERROR_JIT_STACKLIMIT ? search(PCRE2_NO_JIT) : result) >= 0;
}

} // namespace lw
