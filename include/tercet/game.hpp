// A game in progress. A move goes in, resolves at once, and its events come out.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "tercet/event.hpp"
#include "tercet/level.hpp"
#include "tercet/move.hpp"
#include "tercet/piece.hpp"

namespace tercet {

/// The rules that new games follow. It rises whenever a level, seed and moves would give another
/// outcome. A replay records its own revision, and is always played by that.
inline constexpr int rules_revision = 1;

/// A run or a square.
struct Match {
  Shape shape = Shape::row;
  Color color = Color::red;
  std::vector<Cell> cells{};  ///< In reading order.

  friend bool operator==(const Match&, const Match&) = default;
};

/// Gems that one tap would take, in a level that is played by groups.
struct TapGroup {
  Color color = Color::red;
  std::vector<Cell> cells{};     ///< In reading order.
  std::vector<Special> makes{};  ///< It would leave one of these, picked at random.

  friend bool operator==(const TapGroup&, const TapGroup&) = default;
};

/// The result of one move.
struct Turn {
  Refusal refusal = Refusal::none;
  int steps = 0;
  int cleared = 0;  ///< Gems.
  std::int64_t points = 0;
  std::vector<Event> events{};  ///< Empty unless the move was played with a tracker.

  bool accepted() const { return refusal == Refusal::none; }
};

class Tracker;

/// A value: copy it to keep a position for undo or search. Copying allocates nothing.
class Game {
 public:
  /// Deals. The same level, seed and moves give the same game everywhere.
  Game(Level level, std::uint64_t seed);

  /// Plays without events and without allocating.
  Turn play(const Move& move);
  /// Plays the same move with events. `tracker` must have followed this game so far.
  Turn play(const Move& move, Tracker& tracker);

  /// Every move that a player may spend a turn on: the swaps as `legal_swaps` lists them, then the
  /// taps in reading order. None once the game ends.
  std::vector<Move> legal_moves() const;
  /// Each legal swap once, upper or left cell first, in reading order. None once the game ends.
  std::vector<Swap> legal_swaps() const;
  /// Each cell that may be tapped, in reading order. None once the game ends.
  std::vector<Cell> legal_taps() const;
  /// The groups that may be tapped, in reading order of their first cells.
  std::vector<TapGroup> groups() const;
  /// The matches that stand on the board, which takes a level with `rules.clear` off.
  std::vector<Match> matches() const;

  const Level& level() const { return level_; }
  /// A cell outside the board reads as a gap, without jelly or locks.
  Piece piece(Cell cell) const;
  int jelly(Cell cell) const;
  int locks(Cell cell) const;
  /// An empty piece if there is none.
  Piece cover(Cell cell) const;
  Piece floor(Cell cell) const;
  /// The top left cell of what the cell holds a part of. Otherwise the cell itself.
  Cell corner(Cell cell, Tier tier = Tier::piece) const;

  std::int64_t score() const;
  /// None if the level has no move limit.
  std::optional<int> moves_left() const;
  /// What remains of each of the level's goals, in their order.
  std::vector<std::int64_t> goals() const;
  /// The value of each of `LevelDesign::counters`.
  std::vector<std::int64_t> counters() const;
  Status status() const;
  EndReason end_reason() const;
  /// From 0 to 3: what the score is worth so far. A win has at least one, and a failure none.
  int stars() const;
  /// Of the logical position; see docs/determinism.md.
  std::uint64_t hash() const;

  /// Gives this position another future, so that a search on a copy cannot see the real refills.
  void reseed(std::uint64_t seed);

 private:
  friend struct engine::Access;
  static constexpr std::size_t position_bytes = 4656;
  static constexpr std::size_t position_alignment = 16;

  Level level_;
  alignas(position_alignment) std::array<std::byte, position_bytes> position_;
};

/// Gives pieces their ids. It lives beside the game, so that bots do not pay for it; copy both
/// together.
class Tracker {
 public:
  /// Numbers the pieces now on the board in reading order, from 1.
  explicit Tracker(const Game& game);

  /// 0 for a cell without a piece. All cells of a large piece have its id.
  PieceId id(Cell cell) const;

 private:
  friend struct engine::Access;

  std::array<PieceId, std::size_t{max_side} * max_side> ids_{};
  PieceId next_id_ = 1;
};

/// The matches of a level's grid as written, in which a random gem matches nothing. Like all
/// lists of matches, it is in reading order of the first cells, then rows, columns, squares.
std::vector<Match> written_matches(const Level& level);

}  // namespace tercet
