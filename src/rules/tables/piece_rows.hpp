// The `pieces` table in the engine's terms.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "rules/tables/features.hpp"
#include "rules/tables/specials.hpp"

namespace tercet::engine {

inline constexpr int tier_count = 3;

// The rules damage simple blockers a whole board at a time. The others are *objects*, which they
// take one by one: covers, floors, pieces with an elaborate trait, and those that a drain or a goal
// must count exactly. An object's *state* is its layers, or a bit for each color that it needs.
struct PieceRow {
  bool is_object = false;
  Tier tier = Tier::piece;
  bool loose = false;
  bool endless = false;
  bool hit_per_cell = false;
  bool hides = false;
  std::uint8_t width = 1;
  std::uint8_t height = 1;
  std::uint8_t hit_by_colors = 0;
  bool minds_colors = false;    // Some matches do more to it than others.
  std::uint8_t state_bits = 0;  // How many planes its state takes.
  std::uint8_t scans = 0;       // The effort of a step that hits it.
  std::uint16_t needs = 0;      // Its state while it has all its needs.
  std::array<std::uint16_t, palette_size> needs_of_color{};
  std::optional<Thing> drain{};
  Rows family = 0;
  // The goals that count each layer that it loses, and those that count it once it is destroyed.
  std::uint16_t layer_goals = 0;
  std::uint16_t piece_goals = 0;
  Cast cast{};  // Itself, and all that its triggers may bring.

  bool is_large() const { return (width | height) > 1; }
};
using PieceRows = std::vector<PieceRow>;

// Which rows have each trait.
struct Traits {
  Rows loose = 0;
  // These two are simple blockers only.
  Rows damaged_by_any_match = 0;
  Rows damaged_by_some_matches = 0;
  Rows damaged_by_blast = 0;  // With the floors that hits wear.
  Rows damaged_by_matches = 0;
  Rows breakable = 0;  // Something can hit it.
  Rows spreads = 0;
  Rows exits = 0;
  Rows permanent = 0;
  Rows objects = 0;
  std::array<Rows, tier_count> in_tier{};
  Rows stops_lines = 0;
  Rows drained = 0;
  Rows buried = 0;
  Rows carried = 0;
  Rows reacts = 0;  // It has `hit` or `destroyed` effects, or a goal counts it when destroyed.
  Rows has_turn = 0;
  int loose_state_bits = 0;  // The most that any loose object has.
  bool has_elaborate = false;

  Rows of(Tier tier) const { return in_tier[static_cast<int>(tier)]; }
};

PieceRows compile_piece_rows(const LevelDesign& design);
Traits find_traits(const LevelDesign& design, const PieceRows& rows);

Cast cast_of(Piece piece, const PieceRows& rows);
Cast cast_of(const Offer& offer, const PieceRows& rows);

}  // namespace tercet::engine
