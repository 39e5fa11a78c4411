// One step: what is hit, the damage that it takes, and the points.
#include <algorithm>

#include "model/state.hpp"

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

Hits hits_of(const Board& board, const std::vector<Match>& matches) {
  Hits hits;
  for (const Match& match : matches) {
    for (const Cell cell : match.cells) {
      hits.matched[cell] = true;
      for (const Cell beside : neighbors(cell)) {
        const Blocker* blocker = board.has(beside) ? board.traits(board.pieces[beside]) : nullptr;
        if (blocker && (blocker->damaged_by_match >> static_cast<int>(match.color) & 1))
          hits.from_side[beside] = true;
      }
    }
  }
  return hits;
}

void damage_jelly(State& state, Cell cell) {
  if (state.board.jelly[cell] == 0) return;
  state.cover(state.board.is_empty(cell) ? "jelly under nothing" : "jelly under a gem");
  --state.board.jelly[cell];
  score(state, layer_points);
  state.count({Subject::Kind::jelly});
}

void damage_lock(State& state, Cell cell) {
  state.cover("lock");
  --state.board.locks[cell];
  score(state, layer_points);
  state.count({Subject::Kind::lock});
}

void damage_blocker(State& state, Piece& piece) {
  state.cover(piece.blocker < blockers::predefined ? "predefined blocker" : "own blocker");
  score(state, layer_points);
  if (!state.board.leaves_by_exit(piece)) state.count({Subject::Kind::blocker, piece.blocker});
  state.turn.lost_layer[piece.blocker] = true;
  if (--piece.layers == 0) piece = {};
}

void clear_gem(State& state, Cell cell, bool matched) {
  Piece& gem = state.board.pieces[cell];
  ++state.turn.cleared;
  if (!matched) score(state, blasted_gem_points);
  if (has_color(gem)) state.count({Subject::Kind::color, static_cast<int>(gem.color)});
  damage_jelly(state, cell);
  gem = {};
}

void damage(State& state, const Hits& hits, Cell cell) {
  if (!hits.matched[cell] && !hits.blasted[cell] && !hits.from_side[cell]) return;
  Piece& piece = state.board.pieces[cell];
  if (state.board.locks[cell] > 0) {
    damage_lock(state, cell);
  } else if (is_gem(piece)) {
    clear_gem(state, cell, hits.matched[cell]);
  } else if (const Blocker* blocker = state.board.traits(piece)) {
    if (hits.from_side[cell] || blocker->damaged_by_blast) damage_blocker(state, piece);
  } else {
    damage_jelly(state, cell);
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
    default: return "new line";
  }
}

}  // namespace

void play_step(State& state, const std::vector<Match>& matches, const Trigger& trigger) {
  Hits hits = hits_of(state.board, matches);
  if (state.turn.quiet) {
    remove_quietly(state, hits);
    return;
  }

  // These come first, since they depend on the locks and goals as the step began.
  const std::vector<NewSpecial> specials = earned_specials(state.board, matches, trigger.swap);
  fire_specials(state, trigger, hits);

  for (const Match& match : matches) score(state, points_for(match, state.design.rules));
  for (const Cell cell : state.board.cells) damage(state, hits, cell);

  if (state.turn.steps >= first_calm_step) {
    state.cover("calm step");
    return;
  }
  for (const auto& [cell, piece] : specials) {
    state.board.pieces[cell] = piece;
    state.cover(making_of(piece.special));
  }
}

}  // namespace tercet::model
