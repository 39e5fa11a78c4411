// From the title through the map to a result, what results earn, and the daily level.
#include <set>

#include "campaigner.hpp"

namespace tercet::play {
namespace {

using testing::ElementsAre;

TEST(Campaign, IsPlayedByPointer) {
  Campaigner player;
  player.choose({"Levels"});
  EXPECT_THAT(player.labels(), ElementsAre("Menu", "1"));
  EXPECT_EQ(player.sprites("icons/lock").size(), 2U);
  player.choose({"1"});
  EXPECT_THAT(player.texts(), IsSupersetOf({"Level 1", "Make a cross.", "5"}));
  player.choose({"Start"});
  player.win();
  EXPECT_THAT(player.texts(), IsSupersetOf({"You won!", "+1 Hammer"}));
  player.choose({"Next level", "Start"});
  EXPECT_EQ(player.live().level().design().id, "c2");
  EXPECT_EQ(player.live().stock(MoveKind::hammer), 4);
  player.choose({"Pause", "Map"});
  EXPECT_THAT(player.labels(), ElementsAre("Menu", "1", "2"));
  EXPECT_THAT(player.texts(), Contains("3 / 9"));
  player.choose({"Menu"});
  EXPECT_EQ(player.app.screen(), Screen::title);
  EXPECT_EQ(player.app.next_change(), std::nullopt);
}

TEST(Campaign, IsPlayedToItsEndByKeys) {
  Campaigner player;
  for (int level = 0; level < 3; ++level) {
    player.type({Key::confirm, Key::confirm, Key::up, Key::up, Key::up, Key::confirm, Key::down});
    player.settle();
  }
  EXPECT_THAT(player.texts(), IsSupersetOf({"Journey's end!", "+1 Hammer", "+1 Switch"}));
  EXPECT_THAT(player.labels(), Not(Contains("Next level")));
  player.type({Key::cancel, Key::left, Key::confirm});
  EXPECT_THAT(player.texts(), Contains("Level 2"));
  player.type({Key::confirm, Key::cancel});
  EXPECT_EQ(player.app.screen(), Screen::pause);
  player.type({Key::up, Key::confirm, Key::cancel});
  EXPECT_EQ(player.app.screen(), Screen::title);
}

TEST(Campaign, AWinIsFinalAndEarnsItsBoostersOnce) {
  Campaigner player;
  player.choose({"Play", "Start"});
  player.win();
  player.type({Key::undo});
  EXPECT_EQ(player.game().status(), Status::won);
  player.choose({"Retry"});
  player.win();
  EXPECT_THAT(player.texts(), Not(Contains("+1 Hammer")));
  EXPECT_EQ(read_save(player.saved())->boosters.at(MoveKind::hammer), 4);
}

TEST(Campaign, ALossOpensNothingAndItsOfferStandsUntilTheLevelIsTriedAgain) {
  const std::vector campaign{cross(R"("name": "Hard", "goals": {"red": 6}, "moves": 1,)"), cross()};
  Campaigner player(campaign);
  player.choose({"Play", "Start"});
  player.drag(cross_swap);
  Campaigner later(campaign, player.saved());
  later.choose({"Continue Hard"});
  EXPECT_THAT(later.labels(), IsSupersetOf({"+5 moves", "Retry", "Map"}));
  later.type({Key::pause});
  later.choose({"Map"});
  EXPECT_THAT(later.labels(), ElementsAre("Menu", "1"));
  later.choose({"1", "Continue"});
  EXPECT_THAT(later.labels(), Contains("+5 moves"));
  later.choose({"Retry"});
  EXPECT_FALSE(read_save(later.saved())->game);
}

TEST(Campaign, SpentBoostersStaySpentButModesBringTheirOwn) {
  Campaigner player({shipped("welcome")});
  player.choose({"Play", "Start", "Shuffle", "Restart", "Restart"});
  EXPECT_EQ(player.live().stock(MoveKind::shuffle), 0);
  player.type({Key::modes});
  player.choose({"Endless"});
  EXPECT_EQ(player.live().stock(MoveKind::shuffle), 1);
  EXPECT_EQ(read_save(player.saved())->boosters.at(MoveKind::shuffle), 0);
}

TEST(Map, OpensAtTheNextLevelAndScrollsByWheelDragAndKeys) {
  for (const Size window : {Size{1200, 800}, {480, 860}, {640, 400}}) {
    Campaigner player(easy_campaign(60), save_with_levels_won(40), today, window);
    player.choose({"Levels"});
    EXPECT_THAT(player.labels(), testing::AllOf(Contains("41"), Not(Contains("1"))));

    // A drag that ends on the level where it began is no tap.
    const Point start = player.app.buttons().back().box.center();
    player.app.pointer_down(start);
    player.app.pointer_up(start - Point{0, 2000});
    EXPECT_EQ(player.app.screen(), Screen::map);
    EXPECT_THAT(player.labels(), Not(Contains("41")));

    player.app.scroll(99);
    player.settle();
    EXPECT_THAT(player.labels(), Contains("1"));
    player.type({Key::down, Key::up, Key::up, Key::up});
    player.settle();
    EXPECT_THAT(player.labels(), Contains("41"));
    player.type({Key::confirm});
    EXPECT_THAT(player.texts(), Contains("Level 41"));
  }
}

TEST(Daily, DependsOnTheDayAloneAndVisitsEveryLevelButTheFirstFew) {
  const std::vector<Level> campaign = easy_campaign(12);
  std::set<std::string> ids;
  for (int day = today; day < today + 10; ++day) {
    Campaigner fresh(campaign, "", day), veteran(campaign, save_with_levels_won(9), day);
    fresh.choose({"Daily level", "Start"});
    veteran.choose({"Daily level", "Start"});
    veteran.type({Key::new_deal});
    EXPECT_EQ(fresh.live().seed(), veteran.live().seed());
    EXPECT_EQ(fresh.live().level().design(), veteran.live().level().design());
    ids.insert(fresh.live().level().design().id);
  }
  EXPECT_EQ(ids.size(), 10U);
  EXPECT_THAT(ids, Not(Contains("c1")));
}

TEST(Daily, PaysOnceADayAndCountsDaysInARow) {
  std::string save;
  const auto streak_and_switches_after = [&](int day) {
    Campaigner player(easy_campaign(3), save, day);
    player.choose({"Daily level", "Start"});
    player.win();
    save = player.saved();
    const Save read = *read_save(save);
    EXPECT_TRUE(read.levels.empty());
    return std::pair{read.daily.value().streak, read.boosters.at(MoveKind::free_swap)};
  };
  EXPECT_EQ(streak_and_switches_after(today), std::pair(1, 3));
  EXPECT_THAT(Campaigner(easy_campaign(3), save).texts(), Contains("October 4: won!"));
  EXPECT_EQ(streak_and_switches_after(today), std::pair(1, 3));
  EXPECT_EQ(streak_and_switches_after(today + 1), std::pair(2, 4));
  EXPECT_EQ(streak_and_switches_after(today), std::pair(2, 4));
  EXPECT_EQ(streak_and_switches_after(today + 3), std::pair(1, 5));
}

}  // namespace
}  // namespace tercet::play
