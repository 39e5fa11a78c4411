#include "play/draw/looks.hpp"

#include <string>
#include <utility>

#include "play/draw/rulebook_looks.hpp"
#include "play/draw/theme.hpp"
#include "play/draw/thing_look.hpp"
#include "play/motion/pacing.hpp"

namespace tercet::play {
namespace {

Look gem_look(Piece piece) {
  const std::string gem = gem_sprite(piece.color);
  switch (piece.special) {
    case Special::row: return {{gem, 0.92}, {"specials/row", 1.08}};
    case Special::column: return {{gem, 0.92}, {"specials/column", 1.08}};
    case Special::bomb: return {{"specials/bomb", 1.1}, {gem, 0.7}};
    case Special::flyer: return {{"specials/flyer", 1.1}, {gem, 0.7, {0, 0.06}}};
    case Special::prism: return {{"specials/prism", 1.06}};
    case Special::none: break;
  }
  if (piece.fuse == 0) return {{gem}};
  return {{gem, 0.92, {-0.04, -0.04}}, fuse_part(piece)};
}

/// The pearl of a plain gem has room for it, and any other gets a badge.
void add_digit(Look& look, Piece piece) {
  const std::string digit = std::to_string(piece.digit);
  if (piece.special == Special::none) {
    look.push_back(label_part(digit, 0.52, theme::panel, look.front().offset));
    return;
  }
  const Point corner{-0.3, -0.3};
  look.push_back({"own/badge", 0.48, corner});
  look.push_back(label_part(digit, 0.34, theme::cream, corner));
}

}  // namespace

Part fuse_part(Piece gem) {
  return {gem.fuse <= pacing::urgent_fuse ? "specials/fuse-urgent" : "specials/fuse",
          0.66,
          {0.24, 0.22}};
}

Look look_of(Piece piece, const LevelDesign& design) {
  if (piece.kind == PieceKind::gem) {
    Look look = own_index(piece.special) < 0 ? gem_look(piece) : special_look(piece, design);
    if (piece.digit > 0) add_digit(look, piece);
    return look;
  }
  switch (piece.blocker) {
    case blockers::wall: return {{"blockers/wall", 1.1}};
    case blockers::crate: return {{"blockers/crate" + std::to_string(piece.layers), 1.08}};
    case blockers::moss: return {{"blockers/moss", 1.1}};
    case blockers::rock: return {{"blockers/rock"}};
    case blockers::acorn: return {{"blockers/acorn"}};
    default: return thing_look(piece, design);
  }
}

Look icon_of_blocker(int row, const LevelDesign& design) {
  return row < blockers::predefined ? look_of(Piece::of_blocker(row), design)
                                    : thing_icon(row, design);
}

Look look_of(Subject subject, const LevelDesign& design) {
  // A goal for a special counts every color, so its icon has none.
  const auto colorless = [&](Special special) {
    return look_of(Piece::gem(Color::random, special), design);
  };
  switch (subject.kind) {
    case Subject::Kind::color: return {{gem_sprite(static_cast<Color>(subject.index))}};
    case Subject::Kind::score: return {{"icons/score"}};
    case Subject::Kind::line: return colorless(Special::row);
    case Subject::Kind::bomb: return colorless(Special::bomb);
    case Subject::Kind::flyer: return colorless(Special::flyer);
    case Subject::Kind::prism: return colorless(Special::prism);
    case Subject::Kind::jelly: return {{"icons/jelly"}};
    case Subject::Kind::lock: return {{"icons/lock"}};
    case Subject::Kind::blocker: return icon_of_blocker(subject.index, design);
    case Subject::Kind::fuse: return {{"specials/fuse"}};
    case Subject::Kind::special: return colorless(own_special(subject.index));
    case Subject::Kind::family: return family_look(subject.index, design);
    case Subject::Kind::counter: return counter_look(subject.index, design);
  }
  return {};
}

Look look_of_any(std::span<const Special> specials, Color color, const LevelDesign& design) {
  if (specials.empty()) return {};
  Look first = look_of(Piece::gem(color, specials.front()), design);
  if (specials.size() == 1) return first;
  Look look;
  add_inset(look, look_of(Piece::gem(color, specials[1]), design), 0.8, {0.18, -0.1});
  add_inset(look, std::move(first), 0.8, {-0.12, 0.16});
  return look;
}

Debris debris_of(Piece blocker, const LevelDesign& design) {
  switch (blocker.blocker) {
    case blockers::crate: return {"effects/splinter", 0xe8ac60, 0.46};
    case blockers::moss: return {"effects/drop", 0x86bd3a, 0.28};
    case blockers::rock: return {"effects/chip", 0xc9beb6, 0.32};
    default: break;
  }
  const Blocker& traits = design.pieces[blocker.blocker];
  const bool is_soft = traits.kind == Tier::floor || traits.hides;
  const auto pictures = thing_pictures(blocker.blocker, design);
  return {is_soft ? "effects/drop" : "effects/chip",
          thing_tint(blocker.blocker, design),
          is_soft ? 0.26 : 0.32,
          {pictures.begin(), pictures.end()}};
}

}  // namespace tercet::play
