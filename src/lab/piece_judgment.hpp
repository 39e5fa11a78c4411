// A judgment that also understands covers, floors, and pieces with stages, drains or triggers.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "lab/judgment.hpp"
#include "lab/pictured_fall.hpp"
#include "lab/piece_lore.hpp"

namespace tercet::lab {

template <int Words>
struct LoreWithPieces : Lore<Words> {
  LoreWithPieces(const engine::Layout<Words>& level, const engine::Cast& cast)
      : Lore<Words>(level),
        pieces(level, cast, engine::count<engine::Portable>(level.cells), coverage_of(level)) {
    for (std::size_t index = 0; index < level.goals.size(); ++index) {
      const PieceLore::Goal& goal = pieces.goals[index];
      if (goal.unit > 0) this->units[index] = goal.unit;
      this->specials.goals[index].served_by |= goal.specials;
    }
  }

  PieceLore pieces;
};

template <class Cpu, int Words>
class PieceJudgment : public Judgment<Cpu, Words> {
  using Base = Judgment<Cpu, Words>;

 public:
  using Cells = engine::Bits<Words>;
  using Preview = engine::Preview<Words>;
  using Knowledge = LoreWithPieces<Words>;

  PieceJudgment(const engine::Layout<Words>& level, const Knowledge& lore,
                const engine::Position<Words>& board)
      : Base(level, lore, board),
        pieces_(lore.pieces),
        has_objects_((board.cast.features & engine::feature::objects) != 0) {
    for (int i = 0; i < this->open_; ++i) add_goal(this->goals_[i]);
    const Rows floors = serving_ & level.traits.of(Tier::floor);
    floors_ = board.of_rows(floors);
    buried_ = board.of_rows(floors & level.traits.buried);
  }

  // Only `add_groundwork` and `standing` need this, so a glance does without it.
  void look_closer() {
    const engine::Traits& traits = level_.traits;
    const Rows remote = traits.drained & ~traits.damaged_by_matches & ~traits.damaged_by_blast;
    this->near_goals_ |= widened(board_.of_rows(serving_ & ~crop_ & ~remote));
    this->wanted_jelly_ |= floors_ | unfilled_;
    for (int i = 0; i < this->traveler_count_; ++i)
      routes_ |= this->lore_.routes.ahead[this->travelers_[i].slot];
    for (const int row : engine::each_bit(level_.rules.groups ? 0 : serving_ & traits.drained))
      if (const auto& drain = level_.rows[row].drain;
          drain && drain->kind == Kind::color && board_.blocker[row].any())
        draining_colors_ |= 1U << drain->which;
    wanted_pieces_ = board_.blockers_of(serving_ & ~crop_);
  }

  template <class Sum>
  TERCET_INLINE void add_glance(Sum& worth, const Preview& preview, engine::Action action) const {
    Base::add_glance(worth, preview, action);
    if (floors_.any()) worth.add(Term::goals, digging(preview));
    if ((uncounted_ | spared_rows_ | crop_) == 0) return;
    bool stunts = false;
    for (const auto& worn : worn_by(preview)) {
      if (has(uncounted_, worn.row))
        worth.add(Term::goals, pieces_.rows[worn.row].effort * worn.layers);
      if (has(spared_rows_, worn.row))
        worth.add(Term::protecting, -merit::spared_layer * worn.layers);
      stunts |= has(crop_, worn.row);
    }
    worth.add(Term::protecting, -merit::turn_of_growth * stunts);
  }

  template <class Sum>
  TERCET_INLINE void add_groundwork(Sum& worth, const Preview& preview,
                                    engine::Action action) const {
    const engine::Harvest<Words>& harvest = preview.harvest;
    const Rows calming = pieces_.calming & ~crop_;
    Base::add_groundwork(worth, preview, action);
    worth.add(Term::nearness, merit::gem_near_goal * count(harvest.gems & widened(unfilled_)));
    Merit cleared_away = merit::cover_of_jelly * count(harvest.locks & wanted_pieces_);
    bool calms = (harvest.blockers & board_.blockers_of(calming)).any();
    for (const auto& worn : worn_by(preview)) {
      if (has(crop_, worn.row)) continue;
      calms |= has(calming, worn.row);
      cleared_away +=
          (pieces_.rows[worn.row].relief + uncovering(worn.row, worn.corner)) * worn.layers;
    }
    worth.add(Term::obstacles, cleared_away + (merit::spreader * calms));
    // Only refills bring more of a color.
    if (draining_colors_ != 0)
      worth.add(Term::setup, (merit::refilled_cell * count(harvest.gems)) +
                                 (merit::refills_of_special * (preview.made != Special::none)));
    for (const int color : engine::each_bit(draining_colors_))
      worth.add(Term::setup, lining_up(color, preview, action));
  }

  Merit standing() const {
    Merit left = (merit::goal_layer * engine::total<Cpu>(board_.jelly, floors_)) +
                 (merit::cover_of_jelly * engine::total<Cpu>(board_.locks, wanted_pieces_));
    for_each_thing(~crop_, [&](int row, engine::Slot corner, int layers) {
      left += pieces_.rows[row].in_the_way.with_layers(layers).yield;
      left += uncovering(row, corner) * layers;
    });
    for (int i = 0; i < this->open_; ++i) {
      const OpenGoal& goal = this->goals_[i];
      left += work_to_come(goal) + work_to_supply(goal);
    }
    return Base::standing(left);
  }

 private:
  using Rows = engine::Rows;
  using Kind = engine::Thing::Kind;
  using OpenGoal = typename Base::OpenGoal;
  using Base::board_;
  using Base::count;
  using Base::level_;

  static bool has(Rows rows, int row) { return (rows >> row & 1) != 0; }

  TERCET_INLINE std::span<const typename Preview::Worn> worn_by(const Preview& preview) const {
    return {preview.worn.data(), has_objects_ ? static_cast<std::size_t>(preview.worn_count) : 0};
  }

  // Calls `use` with the row, the corner and the layers of each such object on the board.
  template <class Use>
  void for_each_thing(Rows rows, Use use) const {
    for (const int index : engine::each_bit(rows & board_.cast.objects)) {
      const engine::PieceRow& row = level_.rows[index];
      for (const engine::Slot corner : board_.blocker[index] & ~board_.objects.parts(row.tier))
        use(index, corner, engine::layers_in(board_.objects.state(row, corner), row));
    }
  }

  void add_goal(OpenGoal& goal) {
    const PieceLore::Goal& known = pieces_.goals[goal.index];
    const engine::GoalRule& rule = level_.goals[goal.index];
    const Rows sources = known.uncounted & ~known.named;
    // Nothing more need be brought once the board has enough.
    const bool has_enough = sources != 0 && stock_of(goal) >= goal.remaining;
    const Rows needless = has_enough ? sources : 0;
    serving_ |= known.serving & ~needless;
    uncounted_ |= known.uncounted & ~needless;
    spared_rows_ |= known.spared;
    if (rule.thing.kind == Kind::fill) unfilled_ |= engine::unfilled(level_, board_, known.named);
    if (const Rows exiting = known.named & level_.traits.exits & ~traveling_;
        exiting != 0 && rule.thing.kind == Kind::pieces) {
      traveling_ |= exiting;
      const Cells travelers = board_.blockers_of(exiting);
      OpenGoal share = goal;
      if (exiting != known.named)
        share.remaining = std::min<std::int64_t>(goal.remaining, count(travelers));
      this->add_travelers(share, travelers, false);
    }
    if (known.crop != 0) tend_crop(goal, known.crop);
  }

  // How much of what the goal counts is on the board.
  TERCET_NOINLINE std::int64_t stock_of(const OpenGoal& goal) const {
    const engine::Thing thing = level_.goals[goal.index].thing;
    if (thing.kind == Kind::jelly) return engine::total<Cpu>(board_.jelly, level_.cells);
    if (thing.kind == Kind::locks) return engine::total<Cpu>(board_.locks, level_.cells);
    if (thing.kind == Kind::traveler) return count(board_.blocker[thing.which]);
    if (thing.kind == Kind::blocker)
      return engine::total<Cpu>(board_.layers, board_.blocker[thing.which]);
    if (thing.kind != Kind::pieces) return 0;
    if (level_.design.goals[goal.index].measure == Goal::Measure::usual)
      return engine::total_layers<Cpu>(level_, board_, thing.which);
    int things = 0;
    for_each_thing(thing.which,
                   [&](int /*row*/, engine::Slot /*corner*/, int /*layers*/) { ++things; });
    return things;
  }

  TERCET_NOINLINE void tend_crop(OpenGoal& goal, Rows crop) {
    const PieceLore::Goal& known = pieces_.goals[goal.index];
    Merit promised = 0;
    for_each_thing(known.serving & ~known.named, [&](int row, engine::Slot /*corner*/, int layers) {
      promised += known.promises[row].with_layers(layers).yield;
    });
    const std::int64_t stock = stock_of(goal) + (promised / Prospect::one);
    if (stock >= goal.remaining) return;
    const Cells growing = board_.of_rows(crop);
    Base::tend_crop(goal, growing, stock);
    crop_ |= crop;
    if (count(growing) < Base::safe_stock) {
      this->spare(growing);
      spared_rows_ |= crop;
    }
    this->has_concerns_ |= growing.any();
  }

  // For what a move takes off the wanted floors.
  TERCET_NOINLINE Merit digging(const Preview& preview) const {
    const engine::Harvest<Words>& harvest = preview.harvest;
    const Cells chipped = (harvest.blockers & board_.anchored) | harvest.locks;
    Merit worth = merit::goal_layer * count((harvest.jelly & floors_) | (chipped & buried_));
    for (const auto& worn : worn_by(preview)) {
      const engine::PieceRow& row = level_.rows[worn.row];
      if (row.tier != Tier::floor && !row.loose && !row.endless &&
          (engine::extent<Words>(row, worn.corner) & buried_).any())
        worth += pieces_.rows[worn.row].effort * worn.layers;
    }
    return worth;
  }

  // The cells where one more of the gems would make three in a line.
  template <int Right, int Down>
  static Cells completing(Cells gems) {
    const Cells ahead = engine::at<Right, Down>(gems);
    const Cells behind = engine::at<-Right, -Down>(gems);
    return (ahead & behind) | (ahead & engine::at<Right, Down>(ahead)) |
           (behind & engine::at<-Right, -Down>(behind));
  }

  // For gems of that color that would fall into a run, or to where one swap makes a run. Where a
  // color drains, it matters little where it is matched, so this is what tells moves apart.
  TERCET_NOINLINE Merit lining_up(int color, const Preview& preview, engine::Action action) const {
    using engine::at;
    const engine::Exchange<Words> swap(action.from, action.to);
    const Cells cleared =
        preview.harvest.gems & ~Cells::of(action.to).only_if(preview.made != Special::none);
    Cells gems = swap(board_.of_color(color) & ~board_.objects.hidden) & ~cleared;
    PicturedFall<Words>(level_, board_)(swap(board_.filled) & ~cleared, gems);
    const Cells across = completing<1, 0>(gems);
    const Cells down = completing<0, 1>(gems);
    const Cells free = level_.cells & ~board_.fixed();
    const Cells movable = gems & free;
    const Cells in_reach = (across & (at<0, 1>(movable) | at<0, -1>(movable))) |
                           (down & (at<1, 0>(movable) | at<-1, 0>(movable)));
    return (merit::draining_gem_in_run * count(movable & (across | down))) +
           (merit::draining_run_in_reach * (in_reach & free & ~gems).any());
  }

  // For each layer of a thing that lies over something wanted, or in a traveler's way.
  TERCET_INLINE Merit uncovering(int index, engine::Slot corner) const {
    const engine::PieceRow& row = level_.rows[index];
    if (row.tier == Tier::floor || row.loose || pieces_.rows[index].in_the_way.per_layer.yield == 0)
      return 0;
    const Cells wanted =
        this->wanted_jelly_ | routes_ | wanted_pieces_.only_if(row.tier == Tier::cover);
    return (engine::extent<Words>(row, corner) & wanted).any()
               ? merit::cover_of_jelly * pieces_.rows[index].effort / merit::goal_layer
               : 0;
  }

  // For a goal of "all": the later stages, which it does not count yet.
  Merit work_to_come(const OpenGoal& goal) const {
    const PieceLore::Goal& known = pieces_.goals[goal.index];
    Merit work = 0;
    for_each_thing(known.latent, [&](int row, engine::Slot /*corner*/, int layers) {
      if (level_.rows[row].endless && !known.promises[row].takes_one_hit) return;
      const Merit counted = has(known.named, row) ? layers * Prospect::one : 0;
      const Prospect prospect = known.promises[row].with_layers(layers);
      work += prospect.work +
              ((prospect.yield - counted) * goal.unit / (Prospect::one * merit::weight_scale));
    });
    return work;
  }

  // For any other: the hits that it will not count, if the best bargains are taken first.
  Merit work_to_supply(const OpenGoal& goal) const {
    const PieceLore::Goal& known = pieces_.goals[goal.index];
    if (known.uncounted == 0 || known.dearest.yield == 0) return 0;
    std::array<Prospect, Cells::slots> offers;
    std::size_t size = 0;
    for_each_thing(known.serving, [&](int row, engine::Slot /*corner*/, int layers) {
      const Prospect prospect = known.promises[row].with_layers(layers);
      if (prospect.yield > 0 && size < offers.size()) offers[size++] = prospect;
    });
    const std::span listed(offers.data(), size);
    std::ranges::sort(listed, [](Prospect one, Prospect other) {
      return std::pair(one.work * other.yield, one.yield) <
             std::pair(other.work * one.yield, other.yield);
    });

    constexpr std::int64_t most = 1'000'000;  // So that huge goals cannot overflow.
    const bool names_objects = level_.goals[goal.index].thing.kind == Kind::pieces;
    const std::int64_t lacking = goal.remaining - (names_objects ? 0 : stock_of(goal));
    Merit need = std::clamp<std::int64_t>(lacking, 0, most) * Prospect::one;
    Merit work = 0;
    for (const Prospect offer : listed) {
      const Merit taken = std::min(need, offer.yield);
      work += offer.work * taken / offer.yield;
      need -= taken;
    }
    return work + (known.dearest.work * need / std::max(known.dearest.yield, Prospect::one));
  }

  const PieceLore& pieces_;
  bool has_objects_;
  // Those of `PieceLore::Goal`, for the goals that are open.
  Rows serving_ = 0, uncounted_ = 0, spared_rows_ = 0, crop_ = 0;
  Rows traveling_ = 0;
  unsigned draining_colors_ = 0;
  Cells floors_, buried_, wanted_pieces_;  // Of those that serve a goal.
  Cells unfilled_;
  Cells routes_;  // What the travelers must fall through.
};

}  // namespace tercet::lab
