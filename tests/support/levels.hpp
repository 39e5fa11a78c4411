// Levels, boards and moves as short text, for tests. Bad text throws, which fails the test.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tercet/game.hpp"
#include "tercet/json.hpp"

namespace tercet::test {

// Rows are separated by `/`. An `x` is a gem that matches none of the others: it is never red,
// green or blue. `keys` and `rules` are JSON members, with ' for ". Unless `rules` says otherwise,
// nothing refills and a dead board ends the game.
struct Sketch {
  std::string_view grid{};
  std::string_view jelly{};
  std::string_view locks{};
  std::string_view flow{};
  std::string_view keys{};
  std::string_view rules{};
};

std::string json_of(const Sketch& sketch);
// It may extend the project's files, by their paths from its top.
Level level_of(const Sketch& sketch);
// Its key and its message, or nothing if the level loads.
std::string first_error(const Sketch& sketch);

std::string filled_grid(int width, int height, char token = '.');

// `~N` for jelly, and `=N` for locks.
std::string covers_of(const Game& game, Cell cell);
// With a space between cells, their covers, and `x` for any plain gem that is not red, green or
// blue.
std::string board_of(const Game& game);
// Puts spaces between the cells of each row that has none, so that it compares with `board_of`.
std::string spaced(std::string_view board);

// From text forms separated by spaces.
std::vector<Move> moves_of(std::string_view text, const Level& level);

// The levels under levels/, at any depth, named from there and sorted.
std::vector<std::string> shipped_levels();
Level shipped_level(const std::string& file);

// `path` starts at the top of the project.
std::string read_project_file(const std::string& path);
// The files in and below such a folder, named from there and sorted.
std::vector<std::string> list_project_folder(const std::string& folder);
// For a level at that path, which need not exist.
LevelFiles project_files(const std::string& path);

}  // namespace tercet::test
