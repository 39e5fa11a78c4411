// Starts from the level as written, and applies each rule to all that the cells may hold, until
// nothing is added. It forgets when things happen and how many there are, which only adds more.
#include "rules/checks/outlook.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace tercet::engine::checks {
namespace {

constexpr std::array sides{Direction::down, Direction::up, Direction::left, Direction::right};

// A run, a square or the area of a blast.
struct Box {
  Cell first;
  int width = 1;
  int height = 1;

  bool covers(Cell cell) const {
    return cell.column >= first.column && cell.column < first.column + width &&
           cell.row >= first.row && cell.row < first.row + height;
  }
  int size() const { return width * height; }
  Cell operator[](int place) const {
    return {first.column + (place % width), first.row + (place / width)};
  }
};

class Forecast {
 public:
  Forecast(const LevelDesign& design, const Lanes& lanes)
      : design_(design),
        rules_(design.rules),
        lanes_(lanes),
        order_(lanes.fall_order()),
        cut_off_(lanes.cut_off(lanes.ever_fixed())),
        dealt_(dealt_colors(design)),
        loose_(kinds::gems | blockers_that(&Blocker::loose, design)),
        exiting_(blockers_that(&Blocker::exits, design)),
        spreading_(blockers_that(&Blocker::spreads, design)),
        blastable_(kinds::gems | blockers_that(&Blocker::damaged_by_blast, design)) {
    for (const auto& conveyor : design.conveyors)
      for (const Cell cell : conveyor) on_conveyor_.set(design.index(cell));
    if (!design.spawners) {
      outlook_.offers.push_back(offer_of({}, design));
    } else {
      for (const Spawner& spawner : *design.spawners)
        outlook_.offers.push_back(offer_of(spawner, design));
    }
    lay_out();
    find_matching_colors();
  }

  Outlook run() && {
    std::vector<CellOutlook> before;
    while (before != outlook_.cells) {
      before = outlook_.cells;
      outlook_.passages.clear();
      for (const Cell cell : order_) {
        fall(cell);
        swap(cell);
        match(cell);
        fire(cell);
        damage(cell);
        spread(cell);
      }
      convey();
      reach_across_board();
      // Holes travel up a lane and pieces down it, so each way gets its turn.
      std::ranges::reverse(order_);
    }
    return std::move(outlook_);
  }

 private:
  CellOutlook& at(Cell cell) { return outlook_.cells[design_.index(cell)]; }
  Kinds holds(Cell cell) { return design_.contains(cell) ? at(cell).holds : 0; }
  Kinds movable(Cell cell) { return holds(cell) && at(cell).unlocked ? holds(cell) & loose_ : 0; }

  void lay_out() {
    outlook_.cells.resize(design_.grid.size());
    int hits = 0;
    for (const Cell cell : order_) {
      const int locks = design_.locks.empty() ? 0 : design_.locks[design_.index(cell)];
      at(cell).holds = kinds_of(design_.grid[design_.index(cell)], dealt_);
      at(cell).unlocked = locks == 0;
      hits += 1 + locks;
    }
    // A cascade that reaches the last step is shuffled whatever `no_moves` says. Without refills,
    // each step uses up more than two of the gems and locks.
    outlook_.shuffles =
        rules_.shuffle || (rules_.clear && (rules_.refill || hits > 2 * most_steps));
    // The deal leaves a random gem in a match only if each color would match on some side of it.
    for (const Cell cell : order_) {
      int gems_beside = 0;
      for (const Direction side : sides)
        if (holds(neighbor(cell, side)) & kinds::colors) ++gems_beside;
      at(cell).stirred = is_random(cell) && gems_beside >= std::popcount(dealt_);
    }
  }

  bool is_random(Cell cell) const {
    return design_.grid[design_.index(cell)].color == Color::random;
  }

  // A color that is only written needs enough gems to match.
  void find_matching_colors() {
    matching_ = dealt_;
    for (const Offer& offer : outlook_.offers)
      matching_ |= (offer.queued | offer.endless) & kinds::colors;
    const int fewest = rules_.specials.flyer ? std::min(rules_.match, 4) : rules_.match;
    for (int color = 0; color < palette_size; ++color)
      if (std::ranges::count(design_.grid, static_cast<Color>(color), &Piece::color) >= fewest)
        matching_ |= Kinds{1} << color;
  }

  void arrive(Cell cell, Kinds what) {
    at(cell).holds |= what;
    if (what & kinds::colors) at(cell).stirred = true;
  }

  void pass(Cell from, Cell to, Kinds what, bool by_swap = false) {
    arrive(to, what);
    if (what & kinds::any_blocker)
      outlook_.passages.push_back({design_.index(from), design_.index(to), by_swap});
  }

  void drop(Cell from, Cell to) {
    if (!movable(from) || !(holds(to) & kinds::nothing)) return;
    pass(from, to, movable(from));
    at(from).holds |= kinds::nothing;
  }

  void fall(Cell cell) {
    CellOutlook& here = at(cell);
    if (const auto entry = lanes_.spawner(cell);
        entry && rules_.refill && (here.holds & kinds::nothing)) {
      here.spawns = true;
      arrive(cell, outlook_.offers[*entry].queued | outlook_.offers[*entry].endless);
    }
    if (const auto ahead = lanes_.next(cell)) drop(cell, *ahead);
    for (const Cell diagonal : lanes_.diagonals(cell))
      if (cut_off_[design_.index(diagonal)]) drop(cell, diagonal);
    if (lanes_.is_exit(cell)) here.leaves = movable(cell) & exiting_;
    if (here.leaves) here.holds |= kinds::nothing;
  }

  void convey() {
    for (const auto& conveyor : design_.conveyors)
      for (std::size_t place = 0; place < conveyor.size(); ++place)
        pass(conveyor[place], conveyor[(place + 1) % conveyor.size()], holds(conveyor[place]));
  }

  // The colors that all of the box could have at once, if `except` had them too.
  Kinds shared_colors(Box box, Cell except = {-1, -1}) {
    Kinds shared = matching_;
    for (int place = 0; shared && place < box.size(); ++place)
      if (box[place] != except) shared &= holds(box[place]);
    return shared;
  }

  // The smallest matches that start at this cell. A longer run is several of them.
  std::array<Box, 3> shapes_from(Cell cell) const {
    return {Box{cell, rules_.match, 1}, Box{cell, 1, rules_.match}, Box{cell, 2, 2}};
  }
  int shape_count() const { return rules_.specials.flyer ? 3 : 2; }

  // The colors with which a gem that is swapped from `from` would be in a match on `to`.
  Kinds matches_by_swap(Cell from, Cell to) {
    Kinds colors = 0;
    for (int shape = 0; shape < shape_count(); ++shape) {
      Box box = shapes_from({})[shape];
      const Box offsets = box;
      for (int place = 0; place < box.size(); ++place) {
        box.first = {to.column - offsets[place].column, to.row - offsets[place].row};
        // A match that covers both cells stood before the swap, and so must be one that stays.
        if (!box.covers(from) || !rules_.clear) colors |= shared_colors(box, to) & movable(from);
      }
    }
    return colors;
  }

  void swap(Cell cell) {
    for (const Direction side : sides) {
      const Cell other = neighbor(cell, side);
      if (!movable(cell) || !movable(other)) continue;
      combine(cell, other);
      const Kinds colors = rules_.keep_swaps ? 0 : matches_by_swap(cell, other);
      if (!rules_.keep_swaps && !colors) continue;
      outlook_.swaps = true;
      arrive(other, colors | (movable(cell) & kinds::colored_specials));
      pass(other, cell, movable(other), true);
    }
  }

  void combine(Cell from, Cell to) {
    const Kinds first = movable(from);
    const Kinds second = movable(to);
    const Kinds partners = first & kinds::prism ? kinds::gems : kinds::specials;
    if (!(first & kinds::specials) || !(second & partners)) return;
    outlook_.swaps = at(from).blasted = at(to).blasted = true;
    if (first & kinds::prism) {
      transformed_ |= second & kinds::colored_specials;
      if (second & kinds::prism) blasts_anywhere_ = true;
    }
    // The other order of each pair comes when the two cells change roles.
    for (const Cell center : {from, to}) {
      if ((first & kinds::lines) && (second & (kinds::lines | kinds::bomb))) {
        const int spread = second & kinds::bomb ? 1 : 0;
        blast(center, max_side, spread);
        blast(center, spread, max_side);
      }
      if (first & second & kinds::bomb) blast(center, 2, 2);
    }
  }

  void match(Cell cell) {
    if (!rules_.clear) return;
    for (int shape = 0; shape < shape_count(); ++shape) {
      const Box box = shapes_from(cell)[shape];
      const Kinds colors = shared_colors(box);
      if (!colors || !can_come_together(box)) continue;
      // A special may appear on any cell of its group.
      Kinds made = earned_by(box);
      for (int place = 0; place < box.size(); ++place) made |= at(box[place]).made;
      for (int place = 0; place < box.size(); ++place) {
        CellOutlook& part = at(box[place]);
        part.matches |= colors;
        part.made |= made;
        if (part.unlocked) part.holds |= made;
      }
    }
  }

  // Neither the deal nor a shuffle leaves a match, so it is written or a piece arrives in it.
  bool can_come_together(Box box) {
    bool written = true;
    for (int place = 0; place < box.size(); ++place) {
      if (at(box[place]).stirred) return true;
      const Color color = design_.grid[design_.index(box[place])].color;
      written =
          written && color < Color::none && color == design_.grid[design_.index(box.first)].color;
    }
    return written;
  }

  Kinds earned_by(Box box) {
    if (box.width == box.height) return kinds::flyer;
    const bool is_row = box.height == 1;
    const auto extends_by = [&](int extra) {
      for (int back = 0; back <= extra; ++back) {
        Box longer = box;
        (is_row ? longer.width : longer.height) += extra;
        (is_row ? longer.first.column : longer.first.row) -= back;
        if (shared_colors(longer)) return true;
      }
      return false;
    };
    Kinds earned = 0;
    if (rules_.specials.line && extends_by(1)) earned |= is_row ? kinds::column : kinds::row;
    if (rules_.specials.prism && extends_by(2)) earned |= kinds::prism;
    if (rules_.specials.bomb && is_row && is_crossed(box)) earned |= kinds::bomb;
    return earned;
  }

  bool is_crossed(Box row) {
    for (int place = 0; place < row.size(); ++place)
      for (int back = 0; back < rules_.match; ++back)
        if (shared_colors({{row[place].column, row[place].row - back}, 1, rules_.match}))
          return true;
    return false;
  }

  void blast(Cell center, int columns, int rows) {
    if (blasts_anywhere_) return;
    const int last_column = std::min(center.column + columns, design_.width - 1);
    const int last_row = std::min(center.row + rows, design_.height - 1);
    for (int row = std::max(center.row - rows, 0); row <= last_row; ++row)
      for (int column = std::max(center.column - columns, 0); column <= last_column; ++column)
        at({column, row}).blasted = true;
  }

  void fire(Cell cell) {
    const Kinds fired = at(cell).removed;
    if (fired & kinds::row) blast(cell, max_side, 0);
    if (fired & kinds::column) blast(cell, 0, max_side);
    if (fired & kinds::bomb) blast(cell, 1, 1);
  }

  void damage(Cell cell) {
    CellOutlook& here = at(cell);
    Kinds beside = 0;
    for (const Direction side : sides)
      if (holds(neighbor(cell, side))) beside |= at(neighbor(cell, side)).matches;
    Kinds damaged = here.blasted ? blastable_ : 0;
    if (here.matches) damaged |= here.matches | kinds::colored_specials;
    for (int row = 0; row < std::ssize(design_.pieces); ++row)
      if (design_.pieces[row].damaged_by_match & beside) damaged |= kinds::of_blocker(row);
    damaged &= here.holds;
    if (!damaged && !here.blasted) return;
    here.hit = here.unlocked = true;
    here.removed |= damaged;
    if (damaged) here.holds |= kinds::nothing;
    here.loses_jelly =
        (here.removed & kinds::gems) || (here.blasted && (here.holds & kinds::nothing));
  }

  void spread(Cell cell) {
    if (!(movable(cell) & kinds::colors) || on_conveyor_[design_.index(cell)]) return;
    for (const Direction side : sides) at(cell).holds |= holds(neighbor(cell, side)) & spreading_;
  }

  // Flyers, prisms and shuffles know no distance.
  void reach_across_board() {
    const Kinds fired = outlook_.anywhere(&CellOutlook::removed);
    if (fired & kinds::flyer) blasts_anywhere_ = true;
    Kinds shuffled = dealt_;
    for (const Cell cell : order_) shuffled |= movable(cell) & kinds::colors;
    for (const Cell cell : order_) {
      CellOutlook& here = at(cell);
      if (blasts_anywhere_ || ((fired & kinds::prism) && (here.holds & kinds::colors)))
        here.blasted = true;
      if (!(movable(cell) & kinds::colors)) continue;
      here.made |= transformed_;
      here.holds |= transformed_ | (outlook_.shuffles ? shuffled : 0);
    }
  }

  const LevelDesign& design_;
  const Rules& rules_;
  const Lanes& lanes_;
  std::vector<Cell> order_;
  CellFlags cut_off_;
  CellFlags on_conveyor_;
  Kinds dealt_;
  Kinds loose_;
  Kinds exiting_;
  Kinds spreading_;
  Kinds blastable_;
  Kinds matching_ = 0;
  Kinds transformed_ = 0;  // What a prism can turn plain gems into.
  bool blasts_anywhere_ = false;
  Outlook outlook_;
};

}  // namespace

Kinds Outlook::anywhere(Kinds CellOutlook::* what) const {
  Kinds found = 0;
  for (const CellOutlook& cell : cells) found |= cell.*what;
  return found;
}

CellFlags Outlook::leading_to(CellFlags ends, bool with_swaps) const {
  for (CellFlags before; before != ends;) {
    before = ends;
    for (const Passage& passage : passages)
      if (ends[passage.to] && (with_swaps || !passage.by_swap)) ends.set(passage.from);
  }
  return ends;
}

Outlook find_outlook(const LevelDesign& design, const Lanes& lanes) {
  return Forecast(design, lanes).run();
}

}  // namespace tercet::engine::checks
