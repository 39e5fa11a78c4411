#include "play/draw/rulebook_looks.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "play/draw/looks.hpp"
#include "play/draw/summary.hpp"
#include "play/draw/theme.hpp"
#include "play/draw/trait_look.hpp"
#include "tercet/notation.hpp"

namespace tercet::play {
namespace {

constexpr double picture_size = 1.08;

Rgb metal(int index) {
  constexpr std::array<Rgb, 7> metals{0xffd98a, 0xa8e6ff, 0xffb3d9, 0xb8f5b0,
                                      0xd6c2ff, 0xffb98f, 0xf0f0ff};
  return metals[index % metals.size()];
}

/// Deeper than `tint_of`, since it dyes a gray picture.
Rgb dye_of(Color color) {
  constexpr std::array<Rgb, palette_size> dyes{0xff6680, 0xffa340, 0xffe74f, 0x5cf078,
                                               0x62b0ff, 0xd07cff, 0x62f5f0, 0xf3f5ff};
  return color < Color::none ? dyes[static_cast<std::size_t>(color)] : 0xdcd0ff;
}

/// `look_at` leaves out the rim's tint, which is lost in grayscale.
template <class LookAt>
int twins_before(int index, LookAt look_at) {
  const Look look = look_at(index);
  int twins = 0;
  for (int other = 0; other < index; ++other) twins += look_at(other) == look ? 1 : 0;
  return twins;
}

Medal medal_in(const LevelDesign& design, bool nested) {
  return {.icon_of = [&design, nested](const std::string& name) {
    return nested ? Look{} : icon_of(name, design);
  }};
}

Medal medal_of(const rulebook::OwnSpecial& special, Color color, Medal medal) {
  if (special.colored) medal.gem = {{gem_sprite(color)}};
  medal.waits = special.fired_by.next_step;
  return medal;
}

Look special_look(Piece piece, const LevelDesign& design, bool nested) {
  const int index = own_index(piece.special);
  const rulebook::OwnSpecial& special = design.specials[index];
  const Summary summary = summary_of(special.does);
  Medal medal = medal_of(special, piece.color, medal_in(design, nested));
  medal.rim = special.colored ? dye_of(piece.color) : metal(index);
  if (!nested) {
    const Look backing = backing_of(summary);
    medal.twins = twins_before(index, [&](int other) {
      const rulebook::OwnSpecial& twin = design.specials[other];
      const Summary its = summary_of(twin.does);
      // This runs in every frame, and the backing settles most cases cheaply.
      if (backing_of(its) != backing) return Look{};
      return trait_look(its, medal_of(twin, Color::random, medal_in(design, false)));
    });
  }
  Look look = trait_look(summary, medal);

  const auto picture = [&](const std::string& sprite) {
    if (!special.colored) return Look{{sprite, picture_size}};
    return Look{{sprite, picture_size, {}, medal.rim}, {gem_sprite(piece.color), 0.6}};
  };
  Look shipped = picture("rulebooks/" + special.name + (special.colored ? ".colored-" : ".") +
                         kind_of(summary) + (medal.waits ? "-waiting" : ""));
  // The tint leaves a picture no white, which would make it duller than a plain gem.
  if (special.colored) {
    shipped.push_back({"effects/sparkle", 0.44, {-0.27, -0.27}});
    shipped.push_back({"effects/sparkle", 0.28, {0.31, 0.25}});
  }
  prefer(look, std::move(shipped));
  prefer(look, picture("named/" + special.name));
  if (special.colored && piece.color < Color::none)
    prefer(look, {{"named/" + special.name + '.' + std::string(name(piece.color)), picture_size}});
  return look;
}

}  // namespace

Look icon_of(const std::string& name, const LevelDesign& design) {
  if (name.empty()) return {};
  const auto member = std::ranges::find_if(design.specials, [&](const auto& special) {
    return special.name == name || special.family == name;
  });
  if (member != design.specials.end()) {
    const Special special = own_special(static_cast<int>(member - design.specials.begin()));
    return special_look(Piece::gem(Color::random, special), design, true);
  }
  if (const auto piece = parse_piece(name, design)) {
    if (own_index(piece->special) >= 0) return special_look(*piece, design, true);
    if (piece->kind == PieceKind::blocker && piece->blocker >= blockers::predefined)
      return icon_of_blocker(piece->blocker, design);
    if (piece->kind == PieceKind::gem || piece->kind == PieceKind::blocker)
      return look_of(*piece, design);
  }
  const auto subject = parse_subject(name, design);
  return subject ? look_of(*subject, design) : Look{};
}

Look special_look(Piece piece, const LevelDesign& design) {
  return special_look(piece, design, false);
}

Look booster_look(int booster, const LevelDesign& design) {
  Medal medal = medal_in(design, false);
  const auto look_at = [&](int index) {
    return trait_look(summary_of(design.boosters[index].does), medal);
  };
  medal.twins = twins_before(booster, look_at);
  medal.rim = metal(booster);
  Look look = look_at(booster);
  const auto& [name, does] = design.boosters[booster];
  prefer(look, {{"rulebooks/" + name + ".booster-" + kind_of(summary_of(does))}});
  prefer(look, {{"boosters/" + name}});
  return look;
}

Look family_look(int family, const LevelDesign& design) {
  const std::string name = design.families()[family];
  std::vector<Special> members;
  for (int index = 0; index < std::ssize(design.specials); ++index) {
    if (design.specials[index].family == name) members.push_back(own_special(index));
  }
  Look look = look_of_any(members, Color::random, design);
  // Of a family of pieces, one that the player sees from the start.
  const auto is_member = [&](Piece piece) {
    return piece.kind == PieceKind::blocker && design.pieces[piece.blocker].family == name;
  };
  const auto first = std::ranges::find(design.pieces, name, &Blocker::family);
  if (const auto dealt = std::ranges::find_if(design.grid, is_member); dealt != design.grid.end()) {
    look = icon_of_blocker(dealt->blocker, design);
  } else if (first != design.pieces.end()) {
    look = icon_of_blocker(static_cast<int>(first - design.pieces.begin()), design);
  }
  prefer(look, {{"named/" + name, picture_size}});
  return look;
}

/// A coin with the counter's initial.
Look counter_look(int counter, const LevelDesign& design) {
  const std::vector<std::string> names = design.counters();
  const auto face = [&](int index) {
    std::string initial = names[index].substr(0, 1);
    if (initial >= "a" && initial <= "z") initial[0] += 'A' - 'a';
    return Look{label_part(initial, 0.52, theme::panel)};
  };
  Look look{{"traits/coin", 1.04, {}, metal(counter)}};
  add_inset(look, face(counter), 1);
  add_twin_badges(look, twins_before(counter, face));
  prefer(look, {{"rulebooks/" + names[counter] + ".counter", picture_size}});
  prefer(look, {{"named/" + names[counter], picture_size}});
  return look;
}

}  // namespace tercet::play
