#pragma once

// All the content of a gathering game, with IDs resolved to positions. A record that breaks its
// schema is still here, marked, so that what refers to it is not blamed.

#include "forage/model/Params.h"
#include "project/Analysis.h"

namespace lw::forage {

inline constexpr std::size_t none = SIZE_MAX;

inline constexpr auto baseClasses =
    std::to_array<std::string_view>({"plant", "wood", "fibre", "stone", "clay", "mineral", "metal",
                                     "animal", "meal", "tool", "garment", "jewelry", "relic"});

struct Item {
    const Record *record;
    std::string_view base; ///< Empty if its class is unknown.
    Number tier;
    std::size_t rarity;
    std::size_t plain; ///< The item that it is a grade of, or itself.
    bool isSound;
    bool hasRareFields; ///< `wear` or `grade`. This spares most items being looked into again.

    NodeRef operator[](std::string_view key) const { return record->value[key]; }
};

/// An activity that gives items.
struct Source {
    enum class Kind : std::uint8_t { Resource, Appear, Dig, Recipe };

    struct Input {
        std::size_t item;
        Number count;
        NodeRef written;
    };

    /// `count` out of `tries` come from one go.
    struct Output {
        std::size_t item;
        Number count;
        Number tries;
        Number share;
        NodeRef written;
    };

    Kind kind;
    std::string id;
    const Record *record;
    NodeRef body;
    bool isSound;
    std::vector<Input> inputs = {};
    std::vector<Output> outputs = {}; ///< Of the items that exist.

    Number operator[](std::string_view key) const { return wholeOf(body[key]); }

    /// A one-off gift counts for neither value nor rarity.
    bool isGift() const { return body.has("pocket"); }
};

struct Reaction {
    enum class Anchor : std::uint8_t { Resource, Treasure, Tag };

    const Record *record;
    Anchor anchor;
    NodeRef on; ///< The ID, `*` or the tag.
    NodeRef when;
    NodeRef then;
    std::size_t appears = none; ///< Its source.

    bool hangsOn(const Source &source) const;
};

/// A template for which no recipes, or too many, could be made.
struct BarrenTemplate {
    const Record *record;
    NodeRef input;      ///< That no item fits. Absent if there are too many recipes.
    Number recipeCount; ///< Up to a billion.
};

struct World {
    explicit World(const PartAnalysis &part);

    std::size_t itemCalled(std::string_view id) const;
    std::string_view nameOf(std::size_t item) const { return items[item].record->label(); }

    /// Whether a record and all that its file's envelope says are as the schema asks.
    bool isSound(const Record &record) const;

    std::shared_ptr<const Index> index;
    Params params;
    const Record *map = nullptr; ///< Null unless there is a sound one.
    std::vector<Item> items;
    std::vector<Source> sources;     ///< In the order of Source::Kind, and then of their IDs.
    std::vector<Reaction> reactions; ///< The sound ones, in the order of their IDs.
    std::vector<BarrenTemplate> barrenTemplates;

private:
    void addSources(std::string_view kind, std::string_view key, Source::Kind as);
    void addSource(Source::Kind kind, const Record &record, NodeRef body);
    void addReactions();
    void addTemplate(const Record &record);
    std::vector<std::size_t> itemsFitting(NodeRef input) const;

    std::vector<std::pair<std::uint64_t, std::size_t>> m_items; ///< Sorted by Record::key.
    std::unordered_multimap<const Outline *, Path> m_faults;
};

/// The base of a class, given a way to find the classes that are declared.
template<typename Find>
std::string_view baseOf(std::string_view itemClass, Find findClass)
{
    return !itemClass.contains('/') ? itemClass : findClass(itemClass)["base"].text();
}

/// The part of an ID before its slash.
inline std::string_view creatorOf(std::string_view id) { return id.substr(0, id.find('/')); }

/// The first params of the content.
Params paramsOf(const Index &index);

} // namespace lw::forage
