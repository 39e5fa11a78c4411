#include "lab/generate/placement.hpp"

#include <algorithm>
#include <iterator>
#include <vector>

#include "lab/generate/shapes.hpp"
#include "rules/pieces/traits.hpp"

namespace tercet::drawing {

Mask free_cells(const Sketch& sketch) { return sketch.board & ~sketch.taken & ~sketch.sources(); }

Mask clearable_cells(const Sketch& sketch) {
  const LevelDesign& design = sketch.design;
  Mask cells = sketch.board;
  for (const Cell cell : design.cells())
    if (const Piece piece = engine::whole_piece_on(cell, Tier::piece, design);
        piece.kind == PieceKind::blocker && design.pieces[piece.blocker].permanent())
      cells.reset(design.index(cell));
  return cells;
}

Mask choose_motif(Sketch& sketch, const Mask& allowed, Coverage coverage) {
  std::vector<Mask> choices = sketch.dice.one_in(5) ? std::vector<Mask>{} : echoes(sketch);
  sketch.dice.shuffle(choices);
  std::vector<Mask> others = motifs(sketch);
  sketch.dice.shuffle(others);
  // Two unrelated motifs read best apart, or one wholly on the other.
  const auto is_clear = [&](const Mask& mask) {
    return (mask & sketch.theme).none() || (mask & ~sketch.theme).none();
  };
  std::ranges::copy_if(others, std::back_inserter(choices), is_clear);
  std::ranges::remove_copy_if(others, std::back_inserter(choices), is_clear);
  for (const Mask& whole : choices) {
    const Mask mask = whole & allowed;
    const auto percent = static_cast<int>(100 * mask.count() / sketch.board.count());
    const bool is_recognizable = mask.count() >= 3 && 8 * mask.count() >= 7 * whole.count();
    if (!is_recognizable || percent < coverage.least || percent > coverage.most) continue;
    if (sketch.theme.none()) sketch.theme = mask;
    return mask;
  }
  return {};
}

Mask choose_accent(Sketch& sketch, const Mask& allowed) {
  std::vector<Mask> choices = accents(sketch);
  std::erase_if(choices, [&](const Mask& mask) { return (mask & ~allowed).any(); });
  return choices.empty() ? Mask{} : sketch.dice.pick(choices);
}

}  // namespace tercet::drawing
