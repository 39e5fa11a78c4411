#include "import/source.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "format/lineage.hpp"
#include "import/limits.hpp"
#include "import/text.hpp"
#include "import/tiled_xml.hpp"
#include "rules/wording.hpp"

namespace tercet::importing {
namespace {

std::string_view type_in_words(Json::Type type) {
  switch (type) {
    case Json::Type::boolean: return "true or false";
    case Json::Type::number: return "a number";
    case Json::Type::string: return "a text";
    case Json::Type::list: return "a list";
    default: return "an object";
  }
}

Result<Json> xml_as_json(std::string_view text, const Host& host) {
  XmlTree tree;
  const std::optional<Problem> problem = host.parse_xml(text, tree);
  if (tree.problem()) return *tree.problem();
  if (problem || !tree.root()) return problem.value_or(Problem{"This XML has no element."});
  return tiled_json(*tree.root());
}

}  // namespace

Problem Source::problem_at(Location location, std::string message) const {
  return {.message = std::move(message),
          .line = location.line,
          .column = location.column,
          .file = location.file == 0 ? file_.name : neighbors_[location.file - 1]};
}

void Source::fail(Location location, std::string message) {
  if (!problem_) problem_ = problem_at(location, std::move(message));
}

void Source::warn(Location location, std::string message) {
  if (warnings_.size() <= max_levels) warnings_.push_back(problem_at(location, std::move(message)));
}

void Source::fail_past(Location location, std::string_view what, std::size_t limit) {
  fail(location, std::string(what) + " than the limit of " + std::to_string(limit) + ".");
}

std::string Source::resolve(Location location, std::string_view path) const {
  return format::resolve_path(location.file == 0 ? file_.path : neighbors_[location.file - 1],
                              path);
}

int Source::add_tile(Tile tile, Location location) {
  if (const auto known = tile_numbers_.find(tile.names); known != tile_numbers_.end())
    return known->second;
  if (tiles_.size() == max_tiles) fail_past(location, "There are more different tiles", max_tiles);
  if (tile.label.size() > max_name_bytes)
    fail_past(location, "This tile's name has more bytes", max_name_bytes);
  if (failed()) return 0;
  const int number = static_cast<int>(tiles_.size());
  tile_numbers_.emplace(tile.names, number);
  tiles_.push_back(std::move(tile));
  return number;
}

void Source::add_layer(Drawing& drawing, DrawnLayer layer) {
  if (drawing.layers.size() == max_layers)
    fail_past(layer.location, "This level has more layers", max_layers);
  if (!failed()) drawing.layers.push_back(std::move(layer));
}

void Source::add_property(Drawing& drawing, Property property) {
  if (drawing.properties.size() == max_properties)
    fail_past(property.location, "This level has more properties", max_properties);
  if (!failed()) drawing.properties.push_back(std::move(property));
}

void Source::add_drawing(Drawing drawing) {
  if (drawings_.size() == max_levels)
    fail_past(drawing.location, "There are more levels", max_levels);
  if (!failed()) drawings_.push_back(std::move(drawing));
}

bool Source::count_cells(std::size_t cells, Location location) {
  cells_ += std::min(cells, max_cells + 1);
  if (cells_ > max_cells) fail_past(location, "The file has more cells", max_cells);
  return !failed();
}

void Source::add_object(DrawnLayer& layer, Stamp stamp) {
  // No more of it than this can be on a board.
  const int cells = std::min(stamp.area.width, max_side) * std::min(stamp.area.height, max_side);
  if (count_cells(cells, stamp.location)) layer.stamps.push_back(stamp);
}

Json Source::parse() { return parse(file_.text, 0); }

Json Source::open(const Json& path, std::string_view noun) {
  if (failed()) return {};
  if (path.text.size() > max_name_bytes || path.text.find('\0') != std::string::npos) {
    fail(path.location, wording::quote(path.text) + " is not the path of a file.");
    return {};
  }
  const std::string resolved = resolve(path.location, path.text);
  const Result<std::string> text = host_.open(resolved);
  if (!text) {
    fail(path.location, "The " + std::string(noun) + ' ' + resolved + " cannot be opened. " +
                            text.problems()[0].message);
    return {};
  }
  neighbor_bytes_ += resolved.size() + text->size();
  if (neighbor_bytes_ > max_total_bytes) {
    fail_past(path.location, "The files that this one names have more bytes", max_total_bytes);
    return {};
  }
  neighbors_.push_back(resolved);
  return parse(*text, static_cast<int>(neighbors_.size()));
}

Json Source::parse(std::string_view text, int file) {
  const bool is_xml = text.size() <= max_source_bytes && looks_like_xml(text);
  Result<Json> root = is_xml ? xml_as_json(text, host_)
                             : format::parse_json(text, {max_source_bytes, max_json_depth});
  if (!root) {
    const Problem& problem = root.problems()[0];
    fail({.line = problem.line, .column = problem.column, .file = file}, problem.message);
    return {};
  }
  if (file > 0) format::mark_file(*root, file);
  return *std::move(root);
}

const Json* Source::member(const Json& object, std::string_view key, Json::Type type) {
  // Finding a key takes time by their number, and a layer's are looked up for each of its parts.
  if (object.items.size() > max_keys) fail_past(object.location, "This has more keys", max_keys);
  const Json* const value = failed() ? nullptr : object.find(key);
  if (!value || value->type == Json::Type::null) return nullptr;
  if (value->type == type) return value;
  fail(value->location,
       "Expected " + std::string(type_in_words(type)) + " for " + wording::quote(value->key) + ".");
  return nullptr;
}

double Source::number(const Json& object, std::string_view key, std::optional<double> usual) {
  const Json* const value = member(object, key, Json::Type::number);
  if (!value && !usual) fail(object.location, "The number " + wording::quote(key) + " is missing.");
  if (!value) return usual.value_or(0);
  if (std::abs(value->number) <= 1 << 28) return value->number;
  fail(value->location, wording::quote(value->key) + " is far out of range.");
  return 0;
}

int Source::integer(const Json& object, std::string_view key, std::optional<int> usual) {
  const double value = number(object, key, usual);
  if (value != std::trunc(value))
    fail(object.location, "Expected a whole number for " + wording::quote(key) + ".");
  return static_cast<int>(value);
}

int Source::positive(const Json& object, std::string_view key) {
  const int value = integer(object, key);
  if (value < 1) fail(object.location, "Expected 1 or more for " + wording::quote(key) + ".");
  return std::max(value, 1);
}

bool Source::flag(const Json& object, std::string_view key, bool usual) {
  const Json* const value = member(object, key, Json::Type::boolean);
  return value ? value->text == "true" : usual;
}

std::string Source::name(const Json& object, std::string_view key) {
  const Json* const value = member(object, key, Json::Type::string);
  if (!value) return {};
  if (value->text.size() <= max_name_bytes) return std::string(trimmed(value->text));
  fail_past(value->location, "This name has more bytes", max_name_bytes);
  return {};
}

std::span<const Json> Source::list(const Json& object, std::string_view key) {
  const Json* const value = member(object, key, Json::Type::list);
  return value ? std::span<const Json>(value->items) : std::span<const Json>();
}

}  // namespace tercet::importing
