#include "play/draw/trait_look.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "play/draw/theme.hpp"

namespace tercet::play {
namespace {

constexpr std::array<Point, 6> badge_places{
    {{0.29, 0.29}, {0.31, -0.3}, {-0.31, -0.3}, {0, -0.36}, {0.36, 0}, {-0.36, 0}}};

/// One thing to tell, as a look that fills a face.
struct Sign {
  Look look{};
  bool square = false;
  bool implied = false;  ///< What is behind the medal says as much, so it needs no badge.
};

Part number(int value, double size = 1) {
  return label_part(std::to_string(value), size, theme::cream);
}

void add_arrows(Look& look, const Reach& reach, double size) {
  if (reach.rows > 0) look.push_back({"traits/line", size});
  if (reach.columns > 0)
    look.push_back({.sprite = "traits/line", .size = size, .rotation = pi / 2});
}

Look map_of(const Reach& reach) {
  Look look;
  const int side = reach.map_side;
  const int half = side / 2;
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      const bool lit = reach.map[row * side + column];
      if (!lit && side == Reach::max_map_side) continue;  // They would blur when small.
      look.push_back({"traits/dot", (lit ? 1.04 : 0.5) / side,
                      (center_of({column, row}) - center_of({half, half})) * (1.0 / side),
                      lit ? theme::gold : theme::edge});
    }
  }
  return look;
}

Sign sign_of(const Reach& reach, const Medal& medal) {
  if (Look icon = medal.icon_of(reach.name); !icon.empty()) {
    icon.push_back({"traits/target", 1.42});
    return {std::move(icon)};
  }
  if (reach.map_side > 0) return {.look = map_of(reach), .square = true};
  if (reach.box > 0) return {.look = {number(reach.box, 1.1)}, .square = true};
  const int width = std::max(reach.rows, reach.columns);
  if (width > 1) return {{number(width, 1.1)}};
  Sign sign{.implied = true};
  add_arrows(sign.look, reach, 1);
  if (reach.board || reach.colors) sign.look = {{"traits/star", 1.1}};
  if (sign.look.empty()) sign.look = {{"traits/target", 1.05}, {"traits/star", 0.6}};
  return sign;
}

Sign sign_of(const rulebook::Effect& deed, const Medal& medal) {
  if (deed.kind == rulebook::Effect::Kind::move) return {{{"icons/switch", 0.9}}};
  if (deed.kind == rulebook::Effect::Kind::count)
    return {{label_part('+' + std::to_string(deed.count), 0.75, theme::gold)}};
  Look look;
  if (deed.kind == rulebook::Effect::Kind::convert) {
    add_inset(look, medal.icon_of(deed.name), 0.86);
    look.push_back({"traits/convert", 1.36});
  } else {
    if (!deed.choices.empty())
      add_inset(look, medal.icon_of(deed.choices.front().token), 0.92, {0, 0.08});
    look.push_back({"traits/place", 0.62, {0, -0.48}});
  }
  return {std::move(look)};
}

/// The most telling first.
std::vector<Sign> signs_of(const Summary& summary, const Medal& medal) {
  std::vector<Sign> signs;
  if (!medal.gem.empty()) add_inset(signs.emplace_back().look, medal.gem, 1.34);
  if (summary.deed != nullptr && !summary.blasts) signs.push_back(sign_of(*summary.deed, medal));
  if (summary.flyers > 0) {
    signs.push_back(sign_of(summary.landing, medal));
    signs.back().implied = summary.landing.is_empty();
  }
  if (!summary.reach.is_empty()) signs.push_back(sign_of(summary.reach, medal));
  if (summary.flyers > 1)
    signs.push_back({{label_part("x" + std::to_string(summary.flyers), 0.85, theme::cream)}});
  if (summary.deed != nullptr && summary.blasts) signs.push_back(sign_of(*summary.deed, medal));
  if (medal.waits) signs.push_back({{{"traits/waiting", 0.95}}});
  if (signs.empty()) signs.emplace_back();
  return signs;
}

void add_face(Look& look, Sign sign, double size, Point offset, Rgb rim) {
  look.push_back({sign.square ? "traits/square" : "traits/round", size, offset, rim});
  add_inset(look, std::move(sign.look), size * (sign.square ? 0.64 : 0.6), offset);
}

}  // namespace

Look backing_of(const Summary& summary) {
  const Reach& reach = summary.reach;
  Look look;
  if (reach.board) look.push_back({"traits/board", 1.12});
  if (reach.box > 0) look.push_back({"traits/box", 1.02});
  if (reach.colors) look.push_back({"traits/colors", 1.14});
  if (summary.flyers > 0) look.push_back({"specials/flyer", 1.14, {0, -0.04}});
  add_arrows(look, reach, 1.14);
  // What only changes its area must not look as if it blasted it.
  const bool strikes = summary.blasts || summary.flyers > 0 || summary.deed == nullptr ||
                       summary.deed->kind == rulebook::Effect::Kind::convert;
  for (Part& part : look) part.tint = strikes ? theme::white : 0x8cffc0;
  return look;
}

Look trait_look(const Summary& summary, const Medal& medal) {
  Look look = backing_of(summary);
  std::vector<Sign> signs = signs_of(summary, medal);
  const double size_on_backing = medal.gem.empty() ? 0.74 : 0.8;
  const double size = look.empty() ? 0.98 : size_on_backing;
  if (!medal.gem.empty()) signs.front().square = summary.reach.box > 0;
  add_face(look, std::move(signs.front()), size, {}, medal.rim);
  std::size_t place = 0;
  for (std::size_t index = 1; index < signs.size(); ++index) {
    if (signs[index].implied) continue;
    add_face(look, std::move(signs[index]), place == 0 ? 0.52 : 0.46, badge_places[place],
             theme::white);
    ++place;
  }
  add_twin_badges(look, medal.twins);
  return look;
}

void add_twin_badges(Look& look, int twins) {
  for (Point at{-0.33, 0.33}; twins > 0; twins = (twins - 1) / emblems, at.x += 0.33) {
    look.push_back({"own/badge", 0.42, at});
    look.push_back({"own/emblem" + std::to_string((twins - 1) % emblems + 1), 0.3, at});
  }
}

}  // namespace tercet::play
