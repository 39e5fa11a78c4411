#include "play/draw/piece.hpp"

#include <string>
#include <utility>

#include "play/draw/looks.hpp"
#include "play/draw/theme.hpp"

namespace tercet::play {
namespace {

/// A goal for a special counts every color, so its icon has none.
Piece colorless(Special special) { return Piece::gem(Color::random, special); }

}  // namespace

void draw_piece(DrawList& list, Piece piece, const LevelDesign& design, Box box, Point scale,
                std::optional<Box> clip) {
  if (scale.x <= 0) return;
  const auto place = [&](Point offset) {
    return box.center() + Point{offset.x * scale.x, offset.y * scale.y} * box.width;
  };
  for (Part& part : look_of(piece, design)) {
    list.emplace_back(Sprite{.name = std::move(part.sprite),
                             .box = Box::square(place(part.offset), box.width * part.size),
                             .scale = scale,
                             .clip = clip,
                             .tint = part.tint});
  }
  const Point at = place(fuse_number_offset);
  if (piece.fuse == 0 || (clip && !clip->contains(at))) return;
  list.emplace_back(Text{std::to_string(piece.fuse), at, box.width * 0.33,
                         piece.fuse <= urgent_fuse ? 0xc4001a : theme::white, box.width * 0.32,
                         progress(scale.x - 0.6, 0.3)});
}

void draw_jelly(DrawList& list, int layers, Box box) {
  list.emplace_back(Sprite{"covers/jelly" + std::to_string(layers), box});
}

void draw_lock(DrawList& list, int layers, Box box) {
  list.emplace_back(Sprite{"covers/lock" + std::to_string(layers), box});
}

void draw_subject(DrawList& list, Subject subject, const LevelDesign& design, Box box,
                  Point scale) {
  const auto show = [&](Piece piece) { draw_piece(list, piece, design, box, scale); };
  switch (subject.kind) {
    case Subject::Kind::color: show(Piece::gem(static_cast<Color>(subject.index))); break;
    case Subject::Kind::score: list.emplace_back(Sprite{"icons/score", box, scale}); break;
    case Subject::Kind::line: show(colorless(Special::row)); break;
    case Subject::Kind::bomb: show(colorless(Special::bomb)); break;
    case Subject::Kind::flyer: show(colorless(Special::flyer)); break;
    case Subject::Kind::prism: show(Piece::prism()); break;
    case Subject::Kind::jelly: list.emplace_back(Sprite{"icons/jelly", box, scale}); break;
    case Subject::Kind::lock: list.emplace_back(Sprite{"icons/lock", box, scale}); break;
    case Subject::Kind::blocker: show(Piece::of_blocker(subject.index)); break;
    case Subject::Kind::fuse: list.emplace_back(Sprite{"specials/fuse", box, scale}); break;
    case Subject::Kind::special: show(colorless(own_special(subject.index))); break;
    case Subject::Kind::family:
    case Subject::Kind::counter: list.emplace_back(Sprite{"own/blast", box, scale}); break;
  }
}

void draw_booster(DrawList& list, int /*booster*/, const LevelDesign& /*design*/, Box box,
                  Point scale) {
  list.emplace_back(Sprite{"own/blast", box, scale});
}

void draw_group_mark(DrawList& list, std::span<const Special> specials, Color color,
                     const LevelDesign& design, Box box, Point scale) {
  if (specials.empty()) return;
  draw_piece(list, Piece::gem(color, specials.front()), design,
             Box::square(box.center(), box.width / 2), scale);
}

}  // namespace tercet::play
