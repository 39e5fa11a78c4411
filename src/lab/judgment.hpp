// What a move, or a whole position, is worth toward the goals.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

#include "lab/lore.hpp"
#include "lab/terms.hpp"
#include "rules/turn/kernel.hpp"

namespace tercet::lab {

template <class Cpu, int Words>
class Judgment {
 public:
  using Cells = engine::Bits<Words>;
  using Preview = engine::Preview<Words>;
  using Kind = engine::Thing::Kind;
  using Knowledge = Lore<Words>;

  Judgment(const engine::Layout<Words>& level, const Lore<Words>& lore,
           const engine::Position<Words>& board)
      : level_(level), lore_(lore), board_(board) {
    for (std::size_t index = 0; index < level.goals.size(); ++index) add_goal(index);
    weigh_goals();
    spreaders_ = board.blockers_of(level.traits.spreads) & ~growing_;
    near_goals_ = widened(near_goals_);
    scarce_ = board.specials_of(lore.specials.never_made);
    if ((board.cast.features & engine::feature::fuses) != 0) sort_fuses();
    has_concerns_ = (spared_ | growing_ | scarce_ | fuses_[0]).any();
  }

  // It has seen all that there is to see. `PieceJudgment` has not.
  static void look_closer() {}

  TERCET_INLINE Merit worth_of_making(Special special) const {
    const bool is_wanted = (wanted_kinds_ & engine::kind_bit(special)) != 0;
    return lore_.holding(special) + (is_wanted ? merit::goal_special / 2 : 0);
  }

  // What a player takes in at a glance: goals, fuses about to blow, and the size of the match.
  template <class Sum>
  TERCET_INLINE void add_glance(Sum& worth, const Preview& preview, engine::Action action) const {
    worth.add(Term::specials, worth_of_making(preview.made));
    Merit toward_goals = 0;
    bool wins = open_ > 0;
    for (int i = 0; i < open_; ++i) {
      const OpenGoal& goal = goals_[i];
      const std::int64_t done = goal.counts_points ? preview.points : preview.progress[goal.index];
      wins &= done >= goal.remaining;
      toward_goals += goal.weight * std::min(done, goal.remaining);
      if (done >= goal.last_of_crop) worth.add(Term::protecting, -merit::loss);
    }
    worth.add(Term::goals, toward_goals / weight_scale);
    if (level_.goals.empty()) worth.add(Term::goals, preview.points / merit::points_per_merit);
    if (traveler_count_ > 0) worth.add(Term::goals, travel(preview.harvest, action));
    if (has_concerns_) add_concerns(worth, preview, action);
    worth.add(Term::gems, merit::any_gem * count(preview.harvest.gems));
    worth.add(Term::winning, merit::win * wins);
  }

  // What takes some thought: clearing the way, and stirring the right part of the board.
  template <class Sum>
  TERCET_INLINE void add_groundwork(Sum& worth, const Preview& preview,
                                    engine::Action /*action*/) const {
    const engine::Harvest<Words>& harvest = preview.harvest;
    const Cells chipped = (harvest.blockers & ~growing_) | harvest.locks;
    worth.add(Term::obstacles, (merit::obstacle * count(chipped)) +
                                   (merit::cover_of_jelly * count(chipped & wanted_jelly_)) +
                                   (merit::spreader * (harvest.blockers & spreaders_).any()));
    worth.add(Term::nearness, merit::gem_near_goal * count(harvest.gems & near_goals_));
    worth.add(Term::cascades, stirring_ * count(harvest.gems & lore_.routes.downstream_half));
  }

  // Both of those, and not wasting the predefined specials.
  template <class Sum>
  TERCET_INLINE void add_all(Sum& worth, const Preview& preview, engine::Action action) const {
    add_glance(worth, preview, action);
    add_groundwork(worth, preview, action);
    worth.add(Term::holding, -merit::spent_special * count(preview.harvest.fired));
  }

  // How good the position is. Only differences mean anything, and a win is better than any.
  Merit standing(Merit other_work = 0) const {
    const auto& traits = level_.traits;
    const Cells obstacles =
        (board_.blockers_of(~(traits.permanent | traits.exits | traits.objects)) & ~growing_) |
        board_.locks.nonzero();
    Merit left = merit_left_ + other_work;
    left += merit::obstacle * layers_on(obstacles);
    left += merit::cover_of_jelly * layers_on(obstacles & wanted_jelly_);
    for (std::size_t i = 0; i < fuses_.size(); ++i) left += merit::fuse[i] * count(fuses_[i]) / 2;
    Merit held = 0;
    for (const engine::Slot slot : board_.special.nonzero())
      held += worth_of_keeping(board_.special_on(slot));
    if (level_.goals.empty()) return held + (board_.score / merit::points_per_merit) - left;
    // Specials are worth only the work that is left for them.
    return std::min(held, left * 3 / 4) - left;
  }

 protected:
  static constexpr Merit weight_scale = merit::weight_scale;
  static constexpr int safe_stock = 8;  // A chance cascade seldom takes this many.

  struct OpenGoal {
    int index;
    bool counts_points;
    std::int64_t remaining;
    Merit unit;                 // Of one more toward it, times `weight_scale`.
    Merit weight;               // The same, in the light of the other goals.
    std::int64_t last_of_crop;  // Taking this many would leave nothing to grow the rest from.

    Merit merit_left() const { return remaining * unit / weight_scale; }
  };

  static int count(Cells cells) { return engine::count<Cpu>(cells); }

  // A special still needs a move to fire. At its full worth, the expert would never spend it.
  Merit worth_of_keeping(Special special) const {
    const bool is_wanted = (wanted_kinds_ & engine::kind_bit(special)) != 0;
    return lore_.holding(special) / (lore_.specials.are_own && !is_wanted ? 2 : 1);
  }

  int layers_on(Cells cells) const {
    return engine::total<Cpu>(board_.layers, cells) + engine::total<Cpu>(board_.locks, cells);
  }

  void add_goal(std::size_t index) {
    const std::int64_t remaining = engine::goal_remaining<Cpu>(level_, board_, index);
    if (remaining == 0) return;
    const engine::Thing thing = level_.goals[index].thing;
    const auto& wanted = level_.goals[index].count;
    OpenGoal& goal = goals_[open_++];
    goal = {static_cast<int>(index),
            thing.kind == Kind::points,
            remaining,
            lore_.units[index],
            0,
            std::numeric_limits<std::int64_t>::max()};
    wanted_kinds_ |= lore_.specials.goals[index].served_by;
    if (thing.kind == Kind::traveler)
      return add_travelers(goal, board_.blocker[thing.which], wanted.has_value());
    merit_left_ += goal.merit_left();
    if (thing.kind == Kind::color || thing.kind == Kind::specials || thing.kind >= Kind::pieces)
      return;
    const Cells holders = engine::holders(board_, thing);
    if (thing.kind == Kind::jelly) wanted_jelly_ = holders;
    if (thing.kind == Kind::blocker && (level_.traits.spreads >> thing.which & 1) != 0)
      tend_crop(goal, holders, engine::total<Cpu>(board_.layers, holders));
    near_goals_ |= holders & ~growing_;
  }

  // The goal that lags counts for more. Capped, so that huge goals cannot overflow.
  void weigh_goals() {
    const auto priority = [](const OpenGoal& goal) {
      return static_cast<std::uint32_t>(200 + std::min<Merit>(goal.merit_left(), 10'000));
    };
    std::uint32_t priorities = 0;
    for (int i = 0; i < open_; ++i) priorities += priority(goals_[i]);
    for (int i = 0; i < open_; ++i)
      goals_[i].weight = goals_[i].unit * open_ * priority(goals_[i]) / priorities;
  }

  // A goal may count more of a spreading blocker than the board has. Then the rest must grow, which
  // it does only in turns without a hit, and only while a piece is left.
  void tend_crop(OpenGoal& goal, Cells crop, std::int64_t stock) {
    if (stock >= goal.remaining) return;
    merit_left_ += stock == 0 ? merit::loss : 0;
    merit_left_ += merit::turn_of_growth * (goal.remaining - stock);
    if (stock == 0) return;
    goal.last_of_crop = stock;
    growing_ |= crop;
    stirring_ = -merit::gem_with_lane_behind;
    if (stock < safe_stock) spare(crop);
  }

  void spare(Cells crop) {
    spared_ |= crop;
    quiet_ |= with_shadow(widened(widened(crop)));
  }

  // The goal needs only its nearest pieces, though luck may yet bring another one out first.
  void add_travelers(const OpenGoal& goal, Cells pieces, bool must_exit) {
    const Routes<Words>& routes = lore_.routes;
    Cells wanted = pieces;
    for (int spare = count(wanted); spare > goal.remaining; --spare)
      wanted ^= Cells::of(routes.farthest(wanted));
    if (must_exit) spared_ |= wanted & board_.blockers_of(level_.traits.breakable);
    for (const engine::Slot slot : pieces) {
      const bool is_wanted = wanted.has(slot);
      travelers_[traveler_count_++] = {
          static_cast<std::uint8_t>(slot),
          static_cast<std::uint8_t>(is_wanted ? merit::cell_of_route : merit::cell_of_spare_route)};
      near_goals_ |= routes.ahead[slot];
      merit_left_ += is_wanted ? merit::cell_of_route * (routes.distance[slot] + 1) : 0;
    }
    merit_left_ += (goal.remaining - count(wanted)) * merit::cell_of_route * routes.from_outside;
  }

  void sort_fuses() {
    const auto& plane = board_.fuse.plane;
    fuses_[0] = board_.fuse.nonzero();
    fuses_[1] = fuses_[0] & ~(plane[3] | plane[4] | plane[5] | plane[6]);
    fuses_[2] = fuses_[1] & ~plane[2];
    fuses_[3] = fuses_[2] & ~plane[1];
  }

  // For each cell that the wanted pieces get nearer to their exits.
  Merit travel(const engine::Harvest<Words>& harvest, engine::Action action) const {
    const Routes<Words>& routes = lore_.routes;
    const Cells opened = harvest.gems | harvest.blockers | harvest.locks;
    Merit worth = 0;
    for (int i = 0; i < traveler_count_; ++i) {
      const engine::Slot slot = travelers_[i].slot;
      const bool swaps = (slot == action.from) | (slot == action.to);
      const engine::Slot now = slot ^ ((action.from ^ action.to) & -int{swaps});
      worth += travelers_[i].per_cell *
               (routes.distance[slot] - routes.distance[now] + count(opened & routes.ahead[now]));
    }
    return worth;
  }

  // What a move does for fuses, and what it costs the goals in the long run.
  template <class Sum>
  void add_concerns(Sum& worth, const Preview& preview, engine::Action action) const {
    constexpr int worth_firing = 3;  // More at once mostly hit what the others hit already.
    // These cells are known by where their pieces stand before the swap.
    const engine::Exchange<Words> before(action.from, action.to);
    const Cells gems = before(preview.harvest.gems);
    const Cells blockers = before(preview.harvest.blockers);
    if (fuses_[0].any())
      for (std::size_t i = 0; i < fuses_.size(); ++i)
        worth.add(Term::fuses, merit::fuse[i] * count(gems & fuses_[i]));
    Merit harm = (merit::spared_layer * count(blockers & spared_)) +
                 (merit::turn_of_growth * (blockers & growing_).any());
    if (quiet_.any())
      harm += lore_.holding(preview.made) + (merit::gem_near_crop * count(gems & quiet_));
    const int scarce = count(before(preview.harvest.fired) & scarce_);
    worth.add(Term::protecting,
              -harm - (merit::wasted_special * std::max(scarce - worth_firing, 0)));
  }

  struct Traveler {
    std::uint8_t slot;
    std::uint8_t per_cell;
  };

  const engine::Layout<Words>& level_;
  const Lore<Words>& lore_;
  const engine::Position<Words>& board_;
  std::array<OpenGoal, max_goals> goals_;  // The first `open_` of them.
  int open_ = 0;
  std::array<Traveler, Cells::slots> travelers_;  // Wanted pieces that leave by an exit.
  int traveler_count_ = 0;
  engine::Kinds wanted_kinds_ = 0;
  bool has_concerns_ = false;
  Merit merit_left_ = 0;
  Merit stirring_ = merit::gem_with_lane_behind;
  Cells wanted_jelly_, near_goals_, spreaders_;
  Cells growing_;  // Blockers that a goal needs more of.
  Cells quiet_;    // Where a match could disturb the last few of them.
  Cells spared_;   // Blockers that a goal needs unharmed for now.
  Cells scarce_;   // Specials of kinds that no match makes.
  std::array<Cells, merit::fuse.size()> fuses_{};
};

}  // namespace tercet::lab
