// A game as a person plays it: in time, with queued input, undo, a hint and a clock.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "play/motion/scene.hpp"
#include "play/motion/timeline.hpp"
#include "play/playback.hpp"
#include "play/settings.hpp"
#include "play/sound/sound_queue.hpp"
#include "play/stock.hpp"
#include "play/taps.hpp"
#include "play/words/words.hpp"
#include "tercet/game.hpp"

namespace tercet::play {

inline constexpr int extra_moves = 5;

struct PlayedTurn {
  Move move{};
  Turn turn{};
  bool wasted = false;  ///< A booster that changed nothing, and so was taken back.
};

/// Keeps a time of its own, from 0, which stands still unless `advance` is called.
class LiveGame {
 public:
  /// With a `playback`, whose moves must all be accepted, it plays those and takes no others.
  LiveGame(const Level& level, std::uint64_t seed, std::optional<Playback> playback = {},
           Stock stock = starting_stock());

  /// Takes up a stored game before any other move, without showing its moves again. `stock` must
  /// include the boosters that they spend. Pieces that were `shown` where they are do not pop in.
  void resume(std::span<const Move> moves, Seconds clock_used, const Position& shown = {});
  void apply(const Settings& settings) { settings_ = settings; }
  const Settings& settings() const { return settings_; }
  void speak(Words words) { words_ = std::move(words); }
  const Words& words() const { return words_; }
  /// For a new player: the hint of the first move comes at once.
  void teach() { teaches_ = true; }
  bool shows_first_move() const { return teaches_ && moves_.empty() && settings_.hints; }

  void advance(Seconds elapsed);
  /// Plays at once if the board is at rest. Otherwise it waits its turn, and is judged by the
  /// board as it is then.
  void request(const Move& move);
  /// The same for a tap that follows a piece to where it comes to rest, and is dropped if it goes.
  void request_tap(PieceId piece);
  bool has_waiting() const { return !waiting_.empty(); }
  /// For a program's move: plays it at once, in stock or not, cutting short any still in motion.
  void impose(const Move& move);
  /// The moves that have been judged, refused ones too. `advance` drops those not yet taken.
  std::vector<PlayedTurn> take_turns() { return std::exchange(turns_, {}); }
  /// The turn on show is a long one, and the player has watched some of it.
  bool can_skip() const;
  /// Goes to the end of such a turn, and on to any move that waits. False if there is none.
  bool skip();
  void undo();
  /// Makes a game that has ended final.
  void forget_history() { history_.clear(); }
  /// Never against a clock: it would let a player try out the refills for free.
  bool can_undo() const { return !history_.empty() && (playback_ || !level().design().seconds); }

  const std::optional<Playback>& playback() const { return playback_; }
  void toggle_pause();
  /// Pauses a playback and shows its next move, cutting short any that is still in motion.
  void step();

  const Game& game() const { return state_.game; }
  const Level& level() const { return game().level(); }
  std::uint64_t seed() const { return seed_; }
  /// Those that are committed, however far their animation has got.
  const std::vector<Move>& moves() const { return moves_; }
  int moves_made() const { return state_.turns; }
  /// How many of a booster are left.
  int stock(Booster booster) const;
  /// The game was lost for lack of moves, and more are in stock.
  bool offers_moves() const;
  Seconds time() const { return time_; }

  const Timeline& timeline() const { return timeline_; }
  Scene scene() const { return scene_at(timeline_, level(), time_, settings_.reduced_motion); }
  /// While the board moves, only those that are true both before and after.
  const GroupMarks& marks() const { return at_rest() ? marks_ : lasting_marks_; }
  const std::vector<Effect>& effects() const { return effects_; }
  /// Those whose time has come, each once.
  std::vector<Sound> take_sounds() { return sounds_.take_due(time_); }
  /// How long the board has stood still; negative while it moves.
  Seconds time_at_rest() const { return time_ - timeline_.end(); }
  bool at_rest() const { return time_at_rest() >= 0; }
  /// The game has ended, and the view has caught up.
  bool finished() const { return at_rest() && has_ended(); }
  bool takes_input() const;

  /// None without a time limit, and in a playback. The clock starts with the first accepted move.
  std::optional<Seconds> seconds_left() const;
  Seconds clock_used() const;
  bool clock_runs() const;
  void hold_clock(bool held) { clock_held_ = held; }
  /// A good move, once the player has paused for a while; in a playback, the move that comes next.
  std::optional<Move> hint() const;
  Seconds hint_age() const;
  /// How long the view stays as it is without input: 0 while anything moves, none forever.
  std::optional<Seconds> next_change() const;

 private:
  struct State {
    Game game;
    Stock stock;
    Tracker tracker{game};
    int turns = 0;
  };

  struct Request {
    Move move{};
    PieceId follows = 0;
  };

  Position position() const { return Position::of(state_.game, state_.tracker); }
  /// Seconds of animation in a real second.
  double pace() const { return settings_.speed / 100.0; }
  bool has_ended() const;
  bool is_shuffling() const;
  void play(const Move& move, bool imposed = false);
  void replay(std::span<const Move> moves);
  void commit(const Move& move, const State& before);
  void refuse(Timeline timeline);
  void play_waiting();
  void tap_piece(PieceId piece);
  void play_recorded();
  std::optional<Move> move_to_hint() const;
  void show(Timeline timeline);

  State state_;
  Settings settings_;
  Words words_;
  std::uint64_t seed_;
  std::optional<Playback> playback_;
  Timeline timeline_;
  std::optional<Move> best_move_;
  GroupMarks marks_;
  GroupMarks lasting_marks_;
  std::map<std::size_t, State> history_;  ///< Some of the states so far, by the moves before them.
  std::vector<Move> moves_;
  std::deque<Request> waiting_;
  std::vector<PlayedTurn> turns_;
  std::vector<Effect> effects_;
  SoundQueue sounds_;
  Seconds time_ = 0;
  Seconds clock_used_ = 0;
  bool clock_held_ = false;
  bool teaches_ = false;
  Seconds thinking_since_ = timeline_.end();  ///< Refused moves do not put off the hint.
};

}  // namespace tercet::play
