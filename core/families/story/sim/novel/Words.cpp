#include "story/sim/novel/Words.h"

#include "story/sim/engine/Model.h"

namespace lw::story::sim {
namespace {

/// One value, as the flags, the width and the precision before its verb want it.
std::string shaped(std::string value, std::string_view manner, char verb)
{
    constexpr std::size_t widest = 200;
    const std::string_view flags = manner.substr(0, manner.find_first_not_of("+-# 0"));
    const auto sizes = split(manner.substr(flags.size()), '.');
    const auto number = verb == 's' ? std::nullopt : toNumber<double>(value);
    if (number && verb == 'f')
        value = fmt::format(
            "{:.{}f}", *number,
            std::min(sizes.size() > 1 ? toNumber<std::size_t>(sizes[1]).value_or(0) : 6, widest));
    if (number && *number >= 0 && flags.contains('+'))
        value = fmt::format("+{}", value);
    if (verb == 'q')
        value = fmt::format("\"{}\"", value);
    const std::size_t width =
        std::min(sizes.empty() ? 0 : toNumber<std::size_t>(sizes[0]).value_or(0), widest);
    const std::size_t missing = width - std::min(width, codePointCount(value));
    if (flags.contains('-'))
        return value.append(missing, ' ');
    return std::string(missing, flags.contains('0') ? '0' : ' ').append(value);
}

} // namespace

std::string fillGaps(std::string_view pattern, const Names &values)
{
    std::string text;
    std::size_t next = 0;
    for (std::size_t gap = 0; (gap = pattern.find('%')) != std::string_view::npos;) {
        const std::size_t end = pattern.find_first_not_of("+-#0123456789.[]", gap + 1);
        if (end == std::string_view::npos)
            break;
        text += pattern.substr(0, gap);
        std::string manner(pattern.substr(gap + 1, end - gap - 1));
        if (const std::size_t open = manner.find('['), close = manner.find(']', open);
            close != std::string::npos) {
            next = toNumber<std::size_t>(manner.substr(open + 1, close - open - 1)).value_or(0) - 1;
            manner.erase(open, close - open + 1);
        }
        if (pattern[end] == '%')
            text += '%';
        else if (std::string_view("sdvfgq").contains(pattern[end]) && next < values.size())
            text += shaped(values[next++], manner, pattern[end]);
        else
            text += pattern.substr(gap, end + 1 - gap);
        pattern.remove_prefix(end + 1);
    }
    return text.append(pattern);
}

std::string wording(const Model &model, const Phrase &phrase, const Names &values)
{
    const NodeRef own = model.game["text"];
    const std::string_view usual = model.language == "ja" ? phrase.japanese : phrase.english;
    return fillGaps(
        model.translated(own[phrase.japanese].textOr(own[phrase.english].textOr(usual))), values);
}

std::string joined(const Names &parts, std::string_view separator)
{
    std::string text;
    for (const std::string &part : parts)
        text.append(&part == parts.data() ? "" : separator).append(part);
    return text;
}

std::string bonusesOf(const Stats &stats)
{
    Names bonuses;
    for (std::size_t i = 0; i < stats.size(); ++i) {
        if (stats.at(i) != 0)
            bonuses.push_back(fmt::format("{}{:+}", statNames.at(i), stats.at(i)));
    }
    return joined(bonuses, " ");
}

std::string conditionOf(const Model &model, const Fighter &fighter)
{
    Names parts{
        fmt::format("{} {}/{}", model.term("hp"), fighter[Fighter::Hp], fighter[Fighter::Mhp])};
    if (!fighter.isEnemy())
        parts.push_back(
            fmt::format("{} {}/{}", model.term("mp"), fighter[Fighter::Mp], fighter[Fighter::Mmp]));
    for (const Affliction &held : fighter.states)
        parts.emplace_back(model.states[held.state].name);
    return joined(parts, " · ");
}

std::uint64_t readKeyOf(std::initializer_list<std::string_view> parts)
{
    std::uint64_t hash = 14695981039346656037U;
    for (const char byte : joined({parts.begin(), parts.end()}, {"\0", 1}))
        hash = (hash ^ static_cast<unsigned char>(byte)) * 1099511628211U;
    return hash;
}

} // namespace lw::story::sim
