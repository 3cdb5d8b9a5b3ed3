#pragma once

#include "schema/Schema.h"

#include <array>

namespace lw::abilities {

/// What one document holds. The order is that in which shapes are told apart.
enum class Entity : std::uint8_t {
    Controller,
    Effect,
    Attribute,
    AttributeSet,
    Mapping,
    Action,
    ActionSet,
    Modifier,
    Registry,
    Ability,
};

struct EntityNames {
    std::string_view schema; ///< What `$schema` ends in, before `.json`.
    std::string_view kind;   ///< Of its record.
    std::string_view noun;
};

inline constexpr auto entityNames = std::to_array<EntityNames>({
    {"gameplay_controller", "controller", "controller"},
    {"gameplay_effect", "effect", "effect"},
    {"attribute", "attribute", "attribute"},
    {"attribute_set", "attribute_set", "attribute set"},
    {"input_mapping", "mapping", "mapping"},
    {"input_action", "input_action", "input action"},
    {"input_action_set", "action_set", "action set"},
    {"input_modifier", "input_modifier", "input modifier"},
    {"gameplay_tag", "tag_registry", "tag registry"},
    {"gameplay_ability", "ability", "ability"},
});

inline constexpr std::string_view knownVersion = "v1.0.0-draft.3";

inline const EntityNames &namesOf(Entity entity)
{
    return entityNames.at(std::to_underlying(entity));
}

std::optional<Entity> entityOfKind(std::string_view kind);
std::optional<Entity> entityNamedBy(NodeRef document);
std::optional<Entity> entityShapedLike(NodeRef document);

/// By its `$schema`, or else by its shape.
std::optional<Entity> entityOf(NodeRef document);

/// The version in a document's `$schema`, if that is not the one that Lorewright knows.
std::string_view otherVersionOf(NodeRef document);

/// The `$schema` of a new document.
std::string uriOf(Entity entity);

const Schema &schemaOf(Entity entity);

/// The schema of a list whose elements are documents.
const Schema &schemaOfStream(NodeRef documents);

} // namespace lw::abilities
