// A position kept up from events alone, as a game's own view would keep it.
#pragma once

#include <map>
#include <span>
#include <string>
#include <utility>

#include "tercet/game.hpp"

namespace tercet::test {

struct ViewPiece {
  Cell cell{};
  Piece piece{};

  friend bool operator==(const ViewPiece&, const ViewPiece&) = default;
};
using ViewPieces = std::map<PieceId, ViewPiece>;

struct ViewPosition {
  ViewPosition(const Game& game, const Tracker& tracker);

  ViewPieces pieces{};
  std::map<Cell, int> jelly{};
  std::map<Cell, int> locks{};
  std::map<std::pair<Tier, Cell>, Piece> covers_and_floors{};  // By their top left cells.
  std::int64_t score;
  std::optional<int> moves_left;
  std::vector<std::int64_t> goals;
  std::vector<std::int64_t> counters;
  Status status;
  EndReason reason;
};

// Each function returns what is wrong, or nothing.
class EventView {
 public:
  EventView(const Game& game, const Tracker& tracker);

  std::string follow(std::span<const Event> events);
  std::string difference_from(const Game& game, const Tracker& tracker) const;

 private:
  std::string apply(const Event& event);
  std::string add_piece(const Event& event);
  std::string change_tier(const Event& event);
  std::string change_piece(const Event& event);

  Level level_;
  ViewPosition position_;
  PieceId last_old_id_ = 0;  // The highest id of any earlier turn.
};

// `events` are those of one fall, and `pieces` stood on the board as it began. Each path must be
// connected, and no two pieces may share a cell at a tick.
std::string check_paths(const Level& level, const ViewPieces& pieces,
                        std::span<const Event> events);

}  // namespace tercet::test
