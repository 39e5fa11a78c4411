#include "model/state.hpp"

#include <algorithm>

namespace tercet::model {
namespace {

int left_on_cell(const Board& board, const Goal& goal, Cell cell) {
  if (goal.measure == Goal::Measure::fill) return lacks_floor(board, cell, goal.subject) ? 1 : 0;
  if (goal.subject.kind == Subject::Kind::jelly) return board.jelly[cell];
  if (goal.subject.kind == Subject::Kind::lock) return board.locks[cell];
  int left = 0;
  for (const Tier tier : tiers) {
    const Piece piece = board.tokens(tier)[cell];
    if (board.is_of_kind(piece, goal.subject))
      left += board.leaves_by_exit(piece) ? 1 : piece.layers;
  }
  return left;
}

}  // namespace

State::State(const LevelDesign& level, std::uint64_t seed)
    : design(level),
      has_rulebook(is_rulebook_level(level)),
      board(level),
      lanes(board),
      colors(seed, level.colors),
      chance(seed, 2),
      moves_left(level.moves),
      counted(level.goals.size()) {
  for (const std::string& name : board.counters) counters[name] = 0;
  for (const auto& [subject, count] : level.budget)
    budgets[std::string(board.name_of(subject))] = count;
  for (const Spawner& spawner : level.spawners.value_or(std::vector<Spawner>{})) {
    cooldowns.emplace_back();
    for (const Spawner::Cap& cooldown : spawner.cooldowns)
      cooldowns.back()[std::string(board.name_of(cooldown.subject))] = 0;
  }
}

void State::count_scans(std::size_t scans) {
  int scan = 32;
  if (design.width <= 12 && design.height <= 10) scan = 16;
  if (design.width <= 8 && design.height <= 8) scan = 8;
  turn.effort += static_cast<int>(scans) * scan;
}

void State::count_rulebook_scans(std::size_t scans) {
  if (has_rulebook) count_scans(scans);
}

void State::score_in_step(std::int64_t points) {
  score += points * (design.rules.multiplier ? turn.steps : 1);
}

void State::note_hit(const std::string& name, const std::string& family) {
  turn.names_hit.insert(name);
  if (!family.empty()) turn.names_hit.insert(family);
}

void State::count_row(const Blocker& row, Goal::Measure measure, int amount) {
  for (std::size_t index = 0; index < counted.size(); ++index) {
    const Goal& goal = design.goals[index];
    if (!is_named(row, board.name_of(goal.subject)) || goal.measure != measure) continue;
    counted[index] += amount;
    if (measure == Goal::Measure::pieces) cover("goal in pieces");
    if (goal.subject.kind == Subject::Kind::family) cover("goal on a family of pieces");
  }
}

void State::count_as_fired(Piece piece) {
  if (!is_special(piece)) return;
  ++turn.taken_in_step[traits_of(design, piece.special).name];
  ++turn.taken_in_step[traits_of(design, piece.special).family];
  for (std::size_t goal = 0; goal < counted.size(); ++goal) {
    const Subject subject = design.goals[goal].subject;
    if (!board.is_named(piece, board.name_of(subject))) continue;
    ++counted[goal];
    if (subject.kind == Subject::Kind::special) cover("goal on an own special");
    if (subject.kind == Subject::Kind::family) cover("goal on a family");
  }
}

void State::count(Subject subject) {
  for (std::size_t goal = 0; goal < counted.size(); ++goal) {
    if (design.goals[goal].subject == subject) ++counted[goal];
  }
}

std::vector<std::int64_t> State::remaining_goals() const {
  std::vector<std::int64_t> remaining(design.goals.size());
  if (status == Status::won) return remaining;
  for (std::size_t goal = 0; goal < remaining.size(); ++goal) {
    const Subject subject = design.goals[goal].subject;
    if (const std::optional<std::int64_t> target = design.goals[goal].count) {
      std::int64_t done = subject.kind == Subject::Kind::score ? score : counted[goal];
      if (subject.kind == Subject::Kind::counter) done = counters.at(board.counters[subject.index]);
      remaining[goal] = std::max<std::int64_t>(0, *target - done);
    } else {
      for (const Cell cell : board.cells)
        remaining[goal] += left_on_cell(board, design.goals[goal], cell);
    }
  }
  return remaining;
}

bool State::has_budget_for(Piece piece) const {
  return std::ranges::none_of(budgets, [&](const auto& budget) {
    return board.is_named(piece, budget.first) && budget.second == 0;
  });
}

void State::spend_budget_on(Piece piece) {
  for (auto& [name, left] : budgets) {
    if (board.is_named(piece, name)) --left;
  }
}

bool lacks_floor(const Board& board, Cell cell, Subject subject) {
  return !board.has_permanent_blocker(cell) &&
         !board.is_of_kind(board.whole(Tier::floor, cell), subject);
}

}  // namespace tercet::model
