// What a step's matches and blasts have reached, and how many layers that takes.
#pragma once

#include <array>
#include <map>
#include <optional>

#include "model/board.hpp"

namespace tercet::model {

// The board stays as it is until the damage, but for `convert`.
struct Hits {
  // What has reached one thing, in ways that damage it.
  struct Blows {
    int matches() const;

    std::array<int, palette_size> by_color{};  // Groups, and gems of a blast as a match.
    int blasts = 0;
    int cells_of_each_blast = 0;
  };

  void add_group(const Board& board, const Cells& gems);
  void add_blast(const Board& board, const Cells& cells);
  // One hit on each lock, blocker or cover beside any of these gems that their color damages.
  void add_from_side(const Board& board, const Cells& gems);

  bool covers(Cell cell) const { return matched[cell] || spent[cell] || blasts[cell] > 0; }
  bool clears_gem(const Board& board, Cell cell) const;
  int on_lock(const Board& board, Cell cell) const;
  // Whether or not the cell has jelly.
  int on_jelly(const Board& board, Cell cell) const;
  int on_floor(const Board& board, Cell cell) const;
  // The thing as the hits leave it, and how many of them count. An endless one stays as it is.
  struct Wear {
    Piece left{};
    int lost = 0;
  };
  Wear wear_of(const Board& board, Thing thing) const;

  Grid<bool> matched{};
  Grid<bool> spent{};  // Fired, waiting to fire, or used up.
  Grid<int> blasts{};
  Grid<int> from_side{};  // On a lock.
  Grid<bool> flown_to{};
  Grid<std::optional<Color>> color_before_converting{};
  std::map<Thing, Blows> blows{};
};

// Takes up to that many layers; with `needs`, the first that are left, or else only of that color.
void take_layers(const Blocker& row, Hits::Wear& wear, int layers,
                 std::optional<Color> color = std::nullopt);

}  // namespace tercet::model
