// Points and boxes, and the curves that motion follows.
#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "tercet/piece.hpp"

namespace tercet::play {

using Seconds = double;

inline constexpr double pi = std::numbers::pi;

struct Point {
  double x = 0;
  double y = 0;

  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
  friend constexpr bool operator==(Point, Point) = default;
};

struct Size {
  double width = 0;
  double height = 0;

  friend constexpr bool operator==(Size, Size) = default;
};

/// A window, in device pixels.
struct Viewport : Size {
  constexpr Viewport(Size size, double pixels_in_point = 1)
      : Size(size), density(pixels_in_point) {}
  constexpr Viewport(double across, double down) : Viewport(Size{across, down}) {}

  /// Such as a phone on its side, where the usual layouts would make buttons too small to tap.
  constexpr bool is_low() const { return width >= 1.5 * height && height < 520 * density; }
  /// Pixels per unit of the design in such a window, which has at least 820 by 460 units.
  constexpr double low_unit() const { return std::min(width / 820, height / 460); }

  friend constexpr bool operator==(Viewport, Viewport) = default;

  double density;  ///< Device pixels in a point, of which a finger covers about 44.
};

struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  static constexpr Box around(Point center, double width, double height) {
    return {center.x - width / 2, center.y - height / 2, width, height};
  }
  static constexpr Box square(Point center, double side) { return around(center, side, side); }

  constexpr double right() const { return x + width; }
  constexpr double bottom() const { return y + height; }
  /// The point at these fractions of the width and height.
  constexpr Point at(double across, double down) const {
    return {x + width * across, y + height * down};
  }
  constexpr Point center() const { return at(0.5, 0.5); }
  constexpr Box grown(double by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
  constexpr Box moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
  /// One of `count` equal columns with `gap` between them.
  constexpr Box column(int index, int count, double gap) const {
    const double pitch = (width + gap) / count;
    return {x + index * pitch, y, pitch - gap, height};
  }
  /// The right and bottom edges are outside.
  constexpr bool contains(Point point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }

  friend constexpr bool operator==(Box, Box) = default;
};

/// The center of a cell, in cells from the board's top left corner.
constexpr Point center_of(Cell cell) { return {cell.column + 0.5, cell.row + 0.5}; }
/// One cell long.
constexpr Point step_of(Direction direction) {
  return center_of(neighbor({}, direction)) - center_of({});
}
constexpr Point uniform(double scale) { return {scale, scale}; }
inline double length_of(Point offset) { return std::hypot(offset.x, offset.y); }
/// Clockwise from the right, in radians.
inline double angle_of(Point offset) { return std::atan2(offset.y, offset.x); }
/// One unit long, at such an angle.
inline Point toward(double angle) { return {std::cos(angle), std::sin(angle)}; }

constexpr Point mix(Point from, Point to, double amount) { return from + (to - from) * amount; }

/// How much of `length` has passed, from 0 to 1.
constexpr double progress(double elapsed, double length) {
  return std::clamp(elapsed / length, 0.0, 1.0);
}

// `std::pow` would bring 5 kB of tables into the npm package.
constexpr double squared(double value) { return value * value; }
constexpr double cubed(double value) { return value * value * value; }

constexpr double ease_in_out(double t) { return t * t * (3 - 2 * t); }
constexpr double ease_out(double t) { return 1 - (1 - t) * (1 - t) * (1 - t); }
/// Passes 1 by a tenth before it settles.
constexpr double overshoot(double t) { return 1 + (t - 1) * (t - 1) * (2.7 * (t - 1) + 1.7); }
/// From 0 up to 1 and back.
inline double arch(double t) { return t <= 0 || t >= 1 ? 0 : std::sin(pi * t); }

/// A fixed value from 0 to 1 for each number, to scatter things without any random state.
inline double scatter(int number) {
  const double noise = std::sin(number * 12.9898 + 4.1) * 43758.5453;
  return noise - std::floor(noise);
}

}  // namespace tercet::play
