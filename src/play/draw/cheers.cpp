#include "play/draw/cheers.hpp"

#include <algorithm>
#include <cmath>

#include "play/draw/theme.hpp"
#include "play/motion/pacing.hpp"
#include "play/wording.hpp"

namespace tercet::play {
namespace {

void draw_praise(DrawList& list, const Layout& layout, const Words& words, int rank, double t,
                 bool calm) {
  const Box board = layout.board.box();
  const double size = (50 + 6 * rank) * layout.unit;
  const double rise = calm ? 0 : 0.6 * size * overshoot(progress(t, 0.3));
  const Point at = board.at(0.5, 0.36) - Point{0, rise};
  const double opacity = std::min(progress(t, 0.1), progress(1 - t, 0.2));
  list.emplace_back(RoundedRect{Box::around(at, 5.4 * size, 1.5 * size), 0.75 * size, theme::shadow,
                                0.85 * opacity * opacity, 0, 0.45 * size});
  draw_raised_text(list, {words(praises[rank].phrase), at, size, theme::gold,
                          0.95 * layout.window.width, opacity});
  for (int spark = 0; spark < 10 && !calm; ++spark) {
    const Point way = toward(2 * pi * (spark + 0.5) / 10) * (size * (0.7 + 0.5 * ease_out(t)));
    list.emplace_back(Sprite{"effects/sparkle", Box::square(at + Point{2.7 * way.x, way.y}, size),
                             uniform((0.35 + 0.4 * scatter(spark)) * arch(t))});
  }
}

void draw_rocket(DrawList& list, const Layout& layout, const Effect& effect, double t) {
  if (t >= 1) return;
  const Point from = layout.counters.center();
  const Point to = layout.board.box().at(effect.at.x, effect.at.y);
  const double size = 44 * layout.unit;
  const auto place = [&](double along) {
    return mix(from, to, along) - Point{0, size * arch(along)};
  };
  for (int spark = 5; spark >= 1; --spark) {
    list.emplace_back(Sprite{.name = "effects/sparkle",
                             .box = Box::square(place(std::max(0.0, t - 0.05 * spark)), size),
                             .scale = uniform(1 - 0.14 * spark),
                             .tint = theme::gold});
  }
  list.emplace_back(
      Sprite{.name = "icons/star", .box = Box::square(place(t), size), .rotation = 5 * t});
}

void draw_firework(DrawList& list, const Layout& layout, const Effect& effect, double t) {
  const Point center = layout.board.box().at(effect.at.x, effect.at.y);
  const double reach = 120 * layout.unit;
  const Rgb tint = tint_of(effect.piece.color);
  const Box whole = Box::square(center, 2 * reach);
  list.emplace_back(Sprite{"effects/glow", whole, uniform(1), 1 - progress(t, 0.4)});
  list.emplace_back(Sprite{.name = "effects/ring",
                           .box = whole,
                           .scale = uniform(ease_out(t)),
                           .opacity = 1 - progress(t, 0.55),
                           .tint = tint});
  constexpr int sparks = 24;
  for (int spark = 0; spark < sparks; ++spark) {
    const bool outer = spark % 2 == 0;
    const Point offset =
        toward(2 * pi * spark / sparks) * ((outer ? 1 : 0.6) * ease_out(t)) + Point{0, 0.3 * t * t};
    list.emplace_back(Sprite{.name = "effects/sparkle",
                             .box = Box::square(center + offset * reach, 0.36 * reach),
                             .scale = uniform(1 - t * t),
                             .tint = outer ? tint : theme::white});
  }
}

/// Thrown up from the board's two lower corners.
void draw_confetti(DrawList& list, const Layout& layout, int volley, double t) {
  const Box board = layout.board.box();
  for (int scrap = 0; scrap < 44; ++scrap) {
    const int number = 200 * volley + 3 * scrap;
    const double across = (0.05 + 0.6 * scatter(number)) * ease_out(t);
    const double up = (0.45 + 0.75 * scatter(number + 1)) * ease_out(t) - 0.35 * t * t;
    const double spin = 14 * t * (0.5 + scatter(number + 2));
    list.emplace_back(Sprite{
        .name = "effects/drop",
        .box =
            Box::square(board.at(scrap % 2 == 0 ? across : 1 - across, 1 - up), 34 * layout.unit),
        .scale = {0.8, 0.35 + 0.65 * std::abs(std::cos(spin))},
        .opacity = progress(1 - t, 0.25),
        .rotation = scrap + spin / 2,
        .tint = tint_of(static_cast<Color>(scrap / 2 % 7))});
  }
}

void draw_sunburst(DrawList& list, Point center, double reach, Seconds time) {
  constexpr int rays = 14;
  list.emplace_back(Sprite{.name = "effects/glow",
                           .box = Box::square(center, reach),
                           .scale = {2.8, 1.8},
                           .tint = theme::gold});
  for (int ray = 0; ray < rays; ++ray) {
    const double angle = 2 * pi * ray / rays + 0.5 * time;
    list.emplace_back(Sprite{.name = "effects/glow",
                             .box = Box::square(center + toward(angle) * (0.55 * reach), reach),
                             .scale = {ray % 2 == 0 ? 1.5 : 1.1, 0.17},
                             .rotation = angle,
                             .tint = theme::gold});
  }
}

void draw_announcement(DrawList& list, const Layout& layout, const Scene& scene,
                       const LiveGame& live) {
  const Event& event = scene.announcement->event;
  const double unit = layout.unit;
  const Box box = Box::around(layout.board.box().center(), 340 * unit, 112 * unit);
  const std::size_t first = list.size();
  if (event.kind != EventKind::no_moves && !scene.reduced_motion)
    draw_sunburst(list, box.center(), 250 * unit, scene.elapsed);
  draw_dialog_card(list, box, unit);
  list.emplace_back(Text{headline_of(live.words(), event, live.level().design()), box.at(0.5, 0.38),
                         36 * unit, theme::gold, 310 * unit});
  list.emplace_back(Text{explanation_of(live.words(), event, live.game().status()),
                         box.at(0.5, 0.72), 19 * unit, theme::caption, 310 * unit});
  fade(list, first, scene.announcement->opacity);
}

}  // namespace

void draw_cheers(DrawList& list, const Layout& layout, const LiveGame& live, const Scene& scene) {
  for (const Effect& effect : begun(live.effects(), live.time())) {
    const Seconds age = live.time() - effect.start;
    if (scene.reduced_motion && effect.kind != Effect::Kind::praise) continue;
    const double t = progress(age, Effect::length);
    switch (effect.kind) {
      case Effect::Kind::praise:
        draw_praise(list, layout, live.words(), effect.rank, t, scene.reduced_motion);
        break;
      case Effect::Kind::rocket: draw_rocket(list, layout, effect, age / pacing::rocket); break;
      case Effect::Kind::firework: draw_firework(list, layout, effect, t); break;
      case Effect::Kind::confetti: draw_confetti(list, layout, effect.rank, t); break;
      default: break;
    }
  }
  if (scene.announcement) draw_announcement(list, layout, scene, live);
}

}  // namespace tercet::play
