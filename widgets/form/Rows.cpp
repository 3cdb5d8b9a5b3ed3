#include "widgets/form/Rows.h"

#include "project/Label.h"
#include "project/QtText.h"
#include "widgets/form/Describing.h"

namespace lw {
namespace {

QString tr(const char *text) { return FormDocument::tr(text); }

/// Whether a list is a few values of fixed meaning, such as a point, that fit on one row.
bool isTuple(const Site &site)
{
    return site.notes().widget == "row" && isList(site) &&
           site.value.size() <= (*site.shape)->tuple.size() &&
           std::ranges::none_of(site.value, &NodeRef::isCollection);
}

bool hasShapes(const Site &site)
{
    return !longFormOf(*site.declared) && shapesOf(site).size() > 1;
}

/// A long collection is shown a page at a time, so that its form costs no more than a short one's.
constexpr std::size_t pageSize = 100;

bool hasPages(NodeRef collection) { return collection.size() > 2 * pageSize; }

/// The name of the group that holds the entry with this index.
std::string pageOf(std::size_t index) { return fmt::format("#{}", index / pageSize); }

/// Whether adding to a map is the usual thing to do with it.
bool isOpenEnded(const Schema &map)
{
    return map->properties.empty() ? map->additionalProperties != nullptr
                                   : map->minProperties.has_value();
}

bool startsFolded(const Site &site)
{
    const auto &record = site.declared->notes.record;
    return (record && !record->isScoped) || isSummedUp(site) ||
           (site.parent && hasPages(site.parent->value)) ||
           (site.value.isList() && site.shape->element(0).notes.widget == "row");
}

QString summaryOf(const Site &site)
{
    const auto &record = site.declared->notes.record;
    if (record && record->labelField.contains('{'))
        return toQt(labelByPattern(record->labelField, site.value));
    if (record && site.value[record->labelField].isSet())
        return toQt(site.value[record->labelField].text());
    for (const std::string_view key : {"displayName", "name", "title", "label", "id"}) {
        if (site.isElement() && !site.value[key].text().empty())
            return toQt(site.value[key].text());
    }
    return site.value.isList() || takesAnyKey(*site.shape) ? QString::number(site.value.size())
                                                           : QString();
}

class Flattener {
public:
    explicit Flattener(const FormDocument &document) : m_document(document) {}

    std::vector<Row> rowsOf(const Site &site, const Path &path)
    {
        if (hasShapes(site) && site.value.isCollection())
            m_rows.push_back(
                {.path = path, .label = tr("Kind"), .cells = {{path, Editor::Shape, tr("Kind")}}});
        if (isList(site)) {
            addElements(site, path, 0);
        } else if (isMap(site)) {
            if (addFields(site, path, 0, {}))
                m_rows.push_back({.role = Row::Role::Adder,
                                  .path = path,
                                  .adding = tr("Add field"),
                                  .openMaps = {path}});
        } else {
            addValue(site, {.path = path, .label = tr("Value")});
        }
        for (Row &row : m_rows)
            row.subject = row.role == Row::Role::Command ? row.subject : row.path;
        return std::move(m_rows);
    }

private:
    /// Adds the cells of a value that needs no rows of its own. False if it needs some.
    static bool addCells(const Site &site, const Path &path, Row &row)
    {
        if (isTuple(site)) {
            for (std::size_t i = 0; i < (*site.shape)->tuple.size(); ++i)
                addCells(site.child(std::to_string(i)), path / i, row);
        } else if (const Editor editor = editorFor(site); editor != Editor::None) {
            row.cells.push_back({path, editor, site.parent ? titleOf(site) : row.label});
            return true;
        }
        return isTuple(site) || (!isList(site) && !isMap(site));
    }

    /// Adds the row of a value, and the rows under it.
    void addValue(const Site &site, Row row)
    {
        const std::size_t index = m_rows.size();
        const Path path = row.path;
        m_rows.push_back(std::move(row));
        addContent(site, path, index);
        closeRow(site, index);
    }

    /// Puts what fits of a value on the row at `index`, and the rest under it.
    void addContent(const Site &site, const Path &path, std::size_t index)
    {
        const int depth = m_rows[index].depth + 1;
        const bool isShortForm = &fieldsOf(site) != site.shape;
        if (hasShapes(site))
            m_rows[index].cells.push_back({path, Editor::Shape, tr("Kind of value")});
        if (isSummedUp(site) && !contains(site.parent->notes().inlineKeys.texts(), site.key))
            addCells(site, path, m_rows[index]);
        if (isSummedUp(site) && !site.value.isMap())
            return;
        // What is not written is one row, since a schema may hold itself without end.
        if (!site.value && isMap(site) && !site.notes().inlineKeys &&
            !m_document.isRevealed(path)) {
            m_rows[index].adding = tr("Add");
            return;
        }
        if (!isShortForm && !isSummedUp(site) && addCells(site, path, m_rows[index]))
            return;
        // What is folded and has no cells need not be looked into.
        if (site.value.size() > 0 && !site.notes().inlineKeys &&
            m_document.isFolded({m_rows[index].path}, startsFolded(site))) {
            m_rows.emplace_back();
        } else if (isList(site) && site.value.size() == 0) {
            m_rows[index].adding = addingTo(site);
        } else if (isList(site)) {
            addElements(site, path, depth);
        } else if (addFields(site, path, depth, addInlineFields(site, path, m_rows[index]))) {
            Row &row = m_rows[index];
            row.openMaps.push_back(path);
            if (row.cells.empty() && index + 1 == m_rows.size() && row.path == path)
                row.adding = tr("Add");
            else if (index + 1 < m_rows.size() && isOpenEnded(*site.shape))
                m_rows.push_back({.role = Row::Role::Adder,
                                  .path = path,
                                  .depth = depth,
                                  .adding = tr("Add"),
                                  .openMaps = {path}});
        }
    }

    /// Lets the row at `index` fold the rows after it.
    void closeRow(const Site &site, std::size_t index, std::string_view group = {})
    {
        if (index + 1 == m_rows.size())
            return;
        Row &row = m_rows[index];
        row.fold = {row.path, std::string(group)};
        row.isFolded = m_document.isFolded(*row.fold, group.empty() && startsFolded(site));
        row.summary = group.empty() && row.role == Row::Role::Field && !row.isCard ? summaryOf(site)
                                                                                   : QString();
        if (row.isFolded)
            m_rows.resize(index + 1);
    }

    /// Returns the keys that now have cells.
    static Names addInlineFields(const Site &map, const Path &path, Row &row)
    {
        Names shown;
        for (const NodeRef key : fieldsOf(map).notes.inlineKeys) {
            if (const Site field = map.child(key.text());
                addCells(field, path / key.text(), row) && !isSummedUp(field))
                shown.push_back(key.string());
        }
        if (const NodeRef only = map.value.at(0);
            map.notes().widget == "pairs" && map.value.size() == 1 && !only.isCollection()) {
            row.cells.push_back({path / only.key(), Editor::Key, tr("Name")});
            addCells(map.child(only), path / only.key(), row);
            shown.emplace_back(only.key());
        }
        return shown;
    }

    static QString addingTo(const Site &list)
    {
        const Schema &element = list.shape->element(list.value.size());
        const bool isNamed = !element.notes.title.empty() && element.notes.title.size() < 24;
        return isNamed ? tr("Add %1").arg(toQt(lowered(element.notes.title))) : tr("Add");
    }

    /// Calls `add` for each entry of a collection, but for those on pages that are folded.
    void addEntries(NodeRef collection, const Path &path, int depth,
                    const std::function<void(NodeRef)> &add)
    {
        for (std::size_t first = 0; first < collection.size(); first += pageSize) {
            const std::size_t end = std::min(first + pageSize, collection.size());
            const Fold page{path, pageOf(first)};
            const bool isFolded = hasPages(collection) && m_document.isFolded(page, first > 0);
            if (hasPages(collection))
                m_rows.push_back({.role = Row::Role::Group,
                                  .path = path,
                                  .depth = depth,
                                  .label = tr("%1 to %2").arg(first + 1).arg(end),
                                  .fold = page,
                                  .isFolded = isFolded});
            for (std::size_t i = first; i < end && !isFolded; ++i)
                add(collection.at(i));
        }
    }

    void addElements(const Site &list, const Path &path, int depth)
    {
        addEntries(list.value, path, depth, [&](NodeRef entry) {
            const Site site = list.child(entry);
            Row row{.path = path / site.index,
                    .depth = depth,
                    .label = titleOf(site),
                    .isElement = true};
            const auto isVerb = [&site](NodeRef field) {
                return !site.shape->member(field.key()).notes.companionOf;
            };
            const auto verb = std::ranges::find_if(site.value, isVerb);
            if (isCommand(site) && site.value.isMap() && verb != site.value.end())
                addCommand(site, site.child(*verb), std::move(row));
            else if (markerOf(*site.declared) && site.value.isMap())
                addCard(site, *markerOf(*site.declared), std::move(row));
            else
                addValue(site, std::move(row));
        });
        if (list.value.size() < (*list.shape)->maxItems.value_or(SIZE_MAX))
            m_rows.push_back(
                {.role = Row::Role::Adder, .path = path, .depth = depth, .adding = addingTo(list)});
    }

    /// A command's row is that of its verb.
    void addCommand(const Site &command, const Site &verb, Row row)
    {
        const std::size_t index = m_rows.size();
        const Path path = row.path;
        const int depth = row.depth + 1;
        row.role = Row::Role::Command;
        row.label = titleOf(verb);
        row.subject = path / verb.key;
        m_rows.push_back(std::move(row));
        addContent(verb, path / verb.key, index);
        if (addFields(command, path, depth, {std::string(verb.key)}))
            m_rows[index].openMaps.push_back(path);
        closeRow(command, index);
    }

    /// A card's row names it and says what it is for. One that is not known shows all its fields.
    void addCard(const Site &card, const Property &marker, Row row)
    {
        const std::vector<Option> &options = *(*marker.schema)->options;
        const std::string_view name = card.value[marker.key].text();
        const auto known =
            std::ranges::find(options, name, [](const Option &each) { return each.value.text(); });
        const std::size_t index = m_rows.size();
        const Path path = row.path;
        const int depth = row.depth + 1;
        row.isCard = true;
        row.label = known != options.end() ? titleOf(*known)
                    : name.empty()         ? row.label
                                           : toQt(name);
        Names shown = addInlineFields(card, path, row);
        if (known != options.end())
            shown.emplace_back(marker.key);
        m_rows.push_back(std::move(row));
        if (addFields(card, path, depth, shown) || known == options.end())
            m_rows[index].openMaps.push_back(path);
        closeRow(card, index);
        if (known != options.end() && known->schema && m_rows[index].cells.empty())
            m_rows[index].summary = toQt(known->schema->notes.description);
    }

    /// Adds the rows of a map's fields, but for `skipped`. Returns whether it can take more.
    bool addFields(const Site &map, const Path &path, int depth, const Names &skipped)
    {
        const Schema &schema = fieldsOf(map);
        const bool isPairs = schema.notes.widget == "pairs";
        std::vector<std::pair<std::string_view, std::vector<std::string_view>>> groups{{}};
        bool takesMore = takesAnyKey(schema) && !isCommand(map);
        for (const auto &[key, field] : schema->properties) {
            // The shape picker stands for the field that says which shape this is.
            if (isPairs || contains(skipped, key) ||
                (field->constraints->constant && map.value[key] &&
                 editorFor(map.child(key)) == Editor::None && hasShapes(map)))
                continue;
            const bool isWanted = isOffered(map, *field) &&
                                  (field->notes.isPrimary || schema.isRequired(key, map.value));
            if (!isWanted && !map.child(key).value && !m_document.isRevealed(path / key)) {
                takesMore = takesMore || isOffered(map, *field);
                continue;
            }
            const std::string_view name = isCommand(map) ? "" : field->notes.group;
            const auto group =
                std::ranges::find(groups, name, [](const auto &each) { return each.first; });
            (group == groups.end() ? groups.emplace_back(name, 0) : *group).second.push_back(key);
        }
        for (const auto &[name, keys] : groups) {
            const std::size_t index = m_rows.size();
            if (!name.empty())
                m_rows.push_back(
                    {.role = Row::Role::Group, .path = path, .depth = depth, .label = toQt(name)});
            for (const std::string_view key : keys) {
                const Site site = map.child(key);
                addValue(site, {.path = path / key, .depth = depth, .label = titleOf(site)});
            }
            if (name.empty())
                addKeyedEntries(map, path, depth, skipped);
            else
                closeRow(map, index, name);
        }
        return takesMore;
    }

    /// The entries whose keys the author chose, or misspelt.
    void addKeyedEntries(const Site &map, const Path &path, int depth, const Names &skipped)
    {
        addEntries(map.value, path, depth, [&](NodeRef entry) {
            if ((map.shape->property(entry.key()) && map.notes().widget != "pairs") ||
                contains(skipped, entry.key()))
                return;
            const Path at = path / entry.key();
            addValue(map.child(entry),
                     {.path = at, .depth = depth, .cells = {{at, Editor::Key, tr("Name")}}});
        });
    }

    const FormDocument &m_document;
    std::vector<Row> m_rows;
};

} // namespace

std::string Row::identity() const
{
    std::string text = fmt::format("{} {} {}", static_cast<int>(role), path.pointer(),
                                   role == Role::Group ? label.toStdString() : "");
    for (const Cell &cell : cells)
        text += fmt::format(" {}{}", static_cast<int>(cell.editor),
                            cell.path.after(path.size()).pointer());
    return text;
}

std::vector<Row> rowsOf(const FormDocument &document, const Path &root)
{
    const Route route = document.route(root);
    if (!document.tree() || (!route.last().value && !root.empty()))
        return {};
    return Flattener(document).rowsOf(route.last(), root);
}

RowFinder::RowFinder(const std::vector<Row> &rows, const FormDocument &document)
    : m_document(document)
{
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (rows[i].role != Row::Role::Adder)
            m_rows.emplace(rows[i].fold.value_or(Fold{rows[i].path}), i);
    }
}

std::optional<std::size_t> RowFinder::rowShowing(Path path) const
{
    for (; !path.empty(); path = path.parent()) {
        auto found = m_rows.find({path});
        if (found == m_rows.end()) {
            const Route route = m_document.route(path);
            const Site &site = route.last();
            const std::string group = hasPages(site.parent->value)
                                          ? pageOf(site.index)
                                          : std::string(site.declared->notes.group);
            found = group.empty() ? found : m_rows.find({path.parent(), group});
        }
        if (found != m_rows.end())
            return found->second;
    }
    return std::nullopt;
}

} // namespace lw
