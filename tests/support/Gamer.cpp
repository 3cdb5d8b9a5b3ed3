#include "support/Gamer.h"

#include "widgets/preview/GameScreen.h"

#include <QRegularExpression>

namespace lw::test {

Gamer::Gamer(const fs::path &game) : User(game)
{
    // The offscreen platform says what it cannot do for a window.
    QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
    editing().preview.showStills();
    Player &player = editing().player;
    QObject::connect(&player, &Player::startedOrStopped, &player, [this] { events.clear(); });
    QObject::connect(&player, &Player::happened, &player, [this](const Events &news) {
        std::ranges::copy(news, std::back_inserter(events));
    });
}

void Gamer::playFrom(const std::string &record)
{
    const Record &found = *project().analysis()->findRecord(record).value();
    editing().workspace.open({found.file(), found.path});
    settle();
    click("From here");
    wait();
}

bool Gamer::waitFor(const std::function<bool()> &holds)
{
    const bool hasHeld = QTest::qWaitFor(holds, 10'000);
    settle();
    return hasHeld;
}

void Gamer::wait()
{
    settle();
    if (!waitFor([this] { return !screenOf(*this).rootObject()->property("isBusy").toBool(); }))
        throw std::runtime_error("The screen stays busy.");
}

void Gamer::key(Qt::Key key)
{
    waitFor([this] {
        editing().preview.gameScreen()->takeFocus();
        return screenOf(*this).rootObject()->hasActiveFocus();
    });
    QTest::keyClick(&screenOf(*this), key);
    wait();
}

void Gamer::take(const QString &text)
{
    const auto actions = [this] {
        return std::ranges::count_if(events, [](const Event &each) {
            return each.kind == "action" && each.details["verb"].text() != "spot";
        });
    };
    const auto before = actions();
    const QQuickItem *item = onScreen(*this, text);
    if (!item)
        throw std::runtime_error("The preview does not show " + text.toStdString());
    QTest::mouseClick(&screenOf(*this), Qt::LeftButton, {},
                      item->mapToScene(item->boundingRect().center()).toPoint());
    if (!waitFor([&] { return actions() > before; }))
        throw std::runtime_error("Nothing came of a click on " + text.toStdString());
    wait();
}

void Gamer::read()
{
    for (auto actions = game().actions(); !actions.empty() && actions.front().isFormality;
         actions = game().actions()) {
        const std::size_t before = events.size();
        key(Qt::Key_Return);
        if (events.size() == before)
            throw std::runtime_error("Enter does not go on from a line.");
    }
}

void Gamer::reach(const QString &label)
{
    for (read();
         !contains(game().actions() | std::views::transform(&Action::label), label.toStdString());
         read()) {
        const std::size_t before = events.size();
        key(showing() == "battle" ? Qt::Key_F : Qt::Key_Escape);
        if (events.size() == before || events.size() > 100'000)
            throw std::runtime_error("The game does not come to " + label.toStdString());
    }
    take(label);
}

std::string Gamer::valueOf(std::string_view expression)
{
    const auto value = game().evaluate(expression);
    return value ? *value : value.error();
}

QPoint Gamer::inView(QPointF point)
{
    const QSizeF view = screenOf(*this).size();
    const double scale = std::min(view.width() / 1280, view.height() / 720);
    return (QPointF(view.width(), view.height()) / 2 + (point - QPointF(640, 360)) * scale)
        .toPoint();
}

QColor Gamer::colourAt(QPointF point)
{
    for (int round = 0; round < 2; ++round) {
        screenOf(*this).grabWindow();
        settle();
    }
    return screenOf(*this).grabWindow().pixelColor(inView(point));
}

void Gamer::clickAt(QPointF point, Qt::MouseButton button)
{
    QTest::mouseClick(&screenOf(*this), button, {}, inView(point));
    QApplication::processEvents();
}

} // namespace lw::test
