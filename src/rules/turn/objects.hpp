// Finds, adds and removes objects. `PieceRow` says what those are.
#pragma once

#include "rules/turn/play.hpp"

namespace tercet::engine {

template <int Words>
struct Object {
  int index;  // Of its row.
  const PieceRow& row;
  Slot corner;
  Bits<Words> cells;
};

// Calls `use` with each object of those rows that has a cell in `touched`, in no special order.
template <int Words, class Use>
TERCET_INLINE void for_each_object(const Play<Words>& play, Rows rows, Bits<Words> touched,
                                   Use use) {
  const auto& board = play.board;
  for (const int index : each_bit(rows & board.cast.objects)) {
    const Bits<Words> cells = board.blocker[index];
    if ((cells & touched).none()) continue;
    const PieceRow& row = play.level.rows[index];
    for (const Slot corner : cells&(row.is_large() ? ~board.objects.parts(row.tier) : touched))
      if (const Bits<Words> own = extent<Words>(row, corner); (own & touched).any())
        use(Object<Words>{index, row, corner, own});
  }
}

template <int Words>
TERCET_INLINE Object<Words> object_at(const Play<Words>& play, int index, Slot corner) {
  const PieceRow& row = play.level.rows[index];
  return {index, row, corner, extent<Words>(row, corner)};
}

// A piece or a floor with a cell under a lock or cover has no turn, no drain, and stops no line.
template <int Words>
TERCET_INLINE bool is_pinned(const Play<Words>& play, const Object<Words>& object) {
  return object.row.tier != Tier::cover && (object.cells & locked(play)).any();
}

// Without a hit, to make room for another. It may be of any tier.
template <int Words>
void remove_object(Play<Words>& play, const Object<Words>& object);

// A piece, a cover or a floor. Its cells must be free of its tier.
template <int Words>
void add_blocker(Play<Words>& play, Slot corner, Piece piece);

// The cells where a match of that color takes no layer from the cover.
template <int Words>
Bits<Words> proof_against(const Play<Words>& play, int color);

// The locks that those matched gems hit from the side, because they hold an object that the match
// would damage. `near` are the cells beside the gems.
template <int Words>
Bits<Words> locks_over_objects(const Play<Words>& play, Bits<Words> gems,
                               Bits<Words> (*near)(const Play<Words>&, Bits<Words>));

}  // namespace tercet::engine
