#include "story/sim/screens/Settings.h"

#include "story/sim/novel/Phrases.h"

namespace lw::story::sim {
namespace {

struct Setting {
    std::string_view name;
    const Phrase &label;
    std::vector<std::pair<const Phrase *, double>> options; ///< The first is the default.

    const auto &optionOn(const Shelf &shelf) const
    {
        const auto chosen = shelf.settings.find(name);
        return options[chosen == shelf.settings.end() ? 0 : chosen->second % options.size()];
    }
};

const std::vector<Setting> &settings()
{
    using namespace phrase;
    static const decltype(Setting::options) volumes{{&loud, 1}, {&soft, 0.4}, {&off, 0}};
    static const std::vector<Setting> all{
        {"skip", skipping, {{&readLines, 0}, {&allLines, 1}}},
        {"text", textSpeed, {{&normal, 1}, {&fast, 2}, {&atOnce, 1000}, {&slow, 0.5}}},
        {"auto", autoSpeed, {{&normal, 1}, {&fast, 2}, {&slow, 0.5}}},
        {"music", musicVolume, volumes},
        {"sounds", soundVolume, volumes},
        {"voices", voiceVolume, volumes},
    };
    return all;
}

} // namespace

Prompt settingsScreen(Machine &machine)
{
    Prompt prompt;
    for (const Setting &setting : settings()) {
        if (!machine.manner.shelf)
            break;
        prompt.offers.push_back(
            {machine.words(setting.label,
                           machine.words(*setting.optionOn(*machine.manner.shelf).first)),
             [&setting](Machine &self) { changeSetting(*self.manner.shelf, setting.name); },
             setting.name == "skip" ? Offer::Rare : Offer::Never,
             {},
             setting.name});
    }
    return prompt;
}

bool isSetting(std::string_view name)
{
    return positionOf(settings(), name, &Setting::name) != none;
}

void changeSetting(Shelf &shelf, std::string_view name) { ++shelf.settings[std::string(name)]; }

Value settingsOf(const Shelf &shelf)
{
    Value values = Value::map();
    for (const Setting &setting : settings())
        values.set(setting.name, setting.optionOn(shelf).second);
    return values;
}

bool skipsUnread(const Shelf &shelf) { return settings().front().optionOn(shelf).second != 0; }

Value keepsakesOf(const Shelf &shelf)
{
    Value chosen = Value::map();
    for (const auto &[name, option] : shelf.settings)
        chosen.set(name, option);
    return Value::map({{"saves", Value::list(std::vector(shelf.saves.begin(), shelf.saves.end()))},
                       {"read", Value::list({shelf.readKeys.begin(), shelf.readKeys.end()})},
                       {"unlocked", Value::list({shelf.unlocked.begin(), shelf.unlocked.end()})},
                       {"settings", chosen},
                       {"language", shelf.language}});
}

Shelf shelfFrom(const Value &keepsakes)
{
    Shelf shelf;
    for (std::size_t slot = 0; slot < shelf.saves.size(); ++slot)
        shelf.saves.at(slot) = keepsakes["saves"][std::to_string(slot)];
    for (const Value::Member &key : keepsakes["read"].members())
        shelf.readKeys.insert(toNumber<std::uint64_t>(key.value.text()).value_or(0));
    for (const Value::Member &name : keepsakes["unlocked"].members())
        shelf.unlocked.insert(name.value.text());
    for (const auto &[name, option] : keepsakes["settings"].members())
        shelf.settings[name] = toNumber<std::size_t>(option.text()).value_or(0);
    shelf.language = keepsakes["language"].text();
    return shelf;
}

} // namespace lw::story::sim
