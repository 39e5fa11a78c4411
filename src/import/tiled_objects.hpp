// The objects of a Tiled map, as stamps on the cells that they cover.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "import/source.hpp"
#include "import/tiled_tilesets.hpp"

namespace tercet::importing {

// Of a map or an object.
std::vector<Property> tiled_properties(Source& source, const Json& owner);

class ObjectReader {
 public:
  ObjectReader(Source& source, const Tilesets& tilesets, int cell_width, int cell_height)
      : source_(source), tilesets_(tilesets), cell_width_(cell_width), cell_height_(cell_height) {}

  // The offset is that of its layer, in pixels.
  Stamp read(const Json& object, double offset_x, double offset_y);

 private:
  // All that an object can take from a template.
  struct Traits {
    std::string class_name{};
    std::string name{};
    Tile tile{};
    Flips flips{};
    std::string alignment = "topleft";
    double width = 0;
    double height = 0;
    double rotation = 0;
    bool visible = true;
    std::string shape{};  // Empty if it fills its box.
    std::map<std::string, std::string> fields{};
  };

  Traits overlaid(Traits traits, const Json& object, const Tilesets& tilesets);
  const Traits& template_at(const Json& path);
  static Tile tile_of(const Traits& traits);

  Source& source_;
  const Tilesets& tilesets_;
  int cell_width_;
  int cell_height_;
  std::map<std::string, Traits> templates_;
};

}  // namespace tercet::importing
