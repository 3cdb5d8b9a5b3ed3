#include "story/sim/screens/Screens.h"

#include "story/sim/field/Field.h"
#include "story/sim/novel/Phrases.h"
#include "story/sim/party/Bag.h"
#include "story/sim/saves/Saves.h"

#include <cmath>

namespace lw::story::sim {
namespace {

template<Prompt (*screenOf)(Machine &, Id)>
Prompt byMember(Machine &machine)
{
    if (machine.state.party.size() == 1)
        return screenOf(machine, machine.state.party.front());
    Prompt prompt;
    for (const Id actor : machine.state.party) {
        const Actor &who = machine.model.actors[actor];
        prompt.offers.push_back(leadingTo(
            std::string(who.name), [actor](Machine &self) { return screenOf(self, actor); },
            who.id));
    }
    return prompt;
}

Prompt saveScreen(Machine &machine)
{
    Prompt prompt;
    for (std::size_t slot = 0; machine.manner.shelf && slot < machine.manner.shelf->saves.size();
         ++slot) {
        prompt.offers.push_back({machine.words(phrase::saveSlot, slot + 1),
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
        if (machine.manner.shelf->saves.at(slot).isCollection())
            prompt.offers.push_back({machine.words(phrase::saveSlot, slot + 1),
                                     [slot](Machine &self) {
                                         self.report(
                                             resumeSave(self, self.manner.shelf->saves.at(slot)));
                                     },
                                     Offer::Rare});
    }
    return prompt;
}

Prompt configScreen(Machine &machine)
{
    Prompt prompt;
    if (const Shelf *shelf = machine.manner.shelf)
        prompt.offers.push_back(
            {machine.words(shelf->skipsUnread ? phrase::skipsAll : phrase::skipsRead),
             [](Machine &self) {
                 self.manner.shelf->skipsUnread = !self.manner.shelf->skipsUnread;
             },
             Offer::Rare});
    return prompt;
}

Prompt titleScreen(Machine &machine)
{
    const Model &model = machine.model;
    const auto startAnew = [](Machine &self) {
        const Id here = self.state.location;
        self.state = blankState(self.model, self.state.random);
        self.state.location = self.state.location == none ? here : self.state.location;
        setUpParty(self);
        startAt(self, self.state.location,
                self.model.events.find(self.model.game["start"]["event"].text()));
    };
    return {.speaker = std::string(model.translated(model.game["title"].text())),
            .text = std::string(model.translated(model.game["subtitle"].text())),
            .offers = {{machine.words(phrase::newGame), startAnew, Offer::Rare},
                       leadingTo(machine.words(phrase::load), loadScreen)}};
}

Prompt profilesScreen(Machine &machine)
{
    Prompt prompt;
    for (const Profile &profile : machine.model.profiles) {
        const auto page = [&profile](Machine &self) {
            Names lines;
            for (const auto &[label, text] : profile.lines) {
                if (text)
                    lines.push_back(
                        fmt::format("{}{}{}", label, label.empty() ? "" : ": ", self.fill(text)));
            }
            return Prompt{.speaker = std::string(profile.name), .text = joined(lines, "\n")};
        };
        if (machine.holds(profile.when))
            prompt.offers.push_back(leadingTo(std::string(profile.name), page, profile.id));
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
    {"profiles", phrase::profiles, profilesScreen,
     [](const Machine &machine) { return machine.model.game["ui"]["profiles"].isTrue(); }},
    {"save", phrase::save, saveScreen,
     [](const Machine &machine) { return machine.here().definition["safe"].isTrue(); }},
    {"load", phrase::load, loadScreen,
     [](const Machine &machine) {
         return machine.manner.shelf &&
                std::ranges::any_of(machine.manner.shelf->saves, &Value::isCollection);
     }},
    {"config", phrase::config, configScreen},
    {"title", phrase::title, titleScreen, [](const Machine &) { return false; }},
});

ScreenMaker makerOf(const Screen &screen)
{
    return [&screen](Machine &machine) {
        Prompt prompt = screen.make(machine);
        if (prompt.speaker.empty())
            prompt.speaker = machine.words(screen.title);
        return prompt;
    };
}

Prompt shopScreen(Machine &machine, Id shop)
{
    const Model &model = machine.model;
    const NodeRef definition = model.shops[shop].definition;
    Prompt counter{.speaker = std::string(model.shops[shop].name),
                   .text = std::string(model.translated(definition["greeting"].text())),
                   .face = definition["keeper"].string()};
    for (const Id item : model.items.findAll(definition["goods"])) {
        if (const Item &good = model.items[item]; good.price <= machine.state.gold)
            counter.offers.push_back(
                {machine.words(phrase::buy, good, good.price, model.term("currency")),
                 [=](Machine &self) { self.report(buy(self, shop, item, 1)); }, Offer::Seldom,
                 "buy", good.id});
    }
    for (Id item = 0; item < model.items.size() && !definition["sell"].isFalse(); ++item) {
        if (const Item &good = model.items[item];
            machine.state.bag[item] > 0 && canBeSold(good.definition))
            counter.offers.push_back(
                {machine.words(phrase::sell, good, std::floor(good.price / 2),
                               model.term("currency")),
                 [=](Machine &self) { self.report(sell(self, shop, item, 1)); }, Offer::Rare,
                 "sell"});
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
        Prompt prompt{.speaker = self.words(phrase::menu)};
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
                prompt.offers.push_back(
                    leadingTo(self.words(screen.title), makerOf(screen), screen.name));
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
