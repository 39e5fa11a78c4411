#include <algorithm>
#include <string>
#include <utility>

#include "model/board.hpp"
#include "model/random_parts.hpp"
#include "model/random_play.hpp"

namespace tercet::model {
namespace {

constexpr std::array directions{Direction::down, Direction::up, Direction::left, Direction::right};

Cell any_cell(Dice& dice, const LevelDesign& design) {
  return {dice.between(0, design.width - 1), dice.between(0, design.height - 1)};
}

// Up to `most` different cells that are neither gaps nor fixed.
Cells some_open_cells(Dice& dice, const LevelDesign& design, int most) {
  const Board board(design);
  Cells cells;
  for (int tries = 0; tries < most; ++tries) {
    const Cell cell = any_cell(dice, design);
    if (board.has(cell) && !board.is_fixed(cell) && !contains(cells, cell)) cells.push_back(cell);
  }
  return cells;
}

// Calls `change` with the index of each of a random share of the cells.
template <class Change>
void sprinkle(Dice& dice, const LevelDesign& design, int most_percent, Change change) {
  const int share = dice.between(2, most_percent);
  for (std::size_t index = 0; index < design.grid.size(); ++index) {
    if (dice.percent(share) && design.grid[index].kind != PieceKind::gap) change(index);
  }
}

Piece any_special(Dice& dice, const LevelDesign& design) {
  using enum Special;
  if (!design.specials.empty() && dice.percent(75)) {
    const int index = dice.between(0, static_cast<int>(design.specials.size()) - 1);
    return special_piece(design, own_special(index), any_color(dice, design));
  }
  const Special special = dice.one_of(std::array{row, column, bomb, flyer, prism});
  return special == prism ? Piece::prism() : Piece::gem(any_color(dice, design), special);
}

Piece any_fuse(Dice& dice, const LevelDesign& design) {
  Piece gem = Piece::gem(any_color(dice, design));
  gem.fuse = static_cast<std::uint8_t>(dice.between(1, dice.percent(30) ? 10 : max_fuse));
  return gem;
}

Piece any_blocker(Dice& dice, const LevelDesign& design, bool only_loose) {
  while (true) {
    const int row = dice.between(0, static_cast<int>(design.pieces.size()) - 1);
    if (design.pieces[row].loose || !only_loose) return any_token_of_row(dice, design, row);
  }
}

void choose_size(Dice& dice, LevelDesign& design) {
  struct Range {
    int least_width, most_width, least_height, most_height;
  };
  // Tiny, thin, and each of the engine's widths with its largest board.
  constexpr std::array<Range, 12> ranges{{{1, 4, 1, 4},
                                          {3, 5, 3, 5},
                                          {1, 2, 3, 16},
                                          {3, 16, 1, 2},
                                          {4, 8, 4, 8},
                                          {5, 8, 5, 8},
                                          {8, 8, 8, 8},
                                          {9, 9, 9, 9},
                                          {5, 12, 5, 10},
                                          {12, 12, 10, 10},
                                          {4, 16, 4, 16},
                                          {16, 16, 16, 16}}};
  const Range range = dice.one_of(ranges);
  design.width = dice.between(range.least_width, range.most_width);
  design.height = dice.between(range.least_height, range.most_height);
  design.grid.assign(design.width * design.height, Piece::gem(Color::random));
}

void choose_colors(Dice& dice, LevelDesign& design) {
  const int count = dice.one_of(std::array{3, 4, 4, 5, 5, 5, 6, 6, 7, 8});
  const int heaviest = dice.one_of(std::array{1, 1, 1, 1, 1, 3, 9, max_weight});
  design.colors = {};
  for (int place = 0; place < count; ++place) design.colors[place] = dice.between(1, heaviest);
  if (dice.percent(3)) design.colors[0] = max_weight;
  if (dice.percent(70)) return;
  for (int& weight : design.colors) std::swap(weight, design.colors[dice.between(0, 7)]);
}

void choose_rules(Dice& dice, Rules& rules, bool specials) {
  rules.match = dice.percent(85) ? 3 : dice.between(4, 5);
  rules.specials = {specials && dice.percent(80), specials && dice.percent(80),
                    specials && dice.percent(80), specials && dice.percent(50)};
  rules.keep_swaps = dice.percent(10);
  rules.clear = dice.percent(94);
  rules.multiplier = dice.percent(85);
  rules.refill = dice.percent(85);
  rules.shuffle = dice.percent(85);
  rules.finale = dice.percent(85);
  if (dice.percent(75)) return;
  rules.points.resize(dice.between(1, 6));
  for (int& points : rules.points) points = dice.between(0, 1000);
}

void add_gaps(Dice& dice, LevelDesign& design) {
  if (dice.percent(50)) {
    sprinkle(dice, design, 25, [&](std::size_t index) { design.grid[index] = Piece::gap(); });
    return;
  }
  // Only at the ends of columns, so that no piece crosses one.
  for (int column = 0; column < design.width; ++column) {
    const int top = dice.between(0, design.height / 3);
    const int bottom = design.height - dice.between(0, design.height / 3);
    for (int row = 0; row < design.height; ++row) {
      if (row < top || row >= bottom) design.grid[design.index({column, row})] = Piece::gap();
    }
  }
}

void add_own_blockers(Dice& dice, LevelDesign& design) {
  const int count = dice.percent(90) ? dice.between(1, 3) : 16;
  for (int number = 0; number < count; ++number) {
    const int colors = dice.one_of(std::array{0, 0xff, dice.between(1, 0xff)});
    design.pieces.push_back({.name = std::string("own") + static_cast<char>('a' + number),
                             .loose = dice.percent(50),
                             .layers = dice.between(1, 3),
                             .damaged_by_match = static_cast<std::uint8_t>(colors),
                             .damaged_by_blast = dice.percent(60),
                             .spreads = dice.percent(20)});
    design.pieces.back().exits = dice.percent(design.pieces.back().loose ? 30 : 2);
  }
}

void add_written_gems(Dice& dice, LevelDesign& design) {
  sprinkle(dice, design, 100, [&](std::size_t index) {
    design.grid[index] = dice.percent(10) ? Piece{} : Piece::gem(any_color(dice, design));
  });
}

void add_pieces(Dice& dice, LevelDesign& design, bool only_loose) {
  auto& grid = design.grid;
  if (dice.percent(design.specials.empty() ? 45 : 85))
    sprinkle(dice, design, 30, [&](std::size_t at) { grid[at] = any_special(dice, design); });
  if (dice.percent(20))
    sprinkle(dice, design, 8, [&](std::size_t at) { grid[at] = any_fuse(dice, design); });
  if (dice.percent(30)) add_own_blockers(dice, design);
  if (dice.percent(65)) {
    sprinkle(dice, design, 20,
             [&](std::size_t at) { grid[at] = any_blocker(dice, design, only_loose); });
  }
  if (dice.percent(50)) {
    design.jelly.resize(grid.size());
    sprinkle(dice, design, 60, [&](std::size_t at) { design.jelly[at] = dice.between(1, 3); });
  }
  if (!only_loose && dice.percent(40)) {
    design.locks.resize(grid.size());
    const bool only_gems = dice.percent(70);
    sprinkle(dice, design, 25, [&](std::size_t at) {
      if (is_gem(grid[at]) || !only_gems) design.locks[at] = dice.between(1, 3);
    });
  }
}

// One direction everywhere, or one on each side of a line, with a few strays that merge lanes.
void add_flow(Dice& dice, LevelDesign& design) {
  const Direction first = dice.one_of(directions);
  const Direction second = dice.percent(40) ? first : dice.one_of(directions);
  const Cell border = any_cell(dice, design);
  const bool by_rows = dice.percent(50);
  for (const Cell cell : design.cells()) {
    const bool beyond = by_rows ? cell.row > border.row : cell.column > border.column;
    design.flow.push_back(beyond ? second : first);
  }
  for (const Cell cell : some_open_cells(dice, design, dice.between(0, 2)))
    design.flow[design.index(cell)] = dice.one_of(directions);
}

void add_portals(Dice& dice, LevelDesign& design) {
  Cells cells = some_open_cells(dice, design, 2 * dice.between(1, 3));
  if (dice.percent(50)) std::ranges::sort(cells);  // Downhill portals seldom close a circle.
  for (std::size_t pair = 0; pair < cells.size() / 2; ++pair)
    design.portals.push_back({cells[pair], cells[cells.size() - 1 - pair]});
}

void add_conveyors(Dice& dice, LevelDesign& design) {
  const Cells cells = some_open_cells(dice, design, dice.between(2, 14));
  if (cells.size() < 2) return;
  const auto split = cells.size() >= 6 && dice.percent(50) ? cells.begin() + 3 : cells.end();
  design.conveyors.emplace_back(cells.begin(), split);
  if (split != cells.end()) design.conveyors.emplace_back(split, cells.end());
}

Piece any_loose_piece(Dice& dice, const LevelDesign& design) {
  switch (dice.between(0, 6)) {
    case 0: return any_special(dice, design);
    case 1: return any_fuse(dice, design);
    case 2: return any_blocker(dice, design, true);
    case 3: return Piece::of_blocker(blockers::acorn);
    case 4: return Piece::gem(Color::random);
    default: return Piece::gem(any_color(dice, design));
  }
}

Spawner any_spawner(Dice& dice, const LevelDesign& design) {
  Spawner spawner;
  if (dice.percent(50)) {
    spawner.queue.resize(dice.between(1, 8));
    for (Piece& piece : spawner.queue) piece = any_loose_piece(dice, design);
  }
  if (dice.percent(50)) return spawner;
  if (dice.percent(80)) spawner.weights.push_back({Piece::gem(Color::random), 20});
  for (int count = dice.between(1, 3); count > 0; --count) {
    const Piece piece = any_loose_piece(dice, design);
    spawner.weights.push_back({piece, dice.between(1, 5)});
    if (dice.percent(60)) spawner.caps.push_back({kind_of(piece), dice.between(1, 5)});
  }
  return spawner;
}

void add_spawners(Dice& dice, LevelDesign& design) {
  design.spawners.emplace();
  if (dice.percent(75)) design.spawners->push_back(any_spawner(dice, design));
  const Cells cells = some_open_cells(dice, design, dice.between(0, 6));
  if (cells.empty()) return;
  design.spawners->push_back(any_spawner(dice, design));
  design.spawners->back().cells = cells;
}

Goal any_goal(Dice& dice, const LevelDesign& design) {
  using enum Subject::Kind;
  if (dice.percent(20)) return {{score}, dice.between(1, 20000)};
  Subject subject = kind_of(dice.one_of(design.grid));
  if (subject.kind == color || subject.kind == fuse)
    subject = {color, static_cast<int>(any_color(dice, design))};
  const Piece blocker_piece = any_blocker(dice, design, false);
  if (std::ranges::count(design.grid, blocker_piece) > 0) subject = kind_of(blocker_piece);
  if (!design.jelly.empty() && dice.percent(60)) subject = {jelly};
  if (!design.locks.empty() && dice.percent(30)) subject = {lock};
  if (design.rules.specials.line && dice.percent(10)) subject = {line};

  const bool may_be_all = subject.kind == jelly || subject.kind == lock || subject.kind == blocker;
  if (may_be_all && dice.percent(50)) return {subject, std::nullopt};
  return {subject, dice.between(1, subject.kind == color ? 60 : 6)};
}

void add_goals_and_limits(Dice& dice, LevelDesign& design) {
  for (int count = dice.between(0, 3); count > 0; --count) {
    const Goal goal = any_goal(dice, design);
    if (std::ranges::count(design.goals, goal.subject, &Goal::subject) == 0)
      design.goals.push_back(goal);
  }
  if (dice.percent(70)) design.moves = dice.between(1, 30);
  if (dice.percent(2)) design.moves = max_moves;
  if (dice.percent(20)) design.seconds = 60;
  const std::int64_t first_star = dice.between(1, 3000);
  if (dice.percent(50)) design.stars = std::array{first_star, 3 * first_star, 9 * first_star};
}

}  // namespace

Color any_color(Dice& dice, const LevelDesign& design) {
  while (true) {
    const int place = dice.between(0, palette_size - 1);
    if (design.colors[place] > 0 || dice.percent(10)) return static_cast<Color>(place);
  }
}

Subject kind_of(Piece piece) {
  using enum Subject::Kind;
  if (piece.kind == PieceKind::blocker) return {blocker, piece.blocker};
  if (piece.fuse > 0) return {fuse};
  if (is_own(piece.special)) return {special, own_index(piece.special)};
  if (is_special(piece))
    return {std::array{line, line, bomb, flyer, prism}[static_cast<int>(piece.special) - 1]};
  return {color, has_color(piece) ? static_cast<int>(piece.color) : 0};
}

LevelDesign random_design(Dice& dice, Family family, std::vector<rulebook::OwnSpecial> specials) {
  LevelDesign design{.specials = std::move(specials)};
  choose_size(dice, design);
  choose_colors(dice, design);
  choose_rules(dice, design.rules, family != Family::plain_gems && dice.percent(90));
  if (dice.percent(35)) add_gaps(dice, design);
  if (dice.percent(25)) add_written_gems(dice, design);
  if (family != Family::plain_gems && dice.percent(85))
    add_pieces(dice, design, family == Family::loose_pieces);

  const int rate = family == Family::everything ? 50 : 4;
  if (dice.percent(rate)) add_flow(dice, design);
  if (dice.percent(rate)) add_portals(dice, design);
  if (dice.percent(rate)) add_conveyors(dice, design);
  if (dice.percent(rate)) add_spawners(dice, design);
  if (dice.percent(rate)) design.exits = some_open_cells(dice, design, design.width);
  add_goals_and_limits(dice, design);
  return design;
}

Piece random_piece(Dice& dice, const LevelDesign& design) {
  if (dice.percent(8)) return {};
  if (dice.percent(25)) return any_blocker(dice, design, false);
  return dice.percent(40) ? any_special(dice, design) : any_loose_piece(dice, design);
}

Level random_level(std::uint64_t seed) {
  using enum Family;
  Dice dice(seed);
  const Family family =
      dice.one_of(std::array{plain_gems, loose_pieces, fixed_pieces, everything, everything});
  while (true) {
    if (auto level = Level::create(random_design(dice, family, {}))) return *level;
  }
}

}  // namespace tercet::model
