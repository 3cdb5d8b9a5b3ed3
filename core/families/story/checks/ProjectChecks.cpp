#include "story/checks/ProjectChecks.h"

#include "base/Spelling.h"

#include <map>

namespace lw::story {
namespace {

struct Occurrence {
    const Use *use;
    const Outline *file;
    Span span;
};

/// The uses of the kinds that only the whole project can judge.
class Occurrences {
public:
    explicit Occurrences(const PartAnalysis &part, Keys kinds)
    {
        part.forEachUse([&](const Use &use, const Outline &file, Span span) {
            if (contains(kinds, use.kind)) {
                m_lists[use.kind].push_back({&use, &file, span});
                m_ids[{use.kind, use.role}].insert(use.id);
            }
        });
    }

    const std::vector<Occurrence> &of(std::string_view kind) { return m_lists[kind]; }
    const std::unordered_set<std::string_view> &ids(std::string_view kind, Use::Role role)
    {
        return m_ids[{kind, role}];
    }

private:
    std::map<std::string_view, std::vector<Occurrence>> m_lists;
    std::map<std::pair<std::string_view, Use::Role>, std::unordered_set<std::string_view>> m_ids;
};

/// Offers the nearest of a set of names, and works that out once for each misspelling.
class Suggester {
public:
    template<typename Range>
    explicit Suggester(const Range &names) : m_names(names.begin(), names.end())
    {
    }

    void suggest(Diagnostic &diagnostic, const std::string &name)
    {
        // Each search reads every name, and a game with this many strays has no need of more hints.
        constexpr std::size_t mostSearches = 200;
        if (m_nearest.empty())
            std::ranges::sort(m_names);
        if (!m_nearest.contains(name) && m_nearest.size() < mostSearches) {
            NearestName nearest(name);
            std::ranges::for_each(m_names, [&](std::string_view each) { nearest.offer(each); });
            m_nearest.emplace(name, nearest.name());
        }
        if (const auto found = m_nearest.find(name);
            found != m_nearest.end() && diagnostic.span.length() == name.size())
            ProjectCheck::suggest(diagnostic, found->second);
    }

private:
    std::vector<std::string_view> m_names;
    TextMap<std::string> m_nearest;
};

void checkFlags(ProjectCheck &check, Occurrences &uses)
{
    const auto &written = uses.ids("flag", Use::Role::Write);
    const auto &read = uses.ids("flag", Use::Role::Read);
    Suggester suggester(written);
    for (const auto &[use, file, span] : uses.of("flag")) {
        const bool isRead = use->role == Use::Role::Read;
        if ((isRead ? written : read).contains(use->id) ||
            check.index().find("declared", "flag." + use->id))
            continue;
        Diagnostic &diagnostic = check.report(
            *file, span, isRead ? "unset-flag" : "unused-flag",
            fmt::format("The flag {} is {}.", inQuotes(use->id),
                        isRead ? "never set, so it is always false" : "set, but never read"),
            Severity::Warning);
        if (isRead)
            suggester.suggest(diagnostic, use->id);
    }
}

void checkDeclared(ProjectCheck &check, Occurrences &uses, std::string_view kind)
{
    std::vector<std::string_view> declared;
    for (const Record *record : check.index().ofKind("declared")) {
        if (record->id.starts_with(kind))
            declared.push_back(std::string_view(record->id).substr(kind.size() + 1));
    }
    Suggester suggester(declared);
    for (const auto &[use, file, span] : uses.of(kind)) {
        const auto isStem = [id = use->id](std::string_view stem) {
            return id == stem || id.starts_with(fmt::format("{}_", stem));
        };
        if (check.index().find("declared", fmt::format("{}.{}", kind, use->id)) ||
            (kind == "var" &&
             (isEngineVariable(use->id) ||
              std::ranges::any_of(uses.ids("var_stem", Use::Role::Write), isStem))))
            continue;
        suggester.suggest(
            check.report(
                *file, span, "expression",
                fmt::format(
                    "\"{}.{}\" is not listed under \"state\" in game.yaml, which is strict.", kind,
                    use->id)),
            use->id);
    }
}

void checkChoices(ProjectCheck &check, Occurrences &uses)
{
    const auto &defined = uses.ids("choice", Use::Role::Define);
    Suggester suggester(defined);
    std::map<std::string_view, Place> firsts;
    for (const auto &[use, file, span] : uses.of("choice")) {
        if (!defined.contains(use->id)) {
            suggester.suggest(
                check.report(*file, span, "unknown-reference",
                             fmt::format("There is no choice with the ID {}.", inQuotes(use->id))),
                use->id);
        } else if (const Place here{file->source.path, span};
                   use->role == Use::Role::Define &&
                   firsts.emplace(use->id, here).first->second != here) {
            check
                .report(*file, span, "duplicate-id",
                        fmt::format("There is already a choice called {}.", inQuotes(use->id)))
                .related.push_back(firsts[use->id]);
        }
    }
}

void checkTiles(ProjectCheck &check, Occurrences &uses)
{
    const auto ids = [&uses](std::string_view kind) -> const auto & {
        return uses.ids(kind, Use::Role::Read);
    };
    for (const auto &[use, file, span] : uses.of("unplaced_tile")) {
        if (!ids("wall").contains(use->id))
            check.report(*file, span, "schema",
                         fmt::format("The tile {} is used nowhere.", inQuotes(use->id)));
    }
    for (const auto &[use, file, span] : uses.of("wall")) {
        if (!ids("placed_tile").contains(use->id) && !ids("unplaced_tile").contains(use->id))
            check.report(*file, span, "unknown-reference",
                         fmt::format("No dungeon has a tile {}.", inQuotes(use->id)));
    }
}

void checkTranslations(ProjectCheck &check)
{
    for (const SharedOutline &outline : check.index().outlines()) {
        const fs::path path = outline->source.path;
        if (outline->source.path.starts_with(check.index().folder() + "lang/") &&
            !isOneOf(path.stem().native(), {"en", "ja"})) {
            check.report(
                *outline, Span(), "unknown-reference",
                fmt::format("There is no language {}. The languages are \"en\" and \"ja\".",
                            inQuotes(path.stem().native())));
        }
    }
}

/// Whether any key or text of a value ends in `name`.
bool mentions(NodeRef value, std::string_view name)
{
    return value.key().ends_with(name) || value.text().ends_with(name) ||
           std::ranges::any_of(value, [name](NodeRef inner) { return mentions(inner, name); });
}

} // namespace

void checkEssentials(ProjectCheck &check, const Settings &settings)
{
    const Record *game = check.index().find("game", "game");
    if (!game || !game->value.isMap())
        return;
    if (settings.version > latestVersion) {
        check.report(
            *game->outline, game->value["schema_version"], "version",
            fmt::format(
                "Lorewright knows versions up to {}. Newer fields are kept and can be edited, "
                "but are not checked.",
                latestVersion),
            Severity::Info);
        return;
    }
    checkTranslations(check);
    const auto isData = [&check](const SharedOutline &outline) {
        return outline->source.path.starts_with(check.index().folder() + "data/");
    };
    if (std::ranges::none_of(check.index().outlines(), isData))
        check.report(*game->outline, Span(), "schema",
                     "A game needs a folder \"data\" beside game.yaml, with its YAML files.");
    const NodeRef battle = game->value["battle"];
    for (const std::string_view skill : {"attack", "guard"}) {
        if (!battle[fmt::format("{}_skill", skill)].isSet() &&
            !check.index().find("skill", skill)) {
            check.report(
                *game->outline, battle ? battle.keySpan() : Span(), "unknown-reference",
                fmt::format(
                    "Every game needs a skill called \"{0}\", or another named in \"{0}_skill\".",
                    skill));
        }
    }
}

void checkNames(ProjectCheck &check, const Settings &settings)
{
    Occurrences uses(check.part(), {"flag", "var", "var_stem", "choice", "wall", "placed_tile",
                                    "unplaced_tile", "japanese"});
    if (settings.isStrict) {
        checkDeclared(check, uses, "flag");
        checkDeclared(check, uses, "var");
    } else {
        checkFlags(check, uses);
    }
    checkChoices(check, uses);
    checkTiles(check, uses);
    for (const auto &[use, file, span] : uses.of("japanese") | std::views::take(1)) {
        check.report(*file, span, "language",
                     "This text is Japanese, but game.yaml sets no \"language\", so menus "
                     "will be in English.",
                     Severity::Warning);
    }
}

void checkCallCycles(ProjectCheck &check)
{
    const auto calls = [&check](std::string_view id) {
        std::vector<NodeRef> called;
        const Record *event = check.index().find("event", id);
        for (const NodeRef command : event ? event->value["do"] : NodeRef()) {
            if (command["end"] || command["clear"] || command["game_over"])
                break;
            if (command["call"].isSet())
                called.push_back(command["call"]);
        }
        return called;
    };
    for (const Cycle &cycle : findCycles(Lookup(check.index()).ids("event"), calls)) {
        check.report(*check.index().find("event", cycle.names.back())->outline, cycle.step,
                     "schema",
                     fmt::format("{} {} without end.", quotedList(cycle.names, "and"),
                                 cycle.names.size() == 1 ? "calls itself" : "call each other"));
    }
}

void checkStagePictures(ProjectCheck &check)
{
    const Assets &assets = check.index().assets();
    if (assets.names().empty())
        return;
    Occurrences uses(check.part(), {"icon", "balloon_face"});
    for (const auto &[use, file, span] : uses.of("icon")) {
        if (const auto size = assets.pictureSize(use->id); size && size->width != size->height) {
            check.report(*file, span, "picture-shape",
                         fmt::format("An icon should be square, and {} is {} by {}.",
                                     inQuotes(use->id), size->width, size->height),
                         Severity::Warning);
        }
    }
    const SharedRevision boxes =
        assets.has("faces.json") ? Revision::read(assets.folder() / "faces.json", {}) : nullptr;
    for (const auto &[use, file, span] :
         boxes && boxes->tree() ? uses.of("balloon_face") : std::vector<Occurrence>()) {
        if (assets.has(use->id) && !mentions(boxes->tree()->root(), use->id))
            check.report(*file, span, "no-face-box",
                         fmt::format("assets/faces.json has no box for {}.", inQuotes(use->id)),
                         Severity::Warning);
    }
}

} // namespace lw::story
