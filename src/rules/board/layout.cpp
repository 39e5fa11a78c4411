#include "rules/board/layout.hpp"

#include <algorithm>
#include <utility>

#include "rules/sort_few.hpp"

namespace tercet::engine {
namespace {

Traits find_traits(const std::vector<Blocker>& table) {
  Traits traits;
  Rows row = 1;
  for (const Blocker& blocker : table) {
    if (blocker.loose) traits.loose |= row;
    if (blocker.damaged_by_match == Blocker::any_color) {
      traits.damaged_by_any_match |= row;
    } else if (blocker.damaged_by_match != 0) {
      traits.damaged_by_some_matches |= row;
    }
    if (blocker.damaged_by_blast) traits.damaged_by_blast |= row;
    if (blocker.spreads) traits.spreads |= row;
    if (blocker.exits) traits.exits |= row;
    if (blocker.permanent()) traits.permanent |= row;
    row <<= 1;
  }
  return traits;
}

// A run of `match` + n holds n + 1 - k stretches of `match` + k: hence the second difference.
std::array<std::int64_t, max_side> find_stretch_points(const std::vector<int>& points) {
  const auto of_run = [&](int extra) -> std::int64_t {
    return extra < 0 ? 0 : points[std::min<std::size_t>(extra, points.size() - 1)];
  };
  std::array<std::int64_t, max_side> stretch_points{};
  for (int k = 0; k < max_side; ++k)
    stretch_points[k] = of_run(k) - (2 * of_run(k - 1)) + of_run(k - 2);
  return stretch_points;
}

Features find_rule_features(const LevelDesign& design) {
  const Rules& rules = design.rules;
  const Rules::Specials& made = rules.specials;
  const bool turns =
      std::ranges::any_of(design.flow, [](Direction way) { return way != Direction::down; });
  Features features = 0;
  if (made.line || made.bomb || made.prism || made.flyer) features |= feature::specials;
  if (made.flyer) features |= feature::squares;
  if (turns || !design.portals.empty()) features |= feature::lanes;
  if (design.spawners) features |= feature::spawners;
  if (!design.conveyors.empty()) features |= feature::conveyors;
  if (rules.match != 3 || rules.keep_swaps || !rules.clear || !rules.refill)
    features |= feature::variants;
  return features;
}

template <int Words>
Position<Words> written_position(const LevelDesign& design) {
  Position<Words> position;
  position.features = find_rule_features(design);
  position.moves_left = design.moves ? *design.moves : Position<Words>::unlimited;
  for (const Cell cell : design.cells()) {
    const std::size_t index = design.index(cell);
    const auto here = Bits<Words>::of(cell);
    position.expect(design.grid[index], design.pieces);
    position.put(here, design.grid[index], design.pieces);
    if (!design.jelly.empty()) position.jelly.set(here, design.jelly[index]);
    if (!design.locks.empty()) position.locks.set(here, design.locks[index]);
  }
  if (position.jelly.nonzero().any()) position.features |= feature::jelly;
  if (position.locks.nonzero().any()) position.features |= feature::locks;
  for (const Spawner& spawner : design.spawners.value_or(std::vector<Spawner>{})) {
    for (const Piece piece : spawner.queue) position.expect(piece, design.pieces);
    for (const auto& entry : spawner.weights) position.expect(entry.piece, design.pieces);
  }
  return position;
}

template <int Words>
void add_cell(Layout<Words>& layout, Cell cell) {
  using Cells = Bits<Words>;
  const Lanes& lanes = layout.lanes;
  const auto slot = static_cast<std::int16_t>(Cells::slot_of(cell));
  const Cells here = Cells::of(cell);
  LaneLink& link = layout.links[slot];

  layout.cells |= here;
  link.rank = static_cast<std::int16_t>(layout.fall_order.size());
  layout.fall_order.push_back(slot);
  if (const auto next = lanes.next(cell)) {
    link.next = static_cast<std::int16_t>(Cells::slot_of(*next));
    link.sibling = std::exchange(layout.links[link.next].feeder, slot);
  }
  if (const auto entry = lanes.spawner(cell)) {
    layout.spawners |= here;
    link.spawner = static_cast<std::int16_t>(*entry);
  }
  if (lanes.is_exit(cell)) layout.exits |= here;
  if (layout.design.grid[layout.design.index(cell)].color == Color::random) layout.dealt |= here;
  for (const Cell diagonal : lanes.diagonals(cell)) {
    const Cell way{diagonal.column - cell.column, diagonal.row - cell.row};
    layout.sliders[std::ranges::find(slide_directions, way) - slide_directions.begin()] |= here;
  }
}

template <int Words>
bool fits(const LevelDesign& design, EngineChoice choice) {
  return Words >= choice.min_words && design.width <= Bits<Words>::columns &&
         design.height <= Bits<Words>::rows;
}

decltype(CompiledLevel::layout) narrowest_layout(const LevelDesign& design, const Lanes& lanes,
                                                 EngineChoice choice) {
  const bool bmi2 = choice.bmi2 && has_fast_bmi2();
  if (fits<1>(design, choice)) return Layout<1>(design, lanes, bmi2);
  if (fits<2>(design, choice)) return Layout<2>(design, lanes, bmi2);
  return Layout<4>(design, lanes, bmi2);
}

}  // namespace

template <int Words>
Layout<Words>::Layout(const LevelDesign& level_design, const Lanes& level_lanes, bool use_bmi2)
    : design(level_design),
      lanes(level_lanes),
      bmi2(use_bmi2),
      rules(design.rules),
      palette(design.colors),
      traits(find_traits(design.pieces)),
      stretch_points(find_stretch_points(rules.points)),
      counts_pieces(std::ranges::any_of(design.goals,
                                        [](const Goal& goal) {
                                          return goal.count &&
                                                 goal.subject.kind != Subject::Kind::score;
                                        })),
      start(written_position<Words>(design)) {
  for (const Cell cell : lanes.fall_order()) add_cell(*this, cell);
  for (const auto& conveyor : design.conveyors)
    for (const Cell cell : conveyor) conveyors |= Cells::of(cell);
  for (const int row : each_row(traits.spreads)) spreading_order.push_back(row);
  sort_few(spreading_order, [&](int row) { return design.pieces[row].name; });
  Cells above_a_cell;
  for (int row = 1; row < Cells::rows; ++row) above_a_cell = at<0, 1>(above_a_cell | cells);
  gaps = above_a_cell & ~cells;
  supplied = with_shadow(spawners) & cells;
}

CompiledLevel::CompiledLevel(LevelDesign valid_design, EngineChoice choice)
    : design(std::move(valid_design)),
      lanes(design),
      layout(narrowest_layout(design, lanes, choice)) {}

}  // namespace tercet::engine
