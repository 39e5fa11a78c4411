// What users stored with release 1.1. See README.md here.
#include <gmock/gmock.h>

#include <filesystem>
#include <sstream>

#include "format/replay_log.hpp"
#include "lab/calibration_json.hpp"
#include "play/save/save.hpp"
#include "play/sound/sound_names.hpp"
#include "play/theme/picture_names.hpp"
#include "play/theme/theme.hpp"
#include "play/words/languages.hpp"
#include "support/levels.hpp"
#include "tercet/json.hpp"

namespace tercet::test {
namespace {

std::string in_version_2(const std::string& path) { return "tests/stored/v2/" + path; }

std::string kept(const std::string& path) { return read_project_file(in_version_2(path)); }

TEST(Version2, ReplaysVerify) {
  const std::vector<std::string> names = list_project_folder(in_version_2("replays"));
  EXPECT_EQ(names.size(), 63);
  for (const std::string& name : names) {
    const Result<Replay> replay = read_replay(kept("replays/" + name));
    ASSERT_TRUE(replay) << name << ": " << replay.problems().front().message;
    EXPECT_EQ(verify(*replay).message, "") << name;
  }
}

// Each has a replay of the same name, which holds the level as version 2 understood it.
TEST(Version2, LevelsOpenWholeWithWhatTheyInherit) {
  for (const std::string path : {"levels/every-key.json", "levels/every-trait.json",
                                 "game/levels/swaps.json", "game/levels/groups.json"}) {
    const Result<Level> level = read_level(kept(path), project_files(in_version_2(path)));
    ASSERT_TRUE(level) << path << ": " << level.problems().front().message;
    const Replay replay = *read_replay(kept("replays" + path.substr(path.rfind('/'))));
    EXPECT_EQ(verify(replay, {.level = *level}).message, "") << path;
  }
}

TEST(Version2, APackOpensWithItsLevelsAndItsTranslations) {
  const std::string text = kept("game/pack.json");
  const Result<play::Campaign> game =
      play::read_campaign(text, project_files(in_version_2("game/pack.json")));
  ASSERT_TRUE(game) << game.problems().front().message;
  EXPECT_EQ(game->id, "stored-2");
  EXPECT_EQ(game->chapters.at(1).first, 1U);
  EXPECT_EQ(game->levels.at(0).design().target, (Target{0.25, 0.75}));
  EXPECT_EQ(play::words_in("pl", {&*game, 1})("say.moves_left", 22), "22 ruchy");
  const format::Pack pack = *format::read_pack(text);
  EXPECT_EQ(pack.curve, (std::vector<Target>{{0.9, 0.9}, {0.3, 0.5}}));
  EXPECT_EQ(pack.tolerance, 0.03);
}

TEST(Version2, ABotAndACalibrationKeepTheirValues) {
  EXPECT_EQ(*read_bot(kept("game/bot.json")),
            (OwnBot{"Hasty", 0.25, 150, {2, 3, 4, 5, 6, 7, 8, 9, 10, -11}}));
  EXPECT_EQ(lab::read_calibration(kept("game/calibration.json"))->own_bot.value().overlooks, 1);
  EXPECT_EQ(lab::read_calibration(kept("game/calibration.json"), "new")->slope, 2);
}

TEST(Version2, ThemesStillFindWhatTheyReplace) {
  play::ThemeFiles files;
  for (const std::string& path : list_project_folder(in_version_2("game/theme")))
    files[path] = kept("game/theme/" + path);
  const Result<play::Theme> theme = play::read_theme(files);
  ASSERT_TRUE(theme) << theme.problems().front().message;
  EXPECT_EQ(theme->files.size(), 4U);

  std::istringstream names(kept("theme.txt"));
  int count = 0;
  for (std::filesystem::path name; names >> name; ++count) {
    if (name.extension() == ".wav" && name.stem() != play::music_name) {
      EXPECT_THAT(play::sound_names(), testing::Contains(name.stem().string()));
    } else if (name.extension() == ".svg") {
      EXPECT_TRUE(play::is_picture_name(name.replace_extension().string())) << name;
    }
  }
  EXPECT_EQ(count, 128);
}

TEST(Version2, ASaveResumesEachOfItsGames) {
  const Result<play::Save> save = play::read_save(kept("saves/several-games.json"));
  ASSERT_TRUE(save) << save.problems().front().message;
  EXPECT_EQ(std::tuple(save->pack, save->language, save->settings.music),
            std::tuple("stored-2", "es", false));
  const play::GameInHand& game = save->game.value();
  EXPECT_EQ(game.deal.pack, "stored-2");
  EXPECT_EQ(record(game.deal.level, game.deal.seed, game.moves).moves,
            read_replay(kept("replays/swaps.json"))->moves);
  EXPECT_EQ(save->other_games.at(0).moves, std::vector{Move::hammer({0, 0})});
}

TEST(Version2, APlayersReplaysOpenAndTakeMore) {
  const Replay another = *read_replay(kept("replays/every-key.json"));
  const auto replays = format::read_replay_log(
      *format::extend_replay_log(kept("saves/replay-log.json"), {&another, 1}));
  ASSERT_EQ(replays->size(), 3U);
  for (const Replay& replay : *replays) EXPECT_EQ(verify(replay).message, "");
}

}  // namespace
}  // namespace tercet::test
