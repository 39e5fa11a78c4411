#include "support/levels.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "support/text.hpp"
#include "tercet/json.hpp"
#include "tercet/notation.hpp"

namespace tercet::test {
namespace {

template <class Value>
Value value_of(Result<Value> result, const std::string& source) {
  if (!result) throw std::invalid_argument(result.problems()[0].message + '\n' + source);
  return *result;
}

std::string rows_member(const std::string& key, std::string_view board) {
  std::vector<std::string> rows = parts_of(spaced(board), "/");
  for (std::size_t row = 0; row < rows.size(); ++row) {
    std::vector<std::string> tokens = parts_of(rows[row], " ");
    for (std::size_t column = 0; column < tokens.size(); ++column) {
      // Equal colors are a knight's move apart, so no swap lines up three.
      if (tokens[column] == "x") tokens[column][0] = "oypcw"[(column + 2 * row) % 5];
    }
    rows[row] = joined(tokens, " ");
  }
  return '\'' + key + "': ['" + joined(rows, "', '") + "']";
}

bool is_filler(Piece piece) {
  return piece == Piece::gem(piece.color) && piece.color != Color::red &&
         piece.color != Color::green && piece.color != Color::blue;
}

}  // namespace

std::string json_of(const Sketch& sketch) {
  std::vector<std::string> rules;
  if (!sketch.rules.empty()) rules.emplace_back(sketch.rules);
  if (sketch.rules.find("refill") == std::string::npos) rules.emplace_back("'refill': false");
  if (sketch.rules.find("no_moves") == std::string::npos) rules.emplace_back("'no_moves': 'end'");

  std::vector members{rows_member("grid", sketch.grid), "'rules': {" + joined(rules, ", ") + '}'};
  if (!sketch.jelly.empty()) members.push_back(rows_member("jelly", sketch.jelly));
  if (!sketch.locks.empty()) members.push_back(rows_member("locks", sketch.locks));
  if (!sketch.flow.empty()) members.push_back(rows_member("flow", sketch.flow));
  if (!sketch.keys.empty()) members.emplace_back(sketch.keys);
  std::string json = '{' + joined(members, ", ") + '}';
  std::ranges::replace(json, '\'', '"');
  return json;
}

Level level_of(const Sketch& sketch) {
  const std::string json = json_of(sketch);
  return value_of(read_level(json, project_files("")), json);
}

std::string first_error(const Sketch& sketch) {
  const Result<Level> level = read_level(json_of(sketch), project_files(""));
  return level ? "" : level.problems()[0].key + ": " + level.problems()[0].message;
}

std::string filled_grid(int width, int height, char token) {
  return joined(std::vector(height, std::string(width, token)), "/");
}

std::string covers_of(const Game& game, Cell cell) {
  std::string text;
  if (game.jelly(cell) > 0) text += '~' + std::to_string(game.jelly(cell));
  if (game.locks(cell) > 0) text += '=' + std::to_string(game.locks(cell));
  return text;
}

std::string board_of(const Game& game) {
  std::string text;
  for (const Cell cell : game.level().design().cells()) {
    if (!text.empty()) text += cell.column == 0 ? '/' : ' ';
    const Piece piece = game.piece(cell);
    text += is_filler(piece) ? "x" : to_text(piece, game.level().design());
    text += covers_of(game, cell);
  }
  return text;
}

std::string spaced(std::string_view board) {
  std::vector<std::string> rows = parts_of(board, "/");
  for (std::string& row : rows) {
    if (row.find(' ') != std::string::npos) continue;
    std::vector<std::string> tokens;
    for (const char token : row) tokens.emplace_back(1, token);
    row = joined(tokens, " ");
  }
  return joined(rows, "/");
}

std::vector<Move> moves_of(std::string_view text, const Level& level) {
  std::vector<Move> moves;
  for (const std::string& word : parts_of(text, " "))
    moves.push_back(value_of(parse_move(word, level.design()), word));
  return moves;
}

std::vector<std::string> shipped_levels() {
  std::vector<std::string> files = list_project_folder("levels");
  std::erase_if(files, [](const std::filesystem::path& file) {
    return file.extension() != ".json" || file.filename() == "pack.json" ||
           file.filename() == "es.json";
  });
  if (files.empty()) throw std::runtime_error("There are no levels in levels/");
  return files;
}

Level shipped_level(const std::string& file) {
  return value_of(read_level(read_project_file("levels/" + file), project_files("levels/" + file)),
                  file);
}

LevelFiles project_files(const std::string& path) {
  return {path, [](const std::string& rulebook) { return read_project_file(rulebook); }};
}

std::string read_project_file(const std::string& path) {
  const std::ifstream file(TERCET_SOURCE_DIR "/" + path);
  if (!file) throw std::runtime_error("Cannot read " + path);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

std::vector<std::string> list_project_folder(const std::string& folder) {
  const std::filesystem::path whole = TERCET_SOURCE_DIR "/" + folder;
  std::vector<std::string> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(whole)) {
    if (entry.is_regular_file())
      files.push_back(entry.path().lexically_relative(whole).generic_string());
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace tercet::test
