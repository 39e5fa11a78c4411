#include "rules/turn/matching.hpp"

namespace tercet::engine {

template <int Words>
std::vector<Match> list_matches(const Play<Words>& play, const Matches<Words>& found) {
  using Cells = Bits<Words>;
  const Cells row_runs = found.row_stretches & ~moved<1, 0>(found.row_stretches);
  const Cells column_runs = found.column_stretches & ~moved<0, 1>(found.column_stretches);
  std::vector<Match> list;
  for (const Cell first : in_reading_order(row_runs | column_runs | found.squares)) {
    const Slot slot = Cells::slot_of(first);
    const int color = play.board.color.get(slot);
    const auto add = [&](Shape shape, Cells cells) {
      list.push_back({shape, static_cast<Color>(color), in_reading_order(cells)});
    };
    const Cells kin = play.board.of_color(color);
    Cells row = Cells::of(slot);
    Cells column = row;
    for (int length = 1; length < max_side; ++length) {
      row |= moved<1, 0>(row) & kin;
      column |= moved<0, 1>(column) & kin;
    }
    if (row_runs.has(slot)) add(Shape::row, row);
    if (column_runs.has(slot)) add(Shape::column, column);
    if (found.squares.has(slot)) add(Shape::square, square_cells(Cells::of(slot)));
  }
  return list;
}

template std::vector<Match> list_matches(const Play<1>&, const Matches<1>&);
template std::vector<Match> list_matches(const Play<2>&, const Matches<2>&);
template std::vector<Match> list_matches(const Play<4>&, const Matches<4>&);

}  // namespace tercet::engine
