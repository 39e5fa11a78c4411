#include "import/ldtk.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "rules/wording.hpp"
#include "tercet/notation.hpp"

namespace tercet::importing {
namespace {

class ProjectReader {
 public:
  explicit ProjectReader(Source& source) : source_(source) {}

  void read(const Json& project) {
    if (const Json* const definitions = source_.member(project, "defs", Json::Type::object))
      read_definitions(*definitions);
    read_levels(project, "");
    const std::span<const Json> worlds = source_.list(project, "worlds");
    for (const Json& world : worlds)
      read_levels(world, worlds.size() > 1 ? source_.name(world, "identifier") : "");
  }

 private:
  using Names = std::map<std::pair<int, int>, std::string>;  // By a definition's uid and a number.

  void read_definitions(const Json& definitions) {
    for (const Json& layer : source_.list(definitions, "layers"))
      for (const Json& value : source_.list(layer, "intgridvalues"))
        value_names_[{source_.integer(layer, "uid"), source_.integer(value, "value")}] =
            source_.name(value, "identifier");
    for (const Json& tileset : source_.list(definitions, "tilesets")) {
      const int uid = source_.integer(tileset, "uid");
      tileset_names_[uid] = source_.name(tileset, "identifier");
      for (const Json& tag : source_.list(tileset, "enumtags")) read_tag(uid, tag);
    }
  }

  // A tile with several tags has no one name, so it goes by its number.
  void read_tag(int tileset, const Json& tag) {
    const std::string name = source_.name(tag, "enumvalueid");
    for (const Json& id : source_.list(tag, "tileids")) {
      const auto [entry, is_new] = tile_tags_.try_emplace({tileset, whole(id)}, name);
      if (!is_new) entry->second.clear();
    }
  }

  void read_levels(const Json& holder, const std::string& world) {
    for (const Json& level : source_.list(holder, "levels")) {
      if (source_.failed()) return;
      const Json* const path = source_.member(level, "externalrelpath", Json::Type::string);
      if (path && !source_.member(level, "layerinstances", Json::Type::list)) {
        read_level(source_.open(*path, "level file"), world);
      } else {
        read_level(level, world);
      }
    }
  }

  void read_level(const Json& level, const std::string& world) {
    Drawing drawing{
        .title = source_.name(level, "identifier"), .world = world, .location = level.location};
    if (!source_.member(level, "layerinstances", Json::Type::list))
      source_.fail(level.location, "This is no LDtk level, since it has no \"layerInstances\".");
    for (const Json& field : source_.list(level, "fieldinstances"))
      if (const Json* const value = field.find("__value"))
        source_.add_property(
            drawing, {source_.name(field, "__identifier"), with_cells(*value), value->location});
    for (const Json& layer : source_.list(level, "layerinstances"))
      if (!source_.failed()) source_.add_layer(drawing, read_layer(layer));
    // LDtk lists the top one first, and the bottom one is most likely the board.
    std::ranges::reverse(drawing.layers);
    source_.add_drawing(std::move(drawing));
  }

  // A point becomes the name of its cell, as "exits" and "spawners" want it.
  Json with_cells(Json value) {
    if (value.find("cx") && value.find("cy")) {
      const Area point{source_.integer(value, "cx"), source_.integer(value, "cy")};
      if (Area{0, 0, max_side, max_side}.contains(point))
        return to_text(Cell{point.left, point.top});
    }
    if (value.type == Json::Type::list)
      for (Json& item : value.items) item = with_cells(std::move(item));
    return value;
  }

  // A layer's cells, and its offset in pixels.
  struct Frame {
    int cell_size = 1;
    double offset_x = 0;
    double offset_y = 0;

    Area cells(Box box) const {
      return cells_under({box.left + offset_x, box.top + offset_y, box.width, box.height},
                         cell_size, cell_size);
    }
    Area cell(double left, double top) const {
      return cells({left, top, 1.0 * cell_size, 1.0 * cell_size});
    }
  };

  DrawnLayer read_layer(const Json& json) {
    DrawnLayer layer{
        .path = {source_.name(json, "__identifier")},
        .location = json.location,
        .hidden = !source_.flag(json, "visible", true),
        .area = Area{0, 0, source_.positive(json, "__cwid"), source_.positive(json, "__chei")}};
    const Frame frame{source_.positive(json, "__gridsize"),
                      source_.number(json, "__pxtotaloffsetx", 0),
                      source_.number(json, "__pxtotaloffsety", 0)};
    layer.area->left = frame.cell(0, 0).left;
    layer.area->top = frame.cell(0, 0).top;
    const std::string type = source_.name(json, "__type");
    if (type == "IntGrid") {
      read_values(json, frame, layer);
    } else if (type == "Tiles") {
      const int tileset = source_.integer(json, "__tilesetdefuid", -1);
      for (const Json& tile : source_.list(json, "gridtiles"))
        read_tile(tileset, tile, frame, layer);
    } else if (type == "Entities") {
      for (const Json& entity : source_.list(json, "entityinstances"))
        read_entity(entity, frame, layer);
    } else if (type == "AutoLayer") {
      layer.kind = DrawnLayer::Kind::automatic;
    } else {
      source_.fail(json.location, "LDtk has no layers of the type " + wording::quote(type) + ".");
    }
    return layer;
  }

  void read_values(const Json& json, const Frame& frame, DrawnLayer& layer) {
    const std::span<const Json> values = source_.list(json, "intgridcsv");
    const int width = layer.area->width;
    if (const std::int64_t count = std::int64_t{width} * layer.area->height;
        std::ssize(values) != count) {
      source_.fail(json.location, "This layer's size calls for " + std::to_string(count) +
                                      " values in \"intGridCsv\", and it has " +
                                      std::to_string(values.size()) + ".");
      return;
    }
    if (!source_.count_cells(values.size(), json.location)) return;
    const int definition = source_.integer(json, "layerdefuid", -1);
    for (int index = 0; index < std::ssize(values) && !source_.failed(); ++index) {
      const int value = whole(values[index]);
      if (value == 0) continue;
      const std::string number = std::to_string(value);
      const std::string name = name_in(value_names_, definition, value);
      Tile tile = name.empty() ? Tile{.names = {number}, .label = number, .numbered_by_layer = true}
                               : Tile{.names = {name, number}, .label = name, .word = name};
      const int row = index / width;
      layer.stamps.push_back(
          {.tile = source_.add_tile(std::move(tile), values[index].location),
           .area = frame.cell(1.0 * frame.cell_size * (index % width), 1.0 * frame.cell_size * row),
           .location = values[index].location});
    }
  }

  void read_tile(int tileset, const Json& json, const Frame& frame, DrawnLayer& layer) {
    const int id = source_.integer(json, "t");
    const std::string exact = tileset_names_[tileset] + ':' + std::to_string(id);
    const std::string tag = name_in(tile_tags_, tileset, id);
    Tile tile{.names = {exact, std::to_string(id)},
              .label = tag.empty() ? exact : tag,
              .word = tag,
              .identity = exact};
    if (!tag.empty()) tile.names.insert(tile.names.begin() + 1, tag);
    const auto [left, top] = pair_in(json, "px");
    const auto flips = static_cast<unsigned>(source_.integer(json, "f", 0));
    source_.add_object(layer,
                       {.tile = source_.add_tile(std::move(tile), json.location),
                        .area = frame.cell(left, top),
                        .flips = {.horizontal = (flips & 1U) != 0, .vertical = (flips & 2U) != 0},
                        .location = json.location});
  }

  void read_entity(const Json& json, const Frame& frame, DrawnLayer& layer) {
    const std::string name = source_.name(json, "__identifier");
    Tile tile{.names = {name}, .label = name, .word = name};
    std::map<std::string, std::string> fields;
    for (const Json& field : source_.list(json, "fieldinstances"))
      if (const Json* const value = field.find("__value"); value && value->type != Json::Type::null)
        fields[source_.name(field, "__identifier")] = field_text(*value);
    add_fields(tile, fields);
    // Its position is that of its pivot, which lies somewhere in its box.
    const auto [x, y] = pair_in(json, "px");
    const auto [pivot_x, pivot_y] = pair_in(json, "__pivot");
    const double width = source_.number(json, "width", frame.cell_size);
    const double height = source_.number(json, "height", frame.cell_size);
    source_.add_object(
        layer, {.tile = source_.add_tile(std::move(tile), json.location),
                .area = frame.cells({x - (pivot_x * width), y - (pivot_y * height), width, height}),
                .location = json.location});
  }

  static std::string name_in(const Names& names, int uid, int number) {
    const auto found = names.find({uid, number});
    return found == names.end() ? "" : found->second;
  }

  static bool is_modest(const Json& value) {
    return value.type == Json::Type::number && std::abs(value.number) < 1e9;
  }

  int whole(const Json& value) {
    if (is_modest(value) && value.number == std::trunc(value.number))
      return static_cast<int>(value.number);
    source_.fail(value.location, "Expected a whole number.");
    return 0;
  }

  std::pair<double, double> pair_in(const Json& object, std::string_view key) {
    const std::span<const Json> pair = source_.list(object, key);
    if (pair.size() == 2 && is_modest(pair[0]) && is_modest(pair[1]))
      return {pair[0].number, pair[1].number};
    source_.fail(object.location, "Expected two numbers for " + wording::quote(key) + ".");
    return {};
  }

  Source& source_;
  Names value_names_;
  Names tile_tags_;
  std::map<int, std::string> tileset_names_;
};

}  // namespace

void read_ldtk_project(Source& source, const Json& project) { ProjectReader(source).read(project); }

}  // namespace tercet::importing
