// The mechanics that a game may meet. Rule code asks before it spends time on one.
#pragma once

#include <cstdint>

#include "rules/tables/thing.hpp"

namespace tercet::engine {

using Features = std::uint32_t;
namespace feature {
inline constexpr Features specials = 1U << 0;
inline constexpr Features squares = 1U << 1;
inline constexpr Features jelly = 1U << 2;
inline constexpr Features locks = 1U << 3;  // Or covers.
inline constexpr Features blockers = 1U << 4;
inline constexpr Features loose_blockers = 1U << 5;
inline constexpr Features fuses = 1U << 6;
inline constexpr Features lanes = 1U << 7;     // Portals, fences, or any flow but down.
inline constexpr Features spawners = 1U << 8;  // Other than the default ones.
inline constexpr Features conveyors = 1U << 9;
// Longer matches, kept swaps, no clear or refill, or fences.
inline constexpr Features variants = 1U << 10;
inline constexpr Features taps = 1U << 11;
inline constexpr Features ids = 1U << 12;  // No position has this: it picks a kernel that reports.
inline constexpr Features rulebook = 1U << 13;  // Any of its keys. Those below come only with this.
inline constexpr Features groups = 1U << 14;
inline constexpr Features each_hit = 1U << 15;
inline constexpr Features conditions = 1U << 16;  // Some effect has `unless`.
inline constexpr Features swap_empty = 1U << 17;
inline constexpr Features fences = 1U << 18;
inline constexpr Features stoppers = 1U << 19;  // Something stops lines.
inline constexpr Features objects = 1U << 20;   // See `PieceRow`. Those below come only with this.
inline constexpr Features loose_objects = 1U << 21;
inline constexpr Features covers = 1U << 22;
inline constexpr Features stubborn_covers = 1U << 23;  // A match could stand under one for good.
inline constexpr Features floors = 1U << 24;
inline constexpr Features carried_floors = 1U << 25;
inline constexpr Features of_version_1 = (rulebook - 1) & ~taps;
inline constexpr Features all = ~Features{0};
}  // namespace feature

// What may turn up in a game.
struct Cast {
  Features features = 0;
  Kinds kinds = 0;
  Rows rows = 0;              // Of blockers that are neither covers nor floors.
  Rows objects = 0;           // Of every tier.
  unsigned loose_layers = 0;  // The bits that the first layers of loose blockers have among them.

  Cast& operator|=(const Cast& other) {
    features |= other.features;
    kinds |= other.kinds;
    rows |= other.rows;
    objects |= other.objects;
    loose_layers |= other.loose_layers;
    return *this;
  }
};

}  // namespace tercet::engine
