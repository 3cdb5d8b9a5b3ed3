#include "kit/checks/Checks.h"
#include "project/Rules.h"

namespace lw::kit {
namespace {

class KitRules final : public Rules {
public:
    bool allowsRepeatedIds() const override { return true; }
    bool toleratesBrokenFiles() const override { return true; }

    /// Only the rule record is the game's own. What a patch merges is judged by its result.
    std::optional<Severity> severityOf(const Site &site, const Mistake &,
                                       std::string_view file) const override
    {
        if (roleOf(file) == Role::Patches &&
            site.closest([](const Site &outer) { return outer.key == "merge"; }))
            return std::nullopt;
        return roleOf(file) == Role::Rules ? Severity::Error : Severity::Warning;
    }

    void checkProject(ProjectCheck &project) const override
    {
        const Catalogue &all = *catalogue(project.part());
        const bool hasAllItems =
            !all.items.empty() && all.merger.judges("core.") && !project.index().hasBrokenFiles();
        const auto stock = hasAllItems ? std::make_unique<Stock>(all) : nullptr;
        const KitCheck check{project, all, stock.get()};
        for (const auto &[at, code, severity, message, first] : all.merger.notices) {
            Diagnostic &diagnostic = project.report(*at.file, at.value, code, message, severity);
            if (first)
                diagnostic.related.push_back({first->file->source.path, first->value.span()});
        }
        for (const Merged &record : all.merger.records)
            checkRecord(check, record);
        checkLogic(check);
    }

    const std::shared_ptr<const Catalogue> &catalogue(const PartAnalysis &part) const
    {
        std::call_once(m_hasCatalogue,
                       [&] { m_catalogue = std::make_shared<const Catalogue>(part.index); });
        return m_catalogue;
    }

private:
    mutable std::once_flag m_hasCatalogue;
    mutable std::shared_ptr<const Catalogue> m_catalogue;
};

} // namespace

std::unique_ptr<Rules> makeRules() { return std::make_unique<KitRules>(); }

std::shared_ptr<const Catalogue> catalogueOf(const PartAnalysis &part)
{
    return static_cast<const KitRules &>(*part.rules).catalogue(part);
}

} // namespace lw::kit
