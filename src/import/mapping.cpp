#include "import/mapping.hpp"

#include <utility>

#include "format/file_formats.hpp"
#include "format/level_rows.hpp"
#include "format/reader.hpp"
#include "import/limits.hpp"
#include "import/text.hpp"
#include "rules/wording.hpp"

namespace tercet::importing {
namespace {

using format::Field;

class MappingReader {
 public:
  explicit MappingReader(const SourceFile& file) : mapping_{.name = file.name, .path = file.path} {}

  Result<Mapping> read(const Field& root) && {
    if (!reader_.is_kind(root, "mapping") || !is_readable(root)) return reader_.problems();
    reader_.object(root,
                   {"tercet_mapping", "note", "level", "blank", "tiles", "layers", "properties"});
    if (const auto level = root["level"]; level && reader_.object(*level, importable_keys()))
      mapping_.level = *level->value;
    if (const auto blank = root["blank"]; blank && blank->value->text != undecided)
      if (reader_.string(*blank, R"(a token such as "#" or ".")"))
        mapping_.blank = {Plane::grid, blank->value->text, blank->value->location};
    if (const auto tiles = root["tiles"]) read_tiles(*tiles);
    if (const auto layers = root["layers"]) read_layers(*layers);
    if (const auto properties = root["properties"]) read_properties(*properties);
    if (reader_.failed()) return reader_.problems();
    return std::move(mapping_);
  }

 private:
  bool is_readable(const Field& root) {
    const auto version = root["tercet_mapping"];
    if (!version) reader_.fail(root, R"(This is not a mapping, which has "tercet_mapping": 1.)");
    return version && reader_.version(*version, format::mapping_format_version);
  }

  // Not by `Reader::members`, since "R" and "r" may be two tiles.
  void read_tiles(const Field& tiles) {
    if (!tiles.is(Json::Type::object)) {
      reader_.mismatch(tiles, "an object in { }");
      return;
    }
    for (const Json& item : tiles.value->items) {
      const Field field{&item, "tiles." + item.key};
      TileEntry& entry = mapping_.tiles[item.key] = {.key = field.key};
      const auto [spelling, is_new] =
          mapping_.tile_spellings.try_emplace(wording::lowercase(item.key), item.key);
      if (!is_new) spelling->second.clear();
      if (!field.is(Json::Type::object)) {
        add_words(field, std::nullopt, entry);
      } else if (reader_.object(field, plane_keys_)) {
        for (const std::string& key : plane_keys_)
          if (const auto value = field[key]) add_words(*value, plane_named(key), entry);
      }
    }
  }

  void add_words(const Field& field, std::optional<Plane> plane, TileEntry& entry) {
    if (field.is(Json::Type::null)) return;
    const std::vector<std::string_view> words = parts_of(field.value->text, " ");
    if (field.is(Json::Type::boolean) || words.empty() || words.size() > plane_count) {
      reader_.mismatch(field, R"(a token such as "crate", or null to leave the tile out)");
      return;
    }
    for (const std::string_view word : words) {
      entry.is_undecided |= word == undecided;
      entry.words.push_back({plane, std::string(word), field.value->location});
    }
  }

  void read_layers(const Field& layers) {
    for (const Field& field : reader_.members(layers, "an object in { }", max_tiles)) {
      LayerEntry& entry = mapping_.layers[wording::lowercase(field.value->key)];
      if (field.value->text == undecided) {
        reader_.fail(field, "Fill this in with " + wording::one_of(plane_keys_) +
                                " in quotes, or with null to leave the layer out.");
      } else if (!field.is(Json::Type::null)) {
        entry.plane = static_cast<Plane>(reader_.choice(field, plane_keys_).value_or(0));
      }
    }
  }

  void read_properties(const Field& properties) {
    for (const Field& field : reader_.members(properties, "an object in { }", max_tiles)) {
      std::string& key = mapping_.properties[wording::lowercase(field.value->key)];
      if (!field.is(Json::Type::null))
        key = importable_keys()[reader_.choice(field, importable_keys()).value_or(0)];
    }
  }

  const std::vector<std::string> plane_keys_{format::row_keys.begin(), format::row_keys.end()};
  format::Reader reader_;
  Mapping mapping_;
};

}  // namespace

Problem Mapping::problem_at(Location location, std::string key, std::string message) const {
  return {.message = std::move(message),
          .key = std::move(key),
          .line = location.line,
          .column = location.column,
          .file = name};
}

Result<Mapping> read_mapping(const SourceFile& file) {
  const Result<Json> root = format::parse_json(file.text, {max_mapping_bytes, max_json_depth});
  Result<Mapping> mapping = root ? MappingReader(file).read({&*root}) : root.problems();
  if (mapping) return mapping;
  std::vector<Problem> problems = mapping.problems();
  for (Problem& problem : problems) problem.file = file.name;
  return problems;
}

const std::vector<std::string>& importable_keys() {
  static const std::vector<std::string> keys = [] {
    std::vector<std::string> all = format::keys_within(format::level_format, "");
    std::erase_if(all, [](const std::string& key) {
      return key == "$schema" || key == "tercet" || plane_named(key);
    });
    return all;
  }();
  return keys;
}

}  // namespace tercet::importing
