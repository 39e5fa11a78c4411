#include "model/tokens.hpp"

#include "model/specials.hpp"

namespace tercet::model {
namespace {

constexpr std::string_view color_letters = "roygbpcw";
constexpr std::array special_marks{"", "-", "|", "*", "^"};

}  // namespace

char letter_of(Color color) {
  return color == Color::random ? '.' : color_letters[static_cast<int>(color)];
}

std::string token(const LevelDesign& design, Piece piece) {
  if (piece.kind == PieceKind::empty) return "_";
  if (piece.kind == PieceKind::gap) return "#";
  if (piece.kind == PieceKind::blocker) {
    const Blocker& blocker = design.pieces[piece.blocker];
    return blocker.name + (piece.layers == blocker.layers ? "" : std::to_string(piece.layers));
  }
  if (piece.special == Special::prism) return "@";
  if (piece.color == Color::none) return traits_of(design, piece.special).name;
  std::string text(1, letter_of(piece.color));
  if (is_own(piece.special)) return text + '+' + traits_of(design, piece.special).name;
  text += special_marks[static_cast<int>(piece.special)];
  if (piece.fuse > 0) text += ':' + std::to_string(piece.fuse);
  return text;
}

Piece piece_of(const LevelDesign& design, const std::string& token) {
  if (token == "_") return {};
  for (int row = 0; row < std::ssize(design.pieces); ++row) {
    for (int layers = 1; layers <= design.pieces[row].max_layers; ++layers) {
      const Piece blocker = Piece::of_blocker(row, layers);
      if (token.starts_with(design.pieces[row].name) && token == model::token(design, blocker))
        return blocker;
    }
  }
  const Color color = token[0] == '.'
                          ? Color::random
                          : static_cast<Color>(color_letters.find(token[0]) % palette_size);
  for (const Special special : all_specials(design)) {
    const Piece piece = special_piece(design, special, color);
    if (token == model::token(design, piece)) return piece;
  }
  Piece gem = Piece::gem(color);
  if (token.size() > 2) gem.fuse = static_cast<std::uint8_t>(std::stoi(token.substr(2)));
  return gem;
}

}  // namespace tercet::model
