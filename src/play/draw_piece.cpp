#include "play/draw_piece.hpp"

#include <algorithm>

#include "play/theme.hpp"
#include "tercet/notation.hpp"

namespace tercet::play {
namespace {

void draw_label(DrawList& list, const std::string& text, Box box) {
  list.emplace_back(RoundedRect{box, box.width * 0.18, 0x5a5188});
  list.emplace_back(RoundedRect{box, box.width * 0.18, theme::caption, 0.7, box.width * 0.04});
  list.emplace_back(Text{text, box.center(), std::min(box.width * 0.4, box.height * 0.6),
                         theme::white, box.width * 0.84});
}

}  // namespace

void draw_piece(DrawList& list, Piece piece, const LevelDesign& design, Box box, Point scale,
                std::optional<Box> clip) {
  const bool has_sprite = piece.color != Color::none;
  if (has_sprite) list.emplace_back(Sprite{gem_sprite(piece.color), box, scale, 1, clip});
  if (has_sprite && piece == Piece::gem(piece.color)) return;

  const std::size_t first = list.size();
  const Box label = has_sprite ? Box::around(box.at(0.5, 0.56), box.width * 0.64, box.height * 0.36)
                               : box.grown(-0.03 * box.width);
  if (clip && !clip->contains(box.center())) return;
  draw_label(list,
             has_sprite && piece.fuse == 0 ? std::string(name(piece.special))
                                           : to_text(piece, design.pieces),
             label);
  fade(list, first, std::min(1.0, scale.x));
}

void draw_jelly(DrawList& list, int layers, Box box) {
  list.emplace_back(
      RoundedRect{box.grown(-0.03 * box.width), box.width * 0.14, 0xff8fd8, 0.12 + 0.18 * layers});
}

void draw_lock(DrawList& list, int layers, Box box) {
  list.emplace_back(RoundedRect{box.grown(-0.05 * box.width), box.width * 0.1, 0xc9d2e6, 0.9,
                                box.width * (0.03 + 0.04 * layers)});
}

void draw_subject(DrawList& list, Subject subject, const LevelDesign& design, Box box) {
  if (subject.kind == Subject::Kind::color) {
    draw_piece(list, Piece::gem(static_cast<Color>(subject.index)), design, box);
  } else {
    draw_label(list, to_text(subject, design.pieces), box);
  }
}

}  // namespace tercet::play
