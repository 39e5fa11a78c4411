// In groups play: what the groups that a tap leaves, or joins, are worth for later moves.
#pragma once

#include <algorithm>
#include <array>

#include "lab/judgment.hpp"
#include "lab/pictured_fall.hpp"
#include "rules/turn/groups.hpp"

namespace tercet::lab {

template <class Cpu, int Words>
class GroupOutlook {
 public:
  using Cells = engine::Bits<Words>;

  GroupOutlook(const engine::Layout<Words>& level, const engine::Position<Words>& board,
               const Judgment<Cpu, Words>& judgment)
      : fall_(level, board),
        fence_right_(level.fence_right),
        fence_below_(level.fence_below),
        now_{.color = board.color,
             .gems = board.colored & ~board.specials_of(level.kinds.aloof) & ~board.objects.hidden,
             .specials = board.special.nonzero() & ~board.specials_of(level.kinds.lone),
             .filled = board.filled},
        pairing_(level.specials.own_combinations > 0 ? merit::special_beside_another : 0) {
    for (std::size_t index = 0; index < level.goals.size(); ++index)
      if (const engine::Thing thing = level.goals[index].thing;
          thing.kind == engine::Thing::Kind::color && !engine::is_met(level, board, index))
        now_.wanted |= engine::holders(board, thing);
    const auto& recipes = level.specials.recipes.by_size;
    largest_ = recipes.empty() ? 0 : std::min(recipes.front().least, Cells::slots);
    // Each gem that a group lacks makes its special less sure.
    constexpr Merit percent_kept_per_gem = 45;
    constexpr Merit percent_for_later = 60;
    Merit hope = 0;
    auto recipe = recipes.begin();
    for (int size = largest_; size >= 0; --size) {
      while (recipe != recipes.end() && recipe->least > size) ++recipe;
      const Merit sure =
          recipe == recipes.end() ? 0 : judgment.worth_of_making(recipe->choices.front());
      hope = std::max(sure, hope * percent_kept_per_gem / 100);
      by_size_[size] = hope * percent_for_later / 100;
    }
  }

  // `born` is the cell of the move's new special, if it makes one.
  Merit after(Cells cleared, Cells born) const {
    View view = now_;
    view.gems &= ~cleared;
    view.specials = (view.specials & ~cleared) | born;
    view.filled = (view.filled & ~cleared) | born;
    auto& [low, middle, high] = view.color.plane;
    fall_(view.filled, low, middle, high, view.gems, view.specials, view.wanted);
    const Cells paired = view.specials & engine::beside(view.specials);
    return worth_of_groups(view) + (paired.any() ? pairing_ : 0);
  }

 private:
  struct View {
    engine::Planes<Words, 3> color;
    Cells gems, specials, filled;
    Cells wanted{};  // Gems of a color that a goal lacks.

    template <int Right, int Down>
    Cells bonds() const {
      Cells alike = gems & engine::at<Right, Down>(gems);
      for (const Cells plane : color.plane)
        alike &= ~(plane ^ engine::unmasked_at<Right, Down>(plane));
      return alike;
    }
  };

  Merit worth_of_groups(const View& view) const {
    const engine::Bonds<Words> bonds(view.template bonds<1, 0>() & ~fence_right_,
                                     view.template bonds<0, 1>() & ~fence_below_);
    // A group of three or more has a gem with two bonds.
    const Cells left = engine::moved<1, 0>(bonds.right);
    const Cells up = engine::moved<0, 1>(bonds.down);
    Cells rest =
        ((bonds.right | left) & (bonds.down | up)) | (bonds.right & left) | (bonds.down & up);
    Merit worth = merit::wanted_gem_in_group * engine::count<Cpu>(rest & view.wanted);
    while (rest.any()) {
      const Cells group = bonds.group_of(Cells::of(rest.lowest()));
      worth += by_size_[std::min(engine::count<Cpu>(group), largest_)];
      rest &= ~group;
    }
    return worth;
  }

  PicturedFall<Words> fall_;
  Cells fence_right_, fence_below_;
  View now_;
  Merit pairing_;
  int largest_;                                  // Beyond this size, a group makes nothing better.
  std::array<Merit, Cells::slots + 1> by_size_;  // Up to that.
};

}  // namespace tercet::lab
