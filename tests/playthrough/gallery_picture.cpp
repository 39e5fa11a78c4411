// Prints a picture for docs/elements.md as SVG: the rows of a level that show most of its own
// things.
#include <algorithm>
#include <iostream>
#include <stdexcept>
#include <utility>

#include "picture/art.hpp"
#include "picture/board.hpp"
#include "support/levels.hpp"

namespace tercet::playthrough {
namespace {

constexpr int shown_rows = 3;
constexpr double rim = 18;  // Room for the marks on the board's edge, but not for its labels.

bool is_own(Piece piece) {
  return piece.kind == PieceKind::part ||
         (piece.kind == PieceKind::blocker && piece.blocker >= blockers::predefined);
}

std::ptrdiff_t things_in_row(const Game& game, int row) {
  return std::ranges::count_if(game.level().design().cells(), [&](Cell cell) {
    return cell.row == row &&
           (is_own(game.piece(cell)) || is_own(game.cover(cell)) || is_own(game.floor(cell)));
  });
}

// Where most things show, then where most are in the middle row, and then the lowest.
int first_shown_row(const Game& game) {
  int best_row = 0;
  std::pair<std::ptrdiff_t, std::ptrdiff_t> most;
  for (int row = 0; row + shown_rows <= game.level().design().height; ++row) {
    const std::ptrdiff_t middle = things_in_row(game, row + 1);
    const std::pair things{things_in_row(game, row) + middle + things_in_row(game, row + 2),
                           middle};
    if (things >= most) best_row = row;
    most = std::max(most, things);
  }
  return best_row;
}

void print_picture(const Game& game) {
  const play::BoardLayout layout = picture::layout_of(game.level().design());
  const int row = first_shown_row(game);
  const double above = row == 0 ? rim : 0;
  const double below = row + shown_rows == layout.rows ? rim : 0;
  play::DrawList list = picture::backed_board(game);
  // librsvg cannot center text on its height, so each baseline is lowered instead.
  for (auto& item : list)
    if (auto* text = std::get_if<play::Text>(&item)) text->at.y += 0.35 * text->size;
  picture::Art art;
  const std::string content = art.draw(list);
  std::cout << R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox=")" << layout.origin.x - rim
            << ' ' << layout.origin.y + (row * layout.cell_size) - above << ' '
            << (layout.columns * layout.cell_size) + (2 * rim) << ' '
            << (shown_rows * layout.cell_size) + above + below
            << R"(" font-family="Quicksand" font-weight="700" text-anchor="middle">)"
            << art.definitions() << content << "</svg>\n";
}

}  // namespace
}  // namespace tercet::playthrough

int main(int count, char** arguments) try {
  using namespace tercet;
  if (count != 2)
    throw std::invalid_argument("Name one level, by its path from the project's top.");
  const std::string path = arguments[1];
  const Result<Level> level = read_level(test::read_project_file(path), test::project_files(path));
  if (!level) throw std::invalid_argument(path + ": " + level.problems()[0].message);
  playthrough::print_picture(Game(*level, 0));
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
