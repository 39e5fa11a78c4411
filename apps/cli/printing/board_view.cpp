#include "printing/board_view.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "format/level_rows.hpp"
#include "tercet/notation.hpp"

namespace tercet::cli {
namespace {

// A token, and the parameters of the escape sequence that colors it.
struct Tile {
  std::string text;
  std::string style;
};

constexpr std::string_view faint = "2";

std::string_view environment(const char* variable) {
  const char* const value = std::getenv(variable);
  return value ? value : "";
}

bool wants_color() {
  return isatty(STDOUT_FILENO) && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
}

std::string style_of(Piece piece) {
  // Places in the terminal's 256 colors.
  constexpr std::array<int, palette_size> shades{196, 208, 220, 40, 33, 135, 44, 250};
  if (piece.color < Color::none)
    return fmt::format("1;38;5;{}", shades[static_cast<int>(piece.color)]);
  if (piece.kind == PieceKind::blocker || piece.kind == PieceKind::part) return "38;5;137";
  return piece.special == Special::none ? std::string(faint) : "1";
}

void print_tiles(const std::vector<Tile>& tiles, int width) {
  const bool color = wants_color();
  std::vector<std::size_t> column_widths(width, 1);
  for (std::size_t i = 0; i < tiles.size(); ++i)
    column_widths[i % width] = std::max(column_widths[i % width], tiles[i].text.size());
  const auto paint = [&](std::string_view text, std::string_view style) {
    return color ? fmt::format("\x1b[{}m{}\x1b[0m", style, text) : std::string(text);
  };
  const auto print_line = [&](std::string_view label, std::span<const Tile> row) {
    std::string line = paint(fmt::format("{:>3}", label), faint) + "  ";
    for (int column = 0; column < width; ++column) {
      line += paint(row[column].text, row[column].style);
      if (column + 1 < width) line.append(column_widths[column] - row[column].text.size() + 1, ' ');
    }
    fmt::print("{}\n", line);
  };

  std::vector<Tile> letters(width);
  for (int column = 0; column < width; ++column)
    letters[column] = {to_text(Cell{column, 0}).substr(0, 1), std::string(faint)};
  print_line("", letters);
  for (std::size_t row = 0; row < tiles.size() / width; ++row)
    print_line(std::to_string(row + 1), std::span(tiles).subspan(row * width, width));
}

// What lies over or under the pieces, unless every cell's token is ".".
void print_layer(const LevelDesign& design, std::string_view heading,
                 const std::function<std::string(Cell)>& token_on) {
  std::vector<Tile> tiles;
  bool any = false;
  for (const Cell cell : design.cells()) {
    const std::string token = token_on(cell);
    const bool is_gap = design.grid[design.index(cell)] == Piece::gap();
    tiles.push_back({is_gap ? "#" : token, std::string(token == "." ? faint : "1")});
    any = any || token != ".";
  }
  if (!any) return;
  fmt::print("\n{}\n", heading);
  print_tiles(tiles, design.width);
}

}  // namespace

void print_board(const LevelDesign& design, std::span<const Piece> pieces,
                 std::span<const Match> matches) {
  std::vector<Tile> tiles;
  for (const Piece piece : pieces) tiles.push_back({to_text(piece, design), style_of(piece)});
  for (const Match& match : matches)
    for (const Cell cell : match.cells) tiles[design.index(cell)].style += ";7";  // Inverted.
  print_tiles(tiles, design.width);
}

void print_board(const Game& game) {
  const LevelDesign& design = game.level().design();
  std::vector<Piece> pieces;
  for (const Cell cell : design.cells()) pieces.push_back(game.piece(cell));
  print_board(design, pieces, game.matches());
  print_layer(design, "Jelly", [&](Cell cell) { return format::layers_token(game.jelly(cell)); });
  print_layer(design, "Locks", [&](Cell cell) { return format::layers_token(game.locks(cell)); });
  print_layer(design, "Covers",
              [&](Cell cell) { return format::tier_token(game.cover(cell), design); });
  print_layer(design, "Floors",
              [&](Cell cell) { return format::tier_token(game.floor(cell), design); });
}

void print_matches(std::span<const Match> matches) {
  for (const Match& match : matches) {
    std::string cells;
    for (const Cell cell : match.cells) cells += ' ' + to_text(cell);
    fmt::print("  {} {}:{}\n", name(match.color), name(match.shape), cells);
  }
}

}  // namespace tercet::cli
