// A mistake is reported once. Slips of YAML come first, and hide the breaches of the schema that
// they cause. A value that breaks its schema is then passed over by annotations and rules.

#include "project/RecordCheck.h"

#include "project/Damage.h"

#include "base/Spelling.h"
#include "expr/NameCheck.h"
#include "project/References.h"
#include "project/YamlSlips.h"

#include <utility>

namespace lw {

/// Ties the check of an expression to the value that holds it.
class RecordCheck::NameListener final : public expr::NameListener {
public:
    NameListener(RecordCheck &check, const Site &site) : m_check(check), m_site(site) {}

    void report(expr::Problem problem) override
    {
        Diagnostic &diagnostic = m_check.report(
            m_check.spanOf(m_site, problem.span),
            problem.isWarning ? "function-as-value" : "expression", std::move(problem.message),
            problem.isWarning || m_check.m_rules.isNewerThanKnown() ? Severity::Warning
                                                                    : Severity::Error);
        suggest(diagnostic, m_site.value, false, problem.span, problem.suggestion);
    }

    const expr::Type *mention(std::string_view kind, std::string_view id, Span span) override
    {
        return m_check.m_rules.checkMention({m_site, kind, id, span}, m_check);
    }

    void needsVersion(int version, std::string_view name, Span span) override
    {
        m_check.requireVersion(version, name, m_check.spanOf(m_site, span));
    }

    bool isStrict() const override { return m_check.m_rules.hasStrictTypes(); }

private:
    RecordCheck &m_check;
    const Site &m_site;
};

const expr::Type *Rules::checkMention(const Mention &mention, RecordCheck &check) const
{
    check.requireId(mention.site, mention.range, mention.kind);
    return nullptr;
}

RecordCheck::RecordCheck(const Unit &unit, const SourceFile &file, const Index &index,
                         const Rules &rules, Findings &findings)
    : Lookup(index), Reporter(*file.revision->tree(), findings.diagnostics), m_unit(unit),
      m_file(file.path), m_rules(rules), m_findings(findings)
{
    focusOn(unit.site.value, unit.path);
}

SharedFindings RecordCheck::run(const Unit &unit, const SourceFile &file, const Index &index,
                                const Rules &rules)
{
    auto findings = std::make_shared<Findings>();
    findings->origin = unit.site.value.entrySpan().begin;
    RecordCheck check(unit, file, index, rules, *findings);
    if (unit.isShallow)
        findOwnMistakes(unit.site, check);
    else
        findMistakes(unit.site, check);
    // What is wrong with a unit's key is for the unit around it to say.
    if (!(*unit.site.declared)->isFalse)
        check.walk(unit.site);
    findings->questions = check.takeQuestions();
    return findings;
}

void RecordCheck::found(const Site &site, Mistake mistake)
{
    if (&site.value.entry() == &m_unit.site.value.entry() && site.parent &&
        (*site.declared)->isFalse)
        return;
    const bool isUnknownKey = mistake.keyword == Keyword::False;
    if (isUnknownKey)
        m_unknownKeys.emplace(&site.value.entry(), mistake.suggestion);
    if (!site.isKey || isUnknownKey)
        m_faulty.insert(&(isUnknownKey ? site.parent->value : site.value).entry());
    if (isCausedBySlip(site, tree()))
        return;
    auto severity = m_rules.severityOf(site, mistake, m_file);
    if (!severity)
        return;
    if (mistake.keyword != Keyword::Type &&
        site.closest([](const Site &outer) { return outer.declared->notes.onlyWarns; }))
        severity = Severity::Warning;
    const std::string_view code =
        mistake.keyword == Keyword::UniqueItems ? "duplicate-id" : "schema";
    Diagnostic &diagnostic =
        site.isKey ? report(site.value.keySpan(), code, std::move(mistake.message), *severity)
                   : report(site.value, code, std::move(mistake.message), *severity);
    suggest(diagnostic, site.value, site.isKey,
            {0, (site.isKey ? site.key : site.value.writtenText()).size()}, mistake.suggestion);
}

void RecordCheck::walk(const Site &site)
{
    const bool onlyWarned =
        std::exchange(m_onlyWarns, m_onlyWarns || site.declared->notes.onlyWarns);
    const int versionAsked = m_versionAsked;
    checkVersion(site);
    if (reportSlip(site, *this))
        m_faulty.insert(&site.value.entry());
    if (!site.value.isCollection()) {
        checkScalar(site);
    } else {
        checkRepeatedKeys(site);
        for (const NodeRef entry : site.value)
            walkEntry(site.child(entry));
    }
    if (!isFaulty(site.value) && !site.value.isNull())
        m_rules.check(site, *this);
    m_versionAsked = versionAsked;
    m_onlyWarns = onlyWarned;
}

void RecordCheck::walkEntry(const Site &entry)
{
    if (isCutOff(entry, tree())) {
        m_faulty.insert(&entry.parent->value.entry());
        return;
    }
    if (!entry.isElement() && (*entry.parent->shape)->propertyNames) {
        const Site key = entry.keySite();
        checkReference(key);
        checkAsset(key);
    }
    if (m_unit.isShallow)
        return;
    const auto unknown = m_unknownKeys.find(&entry.value.entry());
    const Schema *meant =
        unknown == m_unknownKeys.end() ? nullptr : entry.parent->shape->property(unknown->second);
    if (!meant)
        return walk(entry);
    // What stands under a misspelt key still counts as used.
    const std::size_t reported = m_findings.diagnostics.size();
    walk(entry.as(*meant));
    m_findings.diagnostics.resize(reported);
}

void RecordCheck::checkRepeatedKeys(const Site &map)
{
    if (!map.value.isMap() || map.value.size() < 2)
        return;
    constexpr std::size_t mostCompared = 24;
    std::unordered_map<std::string_view, NodeRef> firsts;
    for (const NodeRef entry : map.value) {
        const NodeRef first = map.value.size() <= mostCompared
                                  ? map.value[entry.key()]
                                  : firsts.emplace(entry.key(), entry).first->second;
        // The index reports records whose key is their ID.
        const auto &record =
            first == entry ? std::nullopt : map.shape->member(entry.key()).notes.record;
        if (first == entry || (record && record->idFields.empty()))
            continue;
        report(entry.keySpan(), "duplicate-id",
               fmt::format("{} is written twice in the same place.", inQuotes(entry.key())))
            .related.push_back({{}, first.keySpan()});
    }
}

void RecordCheck::checkVersion(const Site &site)
{
    int since = std::max(site.declared->notes.since, site.notes().since);
    std::string_view word = site.key;
    if (const auto &options = (*site.shape)->options) {
        const auto option = std::ranges::find(*options, site.text(),
                                              [](const Option &each) { return each.value.text(); });
        if (option != options->end() && option->schema && option->schema->notes.since > since) {
            since = option->schema->notes.since;
            word = site.text();
        }
    }
    if (since > m_rules.version() && !site.value.isNull()) {
        const bool isForm = since > site.declared->notes.since && site.value.isMap();
        requireVersion(since, isForm ? fmt::format("{}: {{…}}", word) : word,
                       word == site.key && !site.isElement() ? site.value.keySpan()
                                                             : site.value.span());
        m_versionAsked = std::max(m_versionAsked, since);
    }
}

void RecordCheck::requireVersion(int version, std::string_view word, Span span)
{
    if (version > std::max(m_rules.version(), m_versionAsked)) {
        report(span, "version",
               fmt::format("{} needs version {} of the format. {}", inQuotes(word), version,
                           m_rules.versionHint(version)));
    }
}

void RecordCheck::checkScalar(const Site &site)
{
    const bool wasFaulty = isFaulty(site.value);
    if (site.value.isNull() || (wasFaulty && site.value.style() != Style::Tagged))
        return;
    const std::size_t reported = m_findings.diagnostics.size();
    checkReference(site);
    checkAsset(site);
    checkExpression(site);
    // What a slip of YAML names still counts as used.
    if (wasFaulty)
        m_findings.diagnostics.resize(reported);
}

void RecordCheck::checkReference(const Site &site)
{
    const auto &reference = site.notes().reference;
    const std::string_view id = site.text();
    if (!reference || contains(reference->also, id) || (id.empty() && !site.isRequired()))
        return;
    const auto owner = ownerOf(site, *reference, *this);
    if (!owner)
        return;
    const std::vector<std::string_view> kinds(reference->kinds.begin(), reference->kinds.end());
    if (!reference->isSoft || exists(kinds.front(), id))
        requireId(site, {0, id.size()}, kinds, *owner, reference->also);
}

void RecordCheck::checkAsset(const Site &site)
{
    const std::string_view kind = site.notes().asset;
    if (kind.empty() || kind == "folder" || site.text().empty())
        return;
    if (kind != "glob")
        requireAsset(site.value, site.text(), site.isKey);
    else if (!isValidGlob(site.text()))
        refuse(site.value, "{} is not a valid pattern: a \"[\" is never closed.",
               inQuotes(site.text()));
}

void RecordCheck::checkExpression(const Site &site)
{
    const Annotations &notes = site.notes();
    const bool isWhole = !notes.expression.empty();
    if (!isWhole && (notes.templateContext.empty() || !site.text().contains('{')))
        return;
    const expr::Type *context =
        family().expressionContext(isWhole ? notes.expression : notes.templateContext, site);
    if (!context)
        return;
    NameListener listener(*this, site);
    const std::string_view text = site.value.writtenText();
    if (isWhole)
        m_rules.checkResult(site, expr::checkExpression(text, {0, text.size()}, *context, listener),
                            *this);
    else
        expr::checkTemplate(text, *context, listener);
}

void RecordCheck::use(std::string_view kind, std::string id, Span span, Use::Role role)
{
    m_findings.uses.push_back({kind, std::move(id), span, role});
}

bool RecordCheck::requireId(const Site &site, Span range, std::string_view kind,
                            std::string_view owner)
{
    return requireId(site, range, std::span(&kind, 1), owner);
}

bool RecordCheck::requireId(const Site &site, Span range, std::span<const std::string_view> kinds,
                            std::string_view owner, const Names &also)
{
    const std::string_view id = range.in(site.text());
    for (const std::string_view kind : kinds) {
        if (std::string full = scopedId(owner, id);
            exists(kind, full) || contains(family().impliedIds(kind, *this), id)) {
            use(kind, std::move(full), spanOf(site, range));
            return true;
        }
    }
    if (mayBeInBrokenFile(id))
        return false;
    Names candidates = also;
    std::string nouns;
    for (const std::string_view kind : kinds) {
        std::ranges::move(ids(kind, owner), std::back_inserter(candidates));
        nouns += fmt::format("{}{}",
                             nouns.empty()          ? ""
                             : kind == kinds.back() ? " or "
                                                    : ", ",
                             family().kind(kind).noun);
    }
    reportUnknown(site, range, "unknown-reference",
                  id.empty() ? fmt::format("{} is empty. Choose {}.", capitalised(nameOf(site)),
                                           withArticle(nouns))
                  : owner.empty() ? fmt::format("There is no {} called {}.", nouns, inQuotes(id))
                                  : fmt::format("{} has no {} called {}.", inQuotes(owner), nouns,
                                                inQuotes(id)),
                  candidates);
    return false;
}

Diagnostic &RecordCheck::reportUnknown(const Site &site, Span range, std::string_view code,
                                       std::string message, const Names &candidates)
{
    Diagnostic &diagnostic = report(spanOf(site, range), code, std::move(message));
    // One number is not a misspelling of another.
    if (const std::string_view word = range.in(site.text()); !toNumber<double>(word))
        suggest(diagnostic, site.value, site.isKey, range, nearestName(word, candidates));
    if (!site.isKey && site.notes().expression.empty() && site.notes().templateContext.empty())
        m_faulty.insert(&site.value.entry());
    return diagnostic;
}

Diagnostic *RecordCheck::requireAsset(NodeRef value, std::string_view name, bool isKey)
{
    const Span span = isKey ? value.keySpan() : focusOf(value, tree().text());
    use("asset", std::string(name), span);
    if (assets().isTooLarge(name))
        report(span, "limit",
               fmt::format("{} is more than 16,384 pixels wide or high, which is the limit.",
                           inQuotes(name)));
    if (assets().has(name) && isDamaged(assets(), name))
        report(span, "damaged-asset",
               fmt::format(
                   "{} is damaged, or is not the kind of file that its name says. Export it again.",
                   inQuotes(name)));
    if (assets().has(name))
        return nullptr;
    Diagnostic &diagnostic = report(span, "missing-asset",
                                    fmt::format("There is no file {} in {}/.", inQuotes(name),
                                                assets().folder().filename().native()));
    if (name == (isKey ? value.key() : value.text()))
        suggest(diagnostic, value, isKey, {0, name.size()}, nearestName(name, assets().names()));
    return &diagnostic;
}

} // namespace lw
