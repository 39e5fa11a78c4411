#include "play/draw/effects.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "play/draw/looks.hpp"
#include "play/draw/piece.hpp"
#include "play/draw/theme.hpp"
#include "play/motion/pacing.hpp"

namespace tercet::play {
namespace {

void draw_burst(DrawList& list, const BoardLayout& board, const Effect& effect, double t) {
  const double size = board.cell_size;
  const Point center = board.to_pixels(effect.at);
  const double flash = progress(t, 0.24);
  list.emplace_back(Sprite{"effects/glow", Box::square(center, size * 1.6),
                           uniform(0.4 + 0.6 * ease_out(flash)), 0.7 * arch(flash)});

  const int shards = static_cast<int>(std::lround(7 * effect.density));
  const double flight = progress(t - 0.13, 0.65);
  if (flight <= 0 || flight >= 1) return;
  for (int shard = 0; shard < shards; ++shard) {
    const int number = static_cast<int>(effect.at.x * 131 + effect.at.y * 977) + 3 * shard;
    const double angle = 2 * pi * (shard + scatter(number)) / shards;
    const double reach = (0.45 + 0.6 * scatter(number + 1)) * ease_out(flight);
    const Point offset = toward(angle) * reach + Point{0, 0.5 * flight * flight};
    const bool sparkles = shard % 2 == 0 || effect.piece.color == Color::none;
    list.emplace_back(Sprite{sparkles ? "effects/sparkle" : gem_sprite(effect.piece.color),
                             Box::square(center + offset * size, size * (sparkles ? 0.42 : 0.26)),
                             uniform((1 - flight * flight) * (0.6 + 0.4 * scatter(number + 2)))});
  }
}

void draw_label(DrawList& list, const Layout& layout, const Words& words, const Effect& effect,
                double t, double rise) {
  const double size = std::max(layout.board.cell_size * 0.46, 20 * layout.unit);
  const Point at = layout.board.to_pixels(effect.at) - Point{0, size * 1.2 * rise};
  const std::string text = '+' + words.number(effect.points);
  const double opacity = std::min(progress(t, 0.12), progress(1 - t, 0.2));
  const Box backing = Box::around(at, size * 0.62 * static_cast<double>(text.size()), size * 1.2);
  list.emplace_back(
      RoundedRect{backing, size * 0.6, theme::shadow, 0.75 * cubed(opacity), 0, size * 0.35});
  draw_raised_text(list, {text, at, size, tint_of(effect.piece.color), 0, opacity});
}

/// Pieces of what broke are thrown up, and tumble as they fall.
void draw_debris(DrawList& list, const BoardLayout& board, const Effect& effect,
                 const Debris& debris, double t) {
  const Point at = effect.at;
  const int chips = static_cast<int>(std::lround(8 * effect.density));
  const double flight = progress(t, 0.8);
  for (int chip = 0; chip < chips && flight < 1; ++chip) {
    const int number =
        static_cast<int>(at.x * 173 + at.y * 811) + 3 * chip + static_cast<int>(debris.tint % 97);
    const double angle = 2 * pi * (chip + scatter(number)) / chips;
    const double reach = 0.2 + (0.3 + 0.5 * scatter(number + 1)) * ease_out(flight);
    const Point offset = toward(angle) * reach + Point{0, flight * (2 * flight - 1)};
    const Point place = board.to_pixels(at + offset);
    int stand_ins = static_cast<int>(debris.pictures.size());
    for (const std::string& picture : debris.pictures) {
      const double side = board.cell_size * (0.09 + 0.09 * scatter(number + 2));
      list.emplace_back(Sprite{
          .name = picture,
          .box = Box::square(place - toward(angle) * (0.45 * board.cell_size), 2 * board.cell_size),
          .opacity = progress(1 - flight, 0.3),
          .clip = Box::around(place, side * (1.1 + 0.5 * std::sin(angle + 14 * flight)), side),
          .stand_ins = stand_ins--});
    }
    list.emplace_back(Sprite{.name = debris.sprite,
                             .box = Box::square(place, board.cell_size * debris.size),
                             .scale = uniform(0.6 + 0.4 * scatter(number + 2)),
                             .opacity = progress(1 - flight, 0.3),
                             .rotation = angle + 12 * flight * (scatter(number + 1) - 0.5),
                             .tint = debris.tint});
  }
}

void draw_halo(DrawList& list, const BoardLayout& board, const Effect& effect, double t) {
  const double grown = progress(t, 0.45);
  const Box box = Box::square(board.to_pixels(effect.at), board.cell_size * 1.9);
  list.emplace_back(Sprite{"effects/glow", box, uniform(0.8), 0.8 * (1 - ease_out(grown))});
  list.emplace_back(Sprite{.name = "effects/ring",
                           .box = box,
                           .scale = uniform(0.4 + 0.6 * ease_out(grown)),
                           .opacity = 1 - grown,
                           .tint = tint_of(effect.piece.color)});
}

/// A spark on an arc, which flares as it arrives.
void draw_trail(DrawList& list, const BoardLayout& board, const Effect& effect, double t) {
  const double flown = t * Effect::length / pacing::trail;
  const Rgb tint = effect.piece.color < Color::none ? tint_of(effect.piece.color) : theme::gold;
  const auto box_at = [&](double share) {
    const double along = ease_in_out(std::clamp(share, 0.0, 1.0));
    const Point at = mix(effect.at, effect.to, along) - Point{0, 0.45 * arch(along)};
    return Box::square(board.to_pixels(at), board.cell_size);
  };
  const double opacity = 1 - progress(flown - 1, 0.35);
  if (opacity <= 0) return;
  list.emplace_back(
      Sprite{.name = "effects/glow", .box = box_at(flown), .opacity = opacity, .tint = tint});
  for (int spark = static_cast<int>(5 * effect.density); spark >= 0; --spark) {
    list.emplace_back(Sprite{.name = "effects/sparkle",
                             .box = box_at(flown - 0.07 * spark),
                             .scale = uniform(0.7 - 0.09 * spark),
                             .opacity = opacity,
                             .tint = spark == 0 ? theme::white : tint});
  }
}

/// A piece that has left pops out on the far side of its exit.
void draw_departure(DrawList& list, const BoardLayout& board, const Level& level, Effect effect,
                    double t) {
  const Cell exit{static_cast<int>(effect.at.x), static_cast<int>(effect.at.y)};
  effect.at = effect.at + step_of(level.flow(exit)) * 0.6;
  draw_halo(list, board, effect, t);
  const double size = overshoot(progress(t, 0.25)) * (1 - ease_in_out(progress(t - 0.65, 0.35)));
  draw_piece(list, effect.piece, level.design(),
             Box::square(board.to_pixels(effect.at), board.cell_size * 0.8), uniform(size));
}

void draw_detonation(DrawList& list, const BoardLayout& board, const Effect& effect, double t) {
  const Box box = Box::square(board.to_pixels(effect.at), board.cell_size * 4);
  list.emplace_back(Sprite{"effects/glow", box, uniform(0.7), 1 - t});
  list.emplace_back(Sprite{.name = "effects/ring",
                           .box = box,
                           .scale = uniform(ease_out(t)),
                           .opacity = 1 - t,
                           .tint = theme::outline});
  draw_debris(list, board, effect, {"effects/chip", theme::warning, 0.4}, t);
}

}  // namespace

void draw_flashes(DrawList& list, const BoardLayout& board, const LiveGame& live) {
  for (const Effect& effect : begun(live.effects(), live.time())) {
    const double t = (live.time() - effect.start) / pacing::flash;
    if (effect.kind != Effect::Kind::flash || t >= 1) continue;
    const Box box = Box::square(board.to_pixels(effect.at), board.cell_size * 0.96);
    list.emplace_back(
        RoundedRect{box, box.width * 0.14, tint_of(effect.piece.color), 0.55 * (1 - t)});
  }
}

void draw_particles(DrawList& list, const Layout& layout, const LiveGame& live) {
  const BoardLayout& board = layout.board;
  for (const Effect& effect : begun(live.effects(), live.time())) {
    const double t = progress(live.time() - effect.start, Effect::length);
    const auto shed = [&](const Debris& debris) { draw_debris(list, board, effect, debris, t); };
    switch (effect.kind) {
      case Effect::Kind::burst: draw_burst(list, board, effect, t); break;
      case Effect::Kind::debris: shed(debris_of(effect.piece, live.level().design())); break;
      case Effect::Kind::links: shed({"effects/chip", 0xd5defa, 0.22}); break;
      case Effect::Kind::splash: shed({"effects/drop", 0xff8fd8, 0.24}); break;
      case Effect::Kind::detonation: draw_detonation(list, board, effect, t); break;
      case Effect::Kind::departure: draw_departure(list, board, live.level(), effect, t); break;
      case Effect::Kind::halo: draw_halo(list, board, effect, t); break;
      case Effect::Kind::trail: draw_trail(list, board, effect, t); break;
      default: break;
    }
  }
}

void draw_points(DrawList& list, const Layout& layout, const LiveGame& live) {
  for (const Effect& effect : begun(live.effects(), live.time())) {
    if (effect.kind != Effect::Kind::points) continue;
    const double t = progress(live.time() - effect.start, Effect::length);
    draw_label(list, layout, live.words(), effect, t,
               live.settings().reduced_motion ? 0 : ease_out(t));
  }
}

}  // namespace tercet::play
