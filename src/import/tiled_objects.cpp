#include "import/tiled_objects.hpp"

#include <cmath>
#include <utility>

#include "import/tiled_data.hpp"
#include "rules/wording.hpp"

namespace tercet::importing {
namespace {

// How far along one axis an alignment such as "bottomleft" lies.
double anchor_share(const std::string& alignment, std::string_view start, std::string_view end) {
  if (alignment.find(start) != std::string::npos) return 0;
  return alignment.find(end) != std::string::npos ? 1 : 0.5;
}

}  // namespace

std::vector<Property> tiled_properties(Source& source, const Json& owner) {
  std::vector<Property> properties;
  const Json* const all = owner.find("properties");
  if (!all) return properties;
  for (const Json& item : all->items) {
    // Before Tiled 1.2, the JSON had an object with the names as its keys.
    if (all->type == Json::Type::object) {
      properties.push_back({item.key, item, item.location});
    } else if (const Json* const value = item.find("value")) {
      properties.push_back({source.name(item, "name"), *value, value->location});
    }
  }
  return properties;
}

ObjectReader::Traits ObjectReader::overlaid(Traits traits, const Json& object,
                                            const Tilesets& tilesets) {
  if (std::string own = class_of(source_, object); !own.empty()) traits.class_name = std::move(own);
  if (std::string own = source_.name(object, "name"); !own.empty()) traits.name = std::move(own);
  const Json* const gid = object.find("gid");
  if (const auto tile = gid ? read_global_tile(source_, *gid) : std::nullopt;
      tile && tile->number != 0) {
    traits.tile = tilesets.tile(tile->number, cell_height_);
    traits.flips = tile->flips;
    traits.alignment = tilesets.alignment(tile->number);
    traits.width = cell_width_;
    traits.height = cell_height_;
  }
  traits.width = source_.number(object, "width", traits.width);
  traits.height = source_.number(object, "height", traits.height);
  traits.rotation = source_.number(object, "rotation", traits.rotation);
  traits.visible = source_.flag(object, "visible", traits.visible);
  for (const char* const shape : {"polygon", "polyline", "text"})
    if (object.find(shape)) traits.shape = shape;
  for (const Property& field : tiled_properties(source_, object))
    traits.fields[field.name] = field_text(field.value);
  return traits;
}

const ObjectReader::Traits& ObjectReader::template_at(const Json& path) {
  const auto [entry, is_new] = templates_.try_emplace(path.text);
  if (!is_new) return entry->second;
  const Json root = source_.open(path, "template");
  Tilesets own;
  if (const Json* const tileset = source_.member(root, "tileset", Json::Type::object))
    own.add(source_, *tileset);
  if (const Json* const object = source_.member(root, "object", Json::Type::object)) {
    entry->second = overlaid({}, *object, own);
    // A template numbers its tiles by itself, so its number is not the map's.
    if (!entry->second.tile.identity.empty()) entry->second.tile.names.pop_back();
  } else {
    source_.fail(path.location, wording::quote(path.text) + " is not a Tiled template.");
  }
  return entry->second;
}

Tile ObjectReader::tile_of(const Traits& traits) {
  Tile tile = traits.tile;
  tile.rises = false;  // The object's own size says where it is.
  // A name is for one object, so it labels only one that has nothing else.
  if (!traits.class_name.empty() || (tile.names.empty() && !traits.name.empty()))
    tile.label = tile.word = traits.class_name.empty() ? traits.name : traits.class_name;
  for (const std::string& name : {traits.class_name, traits.name})
    if (!name.empty()) tile.names.insert(tile.names.begin(), name);
  if (tile.names.empty()) {
    tile.label = '(' + (traits.shape.empty() ? "object" : traits.shape) + ')';
    tile.names.push_back(tile.label);
  }
  add_fields(tile, traits.fields);
  return tile;
}

Stamp ObjectReader::read(const Json& object, double offset_x, double offset_y) {
  const Json* const path = source_.member(object, "template", Json::Type::string);
  const Traits traits = overlaid(path ? template_at(*path) : Traits{}, object, tilesets_);
  Stamp stamp{.tile = source_.add_tile(tile_of(traits), object.location),
              .flips = traits.flips,
              .location = object.location};
  // An object turns clockwise around its position.
  Box box{-traits.width * anchor_share(traits.alignment, "left", "right"),
          -traits.height * anchor_share(traits.alignment, "top", "bottom"), traits.width,
          traits.height};
  const int quarters = nearest_cells(traits.rotation, 90);
  for (int turn = 0; turn < ((quarters % 4) + 4) % 4; ++turn) {
    box = {-box.top - box.height, box.left, box.height, box.width};
    stamp.flips = stamp.flips.turned_clockwise();
  }
  box.left += source_.number(object, "x", 0) + offset_x;
  box.top += source_.number(object, "y", 0) + offset_y;
  stamp.area = cells_under(box, cell_width_, cell_height_);
  if (std::abs(traits.rotation - (90.0 * quarters)) > 1) stamp.form = Stamp::Form::askew;
  if (!traits.shape.empty()) stamp.form = Stamp::Form::shapeless;
  if (!traits.visible) stamp.form = Stamp::Form::hidden;
  return stamp;
}

}  // namespace tercet::importing
