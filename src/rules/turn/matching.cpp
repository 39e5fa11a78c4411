#include "rules/turn/matching.hpp"

namespace tercet::engine {

template <int Words>
std::vector<SingleMatch<Words>> list_matches(const Play<Words>& play, const Matches<Words>& found) {
  using Cells = Bits<Words>;
  if (play.has(feature::groups) && found.cells.any()) {
    const auto color = static_cast<Color>(play.board.color.get(found.cells.lowest()));
    return {{{}, found.cells, {Shape::group, color, cell_list(found.cells)}}};
  }
  const Cells row_runs = found.row_stretches & ~moved<1, 0>(found.row_stretches);
  const Cells column_runs = found.column_stretches & ~moved<0, 1>(found.column_stretches);
  std::vector<SingleMatch<Words>> list;
  in_reading_order(row_runs | column_runs | found.squares, [&](Slot slot) {
    const int color = play.board.color.get(slot);
    const auto add = [&](Shape shape, Cells cells, Stretches<Words> stretches) {
      list.push_back({stretches, cells, {shape, static_cast<Color>(color), cell_list(cells)}});
    };
    const Cells kin = play.board.of_color(color) & found.cells;
    Cells row = Cells::of(slot);
    Cells column = row;
    for (int length = 1; length < max_side; ++length) {
      row |= moved<1, 0>(row) & kin;
      column |= moved<0, 1>(column) & kin;
    }
    if (row_runs.has(slot)) add(Shape::row, row, {.row_stretches = found.row_stretches & row});
    if (column_runs.has(slot))
      add(Shape::column, column, {.column_stretches = found.column_stretches & column});
    if (found.squares.has(slot))
      add(Shape::square, square_cells(Cells::of(slot)), {.squares = Cells::of(slot)});
  });
  return list;
}

#define TERCET_INSTANTIATE(Words)                                             \
  template std::vector<SingleMatch<(Words)>> list_matches(const Play<Words>&, \
                                                          const Matches<Words>&);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
