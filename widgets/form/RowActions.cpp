#include "widgets/form/RowActions.h"

#include "document/Writers.h"
#include "widgets/common/Dialogs.h"
#include "widgets/common/Parts.h"
#include "widgets/common/SearchPopup.h"
#include "widgets/form/Candidates.h"
#include "widgets/form/Describing.h"

namespace lw {
namespace {

QString tr(const char *text) { return FormDocument::tr(text); }

constexpr QKeyCombination addFieldKeys = Qt::CTRL | Qt::Key_I;
constexpr QKeyCombination addAfterKeys = Qt::CTRL | Qt::Key_Return;
constexpr QKeyCombination duplicateKeys = Qt::CTRL | Qt::Key_D;
constexpr QKeyCombination upKeys = Qt::CTRL | Qt::SHIFT | Qt::Key_Up;
constexpr QKeyCombination downKeys = Qt::CTRL | Qt::SHIFT | Qt::Key_Down;
constexpr QKeyCombination removeKeys = Qt::CTRL | Qt::SHIFT | Qt::Key_Delete;

/// The cards that a list takes. Where each may be there only once, those that it lacks.
Choices cardsFor(FormDocument &document, const Site &card, const Path &list)
{
    const Property &marker = *markerOf(*card.declared);
    Choices choices;
    const auto offer = [&](std::string_view name, const QString &title, const QString &detail) {
        const auto isIt = [&](NodeRef other) { return other[marker.key].text() == name; };
        if ((*card.parent->shape)->uniqueItems && std::ranges::any_of(card.parent->value, isIt))
            return;
        const SharedTree bare =
            *Tree::parse(toJson(Value::map({{std::string(marker.key), name}})), Format::Json);
        Value value = document.startingValueOf(shapeOf(*card.declared, bare->root()));
        value.set(marker.key, name);
        choices.push_back(
            {title,
             {},
             [&document, list, index = card.index, value] { document.insert(list, index, value); },
             {},
             detail});
    };
    for (const Option &option : *(*marker.schema)->options)
        offer(option.value.text(), titleOf(option),
              toQt(option.schema ? option.schema->notes.description : ""));
    for (const Candidate &own : candidatesAt(card, document))
        offer(own.text, toQt(own.text), tr("This game's own"));
    return choices;
}

void addElement(FormDocument &document, const Path &list, std::size_t index, QWidget &anchor)
{
    const Route route = document.route(list / index);
    const Schema &element = *route.last().declared;
    if (markerOf(element))
        return SearchPopup::open(anchor, cardsFor(document, route.last(), list));
    if (element.notes.widget != "command")
        return document.insert(list, index,
                               document.startingValueOf(element, route.last().parent->value));

    Choices verbs;
    const auto adder = [&document, list, index](std::string_view verb, const Schema &schema) {
        return [&document, list, index, verb = std::string(verb), &schema] {
            document.insert(list, index, Value::map({{verb, document.startingValueOf(schema)}}));
        };
    };
    for (const auto &[verb, schema] : element->properties) {
        if (!schema->notes.companionOf)
            verbs.push_back({toQt(schema->notes.title),
                             toQt(fmt::format("{} · {}", verb, schema->notes.group)),
                             adder(verb, *schema),
                             {},
                             toQt(schema->notes.description)});
    }
    for (const std::string &verb :
         document.part() ? document.part()->knownIds(element.notes.moreKeys) : Names())
        verbs.push_back({toQt(verb), tr("This game's own"), adder(verb, Schema::anything())});
    SearchPopup::open(anchor, std::move(verbs));
}

void offerFields(const Row &row, FormDocument &document, QWidget &anchor)
{
    Choices choices;
    std::function<Choices(const QString &)> typed;
    for (const Path &path : row.openMaps) {
        const Route route = document.route(path);
        const Site &map = route.last();
        const auto adder = [&document, path](std::string_view key) {
            return [&document, field = path / key] { document.addField(field); };
        };
        for (const auto &[key, field] : fieldsOf(map)->properties) {
            const Site site = map.child(key);
            const bool isShown = site.value || (isOffered(map, *field) && field->notes.isPrimary) ||
                                 document.isRevealed(path / key) ||
                                 contains(fieldsOf(map).notes.inlineKeys.texts(), key);
            if (isShown || !isOffered(map, *field))
                continue;
            const QString objection = document.objectionTo(site);
            choices.push_back(
                objection.isEmpty()
                    ? Choice{titleOf(site), toQt(field->notes.group), adder(key), {}, helpOf(site)}
                    : Choice{titleOf(site), objection, nullptr, {}, objection});
        }
        if (!takesAnyKey(fieldsOf(map)) || isCommand(map))
            continue;
        for (const Candidate &key : candidatesAt(map.child("").keySite(), document)) {
            if (!map.value[key.text] && !map.shape->property(key.text))
                choices.push_back({toQt(key.text), key.label, adder(key.text)});
        }
        typed = [adder, taken = map.value.keys()](const QString &text) -> Choices {
            if (text.isEmpty() || contains(taken, text.toStdString()))
                return {{tr("Type a name for a new entry"), {}, nullptr}};
            return {{tr("Add “%1”").arg(text), {}, adder(text.toStdString()), icon("list-add")}};
        };
    }
    std::ranges::stable_partition(choices,
                                  [](const Choice &choice) { return choice.take != nullptr; });
    SearchPopup::open(anchor, std::move(choices), typed);
}

/// The other ways in which the value at `path` can be written.
void addShapeActions(std::vector<RowAction> &actions, const Path &path, FormDocument &document,
                     QWidget &anchor)
{
    const Route route = document.route(path);
    const Site &site = route.last();
    const auto offer = [&](const QString &text, const Value &value) {
        actions.push_back(
            {text, {}, {}, [&document, path, value] { document.replace(path, value); }});
    };
    if (const Schema *longForm = longFormOf(*site.declared); longForm && site.value) {
        const Schema *other = site.value.isMap() ? site.declared->branches().front() : longForm;
        actions.push_back(
            {other == longForm ? tr("Write in the long form") : tr("Write in the short form"),
             {},
             {},
             [&document, &anchor, path, other] { reshape(document, path, *other, anchor); }});
    }
    if (site.value && !site.declared->allows(site.value.node()))
        offer(tr("Reset to a valid value"), document.startingValueOf(*site.declared));
    if (!site.declared->constraints->types.empty() || (*site.shape)->options ||
        !site.declared->branches().empty() || site.value.size() > 0)
        return;
    for (const auto &[text, value] : {std::pair(tr("Change to text"), Value(site.text())),
                                      {tr("Change to a number"), Value(site.value.number())},
                                      {tr("Change to a switch"), Value(true)},
                                      {tr("Change to a list"), Value::list()},
                                      {tr("Change to fields"), Value::map()}}) {
        if (value.kind() != site.value.kind())
            offer(text, value);
    }
}

} // namespace

QList<QKeySequence> rowActionKeys()
{
    return {addFieldKeys, addAfterKeys, duplicateKeys, upKeys, downKeys, removeKeys};
}

std::vector<RowAction> actionsFor(const Row &row, FormDocument &document, QWidget &anchor)
{
    std::vector<RowAction> actions;
    const Path &path = row.path;
    if (document.isReadOnly() || row.role == Row::Role::Group || row.role == Row::Role::Adder ||
        path.empty())
        return actions;
    const Route route = document.route(path);
    const Site &site = route.last();
    const std::size_t index = site.index;
    if (!row.openMaps.empty())
        actions.push_back({tr("Add field…"), "list-add", addFieldKeys,
                           [row, &document, &anchor] { offerFields(row, document, anchor); }});
    if (row.isElement)
        actions.push_back({tr("Add after this"), "list-add", addAfterKeys, [=, &document, &anchor] {
                               addElement(document, path.parent(), index + 1, anchor);
                           }});
    if (row.isElement || (!row.cells.empty() && row.cells.front().editor == Editor::Key)) {
        actions.push_back({tr("Duplicate"), "edit-duplicate", duplicateKeys,
                           [=, &document] { document.duplicate(path); }});
        if (index > 0)
            actions.push_back({tr("Move up"), "go-up", upKeys,
                               [=, &document] { document.move(path, index - 1); }});
        if (index + 1 < site.parent->value.size())
            actions.push_back({tr("Move down"), "go-down", downKeys,
                               [=, &document] { document.move(path, index + 1); }});
    }
    addShapeActions(actions, row.subject, document, anchor);
    if (row.isElement || (!site.isRequired() && (site.value || document.isRevealed(path))))
        actions.push_back(
            {tr("Remove"), "edit-delete", removeKeys, [=, &document] { document.remove(path); }});
    return actions;
}

void addTo(const Row &row, FormDocument &document, QWidget &anchor)
{
    const Route route = document.route(row.subject);
    if (!row.openMaps.empty())
        offerFields(row, document, anchor);
    else if (isMap(route.last()))
        document.addField(row.subject);
    else
        addElement(document, row.subject, route.last().value.size(), anchor);
}

void reshape(FormDocument &document, const Path &path, const Schema &branch, QWidget &anchor)
{
    const Route route = document.route(path);
    const Names lost = keysLostBy(route.last(), branch);
    Value value = reshaped(route.last(), branch, document.values());
    if (lost.empty() ||
        Dialog(
            anchor.window(), tr("Change the kind of this value?"),
            tr("It has no room for %1, which will be removed.").arg(toQt(quotedList(lost, "and"))),
            {{tr("Change"), Dialog::Accept}})
                .ask() == Dialog::Accept)
        document.replace(path, std::move(value));
}

} // namespace lw
