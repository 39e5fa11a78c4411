// Plays the examples of docs/rules.md, docs/rulebooks.md and docs/pieces.md, straight from the
// page.
#include <gmock/gmock.h>

#include <set>

#include "playthrough/playthrough.hpp"
#include "support/levels.hpp"
#include "support/text.hpp"
#include "tercet/notation.hpp"

namespace tercet::playthrough {
namespace {

using test::joined;
using test::parts_of;

constexpr std::string_view example_fence = "```example\n";

// One of the boards that stand side by side, each under its heading.
struct Panel {
  std::string heading{};
  std::size_t column = 0;
  std::vector<std::string> rows{};
};

struct Example {
  std::vector<std::string> keys{};
  std::string rules{};
  std::vector<Panel> panels{};
  std::vector<std::string> outcome{};
};

std::vector<Panel> panels_under(const std::string& headings) {
  std::vector<Panel> panels;
  std::size_t column = 0;
  for (const std::string& heading : parts_of(headings, "  ")) {
    column = headings.find(heading, column);
    panels.push_back({heading, column});
    column += heading.size();
  }
  return panels;
}

void add_panel_rows(std::vector<Panel>& panels, std::string line) {
  for (std::size_t index = panels.size(); index-- > 0;) {
    Panel& panel = panels[index];
    panel.rows.push_back(joined(parts_of(line.substr(panel.column), " "), " "));
    line.resize(panel.column);
  }
}

Example read_example(std::string_view text) {
  Example example;
  for (const std::string& line : parts_of(text, "\n")) {
    const std::string value = line.substr(line.find(' ') + 1);
    if (line.starts_with("level ")) {
      example.keys.push_back(value);
    } else if (line.starts_with("rules ")) {
      example.rules = value;
    } else if (line.starts_with("then ")) {
      example.outcome = parts_of(value, ",");
    } else if (example.panels.empty()) {
      example.panels = panels_under(line);
    } else {
      add_panel_rows(example.panels, line);
    }
  }
  return example;
}

// The board with each cell replaced by `convert` of it, in the form that a sketch takes.
template <class Convert>
std::string map_cells(const Panel& panel, Convert convert) {
  std::vector<std::string> rows;
  for (const std::string& row : panel.rows) {
    rows.emplace_back();
    for (const std::string& cell : parts_of(row, " ")) rows.back() += convert(cell) + ' ';
  }
  return joined(rows, "/");
}

// After a cell's piece, `~` marks what lies under it and `=` what lies over it. A number is layers
// of jelly or of a lock, and anything else is the token of a floor or a cover.
enum class Marked : std::uint8_t { layers, token };

std::string marked_board(const Panel& panel, char mark, Marked wanted) {
  return map_cells(panel, [=](const std::string& cell) -> std::string {
    for (std::size_t at = cell.find(mark); at != std::string::npos; at = cell.find(mark, at + 1)) {
      std::string text = cell.substr(at + 1, cell.find_first_of("~=", at + 1) - at - 1);
      const bool is_number = text.find_first_not_of("0123456789") == std::string::npos;
      if (is_number == (wanted == Marked::layers)) return text;
    }
    return ".";
  });
}

// Adds `covers` or `floors` to a level's keys, if the board has any.
void add_tokens(std::vector<std::string>& keys, const std::string& key, const std::string& board) {
  if (board.find_first_not_of("./ ") == std::string::npos) return;
  keys.push_back('\'' + key + "': ['" + joined(parts_of(board, "/"), "', '") + "']");
}

std::string drawn_board(const Game& game) {
  const LevelDesign& design = game.level().design();
  std::vector<std::string> rows;
  for (const std::string& row : parts_of(test::board_of(game), "/")) {
    std::vector<std::string> cells = parts_of(row, " ");
    for (std::size_t column = 0; column < cells.size(); ++column) {
      const Cell cell = design.cells().at(rows.size() * cells.size() + column);
      if (game.floor(cell) != Piece{}) cells[column] += '~' + to_text(game.floor(cell), design);
      if (game.cover(cell) != Piece{}) cells[column] += '=' + to_text(game.cover(cell), design);
    }
    rows.push_back(joined(cells, " "));
  }
  return joined(rows, "/");
}

// The files that a page spells out, each in a block that starts with its name.
LevelFiles files_on(const std::string& page) {
  return {"", [page](const std::string& path) -> Result<std::string> {
            const std::size_t start = page.find("// " + path + '\n');
            if (start == std::string::npos) return Problem{"The page has no " + path};
            return page.substr(start, page.find("```", start) - start);
          }};
}

Result<Level> level_of_example(const Example& example, const LevelFiles& files) {
  const Panel& before = example.panels.at(0);
  const std::string grid = map_cells(
      before, [](const std::string& cell) { return cell.substr(0, cell.find_first_of("~=")); });
  std::vector<std::string> rules = parts_of(example.rules, "\n");
  if (example.rules.find("swap") == std::string::npos) rules.emplace_back("'swap': 'keep'");
  std::vector<std::string> keys = example.keys;
  add_tokens(keys, "floors", marked_board(before, '~', Marked::token));
  add_tokens(keys, "covers", marked_board(before, '=', Marked::token));
  return read_level(test::json_of({.grid = grid,
                                   .jelly = marked_board(before, '~', Marked::layers),
                                   .locks = marked_board(before, '=', Marked::layers),
                                   .keys = joined(keys, ", "),
                                   .rules = joined(rules, ", ")}),
                    files);
}

std::vector<std::string> outcome_of(const Game& game) {
  return {"score " + std::to_string(game.score()), "stars " + std::to_string(game.stars()),
          "status " + std::string(name(game.status())),
          "reason " + std::string(name(game.end_reason())),
          "moves " + std::to_string(game.moves_left().value_or(-1))};
}

void play_example(const Example& example, const LevelFiles& files) {
  ASSERT_GE(example.panels.size(), 2U);
  const Result<Level> level = level_of_example(example, files);
  ASSERT_TRUE(level) << level.problems()[0].message;
  Game game(*level, 0);
  for (const Panel& panel : example.panels) {
    if (&panel != example.panels.data()) {
      const Turn turn = game.play(test::moves_of(panel.heading, game.level()).at(0));
      EXPECT_EQ(name(turn.refusal), "none") << panel.heading;
    }
    EXPECT_EQ(drawn_board(game), joined(panel.rows, "/")) << panel.heading;
  }
  EXPECT_THAT(outcome_of(game), testing::IsSupersetOf(example.outcome));
}

void play_examples_on(const std::string& page) {
  const std::vector<std::string> parts = parts_of(page, example_fence);
  ASSERT_GT(parts.size(), 1U);
  for (std::size_t index = 1; index < parts.size(); ++index) {
    const std::string text = parts[index].substr(0, parts[index].find("```"));
    SCOPED_TRACE('\n' + text);
    EXPECT_NO_THROW(play_example(read_example(text), files_on(page)));
  }
}

void expect_faultless(const std::string& level, const std::string& page) {
  const LevelFiles files = files_on(page);
  const LevelReport report = check_level(*files.open(level), files);
  for (const Problem& error : report.errors) ADD_FAILURE() << level << ": " << error.message;
  for (const Problem& warning : report.warnings) ADD_FAILURE() << level << ": " << warning.message;
}

TEST(RulesPage, ExamplesPlayAsShown) { play_examples_on(test::read_project_file("docs/rules.md")); }

TEST(RulebooksPage, ExamplesPlayAsShown) {
  const std::string page = test::read_project_file("docs/rulebooks.md");
  play_examples_on(page);
  expect_faultless("first.json", page);
}

TEST(PiecesPage, ExamplesPlayAsShown) {
  const std::string page = test::read_project_file("docs/pieces.md");
  play_examples_on(page);
  expect_faultless("barn.json", page);
  expect_faultless("attic.json", page);
}

TEST(RulesPage, LinksEachShowcaseLevelBesideAnExample) {
  constexpr std::string_view link = "](../levels/showcase/";
  std::set<std::string> linked;
  for (const std::string& section : parts_of(test::read_project_file("docs/rules.md"), "\n##")) {
    if (section.find(example_fence) == std::string::npos) continue;
    const std::vector<std::string> parts = parts_of(section, link);
    for (std::size_t index = 1; index < parts.size(); ++index)
      linked.insert(parts[index].substr(0, parts[index].find(".json)")));
  }
  EXPECT_THAT(linked, testing::UnorderedElementsAreArray(showcase_names()));
}

}  // namespace
}  // namespace tercet::playthrough
