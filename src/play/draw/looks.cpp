#include "play/draw/looks.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "play/draw/theme.hpp"

namespace tercet::play {
namespace {

constexpr int emblems = 8;

std::vector<Part> gem_look(Piece piece) {
  const std::string gem = piece.color < Color::none ? gem_sprite(piece.color) : "gems/any";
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
void add_badges(std::vector<Part>& look, const Blocker& traits) {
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

std::vector<Part> own_look(Piece piece, const Blocker& traits) {
  const int row = piece.blocker - blockers::predefined;
  std::vector<Part> look{{traits.loose ? "own/loose" : "own/fixed", 1.04, {}, own_tint(traits)},
                         {"own/emblem" + std::to_string(row % emblems + 1),
                          0.44,
                          {},
                          row < emblems ? theme::white : theme::lit_tile}};
  if (traits.permanent()) look.push_back({"own/bolts", 1.04});
  if (traits.spreads) look.push_back({"own/spreads", 1.1});
  add_badges(look, traits);
  const double pitch = std::min(0.19, 0.9 / piece.layers);
  for (int layer = 0; layer < piece.layers && piece.layers > 1; ++layer)
    look.push_back({"own/pip", pitch * 1.05, {(layer - (piece.layers - 1) / 2.0) * pitch, 0.36}});
  return look;
}

}  // namespace

std::vector<Part> look_of(Piece piece, const LevelDesign& design) {
  if (piece.kind == PieceKind::gem) return gem_look(piece);
  switch (piece.blocker) {
    case blockers::wall: return {{"blockers/wall", 1.1}};
    case blockers::crate: return {{"blockers/crate" + std::to_string(piece.layers), 1.08}};
    case blockers::moss: return {{"blockers/moss", 1.1}};
    case blockers::rock: return {{"blockers/rock"}};
    case blockers::acorn: return {{"blockers/acorn"}};
    default: return own_look(piece, design.pieces[piece.blocker]);
  }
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
