// The play layer, driven as a host drives it and judged by the draw lists that come out.
#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "play/app.hpp"
#include "play/theme.hpp"
#include "play/wording.hpp"
#include "tercet/json.hpp"
#include "tercet/notation.hpp"

namespace tercet::play {
namespace {

using testing::Contains;
using testing::IsSupersetOf;
using testing::Not;

constexpr Seconds frame = 1.0 / 60;

Level level_of(const std::string& json) {
  Result<Level> level = read_level(json);
  if (!level) throw std::runtime_error(level.problems().front().message);
  return *level;
}

Level shipped(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(TERCET_SOURCE_DIR "/levels/" + name + ".json").rdbuf();
  return level_of(text.str());
}

/// b1-b2 makes a cross of five reds, and then no move is left.
Level cross(const std::string& keys = "") {
  return level_of("{" + keys + R"("grid": ["bry", "rgr", "yrb", "orp"],
      "rules": {"specials": [], "refill": false, "no_moves": "end"}})");
}
constexpr Swap cross_swap{{1, 0}, {1, 1}};

/// An app that has finished dealing, and a player's hands and eyes.
struct Player {
  App app;

  explicit Player(const Level& level, std::uint64_t seed = 0)
      : app({level, shipped("modes/endless")}, seed, {1200, 800}) {
    settle();
  }

  const LiveGame& live() const { return app.live(); }
  const Game& game() const { return live().game(); }
  Point at(Cell cell) const { return app.layout().board.box(cell).center(); }
  Swap first_swap() const { return game().legal_swaps().front(); }

  void click(Point pixel) {
    app.pointer_down(pixel);
    app.pointer_up(pixel);
  }
  void click(const std::string& label) {
    const std::vector<Button> buttons = app.buttons();
    const auto button = std::ranges::find(buttons, label, &Button::label);
    ASSERT_NE(button, buttons.end()) << label;
    click(button->box.center());
  }
  void drag(Swap swap) {
    app.pointer_down(at(swap.from));
    app.pointer_move(at(swap.to));
    app.pointer_up(at(swap.to));
  }
  void settle() {
    while (app.next_change() == 0.0) app.advance(0.1);
  }
  void advance_to(BeatKind kind, double share) {
    const auto& beats = live().timeline().beats();
    const auto beat = std::ranges::find(beats, kind, &Beat::kind);
    ASSERT_NE(beat, beats.end());
    app.advance(beat->start + share * beat->length - live().time());
  }

  std::vector<std::string> texts() const {
    std::vector<std::string> found;
    for (const Drawing& drawing : app.draw()) {
      if (const auto* text = std::get_if<Text>(&drawing)) found.push_back(text->text);
    }
    return found;
  }
  std::vector<std::string> outlined() const {
    std::vector<std::string> cells;
    for (const Drawing& drawing : app.draw()) {
      const auto* rect = std::get_if<RoundedRect>(&drawing);
      if (rect == nullptr || rect->color != theme::outline || rect->stroke == 0) continue;
      cells.push_back(to_text(*app.layout().board.cell_at(rect->box.center())));
    }
    return cells;
  }
  Point place_of(PieceId id) const {
    const Scene scene = live().scene();
    return std::ranges::find(scene.poses, id, &Pose::id)->at;
  }
};

Game after(Game game, const std::vector<Swap>& swaps) {
  for (const Swap swap : swaps) game.play(Move::swap(swap));
  return game;
}

TEST(Input, AClickOnTheEdgeOfTheBoard) {
  const BoardLayout board{.cell_size = 64, .columns = 8, .rows = 8};
  EXPECT_EQ(board.cell_at({511.6, 10}), (Cell{7, 0}));
  EXPECT_EQ(board.cell_at({512, 10}), std::nullopt);
  EXPECT_EQ(board.cell_at({-0.4, 10}), std::nullopt);
  EXPECT_EQ(board.cell_at({10, 512}), std::nullopt);
}

TEST(Input, DragClicksAndKeysMakeTheSameSwap) {
  Player dragging(cross()), clicking(cross()), typing(cross());
  dragging.drag(cross_swap);
  clicking.click(clicking.at(cross_swap.from));
  EXPECT_EQ(clicking.app.input().selection(), cross_swap.from);
  clicking.click(clicking.at(cross_swap.to));
  for (const Key key : {Key::up, Key::up, Key::up, Key::confirm, Key::down}) typing.app.press(key);

  for (const Player* player : {&dragging, &clicking, &typing}) {
    EXPECT_EQ(player->game().hash(), after(Game(cross(), 0), {cross_swap}).hash());
    EXPECT_EQ(player->app.input().selection(), std::nullopt);
  }
}

TEST(Input, AFarClickMovesTheSelectionAndASecondClickOrADragOffTheBoardClearsIt) {
  Player player(cross());
  player.click(player.at({0, 0}));
  player.click(player.at({1, 1}));
  EXPECT_EQ(player.app.input().selection(), (Cell{1, 1}));
  player.click(player.at({1, 1}));
  EXPECT_EQ(player.app.input().selection(), std::nullopt);
  player.drag({{0, 0}, {-1, 0}});
  EXPECT_EQ(player.app.input().selection(), std::nullopt);
  EXPECT_TRUE(player.live().at_rest());
}

TEST(Input, DuringAnAnimationItIsQueuedAndCheckedAgain) {
  int refused = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Player player(shipped("classic"), seed);
    const Game dealt = player.game();
    const Swap first = player.first_swap();
    const Swap stale = dealt.legal_swaps()[1 % dealt.legal_swaps().size()];
    const Swap fresh = after(dealt, {first, stale}).legal_swaps().front();
    for (const Swap swap : {first, stale, fresh}) player.drag(swap);
    EXPECT_EQ(player.game().hash(), after(dealt, {first}).hash());
    player.settle();
    EXPECT_EQ(player.game().hash(), after(dealt, {first, stale, fresh}).hash());
    refused += 3 - player.live().moves_made();
  }
  EXPECT_GT(refused, 0);
  EXPECT_LT(refused, 20);
}

TEST(Animation, ABadSwapSlidesBack) {
  Player player(cross());
  player.drag({{0, 0}, {0, 1}});
  player.advance_to(BeatKind::refuse, 0.5);
  EXPECT_GT(player.place_of(1).y, 1.2);
  player.settle();
  EXPECT_EQ(player.place_of(1), center_of({0, 0}));
  EXPECT_EQ(player.game().hash(), Game(cross(), 0).hash());
}

TEST(Animation, EachMatchedGemIsOutlinedOnceAfterTheSwapLands) {
  Player player(cross());
  player.drag(cross_swap);
  player.advance_to(BeatKind::slide, 0.99);
  EXPECT_THAT(player.outlined(), testing::IsEmpty());
  player.advance_to(BeatKind::outline, 0.5);
  EXPECT_THAT(player.outlined(), testing::ElementsAre("a2", "b2", "c2", "b3", "b4"));
  EXPECT_EQ(player.live().scene().position.score, 0);
  player.advance_to(BeatKind::hit, 0.7);
  EXPECT_EQ(std::ranges::count_if(player.live().scene().poses,
                                  [](const Pose& pose) { return pose.scale.x < 0.5; }),
            5);
  player.advance_to(BeatKind::fall, 0.01);
  EXPECT_THAT(player.outlined(), testing::IsEmpty());
  EXPECT_THAT(player.texts(), IsSupersetOf({"120", "+120"}));
}

/// Plays the running timeline to its end.
void expect_honest_frames(Player& player) {
  std::int64_t last_score = 0;
  std::map<PieceId, Point> last_places;
  for (; !player.live().at_rest(); player.app.advance(frame)) {
    const Beat& beat = *player.live().timeline().beat_at(player.live().time());
    const Scene scene = player.live().scene();
    ASSERT_GE(scene.position.score, last_score);
    ASSERT_LE(scene.position.score,
              beat.kind == BeatKind::outline ? beat.before.score : beat.after.score);
    last_score = scene.position.score;
    for (const Pose& pose : scene.poses) {
      const Point jump = pose.at - last_places.try_emplace(pose.id, pose.at).first->second;
      ASSERT_LT(std::hypot(jump.x, jump.y), 1) << "piece " << pose.id << " jumped";
      last_places[pose.id] = pose.at;
    }
  }
}

TEST(Animation, PiecesNeverJumpAndTheScoreIsNeverAhead) {
  for (const char* name : {"classic", "blockers"}) {
    Player player(shipped(name), 7);
    for (int move = 0; move < 8; ++move) {
      player.drag(player.first_swap());
      expect_honest_frames(player);
      EXPECT_EQ(player.live().scene().position.score, player.game().score());
    }
  }
}

/// Also draws the middle of every beat, since no piece or event may break the view.
void expect_view_to_follow(const Level& level, std::uint64_t seed) {
  Player player(level, seed);
  Game game(level, seed);
  Tracker tracker(game);
  for (std::size_t move = 0; move < 12 && game.status() == Status::playing; ++move) {
    const std::vector<Swap> swaps = game.legal_swaps();
    const Swap swap = swaps[move * 7 % swaps.size()];
    game.play(Move::swap(swap), tracker);
    player.drag(swap);
    for (; !player.live().at_rest(); player.app.advance(0.19))
      ASSERT_FALSE(player.app.draw().empty());
    ASSERT_EQ(player.live().scene().position, Position::of(game, tracker)) << "move " << move;
  }
}

TEST(Animation, EveryTimelineEndsAtTheGame) {
  const Level mixed = level_of(R"({"colors": 4, "moves": 12, "goals": {"acorn": 1, "score": 9000},
      "grid": [". acorn . . . .", ". . # . r:9 .", ". . . . . .", "# # # . . moss", ". . . . . .", "rock . . . @ ."],
      "portals": [["a3", "a5"]], "conveyors": [["d5", "e5", "e6", "d6"]]})");
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    for (const char* name : {"welcome", "specials", "blockers", "modes/detect"}) {
      SCOPED_TRACE(name);
      expect_view_to_follow(shipped(name), seed);
    }
    expect_view_to_follow(mixed, seed);
  }
}

TEST(Animation, ADeadBoardIsAnnouncedAndThenShuffled) {
  const Level cramped =
      level_of(R"({"rules": {"specials": []}, "grid": ["....", "....", "....", "...."]})");
  Player player(cramped);
  const auto shuffles = [&] {
    return std::ranges::count(player.live().timeline().beats(), BeatKind::shuffle, &Beat::kind);
  };
  for (int move = 0; move < 100 && shuffles() == 0; ++move) {
    player.settle();
    player.drag(player.first_swap());
  }
  player.advance_to(BeatKind::notice, 0.5);
  EXPECT_THAT(player.texts(), IsSupersetOf({"No moves left", "Shuffling the gems"}));
  player.advance_to(BeatKind::shuffle, 0.3);
  const Event& event = player.live().timeline().beat_at(player.live().time())->events.front();
  EXPECT_NE(player.place_of(event.id), center_of(event.cell));
  const Event moved = event;
  player.settle();
  EXPECT_EQ(player.place_of(moved.id), center_of(moved.to));
}

TEST(Hint, ComesAfterAPauseDespiteBadSwapsAndThenTheWindowSleeps) {
  Player player(cross());
  EXPECT_EQ(player.live().hint(), std::nullopt);
  ASSERT_GT(player.app.next_change(), 4.0);
  player.app.advance(3);
  player.drag({{0, 0}, {0, 1}});
  player.app.advance(2.1);
  EXPECT_EQ(player.live().hint(), cross_swap);
  player.settle();
  EXPECT_EQ(player.app.next_change(), std::nullopt);
  player.drag(cross_swap);
  EXPECT_EQ(player.live().hint(), std::nullopt);
}

TEST(History, UndoInMidAnimationRestoresThePositionAndDropsTheQueue) {
  Player player(shipped("welcome"));
  const Position dealt = player.live().scene().position;
  player.drag(player.first_swap());
  player.drag(player.first_swap());
  player.app.advance(0.5);
  player.click("Undo");
  player.settle();
  EXPECT_EQ(player.live().scene().position, dealt);
  EXPECT_EQ(player.game().hash(), Game(shipped("welcome"), 0).hash());
  EXPECT_FALSE(player.live().can_undo());
}

TEST(History, RestartGivesTheEventsOfAFreshGame) {
  Player used(shipped("modes/timed"), 5), fresh(shipped("modes/timed"), 5);
  used.drag(used.first_swap());
  used.drag(used.first_swap());
  used.app.advance(0.6);
  used.click("Restart");
  used.settle();
  EXPECT_EQ(used.texts(), fresh.texts());

  const auto events_of_a_move = [](Player& player) {
    player.drag(player.first_swap());
    std::vector<std::vector<Event>> events;
    for (const Beat& beat : player.live().timeline().beats()) events.push_back(beat.events);
    return events;
  };
  EXPECT_EQ(events_of_a_move(used), events_of_a_move(fresh));
}

TEST(Ending, IsShownWithItsReasonOnceTheBoardRests) {
  const std::vector<std::array<std::string, 3>> endings{
      {R"("goals": {"red": 5},)", "You won!", "Every goal is met"},
      {R"("goals": {"red": 6}, "moves": 1,)", "You lost", "You used all your moves"},
      {R"("moves": 1,)", "Game over", "You used all your moves"},
      {"", "Stuck", "No move is left on the board"}};
  for (const auto& [keys, headline, reason] : endings) {
    Player player(cross(keys));
    player.drag(cross_swap);
    EXPECT_THAT(player.texts(), Not(Contains(headline)));
    player.settle();
    EXPECT_THAT(player.texts(), IsSupersetOf({headline, reason}));
    player.click("Play again");
    EXPECT_EQ(player.game().status(), Status::playing);
  }
}

TEST(Ending, ExplainsTheBonusAndIsNotDismissedByALateKey) {
  Player player(cross(R"("goals": {"red": 5}, "moves": 3,)"));
  player.drag(cross_swap);
  player.advance_to(BeatKind::notice, 0.5);
  EXPECT_THAT(player.texts(), IsSupersetOf({"2 spare moves", "600 extra points"}));
  player.app.advance(frame - player.live().time_at_rest());
  player.app.press(Key::confirm);
  EXPECT_EQ(player.game().status(), Status::won);
  player.settle();
  player.app.press(Key::confirm);
  EXPECT_EQ(player.game().status(), Status::playing);
}

TEST(Modes, DetectKeepsAnySwapAndOutlinesWhatStands) {
  Player player(
      level_of(R"({"grid": ["rrr", "gbg", "ygo"], "rules": {"swap": "keep", "clear": false}})"));
  EXPECT_THAT(player.outlined(), testing::ElementsAre("a1", "b1", "c1"));
  player.drag({{1, 2}, {1, 1}});
  player.settle();
  EXPECT_THAT(player.outlined(), testing::ElementsAre("a1", "b1", "c1", "a2", "b2", "c2"));
  player.drag({{0, 0}, {0, 1}});
  player.settle();
  EXPECT_THAT(player.outlined(), testing::IsEmpty());
  EXPECT_EQ(player.game().piece({0, 0}), Piece::gem(Color::green));
}

TEST(Modes, TheClockStartsWithTheFirstSwapStopsForTheListAndAllowsNoUndo) {
  Player player(shipped("modes/timed"));
  player.app.advance(500);
  EXPECT_THAT(player.texts(), Contains("1:30"));
  player.drag(player.first_swap());
  player.app.advance(25);
  EXPECT_FALSE(player.live().can_undo());
  player.click("Modes");
  player.app.advance(500);
  player.click("Back");
  EXPECT_THAT(player.texts(), Contains("1:05"));
  player.settle();
  EXPECT_LE(player.app.next_change().value(), 1.0);
}

TEST(Modes, SwapsMadeInTimeCountAndLaterOnesDoNot) {
  Player player(shipped("modes/timed"));
  player.drag(player.first_swap());
  player.app.advance(89.9);
  player.drag(player.first_swap());
  player.drag(player.first_swap());
  player.app.advance(0.2);
  player.drag(after(player.game(), {player.first_swap()}).legal_swaps().front());
  player.settle();
  EXPECT_EQ(player.live().moves_made(), 3);
  EXPECT_EQ(player.game().end_reason(), EndReason::time);
  EXPECT_THAT(player.texts(), IsSupersetOf({"0:00", "Time ran out"}));
}

TEST(Modes, AreReachedByPointerOrByKeys) {
  Player pointing(cross()), typing(cross());
  pointing.click("Modes");
  pointing.click("Endless");
  for (const Key key : {Key::modes, Key::down, Key::confirm}) typing.app.press(key);
  for (const Player* player : {&pointing, &typing}) {
    EXPECT_EQ(player->live().level().design().name, "Endless");
    EXPECT_EQ(player->app.layout().board.columns, 8);
  }
}

void expect_room_for_all(const Layout& layout) {
  const std::array parts{layout.board.box(), layout.title, layout.counters,
                         layout.goals,       layout.score, layout.buttons};
  for (const Box& part : parts) {
    EXPECT_TRUE(part.x >= 0 && part.y >= 0 && part.right() <= layout.window.width &&
                part.bottom() <= layout.window.height);
    const auto overlaps = [&](const Box& other) {
      return part.x < other.right() && other.x < part.right() && part.y < other.bottom() &&
             other.y < part.bottom();
    };
    EXPECT_EQ(std::ranges::count_if(parts, overlaps), 1);
  }
}

TEST(Layout, NothingOverlapsOrLeavesTheWindow) {
  for (const Size window : {Size{320, 320}, {390, 844}, {799, 800}, {1200, 800}, {3840, 1080}}) {
    for (const auto& [width, height] : {std::pair{1, 1}, {16, 2}, {2, 16}, {8, 8}, {16, 16}}) {
      expect_room_for_all(lay_out(window, {.width = width, .height = height, .goals = {Goal{}}}));
    }
  }
}

TEST(Wording, GroupsDigitsAndRoundsTheClockUp) {
  EXPECT_EQ(grouped(999), "999");
  EXPECT_EQ(grouped(1234567), "1,234,567");
  EXPECT_EQ(clock_text(59.2), "1:00");
  EXPECT_EQ(clock_text(0.1), "0:01");
}

}  // namespace
}  // namespace tercet::play
