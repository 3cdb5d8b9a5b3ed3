// How a document is written: its type, its keys and its tags.

#include "abilities/checks/Checks.h"
#include "base/Spelling.h"

namespace lw::abilities {
namespace {

/// Takes a document out from under its only key, with its comments.
Splice unwrapping(NodeRef wrapped, std::string_view text)
{
    if (wrapped.style() != Style::Block)
        return {};
    const std::size_t indent = columnOf(text, wrapped.start());
    const Span span{lineStart(text, wrapped.entrySpan().begin),
                    nextLineStart(text, wrapped.span().end)};
    const std::string_view comment =
        trimmed(Span{wrapped.keySpan().end, lineEnd(text, span.begin)}.in(text).substr(1));
    std::string plain = comment.empty() ? "" : fmt::format("{}{}", comment, newlineOf(text));
    for (std::size_t at = nextLineStart(text, span.begin); at < span.end;
         at = nextLineStart(text, at))
        plain +=
            Span{at + std::min(indent, indentationAt(text, at).size()), nextLineStart(text, at)}.in(
                text);
    return {span, plain};
}

/// 1
void reportUntyped(NodeRef document, RecordCheck &check)
{
    if (const NodeRef wrapped = document["Ability"]; wrapped.isMap()) {
        Diagnostic &diagnostic = check.report(
            wrapped, "unknown-type",
            R"(An ability's fields stand at the top of its document, and not under "Ability".)");
        if (const Splice splice = unwrapping(wrapped, check.tree().text()); !splice.isEmpty())
            diagnostic.fixes.push_back({"Unwrap it", {}, splice});
        else if (document.size() == 1)
            diagnostic.fixes.push_back(
                {"Unwrap it", {Edit::set(diagnostic.path.parent(), Value(wrapped))}});
        return;
    }
    Diagnostic &diagnostic = check.report(
        document, "unknown-type",
        document.isList()
            ? R"(This is a list. Each entity is a document of its own, and in YAML "---" stands between them.)"
            : R"(It cannot be told what this is. Say so with "$schema", or give it a field that only its type has, such as "DurationPolicy" for an effect.)");
    for (const Entity entity :
         {Entity::Ability, Entity::Effect, Entity::Attribute, Entity::AttributeSet, Entity::Action,
          Entity::ActionSet, Entity::Modifier}) {
        if (document["Name"])
            diagnostic.fixes.push_back({"Make it " + withArticle(namesOf(entity).noun),
                                        {Edit::set(diagnostic.path / "$schema", uriOf(entity))}});
    }
}

/// 1
void checkType(NodeRef document, RecordCheck &check)
{
    const auto named = entityNamedBy(document);
    const auto shaped = entityShapedLike(document);
    const NodeRef uri = document["$schema"];
    if (document["Ability"].isMap() && !document["Name"])
        return reportUntyped(document, check);
    if (!named && !shaped)
        return uri.isSet() && !otherVersionOf(document).empty()
                   ? void(check.warn(uri, "version",
                                     "This type is not in {} of the format, so it is kept, but "
                                     "neither checked nor played.",
                                     knownVersion))
                   : reportUntyped(document, check);
    if (named && shaped && named != shaped)
        check.warn(uri, "unknown-type",
                   "This says that it is {}, and is read as one, but its fields are those of {}.",
                   withArticle(namesOf(*named).noun), withArticle(namesOf(*shaped).noun));
    else if (const std::string_view version = otherVersionOf(document); !version.empty())
        check.warn(uri, "version",
                   "This is written for {} of the format. It is checked and played as {}, and "
                   "other fields are kept.",
                   version, knownVersion);
}

bool isOfLaterDraft(std::string_view key)
{
    return isOneOf(key, {"DurationPolicy", "RemainingDuration", "SourceAbility", "PeriodicState",
                         "CapturedAttributes", "SetByCallerMagnitudes", "AsyncValidation",
                         "MaxRange", "Area"});
}

/// 2
void checkKeys(const Site &map, NodeRef document, RecordCheck &check)
{
    const bool isOpen = map.key == "Params" && map.parent->isElement();
    for (const NodeRef entry : map.value) {
        if ((*map.shape)->properties.empty() || map.shape->property(entry.key()) ||
            isOfLaterDraft(entry.key()))
            continue;
        NearestName nearest(entry.key());
        for (const Property &property : (*map.shape)->properties) {
            if (!map.value[property.key])
                nearest.offer(property.key);
        }
        if (isOpen ? lowered(nearest.name()) != lowered(entry.key())
                   : nearest.name().empty() && !otherVersionOf(document).empty())
            continue;
        Diagnostic &diagnostic =
            check.report(entry.keySpan(), "unknown-key",
                         fmt::format("{} is no field here, so it is kept, but does nothing.",
                                     inQuotes(entry.key())),
                         Severity::Warning);
        Reporter::suggest(diagnostic, entry, true, {0, entry.key().size()}, nearest.name());
    }
}

/// 14
void checkTag(const Site &site, RecordCheck &check)
{
    constexpr std::size_t deepest = 5;
    const std::string_view tag = site.text();
    Names words;
    for (const std::string_view word : split(tag, '.'))
        words.push_back(capitalised(replaced(replaced(trimmed(word), " ", ""), "_", "")));
    if (!isWellFormed(tag)) {
        std::string mended;
        for (const std::string &word : words)
            mended += mended.empty() || word.empty() ? word : "." + word;
        Reporter::suggest(
            check.report(site.value, "bad-tag",
                         fmt::format("{} is no tag. A tag is words of letters and digits that each "
                                     "start with a capital, with dots between.",
                                     inQuotes(tag))),
            site.value, false, {0, tag.size()}, isWellFormed(mended) ? mended : "");
    } else if (words.size() > deepest) {
        check.warn(site.value, "deep-tag", "{} has more than {} levels.", inQuotes(tag), deepest);
    } else if (site.isElement() && site.parent->key == "GameplayCues" &&
               !tag.starts_with("GameplayCue.")) {
        check.warn(site.value, "stray-cue", "A cue starts with \"GameplayCue.\", and {} does not.",
                   inQuotes(tag));
    }
}

} // namespace

bool isWellFormed(std::string_view tag)
{
    const auto isCapital = [](char c) { return c >= 'A' && c <= 'Z'; };
    return std::ranges::all_of(split(tag, '.'), [&](std::string_view word) {
        return !word.empty() && isCapital(word[0]) && std::ranges::all_of(word, [&](char c) {
            return isCapital(c) || isDigit(c) || (c >= 'a' && c <= 'z');
        });
    });
}

void checkWriting(const Site &site, RecordCheck &check)
{
    const NodeRef documents = check.tree().documents();
    const Site *document = site.closest(
        [&](const Site &each) { return !each.parent || each.parent->value == documents; });
    if (site.value == documents)
        return;
    if (document == &site)
        checkType(site.value, check);
    if (site.value.isMap())
        checkKeys(site, document->value, check);
    else if (site.value.kind() != Kind::String || !entityOf(document->value))
        return;
    else if (isOneOf(site.text(), {"string", "float", "enum", "boolean", "object", "number"}))
        check.warn(site.value, "placeholder", "{} names a type of value. Write the value itself.",
                   inQuotes(site.text()));
    else if (site.notes().widget == "own-tag" || (site.key == "Tag" && site.parent->notes().record))
        checkTag(site, check);
}

} // namespace lw::abilities
