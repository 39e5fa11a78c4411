// What a hasty finger, a small screen and the Tab key must not do.
#include "campaigner.hpp"

namespace tercet::play {
namespace {

using testing::ElementsAre;

Campaigner in_a_level(Viewport window = {1200, 800}) {
  Campaigner player({shipped("welcome")}, "", today, window);
  player.choose({"Play", "Start"});
  player.swap_once();
  return player;
}

std::size_t place_of(const Campaigner& player, const std::string& label) {
  const std::vector<std::string> labels = player.labels();
  return std::ranges::find(labels, label) - labels.begin();
}

int lit_buttons(const Player& player) {
  return std::ranges::count_if(player.app.draw(), [](const Drawing& drawing) {
    const auto* rect = std::get_if<RoundedRect>(&drawing);
    return rect != nullptr && rect->color == theme::white && rect->opacity == 0.9;
  });
}

TEST(Restart, AsksOnceThereIsSomethingToLose) {
  for (const Key key : {Key::restart, Key::new_deal}) {
    Campaigner player = in_a_level();
    const std::uint64_t seed = player.live().seed();
    player.type({key, Key::enter});
    EXPECT_EQ(player.live().moves_made(), 1);
    player.type({key, key});
    EXPECT_EQ(player.live().moves_made(), 0);
    EXPECT_EQ(player.live().seed() == seed, key == Key::restart);
    EXPECT_FALSE(read_save(player.saved())->game);
    player.type({key});
    EXPECT_EQ(player.app.screen(), Screen::game);
  }
  Campaigner pausing = in_a_level();
  pausing.choose({"Pause", "Restart"});
  EXPECT_THAT(pausing.labels(), ElementsAre("Keep playing", "Restart"));
  pausing.choose({"Keep playing"});
  EXPECT_EQ(pausing.app.screen(), Screen::game);
}

TEST(DoubleTap, PressesNothingOnTheScreenThatTheFirstTapOpens) {
  Campaigner player = in_a_level();
  for (const char* label : {"Pause", "Map", "1", "Back", "Menu", "Daily level", "Back", "Modes"}) {
    player.click(label);
    const Screen opened = player.app.screen();
    player.app.advance(0.3);
    for (const Button& button : player.app.buttons()) {
      player.app.pointer_down(button.box.center());
      player.app.pointer_up(button.box.center());
    }
    EXPECT_EQ(player.app.screen(), opened) << label;
  }
}

TEST(Boosters, AreNotSpentOnTwoLikeGemsOrOnASecondShuffleAtOnce) {
  Save save;
  save.boosters[MoveKind::shuffle] = 5;
  Campaigner player({level_of(R"({"grid": ["rr...", ".....", ".....", "....."]})")},
                    write_save(save));
  player.choose({"Play", "Start", "Switch"});
  player.drag({{0, 0}, {1, 0}});
  EXPECT_THAT(player.app.take_speech(), testing::StartsWith("That would change nothing"));
  player.settle();
  EXPECT_EQ(player.live().stock(MoveKind::free_swap), 2);
  player.type({Key::shuffle, Key::shuffle});
  player.settle();
  EXPECT_EQ(player.live().stock(MoveKind::shuffle), 4);
  player.type({Key::shuffle});
  EXPECT_EQ(player.live().stock(MoveKind::shuffle), 3);
}

TEST(Focus, IsOneForTabAndTheArrows) {
  Campaigner player = in_a_level();
  player.app.focus(place_of(player, "Restart"));
  EXPECT_EQ(lit_buttons(player), 1);
  player.type({Key::pause});
  player.settle();
  EXPECT_EQ(player.app.focused(player.app.buttons()), place_of(player, "Resume"));
  EXPECT_EQ(lit_buttons(player), 1);
  player.app.focus(place_of(player, "Settings"));
  player.type({Key::down});
  EXPECT_EQ(player.app.focused(player.app.buttons()), place_of(player, "Map"));
  player.type({Key::down, Key::enter});
  EXPECT_EQ(player.app.screen(), Screen::game);
  EXPECT_EQ(player.app.focused(player.app.buttons()), std::nullopt);

  player.app.focus(place_of(player, "Hammer"));
  player.type({Key::enter, Key::left, Key::enter});
  EXPECT_EQ(player.live().stock(MoveKind::hammer), 2);
}

TEST(Back, GoesThroughEachScreenThatLedHere) {
  Campaigner player = in_a_level();
  player.choose({"Pause", "Settings"});
  std::vector<Screen> screens;
  while (player.app.depth() > 0) {
    player.app.go_back();
    screens.push_back(player.app.screen());
  }
  EXPECT_THAT(screens, ElementsAre(Screen::pause, Screen::game, Screen::map, Screen::title));
  EXPECT_THAT(player.labels(), Contains("Continue Gem Hunt"));
}

TEST(PhoneOnItsSide, HasTargetsThatAFingerCanHitAndTextThatCanBeRead) {
  constexpr double density = 3;
  Campaigner player = in_a_level({{844 * density, 390 * density}, density});
  for (const char* label : {"Restart", "Keep playing", "Pause", "Settings", "Your files", "Back",
                            "Back", "Map", "1", "Back", "Menu", "Modes", "Back", "Daily level"}) {
    player.choose({label});
    for (const Button& button : player.app.buttons())
      EXPECT_GE(std::min(button.box.width, button.box.height), 44 * density) << button.label;
    for (const Drawing& drawing : player.app.draw()) {
      const auto* text = std::get_if<Text>(&drawing);
      EXPECT_TRUE(text == nullptr || text->size >= 11 * density) << text->text;
    }
  }
}

TEST(Portals, KeepEveryLetterInSight) {
  const Player player(shipped("campaign/41-rabbit-hole"));
  std::vector<Box> letters;
  for (const Drawing& drawing : player.app.draw()) {
    const auto* sprite = std::get_if<Sprite>(&drawing);
    if (sprite == nullptr) continue;
    for (const Box letter : letters)
      EXPECT_FALSE(sprite->box.contains(letter.center())) << sprite->name;
    if (sprite->name == "own/badge") letters.push_back(sprite->box);
    if (letters.size() == 12) return;
  }
  FAIL() << "Six portals have twelve letters.";
}

TEST(FirstLevel, ShowsItsFirstMoveUntilItIsMade) {
  Campaigner player;
  player.choose({"Play", "Start"});
  EXPECT_THAT(player.texts(), Contains("Swap these two to line up 3"));
  EXPECT_EQ(player.live().hint(), Move::swap(cross_swap));
  EXPECT_EQ(player.sprites("icons/hand").size(), 1U);
  player.win();
  EXPECT_EQ(player.sprites("icons/hand").size(), 0U);
  player.choose({"Retry"});
  EXPECT_EQ(player.live().hint(), std::nullopt);
}

}  // namespace
}  // namespace tercet::play
