#include "import/tiled_tilesets.hpp"

#include <utility>

#include "rules/wording.hpp"

namespace tercet::importing {

void Tilesets::add(Source& source, const Json& entry) {
  const int first = source.positive(entry, "firstgid");
  const Json* const path = source.member(entry, "source", Json::Type::string);
  const Json external = path ? source.open(*path, "tileset") : Json();
  const Json& json = path ? external : entry;
  if (path && !json.find("tilewidth"))
    source.fail(path->location, wording::quote(path->text) + " is not a Tiled tileset.");
  Tileset tileset{.name = source.name(json, "name"),
                  .alignment = source.name(json, "objectalignment"),
                  .tile_height = source.integer(json, "tileheight", 0),
                  .fits_cells = source.name(json, "tilerendersize") == "grid"};
  if (const Json* const tiles = json.find("tiles"))
    for (const Json& tile : tiles->items) {
      // Before Tiled 1.2, the JSON had an object with the ids as its keys.
      const auto key = wording::parse_number<int>(tile.key);
      tileset.entries[source.integer(tile, "id", key)] = {
          class_of(source, tile), source.integer(tile, "imageheight", tileset.tile_height)};
    }
  // A tileset without tiles has the same first number as the next one, which then takes its place.
  by_first_number_[first] = std::move(tileset);
}

Tile Tilesets::tile(std::uint32_t number, int cell_height) const {
  const std::string global = std::to_string(number);
  const auto found = by_first_number_.lower_bound(number);
  if (found == by_first_number_.end()) return {.names = {global}, .label = global};
  const auto& [first, tileset] = *found;
  const std::string exact = tileset.name + ':' + std::to_string(number - first);
  const auto own = tileset.entries.find(number - first);
  const Entry entry = own == tileset.entries.end() ? Entry{"", tileset.tile_height} : own->second;
  Tile tile{.names = {exact, global},
            .label = entry.class_name.empty() ? exact : entry.class_name,
            .word = entry.class_name,
            .identity = exact,
            .rises = !tileset.fits_cells && nearest_cells(entry.height, cell_height) > 1};
  if (!entry.class_name.empty()) tile.names.insert(tile.names.begin() + 1, entry.class_name);
  return tile;
}

std::string Tilesets::alignment(std::uint32_t number) const {
  const auto found = by_first_number_.lower_bound(number);
  const std::string given = found == by_first_number_.end() ? "" : found->second.alignment;
  return given.empty() || given == "unspecified" ? "bottomleft" : given;
}

std::string class_of(Source& source, const Json& thing) {
  const std::string type = source.name(thing, "type");
  return type.empty() ? source.name(thing, "class") : type;
}

}  // namespace tercet::importing
