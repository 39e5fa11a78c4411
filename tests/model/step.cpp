// One step: what is hit, the damage that it takes, and the points.
#include <algorithm>

#include "model/step.hpp"

namespace tercet::model {
namespace {

constexpr int square_points = 80;
constexpr int blasted_gem_points = 20;
constexpr int layer_points = 20;

void score(State& state, std::int64_t points) {
  state.score += points * (state.design.rules.multiplier ? state.turn.steps : 1);
}

int points_for(const Match& match, const Rules& rules) {
  if (match.shape == Shape::square) return square_points;
  const std::size_t extra_gems = match.cells.size() - rules.match;
  return rules.points[std::min(extra_gems, rules.points.size() - 1)];
}

// How many of its layers a thing loses.
int layers_lost(State& state, int layers, int hits) {
  if (std::min(layers, hits) > 1) state.cover("several layers at once");
  return std::min(layers, hits);
}

void damage_jelly(State& state, Cell cell, int hits) {
  for (int lost = layers_lost(state, state.board.jelly[cell], hits); lost > 0; --lost) {
    state.cover(state.board.is_empty(cell) ? "jelly under nothing" : "jelly under a gem");
    --state.board.jelly[cell];
    score(state, layer_points);
    state.count({Subject::Kind::jelly});
  }
}

void damage_lock(State& state, Cell cell, int hits) {
  for (int lost = layers_lost(state, state.board.locks[cell], hits); lost > 0; --lost) {
    state.cover("lock");
    --state.board.locks[cell];
    score(state, layer_points);
    state.count({Subject::Kind::lock});
  }
}

void damage_blocker(State& state, Piece& piece, int hits) {
  for (int lost = layers_lost(state, piece.layers, hits); lost > 0; --lost) {
    state.cover(piece.blocker < blockers::predefined ? "predefined blocker" : "own blocker");
    score(state, layer_points);
    if (!state.board.leaves_by_exit(piece)) state.count({Subject::Kind::blocker, piece.blocker});
    state.turn.names_hit.insert(state.board.traits(piece)->name);
    if (--piece.layers == 0) piece = {};
  }
}

void clear_gem(State& state, const Hits& hits, Cell cell) {
  Piece& gem = state.board.pieces[cell];
  ++state.turn.cleared;
  if (!hits.matched[cell]) score(state, blasted_gem_points);
  const Color color = hits.color_before_converting[cell].value_or(gem.color);
  if (color != Color::none) state.count({Subject::Kind::color, static_cast<int>(color)});
  if (is_special(gem)) {
    const rulebook::OwnSpecial& traits = traits_of(state.design, gem.special);
    state.turn.names_hit.insert(traits.name);
    if (!traits.family.empty()) state.turn.names_hit.insert(traits.family);
  }
  gem = {};
}

void damage(State& state, const Hits& hits, Cell cell) {
  const int count = hits.on(state.board, cell);
  if (count == 0) return;
  Piece& piece = state.board.pieces[cell];
  if (state.board.locks[cell] > 0) {
    damage_lock(state, cell, count);
  } else if (state.board.traits(piece)) {
    damage_blocker(state, piece, count);
  } else {
    damage_jelly(state, cell, count);
    if (is_gem(piece)) clear_gem(state, hits, cell);
  }
}

void remove_quietly(State& state, const Hits& hits) {
  state.cover("match in the deal");
  for (const Cell cell : state.board.cells) {
    if (!hits.matched[cell]) continue;
    if (state.board.locks[cell] > 0) {
      --state.board.locks[cell];
    } else {
      state.board.pieces[cell] = {};
    }
  }
}

std::string_view making_of(Special special) {
  switch (special) {
    case Special::bomb: return "new bomb";
    case Special::flyer: return "new flyer";
    case Special::prism: return "new prism";
    default: return is_own(special) ? "new own special" : "new line";
  }
}

void make_specials(State& state, const std::vector<Earned>& earned) {
  if (state.turn.steps >= first_calm_step) {
    state.cover("calm step");
    return;
  }
  for (const auto& [cell, color, kinds] : earned) {
    if (kinds.size() > 1) state.cover("pick among several specials");
    const Special special = state.chance.one_of(kinds);
    state.board.pieces[cell] = special_piece(state.design, special, color);
    state.cover(making_of(special));
  }
}

}  // namespace

void play_step(State& state, const std::vector<Match>& matches, const Trigger& trigger) {
  const std::vector<Group> groups = groups_of(matches);
  Hits hits;
  for (const Group& group : groups) {
    const Cells cells = cells_of(group);
    for (const Cell cell : cells) hits.matched[cell] = true;
    hits.add_from_side(state.board, cells);
  }
  if (state.turn.quiet) {
    remove_quietly(state, hits);
    return;
  }

  // These come first, since they depend on the locks and goals as the step began.
  std::vector<Earned> earned;
  for (const Group& group : groups) {
    if (const auto special = earned_special(state, group, trigger)) earned.push_back(*special);
  }
  const std::vector<Pending> changes = run_chain(state, trigger, hits);

  for (const Match& match : matches) score(state, points_for(match, state.design.rules));
  for (const Cell cell : state.board.cells) damage(state, hits, cell);
  make_specials(state, earned);
  for (const Pending& change : changes) run_change(state, change);
}

}  // namespace tercet::model
