// A level in the engine's terms: masks and tables, worked out once.
#pragma once

#include <array>
#include <cstdint>
#include <type_traits>
#include <variant>
#include <vector>

#include "rules/board/area_masks.hpp"
#include "rules/board/hops.hpp"
#include "rules/board/lane_map.hpp"
#include "rules/board/position.hpp"
#include "rules/engine_choice.hpp"
#include "rules/lanes.hpp"
#include "rules/tables/revisions.hpp"
#include "rules/tables/specials.hpp"
#include "rules/tables/things.hpp"
#include "tercet/level.hpp"

namespace tercet::engine {

// All that decides how a level plays.
struct LevelSource {
  // Under the newest rules.
  explicit LevelSource(LevelDesign valid_design);

  LevelDesign design;
  SpecialTable specials;
  Revision revision = revisions.back();
  EngineChoice engine{};
};

// The tables that are the same for boards of every width.
struct Tables {
  Tables(const LevelSource& source, const Lanes& level_lanes);

  const LevelDesign& design;
  const SpecialTable& specials;
  const Lanes& lanes;
  bool bmi2;
  bool fits_one_word;  // Whatever width it was given.
  Rules rules;
  Revision::Points points;
  Palette palette;
  PieceRows rows;
  Traits traits;
  SpecialTraits kinds;
  std::vector<GoalRule> goals;
  std::vector<Lottery> lotteries;
  std::vector<int> goals_by_name;
  std::vector<int> spreading_order;  // The rows that spread, by name.
  std::vector<int> carrying_order;   // The same for floors that are carried.
  // What each stretch of `match` + k equal gems adds, so that the stretches inside a run add up to
  // the run's points.
  std::array<std::int64_t, max_side> stretch_points{};
  int scan_effort;              // Of one look at the whole board.
  bool counts_pieces = false;   // Some goal is a count of anything but points.
  unsigned goals_of_cells = 0;  // A bit for each goal that `counted_cells` can serve.
  bool plays_for_points;        // It has a goal of points, or no goal.
  unsigned digits;              // Those that it uses, from bit 0.
  bool queues_digits;
  bool effects_fix_cells;  // Some effect, of any row, offers something fixed or moves it.
};

template <int Words>
struct Layout : Tables {
  using Cells = Bits<Words>;

  Layout(const LevelSource& source, const Lanes& level_lanes);

  // Unlike `Position::piece`, it is right in the middle of a step too.
  Piece piece_on(const Position<Words>& board, Slot slot) const {
    Piece piece = board.piece(slot, rows);
    if (!specials[piece.special].colored) piece.color = Color::none;
    return piece;
  }

  LaneMap<Words> map;
  AreaMasks<Words> areas;
  Cells cells;
  Cells dealt;  // The random gems of the grid.
  std::array<Cells, palette_size> with_digit;
  Cells conveyors;
  Cells fence_right;  // Each fence is marked on its left or upper cell.
  Cells fence_below;
  Hops<Words> belts;                        // Takes each cell of a conveyor to the next.
  std::array<Cells, pattern_count> making;  // All cells if the pattern makes a special, or none.
  Position<Words> start;                    // The grid as written.
};

using AnyLayout = std::conditional_t<is_download, std::variant<Layout<2>, Layout<4>>,
                                     std::variant<Layout<1>, Layout<2>, Layout<4>>>;

// What a `Level` shares. The layout refers to the two members before it, so it never moves.
struct CompiledLevel {
  explicit CompiledLevel(LevelSource level_source);
  CompiledLevel(const CompiledLevel&) = delete;
  CompiledLevel& operator=(const CompiledLevel&) = delete;

  LevelSource source;
  Lanes lanes;
  AnyLayout layout;
};

}  // namespace tercet::engine
