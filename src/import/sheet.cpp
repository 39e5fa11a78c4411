#include "import/sheet.hpp"

#include <algorithm>
#include <utility>

#include "import/level_keys.hpp"
#include "import/sheet_lines.hpp"
#include "import/text.hpp"
#include "rules/wording.hpp"

namespace tercet::importing {
namespace {

// Anything shorter that stands alone is more likely a tile than a title or a key.
constexpr std::size_t shortest_label = 4;

std::string_view without_colon(std::string_view label) {
  return label.ends_with(':') ? trimmed(label.substr(0, label.size() - 1)) : label;
}

class SheetReader {
 public:
  SheetReader(Source& source, const Mapping& mapping, const Legend& legend)
      : source_(source), mapping_(mapping), legend_(legend) {}

  void read(std::vector<SheetLine> lines) {
    for (SheetLine& line : lines) {
      if (source_.failed()) return;
      after_gap_ = after_gap_ || line.row > last_row_ + 1;
      last_row_ = line.row;
      if (line.cells.empty()) {
        if (!has_board()) draft_.next_row = line.row + 1;
        continue;
      }
      read_line(line);
      after_gap_ = false;
    }
    finish_level();
  }

 private:
  // The level in hand.
  struct Draft {
    Drawing drawing{};
    std::optional<Area> size{};
    int next_row = 0;        // The one under its last key.
    int last_board_row = 0;  // 0 until a row of tiles has come.
    bool keys_lead = false;  // It has a title or a key above its board.
    bool side_headings = false;
  };

  bool has_board() const { return draft_.last_board_row > 0 || !draft_.drawing.layers.empty(); }

  bool is_key(std::string_view text) const {
    const std::string label = wording::lowercase(without_colon(text));
    return (label == "size" || key_for_property(label, mapping_)) &&
           !mapping_.tile_spellings.contains(label);
  }

  bool is_heading(std::string_view text) const {
    return plane_named(without_colon(text)) ||
           mapping_.layers.contains(wording::lowercase(without_colon(text)));
  }

  bool is_label(const std::string& text) const {
    return text.size() >= shortest_label && !is_digits(without_zero_fraction(text)) &&
           !text.starts_with('-') && !legend_.knows(text);
  }

  void read_line(SheetLine& line) {
    split_key_from_value(line);
    const std::string& first = line.cells[0].text;
    const bool alone = line.cells.size() == 1;
    const bool may_open = !has_board() || after_gap_;
    if (is_heading(first) && (alone || draft_.side_headings || plane_named(first) == Plane::grid)) {
      read_heading(line);
    } else if (is_key(first) || (may_open && line.cells.size() == 2 && is_label(first) &&
                                 line.cells[1].column == line.cells[0].column + 1 &&
                                 line.cells[1].text != first && !in_further_layer(line))) {
      read_keys(line);
    } else if (may_open && alone && is_label(first) && !in_further_layer(line) &&
               (has_board() || draft_.drawing.properties.empty())) {
      read_title(line);
    } else {
      read_tiles(line, 0);
    }
  }

  // "moves: 20" in one cell.
  void split_key_from_value(SheetLine& line) const {
    SheetCell& first = line.cells[0];
    const std::size_t colon = first.text.find(':');
    if (colon == std::string::npos || colon + 1 == first.text.size() ||
        !is_key(first.text.substr(0, colon + 1)))
      return;
    SheetCell value{first.column, std::string(trimmed(first.text.substr(colon + 1)))};
    first.text.resize(colon);
    line.cells.insert(line.cells.begin() + 1, std::move(value));
  }

  // Whether the row is one that the board's height gives to a layer under the grid.
  bool in_further_layer(const SheetLine& line) const {
    const Drawing& drawing = draft_.drawing;
    if (drawing.layers.size() < 2 || drawing.layers[0].stamps.empty()) return false;
    return line.row - drawing.sheet_rows.back() <= drawing.layers[0].stamps.back().area.top;
  }

  void start_level(const SheetLine& line) {
    if (has_board()) finish_level();
    if (draft_.drawing.location.line == 0) draft_.drawing.location = line.location();
  }

  void leave_out_title() {
    Drawing& drawing = draft_.drawing;
    if (drawing.title.empty()) return;
    source_.warn(drawing.location, "The title " + wording::quote(drawing.title) +
                                       R"( is left out. Start it with "//" to make it a note.)");
    drawing.title.clear();
    drawing.location = {};
  }

  void read_title(const SheetLine& line) {
    if (!has_board()) leave_out_title();
    start_level(line);
    draft_.drawing.title = line.cells[0].text;
    draft_.keys_lead = true;
    draft_.next_row = line.row + 1;
  }

  // Keys right under a board are its own, unless they begin the next level.
  bool begins_level(const std::string& label) const {
    const std::optional<std::string> key = key_for_property(label, mapping_);
    const auto is_same = [&](const Property& given) {
      return key && key_for_property(given.name, mapping_) == key;
    };
    return !has_board() || after_gap_ || (draft_.keys_lead && (key == "name" || key == "id")) ||
           std::ranges::any_of(draft_.drawing.properties, is_same);
  }

  // A row may have several, as in "moves, 20, colors, 5".
  void read_keys(const SheetLine& line) {
    const std::string label(without_colon(line.cells[0].text));
    if (!has_board() && key_for_property(label, mapping_) == "name") leave_out_title();
    if (begins_level(label)) {
      start_level(line);
      draft_.keys_lead = true;
      draft_.next_row = line.row + 1;
    }
    for (std::size_t at = 0; at < line.cells.size() && !source_.failed();) {
      Property property{std::string(without_colon(line.cells[at].text)), Json::list(),
                        line.location(std::min(at + 1, line.cells.size() - 1))};
      const int column = line.cells[at].column;
      for (++at; at < line.cells.size(); ++at) {
        if (!property.value.items.empty() && is_key(line.cells[at].text)) break;
        property.value.add(line.cells[at].text);
      }
      if (property.value.items.size() == 1) property.value = Json(property.value.items[0].text);
      if (wording::lowercase(property.name) == "size") {
        read_size(property, column);
      } else {
        source_.add_property(draft_.drawing, std::move(property));
      }
    }
  }

  void read_size(const Property& size, int column) {
    std::string text = wording::lowercase(size.value.text);
    for (const Json& cell : size.value.items) text += ' ' + cell.text;
    const std::vector<std::string_view> sides = parts_of(text, " x×");
    const auto width = sides.size() == 2 ? wording::parse_count(sides[0], 1, max_side) : 0;
    const auto height = sides.size() == 2 ? wording::parse_count(sides[1], 1, max_side) : 0;
    if (width.value_or(0) == 0 || height.value_or(0) == 0) {
      source_.fail(size.location, "A size is the columns and the rows, each from 1 to " +
                                      std::to_string(max_side) + ", as in 9x8.");
      return;
    }
    // Keys may stand side by side, and the board starts under the first.
    draft_.size = Area{std::min(column, draft_.drawing.location.column - 1), 0, *width, *height};
  }

  void add_layer(std::string_view name, const SheetLine& line, int first_row) {
    source_.add_layer(draft_.drawing, {.path = {std::string(name)}, .location = line.location()});
    draft_.drawing.sheet_rows.push_back(first_row);
  }

  void read_heading(const SheetLine& line) {
    const std::string_view name = without_colon(line.cells[0].text);
    const auto has_name = [&](const DrawnLayer& layer) {
      return wording::lowercase(layer.path[0]) == wording::lowercase(name);
    };
    if (!has_board() || std::ranges::any_of(draft_.drawing.layers, has_name)) start_level(line);
    const bool beside = line.cells.size() > 1;
    add_layer(name, line, beside ? line.row : line.row + 1);
    if (!beside) return;
    if (!std::exchange(draft_.side_headings, true) && draft_.size) ++draft_.size->left;
    read_tiles(line, 1);
  }

  void read_tiles(const SheetLine& line, std::size_t first_cell) {
    Drawing& drawing = draft_.drawing;
    const bool follows_gap = after_gap_ && first_cell == 0 && draft_.last_board_row > 0;
    if (follows_gap && !draft_.keys_lead && !in_further_layer(line)) {
      finish_level();
      if (!std::exchange(split_at_gap_, true))
        source_.warn(
            line.location(),
            R"(Each blank row is taken to start a new level. Give each level a "name" row to confirm that.)");
    }
    if (!has_board()) {
      start_level(line);
      add_layer("grid", line, draft_.size ? draft_.next_row : line.row);
    } else if (follows_gap && drawing.layers.size() == 1 && !draft_.size) {
      source_.warn(line.location(),
                   "The blank row above this one is taken as part of the board. "
                   R"(To start a new level here, give it a "name" row.)");
    }
    draft_.last_board_row = line.row;
    for (std::size_t at = first_cell; at < line.cells.size() && !source_.failed(); ++at) {
      const auto& [column, text] = line.cells[at];
      drawing.layers.back().stamps.push_back(
          {.tile = tile_for(text, line.location(at)),
           .area = {column, line.row - drawing.sheet_rows.back()},
           .location = line.location(at)});
    }
  }

  int tile_for(const std::string& text, Location location) {
    const auto [known, is_new] = tile_places_.try_emplace(text);
    if (!is_new) return known->second;
    const std::string plain(without_zero_fraction(text));
    Tile tile{.names = {text}, .label = plain, .word = plain};
    if (plain != text) tile.names.push_back(plain);
    return known->second = source_.add_tile(std::move(tile), location);
  }

  // The first layer that has tiles shows the board's size, unless a row has stated it.
  std::optional<Area> board_area() const {
    std::optional<Area> area = draft_.size;
    for (const DrawnLayer& layer : draft_.drawing.layers) {
      if (area) break;
      for (const Stamp& stamp : layer.stamps) area = stamp.area.joined(area.value_or(stamp.area));
    }
    return area;
  }

  void finish_level() {
    Drawing& drawing = draft_.drawing;
    const std::optional<Area> area = board_area();
    if (!area && drawing.properties.empty() && drawing.layers.empty()) {
      leave_out_title();
    } else if (!area) {
      source_.fail(drawing.location,
                   "This level has no board. Its rows of tiles go under its keys.");
    } else if (area->width == 1 && !draft_.size) {
      source_.fail(drawing.location,
                   "This board has one column. Put each tile in a cell of its own, and save the "
                   "sheet with commas, semicolons or tabs between cells.");
    } else {
      if (drawing.layers.empty()) {
        drawing.layers.push_back({.path = {"grid"}, .location = drawing.location});
        drawing.sheet_rows.push_back(draft_.next_row);
      }
      // It may be the one tile in the board's first row.
      if (!drawing.title.empty() && drawing.location.column - 1 > area->left)
        source_.warn(
            drawing.location,
            wording::quote(drawing.title) +
                " is taken as the level's name. If it is a tile, give it a token in the mapping.");
      for (DrawnLayer& layer : drawing.layers) layer.area = area;
      drawing.size_is_guessed = !draft_.size;
      source_.add_drawing(std::move(drawing));
    }
    draft_ = {};
  }

  Source& source_;
  const Mapping& mapping_;
  const Legend& legend_;
  Draft draft_;
  std::map<std::string, int> tile_places_;
  int last_row_ = 0;
  bool after_gap_ = false;
  bool split_at_gap_ = false;
};

}  // namespace

void read_sheet(Source& source, std::string_view text, const Mapping& mapping,
                const Legend& legend) {
  SheetReader(source, mapping, legend).read(read_sheet_lines(source, text));
}

}  // namespace tercet::importing
