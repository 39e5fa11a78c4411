// What a list of effects does, boiled down to what one small picture can tell.
#pragma once

#include <bitset>
#include <string>

#include "tercet/rulebook.hpp"

namespace tercet::play {

/// The union of some areas.
struct Reach {
  static constexpr int max_map_side = 7;

  int rows = 0;
  int columns = 0;
  int box = 0;
  bool board = false;
  bool colors = false;
  std::string name{};  ///< The color or the piece that it picks, if it names one.
  /// Odd for an irregular area, and otherwise 0. A wider one than the map is drawn to scale.
  int map_side = 0;
  std::bitset<std::size_t{max_map_side} * max_map_side> map{};  ///< In reading order.

  bool is_empty() const {
    return rows + columns + box + map_side == 0 && !board && !colors && name.empty();
  }
};

struct Summary {
  /// Of its blasts and conversions, or if it has none, of its `deed`.
  Reach reach{};
  int flyers = 0;
  Reach landing{};  ///< What its flyers cover.
  /// The first effect that is no blast and no flight, of its own or else of its flyers.
  const rulebook::Effect* deed = nullptr;
  bool blasts = false;
};

/// It points into `effects`.
Summary summary_of(const rulebook::Effects& effects);
/// A few words joined by dashes, such as "row", "box" or "row-column".
std::string kind_of(const Summary& summary);

}  // namespace tercet::play
