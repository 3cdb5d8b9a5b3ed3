#include "play/Theatre.h"

#include "project/QtText.h"
#include "widgets/preview/Player.h"

#include <QFontDatabase>

// Qt generates it, with this name. Nothing else would make the linker keep it.
void qml_register_types_Lorewright_Story(); // NOLINT(readability-identifier-naming)

namespace lw::story {

Theatre::Theatre(QQmlEngine &engine, Player &player) : QObject(&engine), m_player(player)
{
    QQmlEngine::setObjectOwnership(this, QQmlEngine::CppOwnership);
    connect(&player, &Player::startedOrStopped, this, &Theatre::followGame);
    followGame();
}

void Theatre::equip(QQmlEngine &engine, Player &player)
{
    static std::once_flag registration;
    std::call_once(registration, qml_register_types_Lorewright_Story);
    new Theatre(engine, player);
}

Theatre *Theatre::create(QQmlEngine *engine, QJSEngine *) { return engine->findChild<Theatre *>(); }

bool Theatre::isPlaying() const { return m_player.playthrough() != nullptr; }

void Theatre::followGame()
{
    if (isPlaying()) {
        const Assets &assets = m_player.game().index->assets();
        if (!m_index || m_index->assets().fingerprint() != assets.fingerprint()) {
            m_pictures = std::make_shared<Pictures>(assets.folder());
            m_fonts.clear();
        }
        m_index = &*m_player.game().index;
        m_analysis = m_player.analysis();
    }
    Q_EMIT gameChanged();
}

NodeRef Theatre::place(const QString &id) const
{
    const Record *record = m_index->find("location", id.toStdString());
    return record ? record->value : NodeRef();
}

QString Theatre::fontFamily(const QString &file)
{
    if (!m_fonts.contains(file)) {
        const QUrl url = urlOf(file);
        const int font = url.isEmpty() ? -1 : QFontDatabase::addApplicationFont(url.toLocalFile());
        m_fonts[file] = QFontDatabase::applicationFontFamilies(font).value(0, QFont().family());
    }
    return m_fonts[file];
}

QUrl Theatre::urlOf(const QString &file) const
{
    const Assets &assets = m_index->assets();
    return assets.has(file.toStdString())
               ? QUrl::fromLocalFile(pathToQt(assets.folder() / file.toStdString()))
               : QUrl();
}

QSizeF Theatre::sizeOf(const QString &file) const
{
    const PictureSize size =
        m_index->assets().pictureSize(file.toStdString()).value_or(PictureSize{});
    return QSize(size.width, size.height);
}

void Theatre::standAt(const QString &record, QPointF point)
{
    m_player.standAt(record.toStdString(), {point.x(), point.y()});
}

} // namespace lw::story
