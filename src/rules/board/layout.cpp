#include "rules/board/layout.hpp"

#include <algorithm>
#include <utility>

#include "rules/effort.hpp"
#include "rules/pieces/meeting.hpp"
#include "rules/pieces/traits.hpp"
#include "rules/rulebook_names.hpp"
#include "rules/sorting.hpp"
#include "tercet/notation.hpp"

namespace tercet::engine {
namespace {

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
  if (!design.fences.empty()) features |= feature::fences | feature::variants;
  if (rules.match != (rules.groups ? 2 : 3) || rules.keep_swaps || !rules.clear || !rules.refill)
    features |= feature::variants;
  return features;
}

template <int Words>
Position<Words> written_position(const Tables& level) {
  const LevelDesign& design = level.design;
  Position<Words> position;
  Cast& cast = position.cast;
  cast = {.features = find_rule_features(level), .kinds = level.kinds.made};
  position.moves_left = design.moves ? *design.moves : Position<Words>::unlimited;
  for (const Tier tier : {Tier::piece, Tier::cover, Tier::floor}) {
    const std::vector<Piece>& tokens = tokens_of(tier, design);
    for (const Cell cell : tokens.empty() ? std::vector<Cell>{} : design.cells()) {
      cast |= cast_of(tokens[design.index(cell)], level.rows);
      position.put(Bits<Words>::slot_of(cell), tokens[design.index(cell)], level.rows);
    }
  }
  for (const Cell cell : design.cells()) {
    const auto here = Bits<Words>::of(cell);
    if (!design.jelly.empty()) position.jelly.set(here, design.jelly[design.index(cell)]);
    if (!design.locks.empty()) position.locks.set(here, design.locks[design.index(cell)]);
  }
  if (position.jelly.nonzero().any()) cast.features |= feature::jelly;
  if (position.locks.nonzero().any()) cast.features |= feature::locks;
  for (const Spawner& spawner : design.spawners.value_or(std::vector<Spawner>{})) {
    for (const Piece piece : spawner.queue) cast |= cast_of(piece, level.rows);
    for (const auto& entry : spawner.weights) cast |= cast_of(entry.piece, level.rows);
  }
  for (const Offer& offer : level.specials.offers) cast |= cast_of(offer, level.rows);
  // A flyer may aim for the cells that lack a floor, even if none can come.
  if (std::ranges::any_of(design.goals,
                          [](const Goal& goal) { return goal.measure == Goal::Measure::fill; }))
    cast.features |= feature::objects;
  for (std::size_t index = 0; index < design.budget.size(); ++index) {
    position.budget_left[index] = design.budget[index].count;
    if (design.budget[index].count == 0) position.spent_budgets |= 1U << index;
  }
  return position;
}

template <int Words>
bool fits(const LevelDesign& design) {
  return design.width <= Bits<Words>::columns && design.height <= Bits<Words>::rows;
}

bool can_take_one_word(const LevelDesign& design) {
  return fits<1>(design) && !uses_rulebook(design);
}

template <class Any>
Any narrowest_layout(const LevelSource& source, const Lanes& lanes) {
  const int least = source.engine.min_words;
  if constexpr (!is_download)
    if (least <= 1 && can_take_one_word(source.design))
      return Any(std::in_place_type<Layout<1>>, source, lanes);
  if (least <= 2 && fits<2>(source.design))
    return Any(std::in_place_type<Layout<2>>, source, lanes);
  return Any(std::in_place_type<Layout<4>>, source, lanes);
}

}  // namespace

LevelSource::LevelSource(LevelDesign valid_design)
    : design(std::move(valid_design)), specials(design) {}

Tables::Tables(const LevelSource& source, const Lanes& level_lanes)
    : design(source.design),
      specials(source.specials),
      lanes(level_lanes),
      bmi2(source.engine.bmi2 && has_fast_bmi2()),
      fits_one_word(can_take_one_word(design)),
      rules(design.rules),
      points(source.revision.points),
      palette(design.colors, bmi2),
      rows(compile_piece_rows(design)),
      traits(find_traits(design, rows)),
      kinds(specials),
      goals(compile_goals(design)),
      lotteries(compile_lotteries(design)),
      stretch_points(find_stretch_points(rules.points)),
      scan_effort(effort::of_scan(design.width, design.height)),
      plays_for_points(goals.empty()),
      digits(digits_in(design)),
      queues_digits(digits_in_queues(design) != 0),
      effects_fix_cells(std::ranges::any_of(offers_in(design), &Offer::is_fixed) ||
                        effects_can_fix_cells(RowSet().set(), design)) {
  for (int goal = 0; goal < std::ssize(goals); ++goal) goals_by_name.push_back(goal);
  sort_few(goals_by_name, [&](int goal) { return to_text(design.goals[goal].subject, design); });
  for (const GoalRule& goal : goals)
    if (goal.count)
      (goal.thing.kind == Thing::Kind::points ? plays_for_points : counts_pieces) = true;
  for (std::size_t index = 0; index < goals.size(); ++index) {
    const auto [kind, which] = goals[index].thing;
    const bool counts_itself = kind == Thing::Kind::counter || kind == Thing::Kind::fill ||
                               (kind == Thing::Kind::pieces && (which & traits.exits) == 0);
    goals_of_cells |= unsigned{!counts_itself} << index;
  }
  const auto by_name = [&](Rows wanted) {
    std::vector<int> order;
    for (const int row : each_bit(wanted)) order.push_back(row);
    sort_few(order, [&](int row) { return design.pieces[row].name; });
    return order;
  };
  spreading_order = by_name(traits.spreads);
  carrying_order = by_name(traits.carried);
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
  for (const auto [one, other] : design.fences)
    (one.row == other.row ? fence_right : fence_below) |= Cells::of(std::min(one, other));
  for (int pattern = 0; pattern < pattern_count; ++pattern)
    making[pattern] = Cells::all_if(specials.recipes.makes(static_cast<Pattern>(pattern)));
  start.queued = map.queued;
  start.supply = {start.fixed(), map.supplied_past(start.fixed())};
}

CompiledLevel::CompiledLevel(LevelSource level_source)
    : source(std::move(level_source)),
      lanes(source.design),
      layout(narrowest_layout<AnyLayout>(source, lanes)) {}

}  // namespace tercet::engine
