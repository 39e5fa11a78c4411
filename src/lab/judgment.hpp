// What a swap, or a whole position, is worth toward the goals. The unit is *merit*, of which an
// ordinary useful move earns about 100. It is all integers, so bots play alike everywhere.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

#include "lab/routes.hpp"
#include "rules/turn/kernel.hpp"

namespace tercet::lab {

using Merit = std::int64_t;

namespace merit {
inline constexpr Merit goal_gem = 30;
inline constexpr Merit goal_layer = 60;
inline constexpr Merit goal_special = 200;
inline constexpr Merit goal_exit = 400;
inline constexpr Merit cell_of_route = 40;
inline constexpr Merit cell_of_spare_route = 25;
inline constexpr Merit gem_near_crop = 12;  // A cascade there could take the last of it.
inline constexpr Merit wasted_special = 250;
inline constexpr Merit turn_of_growth = 100;
inline constexpr Merit spared_layer = 200;  // The cost of a hit on what a goal needs whole.
inline constexpr Merit points_per_merit = 2;

inline constexpr Merit cover_of_jelly = 50;
inline constexpr Merit obstacle = 20;
inline constexpr Merit spreader = 30;
inline constexpr Merit any_gem = 2;
inline constexpr Merit gem_near_goal = 5;
inline constexpr Merit gem_with_lane_behind = 3;  // The more falls, the more cascades.
inline constexpr Merit win = 1'000'000;
inline constexpr Merit loss = 4000;

constexpr Merit holding(Special special) {
  constexpr std::array<Merit, 6> by_special{0, 90, 90, 90, 90, 260};
  return by_special[static_cast<int>(special)];
}
// For clearing a fuse with any number of moves left, with at most 7, at most 3, and 1.
inline constexpr std::array<Merit, 4> fuse{40, 80, 250, 5000};
}  // namespace merit

template <class Cpu, int Words>
class Judgment {
 public:
  using Cells = engine::Bits<Words>;

  Judgment(const engine::Layout<Words>& level, const Routes<Words>& routes,
           const engine::Position<Words>& board)
      : level_(level), routes_(routes), board_(board) {
    for (std::size_t index = 0; index < level.design.goals.size(); ++index) add_goal(index);
    const auto& traits = level.traits;
    const Cells obstacles = board.blockers_of(~traits.permanent & ~traits.exits);
    obstacles_ = (obstacles & ~growing_) | board.locks.nonzero();
    spreaders_ = board.blockers_of(traits.spreads) & ~growing_;
    near_goals_ = widened(near_goals_);
    const Rules::Specials& made = level.rules.specials;
    scarce_ = board.lines().only_if(!made.line) | board.prisms().only_if(!made.prism) |
              board.specials(Special::bomb).only_if(!made.bomb) |
              board.specials(Special::flyer).only_if(!made.flyer);
    if ((board.features & engine::feature::fuses) != 0) sort_fuses();
  }

  // What a player takes in at a glance: goals, fuses about to blow, and the size of the match.
  Merit plain_worth(const engine::Preview<Words>& preview, engine::SwapCells<Words> swap) const {
    const Cells both = swap.from | swap.to;
    const auto& harvest = preview.harvest;
    // Gems and specials are known by where they stand before the swap.
    const engine::Harvest<Words> before{harvest.gems.exchanged(both), harvest.fired.exchanged(both),
                                        harvest.jelly, harvest.locks,
                                        harvest.blockers.exchanged(both)};
    Merit worth = merit::holding(preview.made);
    bool wins = open_ > 0;
    for (int i = 0; i < open_; ++i) {
      const OpenGoal& goal = goals_[i];
      const std::int64_t done = progress(goal, before, preview.points);
      wins = wins && done >= goal.remaining;
      worth += goal.priority * merit_of(goal, std::min(done, goal.remaining)) / total_priority();
      if (done >= goal.last_of_crop) worth -= merit::loss;
      if (preview.made != Special::none && makes(goal, preview.made)) worth += goal.unit / 2;
    }
    if (level_.design.goals.empty()) worth += preview.points / merit::points_per_merit;
    if (travelers_.any()) worth += travel(harvest, swap);
    if ((spared_ | growing_ | scarce_).any()) worth -= harm(before, preview.made);
    if (fuses_[0].any())
      for (std::size_t i = 0; i < fuses_.size(); ++i)
        worth += merit::fuse[i] * count(before.gems & fuses_[i]);
    worth += merit::any_gem * count(harvest.gems);
    return wins ? worth + merit::win : worth;
  }

  // That, and what takes some thought: clearing the way, stirring the right part of the board, and
  // not wasting specials.
  Merit full_worth(const engine::Preview<Words>& preview, engine::SwapCells<Words> swap) const {
    const auto& harvest = preview.harvest;
    const Cells chipped = (harvest.blockers & ~growing_) | harvest.locks;
    const Merit stirring =
        growing_.any() ? -merit::gem_with_lane_behind : merit::gem_with_lane_behind;
    return plain_worth(preview, swap) + (merit::obstacle * count(chipped)) +
           (merit::cover_of_jelly * count(chipped & wanted_jelly_)) +
           ((harvest.blockers & spreaders_).any() ? merit::spreader : 0) +
           (merit::gem_near_goal * count(harvest.gems & near_goals_)) +
           (stirring * count(harvest.gems & routes_.downstream_half)) -
           (merit::holding(Special::row) / 2 *
            count(harvest.fired & board_.special.nonzero().exchanged(swap.from | swap.to)));
  }

  // How good the position is. Only differences mean anything.
  Merit standing() const {
    const auto& layers = board_.layers;
    Merit left = merit_left_;
    left += merit::obstacle * layers_on(layers, board_.locks, obstacles_);
    left += merit::cover_of_jelly * layers_on(layers, board_.locks, obstacles_ & wanted_jelly_);
    for (std::size_t i = 0; i < fuses_.size(); ++i) left += merit::fuse[i] * count(fuses_[i]) / 2;
    if (level_.design.goals.empty()) left -= board_.score / merit::points_per_merit;
    const Merit held =
        (merit::holding(Special::row) * count(board_.special.nonzero() & ~board_.prisms())) +
        (merit::holding(Special::prism) * count(board_.prisms()));
    // Specials are worth only the work that is left for them.
    return (level_.design.goals.empty() ? held : std::min(held, std::max<Merit>(left, 0) * 3 / 4)) -
           left;
  }

 private:
  struct OpenGoal {
    Subject subject;
    Cells holders;
    std::int64_t remaining;
    Merit unit;
    Merit priority;
    // Taking this many layers would leave nothing to grow the rest from.
    std::int64_t last_of_crop = std::numeric_limits<std::int64_t>::max();
  };

  static int count(Cells cells) { return engine::count<Cpu>(cells); }

  static int layers_on(const engine::Planes<Words, 3>& layers,
                       const engine::Planes<Words, 2>& locks, Cells cells) {
    return engine::total<Cpu>(layers, cells) + engine::total<Cpu>(locks, cells);
  }

  static Merit merit_of(const OpenGoal& goal, std::int64_t amount) {
    return goal.subject.kind == Subject::Kind::score ? amount / merit::points_per_merit
                                                     : amount * goal.unit;
  }

  static bool makes(const OpenGoal& goal, Special made) {
    return engine::subject_of(made) == goal.subject;
  }

  void add_goal(std::size_t index) {
    const std::int64_t remaining = engine::goal_remaining<Cpu>(level_, board_, index);
    if (remaining == 0) return;
    const Subject subject = level_.design.goals[index].subject;
    OpenGoal& goal = goals_[open_++];
    goal = {subject, engine::holders(board_, subject), remaining, merit::goal_special, 0};
    if (engine::leaves_by_exit(level_, subject)) {
      goal.unit = merit::goal_exit;
      add_travelers(goal, level_.design.goals[index].count.has_value());
    } else {
      if (subject.kind == Subject::Kind::color) goal.unit = merit::goal_gem;
      if (subject.kind >= Subject::Kind::jelly) add_layers(goal);
      merit_left_ += merit_of(goal, remaining);
    }
    // The goal that lags counts for more. Capped, so that huge goals cannot overflow.
    goal.priority = 200 + std::min<Merit>(merit_of(goal, remaining), 10'000);
    priorities_ += goal.priority;
  }

  void add_layers(OpenGoal& goal) {
    goal.unit = merit::goal_layer;
    if (goal.subject.kind == Subject::Kind::jelly) wanted_jelly_ = goal.holders;
    if (goal.subject.kind == Subject::Kind::blocker &&
        level_.design.pieces[goal.subject.index].spreads)
      tend_crop(goal);
    near_goals_ |= goal.holders & ~growing_;
  }

  // A goal may count more of a spreading blocker than the board has. Then the rest must grow, which
  // it does only in turns without a hit, and only while a piece is left.
  void tend_crop(OpenGoal& goal) {
    constexpr int safe_stock = 8;  // A chance cascade seldom takes this many.
    const int stock = engine::total<Cpu>(board_.layers, goal.holders);
    if (stock >= goal.remaining) return;
    merit_left_ += stock == 0 ? merit::loss : 0;
    merit_left_ += merit::turn_of_growth * (goal.remaining - stock);
    if (stock == 0) return;
    goal.last_of_crop = stock;
    growing_ |= goal.holders;
    if (stock >= safe_stock) return;
    spared_ |= goal.holders;
    quiet_ |= with_shadow(widened(widened(goal.holders)));
  }

  // What a move costs the goals in the long run.
  Merit harm(const engine::Harvest<Words>& harvest, Special made) const {
    constexpr int worth_firing = 3;  // More at once mostly hit what the others hit already.
    Merit cost = merit::spared_layer * count(harvest.blockers & spared_);
    if ((harvest.blockers & growing_).any()) cost += merit::turn_of_growth;
    if (quiet_.any())
      cost += merit::holding(made) + (merit::gem_near_crop * count(harvest.gems & quiet_));
    return cost +
           (merit::wasted_special * std::max(count(harvest.fired & scarce_) - worth_firing, 0));
  }

  // The goal needs only its nearest pieces, though luck may yet bring another one out first.
  void add_travelers(const OpenGoal& goal, bool must_exit) {
    Cells wanted = goal.holders;
    for (int spare = count(wanted); spare > goal.remaining; --spare)
      wanted ^= Cells::of(routes_.farthest(wanted));
    travelers_ |= goal.holders;
    reserves_ |= goal.holders ^ wanted;
    if (must_exit) spared_ |= wanted;
    for (const engine::Slot slot : goal.holders) near_goals_ |= routes_.ahead[slot];
    for (const engine::Slot slot : wanted)
      merit_left_ += merit::cell_of_route * (routes_.distance[slot] + 1);
    merit_left_ += (goal.remaining - count(wanted)) * merit::cell_of_route * routes_.from_outside;
  }

  Merit total_priority() const { return priorities_ / open_; }

  void sort_fuses() {
    const auto& plane = board_.fuse.plane;
    fuses_[0] = board_.fuse.nonzero();
    fuses_[1] = fuses_[0] & ~(plane[3] | plane[4] | plane[5] | plane[6]);
    fuses_[2] = fuses_[1] & ~plane[2];
    fuses_[3] = fuses_[2] & ~plane[1];
  }

  std::int64_t progress(const OpenGoal& goal, const engine::Harvest<Words>& harvest,
                        std::int64_t points) const {
    if (goal.subject.kind == Subject::Kind::score) return points;
    return count(engine::counted_cells(level_, harvest, goal.subject) & goal.holders);
  }

  // For each cell that the wanted pieces get nearer to their exits.
  Merit travel(const engine::Harvest<Words>& harvest, engine::SwapCells<Words> swap) const {
    const Cells opened = harvest.gems | harvest.blockers | harvest.locks;
    Merit worth = 0;
    for (const engine::Slot slot : travelers_) {
      engine::Slot now = slot;
      if (swap.from.has(slot)) now = swap.to.lowest();
      if (swap.to.has(slot)) now = swap.from.lowest();
      const int cells =
          routes_.distance[slot] - routes_.distance[now] + count(opened & routes_.ahead[now]);
      worth += cells * (reserves_.has(slot) ? merit::cell_of_spare_route : merit::cell_of_route);
    }
    return worth;
  }

  const engine::Layout<Words>& level_;
  const Routes<Words>& routes_;
  const engine::Position<Words>& board_;
  std::array<OpenGoal, max_goals> goals_;  // The first `open_` of them.
  int open_ = 0;
  Merit merit_left_ = 0;
  Merit priorities_ = 0;
  Cells wanted_jelly_, near_goals_, obstacles_, spreaders_;
  Cells travelers_;  // Wanted pieces that leave by an exit.
  Cells reserves_;   // Those of them that no goal needs.
  Cells growing_;    // Those that a goal needs more of.
  Cells quiet_;      // Where a match could disturb the last few of them.
  Cells scarce_;     // Specials of kinds that no match makes.
  Cells spared_;     // Blockers that a goal needs unharmed for now.
  std::array<Cells, merit::fuse.size()> fuses_{};
};

}  // namespace tercet::lab
