// The schemas only warn, since they are mostly Lorewright's reading of the format. The errors,
// which rest on the engine's own rules, are all found here.

#include "base/Spelling.h"
#include "document/Lines.h"
#include "project/RecordCheck.h"
#include "terrain/checks/Checks.h"
#include "terrain/model/Files.h"

namespace lw::terrain {
namespace {

void checkRepeats(ProjectCheck &project)
{
    const Index &index = project.index();
    for (const Record *repeat : index.repeats()) {
        const Record &first = *index.find(repeat->kind(), repeat->id);
        if (!repeat->outline->source.revision->error() && !first.outline->source.revision->error())
            project
                .report(*repeat->outline, repeat->idSpan, "duplicate-id",
                        fmt::format("There is already {} called {}, and the last one counts.",
                                    withArticle(index.family().kind(repeat->kind()).noun),
                                    inQuotes(repeat->id)),
                        Severity::Warning)
                .related.push_back({first.file(), first.idSpan});
    }
}

void checkContent(ProjectCheck &project, const Model &model)
{
    const auto check = [&](const Record *record, const auto &run) {
        if (record && !record->outline->source.revision->error())
            run(TerrainCheck{project, model, *record});
    };
    for (const Sort &sort : model.sorts)
        check(sort.record, [&sort](const TerrainCheck &each) { checkOwner(each, sort); });
    for (const Record *record : project.index().ofKind("interaction"))
        check(record, checkInteraction);
    check(model.doors.world, checkDoorGeneration);
}

/// Whether checkOwner() or checkInteraction() has better words for a breach of the schema.
bool isWordedElsewhere(const Site &site, const Mistake &mistake)
{
    if (mistake.keyword == Keyword::Required)
        return site.declared->isRequired("components");
    if (site.parent && site.parent->shape->isRequired("components") && site.isRequired())
        return site.key != "glyph" || site.value.isNull();
    return mistake.keyword == Keyword::UniqueItems ||
           (mistake.keyword == Keyword::Options &&
            isOneOf(site.key, {"component", "kind", "reach", "operation"}));
}

class TerrainRules final : public Rules {
public:
    bool allowsRepeatedIds() const override { return true; }
    bool toleratesBrokenFiles() const override { return true; }

    std::optional<Severity> severityOf(const Site &site, const Mistake &mistake,
                                       std::string_view) const override
    {
        if (!site.parent && site.value.isNull())
            return Severity::Error;
        return isWordedElsewhere(site, mistake) ? std::nullopt : std::optional(Severity::Warning);
    }

    void check(const Site &site, RecordCheck &check) const override
    {
        const auto &record = site.shape->element(0).notes.record;
        for (const NodeRef entry :
             site.value.isList() && record && !record->isAnonymous ? site.value : NodeRef()) {
            if (entry.isMap() && entry["id"].text().empty())
                check.warn(entry, "schema",
                           R"(A record in a list needs an "id", so this one is left out.)");
        }
    }

    void checkProject(ProjectCheck &project) const override
    {
        const Model &all = *model(project.part());
        checkRepeats(project);
        checkContent(project, all);
        for (const Record *room : project.index().ofKind("room")) {
            if (!room->outline->source.revision->error())
                checkRoom({project, all, *room});
        }
    }

    const std::shared_ptr<const Model> &model(const PartAnalysis &part) const
    {
        std::call_once(m_hasModel, [&] { m_model = std::make_shared<const Model>(part.index); });
        return m_model;
    }

private:
    mutable std::once_flag m_hasModel;
    mutable std::shared_ptr<const Model> m_model;
};

} // namespace

bool TerrainCheck::isLoaded(Layer layer) const
{
    const bool isTerrain = layer == Layer::Terrain;
    const Records homes = model.index->ofKind(isTerrain ? "world" : "magic");
    if (homes.empty() || homes.front()->outline->source.revision->error())
        return false;
    const NodeRef root = homes.front()->value;
    return (isTerrain ? root["terrain"] : (root["magic"] ? root["magic"] : root)["namedFields"])
        .isCollection();
}

const Sort *TerrainCheck::resolve(NodeRef id, Layer layer, Severity severity) const
{
    if (id.kind() != Kind::String || !isLoaded(layer))
        return nullptr;
    if (const Sort *sort = model.findDeclared(layer, id.text()))
        return sort;
    const std::string_view noun = layer == Layer::Terrain ? "terrain" : "named field";
    Diagnostic &diagnostic = id.text().empty()
                                 ? report(id, "unknown-reference", "Choose a {}.", noun)
                                 : report(id, "unknown-reference", "There is no {} called {}.",
                                          noun, inQuotes(id.text()));
    diagnostic.severity = severity;
    NearestName nearest(id.text());
    for (const Sort *sort : model.declared(layer)) {
        if (sort->record != &record && !id.text().empty())
            nearest.offer(sort->id);
    }
    Reporter::suggest(diagnostic, id, false, {0, id.writtenText().size()}, nearest.name());
    return nullptr;
}

std::unique_ptr<Rules> makeRules() { return std::make_unique<TerrainRules>(); }

std::shared_ptr<const Model> modelOf(const PartAnalysis &part)
{
    return static_cast<const TerrainRules &>(*part.rules).model(part);
}

Names badValuesIn(const PartAnalysis &part)
{
    constexpr std::size_t mostNamed = 10;
    Names notes;
    for (const FileAnalysis &file : part.files) {
        for (const SharedFindings &findings : file.findings) {
            for (const Diagnostic &found : findings->diagnostics) {
                if (found.code == "schema" && notes.size() < mostNamed &&
                    file.outline->source.schema != &schemaCalled("room"))
                    notes.push_back(fmt::format("{} It takes its default, or is left out. ({}, {})",
                                                found.message, file.outline->source.path,
                                                found.path.pointer()));
            }
        }
    }
    return notes;
}

Result<std::shared_ptr<const Model>> playableModelOf(const PartAnalysis &part)
{
    for (const SharedOutline &file : part.index->outlines()) {
        const SharedTree &tree = file->source.revision->tree();
        if ((!tree || tree->root().isNull()) && file->source.schema != &schemaCalled("room"))
            return failure("{} is not JSON, so the game would not start.", file->source.path);
    }
    Diagnostics found;
    ProjectCheck project(part, found);
    checkContent(project, *modelOf(part));
    const auto error = std::ranges::find(found, Severity::Error, &Diagnostic::severity);
    if (error == found.end())
        return modelOf(part);
    const LineIndex lines(part.index->outline(error->file)->source.revision->text());
    return failure("The game would refuse to start. {} ({}:{})", error->message, error->file,
                   lines.position(error->span.begin).line);
}

} // namespace lw::terrain
