#include <algorithm>
#include <array>

#include "lab/generate/shapes.hpp"

namespace tercet::drawing {
namespace {

using Pattern = bool (*)(Spot);

int diamond_radius(Spot at) { return at.axis + at.equator; }
int square_radius(Spot at) { return std::max(at.axis, at.equator); }
// Positive below the middle row.
int drop(Spot at) { return at.top > at.bottom ? at.equator : -at.equator; }

bool small_diamond(Spot at) { return diamond_radius(at) < at.third; }
bool large_diamond(Spot at) { return diamond_radius(at) <= at.third; }
bool diamond_ring(Spot at) { return diamond_radius(at) == at.third; }
bool block(Spot at) { return square_radius(at) < at.third - 1; }
bool frame(Spot at) { return square_radius(at) == at.third - 1; }
bool plus(Spot at) { return std::min(at.axis, at.equator) == 0 && square_radius(at) <= at.third; }
bool saltire(Spot at) { return at.axis == at.equator && at.axis <= at.third; }
bool hourglass(Spot at) { return at.axis <= at.equator && at.equator < at.third; }
bool bow_tie(Spot at) { return at.equator <= at.axis && at.equator < at.third && at.side > 0; }
bool heart(Spot at) {
  const int row = drop(at) + at.third - 1;
  if (row == 0) return at.axis > 0 && at.axis < at.third;
  return row > 0 && at.axis <= at.third && at.axis + drop(at) <= at.third;
}
bool band(Spot at) { return at.equator < at.third - 1; }
bool belt(Spot at) { return at.equator == 0 && at.side > 0; }
bool shelves(Spot at) { return at.bottom % 2 == 1 && drop(at) >= -1 && at.side > 0; }
bool pyramid(Spot at) { return at.axis + at.bottom <= at.third; }
bool raised_pyramid(Spot at) { return at.bottom > 0 && at.axis + at.bottom <= at.third + 1; }
bool funnel(Spot at) { return drop(at) >= 0 && at.axis + drop(at) <= at.third; }
bool chevron(Spot at) { return at.bottom - at.axis == 1 || at.bottom - at.axis == 2; }
bool roof(Spot at) { return at.axis - drop(at) == 1 && at.bottom > 0; }
bool slopes(Spot at) { return at.side + at.bottom <= at.third; }
bool wings(Spot at) { return at.side + at.equator < at.third; }
bool spine(Spot at) { return at.axis < at.third - 1 && at.top >= at.third - 1; }
bool pillars(Spot at) { return at.axis == at.third - 1 && at.top >= at.third; }
bool comb(Spot at) { return at.side % 2 == 1 && at.bottom <= at.third; }
bool checkers(Spot at) { return (at.axis + at.top) % 2 == 0 && square_radius(at) < at.third; }
bool checkered_floor(Spot at) { return (at.axis + at.bottom) % 2 == 0 && at.bottom <= at.third; }
bool windows(Spot at) { return std::min(at.axis, at.equator) > 0 && square_radius(at) < at.third; }
bool twin_blocks(Spot at) {
  return at.side > 0 && at.side < at.third && at.bottom > 0 && at.bottom <= at.third;
}

constexpr std::array<Pattern, 27> patterns{
    small_diamond,   large_diamond, diamond_ring,   block,   frame,   plus,
    saltire,         hourglass,     bow_tie,        heart,   band,    belt,
    shelves,         pyramid,       raised_pyramid, funnel,  chevron, roof,
    slopes,          wings,         spine,          pillars, comb,    checkers,
    checkered_floor, windows,       twin_blocks};

// The lowest `rows` cells of each column, so that it follows the silhouette.
Mask ground(const Sketch& sketch, int rows) {
  Mask above = sketch.board;
  for (int row = 0; row < rows; ++row) above &= sketch.shifted(above, Direction::up);
  return sketch.board & ~above & sketch.where([](Spot at) { return drop(at) >= 0; });
}

}  // namespace

std::vector<Mask> motifs(const Sketch& sketch) {
  const Mask inner = sketch.inside(sketch.board);
  const Mask core = sketch.inside(inner);
  const Mask rectangle = sketch.where([](Spot) { return true; });
  const Mask holes = sketch.inside(sketch.inside(rectangle)) & ~sketch.board;
  std::vector<Mask> masks{inner,
                          core,
                          inner & ~core,
                          sketch.board & ~inner,
                          sketch.around(holes),
                          ground(sketch, 1),
                          ground(sketch, 2),
                          ground(sketch, 3)};
  for (const Pattern pattern : patterns) {
    const Mask whole = sketch.where(pattern);
    const Mask shown = whole & sketch.board;
    if (4 * shown.count() >= 3 * whole.count()) masks.push_back(shown);
  }
  return masks;
}

std::vector<Mask> accents(const Sketch& sketch) {
  std::vector<Mask> masks;
  for (int axis = 1; axis < (sketch.design.width - 1) / 2; ++axis) {
    for (int equator = 0; equator < (sketch.design.height - 1) / 2; ++equator) {
      // Four corners of a rectangle, a pair below the middle, and a short bar on each side.
      masks.push_back(
          sketch.where([=](Spot at) { return at.axis == axis && at.equator == equator; }));
      masks.push_back(sketch.where([=](Spot at) {
        return at.axis == axis && at.top == (sketch.design.height / 2) + equator;
      }));
      masks.push_back(sketch.where([=](Spot at) {
        const int row = at.top - (sketch.design.height / 2) - equator;
        return at.axis == axis && (row == 0 || row == -1);
      }));
    }
  }
  std::erase_if(masks, [&](const Mask& mask) { return (mask & ~sketch.board).any(); });
  return masks;
}

std::vector<Mask> echoes(const Sketch& sketch) {
  const Mask& theme = sketch.theme;
  const Mask core = sketch.inside(theme);
  // A thin or dotted theme has no one outside: a fence around it would be clutter.
  if (core.none()) return {theme};
  const Mask lid = sketch.shifted(theme, Direction::up) & sketch.board & ~theme;
  return {theme, core, theme & ~core, sketch.around(theme), lid};
}

}  // namespace tercet::drawing
