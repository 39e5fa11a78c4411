#include "import/tiled_xml.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string_view>

#include "import/drawing.hpp"
#include "import/text.hpp"
#include "rules/wording.hpp"

namespace tercet::importing {
namespace {

constexpr auto numeric_attributes =
    std::to_array<std::string_view>({"firstgid", "gid", "height", "id", "offsetx", "offsety",
                                     "rotation", "tileheight", "tilewidth", "width", "x", "y"});

Json placed(Json value, const XmlElement& element) {
  value.location = {.line = element.line, .column = element.column};
  return value;
}

// What is no number stays a text, for the reader to refuse.
Json number_or_text(const std::string& text) {
  if (const auto whole = wording::parse_number<std::int64_t>(text)) return *whole;
  Result<Json> parsed = format::parse_json(text, {64, 1});
  return parsed && parsed->type == Json::Type::number ? *std::move(parsed) : Json(text);
}

Json attribute_json(const std::string& name, const std::string& value) {
  if (name == "visible" || name == "infinite") return value != "0" && value != "false";
  return std::ranges::count(numeric_attributes, name) > 0 ? number_or_text(value) : Json(value);
}

const std::string* attribute(const XmlElement& element, std::string_view name) {
  for (const auto& [key, value] : element.attributes)
    if (key == name) return &value;
  return nullptr;
}

Json property_value(const XmlElement& property) {
  const std::string* const given = attribute(property, "type");
  const std::string type = given ? *given : "string";
  if (type == "class" || type == "list") {
    Json members = type == "class" ? Json::object() : Json::list();
    for (const XmlElement& child : property.children) {
      if (child.name == "item") members.add(property_value(child));
      if (child.name != "properties") continue;
      for (const XmlElement& member : child.children)
        if (const std::string* const name = attribute(member, "name"))
          members.add(*name, property_value(member));
    }
    return members;
  }
  // A text of several lines is the element's content.
  const std::string* const value = attribute(property, "value");
  const std::string& text = value ? *value : property.text;
  if (type == "bool") return text == "true";
  return type == "int" || type == "float" || type == "object" ? number_or_text(text) : Json(text);
}

Json properties_json(const XmlElement& properties) {
  return Json::list_of(properties.children, [](const XmlElement& property) {
    Json json = placed(Json::object(), property);
    if (const std::string* const name = attribute(property, "name")) json.add("name", *name);
    json.add("value", placed(property_value(property), property));
    return json;
  });
}

Json attributes_json(const XmlElement& element) {
  Json json = placed(Json::object(), element);
  for (const auto& [name, value] : element.attributes)
    json.add(name, placed(attribute_json(name, value), element));
  return json;
}

// Of a <data> or a <chunk>.
Json tiles_json(const XmlElement& holder, bool encoded) {
  if (encoded) return placed(holder.text, holder);
  Json tiles = placed(Json::list(), holder);
  for (const XmlElement& tile : holder.children) {
    const std::string* const gid = attribute(tile, "gid");
    tiles.add(placed(gid ? number_or_text(*gid) : Json(0), tile));
  }
  return tiles;
}

void add_data(const XmlElement& data, Json& layer) {
  for (Json& member : attributes_json(data).items) layer.items.push_back(std::move(member));
  const bool encoded = attribute(data, "encoding") != nullptr;
  Json chunks = Json::list();
  for (const XmlElement& chunk : data.children) {
    if (chunk.name != "chunk") continue;
    chunks.add(attributes_json(chunk));
    chunks.items.back().add("data", tiles_json(chunk, encoded));
  }
  if (!chunks.items.empty()) {
    layer.add("chunks", std::move(chunks));
  } else if (!data.children.empty() || !trimmed(data.text).empty()) {
    layer.add("data", tiles_json(data, encoded));
  }
}

// The list that the JSON format keeps such an element in, if any.
std::string_view list_for(std::string_view name) {
  if (name == "layer" || name == "objectgroup" || name == "imagelayer" || name == "group")
    return "layers";
  if (name == "tileset") return "tilesets";
  if (name == "tile") return "tiles";
  return name == "object" ? "objects" : "";
}

Json element_json(const XmlElement& element) {
  Json json = attributes_json(element);
  std::map<std::string_view, Json> lists;
  for (const XmlElement& child : element.children) {
    const std::string_view list = element.name == "template" ? "" : list_for(child.name);
    if (!list.empty()) {
      Json item = element_json(child);
      if (list == "layers") item.add("type", child.name == "layer" ? "tilelayer" : child.name);
      lists.try_emplace(list, Json::list()).first->second.add(std::move(item));
    } else if (child.name == "properties") {
      json.add("properties", properties_json(child));
    } else if (child.name == "data") {
      add_data(child, json);
    } else if (child.name == "image") {
      if (const std::string* const height = attribute(child, "height"))
        json.add("imageheight", placed(number_or_text(*height), child));
    } else {
      json.add(child.name, element_json(child));
    }
  }
  for (auto& [key, items] : lists) json.add(key, std::move(items));
  return json;
}

}  // namespace

Json tiled_json(const XmlElement& root) {
  Json json = element_json(root);
  json.add("type", root.name);
  return json;
}

}  // namespace tercet::importing
