#include "play/draw/looks.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "play/draw/rulebook_looks.hpp"
#include "play/draw/theme.hpp"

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
  return {
      {gem, 0.92, {-0.04, -0.04}},
      {piece.fuse <= urgent_fuse ? "specials/fuse-urgent" : "specials/fuse", 0.66, {0.24, 0.22}}};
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

/// The one color that breaks it, if there is just one, and otherwise a tint for its name.
Rgb own_tint(const Blocker& traits) {
  constexpr std::array<Rgb, 7> tints{0x8fe0d4, 0xf5c9a0, 0xb3b8ff, 0xd9e88a,
                                     0xf7b0d6, 0xa8d4f0, 0xe0d8c8};
  if (std::has_single_bit(traits.damaged_by_match))
    return tint_of(static_cast<Color>(std::countr_zero(traits.damaged_by_match)));
  std::uint32_t sum = 0;
  for (const char letter : traits.name) sum = sum * 31 + static_cast<unsigned char>(letter);
  return tints[sum % tints.size()];
}

/// Along the top: what breaks it, unless any match does, and whether it leaves by an exit.
void add_badges(Look& look, const Blocker& traits) {
  std::vector<std::string> badges;
  for (int color = 0; color < palette_size && traits.damaged_by_match != Blocker::any_color;
       ++color) {
    if ((traits.damaged_by_match >> color & 1) != 0)
      badges.push_back(gem_sprite(static_cast<Color>(color)));
  }
  if (traits.damaged_by_match == 0 && traits.damaged_by_blast) badges.emplace_back("own/blast");
  if (traits.exits) badges.emplace_back("board/exit");
  const auto count = static_cast<double>(badges.size());
  const double size = std::min(0.44, 1 / std::max(count, 1.0));
  Point offset{size / 2 - 0.52, -0.3};
  for (const std::string& badge : badges) {
    look.push_back({"own/badge", size, offset});
    look.push_back({badge, size * 0.76, offset});
    offset.x += size;
  }
}

Look own_look(Piece piece, const Blocker& traits) {
  const int row = piece.blocker - blockers::predefined;
  Look look{{traits.loose ? "own/loose" : "own/fixed", 1.04, {}, own_tint(traits)},
            {"own/emblem" + std::to_string(row % emblems + 1),
             0.44,
             {},
             row < emblems ? theme::white : theme::lit_tile}};
  if (traits.permanent()) look.push_back({"own/bolts", 1.04});
  // The badges and pips stay, since no picture could keep up with them.
  prefer(look, {{"rulebooks/" + traits.name + (traits.loose ? ".loose" : ".fixed"), 1.06}});
  prefer(look, {{"named/" + traits.name, 1.06}});
  if (traits.spreads) look.push_back({"own/spreads", 1.1});
  add_badges(look, traits);
  const double pitch = std::min(0.19, 0.9 / piece.layers);
  for (int layer = 0; layer < piece.layers && piece.layers > 1; ++layer)
    look.push_back({"own/pip", pitch * 1.05, {(layer - (piece.layers - 1) / 2.0) * pitch, 0.36}});
  return look;
}

}  // namespace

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
    default: return own_look(piece, design.pieces[piece.blocker]);
  }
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
    case Subject::Kind::blocker: return look_of(Piece::of_blocker(subject.index), design);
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
    default: return {"effects/chip", own_tint(design.pieces[blocker.blocker]), 0.32};
  }
}

}  // namespace tercet::play
