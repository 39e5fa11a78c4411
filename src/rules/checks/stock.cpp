#include "rules/checks/stock.hpp"

#include <algorithm>

#include "rules/level_supply.hpp"
#include "tercet/notation.hpp"

namespace tercet::engine::checks {
namespace {

std::int64_t written_and_spawned(const Survey& survey, Kinds wanted) {
  std::int64_t total = spawned(survey, wanted);
  for (const Cell cell : survey.cells) total += amount_in(survey, survey.piece(cell), wanted);
  return total;
}

bool can_grow(const Survey& survey, Subject subject) {
  return survey.blocker(subject) && survey.blocker(subject)->spreads;
}

// A bound on the points for one cell in one step: it may start two runs and a square, and be
// cleared from jelly.
std::int64_t most_points_for_a_hit(const Rules& rules) {
  constexpr std::int64_t for_the_rest = 120;
  return (2 * std::int64_t{std::ranges::max(rules.points)}) + for_the_rest;
}

// From this many hits on cells, and all the pieces that exit.
std::int64_t most_points(const Survey& survey, std::int64_t hits, std::int64_t exits) {
  constexpr std::int64_t exit_points = 500;
  const Rules& rules = survey.design.rules;
  const std::int64_t each = most_points_for_a_hit(rules) *
                            (rules.multiplier ? std::min<std::int64_t>(hits, most_steps) : 1);
  if (exits >= endless || (each > 0 && hits > endless / each)) return endless;
  return (hits * each) + (exits * exit_points);
}

std::int64_t most_points_supplied(const Survey& survey) {
  const Kinds exiting = blockers_that(&Blocker::exits, survey.design);
  const Kinds spreading = blockers_that(&Blocker::spreads, survey.design);
  // Whatever grows takes the place of a gem.
  const int layers_of_a_gem =
      survey.outlook.anywhere(&CellOutlook::holds) & spreading ? max_blocker_layers : 1;
  const std::int64_t gems = with_made_specials(survey, written_and_spawned(survey, kinds::gems));
  const std::int64_t exits = written_and_spawned(survey, exiting);
  const std::int64_t layers = written_and_spawned(survey, kinds::any_blocker & ~exiting);
  if (std::max({gems, exits, layers}) >= endless) return endless;
  std::int64_t hits = (gems * layers_of_a_gem) + layers + (exits * max_blocker_layers);
  for (const Cell cell : survey.cells) hits += survey.jelly(cell) + survey.locks(cell);
  return most_points(survey, hits, exits);
}

// Of a group that makes a special.
int fewest_cells(const LevelDesign& design) {
  const Recipes recipes(design);
  constexpr int of_a_shape = 4;
  if (recipes.by_size.empty()) return of_a_shape;
  return std::min(std::max(recipes.by_size.back().least, design.rules.match), of_a_shape);
}

}  // namespace

bool is_renewed(const Survey& survey, Subject subject) {
  const Powers& powers = survey.outlook.powers;
  switch (subject.kind) {
    case Subject::Kind::counter: return true;
    case Subject::Kind::jelly: return powers.lays_jelly;
    case Subject::Kind::lock: return powers.lays_locks;
    case Subject::Kind::score:
      return (powers.brought() & ~kinds::nothing) || powers.lays_jelly || powers.lays_locks;
    default: break;
  }
  const Kinds wanted = survey.kinds(subject);
  const Kinds made = survey.outlook.anywhere(&CellOutlook::made);
  // A locked gem helps to make a special, and is still there afterward.
  const bool renews_gems = (powers.brought() & kinds::colors) || (powers.lays_locks && made);
  return (wanted & powers.brought()) || (renews_gems && (wanted & (kinds::colors | made)));
}

int amount_in(const Survey& survey, Piece piece, Kinds wanted) {
  if (piece.kind == PieceKind::blocker) {
    if (!(kinds::of_blocker(piece.blocker) & wanted)) return 0;
    return survey.design.pieces[piece.blocker].exits ? 1 : piece.layers;
  }
  const Kinds dealt = piece.color == Color::random ? dealt_colors(survey.design) : 0;
  return kinds_of(piece, dealt) & wanted ? 1 : 0;
}

std::int64_t spawned_on(const Survey& survey, Cell cell, Kinds wanted) {
  if (!survey.at(cell).spawns) return 0;
  const int entry = *survey.lanes.spawner(cell);
  const Offer& offer = survey.outlook.offers[entry];
  if (offer.endless & wanted) return endless;
  std::int64_t total = 0;
  if (offer.queued & wanted)
    for (const Piece piece : (*survey.design.spawners)[entry].queue)
      total += amount_in(survey, piece, wanted);
  return total;
}

std::int64_t spawned(const Survey& survey, Kinds wanted) {
  std::int64_t total = 0;
  for (const Cell cell : survey.cells) total += spawned_on(survey, cell, wanted);
  return std::min(total, endless);
}

std::int64_t with_made_specials(const Survey& survey, std::int64_t gems) {
  if (gems == 0 || !survey.outlook.anywhere(&CellOutlook::made)) return gems;
  // A special takes a group of gems or locks, and gives one back. The last is left over.
  const std::int64_t locks = supply_of({Subject::Kind::lock}, survey.design).written;
  return gems + ((gems + locks - 1) / (fewest_cells(survey.design) - 1));
}

std::int64_t most_supplied(const Survey& survey, Subject subject) {
  if (is_renewed(survey, subject)) return endless;
  if (subject.kind == Subject::Kind::score) return most_points_supplied(survey);
  const Kinds wanted = survey.kinds(subject);
  if (!wanted) return supply_of(subject, survey.design).written;
  if (wanted & kinds::colors) {
    const bool recolored = survey.outlook.shuffles && (wanted & dealt_colors(survey.design));
    return with_made_specials(survey,
                              written_and_spawned(survey, recolored ? kinds::colors : wanted));
  }
  if (wanted & survey.outlook.anywhere(&CellOutlook::made))
    return with_made_specials(survey, written_and_spawned(survey, kinds::gems));
  return can_grow(survey, subject) ? endless : written_and_spawned(survey, wanted);
}

std::int64_t most_in_time(const Survey& survey, Subject subject) {
  if (!survey.design.moves || is_renewed(survey, subject)) return endless;
  const std::int64_t moves = *survey.design.moves;
  const std::int64_t cells = std::ssize(survey.cells);
  const int layers_in_step = survey.design.rules.each_hit ? max_blocker_layers : 1;
  const std::int64_t hits = moves * most_steps * cells * layers_in_step;
  if (subject.kind == Subject::Kind::score) return most_points(survey, hits, (moves + 2) * cells);
  const std::int64_t written = supply_of(subject, survey.design).written;
  // What grows after the last move comes too late.
  if (can_grow(survey, subject)) return written + spawned(survey, survey.kinds(subject)) + ((moves - 1) * survey.blocker(subject)->layers);
  if (!survey.exits(subject)) return hits;
  // A spawner gives one in the deal, and one in each turn.
  std::int64_t total = written;
  for (const Cell cell : survey.cells)
    total += std::min(spawned_on(survey, cell, survey.kinds(subject)), moves + 1);
  return total;
}

std::string supply_advice(const Survey& survey, Subject subject) {
  const Kinds wanted = survey.kinds(subject);
  const Blocker* const blocker = survey.blocker(subject);
  if (subject.kind == Subject::Kind::score)
    return "The pieces run out. Lower the goal, or let spawners bring more.";
  if (!wanted || (blocker && !blocker->loose)) return "Lower the goal, or add more.";
  if (!survey.design.rules.refill)
    return "No more come, because \"rules.refill\" is off. Turn it on, or lower the goal.";
  const std::string name = survey.named(subject);
  for (const Cell cell : survey.cells) {
    const auto entry = survey.lanes.spawner(cell);
    if (!entry) continue;
    const Offer& offer = survey.outlook.offers[*entry];
    if (offer.barred & wanted)
      return "A cap of 0 keeps the spawner on " + to_text(cell) + " from giving " + name +
             ". Raise the cap.";
    if (((offer.endless | offer.queued) & wanted) && !survey.at(cell).spawns)
      return "The spawner on " + to_text(cell) + " never gives " + name +
             ", because nothing can empty its cell. Move the spawner, or open the board around it.";
  }
  return "No spawner gives " + name + (spawned(survey, wanted) > 0 ? " after its queue" : "") +
         ". Add it to a spawner's \"weights\", or lower the goal.";
}

}  // namespace tercet::engine::checks
