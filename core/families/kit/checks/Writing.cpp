#include "base/Spelling.h"
#include "kit/checks/Checks.h"
#include "schema/Validation.h"

namespace lw::kit {
namespace {

using enum Condition::Shape;

bool isWellFormed(std::string_view id)
{
    const auto isWord = [](std::string_view word) {
        return !word.empty() && word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") ==
                                    std::string_view::npos;
    };
    return id.contains('.') && std::ranges::all_of(split(id, '.'), isWord);
}

void checkKeys(const KitCheck &check, Written map, std::span<const std::string_view> known,
               std::string_view noun, Severity severity)
{
    for (const NodeRef field : map.value) {
        if (contains(known, field.key()) || field.key() == "$schema" || !map.value.isMap())
            continue;
        Diagnostic &diagnostic = check.project.report(
            *map.file, field.keySpan(), "unknown-key",
            fmt::format("{} is no {}, and is ignored.", inQuotes(field.key()), noun), severity);
        if (const std::string meant = nearestName(field.key(), Names(known.begin(), known.end()));
            !meant.empty() && !map.value[meant]) {
            diagnostic.message += didYouMean(meant);
            diagnostic.fixes.push_back(
                {"Change to " + inQuotes(meant), {Edit::renameKey(diagnostic.path, meant)}});
        }
    }
}

bool requireKnown(const KitCheck &check, Written name, Role role)
{
    const Merger &merger = check.catalogue.merger;
    const Merged *record = merger.find(role, name.value.text());
    if ((record && record->value) ||
        (role == Role::Items
             ? check.catalogue.items.empty()
             : check.catalogue.slots[check.catalogue.slotCalled(name.value.text())].isDeclared))
        return true;
    if (merger.judges(name.value.text()) && (role == Role::Items || merger.judges("core."))) {
        NearestName nearest(name.value.text());
        for (const Merged &each : merger.records) {
            if (each.role == role && each.value)
                nearest.offer(each.id);
        }
        Diagnostic &diagnostic =
            check.warn(name, "unknown-reference", "There is no {} {}.{}",
                       role == Role::Items ? "item" : "slot", inQuotes(name.value.text()),
                       didYouMean(nearest.name()));
        if (!nearest.name().empty())
            diagnostic.fixes.push_back({"Change to " + inQuotes(nearest.name()),
                                        {Edit::set(diagnostic.path, nearest.name())}});
    }
    return false;
}

bool checkValue(const KitCheck &check, const Condition &condition, Written value)
{
    const bool takesList =
        condition.op == Condition::Op::In || condition.op == Condition::Op::NotIn;
    if (!condition.orders() && takesList != value.value.isList()) {
        const std::string_view other = opNames.at(std::to_underlying(condition.op) ^ 1U);
        Diagnostic &diagnostic = check.warn(value, "odd-value", "{} takes {}.",
                                            inQuotes(opNames.at(std::to_underlying(condition.op))),
                                            takesList ? "a list" : "one value");
        diagnostic.fixes.push_back(
            {"Use " + inQuotes(other), {Edit::set(diagnostic.path.parent() / "op", other)}});
    }
    bool isKnown = true;
    for (const NodeRef member : membersOf(value.value)) {
        if (member.isCollection() || member.isNull())
            check.warn({value.file, member}, "odd-value",
                       "This is not text, a number or a switch, so nothing equals it.");
        else if (condition.field == itemField)
            isKnown = requireKnown(check, {value.file, member}, Role::Items) && isKnown;
    }
    return isKnown;
}

bool checkBrandList(const KitCheck &check, Written list)
{
    bool isKnown = true;
    std::set<std::string_view> seen;
    for (const NodeRef member : list.value) {
        const bool isId = accepts(recordSchemaOf(Role::Slots).member("id"), member.node());
        if (!isId || !seen.insert(member.text()).second)
            check.warn({list.file, member}, "odd-value", "{}",
                       isId ? "This slot is listed twice." : "This is not the ID of a slot.");
        isKnown = isId && requireKnown(check, {list.file, member}, Role::Slots) && isKnown;
    }
    return isKnown;
}

} // namespace

bool checkWriting(const KitCheck &check, const Rule &rule)
{
    bool isKnown = true;
    for (std::size_t i = 0; i < rule.when.size(); ++i) {
        const Condition &condition = rule.when[i];
        const Written written = rule.conditionAt(i);
        checkKeys(check, written, condition.keys(), "part of this condition", Severity::Warning);
        if (condition.shape == SameBrand)
            isKnown = checkBrandList(check, written["sameBrand"]) && isKnown;
        else if (condition.shape != Balanced)
            isKnown =
                requireKnown(check, written[condition.keys().front()], Role::Slots) && isKnown;
        if (condition.shape == Field)
            isKnown = checkValue(check, condition, written["value"]) && isKnown;
    }
    return isKnown;
}

void checkRecord(const KitCheck &check, const Merged &record)
{
    constexpr auto ruleKeys =
        std::to_array<std::string_view>({"id", "name", "kind", "text", "when", "effects", "order"});
    const Merger &merger = check.catalogue.merger;
    for (const Touch &touch : record.touches) {
        const std::string &pack = merger.packs[touch.pack].id;
        const Written fields = touch.kind == Touch::Kind::Patch ? touch.by["merge"] : touch.by;
        if (touch.kind != Touch::Kind::Add && touch.pack != record.touches.front().pack)
            check
                .warn(record.touches.front().by["id"], "overridden", "This is {} by the pack {}.",
                      pastOf(touch.kind), inQuotes(pack))
                .severity = Severity::Info;
        checkKeys(check, {fields.file, fields.value["effects"]}, leverNames, "lever",
                  Severity::Warning);
        if (record.role != Role::Rules || touch.kind == Touch::Kind::Remove)
            continue;
        checkKeys(check, fields, ruleKeys, "field of a rule", Severity::Info);
        if (touch.kind != Touch::Kind::Patch && !isWellFormed(record.id))
            check.warn(
                fields["id"], "rule-id",
                R"(A rule's ID is small letters, digits and "-", in parts with dots between, as "{}.kitrule.my-rule".)",
                pack);
        else if (&touch == &record.touches.front() && !record.id.starts_with(pack + ".") &&
                 merger.judges(record.id))
            check.warn(fields["id"], "rule-id",
                       R"(This replaces nothing, so its ID should begin with "{}.".)", pack);
    }
    if (record.role == Role::Items && record.value)
        requireKnown(check, record.where("slot"), Role::Slots);
}

} // namespace lw::kit
