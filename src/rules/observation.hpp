// A whole board as arrays of small numbers, for learning agents. See docs/gymnasium.md.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tercet/game.hpp"

namespace tercet::engine {

// A byte for each cell, in reading order. 0 means none.
struct Plane {
  std::string name;
  int limit = 0;  // Its highest value.
};

// Where the things of one tier show. A level has only the planes that it needs.
struct TierPlaces {
  std::optional<int> row{};
  std::optional<int> layers{};
  std::optional<int> part{};
  std::array<std::optional<int>, palette_size> needs{};
};

// The planes of one level. What only the `place:` booster can bring gets no plane.
class Observer {
 public:
  explicit Observer(const Level& level);

  const std::vector<Plane>& planes() const { return planes_; }
  // Writes them one after another, for a game of that level.
  void write(const Game& game, std::int8_t* planes) const;

 private:
  int add(std::string name, int limit);
  void add_tier(Tier tier, const std::vector<const Blocker*>& rows);

  std::vector<Plane> planes_;
  std::optional<int> tap_;
  std::array<TierPlaces, 3> tiers_{};
  std::optional<int> fence_;
};

// The swap of each cell with the one to its right, then with the one below. A level that has taps
// has a third plane for them.
int move_plane_count(const Level& level);
void write_legal_moves(const Game& game, std::int8_t* planes);

}  // namespace tercet::engine
