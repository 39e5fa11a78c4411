// A mapping file, which says what an editor's tiles, layers and properties stand for.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "import/marks.hpp"
#include "import/source.hpp"

namespace tercet::importing {

// What a new mapping has where its reader must decide.
inline constexpr std::string_view undecided = "?";

struct TileEntry {
  struct Word {
    std::optional<Plane> plane;  // None for that of the tile's layer.
    std::string text;
    Location location;
  };

  std::string key{};
  std::vector<Word> words{};  // None for a tile that is left out.
  bool is_undecided = false;
};

struct LayerEntry {
  std::optional<Plane> plane{};  // None for a layer that is left out.
};

struct Mapping {
  std::string name{};  // Of its file, for messages.
  std::string path{};  // Where its "extends" starts.
  Json level = Json::object();
  std::optional<TileEntry::Word> blank{};
  std::map<std::string, TileEntry> tiles{};
  // The keys of `tiles` by their lowercase. Empty where several share one.
  std::map<std::string, std::string> tile_spellings{};
  // These two go by lowercase names. A property that is left out has an empty key.
  std::map<std::string, LayerEntry> layers{};
  std::map<std::string, std::string> properties{};

  Problem problem_at(Location location, std::string key, std::string message) const;
};

Result<Mapping> read_mapping(const SourceFile& file);

// The keys of a level that a mapping or a property may give.
const std::vector<std::string>& importable_keys();

}  // namespace tercet::importing
