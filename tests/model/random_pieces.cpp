// Random large pieces, covers, floors, fences, budgets and goals, on random boards.
#include <algorithm>

#include "model/board.hpp"
#include "model/random_parts.hpp"
#include "model/random_play.hpp"
#include "model/tokens.hpp"

namespace tercet::model {
namespace {

std::vector<Piece>& tokens_in(LevelDesign& design, Tier tier) {
  if (tier == Tier::piece) return design.grid;
  std::vector<Piece>& tokens = tier == Tier::cover ? design.covers : design.floors;
  tokens.resize(design.grid.size());
  return tokens;
}

bool is_conveyed(const LevelDesign& design, Cell cell) {
  return std::ranges::any_of(design.conveyors,
                             [&](const Cells& conveyor) { return contains(conveyor, cell); });
}

bool has_room(LevelDesign& design, const Blocker& row, Cell cell) {
  if (!design.contains(cell)) return false;
  const std::size_t at = design.index(cell);
  const Piece piece = design.grid[at];
  if (piece.kind == PieceKind::gap) return false;
  if (row.kind == Tier::floor) return tokens_in(design, row.kind)[at] == Piece{};
  if (!row.loose && is_conveyed(design, cell)) return false;
  if (!design.locks.empty() && design.locks[at] > 0) return false;
  if (row.kind == Tier::piece) return is_gem(piece);
  return piece != Piece{} && tokens_in(design, row.kind)[at] == Piece{};
}

void scatter_row(Dice& dice, LevelDesign& design, int index) {
  const Blocker& row = design.pieces[index];
  const int most_share = row.kind == Tier::piece ? 12 : dice.one_of(std::array{10, 25, 70});
  const int share = dice.between(2, most_share);
  const Cells cells = design.cells();
  const int tries = 2 + (static_cast<int>(cells.size()) * share / (100 * row.width * row.height));
  for (int attempt = 0; attempt < tries; ++attempt) {
    const Cells body = rectangle(dice.one_of(cells), row.width, row.height);
    if (!std::ranges::all_of(body, [&](Cell cell) { return has_room(design, row, cell); }))
      continue;
    std::vector<Piece>& tokens = tokens_in(design, row.kind);
    for (const Cell cell : body) tokens[design.index(cell)] = Piece::part();
    tokens[design.index(body[0])] = dice.percent(60) ? Piece::of_blocker(index, row.layers)
                                                     : any_token_of_row(dice, design, index);
  }
}

// Jelly, a lock or a fuse on the cell, where the rules allow it.
void add_old_mechanic(Dice& dice, LevelDesign& design, const Board& board, Cell cell) {
  const std::size_t at = design.index(cell);
  Piece& piece = design.grid[at];
  const Blocker* held = board.traits(board.whole(Tier::piece, cell));
  const bool may_be_locked = (is_gem(piece) || (held && !is_permanent(*held))) &&
                             board.covers[cell] == Piece{} && !is_conveyed(design, cell);
  if (dice.percent(40)) {
    design.jelly.resize(design.grid.size());
    design.jelly[at] = dice.between(1, 2);
  } else if (may_be_locked && dice.percent(70)) {
    design.locks.resize(design.grid.size());
    design.locks[at] = dice.between(1, 3);
  } else if (is_gem(piece) && !is_special(piece)) {
    piece.fuse = static_cast<std::uint8_t>(dice.between(8, max_fuse));
  }
}

void surround_things(Dice& dice, LevelDesign& design, int first_row) {
  const Board board(design);
  const int share = dice.between(10, 50);
  for (const Thing thing : board.things()) {
    if (board.token_of(thing).blocker < first_row || !dice.percent(share)) continue;
    Cell cell = dice.one_of(board.cells_of(thing));
    if (dice.percent(40)) cell = dice.one_of(neighbors(cell));
    if (board.has(cell)) add_old_mechanic(dice, design, board, cell);
  }
}

// Flyers have most rules about things, and matches seldom make one.
void add_flyers(Dice& dice, LevelDesign& design) {
  const int share = dice.between(3, 20);
  for (Piece& piece : design.grid) {
    if (is_gem(piece) && dice.percent(share)) piece = Piece::gem(Color::random, Special::flyer);
  }
  Effect fly = random_effect(dice, design, Effect::Kind::fly);
  fly.count = dice.between(1, 12);
  if (std::ssize(design.boosters) < rulebook::max_boosters)
    design.boosters.push_back({"flock", {fly}});
}

void add_fences(Dice& dice, LevelDesign& design) {
  const Board board(design);
  const int share = dice.one_of(std::array{2, 5, 10, 25});
  for (const Cell cell : board.cells) {
    for (const Direction direction : {Direction::right, Direction::down}) {
      const Cell other = neighbor(cell, direction);
      if (board.has(other) && dice.percent(share))
        design.fences.push_back(dice.percent(50) ? Fence{cell, other} : Fence{other, cell});
    }
  }
}

// What a goal, a budget, a cap or a cooldown may name to mean this piece.
Subject subject_for(Dice& dice, const Board& board, Piece piece) {
  const Blocker* row = board.traits(piece);
  const std::string& family = row ? row->family : traits_of(*board.design, piece.special).family;
  const auto place = std::ranges::find(board.families, family);
  if (place == board.families.end() || dice.percent(50)) return kind_of(piece);
  return {Subject::Kind::family, static_cast<int>(place - board.families.begin())};
}

template <class Entry>
void add_once(std::vector<Entry>& entries, const Entry& entry) {
  if (std::ranges::count(entries, entry.subject, &Entry::subject) == 0) entries.push_back(entry);
}

void add_quotas(Dice& dice, const Board& board, Spawner& spawner, std::vector<Budget>& budget) {
  for (const Spawner::Weight& weight : spawner.weights) {
    if (!is_special(weight.piece) && !board.traits(weight.piece)) continue;
    const auto subject = [&] { return subject_for(dice, board, weight.piece); };
    if (dice.percent(35)) add_once(spawner.caps, {subject(), dice.between(1, 6)});
    if (dice.percent(40)) add_once(spawner.cooldowns, {subject(), dice.between(1, 4)});
    if (dice.percent(30)) add_once(budget, {subject(), dice.between(0, 12)});
  }
}

void add_spawned_things(Dice& dice, LevelDesign& design, int first_row) {
  const Board board(design);
  if (!design.spawners) design.spawners = std::vector<Spawner>(1);
  for (Spawner& spawner : *design.spawners) {
    if (spawner.weights.empty()) spawner.weights.push_back({Piece::gem(Color::random), 20});
    for (int row = blockers::rock; row < std::ssize(design.pieces); ++row) {
      const Piece piece = any_token_of_row(dice, design, row);
      if (!design.pieces[row].loose || !dice.percent(row < first_row ? 25 : 60)) continue;
      if (dice.percent(20)) spawner.queue.push_back(piece);
      if (std::ranges::count(spawner.weights, piece, &Spawner::Weight::piece) == 0)
        spawner.weights.push_back({piece, dice.between(1, 5)});
    }
    add_quotas(dice, board, spawner, design.budget);
  }
}

void add_budgets_for_effects(Dice& dice, LevelDesign& design) {
  const Board board(design);
  std::vector<Budget> budget = design.budget;
  for_each_effect(design, [&](const Effect& effect) {
    for (const rulebook::Choice& choice : effect.choices) {
      if (choice.token == "jelly" || choice.token == "lock") continue;
      const Piece piece = piece_of(design, choice.token);
      if ((is_special(piece) || board.traits(piece)) && dice.percent(35))
        add_once(budget, {subject_for(dice, board, piece), dice.between(0, 10)});
    }
  });
  budget.resize(std::min<std::size_t>(budget.size(), rulebook::max_budgets));
  design.budget = budget;
}

Goal any_goal_on(Dice& dice, const Board& board, Piece piece) {
  const Subject subject = subject_for(dice, board, piece);
  std::vector<Blocker> rows = board.design->pieces;
  std::erase_if(rows, [&](const Blocker& row) { return !is_named(row, board.name_of(subject)); });
  const auto is_floor = [](const Blocker& row) { return row.kind == Tier::floor; };
  if (std::ranges::all_of(rows, is_floor) && dice.percent(rows[0].carried ? 70 : 15))
    return {subject, std::nullopt, Goal::Measure::fill};
  if (dice.percent(30)) return {subject, dice.between(1, 12), Goal::Measure::pieces};
  if (std::ranges::none_of(rows, &Blocker::endless) && dice.percent(40)) return {subject};
  return {subject, dice.between(1, 60)};
}

void add_goals_on_things(Dice& dice, LevelDesign& design, int first_row) {
  const Board board(design);
  std::vector<Piece> pieces;
  for (const Thing thing : board.things()) {
    if (board.token_of(thing).blocker >= first_row) pieces.push_back(board.token_of(thing));
  }
  for (int count = dice.between(0, 3); count > 0 && !pieces.empty(); --count)
    add_once(design.goals, any_goal_on(dice, board, dice.one_of(pieces)));
  if (board.counters.empty() || !dice.percent(50)) return;
  const int counter = dice.between(0, static_cast<int>(board.counters.size()) - 1);
  add_once(design.goals, {{Subject::Kind::counter, counter}, dice.between(1, 100)});
}

// Random play would seldom fill a board that is not nearly full.
void ease_goal_to_fill(Dice& dice, LevelDesign& design) {
  const auto goal = std::ranges::find(design.goals, Goal::Measure::fill, &Goal::measure);
  if (goal == design.goals.end() || goal->subject.kind != Subject::Kind::blocker) return;
  const int index = goal->subject.index;
  if (design.pieces[index].is_large() || !dice.percent(50)) return;
  design.goals = std::vector{*goal};
  design.floors.assign(design.grid.size(), Piece::of_blocker(index, design.pieces[index].layers));
  for (int holes = dice.between(1, 4); holes > 0; --holes)
    design.floors[design.index(dice.one_of(design.cells()))] = {};
  for (std::size_t at = 0; at < design.grid.size(); ++at) {
    if (design.grid[at] == Piece::gap()) design.floors[at] = {};
  }
}

LevelDesign random_piece_design(Dice& dice, Family family) {
  const bool has_rulebook = dice.percent(70);
  LevelDesign design = random_design(
      dice, family, has_rulebook ? random_specials(dice) : std::vector<rulebook::OwnSpecial>{});
  if (dice.percent(40)) design.rules.specials.flyer = true;
  if (design.moves && dice.percent(60)) design.moves = std::max(*design.moves, 20);

  const int first_row = static_cast<int>(design.pieces.size());
  if (dice.percent(96)) add_rows(dice, design);
  for (const Tier tier : {Tier::piece, Tier::cover, Tier::floor}) {
    for (int row = first_row; row < std::ssize(design.pieces); ++row) {
      if (design.pieces[row].kind == tier && dice.percent(90)) scatter_row(dice, design, row);
    }
  }
  if (dice.percent(65)) surround_things(dice, design, first_row);
  add_drains_and_triggers(dice, design, first_row);
  if (has_rulebook || dice.percent(50)) add_rulebook(dice, design, false);
  if (dice.percent(25)) add_flyers(dice, design);
  if (dice.percent(30)) add_fences(dice, design);
  if (dice.percent(35)) add_spawned_things(dice, design, first_row);
  if (dice.percent(35)) add_budgets_for_effects(dice, design);
  add_goals_on_things(dice, design, first_row);
  ease_goal_to_fill(dice, design);
  return design;
}

}  // namespace

Level random_piece_level(std::uint64_t seed) {
  using enum Family;
  Dice dice(seed);
  const Family family = dice.one_of(std::array{plain_gems, loose_pieces, loose_pieces, fixed_pieces,
                                               everything, everything, everything, everything});
  while (true) {
    const auto level = Level::create(random_piece_design(dice, family));
    if (level && has_piece_keys(level->design())) return *level;
  }
}

}  // namespace tercet::model
