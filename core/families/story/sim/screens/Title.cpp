#include "story/sim/screens/Title.h"

#include "story/sim/field/Field.h"
#include "story/sim/field/Music.h"
#include "story/sim/novel/Phrases.h"
#include "story/sim/screens/Gallery.h"
#include "story/sim/screens/Screens.h"

namespace lw::story::sim {
namespace {

void beginGame(Machine &machine)
{
    startAfresh(machine);
    playCue(machine, {});
    setUpParty(machine);
    startAt(machine, machine.state.location,
            machine.model.events.find(machine.model.game["start"]["event"].text()));
}

void offerLanguage(const Machine &machine, Offers &offers)
{
    const Names &languages = machine.manner.shelf->languages;
    const std::string &now = machine.model.language;
    const std::string &next = languages[(positionOf(languages, now) + 1) % languages.size()];
    offers.push_back({machine.words(phrase::language, now == "ja" ? "日本語" : "English"),
                      [next](Machine &self) { self.manner.shelf->language = next; },
                      Offer::Never,
                      {},
                      "language"});
}

} // namespace

void startAfresh(Machine &machine)
{
    State &state = machine.state;
    State blank = blankState(machine.model, state.random);
    blank.location = blank.location == none ? state.location : blank.location;
    blank.tick = state.tick;
    blank.music = state.music;
    blank.scene.barriers = state.scene.barriers + 1;
    state = std::move(blank);
}

Prompt titleScreen(Machine &machine)
{
    const Model &model = machine.model;
    const Shelf *shelf = machine.manner.shelf;
    Prompt prompt{.kind = Prompt::Kind::Screen,
                  .speaker = std::string(model.translated(model.game["title"].text())),
                  .text = std::string(model.translated(model.game["subtitle"].text())),
                  .offers = {{machine.words(phrase::newGame), beginGame, Offer::Rare, {}, "new"}},
                  .about = {"title"}};
    if (shelf && std::ranges::any_of(shelf->saves, &Value::isCollection)) {
        prompt.offers.push_back(offerOfScreen(machine, "load"));
        prompt.offers.back().label = machine.words(phrase::continueGame);
    }
    if (model.game["gallery"].isSet() && machine.state.isAtTitle)
        prompt.offers.push_back(offerOfScreen(machine, "gallery"));
    if (hasBook(machine))
        prompt.offers.push_back(offerOfScreen(machine, "profiles"));
    prompt.offers.push_back(offerOfScreen(machine, "config"));
    if (shelf && shelf->languages.size() > 1 && machine.state.isAtTitle)
        offerLanguage(machine, prompt.offers);
    return prompt;
}

void showTitle(Machine &machine)
{
    startAfresh(machine);
    machine.state.isAtTitle = true;
    machine.setSource(machine.model.source);
    playCue(machine, machine.model.game["title_music"]);
    machine.ask(titleScreen(machine));
}

} // namespace lw::story::sim
