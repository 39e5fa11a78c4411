#include "play/draw/piece.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "play/draw/looks.hpp"
#include "play/draw/rulebook_looks.hpp"
#include "play/draw/theme.hpp"
#include "play/motion/pacing.hpp"
#include "play/things.hpp"

namespace tercet::play {
namespace {

Point place_in(Box box, Point offset, Point scale) {
  return box.center() + Point{offset.x * scale.x, offset.y * scale.y} * box.width;
}

/// Text cannot shrink with its piece, so it fades.
double text_opacity(Point scale) { return progress(scale.x - 0.6, 0.3); }

/// Each part gives one drawing, so that the counts of stand-ins hold.
void draw_look(DrawList& list, Look look, Box box, Point scale, std::optional<Box> clip = {}) {
  if (scale.x <= 0) return;
  for (Part& part : look) {
    const Point at = place_in(box, part.offset, scale);
    const double size = box.width * part.size;
    const double opacity = clip && !clip->contains(at) ? 0 : 1;
    if (part.radius > 0) {
      list.emplace_back(RoundedRect{
          Box::around(at, size * part.stretch.x * scale.x, size * part.stretch.y * scale.y),
          size * part.radius * scale.x, part.tint, opacity});
      continue;
    }
    if (part.sprite.empty()) {
      list.emplace_back(Text{std::move(part.label), at, size, part.tint, 1.3 * size,
                             opacity * text_opacity(scale)});
      continue;
    }
    list.emplace_back(Sprite{.name = std::move(part.sprite),
                             .box = Box::around(at, size * part.stretch.x, size * part.stretch.y),
                             .scale = part.rotation == 0 ? scale : Point{scale.y, scale.x},
                             .clip = clip,
                             .rotation = part.rotation,
                             .tint = part.tint,
                             .companions = part.companions,
                             .stand_ins = part.stand_ins});
  }
}

void draw_fuse_number(DrawList& list, Piece piece, Box box, Point scale, std::optional<Box> clip) {
  const Point at = place_in(box, fuse_number_offset, scale);
  if (piece.fuse == 0 || (clip && !clip->contains(at))) return;
  list.emplace_back(Text{std::to_string(piece.fuse), at, box.width * 0.33,
                         piece.fuse <= pacing::urgent_fuse ? 0xc4001a : theme::white,
                         box.width * 0.32, text_opacity(scale)});
}

/// An even margin of whole pixels keeps the sprite on the pixel grid.
Box gem_box(Box cell) { return cell.grown(-std::round(cell.width * 0.05)); }

}  // namespace

void draw_piece(DrawList& list, Piece piece, const LevelDesign& design, Box box, Point scale,
                std::optional<Box> clip) {
  if (scale.x <= 0) return;
  const Size size = size_of(piece, design);
  const double side = box.width / std::max(size.width, size.height);
  draw_look(list, look_of(piece, design), Box::square(box.center(), side), scale, clip);
  draw_fuse_number(list, piece, box, scale, clip);
}

void draw_placed(DrawList& list, Piece piece, const LevelDesign& design, Box corner, Point scale,
                 std::optional<Box> clip) {
  if (piece.kind != PieceKind::gem && piece.kind != PieceKind::blocker) return;
  const Size size = size_of(piece, design);
  const double cells = std::max(size.width, size.height);
  if (cells == 1 &&
      (piece.kind == PieceKind::gem || design.pieces[piece.blocker].kind == Tier::piece)) {
    draw_piece(list, piece, design, gem_box(corner), scale, clip);
    return;
  }
  // It swells by as many pixels as a gem would.
  if (scale.x > 1) scale = uniform(1) + (scale - uniform(1)) * (1 / cells);
  draw_look(list, look_of(piece, design), corner.moved(middle_offset(piece, design) * corner.width),
            scale, clip);
}

void draw_hidden_fuse(DrawList& list, Piece gem, Box cell) {
  if (gem.fuse == 0) return;
  draw_look(list, {fuse_part(gem)}, gem_box(cell), uniform(1));
  draw_fuse_number(list, gem, gem_box(cell), uniform(1), {});
}

void draw_jelly(DrawList& list, int layers, Box box) {
  list.emplace_back(Sprite{"covers/jelly" + std::to_string(layers), box});
}

void draw_lock(DrawList& list, int layers, Box box) {
  list.emplace_back(Sprite{"covers/lock" + std::to_string(layers), box});
}

void draw_subject(DrawList& list, Subject subject, const LevelDesign& design, Box box,
                  Point scale) {
  draw_look(list, look_of(subject, design), box, scale);
}

void draw_goal(DrawList& list, const Goal& goal, const LevelDesign& design, Box box, Point scale) {
  Look look = look_of(goal.subject, design);
  if (goal.measure != Goal::Measure::usual) {
    const Point corner{0.34, 0.32};
    look.push_back({"own/badge", 0.46, corner});
    look.push_back({goal.measure == Goal::Measure::fill ? "own/fill" : "own/whole", 0.32, corner});
  }
  draw_look(list, std::move(look), box, scale);
}

void draw_booster(DrawList& list, int booster, const LevelDesign& design, Box box, Point scale) {
  draw_look(list, booster_look(booster, design), box, scale);
}

void draw_group_mark(DrawList& list, std::span<const Special> specials, Color color,
                     const LevelDesign& design, Box box, Point scale) {
  if (specials.empty()) return;
  // Two pictures blur at this size, and one tells enough of a family.
  const auto family_of = [&](Special special) {
    return own_index(special) < 0 ? std::string() : design.specials[own_index(special)].family;
  };
  const std::string family = family_of(specials.front());
  if (!family.empty() && std::ranges::count(specials, family, family_of) == std::ssize(specials))
    specials = specials.first(1);
  // In a corner, so that the gem is not taken for the special itself.
  const Point corner{0.19, 0.19};
  Look look{{"own/badge", 0.7, corner}};
  add_inset(look, look_of_any(specials, color, design), 0.58, corner);
  draw_look(list, std::move(look), box, scale);
}

}  // namespace tercet::play
