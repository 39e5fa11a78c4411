#include "play/draw/thing_look.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "play/draw/theme.hpp"
#include "play/draw/thing_marks.hpp"
#include "play/things.hpp"
#include "tercet/notation.hpp"

namespace tercet::play {
namespace {

constexpr Rgb dark_ink = 0x1c0b30;

/// `amount` of the way from one color to the other.
Rgb blend(Rgb from, Rgb to, double amount) {
  Rgb mixed = 0;
  for (const int shift : {0, 8, 16}) {
    const double channel = (from >> shift & 0xff) * (1 - amount) + (to >> shift & 0xff) * amount;
    mixed |= static_cast<Rgb>(channel) << shift;
  }
  return mixed;
}

/// The one color that breaks or drains it, if there is just one.
std::optional<Color> sole_color(const Blocker& traits) {
  if (std::has_single_bit(traits.damaged_by_match))
    return static_cast<Color>(std::countr_zero(traits.damaged_by_match));
  for (int color = 0; color < palette_size; ++color) {
    if (traits.drained_by == name(static_cast<Color>(color))) return static_cast<Color>(color);
  }
  return std::nullopt;
}

/// The body of a thing that has no picture.
class Body {
 public:
  Body(int row, const LevelDesign& design, bool is_icon)
      : traits_(design.pieces[row]),
        place_(row - blockers::predefined),
        size_(size_of(Piece::of_blocker(row), design)),
        tint_(thing_tint(row, design)),
        is_icon_(is_icon) {}

  Look look() && {
    if (traits_.kind == Tier::floor) {
      traits_.buried ? relic() : floor();
    } else if (traits_.kind == Tier::cover) {
      traits_.hides ? veil() : pane();
    } else if (traits_.is_large()) {
      block();
    } else {
      look_.push_back({traits_.loose ? "own/loose" : "own/fixed", 1.04, {}, tint_});
      emblem_on_face();
      if (traits_.permanent()) look_.push_back({"own/bolts", 1.04});
    }
    return std::move(look_);
  }

 private:
  Point corner(double across, double down, double inset) const {
    return {across * (size_.width / 2 - inset), down * (size_.height / 2 - inset)};
  }
  double short_side() const { return std::min(size_.width, size_.height); }

  void plate(double inset, double radius, Rgb color, Point offset = {}) {
    look_.push_back(
        plate_part({size_.width - 2 * inset, size_.height - 2 * inset}, radius, color, offset));
  }

  void on_each_cell(const char* sprite, double size, Rgb tint) {
    for (int down = 0; down < size_.height; ++down) {
      for (int across = 0; across < size_.width; ++across)
        look_.push_back(
            {sprite, size, corner(-1, -1, 0.5) + Point{1.0 * across, 1.0 * down}, tint});
    }
  }

  void emblem(double size, Point offset = {}) {
    const int number = place_ % emblems + place_ / (2 * emblems) % 2 * emblems + 1;
    // A dark one would be lost on the board.
    const Rgb other = traits_.kind == Tier::piece ? theme::lit_tile : 0xff9020;
    look_.push_back({"own/emblem" + std::to_string(number), size, offset,
                     place_ / emblems % 2 == 0 ? theme::white : other});
  }

  /// Lamps take the middle.
  void emblem_on_face() {
    traits_.needs.empty() ? emblem(0.14 + 0.3 * short_side()) : emblem(0.3, corner(1, -1, 0.19));
  }

  void rivets_if(bool lasts) {
    if (!lasts) return;
    for (const double across : {-1, 1}) {
      for (const double down : {-1, 1})
        look_.push_back({"own/rivet", 0.18, corner(across, down, 0.14)});
    }
  }

  void block() {
    plate(0.03, 0.14, blend(tint_, dark_ink, 0.88));
    plate(0.065, 0.11, blend(tint_, dark_ink, 0.5));
    look_.push_back(plate_part({size_.width - 0.17, size_.height - 0.2}, 0.1,
                               blend(tint_, theme::white, 0.35), {-0.02, -0.035}));
    plate(0.19, 0.06, blend(tint_, dark_ink, 0.6));
    plate(0.21, 0.05, blend(tint_, dark_ink, 0.1));
    look_.push_back(plate_part({size_.width - 0.42, size_.height / 2 - 0.21}, 0.05, tint_,
                               {0, 0.105 - size_.height / 4}));
    look_.push_back(plate_part({size_.width / 2 - 0.2, 0.035}, 0.02, theme::white,
                               {0.18 - size_.width / 4, 0.125 - size_.height / 2}));
    if (traits_.hit_per_cell) seams();
    rivets_if(traits_.permanent());
    emblem_on_face();
  }

  /// They show that each cell takes its own hits.
  void seams() {
    const Rgb color = blend(tint_, dark_ink, 0.55);
    for (int line = 1; line < size_.width; ++line)
      look_.push_back(
          plate_part({0.05, size_.height - 0.4}, 0.01, color, {line - size_.width / 2, 0}));
    for (int line = 1; line < size_.height; ++line)
      look_.push_back(
          plate_part({size_.width - 0.4, 0.05}, 0.01, color, {0, line - size_.height / 2}));
  }

  void veil() {
    plate(0.01, 0.2, blend(tint_, dark_ink, 0.85));
    plate(0.04, 0.17, blend(tint_, theme::white, 0.1));
    plate(0.08, 0.14, blend(tint_, dark_ink, 0.52));
    on_each_cell("own/veil", 1, tint_);
    if (traits_.hit_per_cell) seams();
    rivets_if(!traits_.can_be_hit());
    emblem(0.34, corner(1, -1, 0.22));
  }

  void pane() {
    on_each_cell("own/pane", 1, tint_);
    for (const auto& [thickness, color] : {std::pair(0.11, dark_ink), std::pair(0.06, tint_)}) {
      for (const double side : {-1, 1}) {
        look_.push_back(plate_part({size_.width - 0.12 + thickness, thickness}, thickness / 2,
                                   color, corner(0, side, 0.06)));
        look_.push_back(plate_part({thickness, size_.height - 0.12 + thickness}, thickness / 2,
                                   color, corner(side, 0, 0.06)));
      }
    }
    rivets_if(!traits_.can_be_hit());
    is_icon_ ? emblem(0.5 * short_side()) : emblem(0.34, corner(1, -1, 0.19));
  }

  /// The middle of a cell is under its gem, so the emblem goes in the corners.
  void floor() {
    if (traits_.carried) {
      look_.push_back({"own/puddle", 1.02, {}, blend(tint_, dark_ink, 0.2)});
    } else {
      plate(0.015, 0.12, blend(tint_, dark_ink, 0.15));
      plate(0.055, 0.09, blend(tint_, dark_ink, 0.55));
      on_each_cell("own/weave", 1, tint_);
      rivets_if(!traits_.can_be_hit());
    }
    is_icon_ ? emblem(0.5 * short_side()) : emblem(0.26, corner(1, -1, 0.16));
  }

  void relic() {
    plate(0.03, 0.42, theme::dark_gold);
    plate(0.06, 0.39, theme::gold);
    plate(0.12, 0.34, blend(tint_, dark_ink, 0.75));
    plate(0.14, 0.32, blend(tint_, dark_ink, 0.3));
    emblem(0.56 * short_side());
    for (const double side : {-1, 1})
      look_.push_back({"effects/sparkle", 0.36, corner(side, -side, 0.17)});
  }

  const Blocker& traits_;
  int place_;
  Size size_;
  Rgb tint_;
  bool is_icon_;
  Look look_;
};

/// As in `fixed-2x2`, so that a picture is not lent to a namesake of another kind.
std::string picture_kind(const Blocker& traits) {
  std::string kind = traits.loose ? "loose" : "fixed";
  if (traits.kind == Tier::cover) kind = traits.hides ? "hiding" : "cover";
  if (traits.kind == Tier::floor) kind = traits.carried ? "carried" : "floor";
  if (traits.buried) kind = "buried";
  if (!traits.is_large()) return kind;
  return kind + '-' + std::to_string(traits.width) + 'x' + std::to_string(traits.height);
}

Look picture_of(std::string name, int row, const LevelDesign& design) {
  const Blocker& traits = design.pieces[row];
  const Size size = size_of(Piece::of_blocker(row), design);
  return {{.sprite = std::move(name),
           .size = traits.kind == Tier::piece && !traits.is_large() ? 1.06 : 1,
           .stretch = {size.width, size.height}}};
}

Look built_in_look(int row, const LevelDesign& design, bool is_icon) {
  Look look = Body(row, design, is_icon).look();
  prefer(look, picture_of(thing_pictures(row, design).back(), row, design));
  return look;
}

}  // namespace

Look thing_look(Piece piece, const LevelDesign& design) {
  const std::string named = "named/" + design.pieces[piece.blocker].name;
  Look look = built_in_look(piece.blocker, design, false);
  add_trait_marks(look, piece, design);
  prefer(look, picture_of(named, piece.blocker, design));
  add_count(look, piece, design);
  prefer(look, picture_of(named + '.' + std::to_string(piece.layers), piece.blocker, design));
  // The number of its layers does not tell which colors it still needs.
  add_lamps(look, piece, design);
  return look;
}

Look thing_icon(int row, const LevelDesign& design) {
  const Blocker& traits = design.pieces[row];
  Look look = built_in_look(row, design, true);
  prefer(look,
         picture_of("named/" + traits.name + '.' + std::to_string(traits.layers), row, design));
  prefer(look, picture_of("named/" + traits.name, row, design));
  add_lamps(look, Piece::of_blocker(row), design);
  const Size size = size_of(Piece::of_blocker(row), design);
  Look icon;
  add_inset(icon, std::move(look), 1 / std::max(size.width, size.height));
  return icon;
}

std::array<std::string, 2> thing_pictures(int row, const LevelDesign& design) {
  const Blocker& traits = design.pieces[row];
  return {"named/" + traits.name, "rulebooks/" + traits.name + '.' + picture_kind(traits)};
}

Rgb thing_tint(int row, const LevelDesign& design) {
  constexpr std::array<Rgb, 7> tints{0x8fe0d4, 0xf5c9a0, 0xb3b8ff, 0xd9e88a,
                                     0xf7b0d6, 0xa8d4f0, 0xe0d8c8};
  // None is pink, as jelly is.
  constexpr std::array<Rgb, 6> layer_tints{0x7fe3d8, 0xf0c070, 0xa9e06c,
                                           0x8fbaff, 0xe8e4f4, 0xff9f78};
  const Blocker& traits = design.pieces[row];
  if (const auto color = sole_color(traits)) return tint_of(*color);
  if (traits.kind != Tier::piece) {
    // Little of these is seen, so those of one level take turns rather than leave it to chance.
    const auto before =
        std::ranges::count(std::span(design.pieces).first(row), traits.kind, &Blocker::kind);
    return layer_tints[(before + (traits.kind == Tier::cover ? 3 : 0)) % layer_tints.size()];
  }
  std::uint32_t sum = 0;
  for (const char letter : traits.name) sum = sum * 31 + static_cast<unsigned char>(letter);
  return tints[sum % tints.size()];
}

}  // namespace tercet::play
