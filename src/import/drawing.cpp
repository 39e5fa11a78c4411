#include "import/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "rules/wording.hpp"

namespace tercet::importing {
namespace {

// Far enough out for any real map, and near enough that sums of coordinates fit an int.
int whole_cell(double cell) { return static_cast<int>(std::clamp(std::floor(cell), -1e8, 1e8)); }

std::pair<int, int> first_and_count(double start, double length, double cell_size) {
  const int first = nearest_cells(start, cell_size);
  const int end = nearest_cells(start + length, cell_size);
  // A picture that overhangs its cell a little is still in that one cell.
  if (length < 1.5 * cell_size) return {whole_cell((start + (length / 2)) / cell_size), 1};
  return {first, std::max(end - first, 1)};
}

}  // namespace

Area Area::joined(Area other) const {
  const int first_column = std::min(left, other.left);
  const int first_row = std::min(top, other.top);
  return {first_column, first_row, std::max(left + width, other.left + other.width) - first_column,
          std::max(top + height, other.top + other.height) - first_row};
}

int nearest_cells(double pixels, double cell_size) {
  return whole_cell((pixels / cell_size) + 0.5);
}

Area cells_under(Box box, double cell_width, double cell_height) {
  const auto [left, width] = first_and_count(box.left, box.width, cell_width);
  const auto [top, height] = first_and_count(box.top, box.height, cell_height);
  return {left, top, width, height};
}

std::string field_text(const Json& value) {
  // Quoting cuts a long one short.
  const std::string quoted =
      wording::quote(value.type == Json::Type::string ? value.text : format::print_compact(value));
  return quoted.substr(1, quoted.size() - 2);
}

void add_fields(Tile& tile, const std::map<std::string, std::string>& fields) {
  if (fields.empty()) return;
  char mark = '(';
  for (const auto& [name, value] : fields)
    tile.label.append(1, std::exchange(mark, ',')).append(name).append("=").append(value);
  tile.label += ')';
  tile.names.insert(tile.names.begin(), tile.label);
  tile.has_fields = true;
}

std::string DrawnLayer::full_name() const {
  std::string name;
  for (const std::string& step : path) name.append(&step == path.data() ? "" : "/") += step;
  return name;
}

std::string sheet_cell_name(int column, int row) {
  std::string letters;
  for (; column >= 0; column = (column / 26) - 1)
    letters.insert(letters.begin(), static_cast<char>('A' + (column % 26)));
  return letters + std::to_string(row);
}

}  // namespace tercet::importing
