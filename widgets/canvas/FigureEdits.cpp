#include "widgets/canvas/FigureEdits.h"

#include "document/Writers.h"
#include "project/QtText.h"
#include "project/RecordEdits.h"

#include <QRegularExpression>

#include <cmath>

namespace lw {
namespace {

void writePoint(Transaction &transaction, const Address &address, Point before, Point after)
{
    if (before == after)
        return;
    if (transaction.value(address).size() != 2 || !transaction.value(address).isList())
        return transaction.set(address, toValue(after));
    if (before.x != after.x)
        transaction.set(address / 0, coordinateValue(after.x));
    if (before.y != after.y)
        transaction.set(address / 1, coordinateValue(after.y));
}

void writeFigure(Transaction &transaction, const Figure &before, const Figure &after)
{
    const Address vertices = before.verticesAddress();
    if (before.shape == Figure::Shape::Box) {
        const QRect box = boundsOf(after.vertices).toRect();
        for (const auto &[key, number] : {std::pair("x", box.x()),
                                          {"y", box.y()},
                                          {"w", std::max(box.width(), 1)},
                                          {"h", std::max(box.height(), 1)}})
            transaction.set(before.entry / key, number);
    } else if (before.shape == Figure::Shape::Point) {
        writePoint(transaction, vertices, before.vertices.front(), after.vertices.front());
    } else if (after.vertices.size() == before.vertices.size()) {
        for (std::size_t i = 0; i < before.vertices.size(); ++i)
            writePoint(transaction, vertices / i, before.vertices[i], after.vertices[i]);
    } else if (const auto [old, added] = std::ranges::mismatch(before.vertices, after.vertices);
               old == before.vertices.end()) {
        transaction.append(vertices, toValue(*added));
    } else {
        const auto index = static_cast<std::size_t>(old - before.vertices.begin());
        transaction.add(vertices.file, Edit::insert(vertices.path / index, toValue(*added)));
    }
    if (before.knob != after.knob)
        transaction.set(before.entry / after.knob->key, after.knob->spell(after.knob->value));
}

void moveWhole(Figure &figure, Point offset)
{
    for (Point &vertex : figure.vertices)
        vertex = vertex + offset;
    if (figure.knob && figure.knob->kind == Knob::Kind::Level)
        figure.knob->value += offset.y;
}

/// A corner of a box takes its two sides with it.
void moveVertex(Figure &figure, const Figure &before, std::size_t vertex, Point offset)
{
    figure.vertices[vertex] = before.vertices[vertex] + offset;
    if (figure.shape == Figure::Shape::Box) {
        figure.vertices[vertex ^ 1U].y = figure.vertices[vertex].y;
        figure.vertices[3 - vertex].x = figure.vertices[vertex].x;
    }
}

/// Moves the numbers of a copied point, box or list of points.
void shift(Value &points, Point offset)
{
    if (points.kind() == Kind::Map) {
        points.set("x", numberOf(points["x"]) + offset.x);
        return points.set("y", numberOf(points["y"]) + offset.y);
    }
    const bool isPair = points.members().size() == 2 && !points["0"].isCollection();
    for (std::size_t i = 0; Value::Member & member : points.members()) {
        if (!isPair)
            shift(member.value, offset);
        else
            member.value =
                coordinateValue(numberOf(member.value) + (i++ == 0 ? offset.x : offset.y));
    }
}

/// The least step aside at which the first of the copies lies on no figure.
Point clearOffset(const Sketch &sketch, Point first)
{
    const Point step = sketch.backdrop ? Point{16, 16} : Point{1, 1};
    Point offset;
    const auto isCovered = [&](const Figure &figure) {
        return !figure.vertices.empty() && figure.vertices.front() == first + offset;
    };
    while (std::ranges::any_of(sketch.figures, isCovered))
        offset = offset + step;
    return offset;
}

} // namespace

Draft movedBy(const Sketch &sketch, const Picks &picks, Point offset)
{
    Draft draft;
    for (const Pick pick : picks) {
        Figure &figure = draft.try_emplace(pick.figure, sketch.figures[pick.figure]).first->second;
        if (!pick.vertex)
            moveWhole(figure, offset);
        else if (!picks.contains({pick.figure}))
            moveVertex(figure, sketch.figures[pick.figure], *pick.vertex, offset);
    }
    for (std::size_t i = 0; i < sketch.figures.size(); ++i) {
        for (std::size_t end = 0; end < 2 && sketch.figures[i].ties; ++end) {
            if (const auto moved = draft.find(sketch.figures[i].ties->at(end).figure);
                moved != draft.end())
                draft.try_emplace(i, sketch.figures[i]).first->second.ties->at(end).at =
                    moved->second.anchor();
        }
    }
    return draft;
}

Draft rescaled(const Sketch &sketch, Point factors)
{
    Draft draft;
    for (Figure figure : sketch.figures) {
        for (Point &vertex : figure.vertices)
            vertex = {std::round(vertex.x * factors.x), std::round(vertex.y * factors.y)};
        if (figure.knob && figure.knob->kind != Knob::Kind::Facing)
            figure.knob->value = std::max(std::round(figure.knob->value * factors.y), 1.0);
        draft.emplace(draft.size(), std::move(figure));
    }
    return draft;
}

void write(Transaction &transaction, const Sketch &sketch, const Draft &draft)
{
    for (const auto &[index, figure] : draft)
        writeFigure(transaction, sketch.figures[index], figure);
}

void commit(Drawing &drawing, const QString &label, const Draft &draft,
            std::vector<Address> selection)
{
    drawing.edit(label, [&](Transaction &transaction) {
        write(transaction, drawing.sketch(), draft);
        return std::move(selection);
    });
}

void removeSelection(Drawing &drawing)
{
    std::map<std::size_t, std::vector<Pick>> byFigure;
    for (const Pick pick : drawing.picks())
        byFigure[pick.figure].push_back(pick);
    drawing.edit(Tool::tr("Delete"), [&](Transaction &transaction) {
        std::vector<Address> kept;
        for (const auto &[index, picks] : byFigure) {
            const Figure &figure = drawing.sketch().figures[index];
            if (!picks.front().vertex ||
                figure.vertices.size() - picks.size() < figure.leastVertices()) {
                drawing.scene().remove(figure, transaction);
                continue;
            }
            if (picks.size() == figure.vertices.size())
                transaction.remove(figure.verticesAddress());
            for (const Pick pick : picks)
                transaction.remove(drawing.addressOf(pick));
            if (byFigure.size() == 1)
                kept.push_back(figure.entry);
        }
        return kept;
    });
}

std::string copySelection(const Drawing &drawing)
{
    const Sketch &sketch = drawing.sketch();
    std::set<std::size_t> chosen;
    for (const Pick pick : drawing.picks())
        chosen.insert(pick.figure);
    Value copies = Value::list();
    const auto add = [&](const Figure &figure) {
        if (!sketch.layers[figure.layer].collection)
            return;
        const bool hasLevel = figure.knob && figure.knob->kind == Knob::Kind::Level;
        copies.append(Value::map({{"layer", figure.layer},
                                  {"key", figure.entry.path.last()},
                                  {"vertices", figure.key},
                                  {"level", hasLevel ? figure.knob->key : ""},
                                  {"value", Value(drawing.value(figure.entry))}}));
    };
    for (const std::size_t index : chosen) {
        if (!sketch.figures[index].ties)
            add(sketch.figures[index]);
    }
    // A line goes with the two figures that it is tied to.
    for (const Figure &figure : sketch.figures) {
        if (figure.ties && chosen.contains(figure.ties->front().figure) &&
            chosen.contains(figure.ties->back().figure))
            add(figure);
    }
    return copies.members().empty()
               ? ""
               : toJson(Value::map({{drawing.kind(), copies}}), JsonLayout::compact());
}

void paste(Drawing &drawing, std::string_view text)
{
    const ParseResult tree = Tree::parse(std::string(text), Format::Json);
    const NodeRef copies = tree ? (*tree)->root()[drawing.kind()] : NodeRef();
    if (copies.size() == 0) {
        Q_EMIT drawing.refused(Tool::tr("The clipboard holds nothing that belongs here."));
        return;
    }
    const Sketch &sketch = drawing.sketch();
    const NodeRef first = copies.at(0)["vertices"].isSet()
                              ? copies.at(0)["value"][copies.at(0)["vertices"].text()]
                              : copies.at(0)["value"];
    const Point offset =
        clearOffset(sketch, first.isMap() ? Point{first["x"].number(), first["y"].number()}
                                          : pointOf(first.at(0).isList() ? first.at(0) : first));
    drawing.edit(Tool::tr("Paste"), [&](Transaction &transaction) {
        std::vector<Address> added;
        TextMap<std::string> renamed;
        for (const NodeRef each : copies) {
            Copy copy{static_cast<std::size_t>(each["layer"].integer()), each["key"].string(),
                      Value(each["value"])};
            if (copy.layer >= sketch.layers.size() || !sketch.layers[copy.layer].collection)
                continue;
            const Layer &layer = sketch.layers[copy.layer];
            if (Value *vertices = each["vertices"].isSet()
                                      ? copy.value.child(each["vertices"].text())
                                      : &copy.value)
                shift(*vertices, offset);
            if (Value *level = copy.value.child(each["level"].text()))
                *level = coordinateValue(each["value"][each["level"].text()].number() + offset.y);
            if (layer.isKeyed)
                copy.key = renamed[copy.key] = freeKey(transaction, *layer.collection, copy.key);
            if (!drawing.scene().preparePaste(copy, renamed, transaction))
                continue;
            if (layer.isKeyed)
                transaction.set(added.emplace_back(*layer.collection / copy.key),
                                std::move(copy.value));
            else
                added.push_back(transaction.append(*layer.collection, std::move(copy.value)));
        }
        return added;
    });
}

std::string idFrom(std::string_view name, std::string_view fallback)
{
    static const QRegularExpression others("[^a-z0-9]+");
    const QString id = toQt(name)
                           .normalized(QString::NormalizationForm_KD)
                           .toLower()
                           .replace(others, " ")
                           .trimmed()
                           .replace(' ', '_');
    return id.isEmpty() || id.front().isDigit() ? std::string(fallback) : id.toStdString();
}

std::string freeKey(const Transaction &transaction, const Address &map, std::string_view wanted)
{
    return numbered(wanted, [&](const std::string &key) { return transaction.has(map / key); });
}

} // namespace lw
