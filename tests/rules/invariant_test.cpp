// What holds in every game, on shipped levels and on random ones.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <set>

#include "model/random_play.hpp"
#include "rules/event_view.hpp"
#include "rules/names.hpp"
#include "support/levels.hpp"
#include "tercet/json.hpp"
#include "tercet/notation.hpp"

namespace tercet::test {
namespace {

using model::Dice;
using model::random_level;
using model::random_move;
using model::random_piece_level;
using model::random_rulebook_level;

// Games stop here if nothing ends them sooner.
constexpr int most_moves = 25;

std::string broken_position(const Game& game) {
  const LevelDesign& design = game.level().design();
  for (const Cell cell : design.cells()) {
    const bool was_gap = design.grid[design.index(cell)] == Piece::gap();
    if ((game.piece(cell) == Piece::gap()) != was_gap) return "a gap moved";
    if (game.piece(cell).color == Color::random) return "a gem has no color yet";
  }
  const bool playing = game.status() == Status::playing;
  const std::vector<std::int64_t> goals = game.goals();
  if (playing == game.legal_moves().empty()) return "the moves do not fit the status";
  if (playing != (game.end_reason() == EndReason::none)) return "the reason does not fit";
  if (playing && design.rules.clear && !game.matches().empty()) return "a match stands";
  if (playing && game.moves_left() == 0) return "the game goes on without moves";
  if (!goals.empty() && std::ranges::min(goals) < 0) return "a goal is below 0";
  if (game.status() == Status::won && std::ranges::max(goals) > 0) return "a win lacks a goal";
  return "";
}

std::string broken_turn(const Game& before, const Move& move, const Turn& turn, const Game& after) {
  if (turn.steps >= 100) return "step 100 was played";
  if (turn.points < 0 || after.score() != before.score() + turn.points) return "points are lost";
  if (!turn.accepted()) return after.hash() == before.hash() ? "" : "a refusal changed the game";
  const int change = move.spends_turn() ? -1 : move.count;
  if (before.moves_left() && after.moves_left() != *before.moves_left() + change)
    return "the moves are miscounted";
  return broken_position(after);
}

// Plays a game, checking the invariants and rebuilding each position from the events.
void check_game(const Level& level, std::uint64_t seed, std::set<EventKind>& kinds) {
  Dice dice(~seed);
  Game game(level, seed);
  Tracker tracker(game);
  EventView view(game, tracker);
  std::string fault = broken_position(game);
  std::string moves;
  for (int count = 0; count < most_moves && fault.empty(); ++count) {
    const Game before = game;
    const Move move = random_move(dice, game);
    moves += ' ' + to_text(move, level.design());
    const Turn turn = game.play(move, tracker);
    for (const Event& event : turn.events) kinds.insert(event.kind);
    fault = broken_turn(before, move, turn, game);
    if (fault.empty()) fault = view.follow(turn.events);
    if (fault.empty()) fault = view.difference_from(game, tracker);
  }
  ASSERT_TRUE(fault.empty()) << fault << "\nseed: " << seed << "\nmoves:" << moves
                             << "\nlevel: " << write_level(level);
}

TEST(Invariants, HoldOnEveryShippedLevel) {
  for (const std::string& file : shipped_levels()) {
    SCOPED_TRACE(file);
    std::set<EventKind> kinds;
    for (std::uint64_t seed = 0; seed < 4; ++seed) check_game(shipped_level(file), seed, kinds);
    EXPECT_TRUE(kinds.contains(EventKind::match));
  }
}

TEST(Events, RebuildEveryPositionOfRandomLevels) {
  std::set<EventKind> kinds;
  for (std::uint64_t seed = 0; seed < 150 && !HasFailure(); ++seed)
    check_game(random_level(seed), seed, kinds);
  EXPECT_EQ(kinds.size(), static_cast<std::size_t>(EventKind::end) + 1);
  for (std::uint64_t seed = 0; seed < 150 && !HasFailure(); ++seed)
    check_game(random_rulebook_level(seed), seed, kinds);
  for (std::uint64_t seed = 0; seed < 300 && !HasFailure(); ++seed)
    check_game(random_piece_level(seed), seed, kinds);
  EXPECT_EQ(kinds.size(), names_of<EventKind>().size());
}

TEST(EveryTurnEnds, WithThreeColorsOnTheLargestBoard) {
  const std::string grid = filled_grid(16, 16);
  for (const char* colors : {"'colors': 3", "'colors': {'red': 1000000, 'green': 1, 'blue': 1}"}) {
    Game game(level_of({.grid = grid, .keys = colors, .rules = "'refill': true"}), 1);
    int longest = 0;
    for (int count = 0; count < 10; ++count) {
      longest = std::max(longest, game.play(Move::swap(game.legal_swaps().at(0))).steps);
      EXPECT_TRUE(game.matches().empty());
    }
    EXPECT_GE(longest, 50);
    EXPECT_LT(longest, 100);
  }
}

TEST(EveryTurnEnds, SinceNoSpecialIsMadeFromStep50) {
  // Five reds drop in at every step, which would make a line gem each time.
  Game game(level_of({.grid = "rrgrr/##r##",
                      .keys = "'spawners': [{'weights': {'r': 1}}]",
                      .rules = "'refill': true, 'specials': ['line']"}),
            0);
  Tracker tracker(game);
  int last_made = 0;
  const Turn turn = game.play(Move::swap({{2, 1}, {2, 0}}), tracker);
  for (const Event& event : turn.events)
    if (event.kind == EventKind::create) last_made = event.step;
  EXPECT_EQ(turn.steps, 99);
  EXPECT_EQ(last_made, 49);
}

TEST(EveryTurnEnds, SinceASpawnerGivesOneAcornATurn) {
  Game game(level_of({.grid = "rrgr",
                      .keys = "'spawners': [{'weights': {'acorn': 1}}], 'goals': {'acorn': 9}",
                      .rules = "'refill': true"}),
            0);
  game.play(Move::swap({{3, 0}, {2, 0}}));
  EXPECT_EQ(game.goals(), std::vector<std::int64_t>{6});
}

TEST(EveryTurnEnds, SinceSpawnersAddNoSpecialsToTheFinale) {
  Game game(level_of({.grid = "rrgr",
                      .keys = "'spawners': [{'weights': {'.*': 1}}], 'goals': {'red': 3}",
                      .rules = "'refill': true"}),
            0);
  Tracker tracker(game);
  const std::vector<Event> events = game.play(Move::swap({{3, 0}, {2, 0}}), tracker).events;
  int new_gems = 0;
  for (const Event& event : events) {
    if (event.kind != EventKind::spawn || event.cause != Cause::finale) continue;
    EXPECT_EQ(event.piece.special, Special::none);
    ++new_gems;
  }
  EXPECT_GE(new_gems, 3);
}

TEST(EveryTurnEnds, WhenSpawnersFeedAMatchForever) {
  Game game(level_of({.grid = "rrgr",
                      .keys = "'spawners': [{'weights': {'r': 1}}]",
                      .rules = "'refill': true, 'specials': []"}),
            0);
  EXPECT_EQ(game.play(Move::swap({{3, 0}, {2, 0}})).steps, 99);
  EXPECT_TRUE(game.matches().empty());
}

TEST(EveryTurnEnds, SinceALevelWithACircleOfSlidesDoesNotLoad) {
  Sketch sketch{.grid = "wall _/_ wall/r _/wall _/_ wall"};
  EXPECT_TRUE(read_level(json_of(sketch)));
  sketch.flow = "v^/v^/v^/v^/v^";
  EXPECT_FALSE(read_level(json_of(sketch)));
}

// A game on a random level, a few moves in.
Game game_under_way(std::uint64_t seed) {
  Dice dice(seed);
  Game game(std::array{random_level, random_rulebook_level, random_piece_level}[seed % 3](seed),
            seed);
  for (int count = dice.between(0, 3); count > 0; --count) game.play(random_move(dice, game));
  return game;
}

std::vector<Event> next_events(Game game, std::uint64_t seed) {
  Dice dice(seed);
  Tracker tracker(game);
  std::vector<Event> events;
  for (int count = 0; count < 3; ++count) {
    const Turn turn = game.play(random_move(dice, game), tracker);
    events.insert(events.end(), turn.events.begin(), turn.events.end());
  }
  return events;
}

// RapidCheck picks and shrinks the seed. One instantiation serves all, since each is slow to build.
void expect_for_any_seed(bool (*holds)(std::uint64_t seed)) {
  EXPECT_TRUE(rc::check([=](std::uint64_t seed) { return holds(seed); }));
}

TEST(Property, ExactlyTheListedSwapsAreAcceptedInBothDirections) {
  expect_for_any_seed([](std::uint64_t seed) {
    const Game game = game_under_way(seed);
    std::vector<Swap> forward;
    std::vector<Swap> backward;
    for (const Cell cell : game.level().design().cells()) {
      for (const Direction direction : {Direction::right, Direction::down}) {
        const Cell other = neighbor(cell, direction);
        if (Game(game).play(Move::swap({cell, other})).accepted()) forward.push_back({cell, other});
        if (Game(game).play(Move::swap({other, cell})).accepted())
          backward.push_back({cell, other});
      }
    }
    return forward == game.legal_swaps() && backward == forward;
  });
}

TEST(Property, RefusedMovesLeaveTheFutureAlone) {
  expect_for_any_seed([](std::uint64_t seed) {
    const Game game = game_under_way(seed);
    Game pestered = game;
    for (const Cell cell : game.level().design().cells()) {
      Game trial = pestered;
      if (!trial.play(Move::swap({cell, neighbor(cell, Direction::down)})).accepted())
        pestered = trial;
    }
    return next_events(pestered, seed) == next_events(game, seed);
  });
}

TEST(Property, ARestartRepeatsTheEvents) {
  expect_for_any_seed([](std::uint64_t seed) {
    const Level level = random_level(seed);
    const std::vector<Event> first = next_events(Game(level, seed), seed);
    next_events(Game(level, seed + 1), seed);
    return next_events(Game(level, seed), seed) == first &&
           next_events(Game(random_level(seed), seed), seed) == first;
  });
}

TEST(Property, ReseedingKeepsThePosition) {
  expect_for_any_seed([](std::uint64_t seed) {
    const Game game = game_under_way(seed);
    Game reseeded = game;
    reseeded.reseed(seed + 1);
    return reseeded.hash() == game.hash() && reseeded.legal_swaps() == game.legal_swaps();
  });
}

TEST(Reseeding, HidesTheComingRefills) {
  const Game game(shipped_level("classic.json"), 1);
  Game reseeded = game;
  reseeded.reseed(2);
  EXPECT_NE(next_events(reseeded, 1), next_events(game, 1));
}

}  // namespace
}  // namespace tercet::test
