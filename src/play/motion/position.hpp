// A position as the view knows it. Events alone carry it from one move to the next.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "tercet/game.hpp"

namespace tercet::play {

struct PlacedPiece {
  Piece piece{};
  Cell cell{};

  friend bool operator==(PlacedPiece, PlacedPiece) = default;
};

struct Position {
  std::map<PieceId, PlacedPiece> pieces{};
  std::map<Cell, int> jelly{};  ///< Layers, where there are any; `locks` likewise.
  std::map<Cell, int> locks{};
  std::map<Cell, Piece> covers{};  ///< By their top left cells, as pieces are; `floors` likewise.
  std::map<Cell, Piece> floors{};
  std::vector<std::vector<Cell>> matches{};
  std::int64_t score = 0;
  std::optional<int> moves_left{};
  std::vector<std::int64_t> goals{};
  Status status = Status::playing;
  EndReason reason = EndReason::none;

  static Position of(const Game& game, const Tracker& tracker);

  void apply(const Event& event);
  /// Only what the event does to jelly, locks, covers and floors.
  void apply_to_covers(const Event& event);
  /// Forgets the matches that include `cell`.
  void break_matches(Cell cell);
  std::set<Cell> matched_cells() const;
  std::set<Cell> hidden_cells(const LevelDesign& design) const;
  /// `covers` or `floors`.
  const std::map<Cell, Piece>& things(Tier tier) const {
    return tier == Tier::cover ? covers : floors;
  }
  /// 0 for a cell without a piece, or with a part of one.
  PieceId id_at(Cell cell) const;

  friend bool operator==(const Position&, const Position&) = default;
};

}  // namespace tercet::play
