#include "rules/turn/matching.hpp"

#include "rules/turn/objects.hpp"

namespace tercet::engine {
namespace {

// The stretches of those runs that have a cell in `cells`.
template <int Right, int Down, int Words>
Bits<Words> runs_through(Bits<Words> stretches, Bits<Words> cells, int length) {
  for (int gem = 1; gem < length; ++gem) cells |= at<Right, Down>(cells);
  Bits<Words> kept;
  for (Bits<Words> more = stretches & cells; more.any();
       more = (at<Right, Down>(kept) | moved<Right, Down>(kept)) & stretches & ~kept)
    kept |= more;
  return kept;
}

}  // namespace

template <int Words>
Stretches<Words> without_stubborn(const Play<Words>& play, Stretches<Words> found, int color) {
  Bits<Words> stubborn;
  if (color >= 0) stubborn = proof_against(play, color);
  for (int own = 0; own < palette_size && color < 0; ++own)
    if (const Bits<Words> gems = play.board.of_color(own) & covered(play); gems.any())
      stubborn |= gems & proof_against(play, own);
  const Bits<Words> free = play.level.cells & ~stubborn;
  const Bits<Words> in_pair = free | at<1, 0>(free);
  const int length = play.level.rules.match;
  return {runs_through<1, 0>(found.row_stretches, free, length),
          runs_through<0, 1>(found.column_stretches, free, length),
          found.squares & (in_pair | at<0, 1>(in_pair))};
}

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
      row |= next_to<-1, 0>(play, row) & kin;
      column |= next_to<0, -1>(play, column) & kin;
    }
    if (row_runs.has(slot)) add(Shape::row, row, {.row_stretches = found.row_stretches & row});
    if (column_runs.has(slot))
      add(Shape::column, column, {.column_stretches = found.column_stretches & column});
    if (found.squares.has(slot))
      add(Shape::square, square_cells(Cells::of(slot)), {.squares = Cells::of(slot)});
  });
  return list;
}

#define TERCET_INSTANTIATE(Words)                                                        \
  template Stretches<Words> without_stubborn(const Play<Words>&, Stretches<Words>, int); \
  template std::vector<SingleMatch<(Words)>> list_matches(const Play<Words>&,            \
                                                          const Matches<Words>&);
TERCET_FOR_EACH_WIDTH(TERCET_INSTANTIATE)
#undef TERCET_INSTANTIATE

}  // namespace tercet::engine
