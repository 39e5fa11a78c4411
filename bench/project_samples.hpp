// A studio's files in any size: rulebooks, packs, translations and imports.
#pragma once

#include <cstddef>
#include <map>
#include <string>

namespace tercet::bench {

// Texts by their names in one folder.
using Files = std::map<std::string, std::string>;

// `level.json` and its rulebook, which has that many pieces, and a third as many specials.
Files rulebook_of(std::size_t pieces);
// `pack.json`, with levels that share a rulebook.
Files pack_of(std::size_t levels);
// `pack.json`, with one level and a translation.
Files translation_of(std::size_t names);

// These are named `source`, with the format's ending, and come with `mapping.json`.
Files sheet_of(std::size_t levels);
Files ldtk_project_of(std::size_t levels);
// In XML, padded with that many empty elements.
Files tiled_map_of(std::size_t layers, std::size_t padding);

}  // namespace tercet::bench
