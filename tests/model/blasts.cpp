// Specials, their combinations and their chains. This marks cells; step.cpp does the damage.
#include <cstdlib>
#include <utility>

#include "model/state.hpp"

namespace tercet::model {
namespace {

bool is_line(Piece piece) { return is_of_kind(piece, {Subject::Kind::line}); }

class Chain {
 public:
  Chain(State& state, Hits& hits) : state_(state), board_(state.board), hits_(hits) {
    const std::vector<std::int64_t> remaining = state.remaining_goals();
    for (std::size_t goal = 0; goal < remaining.size(); ++goal) {
      if (remaining[goal] > 0) wanted_.push_back(state.design.goals[goal].subject);
    }
    for (const Cell cell : board_.cells) {
      if (has_color(board_.pieces[cell])) ++untaken_gems_[static_cast<int>(board_.color(cell))];
    }
  }

  void start_combination(Swap swap) {
    for (const Cell cell : {swap.from, swap.to}) hits_.blasted[cell] = spent_[cell] = true;
    Piece lesser = board_.pieces[swap.from];
    Piece greater = board_.pieces[swap.to];
    if (lesser.special > greater.special) std::swap(lesser, greater);

    count_as_fired(greater);
    if (greater.special != Special::prism || lesser.special == Special::prism)
      count_as_fired(lesser);

    if (greater.special == Special::prism) {
      combine_prism(lesser);
    } else if (lesser.special == Special::flyer) {
      state_.cover("flyer + flyer");
      waiting_flyers_ += 3;
    } else if (greater.special == Special::flyer) {
      state_.cover(is_line(lesser) ? "flyer + line" : "flyer + bomb");
      fire(lesser.special, flyer_target(state_, wanted_, hits_).value_or(swap.to));
    } else if (lesser.special == Special::bomb) {
      state_.cover("bomb + bomb");
      blast_around(swap.to, 2, 2);
    } else {
      state_.cover(is_line(greater) ? "line + line" : "line + bomb");
      const int spread = is_line(greater) ? 0 : 1;
      blast_around(swap.to, max_side, spread);
      blast_around(swap.to, spread, max_side);
    }
  }

  void finish() {
    while (true) {
      if (const std::optional<Cell> cell = special_to_fire()) {
        spent_[*cell] = true;
        count_as_fired(board_.pieces[*cell]);
        fire(board_.pieces[*cell].special, *cell);
      } else if (waiting_flyers_ > 0) {
        --waiting_flyers_;
        if (const auto target = flyer_target(state_, wanted_, hits_)) hits_.blasted[*target] = true;
      } else {
        return;
      }
    }
  }

 private:
  std::optional<Cell> special_to_fire() const {
    for (const Cell cell : board_.cells) {
      if (is_special(board_.pieces[cell]) && board_.locks[cell] == 0 && !spent_[cell] &&
          (hits_.matched[cell] || hits_.blasted[cell])) {
        return cell;
      }
    }
    return std::nullopt;
  }

  void count_as_fired(Piece piece) {
    using enum Subject::Kind;
    for (const Subject::Kind kind : {line, bomb, prism, flyer}) {
      if (is_of_kind(piece, {kind})) state_.count({kind});
    }
  }

  void fire(Special special, Cell cell) {
    switch (special) {
      case Special::row: blast_around(cell, max_side, 0); break;
      case Special::column: blast_around(cell, 0, max_side); break;
      case Special::bomb: blast_around(cell, 1, 1); break;
      case Special::flyer: ++waiting_flyers_; break;
      case Special::prism: blast_commonest_color(); break;
      case Special::none: break;
    }
  }

  void blast_around(Cell center, int columns, int rows) {
    for (const Cell cell : board_.cells) {
      if (std::abs(cell.column - center.column) <= columns &&
          std::abs(cell.row - center.row) <= rows) {
        hits_.blasted[cell] = true;
      }
    }
  }

  void blast_color(Color color) {
    untaken_gems_[static_cast<int>(color)] = 0;
    for (const Cell cell : board_.cells) {
      if (board_.color(cell) == color) hits_.blasted[cell] = true;
    }
  }

  void blast_commonest_color() {
    state_.cover("prism set off by a blast");
    int commonest = 0;
    for (int place = 1; place < palette_size; ++place) {
      if (untaken_gems_[place] > untaken_gems_[commonest]) commonest = place;
    }
    if (untaken_gems_[commonest] > 0) blast_color(static_cast<Color>(commonest));
  }

  void combine_prism(Piece partner) {
    if (partner.special == Special::prism) {
      state_.cover("prism + prism");
      blast_around({0, 0}, max_side, max_side);
      return;
    }
    state_.cover(is_special(partner) ? "prism + special" : "prism + gem");
    if (is_special(partner)) transform_gems(partner);
    blast_color(partner.color);
  }

  void transform_gems(Piece partner) {
    bool row_is_next = true;
    for (const Cell cell : board_.cells) {
      if (board_.color(cell) != partner.color || !board_.is_plain_and_unlocked(cell)) continue;
      const Special line = row_is_next ? Special::row : Special::column;
      row_is_next = !row_is_next;
      board_.pieces[cell] = Piece::gem(partner.color, is_line(partner) ? line : partner.special);
    }
  }

  State& state_;
  Board& board_;
  Hits& hits_;
  std::vector<Subject> wanted_;
  std::array<int, palette_size> untaken_gems_{};
  Grid<bool> spent_;
  int waiting_flyers_ = 0;
};

}  // namespace

void fire_specials(State& state, const Trigger& trigger, Hits& hits) {
  Chain chain(state, hits);
  for (const Cell cell : trigger.blasted) hits.blasted[cell] = true;
  if (trigger.combines) chain.start_combination(*trigger.swap);
  chain.finish();
}

}  // namespace tercet::model
