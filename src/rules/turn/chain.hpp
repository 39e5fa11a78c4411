// What waits its turn within one step of a level that uses a rulebook's keys.
#pragma once

#include <cstddef>
#include <cstdint>

#include "rules/board/planes.hpp"
#include "rules/tables/specials.hpp"

namespace tercet::engine {

// Past these, a step drops its flyers and changes, so that no rulebook can make it endless.
inline constexpr int max_step_flyers = 1024;
inline constexpr int max_step_changes = 1024;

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

// The cells that a list of effects speaks of.
struct Firing {
  Slot origin;
  Slot own = origin;  // `no_slot` for a booster.
  Slot partner = no_slot;
  Slot sender = origin;  // Where a view shows it coming from.
  bool flown = false;    // A flyer brought it to the origin.
};

struct Flyer {
  const Effect* effect;
  Firing firing;
};

// It outlasts the pieces whose list it is from, so it keeps their colors.
struct Change {
  const Effect* effect;
  Slot origin;
  Hue own;
  Hue partner;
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

  // These two last for the turn.
  Kinds hit_specials = 0;
  std::uint32_t hit_rows = 0;
};

}  // namespace tercet::engine
