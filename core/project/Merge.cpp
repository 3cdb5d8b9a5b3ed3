#include "project/Merge.h"

#include "document/Difference.h"
#include "document/Writers.h"
#include "project/Git.h"

#include <set>

namespace lw {
namespace {

std::optional<Value> valueOf(NodeRef value)
{
    return value ? std::optional(Value(value)) : std::nullopt;
}

bool isSame(NodeRef a, NodeRef b) { return bool(a) == bool(b) && sameValue(a.node(), b.node()); }

class ValueMerger {
public:
    explicit ValueMerger(const std::vector<bool> &takesTheirs) : m_takesTheirs(takesTheirs) {}

    /// Any of the three may be absent, and so may the result.
    std::optional<Value> merge(NodeRef base, NodeRef mine, NodeRef theirs, const Path &path)
    {
        if (isSame(base, theirs) || isSame(mine, theirs))
            return valueOf(mine);
        if (isSame(base, mine))
            return valueOf(theirs);
        if (mine.isCollection() && mine.kind() == theirs.kind() && mine.kind() == base.kind())
            return mine.isMap() ? mergeMaps(base, mine, theirs, path)
                                : mergeLists(base, mine, theirs, path);
        conflicts.push_back({path, valueOf(mine), valueOf(theirs)});
        return conflicts.size() <= m_takesTheirs.size() && m_takesTheirs[conflicts.size() - 1]
                   ? valueOf(theirs)
                   : valueOf(mine);
    }

    std::vector<Conflict> conflicts;

private:
    Value mergeMaps(NodeRef base, NodeRef mine, NodeRef theirs, const Path &path)
    {
        std::unordered_map<std::string_view, std::array<NodeRef, 3>> sides;
        std::vector<std::string_view> keys;
        for (std::size_t side = 0; const NodeRef map : {mine, theirs, base}) {
            for (const NodeRef member : map) {
                if (!sides.contains(member.key()))
                    keys.push_back(member.key());
                sides[member.key()].at(side) = member;
            }
            ++side;
        }
        Value map = Value::map();
        for (const std::string_view key : keys) {
            if (auto value = merge(sides[key][2], sides[key][0], sides[key][1], path / key))
                map.members().push_back({std::string(key), std::move(*value)});
        }
        return map;
    }

    Value mergeLists(NodeRef base, NodeRef mine, NodeRef theirs, const Path &path)
    {
        const auto inMine = align(base, mine);
        const auto inTheirs = align(base, theirs);
        Value list = Value::list();
        std::size_t nextMine = 0;
        std::size_t nextTheirs = 0;
        for (std::size_t i = 0; i <= base.size(); ++i) {
            const auto myIndex = i < base.size() ? inMine[i] : mine.size();
            const auto theirIndex = i < base.size() ? inTheirs[i] : theirs.size();
            // What each side inserted here comes first, and once if both inserted it.
            std::vector<NodeRef> inserted;
            for (; myIndex && nextMine < *myIndex; ++nextMine)
                list.append(Value(inserted.emplace_back(mine.at(nextMine))));
            for (; theirIndex && nextTheirs < *theirIndex; ++nextTheirs) {
                const auto twin = std::ranges::find_if(
                    inserted, [&](NodeRef own) { return isSame(own, theirs.at(nextTheirs)); });
                if (twin == inserted.end())
                    list.append(Value(theirs.at(nextTheirs)));
                else
                    inserted.erase(twin);
            }
            if (auto value = merge(base.at(i), myIndex ? mine.at(nextMine++) : NodeRef(),
                                   theirIndex ? theirs.at(nextTheirs++) : NodeRef(), path / i))
                list.append(std::move(*value));
        }
        return list;
    }

    const std::vector<bool> &m_takesTheirs;
};

/// `text`, edited until its documents are `wanted`.
SharedTree editedInto(const std::string &text, const Tree &like, NodeRef wanted)
{
    Dialect dialect = like.dialect();
    dialect.listsDocuments = false;
    SharedTree tree = Tree::parse(text, like.format(), dialect).value_or(nullptr);
    if (!tree || tree->documents().size() != wanted.size())
        return nullptr;
    for (std::size_t document = 0; document < wanted.size(); ++document) {
        for (Edit &edit : editsBetween(tree->root(document), wanted.at(document))) {
            edit.document = document;
            const auto spliced = spliceEdit(tree, edit);
            if (!spliced)
                return nullptr;
            tree = spliced->tree;
        }
    }
    return sameValue(tree->documents().node(), wanted.node()) ? tree : nullptr;
}

bool keepsNewComments(const Tree &merged, const Tree &base, const Tree &side)
{
    std::set<std::string_view> accounted;
    for (const Tree *tree : {&merged, &base})
        std::ranges::copy(commentsOf(*tree), std::inserter(accounted, accounted.end()));
    return std::ranges::all_of(
        commentsOf(side), [&](std::string_view comment) { return accounted.contains(comment); });
}

std::optional<Merged> mergeTrees(const Tree &base, const Tree &mine, const Tree &theirs,
                                 const std::vector<bool> &takesTheirs)
{
    ValueMerger merger(takesTheirs);
    Value documents = Value::list();
    for (std::size_t i = 0; i < base.documents().size(); ++i)
        documents.append(
            merger.merge(base.root(i), mine.root(i), theirs.root(i), {}).value_or(Value()));
    const ParseResult wanted = Tree::parse(toJson(documents), Format::Json);
    if (!wanted || mine.documents().size() != base.documents().size() ||
        theirs.documents().size() != base.documents().size())
        return std::nullopt;

    const std::string favouringMine = mergeLines(base.text(), mine.text(), theirs.text());
    const std::string favouringTheirs = mergeLines(base.text(), theirs.text(), mine.text());
    // With anchors, an edit of one place changes others, and the lines say best what was meant.
    if (mine.traits().anchors && merger.conflicts.empty() && favouringMine == favouringTheirs &&
        Tree::parse(favouringMine, mine.format(), mine.dialect()))
        return Merged{favouringMine};
    std::optional<Merged> lesser;
    for (const std::string &text :
         {favouringMine, favouringTheirs, std::string(mine.text()), std::string(theirs.text())}) {
        const SharedTree tree = editedInto(text, mine, (*wanted)->root());
        if (tree && keepsNewComments(*tree, base, mine) && keepsNewComments(*tree, base, theirs))
            return Merged{std::string(tree->text()), merger.conflicts};
        // Whoever settles a conflict gives up one side of it, with its comments.
        if (tree && !lesser && !merger.conflicts.empty())
            lesser = {std::string(tree->text()), merger.conflicts};
    }
    return lesser;
}

} // namespace

Merged merge(const Revision &base, const Revision &mine, const Revision &theirs,
             const std::vector<bool> &takesTheirs)
{
    if (theirs.isReadable() && (mine.text() == theirs.text() || base.text() == theirs.text()))
        return {std::string(mine.text())};
    if (!base.error() && !mine.error() && !theirs.error()) {
        if (auto merged = mergeTrees(*base.tree(), *mine.tree(), *theirs.tree(), takesTheirs))
            return std::move(*merged);
    }
    return {std::string((!takesTheirs.empty() && takesTheirs.front() ? theirs : mine).text()),
            {{}},
            true};
}

} // namespace lw
