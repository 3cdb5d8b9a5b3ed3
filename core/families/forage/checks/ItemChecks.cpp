#include "forage/checks/Checks.h"

namespace lw::forage {
namespace {

void checkKind(const FileCheck &check, NodeRef item)
{
    const NodeRef kind = item["kind"];
    if (isOneOf(kind.text(), {"food", "tool", "fragment"}) && !item[kind.text()])
        check.refuse(kind, "item-rule", "An item of the kind {0} needs the field {0}.",
                     inQuotes(kind.text()));
    if (const NodeRef food = item["food"]; food && wholeOf(food["satiety"]) == 0 && !food["hurt"])
        check.refuse(food["satiety"], "item-rule", "A food that restores nothing must hurt.");
}

void checkClassAndTier(const FileCheck &check, NodeRef item, std::string_view base)
{
    const NodeRef tier = item["tier"];
    const std::string_view kind = item["kind"].text();
    if (!item["class"] || !tier) {
        check.refuse(item["id"], "item-rule", "{} needs {}.", inQuotes(item["id"].text()),
                     item["class"] ? "a tier"
                     : tier        ? "a class"
                                   : "a class and a tier");
        return;
    }
    if (wholeOf(tier) > check.setting.params.openTiers)
        check.refuse(tier, "item-rule", "Only the tiers up to {} are open.",
                     check.setting.params.openTiers);
    if (const NodeRef own = item["tool"]["tier"]; own && wholeOf(own) != wholeOf(tier))
        check.refuse(own, "item-rule", "A tool has the tier of its item, which is {}.",
                     tier.text());
    if (item["class"].text() == "metal")
        check.refuse(item["class"], "item-rule", "Metal is not in the game yet.");
    else if (base == "metal")
        check.refuse(item["class"], "item-rule",
                     "{} is a kind of metal, which is not in the game yet.",
                     inQuotes(item["class"].text()));
    if (!base.empty() && (kind == "tool") != (base == "tool"))
        check.refuse(item["class"], "item-rule", "{}",
                     kind == "tool"
                         ? "A tool needs the class \"tool\", or one under it."
                         : "Only an item of the kind \"tool\" may have a class of tools.");
    else if (base == "meal" && kind != "food")
        check.refuse(item["class"], "item-rule", "A meal must be of the kind \"food\".");
}

void checkSlot(const FileCheck &check, NodeRef item, std::string_view base)
{
    const NodeRef slot = item["wear"]["slot"];
    const std::string_view kind = item["kind"].text();
    const std::string_view needed = slot.text() == "jewelry" ? "jewelry" : "garment";
    if (kind == "food" || kind == "fragment")
        check.refuse(item["wear"], "wear-rule", "An item of the kind {} cannot be worn.",
                     inQuotes(kind));
    else if (slot.text() == "hand" && kind != "tool")
        check.refuse(slot, "wear-rule", "Only a tool is worn in the hand.");
    else if (slot.text() != "hand" && !base.empty() && base != needed)
        check.refuse(slot, "wear-rule", "The slot {} needs the class \"{}\", or one under it.",
                     inQuotes(slot.text()), needed);
}

void checkWear(const FileCheck &check, NodeRef item)
{
    const NodeRef wear = item["wear"];
    const bool isLook = wear["look"].isTrue();
    for (const NodeRef field : {wear["places"], wear["load_bonus"]}) {
        if (field && (isLook || wear["slot"].text() != "back"))
            check.refuse(field, "wear-rule", "Only a bag on the back that is no look can have {}.",
                         inQuotes(field.key()));
        else if (field && !wear["places"])
            check.refuse(field, "wear-rule", "Only a bag with \"places\" can add to the load.");
    }
    for (const NodeRef field : {wear["effects"], wear["set"]}) {
        if (field && isLook)
            check.refuse(field, "wear-rule", "A look does nothing, so it cannot have {}.",
                         inQuotes(field.key()));
    }
    if (isLook && wear["slot"].text() == "hand")
        check.refuse(wear["slot"], "wear-rule", "A look cannot be worn in the hand.");
    const NodeRef effects = wear["effects"];
    if (effects.size() == 2 && effects.at(0)["effect"].text() == effects.at(1)["effect"].text())
        check.refuse(effects.at(1)["effect"], "wear-rule", "This effect is listed twice.");
    const Number tier = wholeOf(item["tier"], 1);
    for (const NodeRef effect : effects) {
        if (const Number most = Params::at(check.setting.params.greatestEffects, tier);
            wholeOf(effect["value"]) > most)
            check.refuse(effect["value"], "wear-rule", "An effect of tier {} may be {}% at most.",
                         tier, most);
    }
    check.requireCreator(wear["set"], creatorOf(item["id"].text()));
}

void checkSet(const WorldCheck &check, const std::vector<const Item *> &pieces)
{
    const NodeRef name = (*pieces.front())["wear"]["set"];
    if (pieces.size() == 1 && !check.world.index->mayBeInBrokenFile(name.text()))
        check.refuse(*pieces.front()->record, name, "wear-rule", "The set {} has only this piece.",
                     inQuotes(name.text()));
    std::map<std::string_view, int> taken;
    for (const Item *piece : pieces) {
        const NodeRef slot = (*piece)["wear"]["slot"];
        const bool isFull = slot.text() == "outfit"
                                ? ++taken["top"] + ++taken["legs"] > 2
                                : ++taken[slot.text()] > (slot.text() == "jewelry" ? 2 : 1);
        if (isFull)
            check.refuse(*piece->record, slot, "wear-rule",
                         "The set {} cannot be worn at once, since other pieces take this place.",
                         inQuotes(name.text()));
    }
}

void checkGrade(const WorldCheck &check, const Item &item, const Item &plain)
{
    if (plain["grade"]) {
        check.refuse(*item.record, item["grade"]["of"], "grade-rule",
                     "{} is a grade itself. Name the plain item.", inQuotes(plain.record->id));
        return;
    }
    for (const std::string_view key : {"class", "kind", "tier"}) {
        if (item[key] && plain[key] && !sameValue(item[key].node(), plain[key].node()))
            check.refuse(*item.record, item[key], "grade-rule",
                         "A grade has the {} of its plain item, which is {}.", key,
                         inQuotes(plain[key].text()));
    }
}

} // namespace

void checkItem(const FileCheck &check, NodeRef item)
{
    // A field of a newer version marks the map that it is in, and is no reason to look away.
    const auto isRead = [&check](NodeRef field) {
        return field.key() == "wear"
                   ? std::ranges::all_of(field, [&](NodeRef inner) { return check.isSound(inner); })
                   : check.isSound(field);
    };
    const bool hasOnlyNewerFaults = !check.record.isFaulty(item) || item["weapon"] || item["bind"];
    if (!item["id"] || !hasOnlyNewerFaults || !std::ranges::all_of(item, isRead))
        return;
    const std::string_view base = baseOf(item["class"].text(), [&](std::string_view id) {
        return check.record.record("class", id);
    });
    checkKind(check, item);
    checkClassAndTier(check, item, base);
    if (item["wear"]["slot"]) {
        checkSlot(check, item, base);
        checkWear(check, item);
    } else if (!item["wear"] && (base == "garment" || base == "jewelry")) {
        check.refuse(item["class"], "wear-rule",
                     "An item of the class {} needs the field \"wear\".", inQuotes(base));
    }
    if (const NodeRef premium = item["premium_later"];
        premium.isTrue() && (!item["wear"]["look"].isTrue() || item["wear"]["effects"]))
        check.refuse(premium, "wear-rule", "Only a look with no effects may be premium.");
}

void checkClass(const FileCheck &check, NodeRef itemClass)
{
    if (itemClass["base"].text() == "metal")
        check.refuse(itemClass["base"], "item-rule", "Metal is not in the game yet.");
}

void checkSetsAndGrades(const WorldCheck &check)
{
    std::map<std::string_view, std::vector<const Item *>> sets;
    std::map<std::pair<std::string_view, Number>, std::map<std::string_view, const Item *>> grades;
    for (const Item &item : check.world.items | std::views::filter(&Item::hasRareFields)) {
        if (const NodeRef wear = item["wear"]; wear["set"] && !wear["look"].isTrue())
            sets[wear["set"].text()].push_back(&item);
        const NodeRef grade = item.isSound ? item["grade"] : NodeRef();
        if (const std::size_t plain = grade ? check.world.itemCalled(grade["of"].text()) : none;
            plain != none && check.world.items[plain].isSound) {
            checkGrade(check, item, check.world.items[plain]);
            grades[{grade["of"].text(), wholeOf(grade["step"])}].emplace(item.record->id, &item);
        }
    }
    for (const auto &pieces : sets | std::views::values) {
        if (std::ranges::all_of(pieces, &Item::isSound))
            checkSet(check, pieces);
    }
    for (const auto &twins : grades | std::views::values) {
        for (const Item *later : twins | std::views::values | std::views::drop(1))
            check.refuse(*later->record, (*later)["grade"]["step"], "grade-rule",
                         "{} is this grade of {} already.", inQuotes(twins.begin()->first),
                         inQuotes((*later)["grade"]["of"].text()));
    }
}

} // namespace lw::forage
