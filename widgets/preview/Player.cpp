#include "widgets/preview/Player.h"

namespace lw {

Result<> Player::start(const PlayOptions &options)
{
    m_project.finishChecking();
    const PartAnalysis *part = options.fromKind.empty()
                                   ? m_project.analysis()->game()
                                   : m_project.analysis()->partWithKind(options.fromKind);
    if (!part)
        return failure("This folder is not a game, so there is nothing to play.");
    auto simulation = part->family().play(*part, options);
    if (!simulation)
        return std::unexpected(simulation.error());
    m_playthrough.emplace(std::move(*simulation), options.seed, Playthrough::Pace::EveryAction);
    m_analysis = m_project.analysis();
    m_game = part;
    m_options = options;
    const Events events = m_playthrough->begin();
    Q_EMIT startedOrStopped();
    Q_EMIT happened(events);
    return {};
}

void Player::stop()
{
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

void Player::act(std::string_view verb, const Value &arguments)
{
    if (const auto action =
            m_playthrough ? m_playthrough->simulation().actionFor(verb, arguments) : failure(""))
        Q_EMIT happened(m_playthrough->take(*action));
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
