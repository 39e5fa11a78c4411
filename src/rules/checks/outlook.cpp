// Starts from the level as written, and applies each rule to all that the cells may hold, until
// nothing is added. It forgets when things happen and how many there are, which only adds more.
#include "rules/checks/outlook.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <utility>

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
        table_(design),
        traits_(table_),
        order_(lanes.fall_order()),
        cut_off_(lanes.cut_off(lanes.ever_fixed())),
        dealt_(dealt_colors(design)),
        loose_(kinds::gems | blockers_that(&Blocker::loose, design)),
        exiting_(blockers_that(&Blocker::exits, design)),
        spreading_(blockers_that(&Blocker::spreads, design)),
        blastable_((kinds::gems & ~kinds::of_table(traits_.immune)) | blockers_that(&Blocker::damaged_by_blast, design)),
        matching_specials_(kinds::specials & ~kinds::of_table(traits_.colorless | traits_.aloof)),
        combining_(kinds::specials & ~kinds::of_table(traits_.lone)),
        scripts_run_(design.grid.size()) {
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
    Powers powers_before;
    while (before != outlook_.cells || powers_before != powers()) {
      before = outlook_.cells;
      powers_before = powers();
      outlook_.passages.clear();
      for (const Cell cell : order_) {
        fall(cell);
        swap(cell);
        match(cell);
        tap(cell);
        fire(cell);
        damage(cell);
        spread(cell);
      }
      convey();
      reach_across_board();
      change_board();
      // Holes travel up a lane and pieces down it, so each way gets its turn.
      std::ranges::reverse(order_);
    }
    return std::move(outlook_);
  }

 private:
  CellOutlook& at(Cell cell) { return outlook_.cells[design_.index(cell)]; }
  Powers& powers() { return outlook_.powers; }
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
    // each step uses up more than two of the gems and locks, unless a rulebook gives some back.
    const bool gives_back = !design_.specials.empty() || !design_.combinations.empty();
    outlook_.shuffles =
        rules_.shuffle || (rules_.clear && (rules_.refill || gives_back || hits > 2 * most_steps));
    // The deal leaves a random gem in a match only if each color would match on some side of it.
    for (const Cell cell : order_) {
      int gems_beside = 0;
      for (const Direction side : sides)
        if (holds(neighbor(cell, side)) & kinds::colors) ++gems_beside;
      const Piece piece = design_.grid[design_.index(cell)];
      at(cell).stirred = piece.digit > 0 || (piece.color == Color::random && gems_beside >= std::popcount(dealt_));
    }
  }

  // A color that is only written needs enough gems to match.
  void find_matching_colors() {
    matching_ = dealt_;
    for (const Offer& offer : outlook_.offers)
      matching_ |= (offer.queued | offer.endless) & kinds::colors;
    for (const engine::Offer& offer : table_.offers)
      matching_ |= kinds_of(offer.piece, dealt_) & kinds::colors;
    const int fewest = squares_match() ? std::min(rules_.match, 4) : rules_.match;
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
  bool squares_match() const { return table_.recipes.makes(Pattern::square); }
  int shape_count() const { return squares_match() ? 3 : 2; }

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
    if (rules_.groups || !movable(cell)) return;
    for (const Direction side : sides) {
      const Cell other = neighbor(cell, side);
      const Kinds back = movable(other) | (rules_.swap_empty ? holds(other) & kinds::nothing : 0);
      if (!back) continue;
      if (combine(cell, other)) outlook_.playable = true;
      const Kinds colors = matches_by_swap(cell, other);
      const Kinds fired = movable(cell) & kinds::of_table(traits_.swapped);
      if (!colors && !fired && !(rules_.keep_swaps && movable(other))) continue;
      outlook_.playable = true;
      arrive(other, colors | (movable(cell) & matching_specials_));
      pass(other, cell, back, true);
      if (!fired) continue;
      arrive(other, movable(cell) & (fired | kinds::colors));
      use_up(other, fired);
    }
  }

  // What a side of a combination takes, as the table writes it.
  Kinds fitting(engine::Kinds side) const {
    return side & plain_gem ? kinds::gems & ~combining_ : kinds::of_table(side);
  }

  // The other order of each pair comes when the two cells change roles.
  bool combine(Cell from, Cell to) {
    const Kinds first = movable(from);
    const Kinds second = movable(to);
    if (!((first | second) & combining_)) return false;
    bool combines = false;
    const std::size_t entries = rules_.groups ? table_.own_combinations : table_.combinations.size();
    for (std::size_t entry = 0; entry < entries; ++entry) {
      const Combination& pair = table_.combinations[entry];
      const Kinds own = first & fitting(pair.own);
      const Kinds partner = second & fitting(pair.partner);
      if (!own || !partner) continue;
      combines = true;
      use_up(from, own);
      use_up(to, partner);
      for (const Cell center : {from, to})
        run_once(table_.kinds.size() + entry, pair.does, center, kinds::of_table(pair.partner));
    }
    // Without an entry, both fire from either cell.
    if (rules_.groups || !(first & combining_) || !(second & combining_)) return combines;
    use_up(from, first & combining_);
    fire(first & combining_, to);
    return true;
  }

  // Gems that are cleared by a move, or by firing, whether or not a blast would clear them.
  void use_up(Cell cell, Kinds gems) {
    at(cell).blasted = true;
    at(cell).removed |= gems;
    at(cell).holds |= kinds::nothing;
  }

  void tap(Cell cell) {
    if (const Kinds tapped = movable(cell) & kinds::of_table(traits_.tapped)) {
      outlook_.playable = true;
      use_up(cell, tapped);
    }
    if (!rules_.groups) return;
    for (const Direction side : sides) combine(cell, neighbor(cell, side));
    for (Kinds left = holds(cell) & matching_ & ~at(cell).matches; left; left &= left - 1) {
      const Kinds color = Kinds{1} << std::countr_zero(left);
      if (!could_join_group(cell, color)) continue;
      at(cell).matches |= color;
    }
    if (!at(cell).matches || !at(cell).unlocked) return;
    outlook_.playable = true;
    at(cell).made |= made_by_size();
    at(cell).holds |= made_by_size();
  }

  bool could_join_group(Cell cell, Kinds color) {
    std::vector<Cell> group{cell};
    for (std::size_t next = 0; next < group.size() && std::ssize(group) < rules_.match; ++next)
      for (const Direction side : sides)
        if (const Cell beside = neighbor(group[next], side);
            (holds(beside) & color) && std::ranges::count(group, beside) == 0)
          group.push_back(beside);
    return std::ssize(group) >= rules_.match;
  }

  // Any group may be large enough.
  Kinds made_by_size() const {
    Kinds made = 0;
    for (const Recipes::BySize& entry : table_.recipes.by_size) made |= kinds::of(entry.choices);
    return made;
  }

  Kinds made_by(Pattern pattern) const {
    return kinds::of(table_.recipes.by_pattern[static_cast<int>(pattern)]);
  }

  void match(Cell cell) {
    if (!rules_.clear || rules_.groups) return;
    for (int shape = 0; shape < shape_count(); ++shape) {
      const Box box = shapes_from(cell)[shape];
      const Kinds colors = shared_colors(box);
      if (!colors || !can_come_together(box)) continue;
      // A special may appear on any cell of its group.
      Kinds made = earned_by(box) | made_by_size();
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
    if (box.width == box.height) return made_by(Pattern::square);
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
    if (extends_by(1)) earned |= made_by(is_row ? Pattern::four_across : Pattern::four_down);
    if (extends_by(2)) earned |= made_by(Pattern::five);
    if (is_row && is_crossed(box)) earned |= made_by(Pattern::cross);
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
    const int last_column = std::min(center.column + columns, design_.width - 1);
    const int last_row = std::min(center.row + rows, design_.height - 1);
    for (int row = std::max(center.row - rows, 0); row <= last_row; ++row)
      for (int column = std::max(center.column - columns, 0); column <= last_column; ++column)
        at({column, row}).blasted = true;
  }

  // As far as the area is centered on its origin.
  void blast(const Area& area, Cell origin) {
    if (area.rows > 0) blast(origin, max_side, area.rows / 2);
    if (area.columns > 0) blast(origin, area.columns / 2, max_side);
    if (area.box > 0) blast(origin, area.box / 2, area.box / 2);
    for (const Cell offset : area.offsets)
      blast({origin.column + offset.column, origin.row + offset.row}, 0, 0);
  }

  // `number` tells the script from the others. A second run from the same cell would add nothing.
  void run_once(std::size_t number, const Script& script, Cell origin, Kinds partners = 0) {
    ScriptFlags& has_run = scripts_run_[design_.index(origin)];
    if (has_run[number]) return;
    has_run.set(number);
    powers().add(table_, script, dealt_, partners);
    if (powers().blasts_anywhere) return;
    for (const Effect& effect : script.effects)
      if (effect.is_strike()) blast(table_.areas[effect.area], origin);
  }

  void fire(Kinds specials, Cell origin) {
    for (std::size_t special = 1; special < table_.kinds.size(); ++special)
      if (specials & kinds::of(static_cast<Special>(special)))
        run_once(special, table_.kinds[special].does, origin);
  }

  void fire(Cell cell) {
    if (const Kinds waiting = movable(cell) & kinds::of_table(traits_.restless)) use_up(cell, waiting);
    fire(at(cell).removed, cell);
  }

  // The colors with which the cell may damage what is beside it.
  Kinds side_damage(Cell cell) {
    if (!holds(cell)) return 0;
    return at(cell).matches | (powers().blasts_as_match ? at(cell).removed & kinds::colors : 0);
  }

  void damage(Cell cell) {
    CellOutlook& here = at(cell);
    Kinds beside = 0;
    for (const Direction side : sides) beside |= side_damage(neighbor(cell, side));
    Kinds damaged = here.blasted ? blastable_ : 0;
    if (here.matches) damaged |= here.matches | matching_specials_;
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

  // Flyers, colors and shuffles know no distance.
  void reach_across_board() {
    const Kinds copied = powers().copied & outlook_.anywhere(&CellOutlook::holds);
    for (std::size_t special = 1; special < table_.kinds.size(); ++special)
      if (copied & kinds::of(static_cast<Special>(special)))
        powers().converted |= kinds::of(table_.kinds[special].kin);
    Kinds shuffled = dealt_;
    for (const Cell cell : order_) shuffled |= movable(cell) & kinds::colors;
    for (const Cell cell : order_) {
      CellOutlook& here = at(cell);
      if (powers().blasts_anywhere || (powers().blasts_colors && (here.holds & kinds::colors)))
        here.blasted = true;
      if (!(movable(cell) & kinds::colors)) continue;
      here.made |= powers().converted;
      here.holds |= powers().converted | (outlook_.shuffles ? shuffled : 0);
    }
  }

  // A change that may run at all is taken to reach every cell that suits it.
  void change_board() {
    Kinds moved = 0;
    if (powers().moves_pieces)
      for (const Cell cell : order_) moved |= movable(cell);
    for (const Cell cell : order_) {
      if (movable(cell)) arrive(cell, moved);
      if (movable(cell) & kinds::colors) arrive(cell, powers().placed);
      if (holds(cell) & kinds::nothing) arrive(cell, powers().filled);
    }
  }

  // A bit for each special and each combination, predefined ones too.
  using ScriptFlags = std::bitset<2 * std::size_t{rulebook::max_combinations}>;

  const LevelDesign& design_;
  const Rules& rules_;
  const Lanes& lanes_;
  SpecialTable table_;
  SpecialTraits traits_;
  std::vector<Cell> order_;
  CellFlags cut_off_;
  CellFlags on_conveyor_;
  Kinds dealt_;
  Kinds loose_;
  Kinds exiting_;
  Kinds spreading_;
  Kinds blastable_;
  Kinds matching_specials_;
  Kinds combining_;
  std::vector<ScriptFlags> scripts_run_;  // From each cell.
  Kinds matching_ = 0;
  Outlook outlook_;
};

}  // namespace

Kinds Outlook::anywhere(Kinds CellOutlook::* what) const {
  Kinds found = 0;
  for (const CellOutlook& cell : cells) found |= cell.*what;
  return found;
}

CellFlags Outlook::leading_to(CellFlags ends, bool with_swaps) const {
  if (powers.moves_pieces && ends.any()) return ends.set();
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
