#include "play/screens/map_layout.hpp"

#include <algorithm>
#include <cmath>

#include "play/screens/page.hpp"

namespace tercet::play {
namespace {

constexpr double below_first_row = 128;
constexpr double above_last_row = 196;

}  // namespace

MapLayout::MapLayout(Viewport size, int levels, double rows)
    : viewport(size),
      window(Page(size).window),
      unit(Page(size).unit),
      header{0, 0, size.width, 76 * unit},
      level_count(levels),
      per_row(std::clamp(static_cast<int>(window.width / unit / 171), 3, 5)),
      scroll(clamped(rows)) {}

Point MapLayout::at(double level) const {
  const double row = std::floor(level / per_row);
  const double along = level - row * per_row;
  const double last = per_row - 1;
  const double bend = pi * std::max(0.0, along - last);
  const double pitch = per_row == 3 ? 150 : 164;
  const double across = (std::min(along, last) - last / 2) * pitch + 76 * std::sin(bend);
  const double x = static_cast<int>(row) % 2 == 0 ? across : -across;
  const double up = row + (1 - std::cos(bend)) / 2 + 0.06 * std::sin(x / 84) - scroll;
  return {window.width / 2 + x * unit, window.height - below_first_row * unit - up * row_height()};
}

double MapLayout::clamped(double rows) const {
  const int last_row = (level_count - 1) / per_row;
  const double in_view = (window.height - (below_first_row + above_last_row) * unit) / row_height();
  return std::clamp(rows, 0.0, std::max(0.0, last_row - in_view));
}

double MapLayout::scroll_to(int level) const {
  const int row = level / per_row;
  return clamped(row - (window.height * 0.45 - below_first_row * unit) / row_height());
}

}  // namespace tercet::play
