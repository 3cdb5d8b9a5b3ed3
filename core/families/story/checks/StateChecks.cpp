// Flags, variables and the other things that `set` writes and expressions read.

#include "expr/Tokens.h"
#include "story/checks/Check.h"

namespace lw::story {
namespace {

using expr::Type;

Names regionValues(Lookup &lookup)
{
    Names names;
    for (const NodeRef region : lookup.records("region"))
        std::ranges::move(region["values"].keys(), std::back_inserter(names));
    return names;
}

void checkRegionField(const Site &site, Span range, const Names &ownFields, RecordCheck &record)
{
    const std::string_view name = range.in(site.text());
    Names fields = regionValues(record);
    fields.insert(fields.end(), ownFields.begin(), ownFields.end());
    if (!contains(fields, name) && !record.mayBeInBrokenFile(name))
        record.reportUnknown(site, range, site.isKey ? "unknown-reference" : "expression",
                             fmt::format("No region has a value called {}.", inQuotes(name)),
                             fields);
}

const Type *declaredType(std::string_view name, Lookup &lookup)
{
    const NodeRef declaration = lookup.record("declared", name);
    const std::string_view type = declaration["type"].text();
    if (type == "bool")
        return &Type::flag;
    return type == "number" ? &Type::number : type == "string" ? &Type::text : nullptr;
}

/// Whether `expression` has `name` in it as a whole name.
bool reads(std::string_view expression, std::string_view name)
{
    for (auto at = expression.find(name); at != std::string_view::npos;
         at = expression.find(name, at + 1)) {
        const auto goesOn = [&](std::size_t i) {
            return i < expression.size() && expr::isNameCharacter(expression[i]);
        };
        if (!goesOn(at - 1) && !goesOn(at + name.size()) && (at == 0 || expression[at - 1] != '.'))
            return true;
    }
    return false;
}

void reportUnknownTarget(Check &check, const Site &key)
{
    const bool hasOwner = key.key.contains('.');
    Diagnostic &diagnostic = check.record.reportUnknown(
        key, {0, std::min(key.key.find('.'), key.key.size())}, "schema",
        fmt::format("{} is nothing that can be set. Write flag.NAME or var.NAME.",
                    inQuotes(key.key)),
        hasOwner ? Names{"flag", "var", "item", "actor", "region", "generals"}
                 : Names{"gold", "calm", "party", "location"});
    // The flag that was meant should not be reported as never set.
    if (hasOwner && !diagnostic.fixes.empty()) {
        const std::string meant = diagnostic.fixes.front().edits.front().key;
        if (const Target target = Target::of(meant); target.kind == Target::Kind::Flag)
            check.record.use("flag", std::string(target.id.in(meant)), key.value.keySpan(),
                             Use::Role::Write);
    }
}

void checkTarget(Check &check, const Site &key)
{
    using enum Target::Kind;
    const Target target = Target::of(key.key);
    RecordCheck &record = check.record;
    record.requireVersion(target.version(), key.key, key.value.keySpan());
    if (target.kind == Unknown && check.settings.version <= latestVersion)
        reportUnknownTarget(check, key);
    if (target.kind == Flag || target.kind == Variable) {
        record.use(target.kind == Flag ? "flag" : "var", std::string(target.id.in(key.key)),
                   record.spanOf(key, target.id), Use::Role::Write);
    } else if (target.id.length() > 0 && target.kind != Unknown) {
        record.requireId(key, target.id,
                         target.kind == Item     ? "item"
                         : target.kind == Region ? "region"
                                                 : "actor");
    }
    if (target.kind == Region)
        checkRegionField(key, target.field, {"owner", "troops"}, record);
    if (target.kind == Party)
        checkPartySize(check, key.value);
    if (target.kind == ActorForDevelopment || target.kind == ForDevelopment) {
        record.report(key.value.keySpan(), "development-only",
                      fmt::format("{} can be set only in development mode. Players' games skip it.",
                                  inQuotes(key.key)),
                      Severity::Warning);
    }
    const std::string_view text = key.value.text();
    if (target.kind == Region && target.field.in(key.key) == "owner" && text.size() > 2 &&
        expr::tokensOf(text, {0, text.size()}).size() == 2 && (text[0] == '\'' || text[0] == '"'))
        record.requireId(key.parent->child(key.value), {1, text.size() - 1}, "faction");
}

void assignments(Check &check)
{
    for (const NodeRef entry : check.value) {
        const Site site = check.site.child(entry);
        checkTarget(check, site.keySite());
        for (const NodeRef other : site.notes().expression.empty() ? NodeRef() : check.value) {
            if (other.key() != entry.key() && reads(entry.text(), other.key())) {
                check.record.warn(entry, "set-order",
                                  "This reads {}, which the same \"set\" changes. Targets are set "
                                  "in alphabetical "
                                  "order, so it sees the {} value. Use two commands.",
                                  inQuotes(other.key()), other.key() < entry.key() ? "new" : "old");
            }
        }
    }
}

void declaration(Check &check)
{
    const std::string_view type = check["type"].text();
    const Kind kind = check["initial"].kind();
    const std::string_view actual = kind == Kind::Bool     ? "bool"
                                    : kind == Kind::Number ? "number"
                                                           : "string";
    if (check.record.isFaulty(check["type"]) || check.record.isFaulty(check["initial"]))
        return;
    if (check.site.key.starts_with("flag.") && (type.empty() ? actual : type) != "bool")
        check.record.refuse(check[type.empty() ? "initial" : "type"],
                            "A flag is always of type \"bool\".");
    else if (!type.empty() && type != actual)
        check.record.refuse(check["initial"], "The starting value must be of type {}.",
                            inQuotes(type));
}

} // namespace

const Type *checkName(const Mention &mention, RecordCheck &record)
{
    if (isOneOf(mention.kind, {"flag", "var", "choice"})) {
        record.use(mention.kind, std::string(mention.id),
                   record.spanOf(mention.site, mention.range));
        return mention.kind == "var" ? declaredType(fmt::format("var.{}", mention.id), record)
                                     : nullptr;
    }
    if (mention.kind == "region_value")
        checkRegionField(mention.site, mention.range,
                         {"id", "name", "owner", "troops", "next", "capital", "border"}, record);
    else
        record.requireId(mention.site, mention.range, mention.kind);
    return nullptr;
}

void checkAssignedType(Check &check, const Type &type)
{
    if (check.site.parent->declared->name != "assignments" || type.kind == Type::Kind::Any ||
        !check.settings.isStrict)
        return;
    const Type *wanted = check.site.key.starts_with("flag.")
                             ? &Type::flag
                             : declaredType(check.site.key, check.record);
    if (wanted && wanted->kind != type.kind) {
        check.record.report(check.value, "expression",
                            fmt::format("{} holds {}, and this gives {}.", inQuotes(check.site.key),
                                        wanted->description(), type.description()));
    }
}

void checkPartySize(Check &check, NodeRef party)
{
    const int written = gameOf(check.record)["max_party"].integer();
    const int most = written > 0 ? written : defaultPartySize;
    if (std::cmp_greater(party.size(), most))
        check.record.refuse(party, "The party may have at most {} members, and this has {}.", most,
                            party.size());
}

RuleTable stateRules() { return {{"assignments", assignments}, {"declaration", declaration}}; }

} // namespace lw::story
