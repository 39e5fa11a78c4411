// The planes that learning agents see.
#include "rules/observation.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "rules/engine_choice.hpp"
#include "support/levels.hpp"

namespace tercet::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsSupersetOf;
using testing::Pair;

Level things_level() { return shipped_level("../tests/languages/things.json"); }

std::vector<std::pair<std::string, int>> limits_of(const Level& level) {
  const engine::Observer observer(level);
  std::vector<std::pair<std::string, int>> limits;
  for (const engine::Plane& plane : observer.planes()) limits.emplace_back(plane.name, plane.limit);
  return limits;
}

// Each as a hexadecimal digit for a cell, and `/` between rows.
std::map<std::string, std::string> planes_of(const Game& game) {
  const engine::Observer observer(game.level());
  const std::vector<Cell> cells = game.level().design().cells();
  std::vector<std::int8_t> bytes(observer.planes().size() * cells.size(), -1);
  observer.write(game, bytes.data());
  std::map<std::string, std::string> planes;
  auto byte = bytes.begin();
  for (const engine::Plane& plane : observer.planes()) {
    for (const Cell cell : cells) {
      if (cell.column == 0 && cell.row > 0) planes[plane.name] += '/';
      planes[plane.name] += std::string_view("0123456789abcdef").at(*byte++);
    }
  }
  return planes;
}

TEST(Observation, ALevelThatMeetsNothingNewHasThePlanesOfVersion1) {
  const auto of_version_1 =
      ElementsAre(Pair("color", 8), Pair("special", 5), Pair("blocker", 21), Pair("layers", 7),
                  Pair("fuse", 99), Pair("jelly", 3), Pair("locks", 3), Pair("gap", 1));
  EXPECT_THAT(limits_of(shipped_level("blockers.json")), of_version_1);
  EXPECT_THAT(limits_of(level_of({.grid = "r g b",
                                  .keys = "'pieces': {'fog': {'kind': 'cover'}, "
                                          "'safe': {'size': [2, 2], 'layers': 30}}"})),
              of_version_1);
}

TEST(Observation, ThingsGetThePlanesThatTheyNeed) {
  const auto limits = limits_of(things_level());
  EXPECT_THAT(std::vector(limits.begin() + 8, limits.end()),
              ElementsAre(Pair("part", 3), Pair("needs_red", 1), Pair("needs_blue", 2),
                          Pair("cover", 21), Pair("cover_layers", 12), Pair("cover_part", 3),
                          Pair("floor", 21), Pair("floor_layers", 7), Pair("fence", 3)));
}

TEST(Observation, ShowsAllOfAThingOnEachOfItsCellsAndNothingThatIsHidden) {
  for (const int words : {1, 2, 4}) {
    Game game(engine::with_engine(things_level(), {.min_words = words}), 0);
    const std::map<std::string, std::string> dealt{
        {"color", "45134/11423/00032/00400"},        {"special", "00000/00000/00000/00000"},
        {"blocker", "00000/00000/88600/88000"},      {"layers", "00000/00000/33100/33000"},
        {"part", "00000/00000/01000/23000"},         {"needs_red", "00000/00000/11000/11000"},
        {"needs_blue", "00000/00000/22000/22000"},   {"cover", "00000/00000/00000/00077"},
        {"cover_layers", "00000/00000/00000/000cc"}, {"cover_part", "00000/00000/00000/00001"},
        {"floor", "00000/90000/00000/00000"},        {"floor_layers", "00000/20000/00000/00000"},
        {"fence", "00012/00000/00000/00000"}};
    EXPECT_THAT(planes_of(game), IsSupersetOf(dealt));
    ASSERT_TRUE(game.play(Move::swap({{2, 0}, {2, 1}})).accepted());
    const std::map<std::string, std::string> played{{"layers", "00000/00000/22100/22000"},
                                                    {"needs_red", "00000/00000/00000/00000"},
                                                    {"needs_blue", "00000/00000/22000/22000"},
                                                    {"cover_layers", "00000/00000/00000/00099"},
                                                    {"floor_layers", "00000/10000/00000/00000"}};
    EXPECT_THAT(planes_of(game), IsSupersetOf(played));
  }
}

TEST(Observation, NumbersEachOfManySpecials) {
  std::string keys = "'specials': {'sa': {}";
  for (const char letter : std::string_view("bcdefghij"))
    keys += std::string(", 's") + letter + "': {}";
  keys += '}';
  EXPECT_THAT(planes_of(Game(level_of({.grid = "sa sb sc sj", .keys = keys}), 0)),
              Contains(Pair("special", "678f")));
}

// Also the remainders of goals, whose bounds the Python package takes from the planes of layers.
void expect_within_limits(const Game& game, const engine::Observer& observer) {
  const LevelDesign& design = game.level().design();
  const int cells = design.width * design.height;
  std::vector<std::int8_t> bytes(observer.planes().size() * cells, -1);
  observer.write(game, bytes.data());
  int layers = 0;
  auto first = bytes.begin();
  for (const engine::Plane& plane : observer.planes()) {
    const auto [lowest, highest] = std::minmax_element(first, first + cells);
    EXPECT_TRUE(*lowest >= 0 && *highest <= plane.limit) << plane.name;
    if (plane.name.ends_with("layers")) layers += plane.limit * cells;
    first += cells;
  }
  for (std::size_t goal = 0; goal < design.goals.size(); ++goal)
    EXPECT_LE(game.goals()[goal], design.goals[goal].count.value_or(layers));
}

TEST(Observation, StaysWithinItsLimitsOnEveryGalleryLevel) {
  std::vector<std::string> files{"manor.json"};
  for (const auto& entry :
       std::filesystem::directory_iterator(TERCET_SOURCE_DIR "/rulebooks/elements/levels"))
    files.push_back("../rulebooks/elements/levels/" + entry.path().filename().string());
  ASSERT_GT(files.size(), 40U);
  for (const std::string& file : files) {
    SCOPED_TRACE(file);
    Game game(shipped_level(file), 1);
    const engine::Observer observer(game.level());
    for (int move = 0; move < 15 && !game.legal_swaps().empty(); ++move) {
      game.play(Move::swap(game.legal_swaps().back()));
      expect_within_limits(game, observer);
    }
  }
}

}  // namespace
}  // namespace tercet::test
