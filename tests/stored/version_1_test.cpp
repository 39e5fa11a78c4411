// What users stored with release 1.0. See README.md here.
#include <gtest/gtest.h>

#include <filesystem>
#include <sstream>

#include "play/save/save.hpp"
#include "support/levels.hpp"
#include "tercet/json.hpp"

namespace tercet::test {
namespace {

std::string stored(const std::string& path) { return read_project_file("tests/stored/v1/" + path); }

TEST(Version1, ReplaysVerify) {
  const std::vector<std::string> names = list_project_folder("tests/stored/v1/replays");
  EXPECT_EQ(names.size(), 29);
  for (const std::string& name : names) {
    const Result<Replay> replay = read_replay(stored("replays/" + name));
    ASSERT_TRUE(replay) << name << ": " << replay.problems().front().message;
    EXPECT_FALSE(replay->moves.empty()) << name;
    EXPECT_EQ(verify(*replay).message, "") << name;
  }
}

// Each has a replay of the same name, which holds the level as version 1 understood it.
TEST(Version1, LevelsOpenWhole) {
  const std::vector<std::string> names = list_project_folder("tests/stored/v1/levels");
  EXPECT_EQ(names.size(), 3);
  for (const std::string& name : names) {
    const Result<Level> level = read_level(stored("levels/" + name));
    ASSERT_TRUE(level) << name << ": " << level.problems().front().message;
    EXPECT_EQ(level->design(), read_replay(stored("replays/" + name))->level.design()) << name;
  }
}

TEST(Version1, LevelsKeepTheirLabels) {
  const LevelDesign design = read_level(stored("levels/every-key.json"))->design();
  EXPECT_EQ(design.id, "stored-1");
  EXPECT_EQ(design.name, "Crème brûlée");
  EXPECT_EQ(design.meta, R"({"author":{"tags":["old",1.50,null]}})");
  EXPECT_EQ(design.stars, (std::array<std::int64_t, 3>{1000, 20000, 40000}));
  EXPECT_EQ(design.seconds, 300);
}

TEST(Version1, ThemesStillFindThePicturesThatTheyReplace) {
  std::istringstream names(stored("theme.txt"));
  int count = 0;
  for (std::string name; names >> name; ++count)
    EXPECT_TRUE(std::filesystem::exists(TERCET_SOURCE_DIR "/assets/" + name)) << name;
  EXPECT_EQ(count, 85);
}

TEST(Version1, SaveResumesItsGame) {
  const Result<play::Save> save = play::read_save(stored("saves/campaign.json"));
  ASSERT_TRUE(save) << save.problems().front().message;
  EXPECT_EQ(save->levels.at("c1"), (play::Best{2, 4200}));
  const play::GameInHand& game = save->game.value();
  EXPECT_EQ(record(game.deal.level, game.deal.seed, game.moves).moves.back().hash,
            0xeb3b5203717518eeU);
}

}  // namespace
}  // namespace tercet::test
