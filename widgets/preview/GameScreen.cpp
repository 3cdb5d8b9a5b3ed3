#include "widgets/preview/GameScreen.h"

#include "widgets/common/Parts.h"
#include "widgets/common/Thumbnails.h"

#include <QQmlEngine>
#include <QQuickImageProvider>
#include <QQuickItem>
#include <QQuickView>

namespace lw {
namespace {

/// A window manager may answer a click in an embedded window by giving the keys to the one around
/// it.
class View final : public QQuickView {
protected:
    void mouseReleaseEvent(QMouseEvent *event) override
    {
        requestActivate();
        QQuickView::mouseReleaseEvent(event);
    }
};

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

QVariant toVariant(const Value &value)
{
    QVariantList list;
    QVariantMap map;
    switch (value.kind()) {
    case Kind::List:
        for (const Value::Member &member : value.members())
            list << toVariant(member.value);
        return list;
    case Kind::Map:
        for (const auto &[key, member] : value.members())
            map.insert(toQt(key), toVariant(member));
        return map;
    case Kind::Bool:
        return value == Value(true);
    case Kind::Number:
        return toNumber<double>(value.text()).value_or(0);
    default:
        return toQt(value.text());
    }
}

} // namespace

GameScreen::GameScreen(std::string_view family, const std::filesystem::path &assets)
    : m_view(new View)
{
    m_view->engine()->addImageProvider("assets", new AssetPictures(assets));
    m_view->setResizeMode(QQuickView::SizeRootObjectToView);
    m_view->setColor(Qt::black);
    m_view->setSource(QUrl(toQt(fmt::format("qrc:/qml/{}/Screen.qml", family))));
    if (!isWorkbench()) {
        connect(m_view->rootObject(), SIGNAL(chosen(int)), this, SIGNAL(chosen(int)));
    } else {
        connect(m_view->rootObject(), SIGNAL(acted(QString, QString)), this,
                SIGNAL(acted(QString, QString)));
        connect(m_view->rootObject(), SIGNAL(advanced(int)), this, SIGNAL(advanced(int)));
        displayTheme();
    }

    QWidget *container = createWindowContainer(m_view, this);
    container->setFocusPolicy(Qt::StrongFocus);
    container->setAccessibleName(tr("Game"));
    setFocusProxy(container);
    row(this)->addWidget(container);
}

bool GameScreen::isWorkbench() const
{
    return m_view->rootObject() && m_view->rootObject()->property("colours").isValid();
}

void GameScreen::display(const Value &properties)
{
    for (const auto &[name, value] : properties.members()) {
        // Setting a list makes its delegates anew, even if it is the same.
        if (m_view->rootObject() && (!isWorkbench() || m_shown[name] != value))
            m_view->rootObject()->setProperty(name.c_str(), toVariant(m_shown[name] = value));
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
    return isWorkbench() ? QSizeF(m_view->rootObject()->implicitWidth(),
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

QImage GameScreen::picture() const { return m_view->grabWindow(); }

QWindow *GameScreen::surface() const { return m_view; }

} // namespace lw
