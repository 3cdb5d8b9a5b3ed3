#include "forage/model/World.h"

#include "project/Parallel.h"

namespace lw::forage {
namespace {

std::vector<const Record *> sortedById(Records records)
{
    std::vector<const Record *> sorted(records.begin(), records.end());
    std::ranges::sort(sorted, {}, &Record::id);
    return sorted;
}

} // namespace

Params paramsOf(const Index &index)
{
    const Records found = index.ofKind("params");
    return found.empty() ? Params() : Params(found.front()->value["params"]);
}

bool Reaction::hangsOn(const Source &source) const
{
    return anchor != Anchor::Tag &&
           source.kind ==
               (anchor == Anchor::Resource ? Source::Kind::Resource : Source::Kind::Dig) &&
           (on.text() == "*" || on.text() == source.id);
}

World::World(const PartAnalysis &part) : index(part.index), params(paramsOf(*index))
{
    for (const FileAnalysis &file : part.files) {
        for (const SharedFindings &findings : file.findings) {
            for (const Diagnostic &diagnostic : findings->diagnostics) {
                if (diagnostic.code == "schema" && diagnostic.severity == Severity::Error)
                    m_faults.emplace(file.outline.get(), diagnostic.path);
            }
        }
    }
    if (const Records maps = index->ofKind("map"); !maps.empty() && isSound(*maps.front()))
        map = maps.front();
    const auto findClass = [this](std::string_view id) {
        const Record *declared = index->find("class", id);
        return declared ? declared->value : NodeRef();
    };
    constexpr std::size_t share = 2000;
    const Records records = index->ofKind("item");
    items.resize(records.size());
    forEachInParallel((records.size() + share - 1) / share, [&](std::size_t part) {
        for (std::size_t i = part * share; i < std::min((part + 1) * share, records.size()); ++i) {
            const NodeRef item = records[i]->value;
            const auto rarity = static_cast<std::size_t>(
                std::ranges::find(rarityNames, item["rarity"].text()) - rarityNames.begin());
            items[i] = {records[i],
                        baseOf(item["class"].text(), findClass),
                        std::max<Number>(wholeOf(item["tier"]), 1),
                        rarity % rarityNames.size(),
                        i,
                        isSound(*records[i]),
                        item["wear"] || item["grade"]};
        }
    });
    m_items.reserve(items.size());
    for (const Item &item : items)
        m_items.emplace_back(item.record->key, item.plain);
    std::ranges::sort(m_items);
    for (Item &item : items | std::views::filter(&Item::hasRareFields)) {
        const std::size_t plain = item["grade"] ? itemCalled(item["grade"]["of"].text()) : none;
        item.plain = plain == none || items[plain]["grade"] ? item.plain : plain;
    }
    addSources("resource", "node", Source::Kind::Resource);
    addReactions();
    addSources("treasure", "dig", Source::Kind::Dig);
    const auto firstRecipe = std::ssize(sources);
    addSources("recipe", "recipe", Source::Kind::Recipe);
    for (const Record *record : index->ofKind("template"))
        addTemplate(*record);
    std::ranges::sort(sources.begin() + firstRecipe, sources.end(), {}, &Source::id);
}

std::size_t World::itemCalled(std::string_view id) const
{
    const std::uint64_t key = Record::keyOf("item", id);
    const auto found = std::ranges::lower_bound(m_items, std::pair(key, std::size_t()));
    return found == m_items.end() || found->first != key ? none : found->second;
}

bool World::isSound(const Record &record) const
{
    const auto [first, end] = m_faults.equal_range(record.outline);
    return std::none_of(first, end, [&record](const auto &fault) {
        const Path &path = fault.second;
        return record.path.empty()
                   ? path.empty() ||
                         !isOneOf(path[0], {"items", "classes", "title", "description", "ai_tools"})
                   : path.startsWith(record.path);
    });
}

void World::addSources(std::string_view kind, std::string_view key, Source::Kind as)
{
    for (const Record *record : sortedById(index->ofKind(kind))) {
        if (record->value[key] || !isSound(*record))
            addSource(as, *record, record->value[key]);
    }
}

void World::addSource(Source::Kind kind, const Record &record, NodeRef body)
{
    Source &source = sources.emplace_back(kind, record.id, &record, body, isSound(record));
    const auto addOutput = [&](NodeRef id, NodeRef count, Number tries, Number share) {
        if (const std::size_t item = itemCalled(id.text()); item != none)
            source.outputs.push_back({item, std::max<Number>(wholeOf(count), 1), tries, share, id});
    };
    addOutput(body["output"], body["yield"], 1, 100);
    for (const NodeRef find : body["finds"])
        addOutput(find["item"], find["chance_pct"], 100, wholeOf(find["share_pct"]));
    for (const NodeRef output : body["outputs"])
        addOutput(output["item"], output["qty"], 1, wholeOf(output["share_pct"]));
    for (const NodeRef input : body["inputs"])
        source.inputs.push_back({itemCalled(input["item"].text()), wholeOf(input["qty"]),
                                 input[input["item"] ? "item" : "class"]});
}

void World::addReactions()
{
    for (const Record *record : sortedById(index->ofKind("reaction"))) {
        const NodeRef body = record->value["reaction"];
        const NodeRef on = body["on"].at(0);
        if (const NodeRef appear = body["then"]["appear"])
            addSource(Source::Kind::Appear, *record, appear);
        if (!isSound(*record))
            continue;
        using enum Reaction::Anchor;
        reactions.push_back({record,
                             on.key() == "resource"   ? Resource
                             : on.key() == "treasure" ? Treasure
                                                      : Tag,
                             on, body["when"], body["then"],
                             body["then"]["appear"] ? sources.size() - 1 : none});
    }
}

std::vector<std::size_t> World::itemsFitting(NodeRef input) const
{
    std::vector<std::size_t> fitting;
    const std::string_view wanted = input["class"].text();
    for (std::size_t i = 0; i < items.size(); ++i) {
        const Item &item = items[i];
        if ((item.base == wanted || (wanted.contains('/') && item["class"].text() == wanted)) &&
            item.tier >= wholeOf(input["min_tier"]) &&
            (!input["family"] || item["family"].text() == input["family"].text()) &&
            wholeOf(item["grade"]["step"], 1) >= wholeOf(input["min_grade"]))
            fitting.push_back(i);
    }
    return fitting;
}

void World::addTemplate(const Record &record)
{
    addSource(Source::Kind::Recipe, record, record.value["template"]);
    if (!sources.back().isSound)
        return;
    std::vector<std::pair<std::size_t, std::vector<std::size_t>>> choices;
    BarrenTemplate barren{&record, {}, 1};
    for (std::size_t i = 0; const NodeRef input : record.value["template"]["inputs"]) {
        if (input["class"]) {
            const auto &fitting = choices.emplace_back(i, itemsFitting(input)).second;
            barren.recipeCount =
                std::min<Number>(barren.recipeCount * std::ssize(fitting), 1'000'000'000);
            barren.input = fitting.empty() ? input : barren.input;
        }
        ++i;
    }
    constexpr Number mostEver = 4096;
    if (barren.recipeCount == 0 || barren.recipeCount > std::min(params.mostRecipes, mostEver)) {
        barrenTemplates.push_back(barren);
        sources.back().isSound = false;
        return;
    }
    const Source pattern = std::move(sources.back());
    sources.pop_back();
    for (Number combination = 0; combination < barren.recipeCount; ++combination) {
        Source &recipe = sources.emplace_back(pattern);
        for (auto rest = static_cast<std::size_t>(combination);
             const auto &[input, fitting] : choices) {
            recipe.inputs[input].item = fitting[rest % fitting.size()];
            recipe.id += "+" + items[recipe.inputs[input].item].record->id;
            rest /= fitting.size();
        }
    }
}

} // namespace lw::forage
