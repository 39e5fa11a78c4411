// A level as an editor drew it, before a mapping gives its tiles a meaning. Every format is read
// into this.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "format/json_tree.hpp"
#include "tercet/piece.hpp"

namespace tercet::importing {

using format::Json;
using format::Location;

// Cells in the editor's own coordinates, which may be negative.
struct Area {
  int left = 0;
  int top = 0;
  int width = 1;
  int height = 1;

  Area joined(Area other) const;
  bool contains(Area other) const { return joined(other) == *this; }
  friend bool operator==(Area, Area) = default;
};

// In pixels.
struct Box {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;
};

// The cells whose middles the box covers, or the one that holds its own middle.
Area cells_under(Box box, double cell_width, double cell_height);
// The whole cells that come nearest to an offset.
int nearest_cells(double pixels, double cell_size);

// The axes are exchanged first, and then the picture is mirrored.
struct Flips {
  bool diagonal = false;
  bool horizontal = false;
  bool vertical = false;

  Flips turned_clockwise() const { return {!diagonal, !vertical, horizontal}; }
};

struct Tile {
  // What a mapping may call it, the most exact first.
  std::vector<std::string> names{};
  // The one for messages and for a new mapping.
  std::string label{};
  // A name that a person gave it, which may be a token already.
  std::string word{};
  // The name that says which tile a bare number stood for, where that differs from map to map.
  std::string identity{};
  bool has_fields = false;         // Only the first of its names tells their values.
  bool numbered_by_layer = false;  // Its label means something else in another layer.
  bool rises = false;              // Its picture is taller than a cell, and stands on its own.
};

// A field's value as it stands in a tile's name.
std::string field_text(const Json& value);
// Gives an object with fields a first name that tells them, as in "Crate(hp=2)".
void add_fields(Tile& tile, const std::map<std::string, std::string>& fields);

// One use of a tile.
struct Stamp {
  // Only `cells` can be imported.
  enum class Form : std::uint8_t { cells, hidden, shapeless, askew };

  int tile = 0;  // Its place in `Source::tiles`.
  Area area{};
  Flips flips{};
  Form form = Form::cells;
  Location location{};
};

struct DrawnLayer {
  enum class Kind : std::uint8_t { tiles, picture, automatic };

  std::vector<std::string> path{};  // The names of its groups, and then its own.
  Location location{};
  Kind kind = Kind::tiles;
  bool hidden = false;
  std::optional<Area> area{};  // None in a map without edges.
  std::vector<Stamp> stamps{};

  // "Board/Jelly".
  std::string full_name() const;
};

struct Property {
  std::string name{};
  Json value{};  // Several cells of a sheet are a list of texts.
  Location location{};
};

struct Drawing {
  std::string title{};  // The level's name, unless a property gives one.
  std::string world{};
  Location location{};
  std::vector<Property> properties{};
  std::vector<DrawnLayer> layers{};
  // For a sheet: the row of the board's first cell in each layer, as the spreadsheet numbers it.
  std::vector<int> sheet_rows{};
  bool size_is_guessed = false;

  bool is_sheet() const { return !sheet_rows.empty(); }
};

// "C14", for a column from 0 and a row from 1.
std::string sheet_cell_name(int column, int row);

}  // namespace tercet::importing
