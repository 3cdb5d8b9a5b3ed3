#include "widgets/families/story/StageEdits.h"

#include "story/scenes/Stage.h"
#include "widgets/canvas/FigureEdits.h"
#include "widgets/common/Parts.h"
#include "widgets/families/story/StoryViews.h"

namespace lw::story {
namespace {

bool anyHas(NodeRef list, std::string_view key, std::string_view text)
{
    return std::ranges::any_of(list, [&](NodeRef entry) { return entry[key].text() == text; });
}

/// An ID that no person, action or thing of the place has, or is about to have.
std::string freeEntryId(Transaction &transaction, const Address &place, std::string_view name,
                        std::string_view fallback)
{
    const NodeRef value = transaction.value(place);
    return transaction.claim(idFrom(name, fallback), [value](const std::string &id) {
        return anyHas(value["people"], "id", id) || anyHas(value["actions"], "id", id) ||
               anyHas(value["stage"]["things"], "id", id);
    });
}

/// The ID of one of the place's people or actions, which is given one if it has none.
std::string ensureId(Transaction &transaction, const Address &place, const Address &entry)
{
    const NodeRef value = transaction.value(entry);
    if (value["id"].isSet())
        return value["id"].string();
    std::string id =
        freeEntryId(transaction, place, value["name"].textOr(value["label"].text()), "entry");
    transaction.set(entry / "id", id);
    return id;
}

/// Offers those of the place's `list` that are not on the stage, and then a new one by the name
/// that is typed. `add` is given the chosen entry, or else the name.
void chooseEntry(Drawing &drawing, std::string_view list,
                 const std::function<bool(std::string_view id)> &isStaged,
                 const QString &defaultName, const QString &adding,
                 const std::function<Address(Transaction &, const std::optional<Address> &,
                                             const std::string &name)> &add)
{
    const auto taker = [&drawing, add](const std::optional<Address> &entry, const QString &name) {
        return [&drawing, add, entry, name] {
            drawing.edit(Scene::tr("Add to the stage"), [&](Transaction &transaction) {
                return std::vector{add(transaction, entry, name.toStdString())};
            });
        };
    };
    Choices choices;
    for (std::size_t i = 0; const NodeRef entry : drawing.value(drawing.record() / list)) {
        if (!entry["id"].isSet() || !isStaged(entry["id"].text()))
            choices.push_back(
                {toQt(entry["name"].textOr(entry["label"].textOr(entry["id"].text()))),
                 Scene::tr("in this place already"), taker(drawing.record() / list / i, {}),
                 icon(list == "people" ? "im-user" : "system-run")});
        ++i;
    }
    Q_EMIT drawing.choiceWanted(choices, [=](const QString &typed) {
        const QString name = typed.isEmpty() ? defaultName : typed;
        return Choices{{adding.arg(name), typed.isEmpty() ? Scene::tr("or type a name") : "",
                        taker({}, name), icon("list-add")}};
    });
}

Value::Member placesAsField(const Polygon &places)
{
    return places.size() == 1 ? Value::Member{"at", toValue(places.front())}
                              : Value::Member{"path", toValue(places)};
}

} // namespace

void addToStage(Drawing &drawing, std::string_view list, Value entry)
{
    drawing.edit(Scene::tr("Add to the stage"), [&](Transaction &transaction) {
        return std::vector{transaction.append(drawing.record() / "stage" / list, std::move(entry))};
    });
}

void addSpot(Drawing &drawing, Point at)
{
    drawing.edit(Scene::tr("Add a spot"), [&](Transaction &transaction) {
        const Address spots = drawing.record() / "stage" / "spots";
        const Address spot =
            spots /
            freeKey(transaction, spots, transaction.value(spots).size() == 0 ? "start" : "spot");
        transaction.set(spot, Value::map({{"at", toValue(at)}}));
        return std::vector{spot};
    });
}

void addScaleMark(Drawing &drawing, Point at)
{
    const double height =
        Perspective(drawing.value(drawing.record() / "stage" / "scale")).heightAt(at.y);
    addToStage(drawing, "scale", Value::map({{"at", toValue(at)}, {"height", std::round(height)}}));
}

void ensureExit(Transaction &transaction, const Address &place, const std::string &to)
{
    if (!anyHas(transaction.value(place / "exits"), "to", to))
        transaction.append(place / "exits", Value::map({{"to", to}}));
}

void addExit(Drawing &drawing, const Polygon &area)
{
    Choices choices = placeChoices(drawing, [&drawing, area](const std::string &to) {
        drawing.edit(Scene::tr("Add an exit"), [&](Transaction &transaction) {
            ensureExit(transaction, drawing.record(), to);
            return std::vector{
                transaction.append(drawing.record() / "stage" / "exits",
                                   Value::map({{"to", to}, {"area", toValue(area)}}))};
        });
    });
    std::ranges::stable_partition(choices, [&](const Choice &choice) {
        return anyHas(drawing.value(drawing.record() / "exits"), "to", choice.detail.toStdString());
    });
    Q_EMIT drawing.choiceWanted(choices, {});
}

void addThing(Drawing &drawing, const Polygon &area)
{
    const Address place = drawing.record();
    const auto isStaged = [&](std::string_view id) {
        return anyHas(drawing.value(place / "stage" / "things"), "action", id);
    };
    chooseEntry(drawing, "actions", isStaged, Scene::tr("Something"),
                Scene::tr("Add the thing “%1”"),
                [place, area](Transaction &transaction, const std::optional<Address> &action,
                              const std::string &name) {
                    Value thing =
                        action ? Value::map({{"action", ensureId(transaction, place, *action)}})
                               : Value::map({{"id", freeEntryId(transaction, place, name, "thing")},
                                             {"name", name}});
                    thing.set("area", toValue(area));
                    if (!action)
                        thing.set("do", Value::list({Value::map({{"say", "…"}})}));
                    return transaction.append(place / "stage" / "things", std::move(thing));
                });
}

std::string addOwnPerson(Transaction &transaction, const Address &place, Value person)
{
    std::string id = freeEntryId(
        transaction, place,
        person["id"].text().empty() ? person["name"].text() : person["id"].text(), "person");
    erase(person, "id");
    person.members().insert(person.members().begin(), {"id", id});
    transaction.append(place / "people", std::move(person));
    return id;
}

void addPerson(Drawing &drawing, const Polygon &places)
{
    const Address place = drawing.record();
    const auto isStaged = [&](std::string_view id) {
        return anyHas(drawing.value(place / "stage" / "people"), "id", id);
    };
    chooseEntry(drawing, "people", isStaged, Scene::tr("Someone"), Scene::tr("Add the person “%1”"),
                [place, places](Transaction &transaction, const std::optional<Address> &person,
                                const std::string &name) {
                    const std::string id =
                        person ? ensureId(transaction, place, *person)
                               : addOwnPerson(transaction, place, Value::map({{"name", name}}));
                    return transaction.append(place / "stage" / "people",
                                              Value::map({{"id", id}, placesAsField(places)}));
                });
}

void placePerson(Drawing &drawing, const Address &person, const Polygon &places)
{
    drawing.edit(Scene::tr("Place a person"), [&](Transaction &transaction) {
        const auto [key, value] = placesAsField(places);
        transaction.remove(person / (key == "at" ? "path" : "at"));
        transaction.set(person / key, value);
        return std::vector{person};
    });
}

void removeBareEntry(Transaction &transaction, const Address &place, std::string_view list,
                     NodeRef staged)
{
    const std::string_view key = list == "exits" ? "to" : "id";
    const auto standsForIt = [&](NodeRef entry) { return entry[key].text() == staged[key].text(); };
    const auto isBare = [key](NodeRef field) {
        return field.key() == key || field.key() == "name";
    };
    const NodeRef entries = transaction.value(place / list);
    const auto own = std::ranges::find_if(entries, standsForIt);
    if (own != entries.end() && std::ranges::all_of(*own, isBare) &&
        std::ranges::count_if(transaction.value(place / "stage" / list), standsForIt) == 1)
        transaction.remove(place / list / entries.indexOf(*own));
}

} // namespace lw::story
