#include "rules/turn/objects.hpp"

namespace tercet::engine {
namespace {

// The colors of the matches that would take a layer from it now.
template <int Words>
unsigned colors_that_hit(const Play<Words>& play, const Object<Words>& object) {
  if (object.row.needs == 0) return object.row.hit_by_colors;
  const unsigned state = play.board.objects.state(object.row, object.corner);
  unsigned colors = 0;
  for (const int color : each_bit(object.row.hit_by_colors))
    colors |= unsigned{(object.row.needs_of_color[color] & state) != 0} << color;
  return colors;
}

}  // namespace

template <int Words>
void remove_object(Play<Words>& play, const Object<Words>& object) {
  const unsigned state = play.board.objects.state(object.row, object.corner);
  play.board.take_off(object.index, object.row, object.corner, state);
  report(play, [&](Recorder& recorder) {
    recorder.removed(Bits<Words>::cell_of(object.corner),
                     piece_in(state, object.index, object.row));
  });
}

template <int Words>
void add_blocker(Play<Words>& play, Slot corner, Piece piece) {
  const PieceRow& row = play.level.rows[piece.blocker];
  const Cell cell = Bits<Words>::cell_of(corner);
  play.board.put(corner, piece, play.level.rows);
  if (row.tier != Tier::piece)
    return report(play, [&](Recorder& recorder) { recorder.laid(cell, piece); });
  report(play, [&](Follower& follower) {
    follower.arrived(Arrival::placed, cell, cell);
    for (const Slot slot : extent<Words>(row, corner))
      follower.id(Bits<Words>::cell_of(slot)) = follower.id(cell);
  });
}

template <int Words>
Bits<Words> proof_against(const Play<Words>& play, int color) {
  Bits<Words> proof;
  for (const int index : each_bit(play.board.cast.objects & play.level.traits.of(Tier::cover))) {
    const PieceRow& row = play.level.rows[index];
    if (row.endless || (row.hit_by_colors >> color & 1) == 0) {
      proof |= play.board.blocker[index];
    } else if (row.needs != 0) {
      for_each_object(play, row_bit(index), play.level.cells, [&](const Object<Words>& cover) {
        proof |= cover.cells.only_if((colors_that_hit(play, cover) >> color & 1) == 0);
      });
    }
  }
  return proof;
}

template <int Words>
Bits<Words> locks_over_objects(const Play<Words>& play, Bits<Words> gems,
                               Bits<Words> (*near)(const Play<Words>&, Bits<Words>)) {
  const Bits<Words> locks = play.board.locks.nonzero() & near(play, gems);
  Bits<Words> hit;
  for_each_object(play, play.level.traits.of(Tier::piece), locks, [&](const Object<Words>& piece) {
    for (const int color : each_bit(colors_that_hit(play, piece)))
      hit |= piece.cells & locks & near(play, gems & play.board.of_color(color));
  });
  return hit;
}

#define TERCET_INSTANTIATE(Words)                                          \
  template void remove_object(Play<Words>&, const Object<Words>&);         \
  template void add_blocker(Play<Words>&, Slot, Piece);                    \
  template Bits<Words> proof_against(const Play<Words>&, int);             \
  template Bits<Words> locks_over_objects(const Play<Words>&, Bits<Words>, \
                                          Bits<Words> (*)(const Play<Words>&, Bits<Words>));
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
