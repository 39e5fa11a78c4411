// What the names in a level's own specials, combinations and boosters stand for.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/tables/specials.hpp"
#include "tercet/level.hpp"

namespace tercet::engine {

inline constexpr std::string_view line_family = "line";
inline constexpr std::string_view any_special = "any";
inline constexpr std::string_view any_gem = "gem";
inline constexpr std::string_view the_partner = "partner";

// Whether it has anything that the rules of version 1 lack.
bool uses_rulebook(const LevelDesign& design);
// Bit n: some gem of the grid or of a queue has the digit n + 1.
unsigned digits_in(const LevelDesign& design);
unsigned digits_in_queues(const LevelDesign& design);

// These call `use` with every effect, those of flyers too.
using EffectUser = std::function<void(const rulebook::Effect&)>;
void for_each_effect(const rulebook::Effects& effects, const EffectUser& use);
void for_each_effect(const rulebook::Triggers& triggers, const EffectUser& use);
// Of specials, combinations and boosters.
void for_each_effect_but_triggers(const LevelDesign& design, const EffectUser& use);
void for_each_effect(const LevelDesign& design, const EffectUser& use);
bool has_area(const rulebook::Effect& effect);

// Whether a valid subject stands for that row of `pieces`, and whether for any.
bool names_row(Subject subject, int row, const LevelDesign& design);
bool names_pieces(Subject subject, const LevelDesign& design);

// The special's family, or else itself.
Kinds kin_of(Special special, const LevelDesign& design);
// The two line gems go by their marks, `-` and `|`.
void sort_by_name(std::vector<Special>& specials, const LevelDesign& design);

std::vector<std::string> hue_names();
std::optional<Hue> parse_hue(std::string_view text);
Result<Offer> parse_offer(const rulebook::Choice& choice, const LevelDesign& design);
// Those of all the design's effects, as far as their tokens mean anything.
std::vector<Offer> offers_in(const LevelDesign& design);

}  // namespace tercet::engine
