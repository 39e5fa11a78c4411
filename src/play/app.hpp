// The whole window, as a host sees it: time, size and input go in; draw lists, sounds and saves
// come out.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "play/campaign.hpp"
#include "play/narration.hpp"
#include "play/notice.hpp"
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
  std::vector<Campaign> campaigns{};   ///< With any, the title opens. The first names the game.
  Save save{};
  int day = 0;                           ///< Days since 1970-01-01, in local time.
  std::vector<std::string> languages{};  ///< The tags of the player's, the favorite first.
};

enum class Screen : std::uint8_t {
  title,
  map,
  goal,
  daily,
  modes,
  settings,
  files,
  pause,
  restart,
  game
};

/// What the player has asked for that takes a file.
enum class Errand : std::uint8_t { export_save, import_save, export_replays };

struct Export {
  std::string file_name;
  std::string text;
};

/// Sizes and points are in device pixels.
class App {
 public:
  App(Opening opening, Viewport window);

  void advance(Seconds elapsed);
  void resize(Viewport window);
  void pointer_down(Point pixel);
  void pointer_move(Point pixel);
  void pointer_up(Point pixel);
  /// Notches of a wheel; positive ones move the view down.
  void scroll(double rows);
  void press(Key key);
  /// For the Tab key: a place in `buttons`, or none for anything else.
  void focus(std::optional<std::size_t> button);
  /// For a screen reader's click, which needs no pointer.
  void activate(std::size_t button);
  /// For a browser's Back.
  void go_back() { perform({Action::Kind::back}); }
  /// For when the window loses focus or closes. Only a running clock needs it: the game pauses,
  /// and the save gets the time.
  void pause();
  /// A banner of wrapped lines, until the player dismisses it. An empty notice clears it.
  void show_notice(const Notice& notice) { notice_ = text_of(notice, words()); }
  /// The file that was opened has changed: restarts on it, and clears the notice.
  void reload(Level level);
  /// For a window that stays open overnight.
  void set_day(int day) { progress_.set_day(day); }

  DrawList draw() const;
  /// How long the host may sleep if no input comes: 0 while anything moves, none forever.
  std::optional<Seconds> next_change() const;
  /// To be played now. None while the sound is off.
  std::vector<Sound> take_sounds();
  bool wants_music() const { return live().settings().music; }

  // In app_files.cpp.
  /// The save's text, if it has changed since the last call.
  std::optional<std::string> take_save() { return progress_.take_text(); }
  /// Another window has saved. If that changed this game in hand or the boosters, a game that is
  /// open here is out of date, and gives way to the title.
  void adopt(Save save);
  /// Whether a game has ended, which the host's log of replays lacks.
  bool has_replays() const { return progress_.has_replays(); }
  /// The text of that log, with them. None, and a notice, if it cannot be read.
  std::optional<std::string> add_replays_to(std::string_view log);
  std::optional<Errand> take_errand() { return std::exchange(errand_, std::nullopt); }
  Export export_save() const;
  /// None, and a notice, if there is nothing to export.
  std::optional<Export> export_replays(std::string_view log);
  /// Safe on any text. A notice says how it went.
  void import_save(std::string_view text);

  // In app_speech.cpp, for a screen reader.
  /// What has happened. Ask before each `advance`.
  std::string take_speech();
  /// What the screen says, besides its buttons.
  std::string caption() const;
  const std::string& notice() const { return notice_; }

  const Words& words() const { return live().words(); }
  /// Of the game, for its window.
  std::string name() const { return words().text(progress_.game_name()); }
  Screen screen() const { return screens_.back(); }
  /// How many screens lie behind this one.
  int depth() const { return static_cast<int>(screens_.size()) - 1; }
  /// For a moment after a tap has changed the screen, since a second one was meant for the last.
  bool ignores_taps() const { return deaf_for_ > 0; }
  Viewport window() const { return map_.layout().viewport; }
  const LiveGame& live() const { return game_.live(); }
  const Layout& layout() const { return game_.layout(); }
  const BoardInput& input() const { return game_.input(); }
  /// All that can be pressed now.
  std::vector<Button> buttons() const;
  /// The place of the one that the keyboard is on. `all` is what `buttons` has just given.
  std::optional<std::size_t> focused(ButtonFocus::Buttons all) const;

 private:
  bool has_campaign() const { return progress_.level_count() > 0; }
  bool on_notice(Point pixel) const;
  /// Of any screen but the game.
  Page page() const;
  std::vector<Button> with_notice_button(std::vector<Button> own) const;
  /// The buttons that the arrows choose among. Like `shown_focus`, it takes what `buttons` gives,
  /// so that a frame need not build the page again.
  std::vector<Button> menu(ButtonFocus::Buttons all) const;
  ButtonFocus shown_focus(ButtonFocus::Buttons all) const;
  std::optional<Action> action_of(Key key);

  // In app_actions.cpp.
  void perform(Action action);
  void begin_game(Action action);
  void change_screen(Action action);
  void change_settings(Action action);
  void apply_settings();
  void open(std::vector<Screen> screens);
  void open_over(Screen screen);
  void open_map_at(int level);
  int level_to_show() const;
  void start(const GameInHand& game, std::optional<Playback> playback = {});
  void resume(const Deal& deal);
  void restart(Action::Kind kind);
  void redeal(std::uint64_t seed, std::optional<Playback> playback = {});
  void keep_game();
  void keep_new_moves();

  // In app_speech.cpp.
  std::string game_in_words() const;
  void remark_on_focus();
  void remark_on_setting(Action action);

  std::vector<Level> modes_;
  Progress progress_;
  std::vector<std::string> player_languages_;
  std::string language_;
  std::uint64_t next_seed_;
  Deal deal_;
  GameScreen game_;
  std::size_t moves_kept_ = 0;
  bool fills_slot_ = false;  ///< Until its first move, a new game leaves the one in hand alone.
  std::optional<Best> best_before_;
  LevelMap map_;
  std::vector<Screen> screens_;  ///< The last is open, and going back opens the one before.
  Seconds screen_age_ = 0;
  int screens_opened_ = 0;
  Seconds deaf_for_ = 0;
  Action::Kind asked_ = Action::Kind::restart;  ///< By the screen that asks before a restart.
  ButtonFocus focus_;
  Narrator narrator_;
  std::string game_caption_;  ///< As the game stood when its screen opened.
  std::string remark_;
  bool clicked_ = false;  ///< Since the sounds were last taken.
  std::optional<Errand> errand_;
  std::string notice_;
};

}  // namespace tercet::play
