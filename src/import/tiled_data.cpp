#include "import/tiled_data.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "import/text.hpp"
#include "rules/wording.hpp"

namespace tercet::importing {
namespace {

constexpr std::size_t bytes_per_tile = 4;

GlobalTile split_bits(std::uint32_t bits, Location location) {
  const auto has = [bits](int bit) { return ((bits >> bit) & 1U) != 0; };
  // Bit 28 turns a hexagon, and may be left over in a map that once had them.
  return {bits & 0x0fff'ffffU,
          {.diagonal = has(29), .horizontal = has(31), .vertical = has(30)},
          location};
}

std::optional<std::string> from_base64(std::string_view text) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string bytes;
  std::uint32_t held = 0;
  int bits = 0;
  for (const char letter : text.substr(0, text.find_last_not_of("= \t\r\n") + 1)) {
    if (letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n') continue;
    const std::size_t digit = digits.find(letter);
    if (digit == std::string_view::npos) return std::nullopt;
    held = (held << 6U) | static_cast<std::uint32_t>(digit);
    bits += 6;
    if (bits < 8) continue;
    bits -= 8;
    bytes += static_cast<char>(held >> bits);
  }
  return bytes;
}

Result<std::string> unpacked(Source& source, const Json& layer, std::string_view text,
                             std::size_t most) {
  std::optional<std::string> bytes = from_base64(text);
  if (!bytes) return Problem{"It is not base64."};
  const std::string method = source.name(layer, "compression");
  if (method.empty()) return *std::move(bytes);
  if (method == "zlib") return source.host().unpack(*bytes, Compression::zlib, most);
  if (method == "gzip") return source.host().unpack(*bytes, Compression::gzip, most);
  if (method == "zstd") return source.host().unpack(*bytes, Compression::zstd, most);
  return Problem{"The compression " + wording::quote(method) + " is not zlib, gzip or zstd."};
}

// Each of these stops at one tile more than `count`.
std::vector<GlobalTile> base64_tiles(Source& source, const Json& layer, const Json& data,
                                     std::size_t count) {
  const Result<std::string> bytes =
      unpacked(source, layer, data.text, (count + 1) * bytes_per_tile);
  if (!bytes || bytes->size() % bytes_per_tile != 0) {
    source.fail(data.location,
                "This layer's data cannot be read. " +
                    (bytes ? "It ends in the middle of a tile." : bytes.problems()[0].message));
    return {};
  }
  std::vector<GlobalTile> tiles;
  for (std::size_t at = 0; at < bytes->size() && tiles.size() <= count; at += bytes_per_tile) {
    std::uint32_t bits = 0;
    for (std::size_t byte = 0; byte < bytes_per_tile; ++byte)
      bits |= std::uint32_t{static_cast<unsigned char>((*bytes)[at + byte])} << (8 * byte);
    tiles.push_back(split_bits(bits, data.location));
  }
  return tiles;
}

std::vector<GlobalTile> csv_tiles(Source& source, const Json& data, std::size_t count) {
  std::vector<GlobalTile> tiles;
  Location location{.line = data.location.line, .column = 1, .file = data.location.file};
  for (std::string_view rest = data.text; tiles.size() <= count;) {
    const std::size_t comma = rest.find(',');
    const std::string_view field = rest.substr(0, comma);
    const std::string_view digits = trimmed(field);
    if (digits.empty() && comma == std::string_view::npos) break;  // After a trailing comma.
    location.line += static_cast<int>(
        std::ranges::count(field.substr(0, field.find_first_not_of(" \t\r\n")), '\n'));
    const auto bits = wording::parse_number<std::uint32_t>(digits);
    if (!bits) {
      source.fail(location, wording::quote(digits) + " is not a tile's number. Write 0 for none, " +
                                "and a comma after each number but the layer's last.");
      break;
    }
    tiles.push_back(split_bits(*bits, location));
    if (comma == std::string_view::npos) break;
    rest.remove_prefix(comma + 1);
  }
  return tiles;
}

}  // namespace

std::optional<GlobalTile> read_global_tile(Source& source, const Json& value) {
  if (value.type == Json::Type::number && value.number == std::trunc(value.number) &&
      value.number >= 0 && value.number <= std::numeric_limits<std::uint32_t>::max())
    return split_bits(static_cast<std::uint32_t>(value.number), value.location);
  source.fail(value.location, "Expected a tile's number, from 0 to 4294967295.");
  return std::nullopt;
}

std::vector<GlobalTile> read_tile_data(Source& source, const Json& layer, const Json& data,
                                       std::size_t count) {
  if (!source.count_cells(count, data.location)) return {};
  std::vector<GlobalTile> tiles;
  const std::string encoding = source.name(layer, "encoding");
  if (data.type == Json::Type::list) {
    for (const Json& item : data.items)
      if (const auto tile = read_global_tile(source, item)) tiles.push_back(*tile);
  } else if (encoding == "base64") {
    tiles = base64_tiles(source, layer, data, count);
  } else if (encoding == "csv") {
    tiles = csv_tiles(source, data, count);
  } else {
    source.fail(data.location,
                "The encoding " + wording::quote(encoding) + " is not csv or base64.");
  }
  if (tiles.size() != count)
    source.fail(data.location, "This layer's size calls for " + std::to_string(count) +
                                   " tiles, and its data has " +
                                   (tiles.size() > count ? "more" : std::to_string(tiles.size())) +
                                   ".");
  if (source.failed()) tiles.clear();
  return tiles;
}

}  // namespace tercet::importing
