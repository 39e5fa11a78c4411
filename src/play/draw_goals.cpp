#include "play/draw_goals.hpp"

#include <algorithm>
#include <cmath>

#include "play/draw_piece.hpp"
#include "play/theme.hpp"
#include "play/wording.hpp"

namespace tercet::play {
namespace {

/// A goal has its number below its icon or beside it, whichever lets the icon be larger.
double stacked_side(Box slot) { return std::min(slot.width * 0.86, slot.height * 0.6); }
double inline_side(Box slot) { return std::min(slot.width * 0.5, slot.height * 0.86); }
double icon_side(Box slot) { return std::max(stacked_side(slot), inline_side(slot)); }

Box first_slot(Box room, int count, int columns) {
  const int rows = (count + columns - 1) / columns;
  return {room.x, room.y, room.width / columns, room.height / rows};
}

int best_columns(Box room, int count) {
  if (count <= 3) return count;
  int best = 1;
  for (int columns = 2; columns <= count; ++columns) {
    if (icon_side(first_slot(room, count, columns)) > icon_side(first_slot(room, count, best)))
      best = columns;
  }
  return best;
}

}  // namespace

void draw_goals(DrawList& list, const LevelDesign& design,
                const std::vector<std::int64_t>& remaining, Box room) {
  const int count = static_cast<int>(design.goals.size());
  const int columns = best_columns(room, count);
  const Box first = first_slot(room, count, columns);
  const bool stacked = count <= 3 || stacked_side(first) >= inline_side(first);
  const double side = stacked ? stacked_side(first) : inline_side(first);
  for (int goal = 0; goal < count; ++goal) {
    const int row = goal / columns;
    const double indent = std::max(0, (row + 1) * columns - count) / 2.0;
    const Box slot = first.moved({(goal % columns + indent) * first.width, row * first.height});
    const Point icon = stacked ? slot.at(0.5, 0.31) : slot.at(0.26, 0.5);
    draw_subject(list, design.goals[goal].subject, design, Box::square(icon, side));
    const std::string number = count > 4 ? abridged(remaining[goal]) : grouped(remaining[goal]);
    if (remaining[goal] == 0) {
      list.emplace_back(
          Sprite{"icons/check",
                 Box::square(stacked ? slot.at(0.5, 0.8) : slot.at(0.68, 0.5), side * 0.56)});
    } else if (stacked) {
      list.emplace_back(
          Text{number, slot.at(0.5, 0.8), slot.height * 0.29, theme::white, slot.width * 0.9});
    } else {
      list.emplace_back(Text{number, icon + Point{side * 0.56, 0}, side * 0.6, theme::white,
                             slot.width * 0.44, 1, Align::left});
    }
  }
}

}  // namespace tercet::play
