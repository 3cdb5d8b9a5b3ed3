#include "support/Pack.h"

#include "abilities/model/Wording.h"
#include "document/Writers.h"
#include "playtest/Playthrough.h"
#include "project/PlaytestFile.h"

namespace lw::test {

Pack::Pack(const Names &documents, std::string_view settings)
{
    std::string text = R"(Name: Core
Attributes:
  - {Name: V, DefaultBaseValue: 100}
  - {Name: Backing, DefaultBaseValue: 20}
  - {Name: MaxHealth, DefaultBaseValue: 100, Clamping: {Max: 200}}
  - {Name: Health, DefaultBaseValue: 100, Category: Resource, Clamping: {Min: 0, Max: MaxHealth}}
  - {Name: Mana, DefaultBaseValue: 100, Category: Resource}
)";
    for (const std::string &document : documents)
        text += "---\n" + document + "\n";
    write("entities/pack_of_tests.yaml", text);
    write("lorewright.yaml", fmt::format("families: {{abilities: {{{}}}}}\n", settings));
}

Events Pack::eventsOf(std::string_view steps) const
{
    Playtest playtest;
    for (const std::string_view written : split(steps, ';')) {
        const std::string_view step = trimmed(written);
        if (const std::size_t colon = step.find(':'); step.starts_with("on "))
            playtest.steps.push_back(
                {"apply", Value::map({{"effect", step.substr(3)}, {"on", "player"}})});
        else if (colon == std::string_view::npos)
            playtest.steps.push_back({"expect", step});
        else
            playtest.steps.push_back(
                {std::string(step.substr(0, colon)), yaml(step.substr(colon + 1))});
    }
    const SharedAnalysis analysis = Changed(root(), "").checked();
    Playthrough playthrough(startPlaytest(*analysis, playtest, true, true).value(), 1,
                            Playthrough::Pace::EveryAction);
    Events events = playthrough.begin();
    std::ranges::move(playthrough.follow(playtest), std::back_inserter(events));
    return events;
}

std::string Pack::play(std::string_view steps) const
{
    std::string problems;
    for (const Event &event : eventsOf(steps))
        problems += event.kind == "problem" ? event.details["message"].text() + "\n" : "";
    return problems;
}

std::string Pack::effect(std::string_view name, std::string_view lasts, std::string_view modifiers,
                         std::string_view more)
{
    Value list = Value::list();
    for (const std::string_view modifier :
         modifiers.empty() ? std::vector<std::string_view>() : split(modifiers, ',')) {
        const std::vector<std::string_view> words = split(trimmed(modifier), ' ');
        list.append(Value::map({{"Attribute", words[0]},
                                {"Operation", words[1]},
                                {"Magnitude", abilities::magnitudeFrom(words[2]).value()}}));
        if (words.size() > 3)
            list.members().back().value.set("Channel", words[3]);
    }
    const std::string policy =
        lasts.starts_with("In")
            ? std::string(lasts)
            : "HasDuration, Duration: " + toJson(abilities::magnitudeFrom(lasts).value());
    return fmt::format("{{Name: {}, DurationPolicy: {}, Modifiers: {}, {}}}", name, policy,
                       toJson(list), more);
}

} // namespace lw::test
