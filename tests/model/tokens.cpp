#include "model/tokens.hpp"

#include "model/specials.hpp"
#include "model/traits.hpp"

namespace tercet::model {
namespace {

constexpr std::string_view color_letters = "roygbpcw";
constexpr std::array special_marks{"", "-", "|", "*", "^"};

std::string blocker_token(const Blocker& row, Piece piece) {
  if (piece.layers == row.layers) return row.name;
  if (row.needs.empty()) return row.name + std::to_string(piece.layers);
  std::string text = row.name + ':';
  for (int place = 0; place < std::ssize(row.needs); ++place) {
    if (still_needs(piece, place)) text += letter_of(row.needs[place]);
  }
  return text;
}

// `rest` is what follows the name in its token.
Piece blocker_of(const LevelDesign& design, int index, const std::string& rest) {
  const Blocker& row = design.pieces[index];
  if (rest.empty()) return Piece::of_blocker(index, row.layers);
  if (row.needs.empty()) return Piece::of_blocker(index, std::stoi(rest));
  // Matches take the first layer of a color, so each letter stands for the last that it can.
  std::string letters = rest.substr(1);
  Piece piece = Piece::of_blocker(index, static_cast<int>(letters.size()));
  for (int place = row.layers - 1; place >= 0; --place) {
    if (letters.ends_with(letter_of(row.needs[place]))) {
      letters.pop_back();
    } else {
      piece.met |= 1U << place;
    }
  }
  return piece;
}

}  // namespace

char letter_of(Color color) {
  return color == Color::random ? '.' : color_letters[static_cast<int>(color)];
}

std::string token(const LevelDesign& design, Piece piece) {
  if (piece.kind == PieceKind::empty) return "_";
  if (piece.kind == PieceKind::gap) return "#";
  if (piece.kind == PieceKind::part) return "+";
  if (piece.kind == PieceKind::blocker) return blocker_token(design.pieces[piece.blocker], piece);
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
  const std::string name = token.substr(0, token.find_first_of(":0123456789"));
  for (int row = 0; row < std::ssize(design.pieces); ++row) {
    if (design.pieces[row].name == name) return blocker_of(design, row, token.substr(name.size()));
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
