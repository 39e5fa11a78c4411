// The numbers in a Tiled layer, whatever their encoding.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "import/source.hpp"

namespace tercet::importing {

// A tile's number in the whole map, and the flips that Tiled keeps in its highest bits.
struct GlobalTile {
  std::uint32_t number = 0;  // 0 for none.
  Flips flips{};
  Location location{};
};

std::optional<GlobalTile> read_global_tile(Source& source, const Json& value);

// Exactly `count` of them in reading order, or none after a problem. `layer` says how `data`, which
// is its own or a chunk's, is encoded.
std::vector<GlobalTile> read_tile_data(Source& source, const Json& layer, const Json& data,
                                       std::size_t count);

}  // namespace tercet::importing
