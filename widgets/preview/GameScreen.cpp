#include "widgets/preview/GameScreen.h"

#include "widgets/common/FamilyViews.h"
#include "widgets/common/Parts.h"
#include "widgets/common/Thumbnails.h"
#include "widgets/preview/Player.h"

#include <QQmlEngine>
#include <QQuickImageProvider>
#include <QQuickItem>
#include <QQuickView>

namespace lw {
namespace {

/// A window manager may answer a click in an embedded window by giving the keys to the one around
/// it.
class View final : public QQuickView {
public:
    explicit View(std::function<void(QPoint)> offerMenu) : m_offerMenu(std::move(offerMenu)) {}

protected:
    void mouseReleaseEvent(QMouseEvent *event) override
    {
        requestActivate();
        QQuickView::mouseReleaseEvent(event);
        if (event->button() == Qt::RightButton && rootObject())
            m_offerMenu(event->pos());
    }

private:
    std::function<void(QPoint)> m_offerMenu;
};

/// The `subject` of each item under a point, the innermost first.
void collectSubjects(const QQuickItem &item, QPointF point, QStringList &subjects)
{
    const bool isUnder = item.contains(item.mapFromScene(point));
    if (!item.isVisible() || (item.clip() && !isUnder))
        return;
    if (const QString subject = item.property("subject").toString(); isUnder && !subject.isEmpty())
        subjects.prepend(subject);
    for (const QQuickItem *child : item.childItems())
        collectSubjects(*child, point, subjects);
}

class AssetPictures final : public QQuickImageProvider {
public:
    explicit AssetPictures(std::filesystem::path folder)
        : QQuickImageProvider(Image), m_folder(std::move(folder))
    {
    }

    /// A picture that is not there is one transparent pixel, which the screen takes as its sign to
    /// draw a placeholder.
    QImage requestImage(const QString &id, QSize *size, const QSize &) override
    {
        const std::filesystem::path name =
            std::filesystem::path(QUrl::fromPercentEncoding(id.toUtf8()).toStdString())
                .lexically_normal();
        QImage image = name.is_relative() && !name.native().starts_with("..")
                           ? readPicture(m_folder / name)
                           : QImage();
        if (image.isNull()) {
            image = QImage(1, 1, QImage::Format_ARGB32);
            image.fill(Qt::transparent);
        }
        *size = image.size();
        return image;
    }

private:
    std::filesystem::path m_folder;
};

/// A workbench takes nothing as empty text.
QVariant toVariant(const Value &value, bool isNullKept)
{
    QVariantList list;
    QVariantMap map;
    switch (value.kind()) {
    case Kind::List:
        for (const Value::Member &member : value.members())
            list << toVariant(member.value, isNullKept);
        return list;
    case Kind::Map:
        for (const auto &[key, member] : value.members())
            map.insert(toQt(key), toVariant(member, isNullKept));
        return map;
    case Kind::Bool:
        return value == Value(true);
    case Kind::Number:
        return toNumber<double>(value.text()).value_or(0);
    case Kind::Null:
        return isNullKept ? QVariant::fromValue(nullptr) : QString();
    default:
        return toQt(value.text());
    }
}

} // namespace

GameScreen::GameScreen(Player &player, const FamilyViews &views)
    : m_view(new View([this](QPoint point) { offerSubjects(point); }))
{
    m_view->engine()->addImageProvider("assets",
                                       new AssetPictures(player.game().index->assets().folder()));
    views.equipScreen(*m_view->engine(), player);
    m_view->setResizeMode(QQuickView::SizeRootObjectToView);
    m_view->setColor(Qt::black);
    m_view->setSource(
        QUrl(toQt(fmt::format("qrc:/qml/{}/Screen.qml", player.game().family().name()))));
    QQuickItem *root = m_view->rootObject();
    for (const char *signal : {SIGNAL(chosen(int)), SIGNAL(acted(QString, QString)),
                               SIGNAL(advanced(int)), SIGNAL(restarted())}) {
        if (root &&
            root->metaObject()->indexOfSignal(QMetaObject::normalizedSignature(signal + 1)) >= 0)
            connect(root, signal, this, signal);
    }
    if (isWorkbench())
        displayTheme();

    QWidget *container = createWindowContainer(m_view, this);
    container->setFocusPolicy(Qt::StrongFocus);
    container->setAccessibleName(tr("Game"));
    setFocusProxy(container);
    row(this)->addWidget(container);
}

bool GameScreen::has(const char *setting) const
{
    return m_view->rootObject() && m_view->rootObject()->property(setting).isValid();
}

void GameScreen::set(const char *setting, const QVariant &value)
{
    if (has(setting))
        m_view->rootObject()->setProperty(setting, value);
}

void GameScreen::offerSubjects(QPoint point)
{
    QStringList subjects;
    collectSubjects(*m_view->rootObject(), point, subjects);
    subjects.removeDuplicates();
    Q_EMIT subjectsPointedAt(subjects, m_view->mapToGlobal(point));
}

void GameScreen::display(const Value &properties)
{
    for (const auto &[name, value] : properties.members()) {
        // Setting a list makes its delegates anew, even if it is the same. A reel is always news.
        if (m_view->rootObject() && (name == "reel" || m_shown[name] != value))
            m_view->rootObject()->setProperty(name.c_str(),
                                              toVariant(m_shown[name] = value, !isWorkbench()));
    }
}

void GameScreen::displayTheme()
{
    auto *colours = m_view->rootObject()->property("colours").value<QObject *>();
    const Theme &now = theme();
    for (const auto &[name, colour] : {std::pair("window", now.window),
                                       {"surface", now.surface},
                                       {"border", now.border},
                                       {"line", now.line},
                                       {"selection", now.selection},
                                       {"text", now.text},
                                       {"muted", now.muted},
                                       {"accent", now.accent},
                                       {"good", now.string},
                                       {"bad", now.error},
                                       {"warning", now.warning}})
        colours->setProperty(name, colour);
}

void GameScreen::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange && isWorkbench())
        displayTheme();
}

QSize GameScreen::wantedSize() const
{
    return m_view->rootObject() ? QSizeF(m_view->rootObject()->implicitWidth(),
                                         m_view->rootObject()->implicitHeight())
                                      .toSize()
                                : QSize();
}

void GameScreen::takeFocus()
{
    // A window that is activated before it is on screen has the focus, but is sent no keys.
    if (m_view->isExposed())
        m_view->requestActivate();
    else
        connect(m_view, &QQuickWindow::frameSwapped, m_view, &QWindow::requestActivate,
                Qt::SingleShotConnection);
}

void GameScreen::takeKey(QEvent &event)
{
    takeFocus();
    if (m_view->rootObject())
        QCoreApplication::sendEvent(m_view->rootObject(), &event);
}

QImage GameScreen::picture() const { return m_view->grabWindow(); }

QWindow *GameScreen::surface() const { return m_view; }

} // namespace lw
