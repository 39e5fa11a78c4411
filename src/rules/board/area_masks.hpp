// The cells of each area, from any origin, worked out when the level loads.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <vector>

#include "rules/board/bits.hpp"
#include "rules/tables/specials.hpp"

namespace tercet::engine {

// What these give includes gaps, and cells past the level's edge. It leaves out `Area::beside`.
template <int Words>
class AreaMasks {
 public:
  using Cells = Bits<Words>;

  explicit AreaMasks(const std::vector<Area>& areas) {
    for (const Area& area : areas) {
      places_.push_back({band_of(area.rows), band_of(area.columns), band_of(area.box),
                         area.offsets.empty() ? -1 : static_cast<int>(stencils_.size())});
      if (!area.offsets.empty()) add_stencil(area.offsets);
    }
  }

  TERCET_INLINE Cells rows(int area, Slot origin) const {
    return Cells::each_word(bands_[places_[area].rows].rows[Cells::cell_of(origin).row]);
  }
  TERCET_INLINE Cells columns(int area, Slot origin) const {
    return bands_[places_[area].columns].columns[Cells::cell_of(origin).column];
  }
  // Its box and its picture.
  TERCET_INLINE Cells patch(int area, Slot origin) const {
    const Cell cell = Cells::cell_of(origin);
    const Place place = places_[area];
    const Band& box = bands_[place.box];
    const Cells cells = box.columns[cell.column] & Cells::each_word(box.rows[cell.row]);
    return place.stencil < 0 ? cells : cells | stencils_[place.stencil][origin];
  }
  TERCET_INLINE Cells around(int area, Slot origin) const {
    return rows(area, origin) | columns(area, origin) | patch(area, origin);
  }

 private:
  // For each column and each row of the origin, that many whole columns and rows around it.
  struct Band {
    int size = 0;
    std::array<Cells, Cells::columns> columns{};
    std::array<Word, Cells::rows> rows{};
  };
  struct Place {
    int rows, columns, box;  // In `bands_`.
    int stencil;             // Or -1.
  };

  using Stencil = std::array<Cells, Cells::slots>;  // By origin.

  int band_of(int size) {
    auto band = std::ranges::find(bands_, size, &Band::size);
    if (band == bands_.end()) band = bands_.insert(band, make_band(size));
    return static_cast<int>(band - bands_.begin());
  }

  static Band make_band(int size) {
    Band band{size};
    for (int origin = 0; origin < Cells::columns; ++origin)
      for (int column = 0; column < Cells::columns; ++column)
        if (2 * std::abs(column - origin) < size)
          band.columns[origin] |= Cells::column_of(Cells::slot_of({column, 0}));
    for (int origin = 0; origin < Cells::rows; ++origin)
      for (int row = 0; row < Cells::rows; ++row)
        if (2 * std::abs(row - origin) < size)
          band.rows[origin] |= Cells::bottom_row << Cells::slot_of({0, row});
    return band;
  }

  void add_stencil(const std::vector<Cell>& offsets) {
    Stencil& stencil = stencils_.emplace_back();
    for (const auto [right, down] : offsets)
      for (int column = std::max(-right, 0); column < Cells::columns - std::max(right, 0); ++column)
        for (int row = std::max(-down, 0); row < Cells::rows - std::max(down, 0); ++row)
          stencil[Cells::slot_of({column, row})] |= Cells::of(Cell{column + right, row + down});
  }

  std::vector<Place> places_;  // For each area.
  std::vector<Band> bands_;
  std::vector<Stencil> stencils_;
};

}  // namespace tercet::engine
