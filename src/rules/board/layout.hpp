// A level in the engine's terms: masks and tables, worked out once.
#pragma once

#include <array>
#include <cstdint>
#include <variant>
#include <vector>

#include "rules/board/position.hpp"
#include "rules/engine_choice.hpp"
#include "rules/lanes.hpp"
#include "tercet/level.hpp"

namespace tercet::engine {

// The directions of slides, in their order of precedence, as {right, down}.
inline constexpr std::array<Cell, 4> slide_directions{{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

// A cell's place among the lanes.
struct LaneLink {
  std::int16_t next = no_slot;
  std::int16_t feeder = no_slot;   // The first cell that leads here.
  std::int16_t sibling = no_slot;  // The next cell that leads where this one does.
  std::int16_t rank = 0;           // In fall order.
  std::int16_t spawner = 0;        // The entry in `LevelDesign::spawners`, if it is a spawner.
};

// Which rows of the `pieces` table have each trait.
struct Traits {
  Rows loose = 0;
  Rows damaged_by_any_match = 0;
  Rows damaged_by_some_matches = 0;
  Rows damaged_by_blast = 0;
  Rows spreads = 0;
  Rows exits = 0;
  Rows permanent = 0;
};

template <int Words>
struct Layout {
  using Cells = Bits<Words>;

  Layout(const LevelDesign& level_design, const Lanes& level_lanes, bool use_bmi2);

  const LevelDesign& design;
  const Lanes& lanes;
  bool bmi2;
  Rules rules;
  Palette palette;
  Traits traits;
  // What each stretch of `match` + k equal gems adds, so that the stretches inside a run add up to
  // the run's points.
  std::array<std::int64_t, max_side> stretch_points{};
  bool counts_pieces = false;  // Some goal is a count of anything but points.

  Cells cells;
  Cells gaps;  // Those with a cell somewhere below.
  Cells spawners;
  Cells supplied;  // The spawners, and the cells in a column below one.
  Cells exits;
  Cells conveyors;
  Cells dealt;                   // The random gems of the grid.
  std::array<Cells, 4> sliders;  // The cells that may slide in each of `slide_directions`.

  Position<Words> start;  // The grid as written.
  std::array<LaneLink, Cells::slots> links{};
  std::vector<Slot> fall_order;
  std::vector<int> spreading_order;  // The rows that spread, by name.
};

// What a `Level` shares. The layout refers to the two members before it, so it never moves.
struct CompiledLevel {
  CompiledLevel(LevelDesign valid_design, EngineChoice choice);
  CompiledLevel(const CompiledLevel&) = delete;
  CompiledLevel& operator=(const CompiledLevel&) = delete;

  LevelDesign design;
  Lanes lanes;
  std::variant<Layout<1>, Layout<2>, Layout<4>> layout;
};

}  // namespace tercet::engine
