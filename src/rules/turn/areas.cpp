#include "rules/turn/areas.hpp"

#include "rules/turn/objects.hpp"

namespace tercet::engine {
namespace {

// `own` are the cells of a piece whose strike it is.
template <int Words>
Bits<Words> line_stoppers(const Play<Words>& play, int own_row, Bits<Words> own) {
  Bits<Words> stoppers;
  const Cast& cast = play.board.cast;
  for (const int index : each_bit((cast.rows | cast.objects) & play.level.traits.stops_lines)) {
    const PieceRow& row = play.level.rows[index];
    Bits<Words> cells = play.board.blocker[index];
    if (row.is_large()) {
      for_each_object(play, row_bit(index), locked(play), [&](const Object<Words>& object) {
        cells &= ~object.cells.only_if(is_pinned(play, object));
      });
    } else if (row.tier != Tier::cover) {
      cells &= ~locked(play);
    }
    stoppers |= cells & ~own.only_if(index == own_row);
  }
  return stoppers;
}

// Both ways from `starts`, up to and including the first stopper.
template <int Right, int Down, int Words>
Bits<Words> line_from(Bits<Words> starts, Bits<Words> stoppers) {
  Bits<Words> cells = starts;
  for (Bits<Words> ahead = starts, back = starts; (ahead | back).any(); cells |= ahead | back) {
    ahead = moved<Right, Down>(ahead & ~stoppers);
    back = moved<-Right, -Down>(back & ~stoppers);
  }
  return cells;
}

}  // namespace

template <int Words>
Bits<Words> cells_in_full(const Play<Words>& play, int area, Origin origin, bool can_be_stopped) {
  using Cells = Bits<Words>;
  const AreaMasks<Words>& masks = play.level.areas;
  const Cells own = cells_of<Words>(origin);
  Cells cells = play.level.specials.areas[area].beside ? beside(play, own) & ~own : Cells{};
  Cells row_starts;
  Cells column_starts;
  for (const Slot slot : own) {
    cells |= masks.patch(area, slot);
    row_starts |= masks.rows(area, slot) & Cells::column_of(slot);
    column_starts |= masks.columns(area, slot) & Cells::row_of(slot);
  }
  if ((row_starts | column_starts).any()) {
    const Cells stoppers = can_be_stopped ? line_stoppers(play, origin.row, own) : Cells{};
    cells |= line_from<1, 0>(row_starts, stoppers) | line_from<0, 1>(column_starts, stoppers);
  }
  return cells & play.level.cells;
}

#define TERCET_INSTANTIATE(Words) \
  template Bits<Words> cells_in_full(const Play<Words>&, int, Origin, bool);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
