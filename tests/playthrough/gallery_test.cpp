// Holds docs/elements.md to the files in rulebooks/elements/, and plays each element's level.
#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "support/levels.hpp"
#include "support/text.hpp"
#include "tercet/notation.hpp"
#include "tercet/playtest.hpp"

namespace tercet::playthrough {
namespace {

using nlohmann::json;
using test::read_project_file;

constexpr std::uint64_t most_games = 100;

std::vector<std::string> names_in(const std::string& folder) {
  std::vector<std::string> names;
  for (const auto& file : std::filesystem::directory_iterator(TERCET_SOURCE_DIR "/" + folder))
    if (file.is_regular_file()) names.push_back(file.path().stem().string());
  std::ranges::sort(names);
  return names;
}

std::vector<std::string> elements() { return names_in("rulebooks/elements"); }

TEST(Gallery, EachElementHasALevelAPictureAndAHeading) {
  EXPECT_GE(elements().size(), 40U);
  EXPECT_EQ(names_in("rulebooks/elements/levels"), elements());
  EXPECT_EQ(names_in("docs/images/elements"), elements());
  EXPECT_EQ(test::parts_of(read_project_file("docs/elements.md"), "\n### ").size(),
            elements().size() + 1);
}

TEST(Gallery, ShowsEveryTraitTriggerAndEffectOfPieces) {
  const std::string page = read_project_file("docs/elements.md");
  for (const std::string& key : test::parts_of(
           "layers damaged_by loose exits spreads family size hit_per_cell needs drained_by "
           "stops_lines kind hides buried carried hit destroyed turn blast fly convert place "
           "become "
           "move count keep_layers every unless budget cooldown",
           " "))
    EXPECT_NE(page.find('"' + key + "\":"), std::string::npos) << key;
}

class Element : public testing::TestWithParam<std::string> {
 protected:
  static std::string level_path() { return "rulebooks/elements/levels/" + GetParam() + ".json"; }
  static std::string rulebook() {
    return read_project_file("rulebooks/elements/" + GetParam() + ".json");
  }
  static Result<Level> level_with(const std::string& text) {
    return read_level(read_project_file(level_path()),
                      {level_path(), [text](const std::string&) { return text; }});
  }
};

// What a player sees of a game after each move. It leaves out names and layers, so that two games
// differ only if they play differently.
std::vector<std::int64_t> course_of(const Level& level, const BotGame& record) {
  std::vector<std::int64_t> course;
  Game game(level, record.seed);
  for (const Move& move : record.moves) {
    game.play(move);
    course.push_back(game.score());
    for (const std::int64_t remaining : game.goals()) course.push_back(remaining);
    for (const Cell cell : level.design().cells()) {
      course.push_back(static_cast<int>(game.piece(cell).color));
      course.push_back(static_cast<int>(game.floor(cell).kind));
      course.push_back(static_cast<int>(game.cover(cell).kind));
    }
  }
  return course;
}

bool play_differently(const Level& one, const Level& other) {
  for (std::uint64_t number = 0; number < most_games; ++number) {
    const BotGame record = bot_game(one, {.bot = Bot::casual}, number);
    if (course_of(one, record) != course_of(other, record)) return true;
  }
  return false;
}

// Every member of an object and every effect of a list, at any depth.
void list_parts(const json& value, const json::json_pointer& place,
                std::vector<json::json_pointer>& parts) {
  if (!value.is_structured()) return;
  for (const auto& item : value.items()) {
    if (value.is_array() && !item.value().is_object()) continue;
    parts.push_back(place / item.key());
    list_parts(item.value(), place / item.key(), parts);
  }
}

TEST_P(Element, IsOnThePageAsInItsFile) {
  const std::string entry = "```json\n" + rulebook() + "```\n\n[![The level of the " + GetParam() +
                            "](images/elements/" + GetParam() + ".png)](../" + level_path() + ')';
  EXPECT_NE(read_project_file("docs/elements.md").find(entry), std::string::npos) << entry;
}

TEST_P(Element, HasALevelWithoutAWarning) {
  const std::string text = read_project_file(level_path());
  EXPECT_EQ(json::parse(text).at("extends"), "../" + GetParam() + ".json");
  const LevelReport report = check_level(text, test::project_files(level_path()));
  for (const Problem& error : report.errors) ADD_FAILURE() << error.message;
  for (const Problem& warning : report.warnings) ADD_FAILURE() << warning.message;
}

TEST_P(Element, IsNamedByAGoalOfItsLevel) {
  const json goals = json::parse(read_project_file(level_path())).at("goals");
  EXPECT_TRUE(std::ranges::any_of(goals.get<json::object_t>(), [](const auto& goal) {
    return rulebook().find('"' + goal.first + '"') != std::string::npos;
  }));
}

TEST_P(Element, IsWonByABotsGameReplayed) {
  const Result<Level> level = level_with(rulebook());
  ASSERT_TRUE(level);
  const PlaytestOptions options{.bot = Bot::greedy, .games = most_games, .extra_moves = 0};
  const PlaytestResult result = playtest(*level, options);
  EXPECT_GE(result.win_rate(), 0.35);
  EXPECT_LT(result.win_rate(), 1.0);
  ASSERT_TRUE(result.first_win);

  const BotGame record = bot_game(*level, options, result.first_win.value_or(0));
  Game game(*level, record.seed);
  for (const Move& move : record.moves) ASSERT_TRUE(game.play(move).accepted());
  EXPECT_EQ(name(game.status()), "won");
}

// Without any one trait or effect, the level must either fail to load or play differently.
TEST_P(Element, DoesAllThatItsRulebookSays) {
  const Result<Level> level = level_with(rulebook());
  ASSERT_TRUE(level);
  const json whole = json::parse(rulebook());
  std::vector<json::json_pointer> parts;
  list_parts(whole, json::json_pointer(), parts);
  for (const json::json_pointer& part : parts) {
    const json removal = {{"op", "remove"}, {"path", part.to_string()}};
    const Result<Level> lesser = level_with(whole.patch(json::array({removal})).dump());
    EXPECT_TRUE(!lesser || play_differently(*level, *lesser)) << part.to_string();
  }
}

INSTANTIATE_TEST_SUITE_P(Gallery, Element, testing::ValuesIn(elements()),
                         [](const auto& element) { return element.param; });

}  // namespace
}  // namespace tercet::playthrough
