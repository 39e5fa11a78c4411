// The whole window, as a host sees it: time, size and input go in; draw lists, sounds and saves
// come out.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "play/campaign.hpp"
#include "play/narration.hpp"
#include "play/screens/game_screen.hpp"
#include "play/screens/level_map.hpp"
#include "play/screens/page.hpp"

namespace tercet::play {

/// In `levels/`, in the order of their menu.
inline constexpr std::array mode_files{"welcome.json", "modes/endless.json", "modes/timed.json",
                                       "modes/detect.json"};

/// In `levels/` too: the packs of Tercet's own game.
inline constexpr std::array pack_files{"campaign/pack.json", "manor/pack.json", "groups/pack.json"};

/// What a window opens with.
struct Opening {
  std::vector<Level> modes{};  ///< Without a campaign, the first opens at once.
  std::uint64_t seed = 0;
  std::optional<Playback> playback{};  ///< A recorded game of that level and seed, to watch.
  std::vector<Campaign> campaigns{};   ///< With any, the title opens.
  Save save{};
  int day = 0;           ///< Days since 1970-01-01, in local time.
  std::string notice{};  ///< Shown once, as by `App::show_notice`.
};

enum class Screen : std::uint8_t { title, map, goal, daily, modes, settings, pause, game };

/// Sizes and points are in device pixels.
class App {
 public:
  App(Opening opening, Size window);

  void advance(Seconds elapsed);
  void resize(Size window);
  void pointer_down(Point pixel);
  void pointer_move(Point pixel);
  void pointer_up(Point pixel);
  /// Notches of a wheel; positive ones move the view down.
  void scroll(double rows);
  void press(Key key);
  /// For when the window loses focus or closes. Only a running clock needs it: the game pauses,
  /// and the save gets the time.
  void pause();
  /// A banner of wrapped lines, until the player dismisses it. An empty text clears it.
  void show_notice(std::string text) { notice_ = std::move(text); }
  /// The file that was opened has changed: restarts on it, and clears the notice.
  void reload(Level level);
  /// Another window has saved. If that changed the game in hand or the boosters, a game that is
  /// open here is out of date, and gives way to the title.
  void adopt(Save save);
  /// For a window that stays open overnight.
  void set_day(int day) { progress_.set_day(day); }

  DrawList draw() const;
  /// How long the host may sleep if no input comes: 0 while anything moves, none forever.
  std::optional<Seconds> next_change() const;
  /// The save's text, if it has changed since the last call.
  std::optional<std::string> take_save() { return progress_.take_text(); }
  /// To be played now. None while the sound is off.
  std::vector<Sound> take_sounds();
  /// For a screen reader: what has happened on the board. Ask before each `advance`.
  std::string take_speech() { return narrator_.follow(game_.live().take_turns(), live(), input()); }
  /// For a screen reader: what the screen says, besides its buttons.
  std::string caption() const;
  const std::string& notice() const { return notice_; }

  Screen screen() const { return screens_.back(); }
  const LiveGame& live() const { return game_.live(); }
  const Layout& layout() const { return game_.layout(); }
  const BoardInput& input() const { return game_.input(); }
  /// All that can be pressed now.
  std::vector<Button> buttons() const;

 private:
  Size window() const { return layout().window; }
  bool has_campaign() const { return progress_.level_count() > 0; }
  bool on_notice(Point pixel) const;
  /// Of any screen but the game.
  Page page() const;
  std::optional<Action> action_of(Key key);

  // In app_actions.cpp.
  void perform(Action action);
  void open(std::vector<Screen> screens);
  void open_over(Screen screen);
  void open_map_at(int level);
  int level_to_show() const;
  void start(const GameInHand& game, std::optional<Playback> playback = {});
  void redeal(std::uint64_t seed, std::optional<Playback> playback = {});
  void keep_game();
  void keep_new_moves();

  std::vector<Level> modes_;
  Progress progress_;
  std::uint64_t next_seed_;
  Deal deal_;
  GameScreen game_;
  std::size_t moves_kept_ = 0;
  LevelMap map_;
  std::vector<Screen> screens_;  ///< The last is open, and going back opens the one before.
  Seconds screen_age_ = 0;
  ButtonFocus focus_;
  Narrator narrator_;
  bool clicked_ = false;  ///< Since the sounds were last taken.
  std::string notice_;
};

}  // namespace tercet::play
