// The tilesets of a Tiled map or template, which give tiles their names.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "import/source.hpp"

namespace tercet::importing {

class Tilesets {
 public:
  // An entry of a map's "tilesets", which holds the tileset or names its file.
  void add(Source& source, const Json& entry);

  Tile tile(std::uint32_t number, int cell_height) const;
  // Which point of such a tile an object's position is, as "bottomleft" or "center".
  std::string alignment(std::uint32_t number) const;

 private:
  struct Entry {
    std::string class_name;
    int height = 0;
  };
  struct Tileset {
    std::string name;
    std::string alignment;
    int tile_height = 0;
    bool fits_cells = false;
    std::map<std::uint32_t, Entry> entries{};  // Only the tiles that have something of their own.
  };

  std::map<std::uint32_t, Tileset, std::greater<>> by_first_number_;
};

// Tiled 1.9 wrote "class" where the versions before and after it write "type".
std::string class_of(Source& source, const Json& thing);

}  // namespace tercet::importing
