#include "results/page/boards.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "picture/board.hpp"
#include "play/draw/piece.hpp"
#include "play/draw/theme.hpp"
#include "results/words.hpp"
#include "tercet/game.hpp"

namespace tercet::cli {
namespace {

std::string framed_board(const LevelDesign& design, std::string_view label,
                         const std::string& content) {
  const play::Size size = picture::size_of(design);
  return fmt::format(
      R"(<svg class="board" viewBox="0 0 {:g} {:g}" role="img" aria-label="{}">{}</svg>)",
      size.width, size.height, label, content);
}

// From the tiles' violet to yellow, and ever lighter, so that it reads without color too.
play::Rgb heat_color(double share) {
  constexpr std::array<play::Rgb, 5> stops{0x4a2f8f, 0x9c2f8f, 0xe8566a, 0xfca050, 0xfdf08a};
  const double place = share * (stops.size() - 1);
  const auto low = std::min(static_cast<std::size_t>(place), stops.size() - 2);
  play::Rgb color = 0;
  for (const int shift : {16, 8, 0}) {
    const double part = std::lerp((stops[low] >> shift) & 0xffU, (stops[low + 1] >> shift) & 0xffU,
                                  place - static_cast<double>(low));
    color |= static_cast<play::Rgb>(std::lround(part)) << shift;
  }
  return color;
}

}  // namespace

std::string board_svg(picture::Art& art, const Level& level, std::uint64_t seed) {
  return framed_board(level.design(), "The board", art.draw(picture::board_of(Game(level, seed))));
}

std::string heat_map_svg(picture::Art& art, const LevelDesign& design, const Leftovers& left) {
  play::DrawList list = picture::empty_board(design);
  for (const Cell cell : design.cells()) {
    const double share = left.shares[design.index(cell)];
    if (share == 0) continue;
    const play::Box box = picture::layout_of(design).box(cell);
    list.emplace_back(play::RoundedRect{box.grown(-3), 12, heat_color(share)});
    list.emplace_back(play::Text{whole_percent(share), box.center(), 42,
                                 share < 0.42 ? play::theme::white : play::theme::shadow});
  }
  return framed_board(design, "Heat map", art.draw(list));
}

std::string goal_icon_svg(picture::Art& art, const LevelDesign& design, Subject subject) {
  play::DrawList list;
  play::draw_subject(list, subject, design, {5, 5, 90, 90});
  return fmt::format(R"(<svg viewBox="0 0 100 100" aria-hidden="true">{}</svg>)", art.draw(list));
}

}  // namespace tercet::cli
