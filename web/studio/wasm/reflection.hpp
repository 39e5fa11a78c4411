// The mirror images of a stroke.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "paint.hpp"
#include "tercet/level.hpp"

namespace tercet::studio {

inline constexpr std::array directions{Direction::down, Direction::up, Direction::left,
                                       Direction::right};

struct Reflection {
  bool columns = false;
  bool rows = false;

  Cell of(Cell cell, const LevelDesign& design) const {
    return {columns ? design.width - 1 - cell.column : cell.column,
            rows ? design.height - 1 - cell.row : cell.row};
  }
  Direction of(Direction way) const {
    const bool vertical = way == Direction::down || way == Direction::up;
    if (vertical ? !rows : !columns) return way;
    return directions[static_cast<std::size_t>(way) ^ 1U];
  }
};

// The stroke itself comes last, so that it wins where it meets its images.
inline std::vector<Reflection> reflections_of(const Stroke& stroke) {
  std::vector<Reflection> all;
  for (const bool columns : {true, false})
    for (const bool rows : {true, false})
      if ((!columns || stroke.mirror_columns) && (!rows || stroke.mirror_rows))
        all.push_back({columns, rows});
  return all;
}

}  // namespace tercet::studio
