#include <gmock/gmock.h>

#include "format/support.hpp"

namespace tercet {
namespace {

using testing::HasSubstr;

Level test_level() {
  return must(read_level(R"({"moves": 9, "grid": [".....", ".....", ".....", "....."]})"));
}

// Three swaps, a hammer and six more moves.
Replay test_replay() {
  Game game(test_level(), 7);
  std::vector<Move> moves;
  while (moves.size() < 3) {
    moves.push_back(Move::swap(game.legal_swaps().at(0)));
    game.play(moves.back());
  }
  moves.insert(moves.end(), {Move::hammer({0, 0}), Move::add_moves(6)});
  return record(test_level(), 7, moves);
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

TEST(Replay, VerifiesAsRecorded) {
  const Replay replay = test_replay();
  const Verdict verdict = verify(replay, {test_level(), 7, 3});
  EXPECT_TRUE(verdict.valid()) << verdict.message;
  EXPECT_EQ(verdict.outcome, replay.result);
  EXPECT_GE(verdict.outcome.score, 180);
  EXPECT_EQ(verdict.outcome.boosters, 3);
}

TEST(Replay, LeavesOutRefusedMoves) {
  const Replay replay = record(
      test_level(), 0, std::vector{Move::swap({{0, 0}, {2, 2}}), Move::timeout(), Move::shuffle()});
  ASSERT_EQ(replay.moves.size(), 1U);
  EXPECT_EQ(replay.result, (Outcome{0, Status::over, 0}));
}

TEST(Replay, EachKindOfTamperingIsNamed) {
  struct Case {
    void (*tamper)(Replay&, Expected&);
    Mismatch mismatch;
    std::optional<std::size_t> move{};
  };
  const std::vector<Case> cases{
      {[](Replay& r, Expected&) { ++r.revision; }, Mismatch::revision},
      {[](Replay&, Expected& e) { e.level = must(read_level(small_level(R"("moves": 9)"))); },
       Mismatch::level},
      {[](Replay&, Expected& e) { e.seed = 8; }, Mismatch::seed},
      {[](Replay& r, Expected&) { r.moves[1].move = Move::hammer({9, 9}); }, Mismatch::refused, 1},
      {[](Replay& r, Expected&) { ++r.moves[2].hash; }, Mismatch::hash, 2},
      {[](Replay&, Expected& e) { e.max_boosters = 0; }, Mismatch::boosters, 3},
      {[](Replay&, Expected& e) { e.max_boosters = 2; }, Mismatch::boosters, 4},
      {[](Replay& r, Expected&) { ++r.result.score; }, Mismatch::result},
      {[](Replay& r, Expected&) { r.result.status = Status::won; }, Mismatch::result},
      {[](Replay& r, Expected&) { r.moves.pop_back(); }, Mismatch::result},
  };
  for (const auto& [tamper, mismatch, move] : cases) {
    Replay replay = test_replay();
    Expected expected;
    tamper(replay, expected);
    const Verdict verdict = verify(replay, expected);
    EXPECT_EQ(name(verdict.mismatch), name(mismatch));
    EXPECT_EQ(verdict.first_difference, move) << verdict.message;
    EXPECT_LE(verdict.outcome.score, test_replay().result.score);
  }
}

bool verifies_against(const Level& played, const Level& expected) {
  return verify(record(played, 1, {}), {.level = expected}).valid();
}

TEST(Replay, ADefaultThatIsSpelledOutIsTheSameLevel) {
  const auto is_same = [](std::string_view keys) {
    return verifies_against(must(read_level(small_level(R"("name": "Bare")"))),
                            must(read_level(small_level(keys))));
  };
  for (const char* const keys :
       {R"("jelly": ["...", "...", "..."])", R"("locks": ["000", "000", "000"])",
        R"("flow": ["vvv", "vvv", "vvv"])", R"("exits": ["c3", "a3", "b3"])",
        R"("spawners": ["b1", {"cells": ["c1", "a1"]}])", R"("spawners": [{}])",
        R"("rules": {"points": {"3": 60, "4": 120, "5": 200, "7": 200}})"})
    EXPECT_TRUE(is_same(keys)) << keys;
  for (const char* const keys :
       {R"("jelly": ["...", "...", "..1"])", R"("locks": ["100", "000", "000"])",
        R"("flow": ["vvv", "vvv", "vv<"])", R"("exits": ["c3", "a3"])", R"("exits": [])",
        R"("spawners": ["b1", "a1"])", R"("spawners": [{"queue": "r"}])",
        R"("rules": {"points": {"3": 60, "4": 120, "5": 200, "7": 201}})"})
    EXPECT_FALSE(is_same(keys)) << keys;
}

TEST(Replay, VerifiesAgainstALevelThatAProgramListedInItsOwnOrder) {
  LevelDesign design = test_level().design();
  design.pieces.insert(design.pieces.end(), {{.name = "stone"}, {.name = "brick"}});
  design.grid[0] = Piece::of_blocker(blockers::predefined);
  const Level level = must(Level::create(design));
  const Level stored = must(read_level(write_level(level)));
  EXPECT_TRUE(verifies_against(stored, level));
  design.grid[0] = Piece::of_blocker(blockers::predefined + 1);
  EXPECT_FALSE(verifies_against(stored, must(Level::create(design))));
}

TEST(Replay, BadFilesNameTheirKey) {
  const std::string text = write_replay(test_replay());
  const std::vector<std::pair<std::string, std::string>> cases{
      {write_level(test_level()), "This is a level"},
      {replaced(text, R"("tercet_replay": 1)", R"("tercet_replay": 3)"), "format version 3"},
      {replaced(text, R"("seed": "7")", R"("seed": 7)"), "seed: Expected a number in quotes"},
      {replaced(text, R"("7")", R"("-7")"), "seed: Expected"},
      {replaced(text, R"("7")", R"("18446744073709551616")"), "seed: Expected"},
      {replaced(text, R"("seed": "7",)", ""), R"(The key "seed" is missing)"},
      {replaced(text, R"("moves": 9)", R"("moves": 0)"), "level.moves: Expected"},
      {replaced(text, ". . .", std::string(max_level_bytes, '.')), "level: The level is longer"},
      {replaced(text, "hammer:a1", "hammer"), "moves[3].move:"},
      {replaced(text, R"("hash": ")", R"("hash": "0)"), "moves[0].hash: Expected 16"},
      {replaced(text, "playing", "winning"), "result.status: Unknown name"},
  };
  for (const auto& [bad, message] : cases)
    EXPECT_THAT(problems_of(read_replay(bad)), HasSubstr(message));
}

TEST(Replay, AndLevelNameAFileOfAnotherKind) {
  EXPECT_EQ(problems_of(read_level(write_replay(test_replay()))),
            ": This is a replay, not a level.\n");
  EXPECT_EQ(problems_of(read_level(R"({"tercet_calibration": 1, "slope": 1})")),
            ": This is a calibration, not a level.\n");
  EXPECT_EQ(problems_of(read_replay(R"({"tercet_save": 1})")), ": This is a save, not a replay.\n");
}

TEST(Replay, HasALimitOnItsMoves) {
  Replay replay = test_replay();
  replay.moves.resize(max_replay_moves + 1);
  EXPECT_THAT(problems_of(read_replay(write_replay(replay))), HasSubstr("the limit is 100000"));
}

TEST(Replay, ThatIsBuiltToBeSlowIsCutShort) {
  // With nearly all of one color, each shuffle searches for a long time.
  const Level level = *Level::create({.width = 16,
                                      .height = 16,
                                      .grid = std::vector(256, Piece::gem(Color::random)),
                                      .colors = {max_weight, 1, 1}});
  const Replay replay = record(level, 1, std::vector(1700, Move::shuffle()));
  const Verdict verdict = verify(replay);
  EXPECT_EQ(verdict.mismatch, Mismatch::effort);
  EXPECT_THAT(verdict.message, HasSubstr("limit of 500000000"));
  EXPECT_EQ(verify(replay, {.level = test_level()}).mismatch, Mismatch::level);
}

TEST(GameJson, APositionIsInTheLevelsNotation) {
  const Game game(
      must(read_level(
          R"({"grid": ["r g r", "b r crate2"], "jelly": ["...", "2.."], "goals": {"jelly": "all"}})")),
      0);
  EXPECT_THAT(write_position(game),
              testing::MatchesRegex(
                  R"(\{"grid":\["r g r","b r crate2"],"jelly":\[". . .","2 . ."],"score":0,)"
                  R"("moves_left":null,"goals":\{"jelly":2},"counters":\{},"status":"playing",)"
                  R"("reason":"none","stars":0,"legal":\["b1-b2"],"taps":\[],)"
                  R"("matches":\[],"hash":"[0-9a-f]{16}"})"));
}

TEST(GameJson, AnEventHasTheFieldsOfItsKind) {
  const Level level = must(read_level(small_level(R"("goals": {"score": 99, "red": 5})")));
  const Piece red = Piece::gem(Color::red);
  const std::vector<Event> events{
      {.kind = EventKind::clear,
       .step = 1,
       .cause = Cause::blast,
       .id = 4,
       .piece = red,
       .cell = {1, 2},
       .points = 20,
       .goals = {{1, 4}}},
      {.kind = EventKind::spawn, .id = 9, .piece = red, .path = {{{0, 0}, 1, Hop::enter}}},
      {.kind = EventKind::end, .status = Status::lost, .reason = EndReason::fuse},
  };
  EXPECT_EQ(write_events(events, level),
            R"([{"kind":"clear","step":1,"cause":"blast","id":4,"piece":"r","cell":"b3","wave":0,)"
            R"("points":20,"goals":{"red":4}},)"
            R"({"kind":"spawn","step":0,"cause":"turn","id":9,"piece":"r","cell":"a1","to":"a1",)"
            R"("path":[{"cell":"a1","tick":1,"hop":"enter"}],"points":0,"goals":{}},)"
            R"({"kind":"end","step":0,"cause":"turn","status":"lost","reason":"fuse",)"
            R"("points":0,"goals":{}}])");
}

}  // namespace
}  // namespace tercet
