#include "widgets/form/FormDocument.h"

#include "project/QtText.h"
#include "schema/Inference.h"

namespace lw {

FormDocument::FormDocument(Project &project, std::string file, FamilyViewList views)
    : m_project(project), m_file(std::move(file)), m_views(views)
{
    // Text typed in the source view is parsed on the checker's thread.
    const auto catchUpIfParsed = [this] {
        if (const SourceFile *source = m_project.file(m_file);
            source && source->revision->isParsed())
            catchUp();
    };
    connect(&project, &Project::textChanged, this, catchUpIfParsed);
    connect(&project, &Project::analysisChanged, this, catchUpIfParsed);
    connect(&project, &Project::stepRestored, this, &FormDocument::catchUp);
    connect(&project, &Project::edited, this,
            [this](const std::string &path, const Edit &edit, bool inList) {
                if (path == m_file)
                    follow(edit, inList);
            });
    catchUp();
}

void FormDocument::catchUp()
{
    const SourceFile *source = m_project.file(m_file);
    // Which schema a file has may follow from its text and from other files, so the checks say.
    const SourceFile *checked = part() ? &part()->index->outline(m_file)->source : source;
    if (!source || (source->revision == m_revision && checked->schema == m_schema))
        return;
    m_schema = checked->schema;
    m_schemaOwners.insert(checked->schemaOwner);
    m_revision = source->revision;
    m_tree = m_revision->tree();
    m_isReadOnly = m_revision->error().has_value();
    Q_EMIT changed();
}

void FormDocument::follow(const Edit &edit, bool inList)
{
    for (const Path &path : std::exchange(m_revealed, {})) {
        if (const auto moved = edit.follow(path, inList))
            m_revealed.insert(*moved);
    }
    for (const auto &[fold, isFolded] : std::exchange(m_folds, {})) {
        if (const auto moved = edit.follow(fold.path, inList))
            m_folds[{*moved, fold.group}] = isFolded;
    }
}

bool FormDocument::isFolded(const Fold &fold, bool byDefault) const
{
    const auto found = m_folds.find(fold);
    return found == m_folds.end() ? byDefault : found->second;
}

void FormDocument::setFolded(const Fold &fold, bool isFolded)
{
    m_folds[fold] = isFolded;
    Q_EMIT changed();
}

QString FormDocument::objectionTo(const Site &site) const
{
    return part() ? toQt(part()->family().objectionTo(site)) : QString();
}

ValueSource FormDocument::values() const
{
    return part() ? valuesFrom(*part()->index) : [](const Schema &) { return std::nullopt; };
}

bool FormDocument::apply(const QString &label, const std::vector<Edit> &edits,
                         std::uint64_t gesture)
{
    if (const auto elsewhere = views().divert(m_project, m_file, edits)) {
        if (!elsewhere->file.empty())
            QMetaObject::invokeMethod(
                this, [this, elsewhere] { Q_EMIT openWanted(*elsewhere); }, Qt::QueuedConnection);
        return false;
    }
    const auto applied = m_project.apply({label.toStdString(), m_file, {}, gesture}, edits);
    Q_EMIT refused(applied ? QString() : toQt(applied.error()));
    return applied.has_value();
}

bool FormDocument::set(const Path &path, Value value, std::uint64_t gesture)
{
    catchUp();
    return m_tree &&
           apply(tr("Change"), {editSetting(m_tree->root(), *m_schema, path, std::move(value))},
                 gesture);
}

void FormDocument::remove(const Path &path, std::uint64_t gesture)
{
    catchUp();
    const bool wasRevealed = m_revealed.erase(path) > 0;
    if (m_tree && m_tree->root().find(path))
        apply(tr("Remove"), {editRemoving(*m_tree, *m_schema, path)}, gesture);
    else if (wasRevealed)
        Q_EMIT changed();
}

bool FormDocument::rename(const Path &path, const std::string &key)
{
    return apply(tr("Rename"), {Edit::renameKey(path, key)});
}

void FormDocument::applyFix(const Diagnostic &diagnostic)
{
    const auto applied = m_project.apply(diagnostic, diagnostic.fixes.front());
    Q_EMIT refused(applied ? QString() : toQt(applied.error()));
}

void FormDocument::addField(const Path &path)
{
    const Route field = route(path);
    const Site &site = field.last();
    const Schema &map = site.parent->value.isMap() || !longFormOf(*site.parent->declared)
                            ? *site.parent->shape
                            : *longFormOf(*site.parent->declared);
    const Value start = startingValueOf(
        *site.declared, isCatalogue(site.parent->value) ? site.parent->value : NodeRef());
    // A field with a name of its own is written only once it is given a value.
    if (map.property(path.last()) && start.members().empty() && !(*site.shape)->constant &&
        map.notes.widget != "pairs") {
        m_revealed.insert(path);
        Q_EMIT changed();
    } else if (!set(path, start)) {
        return;
    }
    Q_EMIT focusWanted(path);
}

void FormDocument::insert(const Path &list, std::size_t index, Value value)
{
    const bool isBeforeAnother = index < route(list).last().value.size();
    if (isBeforeAnother ? apply(tr("Add"), {Edit::insert(list / index, std::move(value))})
                        : set(list / index, std::move(value)))
        Q_EMIT focusWanted(list / index);
}

void FormDocument::duplicate(const Path &path)
{
    const Route original = route(path);
    const Site &site = original.last();
    std::string id = site.declared->notes.record || !site.isElement()
                         ? std::string(site.isElement() ? ownIdOf(site) : site.key)
                         : "";
    const auto isTaken = [&site](const std::string &wanted) {
        return std::ranges::any_of(site.parent->value, [&](NodeRef other) {
            return wanted == (site.isElement() ? ownIdOf(site.parent->child(other)) : other.key());
        });
    };
    if (!id.empty())
        id = numbered(id, isTaken);
    const auto [copy, edits] =
        editsDuplicating(site.parent->value, path, site.declared->notes.record, id);
    if (apply(tr("Duplicate"), edits))
        Q_EMIT focusWanted(copy);
}

void FormDocument::move(const Path &path, std::size_t position)
{
    const bool inList = route(path).last().isElement();
    if (apply(tr("Move"), {Edit::move(path, position)}))
        Q_EMIT focusWanted(inList ? path.parent() / position : path);
}

void FormDocument::replace(const Path &path, Value value)
{
    if (set(path, std::move(value)))
        Q_EMIT focusWanted(path);
}

} // namespace lw
