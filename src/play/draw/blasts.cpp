#include "play/draw/blasts.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <optional>
#include <span>
#include <variant>

#include "play/draw/piece.hpp"
#include "play/draw/summary.hpp"
#include "play/draw/theme.hpp"
#include "play/motion/pacing.hpp"

namespace tercet::play {
namespace {

bool is_own(Piece piece) { return own_index(piece.special) >= 0; }

Rgb light_of(const Blast& blast) {
  // What a booster happens to be used on does not color it.
  const bool has_color = blast.by_hammer || blast.shape == Shape::color ||
                         blast.piece.special != Special::none || !blast.sources.empty();
  return has_color && blast.piece.color != Color::none ? tint_of(blast.piece.color) : theme::gold;
}

/// Of the pieces behind a blast of one color, the one that is known for such blasts.
std::optional<Piece> ray_source(const Blast& blast, const LevelDesign& design) {
  std::optional<Piece> source;
  for (const Piece piece : blast.sources) {
    if (piece.special == Special::prism ||
        (is_own(piece) && summary_of(design.specials[own_index(piece.special)].does).reach.colors))
      return piece;
    if (!source && piece.special != Special::none) source = piece;
  }
  return source;
}

/// The own special that is known for such lines: a source, or else one of a source's family.
std::optional<Piece> rider_of(const Blast& blast, const LevelDesign& design, bool across) {
  const auto fits = [&](const rulebook::OwnSpecial& special) {
    const Reach reach = summary_of(special.does).reach;
    return (across ? reach.rows : reach.columns) > 0;
  };
  std::optional<Piece> relative;
  for (const Piece piece : blast.sources) {
    if (!is_own(piece)) continue;
    const rulebook::OwnSpecial& source = design.specials[own_index(piece.special)];
    if (fits(source)) return piece;
    for (int index = 0; index < std::ssize(design.specials) && !source.family.empty(); ++index) {
      if (design.specials[index].family == source.family && fits(design.specials[index]))
        relative = Piece::gem(piece.color, own_special(index));
    }
  }
  return relative;
}

bool is_under_way(const Blast& blast, const Scene& scene) {
  return scene.elapsed >= blast.start && scene.elapsed < blast.end();
}

/// Places and widths are in cells.
class BlastArtist {
 public:
  BlastArtist(DrawList& list, const BoardLayout& board, const LevelDesign& design,
              const Blast& blast, const Scene& scene)
      : list_(list),
        board_(board),
        design_(design),
        blast_(blast),
        calm_(scene.reduced_motion),
        age_(scene.elapsed - blast.start),
        strength_(progress(blast.end() - scene.elapsed, pacing::afterglow)),
        origin_(blast.striker.value_or(center_of(blast.origin))),
        tint_(light_of(blast)) {}

  /// `crowd` blasts are under way, this one among them.
  void draw(double crowd) {
    using enum Direction;
    switch (blast_.shape) {
      case Shape::row: lines({left, right}, blast_.striker ? max_side : 0); break;
      case Shape::column: lines({up, down}, blast_.striker ? max_side : 0); break;
      case Shape::rows: lines({left, right}, max_side); break;
      case Shape::columns: lines({up, down}, max_side); break;
      case Shape::cross: lines({left, right, up, down}, 0); break;
      case Shape::wide_cross: lines({left, right, up, down}, 1); break;
      case Shape::color: rays(); break;
      case Shape::flight: flight(); break;
      case Shape::cell: blast_.by_hammer ? hammer() : sparks(); break;
      case Shape::pattern: sparks(); break;
      default: ring(std::min(1.0, 2.5 / crowd)); break;
    }
  }

 private:
  Box square(Point at, double side) const {
    return Box::square(board_.to_pixels(at), side * board_.cell_size);
  }

  /// The pixels around its cells.
  Box bounds() const {
    Cell first = blast_.origin;
    Cell last = first;
    for (const Cell cell : blast_.cells) {
      first = {std::min(first.column, cell.column), std::min(first.row, cell.row)};
      last = {std::max(last.column, cell.column), std::max(last.row, cell.row)};
    }
    const Box corner = board_.box(first);
    return {corner.x, corner.y, board_.box(last).right() - corner.x,
            board_.box(last).bottom() - corner.y};
  }

  void light(const char* sprite, Point at, double side, double opacity, Rgb tint = theme::white) {
    // A ring as wide as the board would sweep over the cards beside it.
    const bool is_wide = blast_.shape == Shape::board || blast_.shape == Shape::box;
    const auto clip = is_wide ? std::optional(bounds()) : std::nullopt;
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

  /// Up to `beside` more beams run on each side of the middle one, wherever it has cells.
  void lines(std::initializer_list<Direction> directions, int beside) {
    light("effects/glow", origin_, beside > 0 ? 2.8 : 1.8, strength_);
    for (const Direction direction : directions) {
      const Point along = step_of(direction);
      const std::optional<Piece> rider = rider_of(blast_, design_, along.y == 0);
      for (int lane = -beside; lane <= beside; ++lane) {
        const Point from = center_of(blast_.origin) + Point{along.y, along.x} * lane;
        const double reach = reach_of(from, along);
        if (reach < 0) continue;
        line(from, along, reach);
        if (rider && !calm_) ride(*rider, from, direction, reach);
      }
    }
  }

  /// At the head of a beam, and out of sight where that ends.
  void ride(Piece rider, Point from, Direction direction, double reach) {
    const Point at = from + step_of(direction) * (age_ * pacing::beam_speed);
    const std::size_t first = list_.size();
    const Point end = from + step_of(direction) * (reach - 0.5);
    const Point lane = end - from;
    const Box room = Box::around(board_.to_pixels(mix(from, end, 0.5)),
                                 (std::abs(lane.x) + 1.2) * board_.cell_size,
                                 (std::abs(lane.y) + 1.2) * board_.cell_size);
    draw_piece(list_, rider, design_, square(at, 1.15), {1, 1}, room);
    // Pictures face right or up. A medal has no front, and its signs must stay upright.
    if (direction == Direction::right || direction == Direction::up) return;
    for (Drawing& drawing : std::span(list_).subspan(first)) {
      auto* sprite = std::get_if<Sprite>(&drawing);
      if (sprite != nullptr && sprite->stand_ins > 0) sprite->rotation += pi;
    }
  }

  /// To the far edge of its last cell that way, or negative if it has none.
  double reach_of(Point from, Point along) const {
    double reach = -1;
    for (const Cell cell : blast_.cells) {
      const Point offset = center_of(cell) - from;
      const double distance = offset.x * along.x + offset.y * along.y;
      if (offset == along * distance) reach = std::max(reach, distance + 0.5);
    }
    return reach;
  }

  void line(Point from, Point along, double reach) {
    const double traveled = age_ * pacing::beam_speed;
    const Point head = from + along * std::min(reach, traveled);
    beam(from, head, 0.35 + 0.65 * strength_);
    const double flare = 1 - progress(traveled - reach, 2.5);
    if (calm_) return;
    light("effects/glow", head, 1.4, flare);
    light("effects/sparkle", head, 1.3, flare);
  }

  /// A line of light around its cells, as far as it has come.
  void outline() {
    for (const Cell cell : blast_.cells) {
      if (blast_.arrival(cell) > blast_.start + age_) continue;
      for (const Direction side :
           {Direction::left, Direction::right, Direction::up, Direction::down}) {
        if (std::ranges::binary_search(blast_.cells, neighbor(cell, side))) continue;
        const Point out = step_of(side) * 0.5;
        const Point along{out.y, out.x};
        beam(center_of(cell) + out - along, center_of(cell) + out + along, 0.2);
      }
    }
  }

  /// A spark shoots to each cell and bursts there.
  void sparks() {
    outline();
    if (calm_) return;
    for (const Cell cell : blast_.cells) {
      const Point target = center_of(cell);
      const Seconds flight = blast_.arrival(cell) - blast_.start;
      const double t = progress(age_, flight);
      const double burst = progress(age_ - flight, pacing::afterglow);
      if (t < 1) {
        const Point head = mix(origin_, target, t);
        beam(mix(origin_, head, 0.55), head, 0.3);
        light("effects/sparkle", head, 0.5 + 0.5 * t, 1);
      } else if (burst < 1) {
        light("effects/glow", target, 1.5, 1 - burst, tint_);
        light("effects/ring", target, 0.5 + 0.8 * ease_out(burst), 1 - burst, tint_);
        light("effects/sparkle", target, 1.4 * (1 - burst), 1);
      }
    }
  }

  /// Many at full `brightness` would turn the board white.
  void ring(double brightness) {
    strength_ *= std::sqrt(brightness);
    // The reach of a level's own blast is not known beforehand.
    if (blast_.shape == Shape::box || blast_.striker || std::ranges::any_of(blast_.sources, is_own))
      outline();
    if (calm_) return;  // Its cells light up, which says as much without sweeping the view.
    const double reach = (blast_.last_arrival() - blast_.start) * pacing::ring_speed;
    const double traveled = age_ * pacing::ring_speed;
    const double radius =
        std::min(traveled, reach) + 0.45 * ease_out(progress(traveled - reach, 2.4));
    light("effects/glow", origin_, 2 * std::min(radius, 2.5), strength_ * strength_);
    light("effects/ring", origin_, 2.2 * radius, strength_ * std::sqrt(brightness), tint_);
    light("effects/ring", origin_, 2.1 * radius, 0.5 * strength_ * strength_);
  }

  void rays() {
    for (const Cell cell : blast_.cells) {
      const Point head =
          mix(origin_, center_of(cell), progress(age_, blast_.arrival(cell) - blast_.start));
      beam(origin_, head, 0.36);
      if (calm_) continue;
      light("effects/sparkle", head, std::min(0.8, 0.4 * length_of(head - origin_)), strength_);
    }
    light("effects/glow", origin_, 2.4, strength_);
    if (const auto source = ray_source(blast_, design_))
      draw_piece(list_, *source, design_, square(origin_, 1.2), uniform(ease_out(strength_)));
    else
      light("effects/sparkle", origin_, 2 * ease_out(strength_), 1);
  }

  /// An arc that bows upward.
  Point flight_at(double t) const {
    const Point target = center_of(blast_.cells.front());
    const Point way = (target - origin_) * (target.x < origin_.x ? -1 : 1);
    const double amount = ease_in_out(t);
    return mix(origin_, target, amount) + Point{way.y, -way.x} * (0.2 * arch(amount));
  }

  void flight() {
    if (blast_.cells.empty()) return;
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
      draw_piece(list_, *blast_.cargo, design_,
                 square(at + Point{0, 0.65 * std::sqrt(arch(t))}, 0.85));
    const double size = 1 + 0.4 * arch(t);
    if (blast_.piece.special == Special::none) {
      light("effects/sparkle", at, size, 1);
      return;
    }
    draw_piece(list_, blast_.piece, design_, square(at, 1),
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
  const LevelDesign& design_;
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
  const auto crowd = static_cast<double>(std::ranges::count_if(
      scene.blasts, [&](const Blast& blast) { return is_under_way(blast, scene); }));
  for (const Blast& blast : scene.blasts) {
    if (is_under_way(blast, scene)) BlastArtist(list, board, design, blast, scene).draw(crowd);
  }
}

}  // namespace tercet::play
