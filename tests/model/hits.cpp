#include "model/hits.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace tercet::model {
namespace {

constexpr int most_hits_on_endless = 255;

int as_the_level_counts(const Board& board, int hits) {
  return board.design->rules.each_hit ? hits : std::min(hits, 1);
}

// The cover there, or else the blocker if no lock is over it.
std::optional<Thing> exposed_thing(const Board& board, Cell cell) {
  return board.thing_on(board.is_shielded(cell) ? Tier::cover : Tier::piece, cell);
}

bool is_damaged_by(const Board& board, std::optional<Thing> thing, Color color) {
  return thing && is_hit_by(board.row_of(*thing), board.token_of(*thing), color);
}

// The floor that a match or a blast on the cell gets to.
std::optional<Thing> reached_floor(const Board& board, const Hits& hits, Cell cell) {
  const std::optional<Thing> floor = board.thing_on(Tier::floor, cell);
  const bool is_reached = floor && is_worn_by_hits(board.row_of(*floor)) &&
                          board.jelly[cell] == 0 &&
                          (board.is_empty(cell) || hits.clears_gem(board, cell));
  return is_reached ? floor : std::nullopt;
}

// One hit on each thing beside any of the gems, and on each cover over any, that their color
// damages.
void hit_things(Hits& hits, const Board& board, const Cells& gems) {
  const Color color = board.pieces[gems[0]].color;
  std::set<Thing> damaged;
  for (const Cell gem : gems) {
    Cells cells = board.beside(gem);
    cells.push_back(gem);
    for (const Cell cell : cells) {
      const std::optional<Thing> thing = exposed_thing(board, cell);
      if (is_damaged_by(board, thing, color)) damaged.insert(*thing);
    }
  }
  for (const Thing thing : damaged) ++hits.blows[thing].by_color[static_cast<int>(color)];
}

int hits_on_floor(const Hits& hits, const Board& board, Thing floor, const Hits::Blows& blows) {
  int on_cells = 0;
  for (const Cell cell : board.cells_of(floor)) on_cells += hits.on_floor(board, cell);
  if (board.row_of(floor).hit_per_cell || on_cells == 0) return on_cells;
  return as_the_level_counts(board, std::max(1, blows.matches() + blows.blasts));
}

int cells_in_blasts(const Hits& hits, const Board& board, Thing thing, const Hits::Blows& blows) {
  if (board.design->rules.each_hit || blows.blasts == 0) return blows.cells_of_each_blast;
  return static_cast<int>(std::ranges::count_if(board.cells_of(thing), [&](Cell cell) {
    return hits.blasts[cell] > 0 && exposed_thing(board, cell) == thing;
  }));
}

}  // namespace

int Hits::Blows::matches() const { return std::accumulate(by_color.begin(), by_color.end(), 0); }

void Hits::add_group(const Board& board, const Cells& gems) {
  std::set<Thing> floors;
  for (const Cell cell : gems) {
    matched[cell] = true;
    if (const auto floor = reached_floor(board, *this, cell)) floors.insert(*floor);
  }
  for (const Thing floor : floors)
    ++blows[floor].by_color[static_cast<int>(board.pieces[gems[0]].color)];
  add_from_side(board, gems);
}

void Hits::add_blast(const Board& board, const Cells& cells) {
  std::map<Thing, int> covered;
  for (const Cell cell : cells) {
    ++blasts[cell];
    const std::optional<Thing> thing = exposed_thing(board, cell);
    if (thing && board.row_of(*thing).damaged_by_blast) ++covered[*thing];
    if (const auto floor = reached_floor(board, *this, cell)) ++covered[*floor];
  }
  for (const auto& [thing, count] : covered) {
    ++blows[thing].blasts;
    blows[thing].cells_of_each_blast += count;
  }
}

void Hits::add_from_side(const Board& board, const Cells& gems) {
  hit_things(*this, board, gems);
  std::set<Cell> locked;
  for (const Cell gem : gems) {
    for (const Cell cell : board.beside(gem)) {
      if (board.locks[cell] > 0 &&
          is_damaged_by(board, board.thing_on(Tier::piece, cell), board.pieces[gem].color))
        locked.insert(cell);
    }
  }
  for (const Cell cell : locked) ++from_side[cell];
}

bool Hits::clears_gem(const Board& board, Cell cell) const {
  if (!is_gem(board.pieces[cell]) || board.is_shielded(cell)) return false;
  return matched[cell] || spent[cell] || (blasts[cell] > 0 && !board.lets_blasts_pass(cell));
}

int Hits::on_lock(const Board& board, Cell cell) const {
  return as_the_level_counts(board, (matched[cell] ? 1 : 0) + from_side[cell] + blasts[cell]);
}

int Hits::on_jelly(const Board& board, Cell cell) const {
  const int count = (matched[cell] ? 1 : 0) + blasts[cell];
  if (clears_gem(board, cell)) return as_the_level_counts(board, std::max(count, 1));
  return board.is_empty(cell) ? as_the_level_counts(board, count) : 0;
}

int Hits::on_floor(const Board& board, Cell cell) const {
  return reached_floor(board, *this, cell) ? on_jelly(board, cell) : 0;
}

Hits::Wear Hits::wear_of(const Board& board, Thing thing) const {
  const Blocker& row = board.row_of(thing);
  const Blows taken = blows.contains(thing) ? blows.at(thing) : Blows{};
  Wear wear{board.token_of(thing)};
  if (thing.tier == Tier::floor) {
    take_layers(row, wear, hits_on_floor(*this, board, thing, taken));
    return wear;
  }
  if (row.needs.empty() && !row.hit_per_cell) {
    take_layers(row, wear, as_the_level_counts(board, taken.matches() + taken.blasts));
    return wear;
  }
  if (row.needs.empty()) take_layers(row, wear, as_the_level_counts(board, taken.matches()));
  for (int color = 0; color < palette_size && !row.needs.empty(); ++color) {
    take_layers(row, wear, as_the_level_counts(board, taken.by_color[color]),
                static_cast<Color>(color));
  }
  take_layers(row, wear,
              row.hit_per_cell ? cells_in_blasts(*this, board, thing, taken)
                               : as_the_level_counts(board, taken.blasts));
  return wear;
}

void take_layers(const Blocker& row, Hits::Wear& wear, int layers, std::optional<Color> color) {
  if (row.endless) {
    wear.lost = std::min(wear.lost + layers, most_hits_on_endless);
    return;
  }
  int taken = row.needs.empty() ? std::min<int>(layers, wear.left.layers) : 0;
  for (int place = 0; place < std::ssize(row.needs) && taken < layers; ++place) {
    if (!still_needs(wear.left, place) || row.needs[place] != color.value_or(row.needs[place]))
      continue;
    wear.left.met |= 1U << place;
    ++taken;
  }
  wear.left.layers -= taken;
  wear.lost += taken;
}

}  // namespace tercet::model
