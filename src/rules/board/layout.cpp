#include "rules/board/layout.hpp"

#include <algorithm>
#include <utility>

#include "rules/effort.hpp"
#include "rules/rulebook_names.hpp"
#include "rules/sort_few.hpp"
#include "tercet/notation.hpp"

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

Features find_rule_features(const Tables& level) {
  const LevelDesign& design = level.design;
  const Rules& rules = design.rules;
  Features features = 0;
  if (level.kinds.made != 0) features |= feature::specials;
  if (level.kinds.tapped != 0 || rules.groups) features |= feature::taps;
  if (uses_rulebook(design)) features |= feature::rulebook | feature::specials;
  if (rules.groups) features |= feature::groups;
  if (rules.each_hit) features |= feature::each_hit;
  if (rules.swap_empty) features |= feature::swap_empty;
  if (level.specials.minds_hits) features |= feature::conditions;
  if (level.specials.recipes.makes(Pattern::square)) features |= feature::squares;
  if (has_own_lanes(design)) features |= feature::lanes;
  if (design.spawners) features |= feature::spawners;
  if (!design.conveyors.empty()) features |= feature::conveyors;
  if (rules.match != (rules.groups ? 2 : 3) || rules.keep_swaps || !rules.clear || !rules.refill)
    features |= feature::variants;
  return features;
}

template <int Words>
Position<Words> written_position(const Tables& level) {
  const LevelDesign& design = level.design;
  Position<Words> position;
  position.features = find_rule_features(level);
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
  for (const Offer& offer : level.specials.offers) {
    position.expect(offer.piece, design.pieces);
    if (offer.layer == Offer::Layer::jelly) position.features |= feature::jelly;
    if (offer.layer == Offer::Layer::lock) position.features |= feature::locks;
  }
  position.kinds |= level.kinds.made;
  return position;
}

template <int Words>
bool fits(const LevelDesign& design) {
  return design.width <= Bits<Words>::columns && design.height <= Bits<Words>::rows;
}

decltype(CompiledLevel::layout) narrowest_layout(const LevelSource& source, const Lanes& lanes) {
  using Any = decltype(CompiledLevel::layout);
  const int least = source.engine.min_words;
  if (least <= 1 && fits<1>(source.design)) return Any(std::in_place_index<0>, source, lanes);
  if (least <= 2 && fits<2>(source.design)) return Any(std::in_place_index<1>, source, lanes);
  return Any(std::in_place_index<2>, source, lanes);
}

}  // namespace

LevelSource::LevelSource(LevelDesign valid_design)
    : design(std::move(valid_design)), specials(design) {}

Tables::Tables(const LevelSource& source, const Lanes& level_lanes)
    : design(source.design),
      specials(source.specials),
      lanes(level_lanes),
      bmi2(source.engine.bmi2 && has_fast_bmi2()),
      rules(design.rules),
      points(source.revision.points),
      palette(design.colors, bmi2),
      traits(find_traits(design.pieces)),
      kinds(specials),
      goals(compile_goals(design)),
      lotteries(compile_lotteries(design)),
      stretch_points(find_stretch_points(rules.points)),
      scan_effort(effort::of_scan(design.width, design.height)),
      plays_for_points(goals.empty()),
      digits(digits_in(design)),
      queues_digits(digits_in_queues(design) != 0) {
  for (int goal = 0; goal < std::ssize(goals); ++goal) goals_by_name.push_back(goal);
  sort_few(goals_by_name, [&](int goal) { return to_text(design.goals[goal].subject, design); });
  for (const GoalRule& goal : goals)
    if (goal.count)
      (goal.thing.kind == Thing::Kind::points ? plays_for_points : counts_pieces) = true;
  for (const int row : each_bit(traits.spreads)) spreading_order.push_back(row);
  sort_few(spreading_order, [&](int row) { return design.pieces[row].name; });
}

template <int Words>
Layout<Words>::Layout(const LevelSource& source, const Lanes& level_lanes)
    : Tables(source, level_lanes),
      map(design, lanes),
      areas(specials.areas),
      cells(map.columns | map.winding | map.tangled),
      start(written_position<Words>(*this)) {
  for (const Slot slot : cells)
    if (const Piece piece = design.grid[design.index(Cells::cell_of(slot))];
        piece.color == Color::random)
      (piece.digit == 0 ? dealt : with_digit[piece.digit - 1]) |= Cells::of(slot);
  for (const std::vector<Cell>& belt : design.conveyors) {
    for (std::size_t i = 0; i < belt.size(); ++i) {
      conveyors |= Cells::of(belt[i]);
      belts.add(Cells::slot_of(belt[i]), Cells::slot_of(belt[(i + 1) % belt.size()]));
    }
  }
  for (int pattern = 0; pattern < pattern_count; ++pattern)
    making[pattern] = Cells::all_if(specials.recipes.makes(static_cast<Pattern>(pattern)));
  start.queued = map.queued;
  start.supply = {start.fixed(), map.supplied_past(start.fixed())};
}

CompiledLevel::CompiledLevel(LevelSource level_source)
    : source(std::move(level_source)),
      lanes(source.design),
      layout(narrowest_layout(source, lanes)) {}

}  // namespace tercet::engine
