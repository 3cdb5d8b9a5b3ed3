#include "widgets/canvas/Drawing.h"

#include "project/Parallel.h"
#include "project/QtText.h"
#include "widgets/common/FamilyViews.h"

namespace lw {
namespace {

bool isSet(const std::map<QString, bool> &flags, const QString &name, bool byDefault)
{
    const auto found = flags.find(name);
    return found == flags.end() ? byDefault : found->second;
}

} // namespace

Drawing::Drawing(Project &project, Address record, CanvasHabits &habits, const FamilyViews &views,
                 std::string_view kind)
    : m_project(project), m_record(std::move(record)), m_kind(kind), m_habits(habits),
      m_analysis(project.analysis()), m_scene(views.makeScene(kind, *this))
{
    connect(&project, &Project::edited, this,
            [this](const std::string &file, const Edit &edit, bool inList) {
                if (edit.verb == Edit::Verb::Set)
                    return;
                std::erase_if(m_selection, [&](const Address &each) {
                    return each.file == file && !edit.follow(each.path, inList);
                });
                for (Address &each : m_selection)
                    each.path = each.file == file ? *edit.follow(each.path, inList) : each.path;
            });
}

Drawing::~Drawing() = default;

void Drawing::catchUp()
{
    if (m_project.analysis()->partOf(m_record.file))
        m_analysis = m_project.analysis();
    if (m_draft.empty()) {
        resketch();
        takeAnalysis(m_analysis);
    }
}

void Drawing::resketch()
{
    m_trial.cancel();
    setDraft({});
    const Sketch old = std::exchange(m_sketch, m_scene->sketch());
    if (currentBoard >= m_sketch.boards.size())
        currentBoard.reset();
    findPicks();
    reportChanges(old);
    Q_EMIT sketched();
}

void Drawing::reportChanges(const Sketch &old)
{
    const auto isSame = [](const Figure &a, const Figure &b) { return a.looksLike(b); };
    std::span<const Figure> before = old.figures;
    std::span<const Figure> now = m_sketch.figures;
    while (!before.empty() && !now.empty() && isSame(before.front(), now.front())) {
        before = before.subspan(1);
        now = now.subspan(1);
    }
    while (!before.empty() && !now.empty() && isSame(before.back(), now.back())) {
        before = before.first(before.size() - 1);
        now = now.first(now.size() - 1);
    }
    std::optional<QRectF> area;
    for (const Figure &figure : std::array{before, now} | std::views::join)
        area = around(area.value_or(figure.bounds()), figure.bounds());
    if (area)
        Q_EMIT figuresChanged(*area);
    const auto looksOf = [](const Board &board) { return std::tie(board.origin, board.cells); };
    if (old.palette != m_sketch.palette ||
        !std::ranges::equal(old.boards, m_sketch.boards, {}, looksOf, looksOf))
        Q_EMIT groundChanged({});
}

bool Drawing::isShown(std::size_t layer) const
{
    return !isSet(m_habits.isHidden, m_sketch.layers[layer].name,
                  m_sketch.layers[layer].startsHidden);
}

bool Drawing::isLive(std::size_t layer) const
{
    return !m_sketch.layers[layer].noun.isEmpty() && isShown(layer) &&
           !isSet(m_habits.isLocked, m_sketch.layers[layer].name, false);
}

bool Drawing::edit(const QString &label,
                   const std::function<std::vector<Address>(Transaction &)> &change)
{
    Transaction transaction(m_project);
    std::vector<Address> selection = change(transaction);
    const Address shown = selection.empty() ? m_record : selection.front();
    setDraft({});
    m_selection.clear();
    const Result<> applied =
        m_project.apply({label.toStdString(), shown.file, shown.path}, transaction);
    Q_EMIT refused(applied ? QString() : toQt(applied.error()));
    // Otherwise the change of the text has brought a new sketch.
    if (!applied || transaction.isEmpty())
        catchUp();
    select(std::move(selection));
    return applied.has_value();
}

bool Drawing::set(const QString &label, const Address &address, Value value)
{
    return edit(label, [&](Transaction &transaction) {
        if (!value.matches(transaction.value(address).node()) || !transaction.value(address))
            transaction.set(address, std::move(value));
        return m_selection;
    });
}

void Drawing::tryOut(const Transaction &transaction)
{
    m_trial.start(m_project.trial(transaction), [this](SharedAnalysis analysis) {
        if (analysis)
            takeAnalysis(analysis);
        releaseElsewhere(std::move(analysis));
    });
}

void Drawing::setDraft(Draft draft)
{
    const Draft old = std::exchange(m_draft, std::move(draft));
    if (std::ranges::equal(std::views::keys(old), std::views::keys(m_draft)))
        return;
    std::optional<QRectF> area;
    for (const Draft *each : {&old, &std::as_const(m_draft)}) {
        for (const std::size_t figure : std::views::keys(*each)) {
            const QRectF bounds = m_sketch.figures[figure].bounds();
            area = around(area.value_or(bounds), bounds);
        }
    }
    Q_EMIT figuresChanged(*area);
}

void Drawing::paintBoard(std::size_t index, TextGrid cells)
{
    Board &board = m_sketch.boards[index];
    std::optional<QRectF> area;
    for (const Square square : cells.bounds()) {
        if (cells[square] == board.cells[square])
            continue;
        const QRectF cell = toQt(Block{board.origin + square, 1, 1});
        area = around(area.value_or(cell), cell);
    }
    board.cells = std::move(cells);
    if (area)
        Q_EMIT groundChanged(area);
}

Address Drawing::addressOf(Pick pick) const
{
    const Figure &figure = m_sketch.figures[pick.figure];
    return pick.vertex ? figure.verticesAddress() / *pick.vertex : figure.entry;
}

std::optional<Pick> Drawing::pickAt(const Address &address) const
{
    const auto figure = std::ranges::find_if(m_sketch.figures, [&](const Figure &each) {
        const Path &path = each.entry.path;
        return !path.empty() && path.size() <= address.path.size() &&
               path.last() == address.path[path.size() - 1] && each.entry.holds(address);
    });
    if (figure == m_sketch.figures.end())
        return std::nullopt;
    Pick pick{static_cast<std::size_t>(figure - m_sketch.figures.begin())};
    if (const Address vertices = figure->verticesAddress();
        figure->shape != Figure::Shape::Point && vertices.holds(address) && vertices != address)
        pick.vertex = toIndex(address.path[vertices.path.size()]);
    if (pick.vertex >= figure->vertices.size())
        pick.vertex.reset();
    return pick;
}

void Drawing::findPicks()
{
    m_picks.clear();
    for (const Address &address : m_selection) {
        if (const auto pick = pickAt(address))
            m_picks.insert(*pick);
    }
}

void Drawing::select(const Picks &picks)
{
    m_selection.clear();
    for (const Pick pick : picks)
        m_selection.push_back(addressOf(pick));
    m_picks = picks;
    Q_EMIT selectionChanged();
}

void Drawing::select(std::vector<Address> addresses)
{
    m_selection = std::move(addresses);
    findPicks();
    Q_EMIT selectionChanged();
}

const Figure *Drawing::selectedFigure() const
{
    return !m_picks.empty() && m_picks.begin()->figure == m_picks.rbegin()->figure
               ? &m_sketch.figures[m_picks.begin()->figure]
               : nullptr;
}

void Drawing::setTints(std::vector<Tint> tints)
{
    const auto looksTheSame = [this](const Tint &a, const Tint &b) {
        return a.layer == b.layer &&
               (!isShown(a.layer) ||
                (a.area == b.area && a.image == b.image && a.numbers == b.numbers));
    };
    if (!std::ranges::equal(std::exchange(m_tints, std::move(tints)), m_tints, looksTheSame))
        Q_EMIT groundChanged({});
}

std::optional<QSize> Drawing::pictureSize() const
{
    const Assets &assets = part().index->assets();
    const auto size = assets.pictureSize(m_sketch.backdrop.value_or(""));
    return size && !assets.isTooLarge(*m_sketch.backdrop)
               ? std::optional(QSize(size->width, size->height))
               : std::nullopt;
}

std::optional<Point> Drawing::placeOf(const Diagnostic &diagnostic) const
{
    const Address address{diagnostic.file, diagnostic.path};
    for (const Board &board : m_sketch.boards) {
        if (board.text == address && diagnostic.spot)
            return *diagnostic.spot + Point{1.0 * board.origin.x, 1.0 * board.origin.y};
    }
    const auto pick = pickAt(address);
    if (!pick)
        return m_sketch.backdrop && m_record.holds(address) ? diagnostic.spot : std::nullopt;
    const auto drafted = m_draft.find(pick->figure);
    const Figure &figure =
        drafted == m_draft.end() ? m_sketch.figures[pick->figure] : drafted->second;
    return diagnostic.spot.value_or(pick->vertex ? figure.vertices[*pick->vertex]
                                                 : figure.anchor());
}

void Drawing::takeAnalysis(const SharedAnalysis &analysis)
{
    constexpr std::size_t mostMarks = 500;
    std::set<std::string_view> files{m_record.file};
    for (const Figure &figure : m_sketch.figures)
        files.insert(figure.entry.file);
    files.erase("");
    m_marks.clear();
    for (const std::string_view file : files) {
        for (const Diagnostic &diagnostic : analysis->diagnosticsIn(file)) {
            const bool isWanted = m_marks.size() < mostMarks &&
                                  diagnostic.code != "missing-asset" &&
                                  (file != m_record.file || files.size() > 1 || diagnostic.spot ||
                                   diagnostic.path.startsWith(m_record.path));
            if (const auto place = isWanted ? placeOf(diagnostic) : std::nullopt)
                m_marks.push_back({*place, diagnostic.severity, toQt(diagnostic.message)});
        }
    }
    Q_EMIT marksChanged();
    if (analysis->recordAt(m_record.file, m_record.path))
        m_scene->survey(analysis);
}

} // namespace lw
