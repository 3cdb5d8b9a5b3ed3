// How a game looks throughout, and the small values that every section is made of.

#include "story/sim/novel/Phrases.h"
#include "story/sim/show/Sections.h"

namespace lw::story::sim {
namespace {

Value coloursOf(NodeRef ui)
{
    const auto colour = [ui](std::string_view key, std::string_view fallback) {
        return colourOf(ui[key].text(), fallback);
    };
    return Value::map({{"window", colour("window", "#ec141c2e")},
                       {"border", colour("border", "#7f93b8")},
                       {"text", colour("text", "#f4f1e8")},
                       {"accent", colour("accent", "#f2c879")},
                       {"cursor", colour("cursor", colour("accent", "#f2c879"))},
                       {"shadow", colour("shadow", "#b0000000")},
                       {"nameTag", colour("name_tag", colour("window", "#f4202c48"))}});
}

Value titleOf(const Model &model)
{
    const NodeRef game = model.game;
    const NodeRef text = game["title_text"];
    Value figures = Value::list();
    for (const NodeRef figure : game["title_figures"])
        figures.append(Value::map({{"picture", pictureOf(figure["file"])},
                                   {"x", figure["x"].number()},
                                   {"bottom", figure["bottom"].number(1)},
                                   {"height", figure["height"].number(0.95)}}));
    return Value::map(
        {{"text", model.translated(game["title"].textOr(game["id"].text()))},
         {"subtitle", model.translated(game["subtitle"].text())},
         {"figures", std::move(figures)},
         {"art", game["title_figures"].isSet() ? Value() : pictureOf(game["title_art"])},
         {"size", text["size"].number(96)},
         {"tracking", text["tracking"].number(0.12)},
         {"subtitleSize", text["subtitle_size"].number(30)},
         {"subtitleTracking", text["subtitle_tracking"].number(0.3)},
         {"colour", colourOf(text["color"].text(), "#fff8e8")},
         {"edge", colourOf(text["edge"].text(), "#c0141c2e")}});
}

Value wordsOf(const Machine &machine)
{
    using namespace phrase;
    Value words = Value::map();
    for (const auto &[name, each] : {std::pair("rollback", rollback),
                                     {"backlog", backlog},
                                     {"auto", automatic},
                                     {"skip", skip},
                                     {"skipScene", skipScene},
                                     {"save", save},
                                     {"load", load},
                                     {"hide", hide},
                                     {"config", config},
                                     {"back", back},
                                     {"miss", miss},
                                     {"title", title}})
        words.set(name, machine.words(each));
    for (const char *term : {"level", "hp", "mp"})
        words.set(term, machine.model.term(term));
    return words;
}

} // namespace

Value styleOf(Machine &machine)
{
    const NodeRef game = machine.model.game;
    const NodeRef ui = game["ui"];
    const NodeRef fonts = game["fonts"];
    const auto side = [game](std::string_view key, double fallback) {
        return game["screen"][key].number() > 0 ? game["screen"][key].number() : fallback;
    };
    const std::string_view titleFont = fonts["title"].textOr(fonts["regular"].text());
    return Value::map({{"width", side("width", 1280)},
                       {"height", side("height", 720)},
                       {"colours", coloursOf(ui)},
                       {"fonts", Value::map({{"regular", fonts["regular"].text()},
                                             {"pop", fonts["pop"].textOr(fonts["regular"].text())},
                                             {"title", titleFont},
                                             {"subtitle", fonts["subtitle"].textOr(titleFont)}})},
                       {"words", wordsOf(machine)},
                       {"title", titleOf(machine.model)},
                       {"isNovel", ui["message"].text() == "novel"},
                       {"balloon", std::clamp(ui["balloon"].number(0.037), 0.01, 0.2)},
                       {"showsNotices", !ui["field_notices"].isFalse()},
                       {"shake", ui["battle_fx"]["shake"].number(1)},
                       {"flash", ui["battle_fx"]["flash"].number(1)},
                       {"pop", ui["battle_fx"]["pop"].number(1)},
                       {"cutsVoice", !ui["voice"]["cut"].isFalse()},
                       {"awaitsVoice", !ui["voice"]["auto_wait"].isFalse()},
                       {"pitchVariation", ui["sfx_vary"]["pitch"].number(0.03)},
                       {"volumeVariation", ui["sfx_vary"]["volume"].number(0.1)}});
}

std::string colourOf(std::string_view written, std::string_view fallback)
{
    written.remove_prefix(written.starts_with('#') ? 1 : 0);
    if ((written.size() != 6 && written.size() != 8) ||
        written.find_first_not_of("0123456789abcdefABCDEF") != std::string_view::npos)
        return std::string(fallback);
    return fmt::format("#{}{}", written.substr(6), written.substr(0, 6));
}

Value pictureOf(NodeRef picture)
{
    if (!picture.isSet())
        return {};
    Value shown = Value::map({{"file", mainField(picture, "file").text()}});
    if (picture["tint"].isSet())
        shown.set("tint", colourOf(picture["tint"].writtenText(), "#ffffff"));
    if (picture.has("brightness"))
        shown.set("brightness", picture["brightness"].number(1));
    if (picture["blur"].isTrue())
        shown.set("blur", true);
    return shown;
}

Value portraitOf(const Model &model, Id actor, std::string_view file)
{
    if (file.empty())
        return {};
    Value portrait = Value::map({{"file", file}});
    const NodeRef who = actor == none ? NodeRef() : model.actors[actor].definition;
    if (who["face_box"].isSet())
        portrait.set("box", Value(who["face_box"]));
    if (const double shade = who["face_shade"].number(); shade > 0 || who.has("face_shade_top"))
        portrait.set("shade", Value::list({who["face_shade_top"].number(shade), shade}));
    return portrait;
}

Value iconOf(NodeRef doll, Value portrait)
{
    if (doll["icon"].isSet())
        return pictureOf(doll["icon"]);
    if (doll["face_at"].isSet() && portrait.isCollection())
        portrait.set("box", Value(doll["face_at"]));
    return portrait;
}

std::string subjectOf(std::string_view kind, const Named &record)
{
    return fmt::format("{}:{}", kind, record.id);
}

int offerAbout(const Prompt &prompt, const About &about)
{
    const Id offer = positionOf(prompt.offers, about, &Offer::about);
    return offer == none ? -1 : static_cast<int>(offer);
}

Value factOf(std::string_view label, std::string_view value, double change)
{
    return Value::map({{"label", label}, {"value", value}, {"change", change}});
}

std::string nameOfSlot(const Model &model, std::size_t slot)
{
    return std::string(
        model.game["equip_slots"].at(slot)["name"].textOr(capitalised(model.slots[slot])));
}

std::string nameOfStat(const Model &model, std::size_t stat)
{
    if (stat <= Fighter::Mmp)
        return std::string(model.term(stat == Fighter::Mhp ? "hp" : "mp"));
    std::string name(statNames.at(stat));
    std::ranges::transform(name, name.begin(),
                           [](char c) { return static_cast<char>(c - 'a' + 'A'); });
    return name;
}

} // namespace lw::story::sim
