#include "play/things.hpp"

#include <algorithm>

#include "rules/pieces/traits.hpp"
#include "tercet/notation.hpp"

namespace tercet::play {

Size size_of(Piece piece, const LevelDesign& design) {
  if (piece.kind != PieceKind::blocker) return {1, 1};
  // The Studio also draws levels that do not load.
  const auto side = [](int cells) { return static_cast<double>(std::clamp(cells, 1, max_side)); };
  const Blocker& traits = design.pieces[piece.blocker];
  return {side(traits.width), side(traits.height)};
}

Point middle_offset(Piece piece, const LevelDesign& design) {
  const Size size = size_of(piece, design);
  return {(size.width - 1) / 2, (size.height - 1) / 2};
}

std::vector<Cell> cells_of(Piece piece, Cell corner, const LevelDesign& design) {
  if (piece.kind != PieceKind::blocker) return {corner};
  return engine::cells_of(design.pieces[piece.blocker], corner);
}

Piece whole_on(Cell cell, Tier tier, const Game& game) {
  const Cell corner = game.corner(cell, tier);
  if (tier == Tier::piece) return game.piece(corner);
  return tier == Tier::cover ? game.cover(corner) : game.floor(corner);
}

bool is_held(Cell cell, const Game& game) {
  return game.locks(cell) > 0 || game.cover(cell).kind != PieceKind::empty;
}

bool hides(Piece cover, const LevelDesign& design) {
  return cover.kind == PieceKind::blocker && design.pieces[cover.blocker].hides;
}

bool is_hidden(Cell cell, const Game& game) {
  return hides(whole_on(cell, Tier::cover, game), game.level().design());
}

std::string portal_label(int pair) {
  return pair < 26 ? std::string(1, static_cast<char>('A' + pair)) : std::to_string(pair - 25);
}

std::vector<Color> needs_of(Piece piece, const LevelDesign& design) {
  const std::vector<Color>& all = design.pieces[piece.blocker].needs;
  std::vector<Color> left;
  for (int place = 0; place < std::ssize(all); ++place) {
    if ((piece.met >> place & 1) == 0) left.push_back(all[place]);
  }
  return left;
}

bool answers_to(Piece piece, const std::string& word, const LevelDesign& design) {
  if (word.empty()) return false;
  if (piece.kind == PieceKind::blocker) {
    const Blocker& traits = design.pieces[piece.blocker];
    return word == traits.name || word == traits.family;
  }
  if (piece.color < Color::none && word == name(piece.color)) return true;
  if (const int own = own_index(piece.special); own >= 0)
    return word == design.specials[own].name || word == design.specials[own].family;
  if (piece.special == Special::row || piece.special == Special::column) return word == "line";
  return piece.special != Special::none && word == name(piece.special, design);
}

}  // namespace tercet::play
