// Plays the examples of docs/rules.md and docs/rulebooks.md, straight from the page.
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

std::string layers_marked(const Panel& panel, char mark) {
  return map_cells(panel, [mark](const std::string& cell) {
    const std::size_t at = cell.find(mark);
    return at == std::string::npos ? "." : cell.substr(at + 1, 1);
  });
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
  return read_level(test::json_of({.grid = grid,
                         .jelly = layers_marked(before, '~'),
                         .locks = layers_marked(before, '='),
                         .keys = joined(example.keys, ", "),
                         .rules = joined(rules, ", ")}), files);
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
    EXPECT_EQ(test::board_of(game), joined(panel.rows, "/")) << panel.heading;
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

TEST(RulesPage, ExamplesPlayAsShown) { play_examples_on(test::read_project_file("docs/rules.md")); }

TEST(RulebooksPage, ExamplesPlayAsShown) {
  const std::string page = test::read_project_file("docs/rulebooks.md");
  play_examples_on(page);
  const LevelFiles files = files_on(page);
  const LevelReport first = check_level(*files.open("first.json"), files);
  EXPECT_THAT(first.errors, testing::IsEmpty());
  EXPECT_THAT(first.warnings, testing::IsEmpty());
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
