// Playing a level's own specials, groups and boosters.
#include "campaigner.hpp"
#include "play/board_view.hpp"
#include "play/motion/pacing.hpp"

namespace tercet::play {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr Cell middle{1, 1};

/// `does` belongs to the special `star_burst`. Nothing refills unless `rules` says so.
Level starred(const std::string& grid, const std::string& does = R"({"blast": {"rows": 1}})",
              const std::string& keys = "", const std::string& rules = "") {
  return level_of("{" + keys + R"("grid": [)" + grid + R"(], "rules": {)" + rules +
                  R"("refill": false, "no_moves": "end"},
      "specials": {"star_burst": {"made_by": [5], "does": [)" +
                  does + "]}}}");
}
constexpr const char* star_in_middle = R"("g b y", "y star_burst b", "b y g")";

/// Five reds, a pair of blues on the right, and lone gems.
Level grouped_level(const std::string& keys = "") {
  return starred(R"("g y b", "r r b", "r r r")", R"({"blast": {"rows": 1}})", keys,
                 R"("play": "groups",)");
}

/// They are called `tool_aa`, `tool_ab` and so on.
Level with_boosters(int count, const std::string& does = R"({"blast": {"rows": 1}})") {
  std::string boosters;
  for (int index = 0; index < count; ++index) {
    boosters += std::string(index == 0 ? "" : ",") + R"("tool_)" +
                static_cast<char>('a' + index / 26) + static_cast<char>('a' + index % 26) +
                R"(": [)" + does + "]";
  }
  return level_of(R"({"id": "tools", "boosters": {)" + boosters +
                  R"(}, "grid": ["......", "......", "......", "......", "......"]})");
}

std::vector<std::string> framed_in_gold(const Player& player) {
  std::set<Cell> cells;
  const BoardLayout& board = player.app.layout().board;
  for (const Drawing& drawing : player.app.draw()) {
    const auto* rect = std::get_if<RoundedRect>(&drawing);
    if (rect == nullptr || rect->color != theme::gold || rect->stroke == 0) continue;
    if (const auto cell = board.cell_at(rect->box.center())) cells.insert(*cell);
  }
  std::vector<std::string> names;
  names.reserve(cells.size());
  for (const Cell cell : cells) names.push_back(to_text(cell));
  return names;
}

TEST(Taps, AClickOrEnterFiresASpecialAndADragOrSpaceSwapsIt) {
  const Level level = starred(star_in_middle);
  Player clicking(level), entering(level), dragging(level), spacing(level);
  EXPECT_THAT(clicking.texts(), Contains("Tap a special to fire it"));
  clicking.click(clicking.at(middle));
  entering.type({Key::up});
  EXPECT_EQ(entering.app.take_speech(), "b2, star burst, ready to fire");
  entering.type({Key::enter});
  for (Player* player : {&clicking, &entering}) {
    EXPECT_THAT(player->live().moves(), ElementsAre(Move::tap(middle)));
    EXPECT_THAT(player->app.take_speech(), HasSubstr("Fired: star burst 1."));
  }
  dragging.drag({middle, {1, 2}});
  spacing.type({Key::confirm, Key::confirm, Key::confirm, Key::down});
  for (const Player* player : {&dragging, &spacing})
    EXPECT_THAT(player->live().moves(), ElementsAre(Move::swap({middle, {1, 2}})));
}

TEST(Taps, TheKeyThatShowsTheCursorSpendsNoMove) {
  for (const Level& level : {starred(star_in_middle), grouped_level()}) {
    Player player(level);
    player.type({Key::enter});
    EXPECT_THAT(player.live().moves(), IsEmpty());
    player.type({Key::enter});
    EXPECT_THAT(player.live().moves(), ElementsAre(Move::tap(middle)));
  }
}

TEST(Taps, ARefusedOneShakesItsPieceAndSaysSo) {
  const Level locked = starred(R"("star_burst b y", "y star_burst b")", R"({"blast": "self"})",
                               R"("locks": ["1..", "..."],)");
  for (const Level& level : {locked, grouped_level()}) {
    Player player(level);
    player.click(player.at({0, 0}));
    EXPECT_THAT(player.app.take_speech(), HasSubstr("A tap on a1 does nothing."));
    player.advance_to(BeatKind::shake, 0.1);
    EXPECT_NE(player.place_of(1), center_of({0, 0}));
    player.settle();
    EXPECT_EQ(player.place_of(1), center_of({0, 0}));
    EXPECT_THAT(player.live().moves(), IsEmpty());
  }
}

TEST(Taps, WhileTheBoardMovesFollowTheirPieceAndAreDroppedWithIt) {
  Player player(grouped_level());
  for (const Cell cell : {Cell{0, 2}, {0, 2}, {2, 0}}) player.click(player.at(cell));
  EXPECT_EQ(player.live().moves_made(), 1);
  player.settle();
  EXPECT_THAT(player.live().moves(), ElementsAre(Move::tap({0, 2}), Move::tap({2, 1})));
}

TEST(Taps, NeverFireASpecialThatHasYetToBeSeenOnTheCell) {
  Player player(starred(R"("g star_burst y", "y star_burst b", "b y g")"));
  player.click(player.at(middle));
  player.advance_to(BeatKind::fall, 0.01);
  player.click(player.at(middle));
  player.settle();
  EXPECT_EQ(player.live().moves_made(), 1);
}

TEST(Groups, AreTakenByAFingerThatSlipsButNotByADragAndOnABoardAlone) {
  BoardView board(grouped_level(), 0, {}, {600, 600});
  board.advance(1);
  const Box cell = board.layout().board.box(middle);
  board.pointer_down(cell.center());
  board.pointer_up(cell.at(1.5, 0.5));
  EXPECT_THAT(board.live().moves(), IsEmpty());
  board.pointer_down(cell.center());
  board.pointer_up(cell.at(1.1, 0.5));
  EXPECT_THAT(board.live().moves(), ElementsAre(Move::tap(middle)));
}

TEST(Groups, AreHintedWholeAndTellWhatTheyMake) {
  Player player(grouped_level(R"("seconds": 50,)"));
  EXPECT_THAT(player.texts(), IsSupersetOf({"Tap a group of 2 or more", "TAP TO START"}));
  player.app.advance(60);
  EXPECT_THAT(framed_in_gold(player), ElementsAre("a2", "b2", "a3", "b3", "c3"));
  const std::vector star{own_special(0)};
  EXPECT_EQ(player.live().marks(),
            (GroupMarks{{4, star}, {5, star}, {7, star}, {8, star}, {9, star}}));
  player.type({Key::up});
  EXPECT_EQ(player.app.take_speech(), "b2, red, in a group of 5 that makes star burst");
  player.type({Key::confirm});
  EXPECT_THAT(player.app.take_speech(), HasSubstr("Made: star burst 1."));
  player.settle();
  EXPECT_THAT(player.live().marks(), IsEmpty());
}

TEST(Groups, MarkAFamilyByOneOfItsMembersAndOtherChoicesByTwo) {
  const auto pictures_in_mark = [](const std::string& family) {
    const Level level =
        level_of(R"({"grid": ["rr", "rr"], "rules": {"play": "groups"}, "specials": {
        "east": {"family": "wind", "made_by": [4], "does": [{"blast": {"rows": 1}}]},
        "north": {"family": ")" +
                 family + R"(", "made_by": [4], "does": [{"blast": "board"}]}}})");
    return std::ranges::count_if(Player(level).app.draw(), [](const Drawing& drawing) {
      const auto* sprite = std::get_if<Sprite>(&drawing);
      return sprite != nullptr && (sprite->name == "named/east" || sprite->name == "named/north");
    });
  };
  EXPECT_EQ(pictures_in_mark("wind"), 4);
  EXPECT_EQ(pictures_in_mark("star"), 8);
}

TEST(Groups, ShowPartnersExactlyWhereATapCombines) {
  const std::vector<std::string> tokens{"east", "north", "lump", "loner", "r-", "r*", "@", "g"};
  const auto level_with = [](const std::string& tapped, const std::string& other, const char* locks,
                             const char* of) {
    return level_of(R"({"grid": [")" + tapped + ' ' + other + R"("], "locks": [")" + locks +
                    R"("], "combinations": [{"of": [)" + of + R"(], "does": [{"blast": "self"}]}],
              "rules": {"play": "groups", "refill": false}, "specials": {
                "east": {"family": "wind"}, "north": {"family": "wind"}, "lump": {},
                "loner": {"combines": false}}})");
  };
  int combined = 0;
  for (const char* of : {R"("wind", "east")", R"("any", "lump")", R"("line", "north")",
                         R"("east", "gem")", R"("bomb", "loner")"}) {
    for (const std::string tapped : {"east", "north", "lump", "loner"}) {
      for (const std::string& other : tokens) {
        for (const char* locks : {"00", "01"}) {
          const Level level = level_with(tapped, other, locks, of);
          Game game(level, 0);
          Tracker tracker(game);
          const bool shown = !partners_of({0, 0}, game).empty();
          const bool combines = std::ranges::count(game.play(Move::tap({0, 0}), tracker).events,
                                                   EventKind::combine, &Event::kind) > 0;
          EXPECT_EQ(shown, combines) << tapped << ' ' << other << ' ' << locks << ' ' << of;
          combined += combines ? 1 : 0;
        }
      }
    }
  }
  EXPECT_GT(combined, 10);
}

TEST(Groups, LightAPairThatCombinesAndSaySo) {
  Player player(
      starred(R"("g b y", "y star_burst star_burst", "b y g")", R"({"blast": "self"})",
              R"("combinations": [{"of": ["any", "any"], "does": [{"blast": "board"}]}],)",
              R"("play": "groups",)"));
  player.settle();
  const BoardLayout& board = player.app.layout().board;
  EXPECT_TRUE(std::ranges::any_of(player.app.draw(), [&](const Drawing& drawing) {
    const auto* rect = std::get_if<RoundedRect>(&drawing);
    return rect != nullptr && rect->box.height < board.cell_size &&
           rect->box.contains(board.box(middle).center()) &&
           rect->box.contains(board.box({2, 1}).center());
  }));
  player.type({Key::up});
  EXPECT_EQ(player.app.take_speech(), "b2, star burst, ready to combine");
}

TEST(Groups, HaveNoSwitch) {
  Player player(grouped_level());
  EXPECT_THAT(player.texts(), testing::AllOf(Contains("Hammer"), Not(Contains("Switch"))));
  player.type({Key::free_swap});
  EXPECT_EQ(player.app.input().tool(), MoveKind::swap);
}

TEST(EmptyCells, TakeASwapOrSendItBack) {
  const Level level =
      starred(R"("r _ r r _", "b y g b y")", R"({"blast": "self"})", "", R"("swap_empty": true,)");
  Player dragging(level), clicking(level), refused(level);
  dragging.drag({{0, 0}, {1, 0}});
  for (const Cell cell : {Cell{0, 0}, {1, 0}}) clicking.click(clicking.at(cell));
  for (const Player* player : {&dragging, &clicking})
    EXPECT_THAT(player->live().moves(), ElementsAre(Move::swap({{0, 0}, {1, 0}})));
  refused.drag({{3, 0}, {4, 0}});
  refused.advance_to(BeatKind::refuse, 0.5);
  EXPECT_GT(refused.place_of(3).x, 4);
}

TEST(OwnBoosters, AreAimedSpentAndGivenBack) {
  const Booster second{MoveKind::use, 1};
  Player pointing(with_boosters(2)), by_digit(with_boosters(2)), by_turns(with_boosters(2));
  pointing.click("Tool ab");
  EXPECT_EQ(pointing.app.take_speech(), "Tool ab, 3 left. Pick a cell for the tool ab.");
  pointing.app.pointer_move(pointing.at({2, 2}));
  EXPECT_THAT(framed_in_gold(pointing), ElementsAre("a3", "b3", "c3", "d3", "e3", "f3"));
  pointing.click(pointing.at({2, 2}));
  by_digit.type({*shortcut_of('5'), Key::up, Key::enter});
  by_turns.type({Key::next_booster, Key::next_booster, Key::up, Key::confirm});
  for (Player* player : {&pointing, &by_digit, &by_turns}) {
    EXPECT_THAT(player->live().moves(), ElementsAre(Move::use(1, {2, 2})));
    EXPECT_EQ(player->live().stock(second), 2);
    EXPECT_EQ(player->live().stock({MoveKind::use, 0}), 3);
    player->type({Key::undo});
    EXPECT_EQ(player->live().stock(second), 3);
  }
  for (int use = 0; use < 4; ++use)
    by_digit.type({booster_key(1), Key::enter, Key::cancel, Key::cancel});
  by_digit.settle();
  EXPECT_EQ(by_digit.live().moves().size(), 3U);
}

TEST(OwnBoosters, AreSeenWhereTheyAreUsedButNotAgainAfterAnUndo) {
  Player player(with_boosters(1));
  const auto is_on_board = [&] {
    return std::ranges::any_of(player.app.draw(), [&](const Drawing& drawing) {
      const auto* sprite = std::get_if<Sprite>(&drawing);
      return sprite != nullptr && sprite->name == "boosters/tool_aa" &&
             player.app.layout().board.cell_at(sprite->box.center()) == Cell{2, 2};
    });
  };
  for (int use = 0; use < 2; ++use) {
    player.click("Tool aa");
    player.click(player.at({2, 2}));
    player.app.advance(pacing::booster / 2);
    EXPECT_TRUE(is_on_board());
    player.settle();
    EXPECT_FALSE(is_on_board());
  }
  player.type({Key::undo});
  player.app.advance(pacing::booster / 2);
  EXPECT_FALSE(is_on_board());
}

TEST(OwnBoosters, AreKeptIfTheyWouldDoNothing) {
  Player player(with_boosters(1, R"({"blast": {"piece": "jelly"}})"));
  player.click("Tool aa");
  player.click(player.at(middle));
  EXPECT_EQ(player.live().stock({MoveKind::use, 0}), 3);
  EXPECT_EQ(player.beat().kind, BeatKind::shake);
}

TEST(OwnBoosters, AreAllWithinReachInAnyWindow) {
  for (const Size window : {Size{390, 780}, {320, 320}, {1200, 800}}) {
    Player player({.modes = {with_boosters(rulebook::max_boosters)}}, window);
    std::set<int> seen;
    for (int page = 1; page <= 7; ++page) {
      for (const Button& button : player.app.buttons()) {
        if (button.action.kind == Action::Kind::own_booster) seen.insert(button.action.booster);
        EXPECT_TRUE((Box{0, 0, window.width, window.height}).contains(button.box.at(1, 1)));
        EXPECT_FALSE(player.app.layout().board.box().contains(button.box.center()));
      }
      player.click("More, " + std::to_string(page) + "/7");
    }
    EXPECT_EQ(std::ssize(seen), rulebook::max_boosters);
    for (int own = 0; own < rulebook::max_boosters; ++own) player.type({Key::next_booster});
    EXPECT_THAT(player.app.buttons(), Contains(testing::Field(&Button::armed, true)));
    player.type({Key::next_booster});
    EXPECT_EQ(player.app.input().tool(), MoveKind::swap);
  }
}

TEST(OwnBoosters, OutlastASaveWithTheirWholeLevelAndLeaveTheKeptOnesAlone) {
  Campaigner player({with_boosters(2)});
  player.choose({"Play", "Start", "Tool ab"});
  player.click(player.at(middle));
  const std::string text = player.saved();
  EXPECT_THAT(text, HasSubstr("use:tool_ab:b2"));
  EXPECT_EQ(read_save(text)->boosters, starting_stock());

  Campaigner later(easy_campaign(1), text);
  later.choose({"Continue Untitled level"});
  EXPECT_EQ(later.game().hash(), player.game().hash());
  EXPECT_EQ(later.live().stock({MoveKind::use, 1}), 2);
}

TEST(Counters, FlyToTheirGoalAndAreTold) {
  Player player(starred(R"("g b star_burst", "y star_burst b", "b y g")",
                        R"({"count": "star_dust", "by": 4})", R"("goals": {"star_dust": 9},)"));
  player.click(player.at(middle));
  EXPECT_THAT(player.app.take_speech(),
              testing::AllOf(HasSubstr("Counted: star dust 4."), HasSubstr("needed: star dust 5")));
  player.advance_to(BeatKind::change, 0.5);
  EXPECT_THAT(player.texts(), Contains("9"));
  player.settle();
  EXPECT_THAT(player.texts(), Contains("5"));
}

TEST(Counters, LightTheirCellOnlyForAGoal) {
  for (const bool has_goal : {false, true}) {
    Player player(starred(star_in_middle, R"({"count": "coins"})",
                          has_goal ? R"("goals": {"coins": 9},)" : ""));
    player.click(player.at(middle));
    EXPECT_EQ(std::ranges::count(player.live().effects(), Effect::Kind::halo, &Effect::kind),
              has_goal ? 1 : 0);
  }
}

TEST(Chains, EachLayerOfOneCellGoesByItself) {
  Player player(starred(R"("star_burst g crate3")", R"({"blast": {"rows": 1}}, {"blast": "board"})",
                        "", R"("hits": "each",)"));
  player.click(player.at({0, 0}));
  std::vector<int> layers;
  for (; !player.live().at_rest(); player.app.advance(frame)) {
    const Scene scene = player.live().scene();
    const int now = std::ranges::find(scene.poses, 3U, &Pose::id)->piece.layers;
    if (layers.empty() || layers.back() != now) layers.push_back(now);
  }
  EXPECT_THAT(layers, ElementsAre(3, 2, 1));
}

TEST(Chains, WhatAFlyerDoesWaitsForItAndSideDamageForItsBlast) {
  Player player(starred(R"("star_burst g b y crate", "g y r b y")",
                        R"({"fly": 1, "does": [{"blast": "self"}, {"blast": {"columns": 1}}]})"));
  player.click(player.at({0, 0}));
  player.advance_to(BeatKind::hit, 0.01);
  const std::vector<Blast> blasts = player.beat().blasts;
  ASSERT_EQ(blasts.size(), 3U);
  EXPECT_GE(std::min(blasts[1].start, blasts[2].start), blasts[0].last_arrival());

  Player beside(
      starred(R"("star_burst g b r crate")", R"({"blast": {"color": "red"}, "as": "match"})"));
  beside.click(beside.at({0, 0}));
  beside.advance_to(BeatKind::hit, 0.01);
  const Beat& beat = beside.beat();
  const auto crate = std::ranges::find(beat.events, 5U, &Event::id);
  ASSERT_NE(crate, beat.events.end());
  EXPECT_EQ(beat.cues[crate - beat.events.begin()], beat.blasts.front().arrival({3, 0}));
}

TEST(Chains, OfTwoThatCombineTheOneWithWingsCarriesTheOther) {
  const Level level = level_of(R"({"grid": ["kite stone g b y crate"], "rules": {"refill": false},
      "specials": {"kite": {"does": [{"fly": 1}]}, "stone": {"does": [{"blast": "self"}]}},
      "combinations": [{"of": ["kite", "stone"], "does": [{"fly": 1, "does": "partner"}]}]})");
  for (const Swap swap : {Swap{{0, 0}, {1, 0}}, Swap{{1, 0}, {0, 0}}}) {
    Player player(level);
    player.drag(swap);
    player.advance_to(BeatKind::hit, 0.5);
    const Blast flight = player.live().scene().blasts.front();
    EXPECT_EQ(to_text(flight.piece, level), "kite");
    EXPECT_EQ(to_text(flight.cargo.value(), level), "stone");
  }
}

}  // namespace
}  // namespace tercet::play
