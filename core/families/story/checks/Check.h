#pragma once

#include "project/RecordCheck.h"
#include "story/Content.h"

#include <ranges>
#include <utility>

namespace lw::story {

/// What game.yaml says that bears on every record.
struct Settings {
    int version = latestVersion;
    bool isStrict = false;
    bool hasLanguage = true;
};

using Keys = std::initializer_list<std::string_view>;

/// One value under a rule, with the phrases that rules are written in.
struct Check {
    Check(const Site &at, RecordCheck &within, const Settings &game)
        : site(at), value(at.value), record(within), settings(game)
    {
    }

    const Site &site;
    NodeRef value;
    RecordCheck &record;
    const Settings &settings;

    NodeRef operator[](std::string_view key) const { return value[key]; }

    /// Whether a field says anything. A condition of `false` does.
    bool has(std::string_view key) const;

    /// The record that a field names. Absent if it names none.
    NodeRef target(std::string_view key, std::string_view kind) const;

    /// The nearest value around this one that has the given definition.
    NodeRef within(std::string_view definition) const;

    void atMostOne(Keys keys) const;
    void atLeastOne(Keys keys) const;
    void exactlyOne(Keys keys) const;

    /// Each of `keys` that is set needs `needed` to be set too.
    void needs(Keys keys, std::string_view needed) const;

    /// None of `keys` may be set. `reason` follows the key in the message.
    void forbid(Keys keys, std::string_view reason) const;

    /// Reports a reference to something that exists, but cannot serve here.
    template<typename... Arguments>
    void unfit(NodeRef reference, fmt::format_string<Arguments...> format,
               Arguments &&...arguments) const
    {
        record.report(reference, "unknown-reference",
                      fmt::format(format, std::forward<Arguments>(arguments)...));
    }

    /// Reports each element of `list` whose `key` repeats that of an earlier one.
    void uniqueBy(NodeRef list, std::string_view key, std::string_view noun) const;
};

/// A rule is keyed by the name of the definition, in the schemas, whose values it checks.
using Rule = void (*)(Check &);
using RuleTable = std::vector<std::pair<std::string_view, Rule>>;

RuleTable commandRules();
RuleTable stateRules();
RuleTable placeRules();
RuleTable dungeonRules();
RuleTable geometryRules();
RuleTable partyRules();
RuleTable battleRules();
RuleTable gameRules();
RuleTable campaignRules();

const expr::Type *checkName(const Mention &mention, RecordCheck &record);
/// Checks what is drawn of a place against its picture.
void checkLayout(Check &location);
void checkOnCampaignMap(Check &region);
void checkPlacements(Check &dungeon);
void checkAssignedType(Check &check, const expr::Type &type);
void checkPartySize(Check &check, NodeRef party);
void checkWearable(Check &check, NodeRef itemId, NodeRef actor, std::string_view slot);

/// Checks that each pattern of a list matches some asset.
void requireMatches(Check &check, NodeRef globs);

/// Names that lead round to each other, and the step that closes the circle.
struct Cycle {
    NodeRef step;
    Names names;
};
using NextSteps = std::function<std::vector<NodeRef>(std::string_view name)>;
std::vector<Cycle> findCycles(const Names &names, const NextSteps &next);

} // namespace lw::story
