// Turns an edit into a splice. The layouts propose text, most faithful first, and the first
// proposal that parses back to the intended value is taken.

#include "document/EntryChange.h"
#include "document/Layouts.h"
#include "document/Lines.h"
#include "document/Stream.h"

namespace lw {
namespace {

/// Whether two values say the same. An alias is its name, so editing an anchor changes no alias.
bool sameAsWritten(NodeRef a, const Tree &treeA, NodeRef b, const Tree &treeB)
{
    if (a.style() == Style::Alias || b.style() == Style::Alias)
        return a.span().in(treeA.text()) == b.span().in(treeB.text());
    if (a.kind() != b.kind() || a.text() != b.text())
        return false;
    if (!a.isCollection() || a.node().data == b.node().data)
        return true;
    return std::ranges::equal(a.writtenEntries(), b.writtenEntries(), [&](NodeRef x, NodeRef y) {
        return x.key() == y.key() && sameAsWritten(x, treeA, y, treeB);
    });
}

/// Checks that `after` is `before` with one change to the collection at the end of `route`.
class Verifier {
public:
    Verifier(const Tree &before, const Tree &after, const std::vector<NodeRef> &route,
             const EntryChange &change)
        : m_before(before), m_after(after), m_route(route), m_change(change)
    {
    }

    bool holds(NodeRef now, std::size_t depth = 0) const
    {
        struct Expected {
            std::string_view key;
            NodeRef old; ///< Absent for the new value.
        };
        std::vector<Expected> expected;
        expected.reserve(m_route[depth].size() + 1);
        for (const NodeRef entry : m_route[depth].writtenEntries())
            expected.push_back({entry.key(), entry});
        const bool isLast = depth + 1 == m_route.size();
        if (isLast)
            m_change.applyTo(expected, {m_change.member.key, {}});

        return now.kind() == m_route[depth].kind() &&
               std::ranges::equal(
                   expected, now.writtenEntries(), [&](const Expected &want, NodeRef got) {
                       if (want.key.data() != got.key().data() && want.key != got.key())
                           return false;
                       if (!want.old)
                           return m_change.member.value.matches(got.node());
                       if (!isLast && want.old == m_route[depth + 1])
                           return holds(got, depth + 1);
                       return sameAsWritten(want.old, m_before, got, m_after);
                   });
    }

private:
    const Tree &m_before;
    const Tree &m_after;
    const std::vector<NodeRef> &m_route;
    const EntryChange &m_change;
};

/// The path of an alias outside `removed` whose anchor is inside it.
std::optional<Path> aliasInto(Span removed, NodeRef value, const Path &path, std::string_view text)
{
    if (removed.covers(value.span()))
        return std::nullopt;
    if (value.style() == Style::Alias) {
        const std::string anchor = fmt::format("&{}", value.span().in(text).substr(1));
        return removed.in(text).contains(anchor) ? std::optional(path) : std::nullopt;
    }
    for (const NodeRef child : value.writtenEntries()) {
        if (auto found = aliasInto(removed, child, path / value.stepTo(child), text))
            return found;
    }
    return std::nullopt;
}

std::unexpected<std::string> refusal(const Tree &tree, const Edit &edit)
{
    const NodeRef root = tree.root(edit.document);
    if (const NodeRef target = root.find(edit.path); target && tree.traits().anchors) {
        if (const auto user = aliasInto(target.entrySpan(), root, {}, tree.text())) {
            return failure("{} holds an anchor that {} needs. Change that first.",
                           inQuotes(edit.path.pointer()), inQuotes(user->pointer()));
        }
    }
    return failure("{} is written in a way that this edit cannot keep. Change it in the source.",
                   inQuotes(edit.path.pointer()));
}

/// Whether the entries of a value can be spliced where it stands.
bool isOpenToSplices(NodeRef value)
{
    return !value.entry().inherited && !value.isNull() && value.style() != Style::Alias &&
           value.style() != Style::Pair;
}

Result<Spliced> spliceInDocument(const SharedTree &tree, const Edit &edit);

/// Makes an edit by replacing its ancestor at `depth` with an edited copy.
Result<Spliced> spliceCopy(const SharedTree &tree, const Edit &edit, std::size_t depth)
{
    Edit outer = Edit::set(edit.path.first(depth), {});
    outer.document = edit.document;
    const Value original(tree->root(edit.document).find(outer.path));
    outer.value = original;
    Edit inner = edit;
    inner.path = edit.path.after(depth);
    if (const auto applied = applyEdit(outer.value, inner); !applied)
        return std::unexpected(applied.error());
    return outer.value == original ? Spliced{{}, tree} : spliceInDocument(tree, outer);
}

Result<EntryChange> changeFor(const Edit &edit, NodeRef parent)
{
    if (edit.path.empty()) {
        if (edit.verb != Edit::Verb::Set)
            return failure("The whole document can only be replaced.");
        const auto verb = parent.size() == 0 ? Edit::Verb::Insert : Edit::Verb::Set;
        return EntryChange{verb, edit.document, 0, {{}, edit.value}};
    }
    if (parent[edit.path.last()].entry().inherited && edit.verb != Edit::Verb::Set) {
        return failure("{} comes from a \"<<\" merge. Change it where it is written.",
                       inQuotes(edit.path.pointer()));
    }
    Names keys;
    for (const NodeRef entry : parent.writtenEntries())
        keys.emplace_back(entry.key());
    return EntryChange::of(edit, parent.kind(), keys);
}

/// A block scalar takes in the indented comments and the line end that come to follow it. This puts
/// one that ends an entry near the change into quotes, which take in nothing.
SharedTree withBlockScalarQuoted(const Tree &tree, NodeRef collection, const EntryChange &change)
{
    const std::vector<NodeRef> entries = collection.writtenEntries();
    const std::size_t other = change.verb == Edit::Verb::Move ? change.position : change.index;
    for (const std::size_t index :
         {change.index, change.index - 1, other, other - 1, change.index + 1}) {
        NodeRef last = index < entries.size() ? entries[index] : NodeRef();
        while (last.style() == Style::Block)
            last = last.writtenEntries().back();
        if (last.style() != Style::Literal && last.style() != Style::Folded)
            continue;
        const std::string_view header =
            Span{last.start(), lineEnd(tree.text(), last.start())}.in(tree.text());
        const Splice quoting{last.span(),
                             yamlDoubleQuoted(last.text())
                                 .append(header.substr(std::min(header.find(' '), header.size())))};
        const auto after = tree.reparse(quoting);
        if (after && sameValue((*after)->documents().node(), tree.documents().node()))
            return *after;
    }
    return nullptr;
}

/// A splice without what it writes back unchanged.
Splice narrowed(const Splice &splice, std::string_view text)
{
    Splice least = Splice::between(splice.span.in(text), splice.text);
    least.span = least.span.rebased(0, splice.span.begin);
    return least;
}

Result<Spliced> spliceChange(const SharedTree &tree, const Edit &edit,
                             const std::vector<NodeRef> &route, const EntryChange &change)
{
    for (const Splice &proposal : proposeSplices(*tree, route, change)) {
        if (proposal.span.begin > proposal.span.end || proposal.span.end > tree->text().size())
            continue;
        const auto after = tree->reparse(proposal);
        if (after && Verifier(*tree, **after, route, change).holds((*after)->documents()))
            return Spliced{narrowed(proposal, tree->text()), *after};
    }
    const SharedTree simpler = withBlockScalarQuoted(*tree, route.back(), change);
    if (const auto spliced = simpler ? spliceInDocument(simpler, edit) : refusal(*tree, edit))
        return Spliced{Splice::between(tree->text(), spliced->tree->text()), spliced->tree};
    return refusal(*tree, edit);
}

/// Makes many edits with one parse, where each has a stretch of the text to itself.
SharedTree spliceTogether(const Tree &tree, std::span<const Edit> edits)
{
    Value intended(tree.root());
    std::vector<Splice> splices;
    for (const Edit &edit : edits) {
        std::vector<NodeRef> route{tree.documents(), tree.root()};
        for (const std::string &step : edit.path.parent())
            route.push_back(route.back().child(step));
        if (edit.path.empty() || !std::ranges::all_of(route, isOpenToSplices))
            return nullptr;
        const auto change = changeFor(edit, route.back());
        if (!change || !applyEdit(intended, edit))
            return nullptr;
        splices.push_back(proposeSplices(tree, route, *change).front());
    }
    std::ranges::stable_sort(splices, {}, &Splice::span);
    Splice whole{{splices.front().span.begin, splices.front().span.begin}, {}};
    for (const Splice &splice : splices) {
        if (splice.span.begin < whole.span.end)
            return nullptr;
        whole.text.append(Span{whole.span.end, splice.span.begin}.in(tree.text()));
        whole.text.append(splice.text);
        whole.span.end = splice.span.end;
    }
    const ParseResult after = tree.reparse(whole);
    return after && intended.matches((*after)->root().node()) ? *after : nullptr;
}

Result<Spliced> spliceInDocument(const SharedTree &tree, const Edit &edit)
{
    if (edit.document >= std::max<std::size_t>(tree->documents().size(), 1))
        return failure("The file has no document number {}. The first is number 0.", edit.document);

    std::vector<NodeRef> route{tree->documents()};
    for (std::size_t depth = 0; depth < edit.path.size(); ++depth) {
        const NodeRef value =
            depth == 0 ? tree->root(edit.document) : route.back().child(edit.path[depth - 1]);
        if (!value && depth > 0)
            return failure("There is nothing at {}.", inQuotes(edit.path.first(depth).pointer()));
        const auto isNamesake = [value](NodeRef other) { return other.key() == value.key(); };
        if (route.back().isMap() && std::ranges::count_if(route.back(), isNamesake) > 1) {
            return failure("{} is written twice. Delete or rename one in the source first.",
                           inQuotes(value.key()));
        }
        if (!isOpenToSplices(value))
            return spliceCopy(tree, edit, depth);
        route.push_back(value);
    }

    const auto change = changeFor(edit, route.back());
    if (!change)
        return std::unexpected(change.error());
    const NodeRef target = tree->root(edit.document).find(edit.path);
    if ((edit.verb == Edit::Verb::Set && target && target.style() != Style::Tagged &&
         edit.value.matches(target.node())) ||
        (edit.verb == Edit::Verb::Move && change->index == change->position))
        return Spliced{{}, tree};
    return spliceChange(tree, edit, route, *change);
}

} // namespace

Result<Spliced> spliceEdits(const SharedTree &tree, std::span<const Edit> edits)
{
    constexpr std::size_t many = 64;
    const bool isPlain = !tree->traits().anchors && tree->documents().size() == 1;
    if (const SharedTree all =
            isPlain && edits.size() >= many ? spliceTogether(*tree, edits) : nullptr)
        return Spliced{Splice::between(tree->text(), all->text()), all};
    SharedTree now = tree;
    Untouched untouched;
    for (const Edit &edit : edits) {
        auto spliced = spliceEdit(now, edit);
        if (!spliced)
            return spliced;
        untouched.add(spliced->splice, now->text());
        now = std::move(spliced->tree);
    }
    return Spliced{Splice::between(tree->text(), now->text(), untouched), now};
}

Result<Spliced> spliceEdit(const SharedTree &tree, const Edit &edit)
{
    if (!tree->isStream())
        return spliceInDocument(tree, edit);
    const auto document = edit.path.empty() ? std::nullopt : toIndex(edit.path[0]);
    if (!document || (edit.path.size() == 1 && edit.verb != Edit::Verb::Set))
        return spliceDocument(tree, edit);
    Edit inner = edit;
    inner.path = edit.path.after(1);
    inner.document = *document;
    return spliceInDocument(tree, inner);
}

} // namespace lw
