// What docs/campaign.md promises about the levels in levels/campaign/.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "play/wording.hpp"
#include "support/levels.hpp"
#include "tercet/game.hpp"
#include "tercet/playtest.hpp"

namespace tercet::test {
namespace {

constexpr std::size_t campaign_size = 60;

std::vector<Level> campaign() {
  std::vector<Level> levels;
  for (const std::string& file : shipped_levels())
    if (file.starts_with("campaign/")) levels.push_back(shipped_level(file));
  return levels;
}

PlaytestOptions casual_games(std::uint64_t first, std::uint64_t count) {
  return {.bot = Bot::casual, .games = count, .first_game = first, .extra_moves = 0};
}

double mean_win_rate_of_ten(std::size_t first) {
  const std::vector<Level> levels = campaign();
  PlaytestOptions options = casual_games(0, 40);
  double sum = 0;
  for (std::size_t index = first; index < first + 10; ++index) {
    options.seed = index;
    sum += playtest(levels.at(index), options).win_rate();
  }
  return sum / 10;
}

// The grid's pieces, and those that spawners may add.
std::vector<Piece> pieces_of(const LevelDesign& design) {
  std::vector<Piece> pieces = design.grid;
  for (const Spawner& spawner : design.spawners.value_or(std::vector<Spawner>{})) {
    pieces.insert(pieces.end(), spawner.queue.begin(), spawner.queue.end());
    for (const Spawner::Weight& weight : spawner.weights) pieces.push_back(weight.piece);
  }
  return pieces;
}

std::string kind_of(const Blocker& blocker) {
  const bool picky =
      blocker.damaged_by_match != 0 && blocker.damaged_by_match != Blocker::any_color;
  return picky ? "blocker for one color" : blocker.name;
}

std::set<std::string> mechanics_of(const LevelDesign& design) {
  std::set<std::string> mechanics{"match"};
  const auto add_if = [&](bool present, const char* mechanic) {
    if (present) mechanics.insert(mechanic);
  };
  const auto any_layer = [](const std::vector<int>& layers) {
    return std::ranges::any_of(layers, [](int count) { return count > 0; });
  };
  const std::vector<Piece> pieces = pieces_of(design);
  const auto has = [&](Special special) {
    return std::ranges::find(pieces, special, &Piece::special) != pieces.end();
  };

  add_if(design.rules.specials.line || has(Special::row) || has(Special::column), "line");
  add_if(design.rules.specials.bomb || has(Special::bomb), "bomb");
  add_if(design.rules.specials.prism || has(Special::prism), "prism");
  add_if(design.rules.specials.flyer || has(Special::flyer), "flyer");
  add_if(any_layer(design.jelly), "jelly");
  add_if(any_layer(design.locks), "lock");
  add_if(std::ranges::any_of(design.flow, [](Direction to) { return to != Direction::down; }),
         "flow");
  add_if(!design.portals.empty(), "portal");
  add_if(!design.conveyors.empty(), "conveyor");
  add_if(pieces.size() > design.grid.size(), "spawner");
  for (const Piece piece : pieces) {
    add_if(piece.fuse > 0, "fuse");
    if (piece.kind == PieceKind::blocker) mechanics.insert(kind_of(design.pieces[piece.blocker]));
  }
  return mechanics;
}

TEST(Campaign, HasSixtyLevelsWithTheirOwnIdsAndNames) {
  std::set<std::string> ids;
  std::set<std::string> names;
  const std::vector<Level> levels = campaign();
  for (const Level& level : levels) {
    ids.insert(level.design().id);
    names.insert(level.design().name);
  }
  EXPECT_EQ(levels.size(), campaign_size);
  EXPECT_EQ(ids.size(), campaign_size);
  EXPECT_EQ(names.size(), campaign_size);
  EXPECT_FALSE(ids.contains(""));
  EXPECT_FALSE(names.contains(""));
}

TEST(Campaign, EveryLevelHasMovesGoalsStarsAndNoWarning) {
  for (const Level& level : campaign()) {
    SCOPED_TRACE(level.design().name);
    EXPECT_TRUE(level.design().moves.has_value());
    EXPECT_FALSE(level.design().goals.empty());
    EXPECT_TRUE(level.design().stars.has_value());
    for (const Problem& warning : level.warnings()) ADD_FAILURE() << warning.message;
  }
}

TEST(Campaign, EveryLevelIsWonByABotsGameReplayed) {
  for (const Level& level : campaign()) {
    SCOPED_TRACE(level.design().name);
    bool won = false;
    for (std::uint64_t number = 0; number < 100 && !won; ++number) {
      const BotGame record = bot_game(level, casual_games(0, 1), number);
      Game game(level, record.seed);
      for (const Move& move : record.moves) ASSERT_TRUE(game.play(move).accepted());
      won = game.status() == Status::won;
    }
    EXPECT_TRUE(won);
  }
}

TEST(Campaign, TheFirstTenAreEasy) { EXPECT_GE(mean_win_rate_of_ten(0), 0.80); }

TEST(Campaign, TheLastTenAreHard) { EXPECT_LE(mean_win_rate_of_ten(campaign_size - 10), 0.45); }

// Plays only until the whole 95% interval is above the floor, which most levels do in ten games.
TEST(Campaign, NoLevelIsWonLessThanOnceInTwenty) {
  constexpr double lowest = 0.05;
  for (const Level& level : campaign()) {
    PlaytestResult result = playtest(level, casual_games(0, 10));
    while (result.interval().low < lowest && result.games < 500)
      result += playtest(level, casual_games(result.games, 10));
    EXPECT_GE(result.interval().low, lowest) << level.design().name;
  }
}

TEST(Campaign, MechanicsArriveOneAtATimeEachWithAShortLesson) {
  std::set<std::string> known;
  for (const Level& level : campaign()) {
    SCOPED_TRACE(level.design().name);
    std::vector<std::string> arrivals;
    for (const std::string& mechanic : mechanics_of(level.design()))
      if (known.insert(mechanic).second) arrivals.push_back(mechanic);

    const std::string lesson = play::lesson_of(level.design());
    EXPECT_LE(lesson.size(), 70U);
    EXPECT_LE(arrivals.size(), lesson.empty() ? 0U : 1U) << testing::PrintToString(arrivals);
  }
  for (const char* mechanic : {"line", "bomb", "prism", "flyer", "jelly", "lock", "flow", "portal",
                               "conveyor", "spawner", "fuse"})
    EXPECT_TRUE(known.contains(mechanic)) << mechanic;
  for (const Blocker& blocker : predefined_blockers())
    EXPECT_TRUE(known.contains(blocker.name)) << blocker.name;
}

}  // namespace
}  // namespace tercet::test
