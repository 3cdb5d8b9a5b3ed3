#pragma once

#include "document/Value.h"
#include "project/Index.h"

namespace lw::terrain {

/// What an occupant of a cell is, in the order in which they are drawn and visited.
enum class Layer : std::uint8_t { Player, Creature, Hazard, Field, Device, Terrain };

/// The kinds of record, by layer.
inline constexpr std::array<std::string_view, 6> layerKinds{"player",      "creature", "hazard",
                                                            "named_field", "device",   "terrain"};

/// The same in a room's legend, and in words.
inline constexpr std::array<std::string_view, 6> layerNouns{"player", "creature", "hazard",
                                                            "field",  "device",   "terrain"};

/// A lifetime, or a number of charges, that never runs out.
inline constexpr int endless = -1;

struct Sort;

/// One action of a component or an interaction.
struct Deed {
    std::string_view kind;
    NodeRef written;
    std::string_view status = {};
    std::string_view operation = {};
    const Sort *sort = nullptr; ///< Its `tile` or its `field`.
    int turns = 0;
    int amount = 0;
};

struct Component {
    std::string_view name;
    std::string_view title; ///< Empty if Lorewright does not know it.
    NodeRef written;
    int amount = 0; ///< Or its `cost`.
    int turns = 0;
    bool isAdjacent = false;
    std::vector<Deed> deeds = {}; ///< Those that can be used.

    const Deed *deed(std::string_view kind) const;
};

/// A terrain, a creature family, a hazard, a named field or a device; or the player.
struct Sort {
    Layer layer;
    std::string id;
    std::string name;
    std::string glyph;
    std::string colour;
    const Record *record = nullptr; ///< Null for one that is built in.
    std::size_t number = 0;         ///< Its place in Model::sorts.
    std::vector<Component> components = {};

    int hp = 0;
    int attack = 0;
    int sight = 0;
    int hearing = 0;
    int turns = endless;
    int charges = endless;
    int power = 0;
    Names elements = {};
    std::string_view trigger = {};
    std::optional<Names> allowedTerrain = {};

    const Component *find(std::string_view component) const;
    bool has(std::string_view component) const { return find(component) != nullptr; }
    bool blocksMovement() const { return has("blocksMovement"); }

    /// The first action of a kind, in any of its components.
    const Deed *deed(std::string_view kind) const;
    bool isDoor() const;
    bool isBare() const { return layer == Layer::Terrain && components.empty(); }

    /// What stands behind its glyph: the dark of the screen, with some of its colour.
    std::string groundColour() const;

    /// The component that a device's trigger runs.
    std::string_view triggered() const { return trigger == "enter" ? "onEnter" : "onStay"; }
    bool mayStandOn(const Sort &terrain) const;
};

struct Interaction {
    const Record *record;
    std::string_view element;
    std::string_view component;
    std::vector<Deed> deeds;

    std::string name() const { return fmt::format("{} on {}", element, component); }
};

struct DoorRules {
    const Record *world = nullptr;
    const Sort *tile = nullptr;
    const Sort *lockedTile = nullptr;
    double chance = 0;
    double growth = 0;
    double lockedChance = 0;
    int attempts = 0;
    int noise = 0;

    double chanceOn(int floor) const { return std::clamp(chance + growth * (floor - 1), 0.0, 1.0); }
};

/// The content as it is played: a bad value has its default, and what cannot be used is left out.
class Model {
public:
    explicit Model(std::shared_ptr<const Index> source);
    Model(const Model &) = delete;
    Model &operator=(const Model &) = delete;

    /// With those that are built in: `floor`, `wall`, and a plain `creature`.
    const Sort *find(Layer layer, std::string_view id) const;
    Result<const Sort *> require(Layer layer, std::string_view id) const;
    const Sort *findDeclared(Layer layer, std::string_view id) const;
    const Sort *sortOf(const Record &record) const;

    /// Those that the content declares, in its order.
    std::vector<const Sort *> declared(Layer layer) const;

    /// Those of interactions and fields, in order of first use.
    Names elements() const;

    /// The components that some record has, in order of first use.
    Names componentsInUse() const;

    std::shared_ptr<const Index> index;
    std::deque<Sort> sorts;
    std::vector<Interaction> interactions;
    DoorRules doors;
    const Sort *player = nullptr;
    const Sort *floor = nullptr;
    const Sort *wall = nullptr;

private:
    void declare(const Record &record, Layer layer);
    const Sort *builtIn(Sort sort);
    void read(Sort &sort) const;
    std::vector<Deed> readDeeds(const Site &owner) const;
    void readDoors(const Record &world);

    std::array<TextMap<Sort *>, layerKinds.size()> m_ids;
};

/// A field of a map. Of a key that is written twice, the last counts.
Site fieldOf(const Site &map, std::string_view key);

/// The list of components of a record.
Site componentsOf(const Site &record);

/// The section of `world.json` that holds `lockedTile` or `lockedDoorChance`.
Site sectionWith(const Site &world, std::string_view key);

/// A `doorForcing` block with the defaults written out.
Value usualDoorForcing();

const Names &simulatedStatuses();

/// The components that Lorewright knows, with their titles.
const std::vector<Option> &knownComponents();

/// Empty for a component that it does not know.
std::string_view titleOfComponent(std::string_view component);

} // namespace lw::terrain
