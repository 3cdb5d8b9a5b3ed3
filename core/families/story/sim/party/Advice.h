#pragma once

// The commands that suggest how to use stones and skill points. Each keeps its results in variables
// that start with `var.NAME`.

#include "story/sim/party/Bag.h"

namespace lw::story::sim {

enum class Advice : std::uint8_t { Stones, SkillPoints };

void suggest(Machine &machine, Advice topic, std::string_view name);
void followAdvice(Machine &machine, Advice topic, std::string_view name);
void decline(Machine &machine, Advice topic, std::string_view name);

void askForSet(Machine &machine, const std::string &name, std::string question);
void askForWearer(Machine &machine, const std::string &name, std::string question);

/// Takes the stones from the bag, or else from other members.
Result<> equipSet(Machine &machine, Id actor, Id set);

} // namespace lw::story::sim
