// Stored games are played by their own rules. These tests make up a second revision to show it.
#include <gmock/gmock.h>

#include "format/recorded_game.hpp"
#include "support/levels.hpp"
#include "support/made_up.hpp"
#include "tercet/json.hpp"

namespace tercet::test {
namespace {

Replay first_replay() {
  return *read_replay(read_project_file("tests/stored/v1/replays/crates.json"));
}

// The level as a later Tercet would load it.
Level under_later_rules(const Level& level) {
  return with_source(level, [](engine::LevelSource& source) {
    source.revision = {.number = 2, .points = {.layer = 25}};
  });
}

std::vector<Move> moves_in(const Replay& replay) {
  std::vector<Move> moves;
  moves.reserve(replay.moves.size());
  for (const RecordedMove& recorded : replay.moves) moves.push_back(recorded.move);
  return moves;
}

TEST(Revisions, AnEarlierGameVerifiesByItsOwnRules) {
  Replay replay = first_replay();
  replay.level = under_later_rules(replay.level);
  EXPECT_EQ(verify(replay, {.level = replay.level}).message, "");
  replay.revision = 2;
  EXPECT_EQ(verify(replay).mismatch, Mismatch::hash);
}

TEST(Revisions, AGameRecordsTheRulesThatItWasPlayedBy) {
  const Replay first = first_replay();
  const Replay later = record(under_later_rules(first.level), first.seed, moves_in(first));
  EXPECT_EQ(later.revision, 2);
  EXPECT_GT(later.result.score, first.result.score);
  EXPECT_EQ(verify(later).message, "");
  EXPECT_EQ(record(first.level, first.seed, moves_in(first)).revision, 1);
}

TEST(Revisions, OneThatThisTercetLacksIsNamedAndNotPlayed) {
  const Replay first = first_replay();
  const std::string text =
      write_replay(record(under_later_rules(first.level), first.seed, moves_in(first)));
  EXPECT_EQ(verify(*read_replay(text)).mismatch, Mismatch::revision);
  EXPECT_THAT(format::RecordedGame::restore(text).problems()[0].message,
              testing::HasSubstr("needs rules revision 2"));
}

}  // namespace
}  // namespace tercet::test
