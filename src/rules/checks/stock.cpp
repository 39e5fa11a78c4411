#include "rules/checks/stock.hpp"

#include <algorithm>

#include "rules/checks/causes.hpp"
#include "rules/turn/blow_list.hpp"
#include "tercet/notation.hpp"

namespace tercet::engine::checks {
namespace {

std::int64_t written_and_spawned(const Survey& survey, Kinds wanted) {
  return written(survey, {wanted}) + spawned(survey, {wanted});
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
  const Kinds exiting = survey.sorts.exiting;
  // Whatever grows takes the place of a gem.
  const int layers_of_a_gem = survey.held & survey.sorts.spreading ? max_blocker_layers : 1;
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

// From one spreading row, to which nothing else adds.
std::int64_t most_grown(const Survey& survey, const Goal& goal, const Blocker& row) {
  const Wanted wanted = wanted_by(survey, goal);
  const std::int64_t each =
      amount_in(survey, Piece::of_blocker(goal.subject.index, row.layers), wanted);
  if (each >= endless) return endless;
  // What grows after the last move comes too late, unless a trigger then strikes or stirs the
  // board.
  const bool has_last_word = std::ranges::any_of(
      survey.design.pieces, [](const Blocker& any) { return !any.on.turn.empty(); });
  const std::int64_t turns = *survey.design.moves - (has_last_word ? 0 : 1);
  return written(survey, wanted) + spawned(survey, wanted) + (turns * each);
}

// Why spawners bring no more, if some spawner has it.
std::optional<std::string> spawner_advice(const Survey& survey, Subject subject) {
  const Kinds wanted = survey.kinds(subject);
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
  return std::nullopt;
}

}  // namespace

Wanted wanted_by(const Survey& survey, const Goal& goal) {
  return {survey.goods(goal.subject), goal.measure};
}

bool is_renewed(const Survey& survey, Subject subject) {
  const Kinds brought = survey.outlook.powers.brought();
  if (subject.kind == Subject::Kind::counter) return true;
  if (subject.kind == Subject::Kind::score)
    return (brought & ~kinds::nothing) || (survey.held & survey.sorts.elaborate);
  const Kinds wanted = survey.goods(subject);
  const Kinds made = survey.outlook.anywhere(&CellOutlook::made);
  // A gem under a lock or a cover helps to make a special, and is still there afterward.
  const bool renews_gems =
      (brought & kinds::colors) ||
      (made && ((brought & kinds::lock) || (survey.held & survey.sorts.covers)));
  return (wanted & brought) || (renews_gems && (wanted & (kinds::colors | made)));
}

std::int64_t amount_in(const Survey& survey, Piece piece, Wanted wanted) {
  if (piece.kind == PieceKind::blocker) {
    const Blocker& row = survey.design.pieces[piece.blocker];
    if (!(kinds::of_blocker(piece.blocker) & wanted.kinds)) return 0;
    if (row.exits || wanted.measure != Goal::Measure::usual) return 1;
    return row.endless ? endless : piece.layers;
  }
  const Kinds dealt = piece.color == Color::random ? dealt_colors(survey.design) : Kinds{};
  return kinds_of(piece, dealt) & wanted.kinds ? 1 : 0;
}

std::int64_t written_on(const Survey& survey, Cell cell, Wanted wanted) {
  if (wanted.kinds == kinds::jelly) return survey.jelly(cell);
  if (wanted.kinds == kinds::lock) return survey.locks(cell);
  std::int64_t total = 0;
  for (const Tier tier : {Tier::cover, Tier::piece, Tier::floor})
    if (const std::vector<Piece>& tokens = tokens_of(tier, survey.design); !tokens.empty())
      total += amount_in(survey, tokens[survey.design.index(cell)], wanted);
  return total;
}

std::int64_t written(const Survey& survey, Wanted wanted) {
  std::int64_t total = 0;
  for (const Cell cell : survey.cells) total += written_on(survey, cell, wanted);
  return std::min(total, endless);
}

std::int64_t spawned_on(const Survey& survey, Cell cell, Wanted wanted) {
  if (!survey.at(cell).spawns) return 0;
  const int entry = *survey.lanes.spawner(cell);
  const Offer& offer = survey.outlook.offers[entry];
  if (offer.endless & wanted.kinds) return endless;
  std::int64_t total = 0;
  if (offer.queued & wanted.kinds)
    for (const Piece piece : (*survey.design.spawners)[entry].queue)
      total += amount_in(survey, piece, wanted);
  return std::min(total, endless);
}

std::int64_t spawned(const Survey& survey, Wanted wanted) {
  std::int64_t total = 0;
  for (const Cell cell : survey.cells) total += spawned_on(survey, cell, wanted);
  return std::min(total, endless);
}

std::int64_t with_made_specials(const Survey& survey, std::int64_t gems) {
  if (gems == 0 || !survey.outlook.anywhere(&CellOutlook::made)) return gems;
  // A special takes a group of gems or locks, and gives one back. The last is left over.
  const std::int64_t locks = written(survey, {kinds::lock});
  return gems + ((gems + locks - 1) / (fewest_cells(survey.design) - 1));
}

std::int64_t most_supplied(const Survey& survey, const Goal& goal) {
  const Subject subject = goal.subject;
  if (subject.kind == Subject::Kind::counter) return survey.ledger.most_counted(subject.index);
  Kinds wanted = survey.goods(subject);
  if (goal.measure == Goal::Measure::pieces)
    wanted &= counted_when_gone(survey) | survey.sorts.exiting;
  const bool comes_of_gems =
      static_cast<bool>(wanted & (kinds::colors | survey.outlook.anywhere(&CellOutlook::made)));
  if (subject.kind != Subject::Kind::score && !comes_of_gems)
    return survey.ledger.most(wanted, goal.measure);

  if (is_renewed(survey, subject)) return endless;
  if (subject.kind == Subject::Kind::score) return most_points_supplied(survey);
  if (!(wanted & kinds::colors))
    return with_made_specials(survey, written_and_spawned(survey, kinds::gems));
  const bool recolored = survey.outlook.shuffles && (wanted & dealt_colors(survey.design));
  return with_made_specials(survey,
                            written_and_spawned(survey, recolored ? kinds::colors : wanted));
}

std::int64_t most_in_time(const Survey& survey, const Goal& goal) {
  const Subject subject = goal.subject;
  if (!survey.design.moves || is_renewed(survey, subject)) return endless;
  const Wanted wanted = wanted_by(survey, goal);
  const std::int64_t moves = *survey.design.moves;
  const std::int64_t cells = std::ssize(survey.cells);
  int layers_in_step = survey.design.rules.each_hit ? max_blocker_layers : 1;
  // A cell's cover, piece and floor may each lose many.
  if (wanted.kinds & survey.sorts.elaborate) layers_in_step = 3 * max_step_hits;
  const std::int64_t hits = moves * most_steps * cells * layers_in_step;
  if (subject.kind == Subject::Kind::score) return most_points(survey, hits, (moves + 2) * cells);
  if (const Blocker* const row = survey.blocker(subject); row && row->spreads && !row->carried)
    return most_grown(survey, goal, *row);
  if (!(wanted.kinds & survey.sorts.exiting)) return hits;
  if (!survey.exits(subject)) return endless;
  // A spawner gives one in the deal, and one in each turn.
  std::int64_t total = written(survey, wanted);
  for (const Cell cell : survey.cells)
    total += std::min(spawned_on(survey, cell, wanted), moves + 1);
  return total;
}

std::string supply_advice(const Survey& survey, Subject subject) {
  const Kinds wanted = survey.kinds(subject);
  if (subject.kind == Subject::Kind::score)
    return "The pieces run out. Lower the goal, or let spawners bring more.";
  if (subject.kind == Subject::Kind::counter)
    return "Lower the goal, or add more of what counts it.";
  if (const auto budget = survey.ledger.limiting_budget(wanted))
    return "The budget for " + survey.named(budget->subject) + " is " +
           std::to_string(budget->count) + ". Raise it, or lower the goal.";
  const bool can_spawn = static_cast<bool>(wanted & (kinds::gems | survey.sorts.loose));
  if (can_spawn && survey.design.rules.refill)
    if (const auto advice = spawner_advice(survey, subject)) return *advice;
  // Of what the level holds anyway, a rulebook's unused pieces are no news.
  if (!(wanted & survey.held) && written(survey, {survey.goods(subject)}) == 0)
    if (const auto sentence = broken_chain(survey, subject)) return *sentence;
  if (survey.goods(subject) & survey.outlook.powers.brought())
    return "That includes all that effects can bring. Lower the goal, or add more.";
  if (!can_spawn) return "Lower the goal, or add more.";
  if (!survey.design.rules.refill)
    return "No more come, because \"rules.refill\" is off. Turn it on, or lower the goal.";
  return "No spawner gives " + survey.named(subject) +
         (spawned(survey, {wanted}) > 0 ? " after its queue" : "") +
         ". Add it to a spawner's \"weights\", or lower the goal.";
}

}  // namespace tercet::engine::checks
