#include "story/checks/StoryRules.h"

#include "story/checks/Check.h"
#include "story/checks/ProjectChecks.h"

namespace lw::story {
namespace {

const std::unordered_map<std::string_view, Rule> &rulesByDefinition()
{
    static const auto all = [] {
        std::unordered_map<std::string_view, Rule> rules;
        for (const RuleTable &table :
             {commandRules(), stateRules(), placeRules(), dungeonRules(), geometryRules(),
              partyRules(), battleRules(), gameRules(), campaignRules()})
            rules.insert(table.begin(), table.end());
        return rules;
    }();
    return all;
}

class StoryRules final : public Rules {
public:
    explicit StoryRules(const Index &index)
    {
        // While game.yaml cannot be read, nothing is held against the other files.
        if (const Record *game = index.find("game", "game")) {
            m_settings = {game->value["schema_version"].integer(),
                          game->value["state"]["strict"].isTrue(), game->value["language"].isSet()};
        }
    }

    std::uint64_t fingerprint() const override
    {
        return static_cast<std::uint64_t>(m_settings.version) << 2U |
               (m_settings.isStrict ? 2U : 0U) | (m_settings.hasLanguage ? 1U : 0U);
    }

    int version() const override { return m_settings.version; }
    bool isNewerThanKnown() const override { return m_settings.version > latestVersion; }
    bool hasStrictTypes() const override { return m_settings.isStrict; }

    std::string versionHint(int version) const override
    {
        return fmt::format("Raise schema_version in game.yaml from {} to {}.", m_settings.version,
                           version);
    }

    std::optional<Severity> severityOf(const Site &site, const Mistake &mistake,
                                       std::string_view) const override
    {
        if (isNewerThanKnown())
            return mistake.keyword == Keyword::False ? std::nullopt
                                                     : std::optional(Severity::Warning);
        const bool isLooseNumber = m_settings.version < site.notes().strictSince &&
                                   (site.value.isNull() || toNumber<double>(site.text()));
        return isLooseNumber ? std::nullopt : std::optional(Severity::Error);
    }

    void check(const Site &site, RecordCheck &record) const override
    {
        const std::string_view name = site.parent ? site.declared->name : "file";
        if (name == "text")
            return;
        Check check(site, record, m_settings);
        for (const std::string_view definition :
             {name, site.shape == site.declared ? "" : site.shape->name}) {
            if (const auto rule = rulesByDefinition().find(definition);
                rule != rulesByDefinition().end())
                rule->second(check);
        }
    }

    void checkResult(const Site &site, const expr::Type &type, RecordCheck &record) const override
    {
        Check check(site, record, m_settings);
        checkAssignedType(check, type);
    }

    const expr::Type *checkMention(const Mention &mention, RecordCheck &record) const override
    {
        return checkName(mention, record);
    }

    void checkProject(ProjectCheck &check) const override
    {
        checkEssentials(check, m_settings);
        checkNames(check, m_settings);
        checkCallCycles(check);
        checkCampaign(check);
        checkStagePictures(check);
        checkReach(check);
        checkRegionsOnMap(check);
    }

private:
    Settings m_settings;
};

} // namespace

std::unique_ptr<Rules> makeRules(const Index &index) { return std::make_unique<StoryRules>(index); }

} // namespace lw::story
