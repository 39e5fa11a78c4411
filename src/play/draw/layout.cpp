#include "play/draw/layout.hpp"

#include <algorithm>
#include <cmath>

#include "play/stock.hpp"

namespace tercet::play {
namespace {

constexpr double largest_cell = 104;
constexpr double card_gap = 12;
/// In cells, for both sides of a board alone: its rim, and the hatches and exits beyond that.
constexpr double fringe = 0.7;

bool is_crowded(const LevelDesign& design) { return design.goals.size() > 4; }

int booster_places(const LevelDesign& design) {
  return std::clamp(static_cast<int>(boosters_of(design).size()), 3, 6);
}

/// Cells are whole pixels, so that pieces at rest are drawn exactly as rasterized.
BoardLayout fit_board(Size room, double unit, const LevelDesign& design) {
  const double fit =
      std::min({room.width / design.width, room.height / design.height, largest_cell * unit});
  return {
      .cell_size = std::max(1.0, std::floor(fit)), .columns = design.width, .rows = design.height};
}

/// Cards, one below the other. Heights are in units.
struct Stack {
  void center(Size window, double height) { place.y = (window.height - height * unit) / 2; }
  Box next(double height) {
    const Box card{place.x, place.y, place.width, height * unit};
    place.y += (height + gap) * unit;
    return card;
  }

  Box place;
  double unit;
  double gap;
};

/// A column of cards to the left of the board, and the boosters to its right.
Layout landscape(Size window, const LevelDesign& design) {
  const double unit = std::min(window.width / 1080, window.height / 720);
  const double column = 236 * unit;
  const double between = 40 * unit;
  const double strip = design.rules.clear ? 116 * unit : 0;
  const Size room{window.width - column - between - strip - 56 * unit, window.height - 96 * unit};
  Layout layout{window, unit, fit_board(room, unit, design)};
  layout.booster_places = booster_places(design);

  // A narrow board still leaves room for the result beside the cards.
  const Box board = layout.board.box();
  const double stage = std::max(board.width, 400 * unit);
  const double left = (window.width - column - between - stage - strip) / 2;
  layout.board.origin = {std::round(left + column + between + (stage - board.width) / 2),
                         std::round((window.height - board.height) / 2)};

  if (design.rules.clear) {
    layout.boosters = Box::around({left + column + between + stage + 76 * unit, window.height / 2},
                                  80 * unit, (20 + 100 * layout.booster_places) * unit);
  }

  const bool has_goals = !design.goals.empty();
  const bool crowded = is_crowded(design);
  const double title = crowded ? 96 : 116;
  const double counters = crowded ? 96 : 116;
  const double goals = crowded ? 212 : 138;
  Stack cards{{left, 0, column, 0}, unit, card_gap};
  cards.center(window, title + counters + (has_goals ? goals + card_gap : 0) + 270);
  layout.title = cards.next(title);
  layout.counters = cards.next(counters);
  if (has_goals) layout.goals = cards.next(goals);
  layout.score = cards.next(124);
  layout.buttons = cards.next(104);
  return layout;
}

/// The cards to the left of the board, and all the buttons to its right.
Layout low_landscape(Viewport window, const LevelDesign& design) {
  const double unit = window.low_unit();
  const double column = 196 * unit;
  const double between = 24 * unit;
  const double strip = 88 * unit;
  const double strips = design.rules.clear ? 2 * strip : strip;
  const double around = column + 2 * between + strips - 8 * unit;
  Layout layout{
      window, unit,
      fit_board({window.width - around - 20 * unit, window.height - 52 * unit}, unit, design)};
  layout.booster_places = std::min(booster_places(design), 4);

  const Box board = layout.board.box();
  const double stage = std::max(board.width, 380 * unit);
  const double left = (window.width - around - stage) / 2;
  // A little below the middle, to leave room for a prompt.
  layout.board.origin = {std::round(left + column + between + (stage - board.width) / 2),
                         std::round((window.height - board.height) / 2 + 10 * unit)};
  const auto strip_at = [&](double x, int places) {
    return Box::around({x, window.height / 2}, 80 * unit, (20 + 100 * places) * unit);
  };
  const double last = left + around + stage - 40 * unit;
  layout.buttons = strip_at(last, 3);
  if (design.rules.clear) layout.boosters = strip_at(last - strip, layout.booster_places);

  const double goals = is_crowded(design) ? 156 : 128;
  Stack cards{{left, 0, column, 0}, unit, 8};
  cards.center(window, design.goals.empty() ? 280 : 288 + goals);
  layout.title = cards.next(84);
  layout.counters = cards.next(88);
  if (!design.goals.empty()) layout.goals = cards.next(goals);
  layout.score = cards.next(92);
  return layout;
}

/// Many goals take a second row.
void place_cards(Layout& layout, Box row, const LevelDesign& design) {
  const double unit = layout.unit;
  const bool crowded = is_crowded(design);
  if (crowded) layout.goals = {row.x, row.bottom() + 8 * unit, row.width, 116 * unit};
  if (design.goals.empty() || crowded) {
    layout.counters = row.column(0, 2, card_gap * unit);
    layout.score = row.column(1, 2, card_gap * unit);
  } else {
    layout.counters = {row.x, row.y, 136 * unit, row.height};
    layout.goals = {row.x + 144 * unit, row.y, 188 * unit, row.height};
    layout.score = {row.x + 340 * unit, row.y, 156 * unit, row.height};
  }
}

/// In units, for a board alone.
double cards_height(const LevelDesign& design) { return is_crowded(design) ? 236 : 112; }

/// A row of cards above the board, and the buttons below it. Many boosters take a row of their own.
Layout portrait(Size window, const LevelDesign& design) {
  const bool crowded = is_crowded(design);
  const double goal_row = crowded ? 124 : 0;
  const int places = booster_places(design);
  const double booster_row = places > 3 ? 104 + card_gap : 0;
  const double unit = std::min(window.width / 520, window.height / (840 + goal_row + booster_row));
  const double above = (236 + goal_row) * unit;
  const double below = (132 + booster_row) * unit;
  const Size room{window.width - 44 * unit, window.height - above - below - 28 * unit};
  Layout layout{window, unit, fit_board(room, unit, design)};

  const Box board = layout.board.box();
  const double stage = std::max(board.height, 380 * unit);
  const double top = (window.height - above - stage - below) / 2;
  const double middle = window.width / 2;
  layout.board.origin = {std::round(middle - board.width / 2),
                         std::round(top + above + (stage - board.height) / 2)};
  layout.title = Box::around({middle, top + 46 * unit}, 300 * unit, 92 * unit);
  const Box bottom = Box::around({middle, top + above + stage + 80 * unit},
                                 (design.rules.clear ? 496 : 280) * unit, 104 * unit);
  layout.buttons = design.rules.clear ? bottom.column(1, 2, card_gap * unit) : bottom;
  if (design.rules.clear) layout.boosters = bottom.column(0, 2, card_gap * unit);
  if (booster_row > 0) {
    layout.booster_places = places;
    layout.boosters = Box::around(bottom.center(), (22 + 79 * places) * unit, bottom.height);
    layout.buttons = Box::around(bottom.center() + Point{0, booster_row * unit},
                                 layout.buttons.width, bottom.height);
  }

  const Box row = Box::around({middle, top + 154 * unit}, 496 * unit, 104 * unit);
  place_cards(layout, row, design);
  return layout;
}

}  // namespace

std::optional<Cell> BoardLayout::cell_at(Point pixel) const {
  if (!box().contains(pixel)) return std::nullopt;
  return Cell{std::min(columns - 1, static_cast<int>((pixel.x - origin.x) / cell_size)),
              std::min(rows - 1, static_cast<int>((pixel.y - origin.y) / cell_size))};
}

Layout lay_out(Viewport window, const LevelDesign& design) {
  if (window.is_low()) return low_landscape(window, design);
  return window.width >= window.height ? landscape(window, design) : portrait(window, design);
}

Layout lay_out_alone(Size window, const LevelDesign& design, bool cards) {
  const double unit = std::min(window.width / 520, window.height / (cards ? 600 : 400));
  const double above = cards ? cards_height(design) * unit : 0;
  const double cell =
      std::max(1.0, std::floor(std::min(window.width / (design.width + fringe),
                                        (window.height - above) / (design.height + fringe))));
  const Point origin{std::round((window.width - design.width * cell) / 2),
                     std::round((window.height + above - design.height * cell) / 2)};
  Layout layout{window, unit, {origin, cell, design.width, design.height}, true};
  const double top = origin.y - fringe / 2 * cell - above;
  // Without cards, this is still where the rockets of spare moves start.
  layout.counters = {window.width / 2, top, 0, 0};
  if (cards)
    place_cards(layout, Box::around({window.width / 2, top + 56 * unit}, 496 * unit, 104 * unit),
                design);
  return layout;
}

double natural_ratio(const LevelDesign& design, bool cards) {
  const double board = (design.height + fringe) / (design.width + fringe);
  return 1 / (board + (cards ? cards_height(design) / 520 : 0));
}

}  // namespace tercet::play
