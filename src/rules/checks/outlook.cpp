// Starts from the level as written, and applies each rule to all that the cells may hold, until
// nothing is added. It forgets when things happen and how many there are, which only adds more.
#include "rules/checks/outlook.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "rules/checks/piece_forecast.hpp"

namespace tercet::engine::checks {
namespace {

// A run or a square.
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

// The rules for gems and for all that moves. Those for blockers are in the base.
class Forecast : PieceForecast {
 public:
  Forecast(const LevelDesign& design, const Lanes& lanes, const SpecialTable& table)
      : PieceForecast(design, lanes, table),
        rules_(design.rules),
        traits_(table),
        order_(lanes.fall_order()),
        cut_off_(lanes.cut_off(lanes.ever_fixed())),
        blastable_(kinds::gems & ~kinds::of_table(traits_.immune)),
        matching_specials_(kinds::specials & ~kinds::of_table(traits_.colorless | traits_.aloof)),
        combining_(kinds::specials & ~kinds::of_table(traits_.lone)),
        scripts_run_(design.grid.size()) {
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
    Outlook before;
    while (before.cells != outlook_.cells || before.rows != outlook_.rows ||
           before.powers != powers() || before.playable != outlook_.playable) {
      before = outlook_;
      outlook_.passages.clear();
      for (const Cell cell : order_) {
        fall(cell);
        swap(cell);
        match(cell);
        tap(cell);
        fire(cell);
        damage(cell);
        follow_things(cell);
      }
      convey();
      reach_across_board();
      follow_things_across_board();
      // Holes travel up a lane and pieces down it, so each way gets its turn.
      std::ranges::reverse(order_);
    }
    return std::move(outlook_);
  }

 private:
  void lay_out() {
    int hits = 0;
    for (const Cell cell : order_)
      hits += 1 + (design_.locks.empty() ? 0 : design_.locks[design_.index(cell)]);
    // A cascade that reaches the last step is shuffled whatever `no_moves` says. Without refills,
    // each step uses up more than two of the gems and locks, unless a rulebook gives some back.
    const bool gives_back =
        !design_.specials.empty() || !design_.combinations.empty() || sorts_.elaborate;
    outlook_.shuffles =
        rules_.shuffle || (rules_.clear && (rules_.refill || gives_back || hits > 2 * most_steps));
    // The deal leaves a random gem in a match only if each color would match on some side of it.
    for (const Cell cell : order_) {
      int gems_beside = 0;
      for (const Direction side : sides)
        if (holds(neighbor(cell, side)) & kinds::colors) ++gems_beside;
      const Piece piece = design_.grid[design_.index(cell)];
      at(cell).stirred |= piece.digit > 0 || (piece.color == Color::random &&
                                              gems_beside >= std::popcount(dealt_.marks));
    }
  }

  // A color that is only written needs enough gems to match.
  void find_matching_colors() {
    matching_ = dealt_;
    for (const Offer& offer : outlook_.offers)
      matching_ |= (offer.queued | offer.endless) & kinds::colors;
    for (const engine::Offer& offer : table_.offers)
      matching_ |= kinds_of(offer.piece, dealt_) & kinds::colors;
    Powers of_triggers;
    for (const Triggers& triggers : table_.triggers)
      for (const Trigger trigger : all_triggers)
        of_triggers.add(table_, effects_of(triggers, trigger), dealt_);
    matching_ |= of_triggers.brought() & kinds::colors;
    const int fewest = squares_match() ? std::min(rules_.match, 4) : rules_.match;
    for (int color = 0; color < palette_size; ++color)
      if (std::ranges::count(design_.grid, static_cast<Color>(color), &Piece::color) >= fewest)
        matching_ |= kinds::of_mark(color);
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
    if (lanes_.is_exit(cell)) here.leaves = movable(cell) & sorts_.exiting;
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
      if (box[place] != except) shared &= shown(box[place]);
    return shared.only_if(shared && !is_fenced(box));
  }

  // The box must be on the board.
  bool is_fenced(Box box) const {
    for (int place = 0; place < box.size() && !design_.fences.empty(); ++place)
      for (const Direction side : {Direction::right, Direction::down})
        if (const Cell next = neighbor(box[place], side);
            box.covers(next) && lanes_.are_parted(box[place], next))
          return true;
    return false;
  }

  // The smallest matches that start at this cell. A longer run is several of them.
  std::array<Box, 3> shapes_from(Cell cell) const {
    return {Box{cell, rules_.match, 1}, Box{cell, 1, rules_.match}, Box{cell, 2, 2}};
  }
  bool squares_match() const { return table_.recipes.makes(Pattern::square); }
  int shape_count() const { return squares_match() ? 3 : 2; }

  // The colors with which a gem that is swapped from `from` would be in a match on `to`.
  Kinds matches_by_swap(Cell from, Cell to) {
    Kinds colors;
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
      if (!adjoins(cell, other)) continue;
      const Kinds back =
          movable(other) | (holds(other) & kinds::nothing).only_if(rules_.swap_empty);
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
    return (side & plain_gem) != 0 ? kinds::gems & ~combining_ : kinds::of_table(side);
  }

  // The other order of each pair comes when the two cells change roles.
  bool combine(Cell from, Cell to) {
    const Kinds first = movable(from);
    const Kinds second = movable(to);
    if (!((first | second) & combining_)) return false;
    bool combines = false;
    const std::size_t entries =
        rules_.groups ? table_.own_combinations : table_.combinations.size();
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
    for (const Direction side : sides)
      if (const Cell other = neighbor(cell, side); adjoins(cell, other)) combine(cell, other);
    for (const int color : each_bit((shown(cell) & matching_ & ~at(cell).matches).marks))
      if (could_join_group(cell, kinds::of_mark(color))) at(cell).matches |= kinds::of_mark(color);
    if (!at(cell).matches || !at(cell).unlocked) return;
    outlook_.playable = true;
    at(cell).made |= made_by_size();
    at(cell).holds |= made_by_size();
  }

  bool could_join_group(Cell cell, Kinds color) {
    std::vector<Cell> group{cell};
    for (std::size_t next = 0; next < group.size() && std::ssize(group) < rules_.match; ++next)
      for (const Direction side : sides)
        if (const Cell beside = neighbor(group[next], side); adjoins(group[next], beside) &&
                                                             (shown(beside) & color) &&
                                                             std::ranges::count(group, beside) == 0)
          group.push_back(beside);
    return std::ssize(group) >= rules_.match;
  }

  // Any group may be large enough.
  Kinds made_by_size() const {
    Kinds made;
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
    Kinds earned;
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

  // `number` tells the script from the others. A second run from the same cell would add nothing.
  void run_once(std::size_t number, const Script& script, Cell origin, Kinds partners = {}) {
    ScriptFlags& has_run = scripts_run_[design_.index(origin)];
    if (has_run[number]) return;
    has_run.set(number);
    if (!outlook_.scripts_run[number]) powers().add(table_, script, dealt_, partners);
    outlook_.scripts_run.set(number);
    strike(script, origin);
  }

  void fire(Kinds specials, Cell origin) {
    for (std::size_t special = 1; special < table_.kinds.size(); ++special)
      if (specials & kinds::of(static_cast<Special>(special)))
        run_once(special, table_.kinds[special].does, origin);
  }

  void fire(Cell cell) {
    if (const Kinds waiting = movable(cell) & kinds::of_table(traits_.restless))
      use_up(cell, waiting);
    fire(at(cell).removed, cell);
  }

  // The colors of the matches that may damage the cell from the side.
  Kinds side_damage(Cell cell) {
    Kinds colors;
    for (const Direction side : sides)
      if (const Cell other = neighbor(cell, side); adjoins(cell, other))
        colors |= at(other).matches |
                  (at(other).removed & kinds::colors).only_if(powers().blasts_as_match);
    return colors;
  }

  void damage(Cell cell) {
    CellOutlook& here = at(cell);
    const Kinds beside = side_damage(cell);
    damage_things(cell, here.holds & sorts_.covers, beside | here.matches);
    if (covered_[design_.index(cell)] && !here.unlocked) return;
    Kinds gems = blastable_.only_if(here.blasted);
    if (here.matches) gems |= here.matches | matching_specials_;
    gems &= here.holds;
    const Kinds pieces = damage_things(cell, here.holds & sorts_.pieces, beside);
    if (!gems && !pieces && !here.blasted) return;
    here.hit = here.unlocked = true;
    here.removed |= gems;
    if (gems) here.holds |= kinds::nothing;
    here.loses_jelly =
        (here.removed & kinds::gems) || (here.blasted && (here.holds & kinds::nothing));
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
      here.holds |= powers().converted | shuffled.only_if(outlook_.shuffles);
    }
  }

  const Rules& rules_;
  SpecialTraits traits_;
  std::vector<Cell> order_;
  CellFlags cut_off_;
  Kinds blastable_;  // Gems.
  Kinds matching_specials_;
  Kinds combining_;
  std::vector<ScriptFlags> scripts_run_;  // From each cell.
  Kinds matching_;
};

}  // namespace

Kinds Outlook::anywhere(Kinds CellOutlook::* what) const {
  Kinds found;
  for (const CellOutlook& cell : cells) found |= cell.*what;
  return found;
}

CellFlags Outlook::leading_to(CellFlags ends, bool with_swaps) const {
  if ((powers.moves_pieces || powers.wandering) && ends.any()) return ends.set();
  for (CellFlags before; before != ends;) {
    before = ends;
    for (const Passage& passage : passages)
      if (ends[passage.to] && (with_swaps || !passage.by_swap)) ends.set(passage.from);
  }
  return ends;
}

Outlook find_outlook(const LevelDesign& design, const Lanes& lanes, const SpecialTable& table) {
  return Forecast(design, lanes, table).run();
}

}  // namespace tercet::engine::checks
