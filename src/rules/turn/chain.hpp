// What waits its turn within one step of a level that uses a rulebook's keys.
#pragma once

#include <cstddef>
#include <cstdint>

#include "rules/board/objects.hpp"
#include "rules/board/planes.hpp"
#include "rules/tables/specials.hpp"
#include "rules/turn/blow_list.hpp"

namespace tercet::engine {

// Past these, a step drops its flyers, changes and triggers, so that no rulebook can make it
// endless.
inline constexpr int max_step_flyers = 1024;
inline constexpr int max_step_changes = 1024;
inline constexpr int max_trigger_effects = 1024;

// First in, first out, without the heap. It holds `Capacity` items from one `clear` to the next.
template <class Item, int Capacity>
class Queue {
 public:
  // NOLINTNEXTLINE(modernize-use-equals-default): the items are left unset, which costs nothing.
  Queue() {}

  TERCET_INLINE bool any() const { return first_ != end_; }
  TERCET_INLINE bool is_full() const { return end_ == Capacity; }
  TERCET_INLINE void clear() { first_ = end_ = 0; }
  TERCET_INLINE void push(const Item& item) { items_[end_++] = item; }
  TERCET_INLINE Item pop() { return items_[first_++]; }
  const Item* begin() const { return &items_[first_]; }
  const Item* end() const { return begin() + (end_ - first_); }

 private:
  int first_ = 0;
  int end_ = 0;
  union {
    Item items_[Capacity + 1];  // NOLINT(modernize-avoid-c-arrays)
  };
};

// Where an area is seen from: one cell, or the cells of a piece.
struct Origin {
  Slot slot;
  std::uint8_t width = 1;
  std::uint8_t height = 1;
  std::int8_t row = -1;  // Of that piece.

  bool is_large() const { return (width | height) > 1; }
};

template <int Words>
TERCET_INLINE Bits<Words> cells_of(Origin origin) {
  return rectangle<Words>(origin.slot, origin.width, origin.height);
}

// The cells that a list of effects speaks of.
struct Firing {
  Origin origin;
  Slot own = origin.slot;  // `no_slot` for a booster or a piece's strike.
  Slot partner = no_slot;
  Slot sender = origin.slot;  // Where a view shows it coming from.
  bool flown = false;         // A flyer brought it to the origin.
};

struct Flyer {
  const Effect* effect;
  Firing firing;
};

// It outlasts the pieces whose list it is from, so it keeps their colors.
struct Change {
  const Effect* effect;
  Origin origin;
  Hue own;
  Hue partner;
};

// What each special of a step covers, with its flyers. It is kept only where floors are carried.
template <int Words>
struct Carriers {
  using Cells = Bits<Words>;

  // NOLINTNEXTLINE(modernize-use-equals-default): the arrays are left unset, which costs nothing.
  Carriers() {}

  void add(Slot source, Cells cells) {
    reach[source] = sources.has(source) ? reach[source] | cells : cells;
    sources |= Cells::of(source);
  }

  Cells sources;
  Cells combined;
  union {
    std::array<Cells, Cells::slots> reach;  // For each of the sources.
  };
  union {
    std::array<Cells, max_rows> carried_to;  // For each floor that is carried.
  };
};

template <int Words>
struct Chain {
  TERCET_INLINE void reset() {
    specials.clear();
    flyers.clear();
    changes.clear();
    aimed_at = {};
  }

  Queue<Slot, Bits<Words>::slots> specials;
  Queue<Flyer, max_step_flyers> flyers;
  Queue<Change, max_step_changes> changes;
  // Converted gems that have lost their color. The planes keep it until the step's damage is done.
  Bits<Words> faded;
  Bits<Words> aimed_at;
  Planes<Words, 3> hits;  // Only with `"hits": "each"`, and never more than a cell can take.

  Blows<Words> blows;
  Bits<Words> spent_on_floors;
  Carriers<Words> carriers;
  Queue<Change, max_trigger_effects> held;  // The strikes of pieces, for the next step.

  // These two last for the turn.
  Kinds hit_specials = 0;
  Rows hit_rows = 0;
};

}  // namespace tercet::engine
