// A step's damage: gems go, layers are lost to hits and drains, and buried floors come free.
#include <algorithm>

#include "model/step.hpp"
#include "model/tokens.hpp"

namespace tercet::model {
namespace {

constexpr int blasted_gem_points = 20;
constexpr int layer_points = 20;

// How many of its layers jelly or a lock loses.
int layers_lost(State& state, int layers, int hits) {
  if (std::min(layers, hits) > 1) state.cover("several layers at once");
  return std::min(layers, hits);
}

void damage_jelly(State& state, Cell cell, int hits) {
  for (int lost = layers_lost(state, state.board.jelly[cell], hits); lost > 0; --lost) {
    state.cover(state.board.is_empty(cell) ? "jelly under nothing" : "jelly under a gem");
    --state.board.jelly[cell];
    state.score_in_step(layer_points);
    state.count({Subject::Kind::jelly});
  }
}

void damage_lock(State& state, Cell cell, int hits) {
  for (int lost = layers_lost(state, state.board.locks[cell], hits); lost > 0; --lost) {
    state.cover(state.board.pieces[cell] == Piece{} ? "lock over nothing" : "lock");
    --state.board.locks[cell];
    state.score_in_step(layer_points);
    state.count({Subject::Kind::lock});
  }
}

void clear_gem(State& state, const Hits& hits, Cell cell) {
  Piece& gem = state.board.pieces[cell];
  ++state.turn.cleared;
  if (!hits.matched[cell]) state.score_in_step(blasted_gem_points);
  const Color color = hits.color_before_converting[cell].value_or(gem.color);
  if (color != Color::none) {
    state.count({Subject::Kind::color, static_cast<int>(color)});
    ++state.turn.taken_in_step[std::string(color_names[static_cast<int>(color)])];
  }
  if (is_special(gem)) {
    const rulebook::OwnSpecial& traits = traits_of(state.design, gem.special);
    state.note_hit(traits.name, traits.family);
  }
  gem = {};
}

void damage_cell(State& state, const Hits& hits, Cell cell) {
  if (state.board.locks[cell] > 0) {
    damage_lock(state, cell, hits.on_lock(state.board, cell));
    return;
  }
  damage_jelly(state, cell, hits.on_jelly(state.board, cell));
  if (hits.clears_gem(state.board, cell)) clear_gem(state, hits, cell);
}

void cover_traits(State& state, const Blocker& row, int lost) {
  const std::array<std::pair<std::string_view, bool>, 11> traits{{
      {"hit on a cover", row.kind == Tier::cover},
      {"hit on a cover that hides", row.hides},
      {"hit on a floor", row.kind == Tier::floor},
      {"hit on a large piece", row.is_large() && row.kind == Tier::piece},
      {"hit on a large cover", row.is_large() && row.kind == Tier::cover},
      {"hit on a large floor", row.is_large() && row.kind == Tier::floor},
      {"hit on something endless", row.endless},
      {"hits per cell", row.hit_per_cell && lost > 1},
      {"needed color", !row.needs.empty()},
      {"several needed colors", !row.needs.empty() && lost > 1},
      {"several layers at once", lost > 1},
  }};
  for (const auto& [trait, is_so] : traits) {
    if (is_so) state.cover(trait);
  }
}

struct Loss {
  Hits::Wear wear{};
  bool may_be_drained = false;
};

void feed_drains(State& state, const Blocker& row, int layers) {
  state.turn.taken_in_step[row.name] += layers;
  if (!row.family.empty()) state.turn.taken_in_step[row.family] += layers;
}

void drain(State& state, const Blocker& row, Loss& loss) {
  const int amount = row.drained_by.empty() ? 0 : state.turn.taken_in_step[row.drained_by];
  if (amount == 0) return;
  state.cover(loss.may_be_drained ? "drain" : "no drain under a lock or cover");
  if (loss.may_be_drained) take_layers(row, loss.wear, amount);
}

bool is_bare(const Board& board, Thing floor) {
  return std::ranges::none_of(board.cells_of(floor), [&](Cell cell) {
    return board.jelly[cell] > 0 || board.is_fixed(cell);
  });
}

// Adds the thing to `struck`, unless it loses nothing. `unburied` layers go without a hit.
void apply(State& state, Thing thing, const Hits::Wear& wear, int unburied,
           std::vector<Struck>& struck) {
  const int lost = wear.lost + unburied;
  if (lost == 0) return;
  Board& board = state.board;
  const Blocker& row = board.row_of(thing);
  state.cover(wear.left.blocker < blockers::predefined ? "predefined blocker" : "own blocker");
  cover_traits(state, row, wear.lost);
  state.score_in_step(layer_points * lost);
  if (!row.exits) state.count_row(row, Goal::Measure::usual, lost);
  if (is_elaborate(row)) state.count_scans(2);
  state.note_hit(row.name, row.family);

  const bool goes = wear.left.layers == unburied;
  struck.push_back({.thing = thing, .row = &row, .hits = wear.lost, .went = goes});
  if (goes) {
    board.remove(thing);
  } else {
    board.put(wear.left, thing.corner);
  }
}

}  // namespace

std::vector<Struck> do_damage(State& state, const Hits& hits) {
  const Board& board = state.board;
  std::map<Thing, Loss> losses;
  for (const Thing thing : board.things()) {
    losses[thing] = {hits.wear_of(board, thing), !board.lies_under_shield(thing)};
    feed_drains(state, board.row_of(thing), losses[thing].wear.lost);
  }
  for (const Cell cell : board.cells) damage_cell(state, hits, cell);
  for (auto& [thing, loss] : losses) drain(state, board.row_of(thing), loss);

  std::vector<Struck> struck;
  for (const auto& [thing, loss] : losses) {
    if (thing.tier != Tier::floor) apply(state, thing, loss.wear, 0, struck);
  }
  for (const auto& [thing, loss] : losses) {
    if (thing.tier != Tier::floor) continue;
    const bool comes_free = board.row_of(thing).buried && is_bare(board, thing);
    if (comes_free) state.cover("buried floor goes");
    apply(state, thing, loss.wear, comes_free ? loss.wear.left.layers : 0, struck);
  }
  std::ranges::sort(struck, {}, &Struck::thing);
  return struck;
}

void do_damage_of_deal(State& state, const Hits& hits) {
  state.cover("match in the deal");
  Board& board = state.board;
  std::map<Thing, std::set<Color>> colors_through;
  for (const Cell cell : board.cells) {
    if (!hits.matched[cell]) continue;
    if (const std::optional<Thing> cover = board.thing_on(Tier::cover, cell)) {
      const Color color = board.pieces[cell].color;
      if (is_hit_by(board.row_of(*cover), board.token_of(*cover), color))
        colors_through[*cover].insert(color);
    } else if (board.locks[cell] > 0) {
      --board.locks[cell];
    } else {
      board.pieces[cell] = {};
    }
  }
  for (const auto& [cover, colors] : colors_through) {
    state.cover("cover worn in the deal");
    const Blocker& row = board.row_of(cover);
    Hits::Wear wear{board.token_of(cover)};
    for (const Color color : colors) {
      if (wear.lost == 0 || !row.needs.empty()) take_layers(row, wear, 1, color);
    }
    board.remove(cover);
    if (wear.left.layers > 0) board.put(wear.left, cover.corner);
  }
}

}  // namespace tercet::model
