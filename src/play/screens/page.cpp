#include "play/screens/page.hpp"

#include <algorithm>

#include "play/draw/theme.hpp"

namespace tercet::play {

Page::Page(Viewport size)
    : window{0, 0, size.width, size.height},
      unit(size.is_low() ? size.low_unit()
                         : std::min({size.width / 520, size.height / 620,
                                     std::max(size.width, size.height) / 860})) {}

void draw_veil(DrawList& list, Box window, double opacity) {
  list.emplace_back(RoundedRect{window, 0, theme::shadow, opacity});
}

void draw_star_row(DrawList& list, Point center, double side, int earned) {
  for (int star = 0; star < 3; ++star) {
    const Point offset{(star - 1) * side * 0.98, star == 1 ? -side * 0.22 : 0};
    list.emplace_back(Sprite{star < earned ? "icons/star" : "icons/star-empty",
                             Box::square(center + offset, side)});
  }
}

}  // namespace tercet::play
