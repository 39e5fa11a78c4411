// Lays a file over the rulebooks that it inherits. Each value keeps its place in its own file.
#pragma once

#include <string_view>
#include <vector>

#include "format/reader.hpp"

namespace tercet::format {

// Whether the object under this key merges entry by entry.
inline bool is_table(std::string_view key) {
  return key == "specials" || key == "pieces" || key == "boosters" || key == "rules";
}

struct Merged {
  Json root = Json::object();
  // For each of the root's combinations, its place in the list of the file that it comes from.
  std::vector<std::size_t> combination_places{};
};

// `rulebooks` have the weakest first.
Merged merge_files(Reader& reader, const std::vector<Json>& rulebooks, const Json& file);

// Warns of each null of `file` that names a special, piece or booster which is not inherited.
std::vector<Problem> idle_removals(const Json& inherited, const Json& file);

}  // namespace tercet::format
