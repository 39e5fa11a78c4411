#include "play/draw/blasts.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <optional>

#include "play/draw/piece.hpp"
#include "play/draw/theme.hpp"
#include "play/motion/pacing.hpp"

namespace tercet::play {
namespace {

/// Places and widths are in cells.
class BlastArtist {
 public:
  BlastArtist(DrawList& list, const BoardLayout& board, const Blast& blast, const Scene& scene)
      : list_(list),
        board_(board),
        blast_(blast),
        calm_(scene.reduced_motion),
        age_(scene.elapsed - blast.start),
        strength_(progress(blast.end() - scene.elapsed, pacing::afterglow)),
        origin_(center_of(blast.origin)),
        tint_(blast.piece.color == Color::none ? theme::gold : tint_of(blast.piece.color)) {}

  void draw(const LevelDesign& design) {
    switch (blast_.shape) {
      case Shape::row: lines({Direction::left, Direction::right}, 0); break;
      case Shape::column: lines({Direction::up, Direction::down}, 0); break;
      case Shape::cross:
      case Shape::wide_cross:
        lines({Direction::left, Direction::right, Direction::up, Direction::down},
              blast_.shape == Shape::cross ? 0 : 1);
        break;
      case Shape::color: rays(design); break;
      case Shape::flight: flight(design); break;
      case Shape::cell: hammer(); break;
      default: ring(); break;
    }
  }

 private:
  Box square(Point at, double side) const {
    return Box::square(board_.to_pixels(at), side * board_.cell_size);
  }

  void light(const char* sprite, Point at, double side, double opacity, Rgb tint = theme::white) {
    // A ring as wide as the board would sweep over the cards beside it.
    const auto clip = blast_.shape == Shape::board ? std::optional(board_.box()) : std::nullopt;
    // One raster serves every size, since light has no detail to lose.
    list_.emplace_back(Sprite{.name = sprite,
                              .box = square(at, 3),
                              .scale = uniform(side / 3),
                              .opacity = opacity,
                              .clip = clip,
                              .tint = tint});
  }

  void beam(Point from, Point to, double width) {
    Sprite sprite{.name = "effects/beam",
                  .box = square(mix(from, to, 0.5), 1),
                  .scale = {length_of(to - from), width},
                  .opacity = strength_,
                  .rotation = angle_of(to - from),
                  .tint = tint_};
    list_.emplace_back(sprite);
    sprite.scale.y *= 0.42;
    sprite.tint = theme::white;
    list_.emplace_back(sprite);
  }

  /// `beside` more beams run on each side of the middle one.
  void lines(std::initializer_list<Direction> directions, int beside) {
    for (const Direction direction : directions) {
      const Point along = step_of(direction);
      for (int lane = -beside; lane <= beside; ++lane)
        line(origin_ + Point{along.y, along.x} * lane, along);
    }
    light("effects/glow", origin_, 1.8 + beside, strength_);
  }

  void line(Point from, Point along) {
    double reach = -1;
    for (const Cell cell : blast_.cells) {
      const Point offset = center_of(cell) - from;
      const double distance = offset.x * along.x + offset.y * along.y;
      if (offset == along * distance) reach = std::max(reach, distance + 0.5);
    }
    if (reach < 0) return;
    const double traveled = age_ * pacing::beam_speed;
    const Point head = from + along * std::min(reach, traveled);
    beam(from, head, 0.35 + 0.65 * strength_);
    const double flare = 1 - progress(traveled - reach, 2.5);
    if (calm_) return;
    light("effects/glow", head, 1.4, flare);
    light("effects/sparkle", head, 1.3, flare);
  }

  void ring() {
    if (calm_) return;  // Its cells light up, which says as much without sweeping the view.
    const double reach = (blast_.last_arrival() - blast_.start) * pacing::ring_speed;
    const double traveled = age_ * pacing::ring_speed;
    const double radius =
        std::min(traveled, reach) + 0.45 * ease_out(progress(traveled - reach, 2.4));
    light("effects/glow", origin_, 2 * std::min(radius, 2.5), strength_ * strength_);
    light("effects/ring", origin_, 2.2 * radius, strength_, tint_);
    light("effects/ring", origin_, 2.1 * radius, 0.5 * strength_ * strength_);
  }

  void rays(const LevelDesign& design) {
    for (const Cell cell : blast_.cells) {
      const Point head =
          mix(origin_, center_of(cell), progress(age_, blast_.arrival(cell) - blast_.start));
      beam(origin_, head, 0.36);
      if (calm_) continue;
      light("effects/sparkle", head, std::min(0.8, 0.4 * length_of(head - origin_)), strength_);
    }
    light("effects/glow", origin_, 2.4, strength_);
    draw_piece(list_, Piece::prism(), design, square(origin_, 1.2), uniform(ease_out(strength_)));
  }

  /// An arc that bows upward.
  Point flight_at(double t) const {
    const Point target = center_of(blast_.cells.front());
    const Point way = (target - origin_) * (target.x < origin_.x ? -1 : 1);
    const double amount = ease_in_out(t);
    return mix(origin_, target, amount) + Point{way.y, -way.x} * (0.2 * arch(amount));
  }

  void flight(const LevelDesign& design) {
    const Point target = center_of(blast_.cells.front());
    const double t = progress(age_, blast_.last_arrival() - blast_.start);
    if (t >= 1) {
      impact(target);
      return;
    }
    if (calm_) {
      beam(origin_, target, 0.36 * t);
      light("effects/ring", target, 1.2, t, tint_);
      return;
    }
    light("effects/ring", target, 2 - 0.8 * ease_out(t), t, tint_);
    for (int spark = 1; spark <= 8; ++spark) {
      light("effects/sparkle", flight_at(std::max(0.0, t - 0.035 * spark)), 0.7 - 0.06 * spark,
            1 - 0.09 * spark, tint_);
    }
    const Point at = flight_at(t);
    light("effects/glow", at, 1.9, 0.6 * arch(t));
    if (blast_.cargo)
      draw_piece(list_, *blast_.cargo, design,
                 square(at + Point{0, 0.65 * std::sqrt(arch(t))}, 0.85));
    const double size = 1 + 0.4 * arch(t);
    draw_piece(list_, blast_.piece, design, square(at, 1),
               {size * (1 + 0.1 * std::sin(40 * age_)), size});
  }

  /// It turns about the end of its handle: up slowly, and down fast.
  void hammer() {
    const double t = progress(age_, pacing::swing);
    const double swing = t < 0.7 ? ease_out(t / 0.7) : 1 - squared((t - 0.7) / 0.3);
    const double raised = calm_ ? 0 : 0.9 * swing;
    const Point grip = origin_ + Point{0.95, -0.3};
    if (t >= 1) impact(origin_);
    list_.emplace_back(Sprite{.name = "icons/hammer",
                              .box = square(grip - toward(raised) * 0.6, 1.3),
                              .opacity = std::min(progress(t, 0.2), strength_),
                              .rotation = raised - 0.9});
  }

  void impact(Point at) {
    light("effects/glow", at, 1.8, strength_);
    light("effects/ring", at, 1 + ease_out(1 - strength_), strength_, tint_);
  }

  DrawList& list_;
  const BoardLayout& board_;
  const Blast& blast_;
  bool calm_;
  Seconds age_;
  double strength_;  ///< 1 until it has reached every cell, then down to 0.
  Point origin_;
  Rgb tint_;
};

}  // namespace

void draw_blasts(DrawList& list, const BoardLayout& board, const LevelDesign& design,
                 const Scene& scene) {
  for (const Blast& blast : scene.blasts) {
    if (scene.elapsed >= blast.start && scene.elapsed < blast.end())
      BlastArtist(list, board, blast, scene).draw(design);
  }
}

}  // namespace tercet::play
