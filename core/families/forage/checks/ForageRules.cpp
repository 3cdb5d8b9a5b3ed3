#include "forage/checks/Checks.h"
#include "forage/model/Folders.h"
#include "project/SchemaFiles.h"

namespace lw::forage {
namespace {

/// Whether a key is one that a newer version of the game has there.
bool isOfNewerVersion(const Site &site)
{
    const std::string_view owner =
        site.parent->declared->name == "item" ? "item" : site.parent->key;
    return (owner == "item" && isOneOf(site.key, {"weapon", "bind"})) ||
           (owner == "wear" && isOneOf(site.key, {"req", "attrs", "trait"}));
}

/// Reports what a file's own schema finds, beyond what Lorewright's does.
class MistakeReporter final : public MistakeListener {
public:
    explicit MistakeReporter(RecordCheck &record) : m_record(record) {}

    void found(const Site &site, Mistake mistake) override
    {
        m_record.report(site.value, "schema", std::move(mistake.message));
    }

    Names idsOf(std::string_view) override { return {}; }

private:
    RecordCheck &m_record;
};

class ForageRules final : public Rules {
public:
    explicit ForageRules(const Index &index) : m_index(index), m_setting(index) {}

    std::uint64_t fingerprint() const override { return m_setting.fingerprint; }
    bool toleratesBrokenFiles() const override { return true; }

    std::optional<Severity> severityOf(const Site &site, const Mistake &mistake,
                                       std::string_view file) const override
    {
        if (const Schema *own = ownSchemaOf(file); own && accepts(*own, rootOf(file).node()))
            return std::nullopt;
        return mistake.keyword == Keyword::False && isOfNewerVersion(site) ? Severity::Info
                                                                           : Severity::Error;
    }

    void check(const Site &site, RecordCheck &record) const override
    {
        if (!site.value.isCollection())
            return checkName(site, record);
        if (site.parent && site.parent->parent)
            return;
        const FileCheck check{record, m_setting, site.parent ? site.parent->value : site.value};
        if (!site.parent) {
            if (const Schema *own = ownSchemaOf(record.file()); own && check.isSound(site.value)) {
                MistakeReporter reporter(record);
                findMistakes(Site(site.value, *own), reporter);
            }
            return checkEnvelope(check);
        }
        if (site.key == "items" || site.key == "classes") {
            for (const NodeRef entry : site.value)
                (site.key == "items" ? checkItem : checkClass)(check, entry);
            return;
        }
        static const std::unordered_map<std::string_view, void (*)(const FileCheck &, NodeRef)>
            rules{{"reaction", checkReaction},
                  {"node", checkSource},
                  {"dig", checkSource},
                  {"recipe", checkSource},
                  {"template", checkSource},
                  {"params", checkParams},
                  {"map", checkMap}};
        if (const auto rule = rules.find(site.declared->name);
            rule != rules.end() && check.isSound(site.value))
            rule->second(check, site.value);
    }

    void checkProject(ProjectCheck &project) const override
    {
        const WorldCheck check{project, m_setting, *survey(project.part())};
        for (const auto rule :
             {checkFiles, checkSetsAndGrades, checkReactions, checkSlots, checkEconomy})
            rule(check);
    }

    const std::shared_ptr<const Survey> &survey(const PartAnalysis &part) const
    {
        std::call_once(m_hasSurvey, [&] { m_survey = std::make_shared<const Survey>(part); });
        return m_survey;
    }

private:
    /// References are soft in the schemas, since what they name may be absent with good reason.
    void checkName(const Site &site, RecordCheck &record) const
    {
        const auto &reference = site.notes().reference;
        const std::string_view id = site.text();
        if (site.notes().suggestions == "sprite") {
            if (m_setting.hasKit && m_setting.judges(id) &&
                !m_setting.sprites.contains(std::string(id)) &&
                !record.mayBeInBrokenFile(id.substr(id.find(':') + 1))) {
                Names known(m_setting.sprites.begin(), m_setting.sprites.end());
                std::ranges::sort(known);
                record.reportUnknown(site, {0, id.size()}, "unknown-reference",
                                     fmt::format("No art kit has the sprite {}.", inQuotes(id)),
                                     known);
            }
        } else if (reference && !contains(reference->also, id) && m_setting.judges(id) &&
                   (reference->kinds.front() != "slot" || m_setting.hasMap) &&
                   !record.exists(reference->kinds.front(), id)) {
            record.requireId(site, {0, id.size()}, reference->kinds.front());
        }
    }

    NodeRef rootOf(std::string_view file) const
    {
        return m_index.outline(file)->source.revision->tree()->root();
    }

    /// The schema that a file names, if that is on disk.
    const Schema *ownSchemaOf(std::string_view file) const
    {
        const NodeRef root = rootOf(file);
        if (!root["$schema"].isSet())
            return nullptr;
        const std::string uri =
            schemaUri((m_index.root() / file).parent_path(), root["$schema"].text());
        const std::scoped_lock lock(m_mutex);
        const auto [known, isNew] = m_ownSchemas.try_emplace(uri);
        if (isNew)
            known->second = loadSchema(uri, {}).value_or(nullptr);
        return known->second ? &known->second->root() : nullptr;
    }

    const Index &m_index;
    Setting m_setting;
    mutable std::mutex m_mutex;
    mutable TextMap<std::shared_ptr<const SchemaSet>> m_ownSchemas;
    mutable std::once_flag m_hasSurvey;
    mutable std::shared_ptr<const Survey> m_survey;
};

} // namespace

Setting::Setting(const Index &index)
    : params(paramsOf(index)), hasMap(!index.ofKind("map").empty()),
      hasKit(!index.ofKind("art_kit").empty()), hasParams(!index.ofKind("params").empty())
{
    const auto startsWith = [&index](std::string_view folder) {
        return std::ranges::any_of(index.outlines(), [path = index.folder() + std::string(folder)](
                                                         const SharedOutline &file) {
            return file->source.path.starts_with(path);
        });
    };
    if (startsWith("content/core/") || startsWith("content/extensions/"))
        contentFolder = index.folder() + "content/";
    else if (startsWith("core/") || startsWith("extensions/"))
        contentFolder = index.folder();
    hasCore = contentFolder ? startsWith(contentFolder->substr(index.folder().size()) + "core/")
                            : hasParams;
    fingerprint = mixHash(mixHash(hasCore ? 1 : 0, hasMap ? 1U : 0U), contentFolder.value_or("?"));
    for (const std::string_view kind : {"params", "art_kit"}) {
        for (const Record *record : index.ofKind(kind)) {
            fingerprint = mixHash(fingerprint, record->hash);
            for (const NodeRef sprite : record->value["kit"]["sprites"])
                sprites.insert(fmt::format("{}:{}", record->id, sprite.key()));
        }
    }
}

bool FileCheck::isSound(NodeRef value) const
{
    return !record.isFaulty(value) &&
           std::ranges::all_of(value, [this](NodeRef inner) { return isSound(inner); });
}

void FileCheck::requireCreator(NodeRef id, std::string_view creator) const
{
    if (!id || record.isFaulty(id) || creator.empty() || creatorOf(id.text()) == creator)
        return;
    const std::string proper =
        fmt::format("{}{}", creator, id.text().substr(creatorOf(id.text()).size()));
    Diagnostic &diagnostic =
        refuse(id, "wrong-creator", "{} must begin with \"{}/\", since that is its creator.",
               inQuotes(id.text()), creator);
    diagnostic.fixes.push_back(
        {"Change to " + inQuotes(proper), {Edit::set(diagnostic.path, proper)}});
}

std::unique_ptr<Rules> makeRules(const Index &index)
{
    return std::make_unique<ForageRules>(index);
}

std::shared_ptr<const Survey> surveyOf(const PartAnalysis &part)
{
    return static_cast<const ForageRules &>(*part.rules).survey(part);
}

} // namespace lw::forage
