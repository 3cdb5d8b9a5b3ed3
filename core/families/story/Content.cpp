#include "story/Content.h"

#include "base/Spelling.h"

namespace lw::story {
namespace {

std::string_view withoutNumber(std::string_view slot)
{
    return slot.substr(0, slot.find_last_not_of("0123456789") + 1);
}

} // namespace

NodeRef gameOf(Lookup &lookup) { return lookup.record("game", "game"); }

Names builtInIds(std::string_view kind, Lookup &lookup)
{
    if (kind == "screen") {
        return {"formation", "skills", "fusion", "status", "item",    "skill",   "equip",
                "save",      "load",   "config", "title",  "tactics", "profiles"};
    }
    if (kind == "clash_tactic" && lookup.writtenIds(kind).empty())
        return {"front", "weakest", "strongest", "leader", "guard"};
    if (kind != "slot")
        return {};
    const Names written = lookup.writtenIds(kind);
    Names implied = written.empty() ? slotsOf({}) : Names();
    for (const std::string &slot : written) {
        if (const std::string_view stem = withoutNumber(slot);
            !contains(written, stem) && !contains(implied, stem))
            implied.emplace_back(stem);
    }
    return implied;
}

Names slotsOf(NodeRef game)
{
    Names slots;
    for (const NodeRef slot : game["equip_slots"])
        slots.push_back(slot["id"].string());
    return slots.empty() ? Names{"weapon", "armor", "accessory"} : slots;
}

bool fitsSlot(std::string_view itemSlot, std::string_view slot)
{
    return !itemSlot.empty() && (itemSlot == slot || itemSlot == withoutNumber(slot));
}

bool canWear(NodeRef actorClass, NodeRef item)
{
    return actorClass["equip"].size() == 0 ||
           contains(actorClass["equip"].texts(), item["kind"].textOr("item"));
}

bool canBeSold(NodeRef item) { return item["kind"].text() != "key" && item["price"].integer() > 0; }

bool isUsable(NodeRef item, std::string_view where)
{
    const NodeRef places = item["use"]["where"];
    return item.has("use") && (places.size() == 0 || contains(places.texts(), where));
}

Names equipmentIds(Lookup &lookup)
{
    Names ids;
    for (const NodeRef item : lookup.records("item")) {
        if (item["slot"].isSet())
            ids.emplace_back(item.key());
    }
    return ids;
}

std::string_view nodeId(NodeRef node) { return node["id"].textOr(node["skill"].text()); }

NodeRef mainField(NodeRef value, std::string_view key)
{
    return value.isMap() ? value[key] : value;
}

std::string facePicture(NodeRef actor, std::string_view face)
{
    std::string_view folder = actor["faces"].text();
    if (folder.empty())
        return {};
    folder.remove_suffix(folder.ends_with('/') ? 1 : 0);
    return fmt::format("{}/{}.png", folder, face.empty() ? actor["face"].textOr("normal") : face);
}

std::string_view scopeOf(NodeRef usage, bool isItem)
{
    // A misspelt scope is reported where it is written, and nothing else is judged by it.
    if (!usage["scope"] && !nearestName("scope", usage.keys()).empty())
        return {};
    const std::string_view scope = usage["scope"].textOr(isItem ? "one_ally" : "one_enemy");
    const bool isKnown =
        aimsAtOne(scope) || isOneOf(scope, {"all_enemies", "random_enemy", "all_allies", "self",
                                            "all_dead_allies", "everyone", "none"});
    return isKnown ? scope : "";
}

bool aimsAtOne(std::string_view scope)
{
    return isOneOf(scope, {"one_enemy", "one_ally", "dead_ally"});
}

bool serves(std::string_view targetScope, std::string_view actionScope)
{
    return targetScope == actionScope || (targetScope == "self" && actionScope == "one_ally");
}

Names targetsFor(NodeRef skill, Lookup &lookup)
{
    Names ids;
    for (const NodeRef target : lookup.records("tactic_target")) {
        if (serves(target["scope"].text(), scopeOf(skill, false)))
            ids.emplace_back(target.key());
    }
    return ids;
}

bool isEngineVariable(std::string_view name)
{
    constexpr std::array prefixes{"kill_",          "last_kill_", "known_",
                                  "battle_advice_", "talk_turn_", "campaign_",
                                  "region_",        "general_",   "order_"};
    return isOneOf(name, {"floor", "deepest", "dive_seed", "gauge", "explored", "floor_left",
                          "roamer_beaten", "roamer_fled", "roam_calm", "hunt_from", "hunt_near"}) ||
           std::ranges::any_of(prefixes,
                               [name](const char *prefix) { return name.starts_with(prefix); });
}

Target Target::of(std::string_view key)
{
    using enum Kind;
    static const std::unordered_map<std::string_view, Kind> whole{{"gold", Gold},
                                                                  {"calm", Calm},
                                                                  {"party", Party},
                                                                  {"location", Location},
                                                                  {"steps", ForDevelopment},
                                                                  {"spot", ForDevelopment},
                                                                  {"roamers", ForDevelopment},
                                                                  {"pos.x", ForDevelopment},
                                                                  {"pos.y", ForDevelopment},
                                                                  {"pos.facing", ForDevelopment}};
    if (const auto found = whole.find(key); found != whole.end())
        return {found->second};
    const std::string_view owner = key.substr(0, key.find('.'));
    if (owner.size() + 1 >= key.size())
        return {};
    const Span rest{owner.size() + 1, key.size()};
    if (isOneOf(owner, {"flag", "var", "item"}))
        return {owner == "flag" ? Flag : owner == "var" ? Variable : Item, rest};
    if (owner == "target" || key == "general.troops")
        return {owner == "target" ? Region : General, {}, rest};

    const std::size_t dot = key.rfind('.');
    if (dot <= rest.begin)
        return {};
    Target target{Unknown, {rest.begin, dot}, {dot + 1, key.size()}};
    const std::string_view field = target.field.in(key);
    if (owner == "actor" && isOneOf(field, {"tactics", "hp", "mp", "exp", "level", "sp"}))
        target.kind = field == "tactics" ? Tactics : ActorForDevelopment;
    else if (owner == "region" || (owner == "generals" && field == "troops"))
        target.kind = owner == "region" ? Region : General;
    return target;
}

int Target::version() const { return kind >= Kind::Region ? 5 : kind >= Kind::Gold ? 2 : 0; }

} // namespace lw::story
