#include "play/draw/thing_marks.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "play/draw/rulebook_looks.hpp"
#include "play/draw/summary.hpp"
#include "play/draw/theme.hpp"
#include "play/draw/trait_look.hpp"
#include "play/things.hpp"

namespace tercet::play {
namespace {

/// Where the marks of a thing go.
struct Face {
  Size size;
  /// Marks are larger where there is room, and smaller where a gem must be seen.
  double scale = 1;

  Face(Piece piece, const LevelDesign& design) : size(size_of(piece, design)) {
    const Blocker& traits = design.pieces[piece.blocker];
    if (traits.is_large()) scale = 1.15;
    if (traits.kind == Tier::cover && !traits.hides) scale = 0.85;
    if (traits.kind == Tier::floor) scale = 0.72;
  }

  /// The center of a mark of that side, in the corner that the two signs point to.
  Point corner(double across, double down, double side) const {
    return {across * (size.width - side + 0.04) / 2, down * (size.height - side + 0.04) / 2};
  }
};

bool has_triggers(const Blocker& traits) { return traits.on != rulebook::Triggers{}; }

/// What breaks it, unless any match does, and whether it stops lines or leaves by an exit.
std::vector<std::string> badges_of(const Blocker& traits) {
  std::vector<std::string> badges;
  if (traits.kind != Tier::floor && traits.needs.empty()) {
    for (int color = 0; color < palette_size && traits.damaged_by_match != Blocker::any_color;
         ++color) {
      if ((traits.damaged_by_match >> color & 1) != 0)
        badges.push_back(gem_sprite(static_cast<Color>(color)));
    }
    if (traits.damaged_by_match == 0 && traits.damaged_by_blast) badges.emplace_back("own/blast");
  }
  if (traits.stops_lines) badges.emplace_back("own/shield");
  if (traits.exits) badges.emplace_back("board/exit");
  return badges;
}

void add_badges(Look& look, const Blocker& traits, const Face& face) {
  const std::vector<std::string> badges = badges_of(traits);
  const auto count = static_cast<double>(badges.size());
  const double side = std::min(0.44 * face.scale, face.size.width / std::max(count, 1.0));
  Point offset{face.corner(-1, -1, side).x, face.corner(-1, -1, 0.44 * face.scale).y};
  for (const std::string& badge : badges) {
    look.push_back({"own/badge", side, offset});
    look.push_back({badge, side * 0.76, offset});
    offset.x += side;
  }
}

/// The first effect of a trigger, as a look that fills a tag.
Look trigger_sign(const rulebook::Effects& effects, const LevelDesign& design) {
  const rulebook::Effect& effect = effects.front();
  if (effect.kind == rulebook::Effect::Kind::count) return icon_of(effect.name, design);
  if (effect.kind == rulebook::Effect::Kind::move) return {{"icons/switch"}};
  if (effect.kind == rulebook::Effect::Kind::convert) return icon_of(effect.name, design);
  if (!effect.choices.empty()) {
    const auto likeliest = std::ranges::max_element(effect.choices, {}, &rulebook::Choice::weight);
    Look look = icon_of(likeliest->token, design);
    if (effect.kind == rulebook::Effect::Kind::become) look.push_back({"traits/convert", 1.75});
    return look;
  }
  Look look;
  add_inset(look, backing_of(summary_of(effects)), 1.1);
  look.push_back({"own/blast", look.empty() ? 1 : 0.6});
  return look;
}

/// A gold tag for each trigger, up the right side. That of `turn` has an hourglass.
void add_tags(Look& look, const Blocker& traits, const Face& face, const LevelDesign& design) {
  const double side = 0.46 * face.scale;
  Point offset = face.corner(1, 1, side);
  // Above its count, which is wide.
  if (!traits.is_large() && !traits.drained_by.empty()) offset.y -= 0.36 * face.scale;
  const int tags = !traits.on.hit.empty() + !traits.on.destroyed.empty() + !traits.on.turn.empty();
  const double pitch = std::min(side, 2 * face.corner(1, 1, side).y / std::max(1, tags - 1));
  for (const rulebook::Effects* effects : {&traits.on.hit, &traits.on.destroyed, &traits.on.turn}) {
    if (effects->empty()) continue;
    look.push_back({"traits/square", side, offset, theme::gold});
    add_inset(look, trigger_sign(*effects, design), 0.68 * side, offset);
    if (effects == &traits.on.turn)
      look.push_back({"traits/waiting", 0.6 * side, offset + Point{-0.46, 0.2} * side});
    offset.y -= pitch;
  }
}

void add_pips(Look& look, int layers) {
  const double pitch = std::min(0.19, 0.9 / layers);
  for (int layer = 0; layer < layers && layers > 1; ++layer)
    look.push_back({"own/pip", pitch * 1.05, {(layer - (layers - 1) / 2.0) * pitch, 0.36}});
}

}  // namespace

void add_trait_marks(Look& look, Piece piece, const LevelDesign& design) {
  const Blocker& traits = design.pieces[piece.blocker];
  const Face face(piece, design);
  if (traits.spreads) look.push_back({"own/spreads", 1.1});
  add_badges(look, traits, face);
  add_tags(look, traits, face, design);
}

void add_count(Look& look, Piece piece, const LevelDesign& design) {
  const Blocker& traits = design.pieces[piece.blocker];
  Look drain = icon_of(traits.drained_by, design);
  const bool counts = traits.needs.empty() && (traits.endless || piece.layers > 1 ||
                                               (traits.is_large() && traits.layers > 1));
  if (!counts && drain.empty()) return;
  if (traits.kind == Tier::piece && !traits.is_large() && !traits.endless && drain.empty() &&
      !has_triggers(traits) && traits.max_layers <= max_blocker_layers) {
    add_pips(look, piece.layers);
    return;
  }

  const Face face(piece, design);
  const double height = 0.4 * face.scale;
  const double number_width = height * (piece.layers > 9 || traits.endless ? 1.2 : 1);
  const double width = number_width + (drain.empty() ? 0 : 0.75 * height);
  Point at{face.corner(-1, 1, width + 0.04).x, face.corner(-1, 1, height + 0.04).y};
  // In the middle, if that hides no emblem and no gem.
  if (traits.width > 1 && traits.height > 1 && (traits.kind == Tier::piece || traits.hides))
    at.x = 0;
  const double rim = 0.09 * height;
  look.push_back(plate_part({width, height}, height / 2, theme::cream, at));
  look.push_back(
      plate_part({width - 2 * rim, height - 2 * rim}, height / 2 - rim, theme::well, at));
  add_inset(look, std::move(drain), 0.7 * height, at - Point{(width - 1.06 * height) / 2, 0});
  at.x += (width - number_width) / 2;
  look.push_back(traits.endless
                     ? Part{"own/endless", 0.9 * height, at}
                     : label_part(std::to_string(piece.layers), 0.7 * height, theme::white, at));
}

void add_lamps(Look& look, Piece piece, const LevelDesign& design) {
  const Blocker& traits = design.pieces[piece.blocker];
  const int count = std::min(static_cast<int>(traits.needs.size()), rulebook::max_needs);
  if (count == 0) return;
  const Size size = size_of(piece, design);
  Box room = Box::around({}, 0.8 * size.width, 0.8 * size.height);
  if (traits.kind == Tier::cover && !traits.hides)
    room = Box::around({0, size.height / 2 - 0.2}, size.width, 0.38);

  const auto rows_for = [&](int columns) { return (count + columns - 1) / columns; };
  const auto pitch_for = [&](int columns) {
    return std::min({room.width / columns, room.height / rows_for(columns), 0.72});
  };
  int columns = count;
  for (int fewer = count - 1; fewer > 0; --fewer) {
    if (pitch_for(fewer) > pitch_for(columns)) columns = fewer;
  }
  const double pitch = pitch_for(columns);
  for (int lamp = 0; lamp < count; ++lamp) {
    const int row = lamp / columns;
    const int in_row = std::min(columns, count - row * columns);
    const Point at =
        room.center() +
        Point{lamp % columns - (in_row - 1) / 2.0, row - (rows_for(columns) - 1) / 2.0} * pitch;
    const Color color = traits.needs[lamp];
    const bool is_lit = (piece.met >> lamp & 1) == 0;
    look.push_back({"own/lamp", pitch, at, is_lit ? tint_of(color) : 0x5c5478});
    if (is_lit) look.push_back({gem_sprite(color), 0.66 * pitch, at});
  }
}

}  // namespace tercet::play
