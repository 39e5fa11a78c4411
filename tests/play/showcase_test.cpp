// Whatever a level holds, the view ends each move where the game is.
#include <filesystem>
#include <ranges>

#include "model/random_play.hpp"
#include "play/board_view.hpp"
#include "play/narration.hpp"
#include "player.hpp"

namespace tercet::play {
namespace {

constexpr int moves_per_level = 10;

/// Mostly swaps and taps, with each booster once.
Move move_for(const Game& game, std::size_t turn) {
  const std::vector<Move> moves = game.legal_moves();
  const Move move = moves[turn * 7 % moves.size()];
  const bool swaps = move.kind == MoveKind::swap;
  switch (turn) {
    case 2: return Move::hammer(swaps ? move.to : move.cell);
    case 4: return swaps ? Move::free_swap({move.cell, move.to}) : move;
    case 5: return Move::shuffle();
    case 7: return Move::place(move.cell, Piece::gem(Color::red, Special::bomb));
    default: return move;
  }
}

std::map<Cell, Piece> things_seen(const std::vector<Pose>& poses) {
  std::map<Cell, Piece> seen;
  for (const Pose& pose : poses) {
    if (pose.scale.x > 0.5)
      seen[{static_cast<int>(pose.at.x), static_cast<int>(pose.at.y)}] = pose.piece;
  }
  return seen;
}

/// By its last instant, a beat shows all that it changes, so nothing jumps as the next begins.
void expect_beats_to_end_in_place(const Timeline& timeline, const Level& level) {
  for (const Beat& beat : timeline.beats()) {
    if (beat.length == 0) continue;
    const Scene scene = scene_at(timeline, level, beat.start + beat.length - 1e-9);
    const Position& last = scene.position;
    EXPECT_EQ(std::tie(last.score, last.goals, last.jelly, last.locks),
              std::tie(beat.after.score, beat.after.goals, beat.after.jelly, beat.after.locks));

    std::map<PieceId, PlacedPiece> seen;
    for (const Pose& pose : scene.poses) {
      const Cell cell{static_cast<int>(std::floor(pose.at.x)),
                      static_cast<int>(std::floor(pose.at.y))};
      if (pose.scale.x > 0.5 && pose.clip.value_or(cell) == cell)
        seen[pose.id] = {pose.piece, cell};
    }
    SCOPED_TRACE("beat of kind " + std::to_string(static_cast<int>(beat.kind)));
    EXPECT_TRUE(seen == beat.after.pieces);
    EXPECT_TRUE(things_seen(scene.covers) == beat.after.covers && last.covers == beat.after.covers);
    EXPECT_TRUE(things_seen(scene.floors) == beat.after.floors && last.floors == beat.after.floors);
  }
}

void expect_timelines_to_end_at_the_game(const Level& level, std::uint64_t seed) {
  SCOPED_TRACE(seed);
  model::Dice dice(seed);
  Game game(level, seed);
  Tracker tracker(game);
  for (int turn = 0; turn < moves_per_level; ++turn) {
    const Position before = Position::of(game, tracker);
    const Timeline timeline(before, game.play(model::random_move(dice, game), tracker).events,
                            level.design(), 0);
    // No event reports a match that outlasts the limit on steps, or that moss cuts short.
    Position expected = Position::of(game, tracker);
    expected.matches = timeline.final_position().matches;
    ASSERT_EQ(timeline.final_position(), expected);
    expect_beats_to_end_in_place(timeline, level);
  }
}

TEST(RandomLevels, EachTimelineEndsAtTheGame) {
  for (std::uint64_t seed = 0; seed < 60; ++seed)
    expect_timelines_to_end_at_the_game(model::random_level(seed), seed);
}

TEST(RandomRulebooks, EachTimelineEndsAtTheGame) {
  for (std::uint64_t seed = 0; seed < 60; ++seed)
    expect_timelines_to_end_at_the_game(model::random_rulebook_level(seed), seed);
}

TEST(RandomPieces, EachTimelineEndsAtTheGame) {
  for (std::uint64_t seed = 0; seed < 150; ++seed)
    expect_timelines_to_end_at_the_game(model::random_piece_level(seed), seed);
}

/// A host skips drawings by the counts of their stand-ins, and fails on a sprite that it lacks.
void expect_a_host_can_paint(const DrawList& list) {
  const auto is_shipped = [](const std::string& name) {
    static std::map<std::string, bool> known;
    if (!known.contains(name))
      known[name] = std::filesystem::exists(TERCET_SOURCE_DIR "/assets/" + name + ".svg");
    return known[name];
  };
  for (const Drawing& drawing : choose_pictures(list, is_shipped)) {
    const auto* sprite = std::get_if<Sprite>(&drawing);
    ASSERT_TRUE(sprite == nullptr || is_shipped(sprite->name)) << sprite->name;
  }
}

TEST(RandomPieces, EachBeatCanBePaintedAndEachCellTold) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    const Level level = model::random_piece_level(seed);
    model::Dice dice(seed);
    BoardView view(level, seed, {}, {600, 800});
    view.choose({.cards = true});
    LiveGame& live = view.live();
    for (int turn = 0; turn < 3; ++turn) {
      live.impose(model::random_move(dice, live.game()));
      for (const Beat& beat : live.timeline().beats() | std::views::take(8)) {
        live.advance(std::max(0.0, beat.start + beat.length / 2 - live.time()));
        expect_a_host_can_paint(view.draw());
      }
    }
    for (const Cell cell : level.design().cells())
      EXPECT_THAT(cell_in_words(cell, live.game()), Not(testing::HasSubstr("random")));
  }
}

TEST(Things, EachTimelineEndsAtTheGame) {
  const Level level = level_of(test::read_project_file("tests/play/things.json"));
  for (std::uint64_t seed = 0; seed < 20; ++seed) expect_timelines_to_end_at_the_game(level, seed);
}

class EveryLevel : public testing::TestWithParam<std::string> {};

TEST_P(EveryLevel, EachTimelineEndsAtTheGameAndEachBeatInPlace) {
  const Level level = test::shipped_level(GetParam());
  Stock stock = starting_stock();
  stock[MoveKind::place] = 1;
  LiveGame live(level, 1, {}, stock);
  Game game(level, 1);
  Tracker tracker(game);
  for (int turn = 0; turn < moves_per_level && game.status() == Status::playing; ++turn) {
    live.advance(1e-6 - live.time_at_rest());
    const Move move = move_for(game, turn);
    game.play(move, tracker);
    live.request(move);
    ASSERT_EQ(live.timeline().final_position(), Position::of(game, tracker)) << "turn " << turn;

    expect_beats_to_end_in_place(live.timeline(), level);
  }
}

INSTANTIATE_TEST_SUITE_P(Shipped, EveryLevel, testing::ValuesIn(test::shipped_levels()),
                         [](const auto& level) {
                           std::string name = level.param.substr(0, level.param.rfind('.'));
                           std::ranges::replace_if(
                               name, [](char letter) { return letter == '/' || letter == '-'; },
                               '_');
                           return name;
                         });

}  // namespace
}  // namespace tercet::play
