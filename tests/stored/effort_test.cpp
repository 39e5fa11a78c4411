// Games that release 1.0 stored just within the limit on effort. See README.md here.
#include <gtest/gtest.h>

#include <sstream>

#include "format/recorded_game.hpp"
#include "format/replay_effort.hpp"
#include "play/save/save.hpp"
#include "support/levels.hpp"
#include "tercet/json.hpp"

namespace tercet::test {
namespace {

std::string costly(const std::string& name) {
  return read_project_file("tests/stored/effort/" + name);
}

std::int64_t first_count(const std::string& name) {
  std::istringstream counts(costly("counts.txt"));
  std::string file;
  std::int64_t count = 0;
  while (counts >> file >> count && file != name) count = 0;
  return count;
}

void expect_no_more_effort(const std::string& name, const Level& level, std::uint64_t seed,
                           std::span<const Move> moves, std::int64_t limit) {
  std::int64_t effort = 0;
  format::record_metered(level, seed, moves, effort);
  EXPECT_GT(first_count(name), limit / 100 * 97);
  EXPECT_LE(effort, first_count(name));
}

class ReplayNearTheLimit : public testing::TestWithParam<std::string> {};

TEST_P(ReplayNearTheLimit, IsRestoredAndCountsNoMoreThanItDid) {
  const Result<format::RecordedGame> restored = format::RecordedGame::restore(costly(GetParam()));
  ASSERT_TRUE(restored) << restored.problems().front().message;
  expect_no_more_effort(GetParam(), restored->game().level(), restored->seed(), restored->moves(),
                        500'000'000);
}

INSTANTIATE_TEST_SUITE_P(Version1, ReplayNearTheLimit,
                         testing::Values("one-long-lane.json", "slides.json", "only-specials.json",
                                         "shuffles.json"));

TEST(SaveNearTheLimit, OpensAndIsWrittenBackWhole) {
  const Result<play::Save> save = play::read_save(costly("save.json"));
  ASSERT_TRUE(save) << save.problems().front().message;
  const play::GameInHand& game = save->game.value();
  expect_no_more_effort("save.json", game.deal.level, game.deal.seed, game.moves, 100'000'000);
  EXPECT_EQ(play::write_save(*save), costly("save.json"));
}

}  // namespace
}  // namespace tercet::test
