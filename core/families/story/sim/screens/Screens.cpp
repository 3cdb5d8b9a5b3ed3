#include "story/sim/screens/Screens.h"

#include "story/sim/field/Field.h"
#include "story/sim/novel/Phrases.h"
#include "story/sim/party/Bag.h"
#include "story/sim/saves/Saves.h"
#include "story/sim/screens/Gallery.h"
#include "story/sim/screens/Settings.h"
#include "story/sim/screens/Title.h"

#include <cmath>

namespace lw::story::sim {
namespace {

template<Prompt (*screenOf)(Machine &, Id)>
Prompt byMember(Machine &machine)
{
    if (machine.state.party.size() == 1)
        return screenOf(machine, machine.state.party.front());
    Prompt prompt{.about = {"members"}};
    for (const Id actor : machine.state.party) {
        const Actor &who = machine.model.actors[actor];
        prompt.offer({"member", actor},
                     leadingTo(
                         std::string(who.name),
                         [actor](Machine &self) { return screenOf(self, actor); }, who.id));
    }
    return prompt;
}

Prompt saveScreen(Machine &machine)
{
    Prompt prompt;
    for (std::size_t slot = 0; machine.manner.shelf && slot < machine.manner.shelf->saves.size();
         ++slot) {
        prompt.offer({"save", slot}, {machine.words(phrase::saveSlot, slot + 1),
                                      [slot](Machine &self) {
                                          std::erase_if(self.state.running.stack,
                                                        std::mem_fn(&Frame::isScreen));
                                          keepSave(self, slot);
                                      },
                                      Offer::Rare});
    }
    return prompt;
}

Prompt loadScreen(Machine &machine)
{
    Prompt prompt;
    for (std::size_t slot = 0; machine.manner.shelf && slot < machine.manner.shelf->saves.size();
         ++slot) {
        if (!machine.manner.shelf->saves.at(slot).isCollection())
            prompt.list({"save", slot});
        else
            prompt.offer({"save", slot},
                         {machine.words(phrase::saveSlot, slot + 1),
                          [slot](Machine &self) {
                              self.report(resumeSave(self, self.manner.shelf->saves.at(slot)));
                          },
                          Offer::Rare});
    }
    return prompt;
}

struct Screen {
    std::string_view name;
    const Phrase &title;
    Prompt (*make)(Machine &);
    bool (*isInMenu)(const Machine &) = [](const Machine &) { return true; };
};

const auto screens = std::to_array<Screen>({
    {"item", phrase::items, itemScreen},
    {"skill", phrase::skills, byMember<skillScreen>},
    {"equip", phrase::equipment, byMember<equipScreen>},
    {"status", phrase::status, byMember<statusScreen>},
    {"skills", phrase::skillTree, byMember<treeScreen>,
     [](const Machine &machine) {
         return std::ranges::any_of(machine.state.party, [&machine](Id actor) {
             return !machine.member(actor).tree.empty();
         });
     }},
    {"tactics", phrase::tactics, byMember<tacticsScreen>,
     [](const Machine &machine) {
         return machine.model.game["battle"]["auto_tactics"].isSet() ||
                machine.model.game["battle"]["tactic_presets"].isSet();
     }},
    {"formation", phrase::formation, formationScreen},
    {"fusion", phrase::fusion, fusionScreen, [](const Machine &) { return false; }},
    {"profiles", phrase::profiles, profilesScreen, hasBook},
    {"save", phrase::save, saveScreen,
     [](const Machine &machine) { return machine.here().definition["safe"].isTrue(); }},
    {"load", phrase::load, loadScreen,
     [](const Machine &machine) {
         return machine.manner.shelf &&
                std::ranges::any_of(machine.manner.shelf->saves, &Value::isCollection);
     }},
    {"config", phrase::config, settingsScreen},
    {"gallery", phrase::gallery, galleryScreen, [](const Machine &) { return false; }},
    {"title", phrase::title, titleScreen, [](const Machine &) { return false; }},
});

ScreenMaker makerOf(const Screen &screen)
{
    return [&screen](Machine &machine) {
        Prompt prompt = screen.make(machine);
        if (prompt.speaker.empty())
            prompt.speaker = machine.words(screen.title);
        if (prompt.about.role.empty())
            prompt.about.role = screen.name;
        return prompt;
    };
}

Prompt shopScreen(Machine &machine, Id shop)
{
    const Model &model = machine.model;
    const NodeRef definition = model.shops[shop].definition;
    Prompt counter{.speaker = std::string(model.shops[shop].name),
                   .text = std::string(model.translated(definition["greeting"].text())),
                   .face = definition["keeper"].string(),
                   .about = {"shop", shop}};
    for (const Id item : model.items.findAll(definition["goods"])) {
        if (const Item &good = model.items[item]; good.price > machine.state.gold)
            counter.list({"buy", item});
        else
            counter.offer({"buy", item},
                          {machine.words(phrase::buy, good, good.price, model.term("currency")),
                           [=](Machine &self) { self.report(buy(self, shop, item, 1)); },
                           Offer::Seldom, "buy", good.id});
    }
    for (Id item = 0; item < model.items.size() && !definition["sell"].isFalse(); ++item) {
        if (const Item &good = model.items[item];
            machine.state.bag[item] > 0 && canBeSold(good.definition))
            counter.offer({"sell", item},
                          {machine.words(phrase::sell, good, std::floor(good.price / 2),
                                         model.term("currency")),
                           [=](Machine &self) { self.report(sell(self, shop, item, 1)); },
                           Offer::Rare, "sell"});
    }
    counter.offers.push_back({machine.words(phrase::leave), {}, Offer::Usual, "back"});
    return counter;
}

} // namespace

void browse(Machine &machine, const ScreenMaker &make)
{
    Prompt prompt = make(machine);
    prompt.kind = Prompt::Kind::Screen;
    if (prompt.offers.empty() || prompt.offers.back().kind != "back")
        prompt.offers.push_back({machine.words(phrase::back), {}, Offer::Usual, "back"});
    prompt.offers.back().id = "back";
    prompt.offers.back().isDefault = true;
    prompt.offers.back().about = {"back"};
    prompt.again = [make](Machine &self) { browse(self, make); };
    for (Offer &offer : std::span(prompt.offers).first(prompt.offers.size() - 1)) {
        offer.take = [make, take = std::move(offer.take)](Machine &self) {
            self.push({.task = [make](Machine &later) { browse(later, make); }, .isScreen = true});
            take(self);
        };
    }
    machine.ask(std::move(prompt));
}

Offer leadingTo(std::string label, ScreenMaker make, std::string_view id)
{
    return {std::move(label),
            [make = std::move(make)](Machine &machine) { browse(machine, make); },
            Offer::Rare,
            {},
            id};
}

Offer offerOfScreen(const Machine &machine, std::string_view name)
{
    const Screen &screen = screens.at(positionOf(screens, name, &Screen::name));
    return leadingTo(machine.words(screen.title), makerOf(screen), screen.name);
}

bool openScreen(Machine &machine, std::string_view name)
{
    const Id found = positionOf(screens, name, &Screen::name);
    if (found != none)
        browse(machine, makerOf(screens.at(found)));
    return found != none;
}

void openPartyMenu(Machine &machine)
{
    browse(machine, [](Machine &self) {
        Prompt prompt{.speaker = self.words(phrase::menu), .about = {"menu"}};
        for (Id item = 0; item < self.model.items.size(); ++item) {
            const Item &used = self.model.items[item];
            if (used.definition["command"].isTrue() && canUseFromMenu(self, item))
                prompt.offers.push_back({std::string(used.name),
                                         [item](Machine &user) {
                                             user.report(
                                                 useItem(user, item, user.state.party.front()));
                                         },
                                         Offer::Rare,
                                         {},
                                         used.id});
        }
        for (const Screen &screen : screens) {
            if (screen.isInMenu(self))
                prompt.offers.push_back(offerOfScreen(self, screen.name));
        }
        return prompt;
    });
}

void openShop(Machine &machine, Id shop)
{
    machine.emit("shop", Value::map({{"shop", machine.model.shops[shop].id}}));
    browse(machine, [shop](Machine &self) { return shopScreen(self, shop); });
}

} // namespace lw::story::sim
