#include "widgets/preview/Player.h"

namespace lw {

Player::Player(Project &project) : m_project(project)
{
    m_keeping.setSingleShot(true);
    m_keeping.setInterval(std::chrono::seconds(5));
    connect(&m_keeping, &QTimer::timeout, this, &Player::keep);
    connect(this, &Player::startedOrStopped, this, [this] { Q_EMIT partyMoved(std::nullopt); });
    connect(this, &Player::happened, this, [this](const Events &events) {
        if (contains(events | std::views::transform(&Event::kind), "saved"))
            keep();
        else if (!m_keeping.isActive())
            m_keeping.start();
    });
}

void Player::keep()
{
    if (!m_playthrough)
        return;
    // Only what has changed here, since another window may be playing the same game.
    const Value before = std::exchange(m_kept, m_playthrough->simulation().keepsakes());
    if (before == m_kept)
        return;
    Value merged = m_keepsakes.get(game().family().name());
    merged = merged.kind() == Kind::Map ? merged : Value::map();
    for (const auto &[name, value] : m_kept.members()) {
        if (value != before[name])
            merged.set(name, value);
    }
    m_keepsakes.put(game().family().name(), merged);
}

void Player::standAt(std::string_view record, Point point)
{
    const auto found = record.empty() ? failure("") : m_project.analysis()->findRecord(record);
    Q_EMIT partyMoved(
        found ? std::optional(std::pair(Address{(*found)->file(), (*found)->path}, point))
              : std::nullopt);
}

Result<> Player::start(const PlayOptions &options)
{
    m_project.finishChecking();
    const PartAnalysis *part = options.fromKind.empty()
                                   ? m_project.analysis()->game()
                                   : m_project.analysis()->partWithKind(options.fromKind);
    if (!part)
        return failure("This folder is not a game, so there is nothing to play.");
    keep();
    PlayOptions watched = options;
    watched.isOnScreen = true;
    watched.keepsakes = m_keepsakes.get(part->family().name());
    auto simulation = part->family().play(*part, watched);
    if (!simulation)
        return std::unexpected(simulation.error());
    m_playthrough.emplace(std::move(*simulation), options.seed, Playthrough::Pace::EveryAction);
    m_analysis = m_project.analysis();
    m_game = part;
    m_options = options;
    m_kept = m_playthrough->simulation().keepsakes();
    const Events events = m_playthrough->begin();
    Q_EMIT startedOrStopped();
    Q_EMIT happened(events);
    return {};
}

void Player::stop()
{
    keep();
    m_playthrough.reset();
    m_analysis.reset();
    Q_EMIT startedOrStopped();
}

void Player::take(int actionIndex)
{
    const std::vector<Action> actions =
        m_playthrough ? m_playthrough->simulation().actions() : std::vector<Action>();
    if (actionIndex >= 0 && actionIndex < std::ssize(actions))
        Q_EMIT happened(m_playthrough->take(actions[static_cast<std::size_t>(actionIndex)]));
}

Result<> Player::act(std::string_view verb, const Value &arguments)
{
    const auto action = m_playthrough ? m_playthrough->simulation().actionFor(verb, arguments)
                                      : failure("No game is being played.");
    if (!action)
        return std::unexpected(action.error());
    Q_EMIT happened(m_playthrough->take(*action));
    return {};
}

void Player::advance(int milliseconds)
{
    if (m_playthrough && milliseconds > 0)
        Q_EMIT happened(m_playthrough->advance(static_cast<std::uint64_t>(milliseconds)));
}

bool Player::isStale() const
{
    return m_analysis && std::ranges::any_of(game().files, [this](const FileAnalysis &played) {
               const SourceFile &source = played.outline->source;
               const SourceFile *now = m_project.file(source.path);
               return !now || (now->revision != source.revision &&
                               now->revision->text() != source.revision->text());
           });
}

} // namespace lw
