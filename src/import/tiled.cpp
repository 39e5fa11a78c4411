#include "import/tiled.hpp"

#include <utility>

#include "import/limits.hpp"
#include "import/tiled_data.hpp"
#include "import/tiled_objects.hpp"
#include "import/tiled_tilesets.hpp"
#include "rules/wording.hpp"

namespace tercet::importing {
namespace {

class MapReader {
 public:
  MapReader(Source& source, const Json& map)
      : source_(source),
        map_(map),
        cell_width_(source.positive(map, "tilewidth")),
        cell_height_(source.positive(map, "tileheight")),
        objects_(source, tilesets_, cell_width_, cell_height_) {}

  void read() {
    drawing_.location = map_.location;
    if (!source_.flag(map_, "infinite", false))
      area_ = Area{0, 0, source_.positive(map_, "width"), source_.positive(map_, "height")};
    for (const Json& entry : source_.list(map_, "tilesets")) tilesets_.add(source_, entry);
    for (Property& property : tiled_properties(source_, map_))
      source_.add_property(drawing_, std::move(property));
    read_layers(map_, {});
    source_.add_drawing(std::move(drawing_));
  }

 private:
  // What a layer takes from the groups around it.
  struct Setting {
    std::vector<std::string> path{};
    bool hidden = false;
    double offset_x = 0;
    double offset_y = 0;
  };

  void read_layers(const Json& parent, const Setting& around) {
    for (const Json& json : source_.list(parent, "layers")) {
      if (source_.failed()) return;
      Setting setting{around.path, around.hidden || !source_.flag(json, "visible", true),
                      around.offset_x + source_.number(json, "offsetx", 0),
                      around.offset_y + source_.number(json, "offsety", 0)};
      setting.path.push_back(source_.name(json, "name"));
      if (const Json* const own = json.find("properties"); own && !own->items.empty())
        source_.warn(json.location, "The properties of the layer " +
                                        wording::quote(setting.path.back()) +
                                        " are left out. Only those of the map are imported.");
      if (source_.name(json, "type") == "group") {
        read_layers(json, setting);
      } else {
        source_.add_layer(drawing_, read_layer(json, setting));
      }
    }
  }

  DrawnLayer read_layer(const Json& json, const Setting& setting) {
    DrawnLayer layer{
        .path = setting.path, .location = json.location, .hidden = setting.hidden, .area = area_};
    const std::string type = source_.name(json, "type");
    if (type == "imagelayer") {
      layer.kind = DrawnLayer::Kind::picture;
    } else if (type == "objectgroup") {
      for (const Json& object : source_.list(json, "objects"))
        if (!source_.failed())
          source_.add_object(layer, objects_.read(object, setting.offset_x, setting.offset_y));
    } else if (type == "tilelayer") {
      if (area_)
        layer.area =
            Area{nearest_cells(setting.offset_x, cell_width_),
                 nearest_cells(setting.offset_y, cell_height_), area_->width, area_->height};
      for (const Json& chunk : source_.list(json, "chunks"))
        read_tiles(json, chunk, setting, layer);
      if (json.find("data") || (area_ && !json.find("chunks")))
        read_tiles(json, json, setting, layer);
    } else {
      source_.fail(json.location, "Tiled has no layers of the type " + wording::quote(type) + ".");
    }
    return layer;
  }

  // `part` is the layer itself, or one of its chunks.
  void read_tiles(const Json& json, const Json& part, const Setting& setting, DrawnLayer& layer) {
    const Json* const data = part.find("data");
    if (!data) {
      source_.fail(part.location, "This layer has no data.");
      return;
    }
    const int left = source_.integer(part, "x", 0) + nearest_cells(setting.offset_x, cell_width_);
    const int top = source_.integer(part, "y", 0) + nearest_cells(setting.offset_y, cell_height_);
    const int width = source_.positive(part, "width");
    const auto count = std::min<std::uint64_t>(
        std::uint64_t{1} * width * source_.positive(part, "height"), max_cells + 1);
    int index = 0;
    for (const GlobalTile& tile : read_tile_data(source_, json, *data, count)) {
      const Area cell{left + (index % width), top + (index / width)};
      ++index;
      if (tile.number == 0) continue;
      const auto [known, is_new] = tile_places_.try_emplace(tile.number);
      if (is_new)
        known->second = source_.add_tile(tilesets_.tile(tile.number, cell_height_), tile.location);
      if (source_.failed()) return;
      layer.stamps.push_back(
          {.tile = known->second, .area = cell, .flips = tile.flips, .location = tile.location});
    }
  }

  Source& source_;
  const Json& map_;
  int cell_width_;
  int cell_height_;
  Tilesets tilesets_;
  ObjectReader objects_;
  std::optional<Area> area_;
  std::map<std::uint32_t, int> tile_places_;
  Drawing drawing_;
};

}  // namespace

void read_tiled_map(Source& source, const Json& map) {
  const std::string orientation = source.name(map, "orientation");
  if (orientation != "orthogonal") {
    source.fail(map.location, "This map's orientation is " + wording::quote(orientation) +
                                  ". A board has square cells, so it must be orthogonal.");
    return;
  }
  MapReader(source, map).read();
}

}  // namespace tercet::importing
